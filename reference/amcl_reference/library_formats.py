"""The formats that other libraries define, and which groups have which."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .errors import DecodeError
from .fields import FieldElement
from .formats import (
    Coordinates,
    Evm,
    Milagro,
    PointFormat,
    Rfc7748,
    Rfc8032,
    Sec1,
    Zcash,
    is_large,
    read_coordinate,
    require_form,
    require_size,
)
from .forms.ristretto import Rfc9496
from .params import CURVES, CurveParams
from .values import require_length

if TYPE_CHECKING:
    from .formats import Group


class Eip2537(PointFormat):
    """x, y, with the real parts first and each coefficient in 64 bytes. The identity is (0, 0)."""

    name = "evm"

    def encode(self, group: Group, xy: Coordinates | None, compressed: bool | None) -> bytes:
        require_form(self, compressed, only=False)
        coeffs = xy[0].coeffs + xy[1].coeffs if xy else (0, 0) * group.field.degree
        return b"".join(c.to_bytes(64, "big") for c in coeffs)

    def decode(self, group: Group, data: bytes) -> Coordinates | None:
        degree, read = group.field.degree, group.field.from_canonical
        require_length(data, 128 * degree, f"a point of {group.label()}")
        coeffs = [int.from_bytes(data[at : at + 64], "big") for at in range(0, len(data), 64)]
        return (read(coeffs[:degree]), read(coeffs[degree:])) if any(coeffs) else None


def _write_little(flags: int, *coordinates: FieldElement) -> bytes:
    """Little-endian, with the real parts first, and the flags in the last byte."""
    data = b"".join(bytes(each.curve.Fp(c))[::-1] for each in coordinates for c in each.coeffs)
    return data[:-1] + bytes([data[-1] | flags])


def _read_little(group: Group, data: bytes, flag_mask: int) -> list[FieldElement]:
    data = data[:-1] + bytes([data[-1] & ~flag_mask])
    degree, width = group.field.degree, group.curve.Fp.byte_length()
    coeffs = [int.from_bytes(data[at : at + width], "little") for at in range(0, len(data), width)]
    starts = range(0, len(coeffs), degree)
    return [group.field.from_canonical(coeffs[at : at + degree]) for at in starts]


def _written_as(
    data: bytes, format: PointFormat, group: Group, x: FieldElement, compressed: bool = True
) -> Coordinates:
    """Of the two points above x, the one that has these bytes."""
    y = group._y_above(x)
    for xy in ((x, y), (x, -y)):
        if format.encode(group, xy, compressed) == data:
            return xy
    raise DecodeError(f"the flags or y do not agree with any point of {group.label()} at this x")


class Arkworks(PointFormat):
    """x, or x and y. Only the length tells which. The flags get a byte of their own if p leaves
    them no room."""

    name = "arkworks"
    IDENTITY, LARGE_Y = 0x40, 0x80

    def _extra_bytes(self, group: Group) -> int:
        return int(-group.field.modulus.bit_length() % 8 < 2)

    def encode(self, group: Group, xy: Coordinates | None, compressed: bool | None) -> bytes:
        count = 1 if compressed is None or compressed else 2
        flags = self.IDENTITY if xy is None else self.LARGE_Y * is_large(xy[1])
        coordinates = (xy or (group.field.from_int(0),) * 2)[:count]
        if self._extra_bytes(group):
            return _write_little(0, *coordinates) + bytes([flags])
        return _write_little(flags, *coordinates)

    def decode(self, group: Group, data: bytes) -> Coordinates | None:
        size, extra = group.field.byte_length(), self._extra_bytes(group)
        compressed = len(data) <= size + extra
        require_size(group, data, compressed, extra)
        if data == self.encode(group, None, compressed):
            return None
        flags = self.IDENTITY | self.LARGE_Y if compressed and not extra else 0
        x = _read_little(group, data[:size], flags)[0]
        return _written_as(data, self, group, x, compressed)


class Circomlib(Rfc8032):
    """As RFC 8032, but the last bit says whether x is the larger of x and -x."""

    name = "circomlib"

    def _sign(self, x: FieldElement) -> bool:
        return is_large(x)


class ArkworksEdwards(Circomlib):
    """Uncompressed, it is x and y with no flag. A p of 8 bits would give both forms one length."""

    name = "arkworks"

    def encode(self, group: Group, xy: Coordinates | None, compressed: bool | None) -> bytes:
        if compressed is None or compressed or group.field.modulus.bit_length() == 8:
            return super().encode(group, xy, compressed)
        assert xy is not None
        return _write_little(0, *xy)

    def decode(self, group: Group, data: bytes) -> Coordinates:
        if len(data) <= self._length(group):
            return super().decode(group, data)
        require_size(group, data, compressed=False)
        x, y = _read_little(group, data, 0)
        return x, y


class Mcl(PointFormat):
    """x, and a flag if the real part of y is odd. The identity is 0."""

    name = "mcl"
    ODD_Y = 0x80

    def encode(self, group: Group, xy: Coordinates | None, compressed: bool | None) -> bytes:
        require_form(self, compressed, only=True)
        if xy is None:
            return bytes(group.field.byte_length())
        return _write_little(self.ODD_Y * (xy[1].coeffs[0] % 2), xy[0])

    def decode(self, group: Group, data: bytes) -> Coordinates | None:
        require_size(group, data, compressed=True)
        if not any(data):
            return None
        return _written_as(data, self, group, _read_little(group, data, self.ODD_Y)[0])


class Gnark(PointFormat):
    """With only two spare bits for flags: 10 for a small y, 11 for a large one, and 01 for the
    identity. Uncompressed, it has no flags."""

    name = "gnark"
    SMALL_Y, LARGE_Y, IDENTITY = 0x80, 0xC0, 0x40

    def encode(self, group: Group, xy: Coordinates | None, compressed: bool | None) -> bytes:
        data = Evm().encode(group, xy, compressed=False)
        if compressed is not None and not compressed:
            return data
        flags = self.IDENTITY if xy is None else self.LARGE_Y if is_large(xy[1]) else self.SMALL_Y
        return bytes([data[0] | flags]) + data[1 : len(data) // 2]

    def decode(self, group: Group, data: bytes) -> Coordinates | None:
        if len(data) > group.field.byte_length():
            return Evm().decode(group, data)
        require_size(group, data, compressed=True)
        if data == self.encode(group, None, True):
            return None
        x = read_coordinate(group, bytes([data[0] & 0x3F]) + data[1:])
        return _written_as(data, self, group, x)


class GnarkWithoutFlags(Evm):
    """Where p leaves no spare bit, gnark-crypto writes x and y."""

    name = "gnark"


_BY_CURVE: dict[str, dict[str, PointFormat]] = {
    "bls12_381": {
        "zcash": Zcash(),
        "evm": Eip2537(),
        "arkworks": Zcash(),
        "mcl": Mcl(),
        "gnark": Zcash(),
    },
    "alt_bn128": {"evm": Evm(), "arkworks": Arkworks(), "mcl": Mcl(), "gnark": Gnark()},
    "bls12_377": {"zcash": Zcash(), "gnark": Zcash()},
    "grumpkin": {"sec1": Sec1(), "gnark": Gnark()},
    "pallas": {"zcash": Mcl("zcash")},
    "vesta": {"zcash": Mcl("zcash")},
    "jubjub": {"zcash": Rfc8032("zcash")},
    "baby_jubjub": {"circomlib": Circomlib()},
    "bn254n": {"milagro": Milagro(), "mcl": Mcl()},
    "p256": {"sec1": Sec1(), "gnark": GnarkWithoutFlags()},
    "secp256k1": {"sec1": Sec1(), "gnark": GnarkWithoutFlags()},
}
_BY_FORM: dict[str, dict[str, PointFormat]] = {
    "edwards": {"rfc8032": Rfc8032(), "arkworks": ArkworksEdwards()},
    "montgomery": {"rfc7748": Rfc7748(), "arkworks": Rfc7748("arkworks")},
    "ristretto": {"rfc9496": Rfc9496(), "arkworks": Rfc9496("arkworks")},
}


def formats_of(params: CurveParams, degree: int) -> dict[str, PointFormat]:
    """Those of the points whose coordinates have this degree, the default first."""
    formats = dict(_BY_CURVE.get(params.name, {})) if params == CURVES.get(params.name) else {}
    if params.form != "weierstrass":
        return formats | _BY_FORM[params.form]
    if params.pairing and params.b % params.p:  # or else (0, 0) is a point, and not the identity
        formats["milagro"] = Milagro()
    if degree == 1:
        formats["sec1"] = Sec1()
    if params.pairing and -params.p.bit_length() % 8 >= 3:  # room for the flags
        formats["zcash"] = Zcash()
    formats.setdefault("arkworks", Arkworks())
    return formats
