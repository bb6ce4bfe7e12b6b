"""Polynomials over a prime field. They drop a leading 0, and so are not constant-time."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from operator import index
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, SupportsIndex, overload

from .._arguments import as_bytes
from ..errors import DecodeError, Error
from . import display
from .fields import F, is_integer
from .ntt import longest_ntt, transform
from .values import Value, number, value_v1
from .vectors import Vector

if TYPE_CHECKING:
    from typing_extensions import Self

    from .._arguments import BytesLike

# Below these, the schoolbook way is the quicker: for a factor, for a divisor or a quotient, and for
# the points at which to evaluate.
_SHORT_FACTOR, _SHORT_DIVISION, _FEW_POINTS = 48, 256, 1024
_SHOWN = 4
MAX_POWER_DEGREE = 1 << 26
"""A power beyond this would take more memory than most machines have."""


class _Tree(NamedTuple):
    """Points, the polynomial that is 0 at them, and unless they are few, the same for each half."""

    xs: Vector[Any]
    vanishing: Polynomial[Any]
    halves: tuple[_Tree, ...]


class Polynomial(Value, Generic[F]):
    """A polynomial over a prime field. `Poly([3, 1, 4])` is 3 + x + 4 x^2, and `Poly([])` is 0.

    Polynomials take `+`, `-`, `*`, `**`, `//`, `%` and `divmod`, and `/` for an exact division.
    They mix with ints and with the elements of their field. `f(x)` is the value at x, and `f[i]` is
    the coefficient of x^i.
    """

    __slots__ = ("_vector",)
    _vector: Vector[F]
    field: ClassVar[Any]
    """The class of the coefficients."""

    def __new__(cls, coeffs: Iterable[F | int] = ()) -> Self:
        if isinstance(coeffs, (bytes, bytearray, memoryview)):
            raise TypeError("Poly takes coefficients; for bytes, use Poly.from_bytes")
        return cls._trimmed(cls.field.vector(coeffs))

    @classmethod
    def _trimmed(cls, coeffs: Vector[F]) -> Self:
        polynomial, zeros = object.__new__(cls), coeffs._bulk().last_zeros_vartime(coeffs._array)
        polynomial._vector = coeffs[: len(coeffs) - zeros] if zeros else coeffs
        return polynomial

    @classmethod
    def _label(cls) -> str:
        is_of_fr = cls.curve and cls.field is cls.curve.Fr
        return super()._label() if is_of_fr else f"{cls.field._label()} Poly"

    @classmethod
    def _answers_for(cls, left: type) -> bool:
        return left is cls.field

    @property
    def coeffs(self) -> tuple[F, ...]:
        """The coefficients, from the constant term up. The last is never 0."""
        return tuple(self._vector)

    @property
    def vector(self) -> Vector[F]:
        """The coefficients as a vector, from the constant term up."""
        return self._vector

    @property
    def degree(self) -> int:
        """The highest power of x that has a nonzero coefficient. The degree of 0 is -1."""
        return len(self._vector) - 1

    def __getitem__(self, power: SupportsIndex) -> F:
        """The coefficient of x^power, which is 0 beyond the degree."""
        if (power := index(power)) < 0:
            raise IndexError("a polynomial has no negative powers")
        return self._vector[power] if power <= self.degree else self.field.zero

    __iter__: ClassVar[None] = None
    """Or else Python would loop over the coefficients for ever."""

    def _padded(self, count: int, shift: int = 0) -> Vector[F]:
        """Times x^shift, with zeros up to `count` coefficients."""
        v = self._vector
        return v._of(v._array.padded(shift, count - shift - len(v))) if count > len(v) else v

    def _part(self, start: int, end: int | None = None) -> Self:
        return self._trimmed(self._vector[start:end])

    def _shifted(self, count: int) -> Self:
        return self._trimmed(self._padded(len(self._vector) + count, count))

    def _reversed(self, count: int) -> Self:
        return self._trimmed(self._padded(count)[::-1])

    # Arithmetic

    def _operand(self, other: object) -> Self | None:
        if isinstance(other, type(self)):
            return other
        if is_integer(other) or isinstance(other, self.field):
            return self._trimmed(self.field.vector([other]))
        return None

    def _binary(
        self, verb: str, other: object, operation: Callable[[Self], Self], reflected: bool = False
    ) -> Self:
        operand = self._operand(other)
        return self._cannot(verb, other, reflected) if operand is None else operation(operand)

    def _plus(self, other: Self) -> Self:
        count = max(self.degree, other.degree) + 1
        return self._trimmed(self._padded(count) + other._padded(count))

    def _minus(self, other: Self) -> Self:
        count = max(self.degree, other.degree) + 1
        return self._trimmed(self._padded(count) - other._padded(count))

    def __add__(self, other: Self | F | int) -> Self:
        return self._binary("add", other, self._plus)

    def __radd__(self, other: F | int) -> Self:
        return self._binary("add", other, self._plus, reflected=True)

    def __sub__(self, other: Self | F | int) -> Self:
        return self._binary("subtract", other, self._minus)

    def __rsub__(self, other: F | int) -> Self:
        return self._binary("subtract", other, lambda g: g._minus(self), reflected=True)

    def __mul__(self, other: Self | F | int) -> Self:
        return self._binary("multiply", other, self._times)

    def __rmul__(self, other: F | int) -> Self:
        return self._binary("multiply", other, self._times, reflected=True)

    def __neg__(self) -> Self:
        return self._trimmed(-self._vector)

    def _times(self, other: Self) -> Self:
        short, long = sorted((self._vector, other._vector), key=len)
        if not short:
            return self._trimmed(short)
        if len(short) <= _SHORT_FACTOR:
            product = short._bulk().schoolbook_product(short._array, long._array)
            return self._trimmed(short._of(product))
        n = 1 << (self.degree + other.degree).bit_length()
        if n <= longest_ntt(self.field.modulus):
            values = transform(short, size=n) * transform(long, size=n)
            return self._trimmed(transform(values, inverse=True))
        # Karatsuba's way, until the pieces are short or the field has roots enough.
        half = max(self.degree, other.degree) // 2 + 1
        f0, f1 = self._part(0, half), self._part(half)
        g0, g1 = other._part(0, half), other._part(half)
        low, high = f0 * g0, f1 * g1
        middle = (f0 + f1) * (g0 + g1) - low - high if f1 and g1 else f0 * g1 + f1 * g0
        return low + (middle + high._shifted(half))._shifted(half)

    def __pow__(self, exponent: int) -> Self:
        if (exponent := index(exponent)) < 0:
            raise Error("a polynomial has no negative powers")
        if self.degree < 1:
            return type(self)([self[0] ** exponent])
        _require_degree(self.degree * exponent, "power")
        power = type(self)([1])
        for bit in f"{exponent:b}":
            power = power * power * self if bit == "1" else power * power
        return power

    def _series_inverse(self, count: int) -> Self:
        """1 / self mod x^count. Each of Newton's steps doubles the terms that are right."""
        inverse, known = type(self)([self[0].inverse()]), 1
        while known < count:
            known = min(2 * known, count)
            error = (self._part(0, known) * inverse)._part(0, known)
            inverse = (inverse * (2 - error))._part(0, known)
        return inverse

    def __divmod__(self, other: Self | F | int) -> tuple[Self, Self]:
        if (g := self._operand(other)) is None:
            raise self._wrong_type(f"{self._label()} divides by another, or by a scalar", other)
        if not g:
            raise ZeroDivisionError("cannot divide by the polynomial 0")
        if (count := self.degree - g.degree + 1) < 1:
            return type(self)(), self
        if min(count, g.degree) < _SHORT_DIVISION:
            v, scale = self._vector, g[g.degree].inverse()
            quotient, remainder = v._bulk().long_division(v._array, (g._vector * scale)._array)
            return self._trimmed(v._of(quotient) * scale), self._trimmed(v._of(remainder))
        # Read backward, the quotient is the start of a power series.
        inverse = g._reversed(g.degree + 1)._series_inverse(count)
        series = self._reversed(self.degree + 1)._part(0, count) * inverse
        q = series._part(0, count)._reversed(count)
        return q, self - q * g

    def __floordiv__(self, other: Self | F | int) -> Self:
        return divmod(self, other)[0]

    def __mod__(self, other: Self | F | int) -> Self:
        return divmod(self, other)[1]

    def __truediv__(self, other: Self | F | int) -> Self:
        """An exact division."""
        quotient, remainder = divmod(self, other)
        if remainder:
            raise Error("the division leaves a remainder; use // or divmod")
        return quotient

    def derivative(self) -> Self:
        """Return the derivative with respect to x."""
        return self._trimmed(self._vector[1:] * self.field.vector(range(1, self.degree + 1)))

    # Values

    @overload
    def __call__(self, x: Self) -> Self: ...
    @overload
    def __call__(self, x: F | int) -> F: ...
    def __call__(self, x: Any) -> Any:
        """The value at x, or if x is a polynomial, their composition."""
        if isinstance(x, type(self)):
            _require_degree(self.degree * x.degree, "composition")
            return self._composed(x)
        return self._vector.dot(self.field.powers(x, len(self._vector)))

    def _composed(self, g: Self) -> Self:
        """Terms join in pairs, as a + b g, and then the pairs do so with g^2."""
        terms = [type(self)([c]) for c in self._vector] or [self]
        while len(terms) > 1:
            terms = [a + b * g for a, b in _pairs(terms, type(self)())]
            g = g * g if len(terms) > 1 else g
        return terms[0]

    @overload
    def evaluate(self, xs: Vector[F]) -> Vector[F]: ...  # type: ignore[overload-overlap]
    @overload
    def evaluate(self, xs: Iterable[F | int]) -> list[F]: ...
    def evaluate(self, xs: Iterable[F | int]) -> Any:
        """Return the value at each x. A vector gives a vector, and any other iterable a list."""
        points, length = self.field.vector(xs), max(1, self.degree)
        if min(length, len(points)) <= 4 * _FEW_POINTS or not self._has_roots(len(points)):
            values = self._by_horner(points)
        else:
            parts = (points[at : at + length] for at in range(0, len(points), length))
            values = self.field.concat(self._by_remainders(self._tree(part)) for part in parts)
        return values if isinstance(xs, Vector) else list(values)

    @classmethod
    def _has_roots(cls, count: int) -> bool:
        return 2 * count <= longest_ntt(cls.field.modulus)

    def _by_horner(self, xs: Vector[F]) -> Vector[F]:
        return xs._of(xs._bulk().evaluate(self._vector._array, xs._array))

    def _by_remainders(self, tree: _Tree) -> Vector[F]:
        """At the roots of g, f has the values of f mod g."""
        rest = self % tree.vanishing
        if not tree.halves:
            return rest._by_horner(tree.xs)
        values: Vector[F] = self.field.concat(map(rest._by_remainders, tree.halves))
        return values

    # Interpolation

    @classmethod
    def _tree(cls, xs: Vector[F]) -> _Tree:
        if len(xs) <= _FEW_POINTS:
            return _Tree(xs, cls.from_roots(xs), ())
        left, right = cls._tree(xs[: len(xs) // 2]), cls._tree(xs[len(xs) // 2 :])
        return _Tree(xs, left.vanishing * right.vanishing, (left, right))

    @classmethod
    def from_roots(cls, xs: Iterable[F | int]) -> Self:
        """Return the polynomial with these roots and a leading coefficient of 1."""
        factors = cls._linear_factors(cls.field.vector(xs)) or [cls([1])]
        one = cls([1])
        while len(factors) > 1:
            factors = [f._times(g) for f, g in _pairs(factors, one)]
        return factors[0]

    @classmethod
    def _linear_factors(cls, xs: Vector[F]) -> list[Self]:
        terms, n = cls.field.concat([-xs, [1]]), len(xs)
        return [cls._trimmed(terms[i :: n - i]) for i in range(n)]

    @classmethod
    def _barycentric(cls, xs: Vector[F]) -> tuple[Self, Vector[F]]:
        """The polynomial with these roots, and 1 over its derivative at each."""
        tree = cls._tree(xs)
        vanishing: Any = tree.vanishing
        slope = vanishing.derivative()
        slopes = slope._by_remainders(tree) if cls._has_roots(len(xs)) else slope._by_horner(xs)
        try:
            return vanishing, slopes.inverse()
        except ZeroDivisionError:
            raise Error(f"two of the xs are equal in {cls.field._label()}") from None

    @classmethod
    def interpolate(cls, xs: Iterable[F | int], ys: Iterable[F | int]) -> Self:
        """Return the polynomial of least degree that has the value `ys[i]` at each `xs[i]`.

        If the xs are the powers of a root of unity, the inverse NTT is much quicker.
        """
        nodes, values = cls.field.vector(xs), cls.field.vector(ys)
        if len(nodes) != len(values):
            raise Error(f"interpolate got {len(nodes)} xs but {len(values)} ys")
        terms = cls._barycentric(nodes)[1] * values
        # The answer is the numerator of the sum of term / (x - node). Add the fractions in pairs.
        numerators = (cls._trimmed(terms[i : i + 1]) for i in range(len(terms)))
        fractions = list(zip(numerators, cls._linear_factors(nodes), strict=True))
        zero = cls(), cls([1])
        while len(fractions) > 1:
            fractions = [(a * d + c * b, b * d) for (a, b), (c, d) in _pairs(fractions, zero)]
        return (fractions or [zero])[0][0]

    # Bytes and comparison

    def to_bytes(self) -> bytes:
        """Encode each coefficient in turn, from the constant term up."""
        return self._vector.to_bytes()

    @classmethod
    def from_bytes(cls, data: BytesLike) -> Self:
        """Decode what `to_bytes` wrote. A last coefficient of 0 raises `DecodeError`."""
        coeffs = cls.field.vector_from_bytes(as_bytes(data, "data"))
        if len((polynomial := cls._trimmed(coeffs))._vector) < len(coeffs):
            raise DecodeError("the last coefficient of a polynomial is never 0")
        return polynomial

    @classmethod
    def _from_stored(cls, data: bytes) -> Self:
        return cls.from_bytes(data)

    def __reduce__(self) -> tuple[Any, ...]:
        return value_v1, (type(self), self._to_stored())

    def __eq__(self, other: Any) -> bool:
        """A constant also equals its element of the field, and that element's canonical int."""
        if is_integer(other) or isinstance(other, self.field):
            return self.degree < 1 and bool(self[0] == other)
        return self._vector == other._vector if isinstance(other, type(self)) else NotImplemented

    def __hash__(self) -> int:
        return hash(self[0] if self.degree < 1 else self._vector)

    def __bool__(self) -> bool:
        return bool(self._vector)

    def _text(self, short: bool) -> str:
        is_cut = short and self.degree >= _SHOWN
        shown = self._vector[:_SHOWN] if is_cut else self._vector
        rest = f", ... of degree {self.degree}" if is_cut else ""
        return f"Poly([{', '.join(number(int(c), c.modulus, short) for c in shown)}{rest}])"

    def _latex(self) -> str:
        def term(power: int, coefficient: F) -> str:
            return display.term(coefficient._latex(), display.power("x", power))

        if not self:
            return "0"
        lower = (term(power, c) for power, c in enumerate(self._vector[:-1]) if c)
        return display.total(display.fitted(lower, term(self.degree, self._vector[-1]), r"\cdots"))


def _pairs(items: list[Any], filler: Any) -> Iterator[tuple[Any, Any]]:
    return zip(items[::2], [*items[1::2], filler], strict=False)


def _require_degree(degree: int, what: str) -> None:
    if degree > MAX_POWER_DEGREE:
        raise Error(f"this {what} is too large: the limit on its degree is {MAX_POWER_DEGREE:,}")
