"""a*x^2 + y^2 = 1 + b*x^2*y^2. With a = 1 and b = 0, the law would add angles on a circle."""

from __future__ import annotations

from typing import TypeVar

from ..fields import FieldElement
from ..points import AffinePoint

E = TypeVar("E", bound="EdwardsPoint")


class EdwardsPoint(AffinePoint):
    """A point of an Edwards curve, on which one formula both adds and doubles."""

    __slots__ = ()

    @classmethod
    def _identity_coordinates(cls) -> tuple[FieldElement, FieldElement]:
        return cls.field.from_int(0), cls.field.from_int(1)

    @classmethod
    def _y_squared(cls, x: FieldElement) -> FieldElement | None:
        denominator = 1 - cls.b * x * x
        return (1 - cls.a * x * x) / denominator if denominator else None

    def __neg__(self: E) -> E:
        x, y = self._coordinates()
        return self._unchecked((-x, y))

    def _plus(self: E, other: E) -> E:
        """One formula for every case. It divides by 0 only if the curve is not complete."""
        (x1, y1), (x2, y2) = self._coordinates(), other._coordinates()
        t = self.b * x1 * x2 * y1 * y2
        x = (x1 * y2 + y1 * x2) / (1 + t)
        y = (y1 * y2 - self.a * x1 * x2) / (1 - t)
        return self._unchecked((x, y))
