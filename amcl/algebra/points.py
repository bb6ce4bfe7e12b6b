"""Points of a curve or of its twist, and of their subgroups of order r."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, overload

from .._arguments import as_bytes
from .._batches import each, in_chunks, require_many
from .._native import PointGroup, Refused, Subgroup, WholeCurve
from ..errors import DecodeError, Error
from . import scalars as _scalars
from . import vectors as _vectors
from .fields import RootedElement, Scalable, is_integer
from .formats import PointCodec, explain, order_hint
from .msm import sum_of_multiples
from .point_vectors import PointVector
from .scalars import Scalar
from .values import number

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from typing_extensions import Self

    from .._arguments import BytesLike
    from ..rng import Drbg
    from .hashing import Expander, Hasher
    from .prime_fields import CoordinateElement
    from .scalar_field import ScalarElement

Coordinate = RootedElement | int | Iterable[RootedElement | int]


class BasePoint(Scalable):
    """A solution (x, y) of the curve's equation, or the identity."""

    __slots__ = ()
    field: ClassVar[type[RootedElement]]
    """The class of the coordinates: Fp on the curve, and Fp2 on the twist."""
    identity: ClassVar[Self]
    """The neutral point of the group. Adding it to a point changes nothing."""
    _group: ClassVar[PointGroup]
    _codec: ClassVar[PointCodec]

    def __new__(cls, x: Coordinate | BasePoint, y: Coordinate | None = None) -> Self:
        """Take two coordinates, or a point of another type on the same curve."""
        if y is not None:
            return cls._from_coordinates(cls._coordinate(x), cls._coordinate(y))
        if not isinstance(x, BasePoint) or x.field is not cls.field:
            raise cls._wrong_type(f"{cls._label()} takes x and y, or a point of its curve", x)
        return cls._converted(x)

    @classmethod
    def _from_coordinates(cls, x: RootedElement, y: RootedElement) -> Self:
        try:
            return cls._wrap(cls._group.from_coordinates(x._data + y._data))
        except Refused as refusal:
            hint = order_hint(cls, x._data + y._data) if refusal.cause == "NOT_ON_CURVE" else ""
            raise explain(cls, refusal.cause, hint) from None

    @classmethod
    def _converted(cls, point: BasePoint) -> Self:
        return cls._wrap(point._data)

    @classmethod
    def _coordinate(cls, value: Any) -> RootedElement:
        """Outside data is not reduced, since that would hide a mistake."""
        if isinstance(value, cls.field):
            return value
        require_many(value, "coefficient")
        is_sequence = isinstance(value, Iterable)
        parts = list(value) if is_sequence else [value] + [0] * (cls.field.degree - 1)
        if not all(is_integer(c) or type(c) is cls.curve.Fp for c in parts):
            raise cls._wrong_type(
                f"a coordinate is made of ints, or in {cls.field._label()}", value
            )
        if not all(0 <= int(c) < cls.field.modulus for c in parts):
            raise explain(cls, "OUT_OF_RANGE")
        return cls.field.from_coeffs(map(int, parts))

    def _coordinates(self) -> list[RootedElement]:
        data = self._to_stored()
        if not data:
            raise Error("the identity is the point at infinity, and has no coordinates")
        size = self.field.byte_length()
        return [self.field._wrap(data[at : at + size]) for at in range(0, len(data), size)]

    @property
    def x(self) -> RootedElement:
        """The affine x coordinate. The point at infinity has none, and raises `Error`."""
        return self._coordinates()[0]

    @property
    def y(self) -> RootedElement:
        """The affine y coordinate. The point at infinity has none, and raises `Error`."""
        return self._coordinates()[1]

    # The group law

    def is_identity(self) -> bool:
        """Return whether this is the neutral point of the group."""
        return self._group.is_identity(self._data)

    def __add__(self, other: Self) -> Self:
        if type(other) is not type(self):
            return self._cannot("add", other)
        return self._wrap(self._group.add(self._data, other._data))

    def __radd__(self, other: int) -> Self:
        """Take the 0 from which `sum` starts, and no other number."""
        return self if type(other) is int and other == 0 else NotImplemented

    def __sub__(self, other: Self) -> Self:
        if type(other) is not type(self):
            return self._cannot("subtract", other)
        return self._wrap(self._group.sub(self._data, other._data))

    def __neg__(self) -> Self:
        return self._wrap(self._group.neg(self._data))

    def __pos__(self) -> Self:
        return self

    def __mul__(self, scalar: Scalar) -> Self:
        """In constant time, except that an int of up to 32 bits reveals its length."""
        if type(scalar) is not self.curve.Fr and _scalars.is_foreign(scalar):
            return NotImplemented
        return self._times(scalar)

    def __rmul__(self, scalar: Scalar) -> Self:
        return self.__mul__(scalar)

    def _times(self, scalar: Scalar) -> Self:
        raise NotImplementedError

    # Bytes and comparison

    @classmethod
    def formats(cls) -> list[str]:
        """List the names that `format=` accepts. The first is the default."""
        return list(cls._codec.formats)

    def to_bytes(self, format: str | None = None, compressed: bool | None = None) -> bytes:
        """Encode the point, in one of the formats that `formats` lists.

        `compressed` chooses between the format's short and long forms. Each format has its own
        default.
        """
        return self._codec.encode(self._data, format, compressed)

    @classmethod
    def from_bytes(cls, data: BytesLike, format: str | None = None) -> Self:
        """Decode what `to_bytes` wrote, compressed or not.

        Any other bytes, and any point that is not in this group, raise `DecodeError`.
        """
        return cls._wrap(cls._codec.decode(as_bytes(data, "data"), format))

    @classmethod
    def batch_from_bytes(
        cls, items: Iterable[BytesLike], format: str | None = None, threads: int = 1
    ) -> list[Self]:
        """Decode many points. If one is bad, the error's `index` is the place of the first."""
        copies = each(lambda item: as_bytes(item, "it"), items, "item")
        return [*map(cls._wrap, cls._codec.decode_all(copies, format, threads))]

    def _to_stored(self) -> bytes:
        coordinates = self._group.to_coordinates(self._data)
        # On some curves, zeros are also the point (0, 0).
        return b"" if not any(coordinates) and self.is_identity() else coordinates

    @classmethod
    def _from_stored(cls, data: bytes) -> Self:
        try:
            return cls._wrap(cls._group.from_coordinates(data) if data else cls._group.identity())
        except Refused as refusal:
            raise explain(cls, refusal.cause) from None

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return self._group.equal(self._data, other._data)

    def __hash__(self) -> int:
        return hash(self._to_stored())

    def _text(self, short: bool) -> str:
        name = type(self).__name__
        if self.is_identity():
            return f"{name}.identity"
        parts = (
            number(c.coeffs[0], c.modulus, short) if c.degree == 1 else c._text(short)
            for c in self._coordinates()
        )
        return f"{name}({', '.join(parts)})"

    def _latex(self) -> str:
        if not self._to_stored():
            return r"\mathcal{O}"
        x, *y = (c._latex() for c in self._coordinates())
        return rf"({x},\ {y[0]})" if y else f"x = {x}"


class SubgroupPoint(BasePoint):
    """A member of a subgroup of prime order r. Constructors and decoders check that it is."""

    __slots__ = ()
    generator: ClassVar[Self]
    """The curve's standard generator. Every member of the group is a multiple of it."""
    _group: ClassVar[Subgroup]
    _hasher: ClassVar[Hasher]
    _whole_curve: ClassVar[type[CurvePoint]]
    Vector: ClassVar[type[PointVector[Any]]]
    """The class of the vectors of this group's points."""

    @classmethod
    def _complete(cls) -> None:
        cls.Vector = PointVector._belonging_to(cls, "Vector", _item_type=cls)

    @classmethod
    def _require_sums(cls) -> None:
        """Points that are known by x alone have none."""

    @classmethod
    def _converted(cls, point: BasePoint) -> Self:
        if not isinstance(point, cls) and not cls._group.in_subgroup(point._data):
            raise explain(cls, "NOT_IN_SUBGROUP")
        return cls._wrap(point._data)

    def _times(self, scalar: Scalar) -> Self:
        if self is self.generator and self._group.has_table and not _scalars.is_small(scalar):
            return self._wrap(self._group.mul_generator(_scalars.reduced(self.curve, scalar)))
        return self._wrap(_scalars.multiple(self.curve, self._group, self._data, scalar))

    def __truediv__(self, scalar: Scalar) -> Self:
        """The member that the scalar multiplies to give this one."""
        if type(scalar) is not self.curve.Fr and not is_integer(scalar):
            return self._cannot("divide", scalar)
        return self._times(self.curve.Fr(scalar).inverse())

    @overload
    def batch_mul(  # type: ignore[overload-overlap]
        self, scalars: _vectors.Vector[ScalarElement], threads: int = ...
    ) -> PointVector[Self]: ...
    @overload
    def batch_mul(self, scalars: Iterable[Scalar], threads: int = ...) -> list[Self]: ...
    def batch_mul(self, scalars: Iterable[Scalar], threads: int = 1) -> Any:
        """Multiply this point by each of the scalars, in constant time.

        A vector gives a vector, and any other iterable a list.
        """
        multipliers = _scalars.all_reduced(self.curve, scalars)
        members = in_chunks(partial(self._group.multiples, self._data), multipliers, threads, 32)
        if isinstance(scalars, _vectors.Vector):
            return self.Vector._of_members(members)
        return [*map(self._wrap, members)]

    @classmethod
    def random(cls, rng: Drbg | None = None) -> Self:
        """Draw a uniformly random member, from `rng` or else from the operating system."""
        return cls.generator * cls.curve.Fr.random(rng=rng)

    @classmethod
    def hash_to_curve(
        cls, msg: BytesLike, dst: BytesLike, expander: Expander | str | None = None
    ) -> Self:
        """Hash a message to a uniform member whose discrete logarithm nobody knows, by RFC 9380.

        `dst` is a tag that names the purpose of the hash. `expander` replaces the suite's way of
        expanding the message: it is the name of a hash, or a function of (msg, dst, length).
        """
        return cls._wrap(cls._hasher.hash(msg, dst, expander, inputs=2))

    @classmethod
    def batch_hash_to_curve(
        cls,
        msgs: Iterable[BytesLike],
        dst: BytesLike,
        expander: Expander | str | None = None,
        threads: int = 1,
    ) -> list[Self]:
        """Apply `hash_to_curve` to each message.

        An expander that is a function runs in one thread.
        """
        return [*map(cls._wrap, cls._hasher.hash_all(msgs, dst, expander, threads))]

    @classmethod
    def encode_to_curve(
        cls, msg: BytesLike, dst: BytesLike, expander: Expander | str | None = None
    ) -> Self:
        """Hash a message to a member. This is quicker than `hash_to_curve`, but is not uniform."""
        return cls._wrap(cls._hasher.hash(msg, dst, expander, inputs=1))

    @classmethod
    def hash_suite(cls, random_oracle: bool = True) -> str:
        """Return the name that RFC 9380 gives to the suite of `hash_to_curve`, or with
        `random_oracle=False`, to that of `encode_to_curve`.
        """
        return cls._hasher.name + ("RO_" if random_oracle else "NU_")

    @classmethod
    def msm(
        cls,
        points: Iterable[Self],
        scalars: Iterable[Scalar],
        secret: bool = False,
        threads: int = 1,
        executor: Executor | None = None,
    ) -> Self:
        """Compute a multi-scalar multiplication: the sum of each point times its scalar.

        The time taken reveals the scalars, unless `secret` asks for the slower constant-time sum.
        A `concurrent.futures` executor gets the work in parts, each of which takes `threads`.
        """
        cls._require_sums()
        total: Self = sum_of_multiples(cls.vector(points), scalars, secret, threads, executor)
        return total

    # Vectors

    @classmethod
    def vector(cls, points: Iterable[Self] = ()) -> PointVector[Self]:
        """Pack these points into a vector, which keeps them in C's own form between calls."""
        return cls.Vector._from_items(points)

    @classmethod
    def concat(cls, vectors: Iterable[Iterable[Self]]) -> PointVector[Self]:
        """Join vectors end to end. A list of points may stand in for a vector."""
        return cls.Vector._concat(vectors, cls._group.size)

    @classmethod
    def vector_from_bytes(
        cls,
        data: BytesLike,
        format: str | None = None,
        compressed: bool | None = None,
        check: bool = True,
        threads: int = 1,
    ) -> PointVector[Self]:
        """Decode what a vector's `to_bytes` wrote. If a point is bad, the error's `index` is the
        place of the first.

        `check=False` skips only the subgroup test, and is for files of one's own.
        """
        return cls.Vector._from_bytes(data, format, compressed, check, threads)

    @classmethod
    def vector_from_coordinates(
        cls, coordinates: Iterable[CoordinateElement | int], check: bool = True
    ) -> PointVector[Self]:
        """Rebuild a vector from what its `coordinates` gave.

        `check=False` skips the subgroup test.
        """
        return cls.Vector._from_stored(cls.curve.Fp.vector(coordinates).to_bytes(), check)

    @overload
    @classmethod
    def ntt(  # type: ignore[overload-overlap]
        cls,
        points: PointVector[Self],
        inverse: bool = ...,
        root: Scalar | None = ...,
        threads: int = ...,
    ) -> PointVector[Self]: ...
    @overload
    @classmethod
    def ntt(
        cls,
        points: Iterable[Self],
        inverse: bool = ...,
        root: Scalar | None = ...,
        threads: int = ...,
    ) -> list[Self]: ...
    @classmethod
    def ntt(
        cls,
        points: Iterable[Self],
        inverse: bool = False,
        root: Scalar | None = None,
        threads: int = 1,
    ) -> Any:
        """Apply the number-theoretic transform of `Fr.ntt`, with points for coefficients.

        Point i of the result is the sum over j of `root ** (i * j) * points[j]`.
        """
        result = cls.vector(points)._transform(inverse, root, threads)
        return result if isinstance(points, PointVector) else list(result)


class CurvePoint(BasePoint):
    """Any point of the curve or of its twist. Its scalars are not taken mod r."""

    __slots__ = ()
    subgroup: ClassVar[type[SubgroupPoint]]
    """The class of the points of order r among these."""
    _order: ClassVar[int]
    _group: ClassVar[WholeCurve]

    def _times(self, scalar: Scalar) -> Self:
        k = _scalars.to_integer(self.curve, scalar)
        if _scalars.is_small(scalar):
            return self._wrap(self._group.mul_integer(self._data, k))
        # The order of the whole curve sends every point to the identity, and fixes the length.
        length = self._order.bit_length() // 8 + 1
        return self._wrap(self._group.mul_integer(self._data, k % self._order, length))

    @classmethod
    def lift_x(cls, x: Coordinate) -> Self:
        """Find the point with this x whose y is the root that `sqrt` picks.

        If no point has this x, it raises `DecodeError`.
        """
        try:
            return cls._wrap(cls._group.lift_x(cls._coordinate(x)._data))
        except Refused:
            raise DecodeError(f"not on the curve: no point of {cls._label()} has this x") from None

    @classmethod
    def map_to_curve(cls, u: Coordinate) -> Self:
        """Map a field element to a point, as the hash suite does before it clears the cofactor."""
        cls.subgroup._hasher.require_map()
        return cls._wrap(cls._group.map(cls._coordinate(u)._data))

    def in_subgroup(self) -> bool:
        """Return whether the point lies in the subgroup of prime order r."""
        return self._group.in_subgroup(self._data)

    def clear_cofactor(self) -> SubgroupPoint:
        """Send the point into the subgroup of order r, as RFC 9380 does."""
        return self.subgroup._wrap(self._group.clear_cofactor(self._data))
