"""Polynomials over Fr, and the transform between their coefficients and their values."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import count, zip_longest
from math import prod
from operator import index
from typing import Any, ClassVar

from . import display
from .errors import DecodeError, Error
from .fields import PrimeFieldElement
from .integers import is_prime
from .values import BytesLike, Value, as_bytes, is_integer, many, number

Scalar = PrimeFieldElement | int
_SHOWN = 4
MAX_POWER_DEGREE = 1 << 26


class ScalarElement(PrimeFieldElement):
    """An integer mod r, the order of the curve's group."""

    __slots__ = ()

    @classmethod
    def root_of_unity(cls, n: int) -> PrimeFieldElement:
        """An element of order n: a power of the least g that is no square, no cube, and so on."""
        order, n = cls.modulus - 1, index(n)
        primes = [q for q in range(1000) if is_prime(q) and order % q == 0]
        if n < 1 or order % n or pow(prod(primes), n.bit_length(), n):
            raise Error(
                f"{cls.label()} has no root of unity of that order: it must divide r - 1, with no "
                f"prime factor above 1,000. The largest power of 2 is {order & -order}"
            )
        g = next(g for g in map(cls, count(1)) if all(g ** (order // q) != 1 for q in primes))
        return g ** (order // n)

    @classmethod
    def ntt(
        cls, values: Iterable[Scalar], inverse: bool = False, root: Scalar | None = None
    ) -> list[PrimeFieldElement]:
        """By its definition, which takes n^2 products. The powers of a root of unity add up to 0,
        and that is why the inverse is the same transform, with 1 / root, over n.
        """
        values = many(values)
        if (n := len(values)).bit_count() != 1:
            raise Error(f"an NTT takes a power of 2 values, not {n}")
        f, w = cls.curve.Poly(values), cls.root_of_unity(n) if root is None else cls(root)
        if w**n != 1 or len({w**i for i in range(n)}) < n:
            raise Error(f"for {n} values the root must have order {n}, and {w!r} does not")
        return [f(w**-i) / n if inverse else f(w**i) for i in range(n)]

    @classmethod
    def batch_inverse(cls, values: Iterable[Scalar]) -> list[PrimeFieldElement]:
        return [cls(value).inverse() for value in many(values)]

    @classmethod
    def lagrange(cls, xs: Iterable[Scalar], at: Scalar = 0) -> list[PrimeFieldElement]:
        """The l_i with f(at) = the sum of l_i f(xs[i]), for every f of degree below len(xs)."""
        return [basis(at) for basis in cls.curve.Poly._lagrange_basis(xs)]


class Polynomial(Value):
    """`Poly([3, 1, 4])` is 3 + x + 4 x^2, and `Poly([])` is 0."""

    __slots__ = ("_coeffs",)
    field: ClassVar[type[ScalarElement]]

    def __init__(self, coeffs: Iterable[Scalar] = ()) -> None:
        if isinstance(coeffs, BytesLike):
            raise TypeError("Poly takes coefficients; for bytes, use Poly.from_bytes")
        terms: list[PrimeFieldElement] = [self.field(c) for c in many(coeffs)]
        while terms and not terms[-1]:
            terms.pop()
        self._coeffs = tuple(terms)

    @property
    def coeffs(self) -> tuple[PrimeFieldElement, ...]:
        return self._coeffs

    @property
    def degree(self) -> int:
        return len(self.coeffs) - 1

    def __call__(self, x: Scalar) -> PrimeFieldElement:
        value: PrimeFieldElement = self.field(0)
        x = self.field(x)
        for c in reversed(self.coeffs):
            value = value * x + c
        return value

    def _operand(self, other: Any) -> Polynomial:
        return other if isinstance(other, type(self)) else type(self)([other])

    def __add__(self, other: Polynomial | Scalar) -> Polynomial:
        if not isinstance(other, Value) and not is_integer(other):
            return NotImplemented
        zero: PrimeFieldElement = self.field(0)
        pairs = zip_longest(self.coeffs, self._operand(other).coeffs, fillvalue=zero)
        return type(self)(a + b for a, b in pairs)

    def __neg__(self) -> Polynomial:
        return type(self)(-c for c in self.coeffs)

    def __sub__(self, other: Polynomial | Scalar) -> Polynomial:
        return self + -other

    def __rsub__(self, other: Scalar) -> Polynomial:
        return -self + other

    def __mul__(self, other: Polynomial | Scalar) -> Polynomial:
        if not isinstance(other, Value) and not is_integer(other):
            return NotImplemented
        g = self._operand(other)
        terms: list[Scalar] = [0] * (len(self.coeffs) + len(g.coeffs))
        for i, a in enumerate(self.coeffs):
            for j, b in enumerate(g.coeffs):
                terms[i + j] += a * b
        return type(self)(terms)

    __radd__, __rmul__ = __add__, __mul__

    def __pow__(self, exponent: int) -> Polynomial:
        if exponent < 0:
            raise Error("a polynomial has no negative powers")
        if self.degree * exponent > MAX_POWER_DEGREE:
            raise Error(f"this power is too large: the limit on its degree is {MAX_POWER_DEGREE:,}")
        power = type(self)([1])
        for bit in f"{index(exponent):b}":
            power = power * power * self if bit == "1" else power * power
        return power

    def __divmod__(self, other: Polynomial | Scalar) -> tuple[Polynomial, Polynomial]:
        """Long division: each step cancels the leading term of what is left."""
        if not (g := self._operand(other)):
            raise ZeroDivisionError("cannot divide by the polynomial 0")
        quotient, rest = type(self)(), self
        while rest.degree >= g.degree:
            term = type(self)([*[0] * (rest.degree - g.degree), rest.coeffs[-1] / g.coeffs[-1]])
            quotient, rest = quotient + term, rest - term * g
        return quotient, rest

    def __floordiv__(self, other: Polynomial | Scalar) -> Polynomial:
        return divmod(self, other)[0]

    def __mod__(self, other: Polynomial | Scalar) -> Polynomial:
        return divmod(self, other)[1]

    def __truediv__(self, other: Polynomial | Scalar) -> Polynomial:
        if self % other:
            raise Error("the division leaves a remainder; use // or divmod")
        return self // other

    @classmethod
    def from_roots(cls, xs: Iterable[Scalar]) -> Polynomial:
        return prod((cls([-x, 1]) for x in many(xs)), start=cls([1]))

    @classmethod
    def _lagrange_basis(cls, xs: Iterable[Scalar]) -> list[Polynomial]:
        """For each x, the polynomial that is 1 there and 0 at the others."""
        nodes = [cls.field(x) for x in many(xs)]
        if len(set(nodes)) < len(nodes):
            raise Error("two of the xs are equal mod r")
        products = [cls.from_roots(other for other in nodes if other != x) for x in nodes]
        return [f / f(x) for f, x in zip(products, nodes, strict=True)]

    @classmethod
    def interpolate(cls, xs: Iterable[Scalar], ys: Iterable[Scalar]) -> Polynomial:
        basis, ys = cls._lagrange_basis(xs), [cls.field(y) for y in many(ys)]
        if len(basis) != len(ys):
            raise Error(f"interpolate got {len(basis)} xs but {len(ys)} ys")
        return sum((f * y for f, y in zip(basis, ys, strict=True)), start=cls())

    def to_bytes(self) -> bytes:
        return b"".join(map(bytes, self.coeffs))

    @classmethod
    def from_bytes(cls, data: BytesLike) -> Polynomial:
        data, size = as_bytes(data), cls.field.byte_length()
        f = cls(cls.field.from_bytes(data[at : at + size]) for at in range(0, len(data), size))
        if bytes(f) != data:
            raise DecodeError("the last coefficient of a polynomial is never 0")
        return f

    def __eq__(self, other: object) -> bool:
        if is_integer(other) or isinstance(other, self.field):
            return self.degree < 1 and self(0) == other
        return self.coeffs == other.coeffs if isinstance(other, type(self)) else NotImplemented

    def __hash__(self) -> int:
        return hash(self(0) if self.degree < 1 else self.coeffs)

    def __bool__(self) -> bool:
        return bool(self.coeffs)

    def _text(self, short: bool) -> str:
        is_cut = short and self.degree >= _SHOWN
        shown = self.coeffs[:_SHOWN] if is_cut else self.coeffs
        rest = f", ... of degree {self.degree}" if is_cut else ""
        return f"Poly([{', '.join(number(int(c), c.modulus, short) for c in shown)}{rest}])"

    def _repr_latex_(self) -> str:
        terms = [(c._latex(), display.power("x", n)) for n, c in enumerate(self.coeffs) if c]
        if len(terms) > 4 * _SHOWN:
            terms[_SHOWN:-1] = [(r"\cdots", "")]
        return f"${display.polynomial(terms)}$"
