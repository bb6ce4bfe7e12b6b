"""The field of any odd prime, with no compiler."""

from __future__ import annotations

from operator import index
from secrets import randbelow
from typing import Any, cast

from .._native.integers import IntegerField
from ..errors import Error
from .prime_fields import ModularElement
from .specification import stored
from .values import number, value_v1

MAX_BITS = 768
_ROUNDS = 40
_SMALL = 1000
_fields: dict[int, type[AnyElement]] = {}


class AnyElement(ModularElement):
    """An integer mod the prime that was given to `amcl.field`."""

    __slots__ = ()

    @classmethod
    def _label(cls) -> str:
        return f"GF({_written(cls.modulus)})"

    @classmethod
    def _security_bits(cls) -> int:
        return 128

    def __reduce__(self) -> tuple[Any, ...]:
        return value_v1, (type(self), self._data)


def _written(n: int) -> str:
    return str(n) if n < 1 << 128 else number(n, 2 * n, short=True)


def _is_witness(base: int, n: int) -> bool:
    """Miller and Rabin's test. Three bases in four show that a composite n is one."""
    twos = ((n - 1) & (1 - n)).bit_length() - 1
    power = pow(base, (n - 1) >> twos, n)
    if power == 1:
        return False
    for _ in range(twos):
        if power == n - 1:
            return False
        power = power * power % n
    return True


def _require_odd_prime(p: int) -> None:
    if p.bit_length() > MAX_BITS:
        raise Error(f"the modulus has {p.bit_length():,} bits, and the limit is {MAX_BITS} bits")
    if p < 3:
        raise Error("the modulus must be an odd prime, and so at least 3")
    if factor := next((q for q in range(2, min(p, _SMALL)) if p % q == 0), None):
        raise Error(f"{_written(p)} is composite, so it has no field here: {factor} divides it")
    if any(_is_witness(2 + randbelow(p - 2), p) for _ in range(_ROUNDS)):
        raise Error(f"{_written(p)} is composite, so it has no field here")


def field(p: int) -> type[AnyElement]:
    """Return the class of the integers mod an odd prime of up to 768 bits. It has every method of a
    curve's Fr.

    Its vectors take constant time. Its single elements are computed on Python's ints, and do not.
    """
    if (p := index(p)) not in _fields:
        _require_odd_prime(p)
        constants = {"modulus": p, "_field": IntegerField(p), "_recipe": (field_v1, (p,))}
        # Should two threads race here, both must leave with the same field.
        _fields.setdefault(p, AnyElement._specialise(cast("Any", None), "F", **constants))
    return _fields[p]


@stored
def field_v1(p: int) -> type[AnyElement]:
    return field(p)
