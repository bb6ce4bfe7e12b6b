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
_MCL = PointFormat("MCL", True)
_ZCASH_FLAG_BITS = 3

# What other libraries define for these curves alone. A curve's first entry here is its default.
_OWN_FORMATS = {
    "bls12_381": {
        "zcash": _ZCASH,
        "evm": PointFormat("EIP2537", False),
        "arkworks": _ZCASH,
        "mcl": _MCL,
    },
    "alt_bn128": {
        "evm": PointFormat("EIP197", False),
        "arkworks": PointFormat("ARKWORKS", True),
        "mcl": _MCL,
    },
    "bn254n": {"milagro": PointFormat("MILAGRO", False), "mcl": _MCL},
}

_CAUSES = {
    "OUT_OF_RANGE": "a coordinate of {} is out of range: not below the modulus",
    "NOT_ON_CURVE": "the point is not on the curve of {}",
    "NOT_IN_SUBGROUP": "the point is on the curve, but not in the subgroup {}",
    "WRONG_LENGTH": "the coordinates of a {} point have the wrong length",
    "WRONG_PREFIX": "a {} point starts with the prefix 04, or if compressed with 02 or 03",
    "WRONG_COMPRESSION_FLAG": "a {} point of this length needs the compression flag",
    "WRONG_SIGN": "the sign flag of this {} point does not agree with its coordinates or its form",
    "SIGNED_IDENTITY": "the identity of {} cannot have the sign flag",
    "NONZERO_IDENTITY": "the identity flag of {} is set, but the other bits are not zero",
    "NONZERO_PADDING": "the padding above a coordinate of {} is not zero",
}


def _own_formats(spec: CurveSpec) -> dict[str, PointFormat]:
    return _OWN_FORMATS.get(spec.published_name, {})


def point_formats(spec: CurveSpec, degree: int) -> dict[str, PointFormat]:
    """The formats of the points whose coordinates have this degree, the default first."""
    if spec.form == "edwards":
        return {"rfc8032": PointFormat("RFC8032", True)}
    if spec.form == "montgomery":
        return {"rfc7748": PointFormat("RFC7748", True)}
    formats = dict(_own_formats(spec))
    if spec.pairing:
        formats["milagro"] = PointFormat("MILAGRO", False)
    if degree == 1:
        formats["sec1"] = PointFormat("SEC1", False)
    if spec.pairing and -spec.p.bit_length() % 8 >= _ZCASH_FLAG_BITS:
        formats["zcash"] = _ZCASH
    return formats


def gt_formats(spec: CurveSpec) -> dict[str, str]:
    """The core's name for each format of GT, the default first."""
    libraries = [name for name in ("arkworks", "mcl") if name in _own_formats(spec)]
    return {"cfrg": "CFRG", "milagro": "MILAGRO"} | dict.fromkeys(libraries, "LITTLE_ENDIAN")


def explain(group: type[BasePoint], cause: str) -> DecodeError:
    return DecodeError(_CAUSES[cause].format(group._label()))


class PointCodec:
    """The formats of one type of point."""

    def __init__(self, group: type[BasePoint], formats: dict[str, PointFormat]) -> None:
        self.formats = formats
        self._group, self._native = group, group._group

    def _find(self, name: str | None) -> tuple[str, PointFormat]:
        name = next(iter(self.formats)) if name is None else name
        return name, choose(self.formats, name, f"{self._group._label()} has no format")

    def encode(self, point: bytes, name: str | None, compressed: bool | None) -> bytes:
        name, format = self._find(name)
        compressed = format.compressed if compressed is None else bool(compressed)
        if not self._native.encoded_length(format.layout, compressed):
            raise Error(f"the {name} format has no {'' if compressed else 'un'}compressed form")
        return self._native.encode(point, format.layout, compressed)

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
            problem = f"a {label} point in the {name} format has {lengths} bytes"
        elif cause == "WRONG_COMPRESSION_FLAG" and len(data) == long:
            problem = f"a compressed {label} point has {short} bytes"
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
        if other is None or name not in other._codec.formats or length == 0:
            return ""
        layout = other._codec.formats[name].layout
        fits = length in (other._group.encoded_length(layout, form) for form in (True, False))
        return f"; is this a {other_name} point?" if fits else ""
