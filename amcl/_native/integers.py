"""Single elements of a field for which no core was compiled. Python's ints do the work."""

from collections.abc import Callable
from itertools import count
from operator import add, mul, sub

from .algebra import Field, Operation
from .library import Refused, lib


class IntegerField(Field):
    """It is not constant-time."""

    def __init__(self, modulus: int) -> None:
        self._p, self.size = modulus, (modulus.bit_length() + 7) // 8
        self.add, self.sub, self.mul = map(self._on_bytes, (add, sub, mul))

    def _bytes(self, n: int) -> bytes:
        return (n % self._p).to_bytes(self.size, "big")

    def _on_bytes(self, operation: Callable[[int, int], int]) -> Operation:
        p, size, read = self._p, self.size, int.from_bytes
        return lambda a, b: (operation(read(a, "big"), read(b, "big")) % p).to_bytes(size, "big")

    def validate(self, data: bytes) -> None:
        if len(data) != self.size:
            raise Refused(lib.AMCL_WRONG_LENGTH)
        if data != self.reduce(data):
            raise Refused(lib.AMCL_OUT_OF_RANGE)

    def reduce(self, number: bytes) -> bytes:
        return self._bytes(int.from_bytes(number, "big"))

    def neg(self, a: bytes) -> bytes:
        return self._bytes(-int.from_bytes(a, "big"))

    def pow(self, a: bytes, exponent: int) -> bytes:
        if exponent < 0 and not any(a):
            raise Refused(lib.AMCL_DIVISION_BY_ZERO)
        return self._bytes(pow(int.from_bytes(a, "big"), exponent, self._p))

    def invert(self, a: bytes) -> bytes:
        return self.pow(a, -1)

    def div(self, a: bytes, b: bytes) -> bytes:
        return self.mul(a, self.invert(b))

    def sqrt(self, a: bytes) -> bytes:
        """By Tonelli and Shanks: root^2 = a error, and each step halves the error's order."""
        p, n = self._p, int.from_bytes(a, "big")
        if pow(n, p // 2, p) > 1:
            raise Refused(lib.AMCL_NOT_A_SQUARE)
        twos = ((p - 1) & (1 - p)).bit_length() - 1
        odd = (p - 1) >> twos
        unit = pow(next(z for z in count(2) if pow(z, p // 2, p) > 1), odd, p)
        root, error = pow(n, (odd + 1) // 2, p), pow(n, odd, p)
        for squarings in reversed(range(twos - 1)):
            if pow(error, 1 << squarings, p) > 1:
                root, error = root * unit % p, error * unit * unit % p
            unit = unit * unit % p
        return self._bytes(-root if root % 2 else root)
