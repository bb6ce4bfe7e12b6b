"""`python -m amcl.compat`, against `python` itself."""

import pytest

from support import output_of, python

REPORT = """
import atexit, pickle, sys
print(sys.argv, sys.path, __name__, __package__, __spec__ and __spec__.name)
print(globals().get("__file__"), vars(sys.modules["__main__"]) is globals())
print(sorted(set(globals()) - {"__annotations__"}))
class Kept: pass
atexit.register(lambda: print(pickle.dumps(Kept())))
sys.exit(3)
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("programs")
    (root / "a folder").mkdir()
    for name in "a folder/a script.py", "a folder/__main__.py", "module.py":
        (root / name).write_text(REPORT)
    (root / "raises.py").write_text("def f():\n    raise KeyError(1)\nf()\n")
    (root / "broken.py").write_text("def\n")
    return root


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["a folder/a script.py", "--", "-m", "--help", "two words", ""], 3),
        (["a folder", "-h"], 3),
        (["-m", "module", "-m", "--", "-c"], 3),
        (["-mmodule", "x"], 3),
        (["-c", REPORT, "x"], 3),
        (["raises.py"], 1),
        (["broken.py"], 1),
        (["missing.py"], 2),
        (["-m", "missing"], 1),
    ],
)
def test_it_does_what_python_does(folder, arguments, status):
    ours, theirs = (python(*first, *arguments, cwd=folder) for first in (["-m", "amcl.compat"], []))
    assert ours.returncode == theirs.returncode == status
    assert (ours.stdout, ours.stderr) == (theirs.stdout, theirs.stderr)


def test_install_needs_only_the_import_of_amcl():
    program = "import amcl; amcl.compat.install(); import charm; print(charm.__path__[:])"
    assert output_of(program) == "[]"


def test_the_program_gets_amcl(tmp_path):
    script = tmp_path / "script.py"
    script.write_text("from charm.toolbox.pairinggroup import pair\nprint(pair.__module__)")
    result = python("-m", "amcl.compat", script)
    assert (result.returncode, result.stdout) == (0, "amcl.compat.charm.core\n")


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ([], 2, "SCRIPT"),
        (["-m"], 2, "-m needs an argument"),
        (["-u", "script.py"], 2, "unknown option -u"),
        (["--help"], 0, "in place of py_ecc and Charm"),
    ],
)
def test_usage(arguments, status, words):
    result = python("-m", "amcl.compat", *arguments)
    text = result.stderr if status else result.stdout
    assert result.returncode == status
    assert text.startswith("usage: python -m amcl.compat")
    assert words in text


WHILE_ANOTHER_THREAD_IMPORTS = """
import importlib, sys, threading, time, amcl.compat
amcl.compat.install()
threading.Thread(target=importlib.import_module, args=[{name!r}]).start()
while {name!r} not in sys.modules:
    time.sleep(0)
from {name} import G1, __spec__
print(__spec__.name)
"""


@pytest.mark.parametrize(
    ("name", "ours"), [("py_ecc.bn128", "py_ecc.bn128"), ("charm.toolbox.pairinggroup", "charm")]
)
def test_a_thread_never_gets_a_module_before_it_is_whole(name, ours):
    assert output_of(WHILE_ANOTHER_THREAD_IMPORTS.format(name=name)) == f"amcl.compat.{ours}"
