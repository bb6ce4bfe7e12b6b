"""The default byte formats of points.

Those of Weierstrass curves are big-endian, and write the imaginary part of an Fp2 coordinate first.
A compressed point is one coordinate and one bit, the sign, that tells the other from its negative.
A decoder takes only what its encoder writes.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING

from .errors import DecodeError, Error
from .fields import FieldElement
from .values import require_length

if TYPE_CHECKING:
    from .points import AffinePoint

    Group = type[AffinePoint]

Coordinates = tuple[FieldElement, FieldElement]


class PointFormat(ABC):
    """Turns coordinates into bytes and back. None stands for the identity."""

    name: str

    def __init__(self, name: str | None = None) -> None:
        """Another name serves a library that has the same bytes."""
        self.name = name or self.name

    @abstractmethod
    def encode(self, group: Group, xy: Coordinates | None, compressed: bool | None) -> bytes: ...

    @abstractmethod
    def decode(self, group: Group, data: bytes) -> Coordinates | None: ...


class Sec1(PointFormat):
    """04, x, y; or 02 plus the parity of y, then x. The identity is the single byte 00."""

    name = "sec1"

    def _identity(self, group: Group) -> bytes:
        return b"\x00"

    def encode(self, group: Group, xy: Coordinates | None, compressed: bool | None) -> bytes:
        if xy is None:
            return self._identity(group)
        x, y = xy
        if compressed:
            return bytes([2 + y.is_odd()]) + _write(x)
        return b"\x04" + _write(x) + _write(y)

    def decode(self, group: Group, data: bytes) -> Coordinates | None:
        if data == self._identity(group):
            return None
        if not data or data[0] not in (2, 3, 4):
            raise DecodeError(f"a point of {group.label()} starts with the prefix 02, 03 or 04")
        require_size(group, data, compressed=data[0] != 4, prefix=1)
        if data[0] == 4:
            return _read_both(group, data[1:])
        return _decompress(group, data[1:], FieldElement.is_odd, data[0] == 3)


class Milagro(Sec1):
    """As SEC 1, except that the identity is the uncompressed (0, 0)."""

    name = "milagro"

    def _identity(self, group: Group) -> bytes:
        return b"\x04" + bytes(2 * group.field.byte_length())


class Evm(PointFormat):
    """x, y as in EIP-196 and EIP-197. The identity is (0, 0)."""

    name = "evm"

    def encode(self, group: Group, xy: Coordinates | None, compressed: bool | None) -> bytes:
        require_form(self, compressed, only=False)
        return bytes(2 * group.field.byte_length()) if xy is None else b"".join(map(_write, xy))

    def decode(self, group: Group, data: bytes) -> Coordinates | None:
        require_size(group, data, compressed=False)
        return _read_both(group, data) if any(data) else None


class Zcash(PointFormat):
    """x, or x and y, with three flags in the spare top bits. Compressed unless asked."""

    name = "zcash"
    COMPRESSED, IDENTITY, LARGE_Y = 0x80, 0x40, 0x20

    def encode(self, group: Group, xy: Coordinates | None, compressed: bool | None) -> bytes:
        compressed = compressed is None or compressed
        flags = self.COMPRESSED if compressed else 0
        if xy is None:
            flags |= self.IDENTITY
            body = bytes(group.field.byte_length() * (1 if compressed else 2))
        elif compressed:
            flags |= self.LARGE_Y if is_large(xy[1]) else 0
            body = _write(xy[0])
        else:
            body = _write(xy[0]) + _write(xy[1])
        return bytes([flags | body[0]]) + body[1:]

    def decode(self, group: Group, data: bytes) -> Coordinates | None:
        compressed = not data or bool(data[0] & self.COMPRESSED)
        if not compressed and len(data) == group.field.byte_length():
            raise DecodeError(
                f"at this length, a point of {group.label()} needs the compression flag"
            )
        require_size(group, data, compressed)
        large, body = bool(data[0] & self.LARGE_Y), bytes([data[0] & 0x1F]) + data[1:]
        if data[0] & self.IDENTITY:
            if large:
                raise DecodeError("the identity cannot have the sign flag")
            if any(body):
                raise DecodeError("the identity flag is set, but the other bits are not zero")
            return None
        if compressed:
            return _decompress(group, body, is_large, large)
        if large:
            raise DecodeError("an uncompressed point cannot have the sign flag")
        return _read_both(group, body)


class Rfc8032(PointFormat):
    """An Edwards point's y, little-endian, and the parity of x in a last bit of its own."""

    name = "rfc8032"

    def _sign(self, x: FieldElement) -> bool:
        return x.is_odd()

    def _length(self, group: Group) -> int:
        return group.field.modulus.bit_length() // 8 + 1

    def encode(self, group: Group, xy: Coordinates | None, compressed: bool | None) -> bytes:
        require_form(self, compressed, only=True)
        assert xy is not None
        length = self._length(group)
        return (xy[1].coeffs[0] | self._sign(xy[0]) << (8 * length - 1)).to_bytes(length, "little")

    def decode(self, group: Group, data: bytes) -> Coordinates:
        require_length(data, self._length(group), f"a point of {group.label()}")
        sign, value = divmod(int.from_bytes(data, "little"), 1 << (8 * len(data) - 1))
        y = group.field.from_canonical([value])
        denominator = group.a - group.b * y * y
        if not denominator or not (x_squared := (1 - y * y) / denominator).is_square():
            raise DecodeError(f"not on the curve: no point of {group.label()} has this y")
        if sign and not x_squared:
            raise DecodeError("the sign flag is set, but x is zero")
        x = x_squared.sqrt()
        return x if self._sign(x) == sign else -x, y


class Rfc7748(PointFormat):
    """A Montgomery point's x, little-endian. The identity is 0."""

    name = "rfc7748"

    def encode(self, group: Group, xy: Coordinates | None, compressed: bool | None) -> bytes:
        require_form(self, compressed, only=True)
        return bytes(group.field.byte_length()) if xy is None else xy[0].to_bytes()[::-1]

    def decode(self, group: Group, data: bytes) -> Coordinates | None:
        require_length(data, group.field.byte_length(), f"a point of {group.label()}")
        x = group.field.from_bytes(data[::-1])
        return (x, group._y_above(x)) if x else None


def require_form(format: PointFormat, compressed: bool | None, only: bool) -> None:
    if compressed is not None and bool(compressed) != only:
        raise Error(f"the {format.name} format has no {'un' if only else ''}compressed form")


def is_large(y: FieldElement) -> bool:
    """Whether y comes after -y, comparing the imaginary parts first."""
    return y.coeffs[::-1] > (-y).coeffs[::-1]


def _reversed(element: FieldElement) -> FieldElement:
    return element.from_coeffs(element.coeffs[::-1])


def _write(coordinate: FieldElement) -> bytes:
    return _reversed(coordinate).to_bytes()


def read_coordinate(group: Group, data: bytes) -> FieldElement:
    return _reversed(group.field.from_bytes(data))


def _read_both(group: Group, data: bytes) -> Coordinates:
    half = len(data) // 2
    return read_coordinate(group, data[:half]), read_coordinate(group, data[half:])


def _decompress(
    group: Group, data: bytes, sign_of: Callable[[FieldElement], bool], sign: bool
) -> Coordinates:
    x = read_coordinate(group, data)
    y = group._y_above(x)
    if sign and not y:
        raise DecodeError("the sign flag is set, but y is zero")
    return x, y if sign_of(y) == sign else -y


def require_size(group: Group, data: bytes, compressed: bool, prefix: int = 0) -> None:
    kind, coordinates = ("a compressed", 1) if compressed else ("an uncompressed", 2)
    length = prefix + coordinates * group.field.byte_length()
    require_length(data, length, f"{kind} {group.label()} point")
