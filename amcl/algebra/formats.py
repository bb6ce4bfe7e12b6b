"""Which byte formats a group has, and why a decoder refused. The core reads and writes them."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from .._arguments import choose
from .._batches import at_index, in_chunks
from .._native import Refused
from ..errors import DecodeError, Error
from .specification import CurveSpec

if TYPE_CHECKING:
    from .points import BasePoint


class PointFormat(NamedTuple):
    layout: str
    """The core's name for it."""
    compressed: bool
    """The form that is written unless the other is asked for."""


_ZCASH = PointFormat("ZCASH", True)
_SEC1 = PointFormat("SEC1", False)
_BARE = PointFormat("EIP197", False)
_MCL = PointFormat("MCL", True)
_ARKWORKS = PointFormat("ARKWORKS", True)
_RFC8032, _RFC7748 = PointFormat("RFC8032", True), PointFormat("RFC7748", True)
_FLAGLESS = ("EIP197", "EIP2537")
_ZCASH_FLAG_BITS = 3

# What other libraries define for these curves alone. A curve's first entry here is its default.
_OWN_FORMATS = {
    "bls12_381": {
        "zcash": _ZCASH,
        "evm": PointFormat("EIP2537", False),
        "arkworks": _ZCASH,
        "mcl": _MCL,
        "gnark": _ZCASH,
    },
    "alt_bn128": {
        "evm": _BARE,
        "arkworks": _ARKWORKS,
        "mcl": _MCL,
        "gnark": PointFormat("GNARK", True),
    },
    "bls12_377": {"zcash": _ZCASH, "gnark": _ZCASH},
    "grumpkin": {"sec1": _SEC1, "gnark": PointFormat("GNARK", True)},
    "pallas": {"zcash": _MCL},
    "vesta": {"zcash": _MCL},
    "jubjub": {"zcash": _RFC8032},
    "baby_jubjub": {"circomlib": PointFormat("CIRCOMLIB", True)},
    "bn254n": {"milagro": PointFormat("MILAGRO", False), "mcl": _MCL},
    "p256": {"sec1": _SEC1, "gnark": _BARE},
    "secp256k1": {"sec1": _SEC1, "gnark": _BARE},
}
_FORMATS_OF_FORM = {
    "edwards": {"rfc8032": _RFC8032, "arkworks": PointFormat("ARKWORKS_EDWARDS", True)},
    "montgomery": {"rfc7748": _RFC7748, "arkworks": _RFC7748},
    "ristretto": {"rfc9496": _RFC7748, "arkworks": _RFC7748},
}
_GT_FORMATS = {"mcl": "LITTLE_ENDIAN", "gnark": "GNARK"}

_CAUSES = {
    "OUT_OF_RANGE": "a coordinate of {} is out of range: not below the modulus",
    "NOT_ON_CURVE": "the point is not on the curve of {}",
    "NOT_IN_SUBGROUP": "the point is on the curve, but not in the subgroup {}",
    "WRONG_LENGTH": "the coordinates of this point of {} have the wrong length",
    "WRONG_PREFIX": "a point of {} starts with the prefix 04, or if compressed with 02 or 03",
    "WRONG_COMPRESSION_FLAG": "at this length, a point of {} needs the compression flag",
    "WRONG_SIGN": "the sign flag of this {} point does not agree with its coordinates or its form",
    "SIGNED_IDENTITY": "the identity of {} cannot have the sign flag",
    "NONZERO_IDENTITY": "the identity flag of {} is set, but the other bits are not zero",
    "NONZERO_PADDING": "the padding above a coordinate of {} is not zero",
}


def _own_formats(spec: CurveSpec) -> dict[str, PointFormat]:
    return _OWN_FORMATS.get(spec.published_name, {})


def point_formats(spec: CurveSpec, degree: int) -> dict[str, PointFormat]:
    """The formats of the points whose coordinates have this degree, the default first."""
    formats = dict(_own_formats(spec))
    if spec.form != "weierstrass":
        return formats | _FORMATS_OF_FORM[spec.form]
    if spec.pairing and spec.b % spec.p:  # or else (0, 0) is a point, and not the identity
        formats["milagro"] = PointFormat("MILAGRO", False)
    if degree == 1:
        formats["sec1"] = _SEC1
    if spec.pairing and -spec.p.bit_length() % 8 >= _ZCASH_FLAG_BITS:
        formats["zcash"] = _ZCASH
    formats.setdefault("arkworks", _ARKWORKS)
    return formats


def gt_formats(spec: CurveSpec) -> dict[str, str]:
    """The core's name for each format of GT, the default first."""
    libraries = {name: _GT_FORMATS[name] for name in _GT_FORMATS if name in _own_formats(spec)}
    return {"cfrg": "CFRG", "milagro": "MILAGRO", "arkworks": "LITTLE_ENDIAN"} | libraries


def explain(group: type[BasePoint], cause: str, hint: str = "") -> DecodeError:
    message = _CAUSES[cause]
    if group.curve.form == "ristretto":
        group = group.curve.G  # an unchecked vector is read as the whole curve, which is hidden
        if cause == "NOT_ON_CURVE":
            message = "this is not the encoding of any element of {}"
    return DecodeError(message.format(group._label()) + hint)


def _exchanged(data: bytes, width: int) -> bytes:
    """With the first two runs of this width exchanged, then the next two, and so on."""
    runs = [data[at : at + width] for at in range(0, len(data), width)]
    return b"".join(runs[i ^ 1] for i in range(len(runs)))


def order_hint(group: type[BasePoint], data: bytes, layout: str | None = None) -> str:
    """Names the other order, if there is one, in which x and y would be on the curve."""
    mix_ups = {"x and y exchanged": len(data) // 2}
    if group.field.degree == 2:
        mix_ups["the real and imaginary parts of each coordinate exchanged"] = len(data) // 4
    for mix_up, width in mix_ups.items():
        other = _exchanged(data, width)
        try:
            group._group.decode(other, layout) if layout else group._group.from_coordinates(other)
        except Refused as refusal:
            if refusal.cause != "NOT_IN_SUBGROUP":
                continue
        advice = (
            ""
            if layout or width == len(data) // 2
            else "; Solidity writes the imaginary part first, and amcl the real"
        )
        return f", but it would be with {mix_up}{advice}"
    return ""


class PointCodec:
    """The formats of one type of point."""

    def __init__(self, group: type[BasePoint], formats: dict[str, PointFormat]) -> None:
        self.formats = formats
        self._group, self._native = group, group._group

    def _find(self, name: str | None) -> tuple[str, PointFormat]:
        name = next(iter(self.formats)) if name is None else name
        return name, choose(self.formats, name, f"{self._group._label()} has no format")

    def _form(self, name: str | None, compressed: bool | None) -> PointFormat:
        name, format = self._find(name)
        compressed = format.compressed if compressed is None else bool(compressed)
        if not self._native.encoded_length(format.layout, compressed):
            raise Error(f"the {name} format has no {'' if compressed else 'un'}compressed form")
        return format if compressed == format.compressed else PointFormat(format.layout, compressed)

    def length(self, name: str | None, compressed: bool | None) -> int:
        """Of a point other than the identity."""
        return self._native.encoded_length(*self._form(name, compressed))

    def encode(self, point: bytes, name: str | None, compressed: bool | None) -> bytes:
        return self._native.encode(point, *self._form(name, compressed))

    def decode(self, data: bytes, name: str | None) -> bytes:
        name, format = self._find(name)
        try:
            return self._native.decode(data, format.layout)
        except Refused as refusal:
            cause = refusal.cause
        short, long = (self._native.encoded_length(format.layout, form) for form in (True, False))
        label = self._group._label()
        if cause == "WRONG_LENGTH":
            lengths = " or ".join(str(length) for length in (short, long) if length)
            problem = f"a point of {label} in the {name} format has {lengths} bytes"
        elif cause == "WRONG_COMPRESSION_FLAG" and len(data) == long:
            problem = f"a compressed {label} point has {short} bytes"
        elif cause == "NOT_ON_CURVE" and format.layout in _FLAGLESS:
            raise explain(self._group, cause, order_hint(self._group, data, format.layout))
        else:
            raise explain(self._group, cause)
        raise DecodeError(f"{problem}, not {len(data)}{self._other_group_hint(name, len(data))}")

    def decode_all(
        self, items: list[bytes], name: str | None, threads: int, noun: str = "item"
    ) -> list[bytes]:
        layout = self._find(name)[1].layout
        points = in_chunks(
            partial(self._native.decode_all, format=layout), items, threads, least=12
        )
        for item in items[len(points) :]:
            try:
                points.append(self.decode(item, name))  # alone, it says why it fails
            except DecodeError as error:
                raise at_index(error, len(points), noun) from None
        return points

    def _other_group_hint(self, name: str, length: int) -> str:
        other_name = "G2" if self._group.field.degree == 1 else "G1"
        other = getattr(self._group.curve, other_name, None)
        if other is None or other.field is self._group.field:
            return ""
        if name not in other._codec.formats or length == 0:
            return ""
        layout = other._codec.formats[name].layout
        fits = length in (other._group.encoded_length(layout, form) for form in (True, False))
        return f"; is this a {other_name} point?" if fits else ""
