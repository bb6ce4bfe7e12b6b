"""Points of a Montgomery curve, which are known by x alone: they multiply and compare."""

from __future__ import annotations

from typing import TYPE_CHECKING, NoReturn

from ..errors import Error
from .formats import explain
from .groups import G1Point, WholeCurvePoint
from .points import BasePoint, Coordinate

if TYPE_CHECKING:
    from typing_extensions import Self


class XOnlyPoint(BasePoint):
    """A point of a Montgomery curve. Only its x is known, so it can be multiplied but not added."""

    __slots__ = ()

    def __new__(cls, x: Coordinate | BasePoint, y: Coordinate | None = None) -> Self:
        """Take x, or a point of another type on the same curve. A y is checked, then dropped."""
        if isinstance(x, BasePoint):
            return super().__new__(cls, x, y)
        u = cls._coordinate(x)
        if y is not None and cls._coordinate(y) ** 2 != u * (u * (u + cls.curve.a) + 1):
            raise explain(cls, "NOT_ON_CURVE")
        return cls._from_stored(u.to_bytes())

    @property
    def y(self) -> NoReturn:
        """These points are known by x alone, so asking for y raises `Error`."""
        raise Error(f"points of {self._label()} are x-only, and have no y")

    @classmethod
    def _no_sum(cls) -> TypeError:
        return TypeError(
            f"points of {cls._label()} are x-only, so P + Q cannot be told from P - Q; "
            "to add points, use an Edwards or Weierstrass curve"
        )

    def __add__(self, other: object) -> NoReturn:
        raise self._no_sum()

    __sub__ = __add__


class XOnlySubgroupPoint(XOnlyPoint, G1Point):
    """A member of a Montgomery curve's subgroup of order r. It can be multiplied but not added."""

    __slots__ = ()

    @classmethod
    def _require_sums(cls) -> None:
        raise cls._no_sum()


class XOnlyCurvePoint(XOnlyPoint, WholeCurvePoint):
    """Any point of a Montgomery curve, known by x alone. Its scalars are not reduced mod r."""

    __slots__ = ()

    @classmethod
    def lift_x(cls, x: Coordinate) -> Self:
        """Return the point with this x, as the constructor does."""
        return cls(x)
