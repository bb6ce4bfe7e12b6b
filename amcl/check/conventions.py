"""The ways in which two right implementations may differ."""

from functools import cache
from typing import Any, NamedTuple

from .._arguments import choose
from ..algebra.pairing import textbook_powers
from ..errors import Error
from .towers import STANDARD
from .wire import Plain

_STEP = 64
"""Small multiples of a known power are found up to half its square, either side of 0."""


class Convention(NamedTuple):
    """How an adapter does one operation."""

    order: str = STANDARD
    """Of the coefficients in Fp12."""
    power: int | None = 1
    """Of the textbook's pairing or final exponentiation. None is fixed, but not found."""
    base: Plain = None
    """With such a power, the adapter's pairing of the generators."""
    clears_cofactor: bool = True
    """After a map to the curve."""


def _powers(E: Any) -> dict[str, int]:
    return textbook_powers("SS") if E.family == "SS" else textbook_powers(E.family, E.x)


def power_named(E: Any, name: str) -> int:
    if not hasattr(E, "GT"):
        raise Error(f"{E.name!r} has no pairing, and so no convention")
    return choose(_powers(E), name, f"{E.name!r} has no convention")


def names_of(E: Any, power: int | None) -> list[str]:
    if power is None:
        return ["an unnamed power"]
    named = [name for name, n in _powers(E).items() if (n - power) % E.r == 0]
    return named or [f"textbook^{power if abs(power) < 1 << 32 else hex(power)}"]


@cache
def _likely_factors(E: Any) -> list[int]:
    """Those of fast exponentiations, of the Frobenius map, and of other loops' lengths."""
    if E.family == "SS":
        return [1]
    x, p, r = E.x, E.p, E.r
    factors = [1, *_powers(E).values(), x, *(pow(p, n, r) for n in range(1, 6))]
    return [n for n in dict.fromkeys(factors) if n % r]


def find_power(textbook: Any, value: Any) -> int | None:
    """The n with textbook^n = value, if it is a small multiple of a likely one."""
    E = textbook.curve
    for named in _powers(E).values():
        if textbook**named == value:
            return named
    for factor in _likely_factors(E):
        base = textbook**factor
        babies, rest, stride = {}, value * base ** (_STEP * _STEP // 2), base**-_STEP
        for n in reversed(range(_STEP)):
            babies[base**n] = n
        for giant in range(-_STEP // 2, _STEP // 2):
            if rest in babies:
                power: int = factor * (giant * _STEP + babies[rest]) % E.r
                return power - E.r if 2 * power > E.r else power
            rest *= stride
    return None


def describe(E: Any, op: str, convention: Convention) -> list[str]:
    """What there is to say of it: nothing, for the protocol's own way."""
    notes = names_of(E, convention.power) if op in ("pairing", "final_exp") else []
    if convention.order != STANDARD:
        notes.append(f"tower order {convention.order}")
    if not convention.clears_cofactor:
        notes.append("cofactor not cleared")
    return notes
