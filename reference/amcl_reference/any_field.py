"""The field of any odd prime."""

from __future__ import annotations

from operator import index
from secrets import randbelow
from typing import Any

from . import display
from .errors import Error
from .polynomials import ModularElement
from .values import number

MAX_BITS = 768
_ROUNDS = 128
_fields: dict[int, type[AnyElement]] = {}


class AnyElement(ModularElement):
    """An integer mod the prime that `field` was given. It belongs to no curve."""

    __slots__ = ()

    @classmethod
    def label(cls) -> str:
        """Return the field's name in messages, such as "GF(13)"."""
        return f"GF({_written(cls.modulus)})"

    @classmethod
    def _security_bits(cls) -> int:
        return 128

    def _repr_latex_(self) -> str:
        return rf"${self._latex()} \in {display.field('p', self.modulus, 1)}$"

    def __reduce__(self) -> tuple[Any, ...]:
        return element_v1, (self.modulus, int(self))


def _written(n: int) -> str:
    return number(n, 2 * n, short=n >= 1 << 128)


def _passes_lehmanns_test(n: int) -> bool:
    """Mod a prime, the power (n - 1) / 2 of half the numbers is 1, and of the other half -1. Mod a
    composite, -1 never appears, or else at least half the powers are neither.
    """
    return {pow(1 + randbelow(n - 1), n // 2, n) for _ in range(_ROUNDS)} == {1, n - 1}


def field(p: int) -> type[AnyElement]:
    """The integers mod an odd prime, with all that a curve's Fr has."""
    if (p := index(p)) not in _fields:
        if p.bit_length() > MAX_BITS:
            raise Error(
                f"the modulus has {p.bit_length():,} bits, and the limit is {MAX_BITS} bits"
            )
        if p < 3:
            raise Error("the modulus must be an odd prime, and so at least 3")
        if p % 2 == 0 or not _passes_lehmanns_test(p):
            raise Error(f"{_written(p)} is composite, so it has no field here")
        _fields.setdefault(p, AnyElement.specialise(None, "F", modulus=p))
    return _fields[p]


def element_v1(p: int, n: int) -> AnyElement:
    """Pickles name this function."""
    return field(p).from_canonical([n])
