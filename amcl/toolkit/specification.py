"""Reading a curve's parameters from a user's mapping. validation.py judges what they say."""

import reprlib
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from operator import index
from typing import Any

from amcl_reference.params import CurveParams, PairingParams, SymmetricPairing

from ..errors import InvalidCurveError

MAX_BITS = 1536
FORMS = ("weierstrass", "edwards", "montgomery")
KEYS = ("name", "form", "p", "a", "b", "r", "cofactor", "generator", "pairing")
FAMILIES = ("BN", "BLS12", "SS")


def check_size(p: int) -> None:
    if p.bit_length() > MAX_BITS:
        raise InvalidCurveError(f"p has {p.bit_length():,} bits, and the limit is 1,536 bits")


def _required(mapping: Mapping[str, Any], key: str) -> Any:
    if mapping.get(key) is None:
        raise InvalidCurveError(f"the specification lacks {key!r}")
    return mapping[key]


def _to_integer(value: Any, what: str) -> int:
    try:
        return int(value, 0) if isinstance(value, str) else index(value)
    except (TypeError, ValueError):
        raise InvalidCurveError(
            f"{what} must be an int, or a string such as '0x1f', not {reprlib.repr(value)}"
        ) from None


def read_integer(mapping: Mapping[str, Any], key: str) -> int:
    return _to_integer(_required(mapping, key), key)


def read_choice(mapping: Mapping[str, Any], key: str, choices: Sequence[str]) -> Any:
    value = _required(mapping, key)
    for choice in choices:
        if isinstance(value, str) and value.lower() == choice.lower():
            return choice
    raise InvalidCurveError(f"{key} is one of {', '.join(choices)}, not {reprlib.repr(value)}")


def read_name(mapping: Mapping[str, Any]) -> str:
    name = mapping.get("name", "custom")
    if not isinstance(name, str):
        raise InvalidCurveError(f"name must be a str, not {type(name).__name__}")
    return name


def _two(value: Any, what: str) -> tuple[Any, Any]:
    """A point as {"x": ..., "y": ...}, or any pair as a list."""
    if isinstance(value, Mapping):
        return value.get("x"), value.get("y")
    if not isinstance(value, (list, tuple)) or len(value) != 2:
        raise InvalidCurveError(f"{what} must be a pair, not {reprlib.repr(value)}")
    return value[0], value[1]


def _two_integers(value: Any, what: str) -> tuple[int, int]:
    first, second = (_to_integer(part, f"each part of {what}") for part in _two(value, what))
    return first, second


def _read_pairing(mapping: Any) -> PairingParams | SymmetricPairing:
    if not isinstance(mapping, Mapping):
        raise InvalidCurveError(f"pairing must be a mapping, not {type(mapping).__name__}")
    if (family := read_choice(mapping, "family", FAMILIES)) == "SS":
        return SymmetricPairing()
    x, y = _two(_required(mapping, "g2_generator"), "g2_generator")
    return PairingParams(
        family=family,
        x=read_integer(mapping, "x"),
        xi=_two_integers(_required(mapping, "xi"), "xi"),
        twist=read_choice(mapping, "twist", ("D", "M")),
        g2_cofactor=read_integer(mapping, "g2_cofactor"),
        g2_generator=(_two_integers(x, "g2_generator's x"), _two_integers(y, "g2_generator's y")),
        i_squared=read_integer({"i_squared": -1} | dict(mapping), "i_squared"),
    )


def read(mapping: Mapping[str, Any]) -> CurveParams:
    """Keys that only describe the curve, such as its source, are ignored."""
    for key in map(str, mapping):
        if key not in KEYS and (close := get_close_matches(key.lower(), KEYS, 1, cutoff=0.85)):
            raise InvalidCurveError(
                f"{key!r} is no key of a specification; did you mean {close[0]!r}?"
            )
    p = read_integer(mapping, "p")
    check_size(p)
    given = {"form": "weierstrass", "cofactor": 1} | dict(mapping)
    form, r = read_choice(given, "form", FORMS), read_integer(given, "r")
    if form == "montgomery" and given.get("b") is None:
        given["b"] = 1
    return CurveParams(
        name=read_name(given),
        aliases=(),
        form=form,
        p=p,
        a=read_integer(given, "a"),
        b=read_integer(given, "b"),
        r=r,
        cofactor=read_integer(given, "cofactor"),
        generator=_two_integers(_required(given, "generator"), "generator"),
        security_bits=0,
        source="a specification",
        pairing=None if given.get("pairing") is None else _read_pairing(given["pairing"]),
    )
