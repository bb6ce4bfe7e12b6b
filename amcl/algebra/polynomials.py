"""Polynomials over Fr. They are not constant-time: a leading 0 is dropped as it appears."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from operator import index
from typing import TYPE_CHECKING, Any, ClassVar

from .._arguments import as_bytes
from .._native import equal
from .._native.arrays import Arrays
from ..errors import DecodeError, Error
from .fields import is_integer
from .scalar_field import ScalarElement
from .scalars import Scalar
from .values import Value, number

if TYPE_CHECKING:
    from .._arguments import BytesLike

# With a factor, a divisor or a quotient this short, the schoolbook way is used.
_SHORT_FACTOR, _SHORT_DIVISION = 16, 128
_SHOWN = 4
MAX_POWER_DEGREE = 1 << 26
"""A power beyond this would take more memory than most machines have."""


class Polynomial(Value):
    """`Poly([3, 1, 4])` is 3 + x + 4 x^2, and `Poly([])` is 0. It mixes with ints and Fr."""

    __slots__ = ()
    field: ClassVar[type[ScalarElement]]
    _arrays: ClassVar[Arrays]
    _takes_scalars = True

    def __new__(cls, coeffs: Iterable[Scalar] = ()) -> Polynomial:
        if isinstance(coeffs, (bytes, bytearray, memoryview)):
            raise TypeError("Poly takes coefficients; for bytes, use Poly.from_bytes")
        return cls._trimmed(cls.field._pack(coeffs))

    @classmethod
    def _trimmed(cls, data: bytes) -> Polynomial:
        size = cls._arrays.size
        return cls._wrap(data[: -(-len(data.rstrip(b"\0")) // size) * size])

    @property
    def coeffs(self) -> tuple[ScalarElement, ...]:
        """From the constant term up. The last is never 0."""
        return tuple(self.field._unpack(self._data))

    @property
    def degree(self) -> int:
        """That of 0 is -1."""
        return self._arrays.count(self._data) - 1

    def __call__(self, x: Scalar) -> ScalarElement:
        return self.field._wrap(self._arrays.evaluate(self._data, self.field._pack([x])))

    def _padded(self, count: int) -> bytes:
        return self._data.ljust(count * self._arrays.size, b"\0")

    def _part(self, start: int, end: int | None = None) -> Polynomial:
        size = self._arrays.size
        return self._trimmed(self._data[start * size : None if end is None else end * size])

    def _shifted(self, count: int) -> Polynomial:
        return self._trimmed(bytes(count * self._arrays.size) + self._data)

    def _reversed(self, count: int) -> Polynomial:
        data, size = self._padded(count), self._arrays.size
        return self._trimmed(
            b"".join(data[at : at + size] for at in range(len(data) - size, -1, -size))
        )

    # Arithmetic

    def _operand(self, other: object) -> Polynomial | None:
        if isinstance(other, type(self)):
            return other
        if is_integer(other) or isinstance(other, self.field):
            return self._trimmed(self.field._pack([other]))
        return None

    def _binary(
        self,
        verb: str,
        other: object,
        operation: Callable[[Polynomial], Polynomial],
        reflected: bool = False,
    ) -> Polynomial:
        operand = self._operand(other)
        return self._cannot(verb, other, reflected) if operand is None else operation(operand)

    def _termwise(self, operation: str, other: Polynomial) -> Polynomial:
        count = max(self.degree, other.degree) + 1
        return self._trimmed(
            self._arrays.apply(operation, self._padded(count), other._padded(count))
        )

    def __add__(self, other: Polynomial | Scalar) -> Polynomial:
        return self._binary("add", other, lambda g: self._termwise("add", g))

    def __sub__(self, other: Polynomial | Scalar) -> Polynomial:
        return self._binary("subtract", other, lambda g: self._termwise("sub", g))

    def __rsub__(self, other: Scalar) -> Polynomial:
        return self._binary("subtract", other, lambda g: g._termwise("sub", self), reflected=True)

    def __mul__(self, other: Polynomial | Scalar) -> Polynomial:
        return self._binary("multiply", other, self._times)

    def __radd__(self, other: Scalar) -> Polynomial:
        return self._binary("add", other, lambda g: self._termwise("add", g), reflected=True)

    def __rmul__(self, other: Scalar) -> Polynomial:
        return self._binary("multiply", other, self._times, reflected=True)

    def __neg__(self) -> Polynomial:
        return 0 - self

    def _times(self, other: Polynomial) -> Polynomial:
        if min(self.degree, other.degree) < _SHORT_FACTOR:
            return self._wrap(self._arrays.schoolbook_product(self._data, other._data))
        n = 1 << (self.degree + other.degree).bit_length()
        if n <= self.field._longest_ntt():
            values = [self.field._transform(f._padded(n), inverse=False) for f in (self, other)]
            product = self._arrays.apply("mul", *values)
            return self._trimmed(self.field._transform(product, inverse=True))
        # Karatsuba's way, until the pieces are short or the field has roots enough.
        half = max(self.degree, other.degree) // 2 + 1
        f0, f1, g0, g1 = (
            self._part(0, half),
            self._part(half),
            other._part(0, half),
            other._part(half),
        )
        low, high = f0 * g0, f1 * g1
        middle = (f0 + f1) * (g0 + g1) - low - high if f1 and g1 else f0 * g1 + f1 * g0
        return low + (middle + high._shifted(half))._shifted(half)

    def __pow__(self, exponent: int) -> Polynomial:
        if (exponent := index(exponent)) < 0:
            raise Error("a polynomial has no negative powers")
        if self.degree < 1:
            return type(self)([self(0) ** exponent])
        if self.degree * exponent > MAX_POWER_DEGREE:
            raise Error(f"this power is too large: the limit on its degree is {MAX_POWER_DEGREE:,}")
        power = type(self)([1])
        for bit in f"{exponent:b}":
            power = power * power * (self if bit == "1" else 1)
        return power

    def _series_inverse(self, count: int) -> Polynomial:
        """1 / self mod x^count. Each of Newton's steps doubles the terms that are right."""
        inverse, known = type(self)([self(0).inverse()]), 1
        while known < count:
            known = min(2 * known, count)
            inverse = (inverse * (2 - (self._part(0, known) * inverse)._part(0, known)))._part(
                0, known
            )
        return inverse

    def __divmod__(self, other: Polynomial | Scalar) -> tuple[Polynomial, Polynomial]:
        if (g := self._operand(other)) is None:
            raise self._wrong_type(f"{self._label()} divides by another, or by a scalar", other)
        if not g:
            raise ZeroDivisionError("cannot divide by the polynomial 0")
        count = self.degree - g.degree + 1
        if min(count, g.degree) < _SHORT_DIVISION:
            quotient, remainder = self._arrays.long_division(self._data, g._data)
            return self._trimmed(quotient), self._trimmed(remainder)
        # Read backward, the quotient is the start of a power series.
        inverse = g._reversed(g.degree + 1)._series_inverse(count)
        series = self._reversed(self.degree + 1)._part(0, count) * inverse
        q = series._part(0, count)._reversed(count)
        return q, self - q * g

    def __floordiv__(self, other: Polynomial | Scalar) -> Polynomial:
        return divmod(self, other)[0]

    def __mod__(self, other: Polynomial | Scalar) -> Polynomial:
        return divmod(self, other)[1]

    def __truediv__(self, other: Polynomial | Scalar) -> Polynomial:
        """An exact division."""
        quotient, remainder = divmod(self, other)
        if remainder:
            raise Error("the division leaves a remainder; use // or divmod")
        return quotient

    # Interpolation

    @classmethod
    def from_roots(cls, xs: Iterable[Scalar]) -> Polynomial:
        """The product of x - root for each."""
        factors = [cls([-root, 1]) for root in cls.field._unpack(cls.field._pack(xs))] or [cls([1])]
        while len(factors) > 1:
            pairs = zip(factors[::2], [*factors[1::2], cls([1])], strict=False)
            factors = [f * g for f, g in pairs]
        return factors[0]

    @classmethod
    def _barycentric(cls, xs: list[ScalarElement]) -> tuple[Polynomial, list[ScalarElement]]:
        """The polynomial with these roots, and 1 over its derivative at each."""
        if len(set(xs)) < len(xs):
            raise Error("two of the xs are equal mod r")
        vanishing = cls.from_roots(xs)
        derivative = cls([i * c for i, c in enumerate(vanishing.coeffs)][1:])
        slopes = cls._arrays.evaluate(derivative._data, cls.field._pack(xs))
        return vanishing, cls.field._unpack(cls._arrays.invert(slopes))

    @classmethod
    def interpolate(cls, xs: Iterable[Scalar], ys: Iterable[Scalar]) -> Polynomial:
        """The polynomial of least degree through the points, in quadratic time.

        If the xs are the powers of a root of unity, the inverse NTT is much quicker.
        """
        nodes, values = (cls.field._unpack(cls.field._pack(each)) for each in (xs, ys))
        if len(nodes) != len(values):
            raise Error(f"interpolate got {len(nodes)} xs but {len(values)} ys")
        _, weights = cls._barycentric(nodes)
        # The answer is the numerator of the sum of w y / (x - node). Add the fractions in pairs.
        terms = zip(nodes, values, weights, strict=True)
        fractions = [(cls([w * y]), cls([-x, 1])) for x, y, w in terms]
        zero = cls(), cls([1])
        while len(fractions) > 1:
            pairs = zip(fractions[::2], [*fractions[1::2], zero], strict=False)
            fractions = [(a * d + c * b, b * d) for (a, b), (c, d) in pairs]
        return (fractions or [zero])[0][0]

    # Bytes and comparison

    def to_bytes(self) -> bytes:
        """Each of `coeffs` in turn."""
        return self._data

    @classmethod
    def from_bytes(cls, data: BytesLike) -> Polynomial:
        data, size = as_bytes(data, "data"), cls._arrays.size
        polynomial = cls(
            cls.field.from_bytes(data[at : at + size]) for at in range(0, len(data), size)
        )
        if polynomial._data != data:
            raise DecodeError("the last coefficient of a polynomial is never 0")
        return polynomial

    _to_stored = to_bytes

    @classmethod
    def _from_stored(cls, data: bytes) -> Polynomial:
        return cls.from_bytes(data)

    def __eq__(self, other: Any) -> bool:
        """A constant also equals its element of Fr, and that element's canonical int."""
        if is_integer(other) or isinstance(other, self.field):
            return self.degree < 1 and bool(self(0) == other)
        return equal(self._data, other._data) if isinstance(other, type(self)) else NotImplemented

    def __hash__(self) -> int:
        return hash(self(0) if self.degree < 1 else self._data)

    def __bool__(self) -> bool:
        return bool(self._data)

    def _text(self, short: bool) -> str:
        is_cut = short and self.degree >= _SHOWN
        data = self._data[: _SHOWN * self._arrays.size] if is_cut else self._data
        numbers = (number(int(c), c.modulus, short) for c in self.field._unpack(data))
        rest = f", ... of degree {self.degree}" if is_cut else ""
        return f"Poly([{', '.join(numbers)}{rest}])"
