"""The extension fields of a pairing curve.

    Fp2 = Fp[i] / (i^2 - n)      Fp4 = Fp2[t] / (t^2 - xi)      Fp12 = Fp4[w] / (w^3 - t)

The n has no root in Fp. It is -1 where p = 3 mod 4, and then Fp2 is like the complex numbers.
Since w^6 = t^2 = xi, each is the ring of polynomials over Fp2 in one variable z with z^k = xi,
for k = 1, 2 or 6. So one schoolbook multiplication serves all three.
"""

from __future__ import annotations

from functools import cache, partial
from typing import ClassVar, TypeVar

from . import display
from .fields import FieldElement
from .gt import GTElement
from .values import describe, is_integer

X = TypeVar("X", bound="ExtensionElement")


class ExtensionElement(FieldElement):
    """A polynomial in z. `coeffs` holds a (real, imaginary) pair for each of `powers` in turn."""

    __slots__ = ()
    i_squared: ClassVar[int] = -1
    """The square of i, a number that has no square root mod p."""
    xi: ClassVar[tuple[int, int]] = (0, 0)  # a product in Fp2 never reaches it
    """The two coefficients of xi, the element of Fp2 that equals t^2 and w^6."""
    powers: ClassVar[tuple[int, ...]]
    """The power of z that each pair of coefficients multiplies."""
    subfield: ClassVar[type[FieldElement]]
    """The class of the next field down in the tower."""

    @classmethod
    def _from_parts(cls: type[X], *parts: object) -> X:
        """Join elements of the next field down. An element of this field stands for itself."""
        if isinstance(parts[0], GTElement) and parts[0].field is cls:
            parts = cls.from_coeffs(parts[0].coeffs), *parts[1:]
        if isinstance(parts[0], cls) and all(part == 0 for part in parts[1:]):
            return parts[0]
        width = cls.subfield.degree
        return cls.from_coeffs(c for part in parts for c in cls._padded(part, width))

    @classmethod
    def _padded(cls, value: object, degree: int) -> tuple[int, ...]:
        """A subfield's coefficients come first, so embedding only appends zeros."""
        if is_integer(value):
            return (value,) + (0,) * (degree - 1)
        if (
            isinstance(value, (cls.curve.Fp, ExtensionElement))
            and value.curve is cls.curve
            and value.degree <= degree
        ):
            return value.coeffs + (0,) * (degree - value.degree)
        raise TypeError(f"{cls.label()} takes ints or subfield elements, not {describe(value)}")

    def _terms(self) -> list[tuple[int, int, int]]:
        """The nonzero terms (a + b*i) * z^j, as (j, a, b)."""
        terms = zip(self.powers, self._coeffs[0::2], self._coeffs[1::2], strict=True)
        return [(j, a, b) for j, a, b in terms if a or b]

    def _times(self: X, other: X) -> X:
        n, i_squared = len(self.powers), self.i_squared
        real, imaginary = [0] * (2 * n), [0] * (2 * n)
        other_terms = other._terms()
        for j, a, b in self._terms():
            for k, c, d in other_terms:
                real[j + k] += a * c + i_squared * b * d
                imaginary[j + k] += a * d + b * c
        c, d = self.xi
        coeffs = []
        for j in self.powers:
            a, b = real[j + n], imaginary[j + n]  # z^(j + n) = xi * z^j
            coeffs += [real[j] + a * c + i_squared * b * d, imaginary[j] + a * d + b * c]
        return self._reduced(coeffs)

    def _reciprocal(self: X) -> X:
        """The product of all the conjugates a, a^p, a^(p^2), ... is the norm, which is in Fp."""
        others = conjugate = self.frobenius()
        for _ in range(self.degree - 2):
            conjugate = conjugate.frobenius()
            others *= conjugate
        norm = (self * others).coeffs[0]
        return others * pow(norm, -1, self.modulus)

    def frobenius(self: X, n: int = 1) -> X:
        """Raise the element to the power p^n. The power p is linear over Fp, so it is a matrix."""
        if not is_integer(n):
            raise TypeError(f"frobenius takes an int, not {describe(n)}")
        image = self
        for _ in range(n % self.degree):
            rows = _frobenius_matrix(type(self))
            image = self.from_coeffs(sum(m * image._coeffs[k] for k, m in row) for row in rows)
        return image

    def conjugate(self: X) -> X:
        """Apply the field's automorphism of order 2. In Fp2, it changes the sign of i."""
        return self.frobenius(self.degree // 2)

    def _latex(self) -> str:
        z = "w" if self.degree == 12 else "t"
        residue = partial(display.residue, modulus=self.modulus)
        return display.polynomial(
            (
                display.polynomial([(residue(a), ""), (residue(b), "i")]),
                display.power(z, j),
            )
            for j, a, b in sorted(self._terms())
        )


@cache
def _frobenius_matrix(field: type[ExtensionElement]) -> list[list[tuple[int, int]]]:
    """Column k is the k-th basis vector to the power p. A row lists its nonzero (k, entry)."""
    indices = range(field.degree)
    basis = [field.from_coeffs(int(j == k) for j in indices) for k in indices]
    columns = [(vector**field.modulus).coeffs for vector in basis]
    return [[(k, columns[k][j]) for k in indices if columns[k][j]] for j in indices]


class Fp2Element(ExtensionElement):
    """The element `c0 + c1 i` of the field of p^2 elements."""

    __slots__ = ()
    degree = 2
    """The number of coefficients in an element, which is 2."""
    powers = (0,)
    """The element is a single pair of coefficients, which multiplies the power 0."""

    def __new__(
        cls, c0: FieldElement | GTElement | int = 0, c1: FieldElement | int = 0
    ) -> Fp2Element:
        return cls._from_parts(c0, c1)


class Fp4Element(ExtensionElement):
    """The element `x0 + x1 t` of the field of p^4 elements, where x0 and x1 are in Fp2."""

    __slots__ = ()
    degree = 4
    """The number of coefficients in an element, which is 4."""
    powers = (0, 1)
    """The power of t that each pair of coefficients multiplies."""

    def __new__(cls, x0: FieldElement | int = 0, x1: FieldElement | int = 0) -> Fp4Element:
        return cls._from_parts(x0, x1)


class Fp12Element(ExtensionElement):
    """The element `y0 + y1 w + y2 w^2` of the field of p^12 elements, where each y is in Fp4.

    `Fp12(g)` gives the element behind a member g of GT.
    """

    __slots__ = ()
    degree = 12
    """The number of coefficients in an element, which is 12."""
    powers = (0, 3, 1, 4, 2, 5)
    """The power of w that each pair of coefficients multiplies."""

    def __new__(
        cls,
        y0: FieldElement | GTElement | int = 0,
        y1: FieldElement | int = 0,
        y2: FieldElement | int = 0,
    ) -> Fp12Element:
        return cls._from_parts(y0, y1, y2)
