"""Vectors of the members of one group of prime order."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from .._arguments import as_bytes
from .._batches import at_index, each, in_chunks, require_many, thread_count
from .._native import Array, Subgroup
from ..errors import DecodeError, Error
from . import scalars as _scalars
from .fields import Scalable, is_integer
from .ntt import checked_root
from .sequences import Packed, checked_length
from .vectors import Vector

if TYPE_CHECKING:
    from typing_extensions import Self

    from .._arguments import BytesLike
    from .points import SubgroupPoint
    from .prime_fields import CoordinateElement
    from .scalar_field import ScalarElement
    from .scalars import Scalar

    P = TypeVar("P", bound=SubgroupPoint)
else:
    P = TypeVar("P")


class PointVector(Packed[P], Scalable):
    """An immutable sequence of points of one group. `E.G1.vector` makes one.

    Arithmetic works place by place, in constant time. A single point or scalar is applied to every
    place.
    """

    __slots__ = ()

    def __new__(cls, points: Iterable[P] = ()) -> Self:
        return cls._from_items(points)

    @classmethod
    def _native(cls) -> Subgroup:
        group: Subgroup = cls._item_type._group
        return group

    @classmethod
    def _answers_for(cls, left: type) -> bool:
        return left is cls._item_type

    @classmethod
    def _from_items(cls, items: Iterable[Any]) -> Self:
        if type(items) is cls:
            return items
        require_many(items, "point")
        group, points = cls._item_type, list(items)
        members = [point._data for point in points if type(point) is group]
        if len(members) < len(points):
            at = [type(point) is group for point in points].index(False)
            error = cls._wrong_type(f"expected points of {group._label()}", points[at])
            raise at_index(error, at, "point")
        return cls._of_members(members)

    @classmethod
    def _of_members(cls, members: list[bytes]) -> Self:
        return cls._of(Array.of(cls._native().size, b"".join(members)))

    def _unpack(self, packed: Array) -> list[P]:
        return [*map(self._item_type._wrap, packed.items())]

    # Arithmetic

    def _add(self, verb: str, other: object, reflected: bool = False) -> Self:
        if type(other) is type(self):
            operand = self._same_length(verb, other)
        elif type(other) is self._item_type:
            operand = self._from_items([other])._array
        else:
            return self._cannot(verb, other, reflected)
        self._item_type._require_sums()
        operands = (operand, self._array) if reflected else (self._array, operand)
        return self._of(self._native().add_each(*operands, subtract=verb == "subtract"))

    def __add__(self, other: Self | P) -> Self:
        return self._add("add", other)

    def __radd__(self, other: P | int) -> Self:
        """It also takes the 0 from which `sum` starts."""
        return self if type(other) is int and other == 0 else self._add("add", other, True)

    def __sub__(self, other: Self | P) -> Self:
        return self._add("subtract", other)

    def __rsub__(self, other: P) -> Self:
        return self._add("subtract", other, reflected=True)

    def __neg__(self) -> Self:
        return self._of_members([*map(self._native().neg, self._array.items())])

    def __mul__(self, other: Vector[ScalarElement] | Scalar) -> Self:
        if isinstance(other, Vector):
            return self.times(other)
        if type(other) is not self.curve.Fr and not is_integer(other):
            return self._cannot("multiply", other)
        return self.times([self.curve.Fr(other)] * len(self))

    __rmul__ = __mul__

    def times(self, scalars: Iterable[Scalar], threads: int = 1) -> Self:
        """Multiply each point by its own scalar. It is `scalars * points`, with a choice of
        threads.
        """
        multipliers, mul = _scalars.all_reduced(self.curve, scalars), self._native().mul
        if len(multipliers) != len(self):
            raise Error(f"there are {len(self):,} points but {len(multipliers):,} scalars")

        def products(places: Sequence[int]) -> list[bytes]:
            return [mul(self._array.item(i), multipliers[i]) for i in places]

        return self._of_members(in_chunks(products, range(len(self)), threads, least=4))

    def sum(self) -> P:
        """Add up the points."""
        self._item_type._require_sums()
        total: P = self._item_type._wrap(self._native().sum([*self._array.items()]))
        return total

    def _transform(self, inverse: bool, root: Scalar | None, threads: int) -> Self:
        """Stockham's order: after each round, place k * runs + j has frequency k of run j."""
        self._item_type._require_sums()
        Fr, n, threads = self.curve.Fr, len(self), thread_count(threads)
        w = checked_root(Fr, n, root)
        roots, points, runs = Fr.powers(w.inverse() if inverse else w, n // 2), self, n // 2
        while runs:
            places = [start + j for start in range(0, n, 2 * runs) for j in range(runs)]
            even, odd = points.take(places), points.take([at + runs for at in places])
            # The first roots are 1.
            twists = roots.take([at - at % runs for at in range(runs, n // 2)])
            odd = self._item_type.concat([odd[:runs], odd[runs:].times(twists, threads)])
            points, runs = self._item_type.concat([even + odd, even - odd]), runs // 2
        return points.times([Fr(n).inverse()] * n, threads) if inverse else points

    # Bytes and comparison

    def to_bytes(self, format: str | None = None, compressed: bool | None = None) -> bytes:
        """Encode each point in turn. The format must give all of them the same length."""
        codec = self._item_type._codec
        length = codec.length(format, compressed)

        def encode(point: bytes) -> bytes:
            data: bytes = codec.encode(point, format, compressed)
            if len(data) != length:
                raise Error(
                    "in this form the identity has a length of its own, so it cannot be packed"
                )
            return data

        return b"".join(each(encode, self._array.items(), "point"))

    @classmethod
    def _from_bytes(
        cls, data: BytesLike, format: str | None, compressed: bool | None, check: bool, threads: int
    ) -> Self:
        group, data = cls._item_type, as_bytes(data, "data")
        length = group._codec.length(format, compressed)
        if len(data) % length:
            raise DecodeError(
                f"in this form, points of {group._label()} have {length} bytes each, and "
                f"{len(data):,} bytes are not a whole number of them"
            )
        checked_length(len(data) // length)
        items = [data[at : at + length] for at in range(0, len(data), length)]
        codec = (group if check else group._whole_curve)._codec
        return cls._of_members(codec.decode_all(items, format, threads, "point"))

    def coordinates(self) -> Vector[CoordinateElement]:
        """Return the affine x and y of each point in turn, as one vector of coefficients over Fp.

        A Montgomery curve gives x alone. The point at infinity is written as zeros.
        """
        return self.curve.Fp.vector_from_bytes(self._to_stored())

    def _to_stored(self) -> bytes:
        return self._native().all_to_coordinates(self._array)

    @classmethod
    def _from_stored(cls, data: bytes, check: bool = True) -> Self:
        group = cls._item_type if check else cls._item_type._whole_curve
        length = cls._native().coordinate_bytes
        if len(data) % length:
            count = length // cls.curve.Fp.byte_length()
            raise DecodeError(
                f"each point of {group._label()} takes {count} numbers, and some are left over"
            )
        points, done = group._group.all_from_coordinates(data)
        if done < points.count:
            try:
                group._from_stored(data[done * length : (done + 1) * length])  # it says why
            except DecodeError as error:
                raise at_index(error, done, "point") from None
        return cls._of(points)

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        pairs = self._array.items(), other._array.items()
        return len(self) == len(other) and all(map(self._native().equal, *pairs))

    __hash__ = Packed.__hash__
