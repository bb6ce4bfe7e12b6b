"""The extension fields of a pairing curve.

Fp2 = Fp[i] / (i^2 - n),  Fp4 = Fp2[t] / (t^2 - xi),  Fp12 = Fp4[w] / (w^3 - t)

n is -1 where p = 3 mod 4. A symmetric curve has only Fp2.
"""

from __future__ import annotations

from operator import index
from typing import TYPE_CHECKING, Any, ClassVar

from .fields import FieldElement, RootedElement, is_integer

if TYPE_CHECKING:
    from typing_extensions import Self

    from .gt import GTElement
    from .pairing import PairingCurve


class ExtensionElement(FieldElement):
    __slots__ = ()
    curve: ClassVar[PairingCurve]
    """The pairing curve that this field belongs to."""

    @classmethod
    def _from_parts(cls, *parts: object) -> Self:
        """Join elements of the next field down. An element of this field stands for itself."""
        if type(parts[0]) is cls.curve.GT and cls is cls.curve.GT.field:
            parts = parts[0]._to_field(), *parts[1:]
        if isinstance(parts[0], cls) and all(part == 0 for part in parts[1:]):
            return parts[0]
        degree = cls.degree // len(parts)
        return cls.from_coeffs(c for part in parts for c in cls._padded(part, degree))

    @classmethod
    def _padded(cls, value: Any, degree: int) -> tuple[int, ...]:
        """A subfield's coefficients come first, so embedding only appends zeros."""
        if is_integer(value):
            return (index(value),) + (0,) * (degree - 1)
        kinds = cls.curve.Fp, ExtensionElement
        if not isinstance(value, kinds) or value.curve is not cls.curve or value.degree > degree:
            raise cls._wrong_type(f"{cls._label()} takes ints or subfield elements", value)
        return value.coeffs + (0,) * (degree - value.degree)

    def frobenius(self, n: int = 1) -> Self:
        """Raise the element to the power p^n. This is much quicker than `**`."""
        return self._wrap(self._field.frobenius(self._data, index(n) % self.degree))

    def conjugate(self) -> Self:
        """Apply the field's automorphism of order 2. In Fp2, it changes the sign of i."""
        return self._wrap(self._field.conjugate(self._data))


class Fp2Element(ExtensionElement, RootedElement):
    """The element `c0 + c1 i` of the field of p^2 elements. Where p = 3 mod 4, i^2 is -1."""

    __slots__ = ()
    degree = 2
    """The number of coefficients in an element, which is 2."""

    def __new__(
        cls, c0: FieldElement | GTElement | int = 0, c1: FieldElement | int = 0
    ) -> Fp2Element:
        return cls._from_parts(c0, c1)


class Fp4Element(ExtensionElement):
    """The element `x0 + x1 t` of the field of p^4 elements, where x0, x1 and t^2 are in Fp2."""

    __slots__ = ()
    degree = 4
    """The number of coefficients in an element, which is 4."""

    def __new__(cls, x0: FieldElement | int = 0, x1: FieldElement | int = 0) -> Fp4Element:
        return cls._from_parts(x0, x1)


class Fp12Element(ExtensionElement):
    """The element `y0 + y1 w + y2 w^2` of the field of p^12 elements, where each y is in Fp4 and
    w^3 = t.

    `Fp12(g)` gives the element behind a member g of GT.
    """

    __slots__ = ()
    degree = 12
    """The number of coefficients in an element, which is 12."""

    def __new__(
        cls,
        y0: FieldElement | GTElement | int = 0,
        y1: FieldElement | int = 0,
        y2: FieldElement | int = 0,
    ) -> Fp12Element:
        return cls._from_parts(y0, y1, y2)
