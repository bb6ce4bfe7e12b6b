"""y^2 = x^3 + a*x^2 + x, whose points are known by x alone.

P and -P share their x, and so do their multiples, so multiplying makes sense. Adding does not:
P + Q and P - Q differ. Here a point keeps one of its two y's hidden, for chords and tangents.
"""

from __future__ import annotations

from typing import Any, NoReturn, TypeVar

from ..errors import Error
from ..fields import FieldElement
from ..points import AffinePoint, Coordinate

M = TypeVar("M", bound="MontgomeryPoint")


class MontgomeryPoint(AffinePoint):
    """A point of a Montgomery curve. Only its x shows, so it can be multiplied but not added."""

    __slots__ = ()

    def __new__(cls: type[M], x: Coordinate | AffinePoint, y: Coordinate | None = None) -> M:
        if y is None and not isinstance(x, AffinePoint):
            y = cls._y_above(cls._coordinate(x))
        return super().__new__(cls, x, y)

    @classmethod
    def _y_squared(cls, x: FieldElement) -> FieldElement:
        return x * x * x + cls.a * x * x + x

    @property
    def y(self) -> NoReturn:
        """These points are known by x alone, so asking for y raises `Error`."""
        raise Error(f"points of {self.label()} are x-only, and have no y")

    def __neg__(self: M) -> M:
        return self

    def _plus(self: M, other: M) -> M:
        if self._xy is None or other._xy is None:
            return other if self._xy is None else self
        (x1, y1), (x2, y2) = self._xy, other._xy
        if x1 != x2:
            slope = (y2 - y1) / (x2 - x1)
        elif y1 == -y2:
            return self._neutral()
        else:
            slope = (3 * x1 * x1 + 2 * self.a * x1 + 1) / (2 * y1)
        x = slope * slope - self.a - x1 - x2
        return self._unchecked((x, slope * (x1 - x) - y1))

    def __add__(self, other: object) -> NoReturn:
        raise TypeError(f"points of {self.label()} are x-only, so P + Q cannot be told from P - Q")

    __sub__ = __add__

    def _key(self) -> tuple[FieldElement, ...]:
        return super()._key()[:1]

    def __reduce__(self) -> tuple[Any, ...]:
        """The bytes of (0, 0) are the identity's, so a pickle holds x instead."""
        if self._xy is None:
            return super().__reduce__()
        return _from_x, (self.curve, type(self).__name__, self.x.coeffs[0])


def _from_x(curve: object, type_name: str, x: int) -> Any:
    return getattr(curve, type_name)(x)
