"""Elements of ristretto255, which have bytes and sums but no coordinates."""

from __future__ import annotations

from typing import TYPE_CHECKING, NoReturn

from .._arguments import as_bytes
from ..errors import Error
from .groups import G1Point
from .points import BasePoint, Coordinate

if TYPE_CHECKING:
    from typing_extensions import Self

    from .._arguments import BytesLike


class RistrettoElement(G1Point):
    """A member of the group of RFC 9496. Four points of an Edwards curve stand for it alike."""

    __slots__ = ()

    def __new__(cls, x: Coordinate | BasePoint, y: Coordinate | None = None) -> Self:
        """Take only another element."""
        if not isinstance(x, cls) or y is not None:
            raise TypeError(f"{cls._label()} has no coordinates; use from_bytes")
        return x

    @property
    def x(self) -> NoReturn:
        """An element has no coordinates, so asking for x raises `Error`. Use `to_bytes`."""
        raise Error(f"an element of {self._label()} has no coordinates; use to_bytes")

    y = x
    """An element has no coordinates, so asking for y raises `Error`. Use `to_bytes`."""

    @classmethod
    def from_uniform_bytes(cls, data: BytesLike) -> Self:
        """Map 64 uniform bytes, such as a SHA-512 digest, to an element, as RFC 9496 does."""
        if len(uniform := as_bytes(data, "data")) != 64:
            raise Error(f"the one-way map of {cls._label()} takes 64 bytes, not {len(uniform)}")
        return cls._wrap(cls._hasher.suite().uniform_to_curve(uniform, 2))

    def _latex(self) -> str:
        """The field element that the RFC's encoding holds."""
        return f"s = {self.curve.Fp.from_bytes(self.to_bytes()[::-1])._latex()}"
