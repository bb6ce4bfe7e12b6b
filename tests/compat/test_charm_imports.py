"""What `import charm` gives after `install()`, with a source of Charm's shape and without."""

import sys
from importlib import import_module

import pytest

import amcl.compat.charm
from amcl.compat import install
from amcl.compat.charm import core, integers
from amcl.compat.finder import is_replaced


@pytest.fixture(autouse=True)
def _installed(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "meta_path", sys.meta_path.copy())
    before = {name: module for name, module in sys.modules.items() if is_replaced(name)}
    install()
    yield
    for name in [*filter(is_replaced, sys.modules)]:
        del sys.modules[name]
    sys.modules.update(before)


@pytest.fixture
def source(tmp_path):
    root = tmp_path / "charm"
    for package in "", "toolbox", "core", "core/math", "core/crypto":
        (root / package).mkdir()
        (root / package / "__init__.py").touch()
    for folder_of_c in "core/math/pairing", "core/math/integer", "core/crypto/DES":
        (root / folder_of_c).mkdir()
    (root / "toolbox/pairingcurves.py").write_text("params = {'SS512': 'text', 'BN254': 1}")
    (root / "toolbox/pairinggroup.py").write_text("theirs = True")
    return root


@pytest.mark.parametrize("beside_a_bare_folder", [False, True])
def test_without_the_source_the_group_is_ours(tmp_path, beside_a_bare_folder):
    if beside_a_bare_folder:
        (tmp_path / "charm").mkdir()
    names = {}
    exec("from charm.toolbox.pairinggroup import *\nimport charm.core.math.pairing", names)
    assert names["PairingGroup"] is amcl.compat.charm.PairingGroup
    assert names["charm"].core.math.pairing is core
    assert core.__spec__.name == "amcl.compat.charm.core"


@pytest.mark.parametrize(
    "statement",
    [
        "import charm.schemes.abenc",
        "from charm.toolbox import secretutil",
        "from charm.core.engine.util import objectToBytes",
    ],
)
def test_the_rest_says_how_to_get_the_source(statement):
    with pytest.raises(ModuleNotFoundError, match=r"charm\.\S+ needs Charm's source.*pip download"):
        exec(statement, {})


def test_with_the_source_only_compiled_modules_are_ours(source):
    assert import_module("charm.toolbox.pairinggroup").theirs
    assert import_module("charm.core.math.pairing") is core
    assert import_module("charm.core.math.integer") is integers
    table = import_module("charm.toolbox.pairingcurves").params
    assert [table[name] for name in ("SS512", "BN254", "BLS12-381")] == [
        "text",
        "BN254",
        "BLS12-381",
    ]
    with pytest.raises(NotImplementedError, match="ECGroup needs a compiled Charm"):
        import_module("charm.core.math.elliptic_curve").elliptic_curve(nid=1)
    with pytest.raises(ModuleNotFoundError, match="DES needs a compiled Charm"):
        import_module("charm.core.crypto.DES")


def test_an_installed_charm_loses_only_its_pairing(source):
    for name in "pairing", "integer":
        (source / f"core/math/{name}.py").write_text("theirs = True")
    assert import_module("charm.core.math.integer").theirs
    assert import_module("charm.core.math.pairing") is core


def test_installing_twice_changes_nothing():
    package, finders = import_module("charm"), sys.meta_path.copy()
    install()
    assert (import_module("charm"), sys.meta_path) == (package, finders)
