"""Values in their three forms: a library's own, plain (ints, bytes, lists), and JSON."""

import re
from operator import index
from typing import Any

Plain = Any
"""The type of a plain value: an int, a bool, bytes, None, or a list of plain values."""

_INTEGER = re.compile("0[xX][0-9a-fA-F]+")
_BYTES = re.compile("(?:[0-9a-fA-F]{2})*")

# Where each coefficient of the 2-3-2 order is in `coeffs`.
_FROM_TOWER = (0, 1, 8, 9, 6, 7, 4, 5, 2, 3, 10, 11)

FIELDS = {"fp": "Fp", "fr": "Fr", "fp2": "Fp2", "fp12": "Fp12"}
"""For each field's name in the protocol, its name as an attribute of a curve."""
GROUPS = {"g1": "G", "g2": "G2"}
"""For each group's name in the protocol, its name as an attribute of a curve."""


def to_json(value: Plain) -> Any:
    """Write a plain value as the protocol does: an int as "0x" and hex, and bytes as bare hex."""
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, (bytes, bytearray, memoryview)):
        return value.hex()
    if isinstance(value, (list, tuple)):
        return [to_json(part) for part in value]
    return hex(index(value))


def from_json(value: Any) -> Plain:
    """Read what `to_json` wrote. Anything else raises `ValueError`."""
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, list):
        return [from_json(part) for part in value]
    if isinstance(value, str) and _INTEGER.fullmatch(value):
        return int(value, 16)
    if isinstance(value, str) and _BYTES.fullmatch(value):
        return bytes.fromhex(value)
    raise ValueError("the protocol has only 0x numbers, bare hex, true, false, null and lists")


def plain(value: Any) -> Plain:
    """Turn a value of the core or of the reference into a plain one. Plain values stay the same."""
    if value is None or isinstance(value, (int, bytes)):
        return value
    if isinstance(value, (list, tuple)):
        return [plain(part) for part in value]
    if hasattr(type(value), "coeffs"):
        coeffs = value.coeffs
        if len(coeffs) == 12:
            return [coeffs[i] for i in _FROM_TOWER]
        return coeffs[0] if len(coeffs) == 1 else list(coeffs)
    E = value.curve
    if E.form == "ristretto":
        return bytes(value)
    if E.form != "edwards" and value.is_identity():
        return None
    x = value.x
    y = (x * (x * (x + E.a) + 1)).sqrt() if E.form == "montgomery" else value.y
    return [plain(x), plain(y)]


def _element(F: Any, value: Plain) -> Any:
    if F.degree == 12:
        return F.from_coeffs([value[_FROM_TOWER.index(i)] for i in range(12)])
    return F.from_coeffs([value] if F.degree == 1 else value)


def load(E: Any, kind: str, value: Plain) -> Any:
    """Turn a plain value into the curve E's value of this kind.

    A kind that ends in `*` is a list.
    """
    if kind.endswith("*"):
        return [load(E, kind[:-1], part) for part in value]
    if kind == "pair":
        return load(E, "g1", value[0]), load(E, "g2", value[1])
    if kind == "gt":
        return E.GT(_element(E.GT.field, value))
    if kind in FIELDS:
        return _element(getattr(E, FIELDS[kind]), value)
    if kind in GROUPS:
        G = getattr(E, GROUPS[kind])
        if E.form == "ristretto":
            return G.from_bytes(value)
        return G.identity if value is None else G(*(_element(G.field, c) for c in value))
    return value
