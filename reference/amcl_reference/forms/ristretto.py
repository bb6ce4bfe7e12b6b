"""ristretto255 (RFC 9496): a group of prime order, made from an Edwards curve with 8r points.

An element is a set of four points that differ by the points of order 1, 2 and 4. Any of them stands
for it in a sum. To compare or to write one, a rule picks one of the four, and that point's y gives
a number s. The RFC calls the odd numbers negative.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NoReturn

from ..errors import DecodeError, Error
from ..fields import FieldElement
from ..formats import Coordinates, PointFormat, require_form
from ..values import BytesLike, as_bytes, require_length
from .edwards import EdwardsPoint

if TYPE_CHECKING:
    from ..formats import Group


def _is_chosen(x: FieldElement, y: FieldElement) -> bool:
    return y * (y + 1) != 0 and not x.is_odd() and not (x * y).is_odd()


def _s_of(x: FieldElement, y: FieldElement) -> FieldElement:
    i = x.from_int(-1).sqrt()
    alike = (x, y), (-x, -y), (i * y, i * x), (-i * y, -i * x)
    _, y = next(point for point in alike if _is_chosen(*point))
    return ((1 - y) / (1 + y)).sqrt()


class Rfc9496(PointFormat):
    """s, little-endian."""

    name = "rfc9496"

    def encode(self, group: Group, xy: Coordinates | None, compressed: bool | None) -> bytes:
        require_form(self, compressed, only=True)
        assert xy is not None
        return _s_of(*xy).to_bytes()[::-1]

    def decode(self, group: Group, data: bytes) -> Coordinates:
        require_length(data, group.field.byte_length(), f"an element of {group.label()}")
        s = group.field.from_bytes(data[::-1])
        if not s.is_odd() and 1 + s * s != 0:
            y = (1 - s * s) / (1 + s * s)
            x_squared = (1 - y * y) / (group.a - group.b * y * y)
            if x_squared.is_square() and _is_chosen(x_squared.sqrt(), y):
                return x_squared.sqrt(), y
        raise DecodeError(f"these bytes are not the encoding of any element of {group.label()}")


class RistrettoPoint(EdwardsPoint):
    """An element of ristretto255, held as any of the four Edwards points that stand for it."""

    __slots__ = ()

    def __new__(cls, x: Any, y: Any = None) -> RistrettoPoint:
        if not isinstance(x, RistrettoPoint) or y is not None:
            raise TypeError(f"{cls.label()} has no coordinates; use from_bytes")
        return super().__new__(cls, x)

    @property
    def x(self) -> NoReturn:
        """An element has no coordinates, so asking for x raises `Error`. Use `to_bytes`."""
        raise Error(f"an element of {self.label()} has no coordinates; use to_bytes")

    y = x
    """An element has no coordinates, so asking for y raises `Error`. Use `to_bytes`."""

    def _key(self) -> tuple[FieldElement, ...]:
        return (_s_of(*self._coordinates()),)

    @classmethod
    def _from_key(cls, *key: FieldElement) -> RistrettoPoint:
        return cls.from_bytes(key[0].to_bytes()[::-1])

    def _repr_latex_(self) -> str:
        return f"$s = {self._key()[0]._latex()}$"

    @classmethod
    def from_uniform_bytes(cls, data: BytesLike) -> Any:
        """The RFC's one-way map from 64 bytes."""
        require_length(uniform := as_bytes(data), 64, "the input of the one-way map")
        return cls.curve.G.hash_to_curve(b"", b"-", lambda *_: uniform)
