"""Evaluates one expression on py_ecc and on the layer, and compares what comes of it."""

from hashlib import sha256, sha512
from importlib import import_module

import pytest

pytest.importorskip("py_ecc")

THEIRS, OURS = "py_ecc", "amcl.compat.py_ecc"
CURVES = ["bn128", "bls12_381", "optimized_bn128", "optimized_bls12_381"]


def described(value):
    """Plain data that holds the value's digits, and the names of its types."""
    kind = type(value).__name__
    if isinstance(value, list | tuple):
        return kind, [*map(described, value)]
    if hasattr(value, "coeffs"):
        return kind, repr(value), described(value.coeffs)
    return kind, repr(value)


def outcome(package, modules, expression, setup="", **values):
    names = {"sha256": sha256, "sha512": sha512}
    for module in modules.split():
        names |= vars(import_module(f"{package}.{module}"))
    names |= values
    names.setdefault("normalize", lambda point: point)
    exec(setup, names)
    try:
        return described(eval(expression, names))
    except (NameError, SyntaxError):
        raise
    except Exception as error:
        return "raises", type(error).__name__, str(error).replace("amcl.compat.", "")


def assert_same(modules, expression, setup="", **values):
    """Both give the same value. Neither raises."""
    theirs = outcome(THEIRS, modules, expression, setup, **values)
    assert theirs[0] != "raises", (expression, theirs)
    assert outcome(OURS, modules, expression, setup, **values) == theirs, expression


def assert_same_error(modules, expression, setup="", **values):
    theirs = outcome(THEIRS, modules, expression, setup, **values)
    assert theirs[0] == "raises", (expression, theirs)
    assert outcome(OURS, modules, expression, setup, **values) == theirs, expression


def assert_same_outcome(modules, expression, setup="", **values):
    theirs = outcome(THEIRS, modules, expression, setup, **values)
    assert outcome(OURS, modules, expression, setup, **values) == theirs, (expression, values)


def each(text):
    return [part.strip() for part in text.replace("\n", ";").split(";") if part.strip()]


def with_pairing(curve):
    prefix = "optimized" if curve.startswith("optimized") else curve
    return f"{curve}.{prefix}_pairing {curve}"
