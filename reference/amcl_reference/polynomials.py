"""What a prime field does with many elements: vectors, polynomials, and the transform between a
polynomial's coefficients and its values.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import chain, count, zip_longest
from math import prod
from operator import index
from typing import Any, ClassVar

from . import display, vectors
from .errors import DecodeError, Error
from .fields import PrimeFieldElement
from .integers import is_prime
from .values import BytesLike, Value, as_bytes, belonging_v1, is_integer, many, number
from .vectors import ByteOrder, SparseMatrix, checked_length, like, pieces

Scalar = PrimeFieldElement | int
_SHOWN = 4
_SMALL_PRIMES = [*filter(is_prime, range(1000))]
MAX_POWER_DEGREE = 1 << 26


class ModularElement(PrimeFieldElement):
    """An integer mod a prime. Here `threads` changes nothing."""

    __slots__ = ()
    zero: ClassVar[ModularElement]
    """The element 0."""
    one: ClassVar[ModularElement]
    """The element 1."""
    Vector: ClassVar[type[vectors.Vector]]
    """The class of the vectors over this field."""
    Poly: ClassVar[type[Polynomial]]
    """The class of the polynomials over this field."""

    def __init_subclass__(cls) -> None:
        if "modulus" in vars(cls):
            cls.zero, cls.one = cls.from_int(0), cls.from_int(1)
            cls.Vector = vectors.Vector.specialise(cls.curve, "Vector", item_type=cls)
            cls.Poly = Polynomial.specialise(cls.curve, "Poly", field=cls)

    @classmethod
    def vector(cls, values: Iterable[Scalar] = ()) -> vectors.Vector:
        """Make a vector of these elements or ints."""
        return cls.Vector(values)

    @classmethod
    def vector_from_bytes(cls, data: BytesLike, byteorder: ByteOrder = "big") -> vectors.Vector:
        """Decode what a vector's `to_bytes` wrote."""
        numbers = (int.from_bytes(piece, byteorder) for piece in pieces(data, cls.byte_length()))
        return cls.vector(cls.from_canonical([n]) for n in numbers)

    @classmethod
    def powers(cls, x: Scalar, n: int) -> vectors.Vector:
        """Return the vector of the first n powers of x, which starts 1, x, x^2."""
        return cls.vector(pow(int(cls(x)), i, cls.modulus) for i in range(checked_length(n)))

    @classmethod
    def random_vector(cls, n: int) -> vectors.Vector:
        """Draw a vector of n uniformly random elements."""
        return cls.vector(cls.random() for _ in range(checked_length(n)))

    @classmethod
    def concat(cls, vectors: Iterable[Iterable[Scalar]]) -> vectors.Vector:
        """Join vectors end to end."""
        return cls.vector(chain.from_iterable(map(many, many(vectors))))

    @classmethod
    def sparse_matrix(cls, rows: Iterable[Mapping[int, Scalar]], columns: int) -> SparseMatrix:
        """Make a matrix from its rows. Each is a dict from a column to its entry."""
        return SparseMatrix.from_rows(cls, rows, columns)

    @classmethod
    def sparse_matrix_from_entries(
        cls,
        rows: Iterable[int],
        columns: Iterable[int],
        values: Iterable[Scalar],
        shape: tuple[int, int],
    ) -> SparseMatrix:
        """Make a matrix from the row, the column and the value of each entry."""
        return SparseMatrix(rows, columns, cls.vector(values), shape)

    @classmethod
    def root_of_unity(cls, n: int) -> PrimeFieldElement:
        """An element of order n: a power of the least g that is no square, no cube, and so on."""
        order, n = cls.modulus - 1, index(n)
        primes = [q for q in _SMALL_PRIMES if order % q == 0]
        if n < 1 or order % n or pow(prod(primes), n.bit_length(), n):
            raise Error(
                f"{cls.label()} has no root of unity of that order: it must divide the modulus "
                "less 1, with no prime factor above 1,000. The largest power of 2 is "
                f"{order & -order}"
            )
        g = next(g for g in map(cls, count(1)) if all(g ** (order // q) != 1 for q in primes))
        return g ** (order // n)

    @classmethod
    def _domain(cls, n: int, root: Scalar | None) -> vectors.Vector:
        """The n powers of a root of order n."""
        if n < 1 or n.bit_count() != 1 or (cls.modulus - 1) % n:
            longest = (cls.modulus - 1) & (1 - cls.modulus)
            raise Error(f"an NTT takes a power of 2 values, up to {longest}, not {n}")
        w = cls.root_of_unity(n) if root is None else cls(root)
        if w**n != 1 or len(set(domain := cls.powers(w, n))) < n:
            raise Error(f"for {n} values the root must have order {n}, and {w!r} does not")
        return domain

    @classmethod
    def ntt(
        cls,
        values: Iterable[Scalar],
        inverse: bool = False,
        root: Scalar | None = None,
        coset: Scalar | None = None,
        size: int | None = None,
        threads: int = 1,
    ) -> Any:
        """Evaluate the polynomial with these n coefficients at each `coset * root ** i`, or with
        `inverse`, go back from values to coefficients.

        It follows the definition, which takes n^2 products. The powers of a root of unity add up to
        0, and that is why the inverse is the same transform, with 1 / root, divided by n.
        """
        terms, shift = cls.vector(values), cls(1 if coset is None else coset)
        if (n := len(terms) if size is None else index(size)) < len(terms):
            raise Error(f"size is {n:,}, but there are {len(terms):,} values")
        if not shift:
            raise Error("coset must not be 0")
        f, domain = cls.Poly(terms), cls._domain(n, root)
        if inverse:
            return like(values, f.evaluate(1 / domain) / n / cls.powers(shift, n))
        return like(values, f.evaluate(shift * domain))

    @classmethod
    def batch_inverse(cls, values: Iterable[Scalar]) -> list[PrimeFieldElement]:
        """Return the list of the inverses of the values."""
        return list(cls.vector(values).inverse())

    @classmethod
    def lagrange(cls, xs: Iterable[Scalar], at: Scalar = 0) -> Any:
        """Return the Lagrange coefficients that give a polynomial's value at `at` from its values
        at `xs`.

        For every f of degree below `len(xs)`, `f(at)` is the sum of coefficient i times `f(xs[i])`.
        """
        return like(xs, cls.vector(basis(cls(at)) for basis in cls.Poly._lagrange_basis(xs)))


class ScalarElement(ModularElement):
    """An integer mod r, the order of the curve's group."""

    __slots__ = ()


class Polynomial(Value):
    """`Poly([3, 1, 4])` is 3 + x + 4 x^2, and `Poly([])` is 0."""

    __slots__ = ("_coeffs",)
    field: ClassVar[type[ModularElement]]
    """The class of the coefficients."""

    def __init__(self, coeffs: Iterable[Scalar] = ()) -> None:
        if isinstance(coeffs, BytesLike):
            raise TypeError("Poly takes coefficients; for bytes, use Poly.from_bytes")
        terms: list[PrimeFieldElement] = [self.field(c) for c in many(coeffs)]
        while terms and not terms[-1]:
            terms.pop()
        self._coeffs = tuple(terms)

    @property
    def coeffs(self) -> tuple[PrimeFieldElement, ...]:
        """The coefficients, from the constant term up. The last is never 0."""
        return self._coeffs

    @property
    def degree(self) -> int:
        """The highest power of x that has a nonzero coefficient. The degree of 0 is -1."""
        return len(self.coeffs) - 1

    @property
    def vector(self) -> vectors.Vector:
        """The coefficients as a vector, from the constant term up."""
        return self.field.vector(self.coeffs)

    @classmethod
    def label(cls) -> str:
        """Return the type's name in messages, such as "bls12_381 Poly"."""
        is_of_fr = issubclass(cls.field, ScalarElement)
        return super().label() if is_of_fr else f"{cls.field.label()} Poly"

    def __getitem__(self, power: int) -> PrimeFieldElement:
        """The coefficient of x^power, which is 0 beyond the degree."""
        if index(power) < 0:
            raise IndexError("a polynomial has no negative powers")
        return self.coeffs[power] if power <= self.degree else self.field.zero

    __iter__: ClassVar[None] = None
    """Or else Python would loop over the coefficients for ever."""

    def __call__(self, x: Any) -> Any:
        """By Horner's rule. If x is a polynomial, that gives their composition."""
        point: Any = x if isinstance(x, type(self)) else self.field(x)
        value = 0 * point
        for c in reversed(self.coeffs):
            value = value * point + c
        return value

    def evaluate(self, xs: Iterable[Scalar]) -> Any:
        """Return the value at each x. A vector gives a vector, and any other iterable a list."""
        return like(xs, self.field.vector(map(self, self.field.vector(xs))))

    def derivative(self) -> Polynomial:
        """Return the derivative with respect to x."""
        return type(self)(n * self[n] for n in range(1, self.degree + 1))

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
        """Return the polynomial with these roots and a leading coefficient of 1."""
        return prod((cls([-x, 1]) for x in many(xs)), start=cls([1]))

    @classmethod
    def _lagrange_basis(cls, xs: Iterable[Scalar]) -> list[Polynomial]:
        """For each x, the polynomial that is 1 there and 0 at the others."""
        nodes = [cls.field(x) for x in many(xs)]
        if len(set(nodes)) < len(nodes):
            raise Error(f"two of the xs are equal in {cls.field.label()}")
        products = [cls.from_roots(other for other in nodes if other != x) for x in nodes]
        return [f / f(x) for f, x in zip(products, nodes, strict=True)]

    @classmethod
    def interpolate(cls, xs: Iterable[Scalar], ys: Iterable[Scalar]) -> Polynomial:
        """Return the polynomial of least degree through the points, by Lagrange's formula."""
        basis, ys = cls._lagrange_basis(xs), [cls.field(y) for y in many(ys)]
        if len(basis) != len(ys):
            raise Error(f"interpolate got {len(basis)} xs but {len(ys)} ys")
        return sum((f * y for f, y in zip(basis, ys, strict=True)), start=cls())

    def to_bytes(self) -> bytes:
        """Encode each coefficient in turn, from the constant term up."""
        return b"".join(map(bytes, self.coeffs))

    @classmethod
    def from_bytes(cls, data: BytesLike) -> Polynomial:
        """Decode what `to_bytes` wrote. A last coefficient of 0 raises `DecodeError`."""
        data, size = as_bytes(data), cls.field.byte_length()
        f = cls(cls.field.from_bytes(data[at : at + size]) for at in range(0, len(data), size))
        if bytes(f) != data:
            raise DecodeError("the last coefficient of a polynomial is never 0")
        return f

    def __reduce__(self) -> tuple[Any, ...]:
        return belonging_v1, (self.field.zero, "Poly", [*map(int, self.coeffs)])

    def __eq__(self, other: object) -> bool:
        if is_integer(other) or isinstance(other, self.field):
            return self.degree < 1 and self[0] == other
        return self.coeffs == other.coeffs if isinstance(other, type(self)) else NotImplemented

    def __hash__(self) -> int:
        return hash(self[0] if self.degree < 1 else self.coeffs)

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
