"""The descriptors of a curve.

Python hears Ctrl-C only between calls into C, so work on many items is cut into calls of about a
tenth of a second. Every other method is one call.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial, reduce
from threading import Event
from typing import Any, TypeVar

from .._batches import in_threads
from .arrays import Array
from .library import (
    OtherBuild,
    Refused,
    allocate,
    check,
    copy,
    ffi,
    lib,
    operation_at,
    scratch,
    share,
    spans,
    unpack,
)
from .pieces import cut

T = TypeVar("T")
Operation = Callable[[bytes, bytes], bytes]
Pair = tuple[bytes, bytes, object]
"""Members of G1 and G2, and the lines that were prepared from the second, or None."""

_FEWEST_FOR_TABLES = 12
# An addition's time grows as the square of an element's size. One call takes this much of that.
_WORK_IN_A_CALL = 2 * 10**9
_MOST_ADDITIONS_IN_A_CALL = 1 << 17
_PAIRS_IN_A_CALL = 64  # a whole number of the groups that share their squarings


def _direct(function: Any) -> Operation:
    operation: Operation = share(operation_at(int(ffi.cast("uintptr_t", function))))
    return operation


def _pieces(items: Sequence[T], length: int) -> Iterator[Sequence[T]]:
    return (items[at : at + length] for at in range(0, len(items), length))


class _Values:
    """Values of one size. Each is the bytes that a call into C wrote."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._type = ffi.typeof(f"uint8_t[{size}]")

    def _call(self, function: Any, *arguments: object) -> bytes:
        result = ffi.new(self._type)
        check(function(result, *arguments))
        return copy(result)

    def _call_on(self, descriptor: Any, function: Any, *arguments: object) -> bytes:
        return self._call(partial(function, descriptor), *arguments)


class Field(_Values):
    """An amcl_field. An element is its canonical bytes."""

    def __init__(self, descriptor: Any) -> None:
        super().__init__(descriptor.degree * descriptor.coefficient_bytes)
        self.descriptor = descriptor
        self.add, self.sub, self.mul = map(
            _direct, (descriptor.add, descriptor.sub, descriptor.mul)
        )
        share(self)

    def validate(self, data: bytes) -> None:
        if len(data) != self.size:
            raise Refused(lib.AMCL_WRONG_LENGTH)
        if not self.descriptor.in_range(data):
            raise Refused(lib.AMCL_OUT_OF_RANGE)

    def neg(self, a: bytes) -> bytes:
        return self._call(self.descriptor.neg, a)

    def invert(self, a: bytes) -> bytes:
        return self._call(self.descriptor.invert, a)

    def div(self, a: bytes, b: bytes) -> bytes:
        return self._call_on(self.descriptor, lib.amcl_field_div, a, b)

    def pow(self, a: bytes, exponent: int) -> bytes:
        data = abs(exponent).to_bytes(exponent.bit_length() // 8 + 1, "big")
        if exponent >= 0:
            return self._call(self.descriptor.pow_vartime, a, data, len(data))
        function = lib.amcl_field_inverse_pow_vartime
        return self._call_on(self.descriptor, function, a, data, len(data))

    def sqrt(self, a: bytes) -> bytes:
        return self._call(self.descriptor.sqrt, a)

    def reduce(self, number: bytes) -> bytes:
        return self._call(self.descriptor.reduce, number, len(number))

    def frobenius(self, a: bytes, power: int) -> bytes:
        return self._call_on(self.descriptor, lib.amcl_field_frobenius, a, power)

    def conjugate(self, a: bytes) -> bytes:
        return self._call(self.descriptor.conjugate, a)


class Group(_Values):
    """An amcl_group with its multiplier: the whole curve, or the subgroup if `checks_subgroup`."""

    def __init__(self, group: Any, multiplier: Any, field: Field, *, checks_subgroup: bool) -> None:
        super().__init__(group.size)
        self._group, self._multiplier, self._field = group, multiplier, field
        self.coordinate_bytes = group.coordinates * field.size
        self._additions_in_a_call = min(_WORK_IN_A_CALL // self.size**2, _MOST_ADDITIONS_IN_A_CALL)
        subgroup = multiplier if checks_subgroup else ffi.NULL
        self._domain = ffi.new("amcl_domain *", (group, field.descriptor, subgroup))

    def identity(self) -> bytes:
        return self._call(self._group.identity)

    def add(self, a: bytes, b: bytes) -> bytes:
        return self._call(self._group.add, a, b)

    def sum(self, terms: Sequence[bytes]) -> bytes:
        if len(terms) > self._additions_in_a_call:
            return reduce(self.add, map(self.sum, _pieces(terms, self._additions_in_a_call)))
        return self._call_on(self._group, lib.amcl_group_sum, b"".join(terms), len(terms))

    def sub(self, a: bytes, b: bytes) -> bytes:
        return self._call_on(self._group, lib.amcl_group_sub, a, b)

    def neg(self, a: bytes) -> bytes:
        return self._call(self._group.neg, a)

    def equal(self, a: bytes, b: bytes) -> bool:
        return bool(self._group.equal(a, b))

    def is_identity(self, a: bytes) -> bool:
        return bool(self._group.is_identity(a))

    def in_subgroup(self, a: bytes) -> bool:
        return bool(self._multiplier.in_subgroup(a))

    def mul(self, a: bytes, scalar: bytes) -> bytes:
        return self._call(self._multiplier.mul, a, scalar)

    def mul_integer(self, a: bytes, k: int, least_bytes: int = 1) -> bytes:
        data = k.to_bytes(max(least_bytes, k.bit_length() // 8 + 1), "big", signed=True)
        return self._call(self._multiplier.mul_integer, a, data, len(data))

    def from_coordinates(self, data: bytes) -> bytes:
        if len(data) != self.coordinate_bytes:
            raise Refused(lib.AMCL_WRONG_LENGTH)
        return self._call_on(self._domain, lib.amcl_from_coordinates, data)

    def to_coordinates(self, a: bytes) -> bytes:
        coordinates = allocate(self.coordinate_bytes)
        self._group.to_coordinates(coordinates, a)
        return copy(coordinates)


class PointGroup(Group):
    """A curve or a twist. A format is the last word of an amcl_point_format, such as "ZCASH"."""

    def __init__(self, curve: Any, name: str, field: Field, *, checks_subgroup: bool) -> None:
        group, multiplier = getattr(curve, name), getattr(curve, f"{name}_multiplier")
        super().__init__(group, multiplier, field, checks_subgroup=checks_subgroup)
        self._batch_lift = getattr(curve, f"{name}_batch_lift")
        self._scalar_bytes = curve.fr.coefficient_bytes
        # A multiplication costs about four additions for each byte of its scalar.
        self._muls_in_a_call = max(1, self._additions_in_a_call // (4 * self._scalar_bytes))

    def lift_x(self, x: bytes) -> bytes:
        return self._call_on(self._group, lib.amcl_group_lift_x, x)

    def add_each(self, a: Array, b: Array, subtract: bool) -> Array:
        """Either array may be one point for every place."""
        r = Array(self.size, b.count if a.count == 1 else a.count)
        i, j = a.count == r.count, b.count == r.count
        for at, count in cut(r.count, self._additions_in_a_call):
            operands = a.at(at * i), i, b.at(at * j), j
            lib.amcl_points_add(self._group, r.at(at), *operands, subtract, count)
        return r

    def all_to_coordinates(self, a: Array) -> bytes:
        r = Array(self.coordinate_bytes, a.count)
        for at, count in cut(a.count, 16 * self._muls_in_a_call):
            lib.amcl_points_to_coordinates(self._group, r.at(at), a.at(at), count)
        return r.to_bytes()

    def all_from_coordinates(self, data: bytes) -> tuple[Array, int]:
        """The points, and how many of them were read before one failed."""
        length, (source, _) = self.coordinate_bytes, spans(data)
        r = Array(self.size, len(data) // length)
        has_infinity = not any(self.to_coordinates(self.identity()))
        for at, count in cut(r.count, self._muls_in_a_call):
            arguments = self._domain, r.at(at), source + at * length, has_infinity, count
            if (done := lib.amcl_points_from_coordinates(*arguments)) < count:
                return r, at + done
        return r, r.count

    def encoded_length(self, format: str, compressed: bool) -> int:
        """Of a point other than the identity, or 0 if the format has no such form."""
        return int(lib.amcl_point_length(self._domain, _point_format(format), compressed))

    def encode(self, a: bytes, format: str, compressed: bool) -> bytes:
        # Even the compressed identity may be as long as an uncompressed point.
        data = allocate(max(self.encoded_length(format, form) for form in (False, True)))
        length = lib.amcl_point_encode(self._domain, _point_format(format), compressed, data, a)
        return copy(data)[:length]

    def decode(self, data: bytes, format: str) -> bytes:
        decode = partial(lib.amcl_point_decode, self._domain, _point_format(format))
        return self._call(decode, data, len(data))

    def decode_all(self, items: Sequence[bytes], format: str) -> list[bytes]:
        """As far as the first item that fails."""
        together = lib.AMCL_LIFTED_TOGETHER
        points: list[bytes] = []
        for piece in _pieces(items, together * (self._muls_in_a_call // together + 1)):
            points += (decoded := self._decode_at_once(piece, format))
            if len(decoded) < len(piece):
                break
        return points

    def _decode_at_once(self, items: Sequence[bytes], format: str) -> list[bytes]:
        points, views = allocate(self.size * len(items)), [spans(item) for item in items]
        arguments = self._domain, self._batch_lift, _point_format(format), points, views, len(items)
        done = lib.amcl_points_decode(*arguments)
        return unpack(points, self.size)[:done]


class WholeCurve(PointGroup):
    def __init__(self, curve: Any, name: str, field: Field) -> None:
        super().__init__(curve, name, field, checks_subgroup=False)
        self._map, self._cofactor_clearing = (
            getattr(curve, f"{name}_map"),
            getattr(curve, f"{name}_cofactor_clearing"),
        )
        self.has_map = bool(self._map)

    def generator(self) -> bytes:
        return self._call(self._group.from_coordinates, self._group.generator)

    def map(self, u: bytes) -> bytes:
        return self._call(self._map.map, u, 1, 1)

    def clear_cofactor(self, a: bytes) -> bytes:
        return self._call(self._cofactor_clearing.clear, a)


class Subgroup(PointGroup):
    def __init__(self, curve: Any, name: str, field: Field) -> None:
        super().__init__(curve, name, field, checks_subgroup=True)
        self._msm = getattr(curve, f"{name}_msm")
        self._multiples = getattr(curve, f"{name}_multiples")
        self._fixed_base = curve.g1_fixed_base if name == "g1" else ffi.NULL
        self.has_table = bool(self._fixed_base)
        self.whole_curve = WholeCurve(curve, name, field)

    def mul_generator(self, scalar: bytes) -> bytes:
        return self._call(self._fixed_base.mul, scalar)

    def multiples(self, a: bytes, scalars: Sequence[bytes]) -> list[bytes]:
        # Each call makes its own tables, so these calls are longer than the others.
        pieces = _pieces(scalars, 16 * self._muls_in_a_call)
        return [point for piece in pieces for point in self._multiples_at_once(a, piece)]

    def _multiples_at_once(self, a: bytes, scalars: Sequence[bytes]) -> list[bytes]:
        count = len(scalars)
        if count < _FEWEST_FOR_TABLES or not self._multiples:
            return [self.mul(a, scalar) for scalar in scalars]
        points, room = allocate(self.size * count), scratch(self._multiples.scratch_bytes(count))
        self._multiples.mul(points, a, b"".join(scalars), count, room)
        return unpack(points, self.size)

    def scratch_bytes(self, count: int) -> int:
        return int(self._msm.scratch_bytes(count))

    def msm_vartime(
        self, points: Array, scalars: Array, part: range, threads: int, abandoned: Event
    ) -> bytes:
        """The threads share the windows. Once `abandoned` is set, each soon stops, and the result
        means nothing."""
        rooms = [scratch(self.scratch_bytes(len(part))) for _ in range(threads)]

        def of_share(share: int) -> bytes:
            # A thread may outlive an interrupted caller, so it holds the arrays themselves.
            packed = points.at(part.start), scalars.at(part.start), len(part)
            total = ffi.new(self._type)
            resume = partial(self._msm.resume_vartime, total, *packed, share, threads, rooms[share])
            step = resume(0)
            while step and not abandoned.is_set():
                step = resume(step)
            return self.identity() if step else copy(total)

        return self.sum(in_threads(of_share, range(threads)))

    def secret_msm(self, points: Array, scalars: Array, part: range, abandoned: Event) -> bytes:
        """In one thread, which stops as those of `msm_vartime` do."""
        msm = partial(lib.amcl_secret_msm, self._group, self._multiplier)
        sums = []
        for some in _pieces(part, self._muls_in_a_call):
            if abandoned.is_set():
                break
            packed = points.at(some[0]), scalars.at(some[0]), self._scalar_bytes, len(some)
            sums.append(self._call(msm, *packed, ffi.new(self._type)))
        return self.sum(sums)


def _point_format(name: str) -> int:
    return int(getattr(lib, f"AMCL_FORMAT_{name}"))


def _packed(pairs: Sequence[Pair]) -> tuple[bytes, bytes, list[object], int]:
    ps, qs, lines = zip(*pairs, strict=True) if pairs else ((), (), ())
    return b"".join(ps), b"".join(qs), [each or ffi.NULL for each in lines], len(pairs)


class TargetGroup(Group):
    """GT, and the pairings that land in it. A format is the end of an amcl_gt_format."""

    def __init__(self, curve: Any, field: Field) -> None:
        super().__init__(curve.gt, curve.gt_multiplier, field, checks_subgroup=True)
        self._curve = curve

    def encode(self, a: bytes, format: str) -> bytes:
        data = allocate(self._field.size)
        lib.amcl_gt_encode(self._domain, getattr(lib, f"AMCL_GT_{format}"), data, a)
        return copy(data)

    def decode(self, data: bytes, format: str) -> bytes:
        decode = partial(lib.amcl_gt_decode, self._domain, getattr(lib, f"AMCL_GT_{format}"))
        return self._call(decode, data, len(data))

    def prepare(self, q: bytes) -> object:
        lines = allocate(self._curve.prepared_pairing.lines_bytes())
        self._curve.prepared_pairing.prepare(lines, q)
        return lines

    def pairing_product(self, pairs: Sequence[Pair], power: bytes | None) -> bytes:
        if len(pairs) <= _PAIRS_IN_A_CALL:
            packed = _packed(pairs)
            return self._call_on(self._curve, lib.amcl_pairing_product, *packed, power or ffi.NULL)
        miller_loop = partial(self._field._call, self._curve.prepared_pairing.miller_loop)
        values = (miller_loop(*_packed(piece)) for piece in _pieces(pairs, _PAIRS_IN_A_CALL))
        return self.final_exp(reduce(self._field.mul, values), power)

    def miller_loop(self, p: bytes, q: bytes) -> bytes:
        return self._field._call(self._curve.pairing.miller_loop, p, q, 1)

    def final_exp(self, f: bytes, power: bytes | None) -> bytes:
        return self._call_on(self._curve, lib.amcl_final_exp, f, power or ffi.NULL)


class Core:
    """An amcl_curve: one curve on one back end of one build."""

    def __init__(self, curve: Any, build: OtherBuild | None = None) -> None:
        self.descriptor, self.build = curve, build

    def field(self, name: str) -> Field:
        """`name` is "fp", "fr", "fp2", "fp4" or "fp12"."""
        return Field(getattr(self.descriptor, name))

    def subgroup(self, name: str, field: Field) -> Subgroup:
        """`name` is "g1" or "g2"."""
        return Subgroup(self.descriptor, name, field)

    def target_group(self) -> TargetGroup:
        return TargetGroup(self.descriptor, self.field(f"fp{self.descriptor.gt.degree}"))

    def ntt(self, a: bytes, root: bytes, scale: bytes | None) -> bytes:
        """On packed elements of Fr, whose count is a power of 2 and is the order of the root."""
        fr, ntt = self.descriptor.fr, self.descriptor.fr_ntt
        out, count = scratch(len(a)), len(a) // fr.coefficient_bytes
        ntt.transform(out, a, count, root, scratch(ntt.scratch_bytes(count)))
        if scale:
            lib.amcl_array_apply(fr, fr.mul, out, out, scale, 0, count)
        return copy(out)
