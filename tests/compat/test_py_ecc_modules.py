"""The layer has py_ecc's modules, names, constants and signatures, and passes its tests."""

import inspect
import pickle
import pkgutil
import shutil
from importlib import import_module
from types import ModuleType

import pytest
from sdists import unpacked
from two_py_eccs import CURVES, OURS, THEIRS, described

from support import output_of, python

PATHS = [""] + [
    found.name.removeprefix(THEIRS)
    for found in pkgutil.walk_packages(import_module(THEIRS).__path__, f"{THEIRS}.")
]
BORROWED = {"typing", "abc", "functools", "math", "builtins", "_hashlib", "eth_typing.bls"}
RAW_MULTIPLES = {"negone", "negtwo", "negthree"}


def own_names(module):
    """Its public names, less what it imports from other libraries."""
    for name, value in vars(module).items():
        if isinstance(value, ModuleType):
            is_own = value.__name__.startswith(THEIRS)
        else:
            is_own = name != "TYPE_CHECKING" and not any(
                getattr(import_module(library), name, module) is value for library in BORROWED
            )
        if is_own and not name.startswith("_") and name not in ("ModuleType", "sha256"):
            yield name


def is_annotation_or_module(value):
    return type(value).__module__ == "typing" or isinstance(value, ModuleType)


def parameters(function):
    return [(p.name, p.default) for p in inspect.signature(function).parameters.values()]


@pytest.mark.parametrize("path", PATHS)
def test_a_module_has_the_same_names_constants_and_signatures(path):
    theirs, ours = import_module(THEIRS + path), import_module(OURS + path)
    for name in own_names(theirs):
        expected, found = getattr(theirs, name), getattr(ours, name)
        if inspect.isfunction(expected):
            assert parameters(found) == parameters(expected), name
        elif inspect.isclass(expected):
            assert found.__name__ == expected.__name__
            for member in dir(expected):
                assert hasattr(found, member), (name, member)
                if inspect.ismethod(method := getattr(expected, member)) and member[:2] != "__":
                    assert parameters(getattr(found, member)) == parameters(method), member
        elif name in RAW_MULTIPLES and "optimized" in path:
            assert described(ours.normalize(found)) == described(theirs.normalize(expected))
        elif name != "int_types_or_FQ" and not is_annotation_or_module(expected):
            assert described(found) == described(expected), name


@pytest.mark.parametrize("package", [*CURVES, "bls", "secp256k1", "fields"])
def test_a_star_import_of_a_package_shadows_no_more_names(package):
    theirs, ours = (vars(import_module(f"{root}.{package}")) for root in (THEIRS, OURS))
    assert {name for name in ours if not name.startswith("_")} <= {*theirs}


def test_the_layer_needs_neither_py_ecc_nor_eth_utils():
    program = f"""
import sys
sys.modules["py_ecc"] = sys.modules["eth_utils"] = None
for path in {PATHS}:
    __import__("{OURS}" + path)
from {OURS}.bls.ciphersuites import G2Basic, ValidationError
try:
    G2Basic.SkToPk(0)
except ValidationError as error:
    print(error, sys.getrecursionlimit())
"""
    assert output_of(program) == "Invalid private key 100000"


def test_once_installed_it_keeps_field_properties_a_dict_and_opens_py_eccs_pickles():
    stored = pickle.dumps(import_module("py_ecc.optimized_bn128").G2)
    program = f"""
import pickle, amcl.compat
amcl.compat.install()
import py_ecc.fields.field_properties
from py_ecc.fields import field_properties
from py_ecc.optimized_bn128 import G2, double
print(type(field_properties).__name__, double(pickle.loads({stored})) == double(G2))
"""
    assert output_of(program) == "dict True"


@pytest.mark.parametrize("curve", CURVES)
def test_values_and_functions_survive_pickling(curve):
    m = import_module(f"{OURS}.{curve}")
    for value in m.G1, m.G2, m.G12, m.pairing, m.multiply, m.twist:
        assert pickle.loads(pickle.dumps(value)) == value


@pytest.mark.slow
def test_the_tests_of_py_ecc_pass(tmp_path):
    # Away from the sdist's own package, and with a last check of which one the tests got.
    folder = tmp_path / "only_tests"
    shutil.copytree(unpacked("py_ecc", "8.0.0", tmp_path) / "tests", folder / "tests")
    (folder / "conftest.py").write_text(
        "import sys\n"
        "def pytest_terminal_summary(terminalreporter):\n"
        "    used = [m for name, m in sys.modules.items() if name.startswith('py_ecc')]\n"
        "    roots = {m.__name__.partition('.')[0] for m in used}\n"
        "    terminalreporter.write_line(f'reached {roots}')\n",
        encoding="utf-8",
    )
    result = python("-m", "amcl.compat", "-m", "pytest", "-q", "tests", cwd=folder)
    assert "reached {'amcl'}" in result.stdout, result.stdout + result.stderr
    # test_none_point skips itself on the two affine modules, as it does under py_ecc.
    assert "196 passed, 2 skipped" in result.stdout, result.stdout
