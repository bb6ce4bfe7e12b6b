"""The C core, as Python objects. No other module touches cffi.

Every method is one call into C, which releases the GIL. C trusts its arguments, so callers pass
only buffers that the same field or group gave them, and outside bytes are measured here.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, NewType

from .errors import BackendError

try:
    from ._core import ffi, lib
except ModuleNotFoundError as error:
    raise ImportError(
        f"amcl's C core is not built ({error}). In a checkout, run `make build` and use "
        ".venv/bin/python, or run `pip install .`; amcl_reference works without it"
    ) from None

Buffer = NewType("Buffer", object)
"""The C memory behind one value. It is written once."""

_BACKENDS = {"avx2": lib.AMCL_BACKEND_AVX2, "portable": lib.AMCL_BACKEND_PORTABLE}


class Refused(Exception):
    """The core returned a status other than OK. `cause` is its name, such as "NOT_ON_CURVE"."""

    def __init__(self, status: int) -> None:
        self.cause: str = ffi.typeof("amcl_status").elements[status].removeprefix("AMCL_")


def available_backends() -> list[str]:
    """The back ends that this build has and this processor runs, fastest first."""
    return [name for name, code in _BACKENDS.items() if lib.amcl_backend_available(code)]


@cache
def backend() -> str:
    available = available_backends()
    name = os.environ.get("AMCL_BACKEND") or available[0]
    if name not in available:
        reason = (
            "this processor or this build lacks it"
            if name in _BACKENDS
            else "amcl has no such back end"
        )
        raise BackendError(
            f"AMCL_BACKEND is {name!r}, but {reason}; unset it, or choose from: "
            + ", ".join(available)
        )
    return name


def find_core(name: str) -> Core:
    """A built-in curve, on the back end in use."""
    return Core(lib.amcl_find_curve(name.encode(), _BACKENDS[backend()]))


def load_core(library: os.PathLike[str], symbol: str) -> Core:
    """A curve that was compiled on demand. Its library stays loaded."""
    import ctypes

    address = ctypes.addressof(ctypes.c_char.in_dll(ctypes.CDLL(os.fspath(library)), symbol))
    return Core(ffi.cast("const amcl_curve *", address))


def to_bytes(buffer: Buffer) -> bytes:
    return bytes(ffi.buffer(buffer))


def _pack(buffers: Iterable[Buffer | bytes]) -> bytes:
    return b"".join([item if type(item) is bytes else ffi.buffer(item) for item in buffers])


def _allocate(size: int) -> Any:
    return ffi.new("uint8_t[]", size)


def _check(status: int) -> None:
    if status:
        raise Refused(status)


class _Values:
    """Makes buffers of one size, and fills each by a call into C."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._type = ffi.typeof(f"uint8_t[{size}]")

    def _call(self, function: Any, *arguments: object) -> Buffer:
        result: Buffer = ffi.new(self._type)
        _check(function(result, *arguments))
        return result

    def _call_on(self, descriptor: Any, function: Any, *arguments: object) -> Buffer:
        result: Buffer = ffi.new(self._type)
        _check(function(descriptor, result, *arguments))
        return result


class Field(_Values):
    """An amcl_field. A buffer holds the element's canonical bytes."""

    def __init__(self, descriptor: Any) -> None:
        super().__init__(descriptor.degree * descriptor.coefficient_bytes)
        self.descriptor = descriptor
        self.add = self._binary(descriptor.add)
        self.sub = self._binary(descriptor.sub)
        self.mul = self._binary(descriptor.mul)

    def _binary(self, function: Any) -> Callable[[Buffer, Buffer], Buffer]:
        # A closure, because looking up attributes is a large part of a product's time.
        new, element, call = ffi.new, self._type, lib.call_field

        def apply(a: Buffer, b: Buffer) -> Buffer:
            result: Buffer = new(element)
            call(function, result, a, b)
            return result

        return apply

    def from_reduced(self, data: bytes) -> Buffer:
        buffer: Buffer = ffi.new(self._type, data)
        return buffer

    def decode(self, data: bytes) -> Buffer:
        if len(data) != self.size:
            raise Refused(lib.AMCL_WRONG_LENGTH)
        if not self.descriptor.in_range(data):
            raise Refused(lib.AMCL_OUT_OF_RANGE)
        return self.from_reduced(data)

    def equal(self, a: Buffer, b: Buffer) -> bool:
        return bool(lib.amcl_field_equal(self.descriptor, a, b))

    def is_zero(self, a: Buffer) -> bool:
        return self.equal(a, ffi.new(self._type))

    def neg(self, a: Buffer) -> Buffer:
        return self._call(self.descriptor.neg, a)

    def invert(self, a: Buffer) -> Buffer:
        return self._call(self.descriptor.invert, a)

    def div(self, a: Buffer, b: Buffer) -> Buffer:
        return self._call_on(self.descriptor, lib.amcl_field_div, a, b)

    def pow(self, a: Buffer, exponent: int) -> Buffer:
        data = abs(exponent).to_bytes(exponent.bit_length() // 8 + 1, "big")
        if exponent >= 0:
            return self._call(self.descriptor.pow_vartime, a, data, len(data))
        function = lib.amcl_field_inverse_pow_vartime
        return self._call_on(self.descriptor, function, a, data, len(data))

    def sqrt(self, a: Buffer) -> Buffer:
        return self._call(self.descriptor.sqrt, a)

    def frobenius(self, a: Buffer, power: int) -> Buffer:
        return self._call_on(self.descriptor, lib.amcl_field_frobenius, a, power)

    def conjugate(self, a: Buffer) -> Buffer:
        return self._call(self.descriptor.conjugate, a)


class Group(_Values):
    """An amcl_group with its multiplier: the whole curve, or the subgroup if `checks_subgroup`."""

    def __init__(self, group: Any, multiplier: Any, field: Field, *, checks_subgroup: bool) -> None:
        super().__init__(group.size)
        self._group, self._multiplier, self._field = group, multiplier, field
        subgroup = multiplier if checks_subgroup else ffi.NULL
        self._domain = ffi.new("amcl_domain *", (group, field.descriptor, subgroup))

    def identity(self) -> Buffer:
        return self._call(self._group.identity)

    def add(self, a: Buffer, b: Buffer) -> Buffer:
        return self._call(self._group.add, a, b)

    def sub(self, a: Buffer, b: Buffer) -> Buffer:
        return self._call_on(self._group, lib.amcl_group_sub, a, b)

    def neg(self, a: Buffer) -> Buffer:
        return self._call(self._group.neg, a)

    def equal(self, a: Buffer, b: Buffer) -> bool:
        return bool(self._group.equal(a, b))

    def is_identity(self, a: Buffer) -> bool:
        return bool(self._group.is_identity(a))

    def in_subgroup(self, a: Buffer) -> bool:
        return bool(self._multiplier.in_subgroup(a))

    def mul(self, a: Buffer, scalar: Buffer | bytes) -> Buffer:
        return self._call(self._multiplier.mul, a, scalar)

    def mul_integer(self, a: Buffer, k: int, least_bytes: int = 1) -> Buffer:
        data = k.to_bytes(max(least_bytes, k.bit_length() // 8 + 1), "big", signed=True)
        return self._call(self._multiplier.mul_integer, a, data, len(data))

    @property
    def _coordinate_bytes(self) -> int:
        return self._field.size

    def from_coordinates(self, data: bytes) -> Buffer:
        if len(data) != self._coordinate_bytes:
            raise Refused(lib.AMCL_WRONG_LENGTH)
        return self._call_on(self._domain, lib.amcl_from_coordinates, data)

    def to_coordinates(self, a: Buffer) -> bytes:
        coordinates = _allocate(self._coordinate_bytes)
        self._group.to_coordinates(coordinates, a)
        return to_bytes(coordinates)


class PointGroup(Group):
    """A curve or a twist. A format is the last word of an amcl_point_format, such as "ZCASH"."""

    @property
    def _coordinate_bytes(self) -> int:
        return 2 * self._field.size

    def lift_x(self, x: Buffer) -> Buffer:
        return self._call_on(self._group, lib.amcl_group_lift_x, x)

    def encoded_length(self, format: str, compressed: bool) -> int:
        """Of a point other than the identity, or 0 if the format has no such form."""
        return int(lib.amcl_point_length(self._domain, _point_format(format), compressed))

    def encode(self, a: Buffer, format: str, compressed: bool) -> bytes:
        # Even the compressed identity may be as long as an uncompressed point.
        data = _allocate(max(self.encoded_length(format, form) for form in (False, True)))
        length = lib.amcl_point_encode(self._domain, _point_format(format), compressed, data, a)
        return to_bytes(data)[:length]

    def decode(self, data: bytes, format: str) -> Buffer:
        point: Buffer = ffi.new(self._type)
        _check(lib.amcl_point_decode(self._domain, _point_format(format), point, data, len(data)))
        return point


class Subgroup(PointGroup):
    def __init__(self, group: Any, multiplier: Any, msm: Any, field: Field, scalars: Field) -> None:
        super().__init__(group, multiplier, field, checks_subgroup=True)
        self._msm, self._scalar_bytes = msm, scalars.size

    def msm_vartime(self, points: list[Buffer], scalars: list[Buffer | bytes]) -> Buffer:
        scratch = _allocate(self._msm.scratch_bytes(len(points)))
        packed = _pack(points), _pack(scalars)
        return self._call(self._msm.msm_vartime, *packed, len(points), scratch)

    def secret_msm(self, points: list[Buffer], scalars: list[Buffer | bytes]) -> Buffer:
        total: Buffer = ffi.new(self._type)
        packed = _pack(points), _pack(scalars), self._scalar_bytes, len(points)
        lib.amcl_secret_msm(self._group, self._multiplier, total, *packed, ffi.new(self._type))
        return total


def _point_format(name: str) -> int:
    return int(getattr(lib, f"AMCL_FORMAT_{name}"))


class TargetGroup(Group):
    """GT, and the pairings that land in it. A format is the end of an amcl_gt_format."""

    def __init__(self, curve: Any, fp12: Field) -> None:
        super().__init__(curve.gt, curve.gt_multiplier, fp12, checks_subgroup=True)
        self._curve = curve

    def encode(self, a: Buffer, format: str) -> bytes:
        data = _allocate(self._field.size)
        lib.amcl_gt_encode(self._domain, getattr(lib, f"AMCL_GT_{format}"), data, a)
        return to_bytes(data)

    def decode(self, data: bytes, format: str) -> Buffer:
        g: Buffer = ffi.new(self._type)
        code = getattr(lib, f"AMCL_GT_{format}")
        _check(lib.amcl_gt_decode(self._domain, code, g, data, len(data)))
        return g

    def pairing_product(self, ps: list[Buffer], qs: list[Buffer], power: bytes | None) -> Buffer:
        pairs = _pack(ps), _pack(qs), len(ps)
        return self._call_on(self._curve, lib.amcl_pairing_product, *pairs, power or ffi.NULL)

    def pairing_check(self, ps: list[Buffer], qs: list[Buffer]) -> bool:
        pairs = _pack(ps), _pack(qs), len(ps)
        return bool(lib.amcl_pairing_check(self._curve, *pairs, ffi.new(self._type)))

    def miller_loop(self, p: Buffer, q: Buffer) -> Buffer:
        return self._field._call(self._curve.pairing.miller_loop, p, q, 1)

    def final_exp(self, f: Buffer, power: bytes | None) -> Buffer:
        return self._call_on(self._curve, lib.amcl_final_exp, f, power or ffi.NULL)


class Core:
    """An amcl_curve: one curve on one back end of one build."""

    def __init__(self, curve: Any) -> None:
        self._curve = curve

    def field(self, name: str) -> Field:
        """`name` is "fp", "fr", "fp2", "fp4" or "fp12"."""
        return Field(getattr(self._curve, name))

    def groups(self, name: str, field: Field) -> tuple[PointGroup, Subgroup]:
        """The whole curve behind "g1" or "g2", and that subgroup."""
        group, multiplier, msm = (
            getattr(self._curve, name + part) for part in ("", "_multiplier", "_msm")
        )
        whole = PointGroup(group, multiplier, field, checks_subgroup=False)
        return whole, Subgroup(group, multiplier, msm, field, self.field("fr"))

    def target_group(self) -> TargetGroup:
        return TargetGroup(self._curve, self.field("fp12"))
