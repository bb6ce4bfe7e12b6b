"""As much of `charm.core.math.integer` as the pairing schemes use: masking bytes with xor."""

from __future__ import annotations

import secrets
from functools import total_ordering
from typing import NoReturn


def _lacking(*arguments: object, **options: object) -> NoReturn:
    raise NotImplementedError(
        "arithmetic on Charm's integers needs a compiled Charm: amcl has only integer(), ^, "
        "int2Bytes, bitsize and randomBits, which the pairing schemes use"
    )


# Charm's toolbox imports these even where it does not call them.
random = randomPrime = isPrime = gcd = lcm = legendre = toInt = getMod = reduce = _lacking
encode = decode = hashInt = serialize = deserialize = _lacking
InitBenchmark = StartBenchmark = EndBenchmark = GetBenchmark = GetGeneralBenchmarks = _lacking


@total_ordering
class integer:
    """A number, or bytes or text read as a big-endian one.

    It is no int, whose `/` and `%` would silently give other answers than Charm's.
    """

    def __init__(self, number: integer | int | bytes | str, modulus: object = None) -> None:
        if modulus is not None:
            _lacking()
        if isinstance(number, str):
            number = number.encode()
        if not isinstance(number, integer | int | bytes):
            raise TypeError(f"integer takes an int, bytes or text, not {type(number).__name__}")
        self._n: int = int.from_bytes(number, "big") if isinstance(number, bytes) else int(number)

    __add__ = __sub__ = __mul__ = __truediv__ = __mod__ = __pow__ = _lacking
    __radd__ = __rsub__ = __rmul__ = __rtruediv__ = __rmod__ = __rpow__ = _lacking

    def __xor__(self, other: integer) -> integer:
        return integer(self._n ^ other._n) if isinstance(other, integer) else NotImplemented

    def __int__(self) -> int:
        return self._n

    def __eq__(self, other: object) -> bool:
        return self._n == int(other) if isinstance(other, integer | int) else NotImplemented

    def __lt__(self, other: integer | int) -> bool:
        return self._n < int(other) if isinstance(other, integer | int) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._n)

    def __repr__(self) -> str:
        return str(self._n)


def randomBits(bits: int) -> int:
    return secrets.randbits(bits)


def bitsize(number: integer | int) -> int:
    return int(number).bit_length() or 1


def int2Bytes(number: integer) -> bytes:
    size = abs(int(number))
    return size.to_bytes((size.bit_length() + 7) // 8, "big")
