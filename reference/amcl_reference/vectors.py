"""Vectors and matrices. They are tuples and dicts, and their arithmetic is a loop."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import accumulate
from operator import add, index, mul, sub, truediv
from typing import Any, ClassVar, Literal, TypeVar

from .errors import DecodeError, Error
from .values import BytesLike, Value, as_bytes, belonging_v1, describe, is_integer, many

S = TypeVar("S", bound="Items")
ByteOrder = Literal["big", "little"]
_SHOWN = 4


def checked_length(n: int) -> int:
    if index(n) < 0:
        raise Error(f"a length must be from 0 upward, not {n}")
    return index(n)


def pieces(data: BytesLike, size: int) -> list[bytes]:
    data = as_bytes(data)
    if len(data) % size:
        raise DecodeError(f"{len(data):,} bytes are not a whole number of items of {size} bytes")
    return [data[at : at + size] for at in range(0, len(data), size)]


def like(given: object, result: Items) -> Any:
    """A vector gives a vector, and any other iterable a list."""
    return result if isinstance(given, Items) else list(result)


class Items(Value):
    """An immutable sequence of values of one type, which add place by place."""

    __slots__ = ("_items",)
    _items: tuple[Any, ...]
    item_type: ClassVar[Any]
    """The class of the items."""
    __array_ufunc__: ClassVar[None] = None
    """So that a NumPy integer on the left leaves the arithmetic to us."""

    @classmethod
    def label(cls) -> str:
        """Return the type's name in messages, such as "bls12_381 Fr vector"."""
        return f"{cls.item_type.label()} vector"

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._items)

    def __getitem__(self, place: int | slice) -> Any:
        return self._of(self._items[place]) if isinstance(place, slice) else self._items[place]

    def take(self: S, indices: Iterable[int]) -> S:
        """Return the vector of the items at these places, in this order."""
        return self._of(self._items[index(i)] for i in many(indices))

    @classmethod
    def _of(cls: type[S], items: Iterable[Any]) -> S:
        vector = object.__new__(cls)
        vector._items = tuple(items)
        return vector

    def _is_lone(self, other: object) -> bool:
        """Whether it stands for itself in every place."""
        return type(other) is self.item_type

    def _pointwise(self: S, operation: Callable[[Any, Any], Any], other: Any) -> S:
        if self._is_lone(other):
            return self._of(operation(a, other) for a in self)
        return self._zipped(operation, other) if type(other) is type(self) else NotImplemented

    def _zipped(self: S, operation: Callable[[Any, Any], Any], other: Items) -> S:
        if len(self) != len(other):
            raise Error(f"cannot combine vectors of lengths {len(self):,} and {len(other):,}")
        return self._of(map(operation, self, other))

    def __add__(self: S, other: Any) -> S:
        return self._pointwise(add, other)

    def __radd__(self: S, other: Any) -> S:
        """It also takes the 0 from which `sum` starts."""
        return self if type(other) is int and other == 0 else self.__add__(other)

    def __sub__(self: S, other: Any) -> S:
        return self._pointwise(sub, other)

    def __rsub__(self: S, other: Any) -> S:
        return (-self).__add__(other)

    def __neg__(self: S) -> S:
        return self._of(-a for a in self)

    def __eq__(self, other: Any) -> bool:
        return bool(self._items == other._items) if type(other) is type(self) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._items)

    def _text(self, short: bool) -> str:
        is_cut = short and len(self) > _SHOWN
        shown = ", ".join(map(repr if short else str, self[:_SHOWN] if is_cut else self))
        rest = f", ... {len(self):,} in all" if is_cut else ""
        return f"{self.item_type.__name__}.vector([{shown}{rest}])"


class Vector(Items):
    """A sequence of elements of one prime field. Arithmetic works place by place, and a single
    element or an int is applied to every place.
    """

    __slots__ = ()

    def __init__(self, values: Iterable[Any] = ()) -> None:
        self._items = tuple(map(self.item_type, many(values)))

    def _is_lone(self, other: object) -> bool:
        return type(other) is self.item_type or is_integer(other)

    def __mul__(self, other: Any) -> Vector:
        return self._pointwise(mul, other)

    __rmul__ = __mul__

    def __truediv__(self, other: Any) -> Vector:
        return self._pointwise(truediv, other)

    def __rtruediv__(self, other: Any) -> Vector:
        return self._pointwise(lambda a, b: b / a, other)

    def __pos__(self) -> Vector:
        return self

    def __pow__(self, exponent: int) -> Vector:
        return self._of(a**exponent for a in self) if is_integer(exponent) else NotImplemented

    def inverse(self) -> Vector:
        """Invert every element."""
        return self._of(a.inverse() for a in self)

    def sum(self) -> Any:
        """Add up the elements."""
        return sum(self, self.item_type.zero)

    def dot(self, other: Iterable[Any]) -> Any:
        """Multiply two vectors place by place, and add up the products."""
        return (self * type(self)(other)).sum()

    def cumprod(self) -> Vector:
        """Return the running products: element i is the product of elements 0 to i."""
        return self._of(accumulate(self, mul))

    def to_bytes(self, byteorder: ByteOrder = "big") -> bytes:
        """Encode each element in turn, in as many bytes as the modulus takes."""
        return b"".join(int(a).to_bytes(a.byte_length(), byteorder) for a in self)

    def __reduce__(self) -> tuple[Any, ...]:
        return belonging_v1, (self.item_type.zero, "Vector", [*map(int, self)])


class PointVector(Items):
    """A sequence of points of one group. Arithmetic works place by place, and a single point or
    scalar is applied to every place.
    """

    __slots__ = ()

    def __init__(self, points: Iterable[Any] = ()) -> None:
        self._items = tuple(many(points))
        for point in self:
            if type(point) is not self.item_type:
                raise TypeError(
                    f"expected points of {self.item_type.label()}, not {describe(point)}"
                )

    def __mul__(self, other: Any) -> PointVector:
        if type(other) is self.curve.Fr or is_integer(other):
            return self._of(P * other for P in self)
        return self.times(other) if isinstance(other, Vector) else NotImplemented

    __rmul__ = __mul__

    def times(self, scalars: Iterable[Any], threads: int = 1) -> PointVector:
        """Multiply each point by its own scalar."""
        return self._zipped(mul, self.curve.Fr.vector(scalars))

    def sum(self) -> Any:
        """Add up the points."""
        return sum(self, self.item_type.identity)

    def to_bytes(self, format: str | None = None, compressed: bool | None = None) -> bytes:
        """Encode each point in turn. The format must give all of them the same length."""
        length = len(self.item_type.generator.to_bytes(format, compressed))
        parts = [P.to_bytes(format, compressed) for P in self]
        if any(len(part) != length for part in parts):
            raise Error("in this form the identity has a length of its own, so it cannot be packed")
        return b"".join(parts)

    def coordinates(self) -> Vector:
        """The coefficients of each point's x and y. The point at infinity has zeros."""
        zeros = [self.item_type.field.from_int(0)] * len(self.item_type.generator._key())
        return self.curve.Fp.vector(c for P in self for z in P._key() or zeros for c in z.coeffs)

    def __reduce__(self) -> tuple[Any, ...]:
        return belonging_v1, (self.item_type.identity, "Vector", list(self))


class SparseMatrix:
    """A matrix that stores only its given entries.

    Entries in one place add up, and others are 0.
    """

    def __init__(
        self, rows: Iterable[int], columns: Iterable[int], values: Vector, shape: tuple[int, int]
    ) -> None:
        height, width = self._shape = checked_length(shape[0]), checked_length(shape[1])
        down, across = [*map(index, many(rows))], [*map(index, many(columns))]
        if not len(down) == len(across) == len(values):
            raise Error("each entry has a row, a column and a value, but their counts differ")
        for noun, places, count in (("row", down, height), ("column", across, width)):
            if wrong := [place for place in places if not 0 <= place < count]:
                raise Error(f"the {noun} {wrong[0]:,} is out of range")
        self._field = values.item_type
        self._entries = sorted(zip(down, across, values, strict=True), key=lambda entry: entry[0])

    @classmethod
    def from_rows(cls, field: Any, rows: Iterable[Mapping[int, Any]], width: int) -> SparseMatrix:
        """Make a matrix over this field from its rows, each a dict from a column to its entry."""
        rows = many(rows)
        if not all(isinstance(row, Mapping) for row in rows):
            raise TypeError("a row is a dict from column to value")
        down = [i for i, row in enumerate(rows) for _ in row]
        values = field.vector(value for row in rows for value in row.values())
        return cls(down, [j for row in rows for j in row], values, (len(rows), width))

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of rows and of columns."""
        return self._shape

    def entries(self) -> tuple[list[int], list[int], Vector]:
        """The row, the column and the value of each entry, a row at a time."""
        down, across, values = ([entry[part] for entry in self._entries] for part in range(3))
        return down, across, self._field.vector(values)

    def transpose(self) -> SparseMatrix:
        """Return the matrix whose rows are the columns of this one."""
        down, across, values = self.entries()
        return SparseMatrix(across, down, values, self.shape[::-1])

    def __matmul__(self, vector: Iterable[Any]) -> Any:
        if len(v := self._field.vector(vector)) != self.shape[1]:
            raise Error(
                f"the matrix has {self.shape[1]:,} columns, and the vector {len(v):,} values"
            )
        return self._field.vector(sum(a * v[j] for j, a in row.items()) for row in self)

    def __len__(self) -> int:
        return self.shape[0]

    def __iter__(self) -> Iterator[dict[int, Any]]:
        rows: list[dict[int, Any]] = [{} for _ in range(len(self))]
        for i, j, value in self._entries:
            rows[i][j] = rows[i].get(j, 0) + value
        return ({j: a for j, a in row.items() if a} for row in rows)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, SparseMatrix) or other._field is not self._field:
            return NotImplemented
        return self.shape == other.shape and list(self) == list(other)

    def __hash__(self) -> int:
        return hash(self.shape)

    def __reduce__(self) -> tuple[Any, ...]:
        arguments = *self.entries(), self.shape
        return belonging_v1, (self._field.zero, "sparse_matrix_from_entries", *arguments)

    def __repr__(self) -> str:
        (height, width), label = self.shape, self._field.label()
        return f"<{height:,} by {width:,} matrix over {label}, with {len(self._entries):,} entries>"
