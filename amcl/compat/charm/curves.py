"""Which of amcl's curves stands for each of Charm's."""

import re
from functools import cache
from warnings import warn

from ... import PairingCurve, UnknownCurveError, curve

_SAME = {"SS512": "ss512", "BLS12-381": "bls12_381"}
_SUBSTITUTES = {
    **dict.fromkeys(("SS1024", "SS1536"), "ss1536"),
    **dict.fromkeys(("MNT159", "MNT160", "MNT201", "MNT224", "BN158", "BN254", "BN256"), "bn254n"),
}
NAMES = _SAME | _SUBSTITUTES

# Charm's own PairingGroup passes PBC's parameters and no name. These are their types and sizes.
_PBC_NAMES = {
    ("a1", 1033): "SS1024",
    ("d", 159): "MNT159",
    ("d", 201): "MNT201",
    ("d", 224): "MNT224",
    ("f", 254): "BN254",
}
_SYMMETRIC_TYPES = ("a", "a1", "e", "i")


class CurveSubstitutionWarning(UserWarning):
    """A program asked for a curve that amcl lacks, and runs on another."""


@cache
def _warn_once(asked: str, ours: str) -> None:
    message = f"amcl uses {ours} in place of {asked}, so the order, sizes and timings differ"
    warn(message, CurveSubstitutionWarning, stacklevel=5)  # the caller of PairingGroup


def _from_parameters(text: str) -> tuple[str, str] | None:
    """The name of the curve that PBC's parameters describe, and the name of ours."""
    fields = dict(re.findall(r"^\s*(\w+)[ \t]+(\w+)\s*$", text, re.MULTILINE))
    kind, prime = fields.get("type"), fields.get("q", fields.get("p", ""))
    if kind is None or not prime.isdecimal():
        return None
    ss512, bits = curve("ss512"), int(prime).bit_length()
    if (kind, prime, fields.get("r")) == ("a", str(ss512.p), str(ss512.r)):
        return "SS512", "ss512"
    name = _PBC_NAMES.get((kind, bits), f"PBC's type {kind} curve of {bits} bits")
    if kind in _SYMMETRIC_TYPES:
        return name, "ss512" if bits <= 512 else "ss1536"
    return name, "bn254n"


def find_curve(description: str) -> PairingCurve:
    """By Charm's name, PBC's parameters, or amcl's name."""
    if not isinstance(description, str):
        raise TypeError(f"a curve's name is a str, such as 'SS512', not {description!r}")
    asked, ours = _from_parameters(description) or (description, NAMES.get(description, ""))
    try:
        found = curve(ours or asked)
    except UnknownCurveError:
        found = None
    if not isinstance(found, PairingCurve):
        choices = ", ".join(NAMES)
        raise UnknownCurveError(f"no pairing curve is named {asked[:40]!r}; choose from: {choices}")
    if ours and asked not in _SAME:
        _warn_once(asked, ours)
    return found
