"""A point of G2 that is ready for many pairings."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .specification import stored

if TYPE_CHECKING:
    from .groups import G2Point


class PreparedPoint:
    """A point of G2, with the part of a pairing that depends only on it. `E.prepare` makes one."""

    __slots__ = ("_lines", "_point")

    def __init__(self, point: G2Point, lines: object) -> None:
        self._point, self._lines = point, lines

    @property
    def point(self) -> G2Point:
        """The point of G2 that was prepared."""
        return self._point

    def __eq__(self, other: object) -> bool:
        return self._point == other._point if type(other) is PreparedPoint else NotImplemented

    def __hash__(self) -> int:
        return hash(self._point)

    def __reduce__(self) -> tuple[Any, ...]:
        return prepared_v1, (self._point,)

    def __repr__(self) -> str:
        return f"<prepared {self._point!r}>"


@stored
def prepared_v1(point: Any) -> Any:
    return point.curve.prepare(point)
