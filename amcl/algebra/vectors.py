"""Vectors over a prime field. Their arithmetic takes constant time."""

from __future__ import annotations

from collections.abc import Iterable
from operator import index
from typing import TYPE_CHECKING, Any, Literal

from .._arguments import byte_count, bytes_like, choose
from .._batches import at_index, each, require_many
from .._native import Array, equal
from .._native.bulk import Bulk
from ..errors import DecodeError
from .fields import F, Scalable, is_integer
from .sequences import Packed, checked_length

if TYPE_CHECKING:
    from typing_extensions import Self

    from .._arguments import BytesLike

ByteOrder = Literal["big", "little"]


def _is_little(byteorder: str) -> bool:
    return choose({"big": False, "little": True}, byteorder, "there is no byte order named")


class Vector(Packed[F]):
    """An immutable sequence of elements of one prime field. `E.Fr.vector` makes one.

    Arithmetic works place by place. A single element or an int is applied to every place.
    """

    __slots__ = ()

    def __new__(cls, values: Iterable[F | int] = ()) -> Self:
        return cls._from_items(values)

    @classmethod
    def _bulk(cls) -> Bulk:
        bulk: Bulk = cls._item_type._bulk()
        return bulk

    @classmethod
    def _answers_for(cls, left: type) -> bool:
        return left is cls._item_type

    @classmethod
    def _from_items(cls, items: Iterable[Any]) -> Self:
        field = cls._item_type
        if isinstance(items, Vector) and items._item_type.modulus == field.modulus:
            return items if type(items) is cls else cls._of(items._array)
        return cls._from_bytes(cls._bytes_of(items), "big")

    @classmethod
    def _bytes_of(cls, items: Iterable[Any]) -> bytes:
        require_many(items, "value")
        field = cls._item_type
        values, p, size = list(items), field.modulus, field._field.size
        try:
            parts = [
                v._data if type(v) is field else (index(v) % p).to_bytes(size, "big")
                for v in values
            ]
        except TypeError:
            parts = each(lambda value: field(value)._data, values, "value")
        return b"".join(parts)

    @classmethod
    def _from_bytes(cls, data: BytesLike, byteorder: str) -> Self:
        field, data = cls._item_type, bytes_like(data, "data")
        length, size, is_little = byte_count(data), field._field.size, _is_little(byteorder)
        if length % size:
            raise DecodeError(
                f"elements of {field._label()} have {size} bytes each, and {length:,} bytes are "
                "not a whole number of them"
            )
        checked_length(length // size)
        if (packed := cls._bulk().from_bytes(data, is_little)) is not None:
            return cls._of(packed)
        view = memoryview(data).cast("B")
        numbers = (view[at : at + size] for at in range(0, length, size))
        order: ByteOrder = "little" if is_little else "big"
        wrong = (at for at, n in enumerate(numbers) if int.from_bytes(n, order) >= field.modulus)
        error = DecodeError(f"it is out of range for {field._label()}: not below the modulus")
        raise at_index(error, next(wrong, 0), "value")

    def _unpack(self, packed: Array) -> list[F]:
        return self._elements_of(self._bulk().to_bytes(packed))

    @classmethod
    def _elements_of(cls, data: bytes) -> list[F]:
        size, wrap = cls._item_type._field.size, cls._item_type._wrap
        return [wrap(data[at : at + size]) for at in range(0, len(data), size)]

    # Arithmetic

    @classmethod
    def _lone(cls, value: Any) -> Array:
        packed = cls._bulk().from_bytes(cls._item_type(value)._data)
        assert packed is not None
        return packed

    def _is_scalar(self, other: object) -> bool:
        return type(other) is self._item_type or is_integer(other)

    def _apply(self, verb: str, operation: str, other: object, reflected: bool = False) -> Self:
        if type(other) is type(self):
            operand = self._same_length(verb, other)
        elif self._is_scalar(other):
            operand = self._lone(other)
        else:
            return self._cannot(verb, other, reflected)
        operands = (operand, self._array) if reflected else (self._array, operand)
        return self._of(self._bulk().apply(operation, *operands))

    def __add__(self, other: Self | F | int) -> Self:
        return self._apply("add", "ADD", other)

    def __radd__(self, other: F | int) -> Self:
        return self._apply("add", "ADD", other, reflected=True)

    def __sub__(self, other: Self | F | int) -> Self:
        return self._apply("subtract", "SUB", other)

    def __rsub__(self, other: F | int) -> Self:
        return self._apply("subtract", "SUB", other, reflected=True)

    def __mul__(self, other: Self | F | int) -> Self:
        if isinstance(other, Scalable) and isinstance(other, Packed):
            return NotImplemented
        return self._apply("multiply", "MUL", other)

    def __rmul__(self, other: F | int) -> Self:
        return self._apply("multiply", "MUL", other, reflected=True)

    def __truediv__(self, other: Self | F | int) -> Self:
        if type(other) is type(self):
            self._same_length("divide", other)
            return self * other.inverse()
        if not self._is_scalar(other):
            return self._cannot("divide", other)
        return self._apply("divide", "MUL", self._item_type(other).inverse())

    def __rtruediv__(self, other: F | int) -> Self:
        if not self._is_scalar(other):
            return self._cannot("divide", other, reflected=True)
        return self.inverse() * other

    def __neg__(self) -> Self:
        return 0 - self

    def __pos__(self) -> Self:
        return self

    def __pow__(self, exponent: int) -> Self:
        """The time taken depends on the exponent, but not on the elements."""
        if not is_integer(exponent):
            return NotImplemented
        n = self._item_type._shortest_exponent(index(exponent))
        return self._of(self._bulk().pow((self.inverse() if n < 0 else self)._array, abs(n)))

    def inverse(self) -> Self:
        """Invert every element, for three products each. A 0 raises `ZeroDivisionError`."""
        if (inverses := self._bulk().invert(self._array)) is None:
            at, label = self._bulk().first_zero_vartime(self._array), self._item_type._label()
            raise ZeroDivisionError(f"value {at} is 0, which has no inverse in {label}")
        return self._of(inverses)

    def sum(self) -> F:
        """Add up the elements."""
        return self._unpack(self._bulk().dot(self._array, self._bulk().one))[0]

    def dot(self, other: Iterable[F | int]) -> F:
        """Multiply two vectors place by place, and add up the products."""
        operand = self._same_length("multiply", self._from_items(other))
        return self._unpack(self._bulk().dot(self._array, operand))[0]

    def cumprod(self) -> Self:
        """Return the running products: element i is the product of elements 0 to i."""
        return self._of(self._bulk().running_products(self._array))

    # Bytes and comparison

    def to_bytes(self, byteorder: ByteOrder = "big") -> bytes:
        """Encode each element in turn, in as many bytes as the modulus takes."""
        return self._bulk().to_bytes(self._array, _is_little(byteorder))

    @classmethod
    def _from_stored(cls, data: bytes) -> Self:
        return cls._from_bytes(data, "big")

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return len(self) == len(other) and equal(self.to_bytes(), other.to_bytes())

    __hash__ = Packed.__hash__
