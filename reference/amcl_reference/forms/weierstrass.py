"""y^2 = x^3 + a*x + b, and the chord-and-tangent law.

The same law serves the curve over Fp, its twist over Fp2, and the curve over Fp12.
"""

from __future__ import annotations

from typing import TypeVar

from ..fields import FieldElement
from ..points import AffinePoint

W = TypeVar("W", bound="WeierstrassPoint")


class WeierstrassPoint(AffinePoint):
    """A point of a Weierstrass curve. Points add by chords and tangents."""

    __slots__ = ()

    @classmethod
    def _y_squared(cls, x: FieldElement) -> FieldElement:
        return x * x * x + cls.a * x + cls.b

    def __neg__(self: W) -> W:
        return self if self.is_identity() else self._unchecked((self.x, -self.y))

    def slope(self: W, other: W) -> FieldElement | None:
        """Return the slope of the chord through two points, or of the tangent if they are equal.

        A vertical line gives None.
        """
        (x1, y1), (x2, y2) = self._coordinates(), other._coordinates()
        if x1 != x2:
            return (y2 - y1) / (x2 - x1)
        if y1 == -y2:
            return None
        return (3 * x1 * x1 + self.a) / (2 * y1)

    def _plus(self: W, other: W) -> W:
        """The line through two points meets the curve in a third. The sum is its reflection."""
        if self.is_identity():
            return other
        if other.is_identity():
            return self
        slope = self.slope(other)
        if slope is None:
            return self._neutral()
        x = slope * slope - self.x - other.x
        y = slope * (self.x - x) - self.y
        return self._unchecked((x, y))
