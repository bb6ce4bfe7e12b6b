"""Affine points, whatever the form of their curve. Each form's law is in `forms`."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable
from itertools import chain
from typing import Any, ClassVar, TypeVar, cast

from .errors import DecodeError, Error
from .fields import FieldElement
from .formats import PointFormat
from .groups import GroupElement, Scalar
from .hashing import maps
from .hashing.expand import Expander, expand_message
from .hashing.suites import suite_of
from .values import BytesLike, as_bytes, describe, is_integer, many, number, require_format
from .vectors import PointVector, like, pieces

W = TypeVar("W", bound="AffinePoint")
Coordinate = FieldElement | int | tuple[int, ...]


class AffinePoint(GroupElement):
    """A solution (x, y) of the curve's equation, or the point at infinity, which has none."""

    __slots__ = ("_xy",)
    _xy: tuple[FieldElement, FieldElement] | None
    field: ClassVar[type[FieldElement]]
    """The class of the coordinates."""
    a: ClassVar[FieldElement]
    """The coefficient a of the curve's equation, as an element of `field`."""
    b: ClassVar[FieldElement]
    """The coefficient b of the curve's equation, as an element of `field`."""
    byte_formats: ClassVar[dict[str, PointFormat]]
    """The encoder and decoder of each format, by its name."""
    identity: ClassVar[Any]
    """The neutral point of the group. Adding it to a point changes nothing."""

    def __init_subclass__(cls) -> None:
        if "field" in vars(cls):
            cls.identity = cls._unchecked(cls._identity_coordinates())

    @classmethod
    def _identity_coordinates(cls) -> tuple[FieldElement, FieldElement] | None:
        return None

    def __new__(cls: type[W], x: Coordinate | AffinePoint, y: Coordinate | None = None) -> W:
        """Take two coordinates, or a point of another type on the same curve."""
        if y is not None:
            return cls._from_xy(x, y)
        if not isinstance(x, AffinePoint) or x.field is not cls.field:
            raise TypeError(f"{cls.label()} takes x and y, or a point; not {describe(x)}")
        point = cls._unchecked(x._xy)
        point._validate()
        return point

    @classmethod
    def _from_xy(cls: type[W], x: object, y: object) -> W:
        point = cls._unchecked((cls._coordinate(x), cls._coordinate(y)))
        point._validate()
        return point

    @classmethod
    def _unchecked(cls: type[W], xy: tuple[FieldElement, FieldElement] | None) -> W:
        point = object.__new__(cls)
        point._xy = xy
        return point

    @classmethod
    def _coordinate(cls, value: object) -> FieldElement:
        if isinstance(value, cls.field):
            return value
        if is_integer(value):
            value = (value,) + (0,) * (cls.field.degree - 1)
        if isinstance(value, tuple):
            return cls.field.from_canonical(value)
        raise TypeError(f"a coordinate of {cls.label()} cannot be {describe(value)}")

    @classmethod
    @abstractmethod
    def _y_squared(cls, x: FieldElement) -> FieldElement | None:
        """The curve's equation, solved for y^2. None if no y can satisfy it."""

    @classmethod
    def _y_above(cls, x: FieldElement) -> FieldElement:
        y_squared = cls._y_squared(x)
        if y_squared is None or not y_squared.is_square():
            raise DecodeError(f"not on the curve: no point of {cls.label()} has this x")
        return y_squared.sqrt()

    def _validate(self) -> None:
        if self._xy is None or self._is_solution(*self._xy):
            return
        hint = ""
        if self._is_solution(*(c.from_coeffs(c.coeffs[::-1]) for c in self._xy)):
            hint = (
                ", but it would be with the real and imaginary parts of each coordinate exchanged"
            )
        elif self._is_solution(*self._xy[::-1]):
            hint = ", but it would be with x and y exchanged"
        raise DecodeError(f"the point is not on the curve of {self.label()}{hint}")

    @classmethod
    def _is_solution(cls, x: FieldElement, y: FieldElement) -> bool:
        return y**2 == cls._y_squared(x)

    def _coordinates(self) -> tuple[FieldElement, FieldElement]:
        if self._xy is None:
            raise Error("the identity is the point at infinity, and has no coordinates")
        return self._xy

    @property
    def x(self) -> FieldElement:
        """The x coordinate. The point at infinity has none, and raises `Error`."""
        return self._coordinates()[0]

    @property
    def y(self) -> FieldElement:
        """The y coordinate. The point at infinity has none, and raises `Error`."""
        return self._coordinates()[1]

    @classmethod
    def _neutral(cls: type[W]) -> W:
        return cast("W", cls.identity)

    # Bytes and comparison

    @classmethod
    def formats(cls) -> list[str]:
        """The names that `format=` takes. The first is the default."""
        return list(cls.byte_formats)

    @classmethod
    def _format(cls, name: str | None) -> PointFormat:
        require_format(name, cls.formats(), cls.label())
        return cls.byte_formats[name or cls.formats()[0]]

    def to_bytes(self, format: str | None = None, compressed: bool | None = None) -> bytes:
        """Encode the point, compressed or not, in one of the formats that `formats` lists."""
        return self._format(format).encode(type(self), self._xy, compressed)

    @classmethod
    def from_bytes(cls: type[W], data: BytesLike, format: str | None = None) -> W:
        """Decode what `to_bytes` wrote. Bytes that are not a point of this group raise
        `DecodeError`.
        """
        xy = cls._format(format).decode(cls, as_bytes(data))
        return cls._neutral() if xy is None else cls._from_xy(*xy)

    @classmethod
    def batch_from_bytes(
        cls: type[W], items: Iterable[BytesLike], format: str | None = None, threads: int = 1
    ) -> list[W]:
        """Decode each of the items, as `from_bytes` does."""
        return [cls.from_bytes(item, format) for item in many(items)]

    def _key(self) -> tuple[FieldElement, ...]:
        """The coordinates that tell one point from another."""
        return self._xy or ()

    @classmethod
    def _from_key(cls: type[W], *key: FieldElement) -> W:
        return cls(*key)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, AffinePoint):
            return NotImplemented
        return type(other) is type(self) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def _text(self, short: bool) -> str:
        name = type(self).__name__
        if self.is_identity():
            return f"{name}.identity"
        parts = (
            number(c.coeffs[0], c.modulus, short) if c.degree == 1 else c._text(short)
            for c in self._key()
        )
        return f"{name}({', '.join(parts)})"

    def _repr_latex_(self) -> str:
        parts = [c._latex() for c in self._key()]
        if len(parts) == 1:
            return f"$x = {parts[0]}$"
        return rf"$({parts[0]},\ {parts[1]})$" if parts else r"$\mathcal{O}$"


class SubgroupPoint(AffinePoint):
    """A member of a subgroup of prime order r."""

    __slots__ = ()
    generator: ClassVar[SubgroupPoint]
    """The curve's standard generator. Every member of the group is a multiple of it."""
    ambient: ClassVar[type[CurvePoint]]
    """The class of all the points of the curve or twist that this subgroup lies on."""
    Vector: ClassVar[type[PointVector]]
    """The class of the vectors of this group's points."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.Vector = PointVector.specialise(cls.curve, "Vector", item_type=cls)

    def _validate(self) -> None:
        if not self.ambient(self).in_subgroup():
            raise DecodeError(f"the point is not in the subgroup {self.label()}")

    def __truediv__(self, scalar: Scalar) -> SubgroupPoint:
        """The order r is prime, so every scalar but 0 has an inverse."""
        return self * self.curve.Fr(scalar).inverse()

    @classmethod
    def random(cls) -> SubgroupPoint:
        """Draw a uniformly random member."""
        return cls.generator * cls.curve.Fr.random()

    # Vectors. Here `check` and `threads` change nothing.

    def batch_mul(self, scalars: Iterable[Scalar], threads: int = 1) -> Any:
        """Multiply this point by each scalar. A vector gives a vector, and anything else a list."""
        return like(scalars, self.vector(super().batch_mul(scalars)))

    @classmethod
    def vector(cls, points: Iterable[SubgroupPoint] = ()) -> PointVector:
        """Make a vector of these points."""
        return cls.Vector(points)

    @classmethod
    def concat(cls, vectors: Iterable[Iterable[SubgroupPoint]]) -> PointVector:
        """Join vectors of points end to end."""
        return cls.vector(chain.from_iterable(many(vectors)))

    @classmethod
    def vector_from_bytes(
        cls,
        data: BytesLike,
        format: str | None = None,
        compressed: bool | None = None,
        check: bool = True,
        threads: int = 1,
    ) -> PointVector:
        """Decode what a vector's `to_bytes` wrote. Every point is checked, whatever `check` is."""
        length = len(cls.generator.to_bytes(format, compressed))
        return cls.vector(cls.batch_from_bytes(pieces(data, length), format))

    @classmethod
    def vector_from_coordinates(
        cls, coordinates: Iterable[Scalar], check: bool = True
    ) -> PointVector:
        """Rebuild a vector from what its `coordinates` gave. Every point is checked."""
        size = cls.field.byte_length()

        def point(data: bytes) -> SubgroupPoint:
            if not any(data) and cls.identity._xy is None:
                return cls._neutral()
            return cls._from_key(*map(cls.field.from_bytes, pieces(data, size)))

        data = cls.curve.Fp.vector(coordinates).to_bytes()
        return cls.vector(map(point, pieces(data, size * len(cls.generator._key()))))

    @classmethod
    def ntt(
        cls,
        points: Iterable[SubgroupPoint],
        inverse: bool = False,
        root: Scalar | None = None,
        threads: int = 1,
    ) -> Any:
        """Apply the transform of `Fr.ntt`, with points for coefficients.

        Point i of the result is the sum over j of `root ** (i * j) * points[j]`.
        """
        terms, Fr = cls.vector(points), cls.curve.Fr
        domain = Fr._domain(n := len(terms), root)
        rows = (Fr.powers(1 / x, n) / n if inverse else Fr.powers(x, n) for x in domain)
        return like(points, cls.vector(cls.msm(terms, row) for row in rows))

    # Hashing

    @classmethod
    def hash_suite(cls, random_oracle: bool = True) -> str:
        """The name that RFC 9380 gives to `hash_to_curve`, or else to `encode_to_curve`."""
        return suite_of(cls.ambient).name(random_oracle)

    @classmethod
    def hash_to_curve(
        cls, msg: BytesLike, dst: BytesLike, expander: Expander | str | None = None
    ) -> SubgroupPoint:
        """Hash a message to a uniform member, by RFC 9380. `dst` names the purpose of the hash.

        The map to the curve misses many points, but the sum of two mapped points is uniform.
        """
        return cls._from_message(msg, dst, expander, count=2)

    @classmethod
    def batch_hash_to_curve(
        cls,
        msgs: Iterable[BytesLike],
        dst: BytesLike,
        expander: Expander | str | None = None,
        threads: int = 1,
    ) -> list[SubgroupPoint]:
        """Apply `hash_to_curve` to each message."""
        return [cls.hash_to_curve(msg, dst, expander) for msg in many(msgs)]

    @classmethod
    def encode_to_curve(
        cls, msg: BytesLike, dst: BytesLike, expander: Expander | str | None = None
    ) -> SubgroupPoint:
        """Hash a message to a member with only one mapped point, so the result is not uniform."""
        return cls._from_message(msg, dst, expander, count=1)

    @classmethod
    def _from_message(
        cls, msg: BytesLike, dst: BytesLike, expander: Expander | str | None, count: int
    ) -> SubgroupPoint:
        suite, degree = suite_of(cls.ambient), cls.field.degree
        size = suite.uniform_length(cls.curve.p)
        request = as_bytes(msg, "msg"), as_bytes(dst, "dst"), count * degree * size
        if callable(expander):
            uniform = expander(*request)
        else:
            uniform = expand_message(*request, expander or suite.hash, suite.security_bits)
        numbers = [suite.number(uniform[i : i + size]) for i in range(0, request[2], size)]
        total = cls.ambient.identity
        try:
            for i in range(count):
                u = cls.field.from_coeffs(numbers[i * degree : (i + 1) * degree])
                total = total._plus(cls.ambient.map_to_curve(u))
            return cast("SubgroupPoint", total.clear_cofactor())
        except ZeroDivisionError:  # an incomplete law, with a chance of about 1 / r
            return cls._neutral()


class CurvePoint(AffinePoint):
    """Any point of the curve or of its twist. Its scalars are not taken mod r."""

    __slots__ = ()
    subgroup: ClassVar[type[SubgroupPoint]]
    """The class of the subgroup of order r among these points."""

    @classmethod
    def lift_x(cls, x: Coordinate) -> CurvePoint:
        """The point with this x whose y is the root that `sqrt` picks."""
        x = cls._coordinate(x)
        return cls(x, cls._y_above(x))

    @classmethod
    def map_to_curve(cls, u: Coordinate) -> CurvePoint:
        """Map a field element to a point, as the hash suite does before it clears the cofactor."""
        xy = maps.map_to_curve(cls, cls._coordinate(u))
        return cls._neutral() if xy is None else cls._from_xy(*xy)

    def in_subgroup(self) -> bool:
        """Return whether the point lies in the subgroup of prime order r."""
        return self.curve._in_subgroup(self)

    def clear_cofactor(self) -> SubgroupPoint:
        """Map into the subgroup, as RFC 9380 does."""
        return self.subgroup._unchecked(self.curve._clear_cofactor(self)._xy)
