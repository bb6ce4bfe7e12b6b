"""What vectors of field elements and vectors of points have in common."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator
from operator import index
from typing import TYPE_CHECKING, Any, ClassVar, Generic, SupportsIndex, TypeVar, overload

from .._batches import each, require_many
from .._native import MOST_ITEMS, Array
from ..errors import Error
from . import display
from .values import Value, value_v1

if TYPE_CHECKING:
    from typing_extensions import Self

Item = TypeVar("Item", bound=Value)

_SHOWN = 4
_READ_AT_ONCE = 4096


def checked_length(length: int, what: str = "a vector's length") -> int:
    if not 0 <= (length := index(length)) <= MOST_ITEMS:
        raise Error(f"{what} must be from 0 to {MOST_ITEMS:,}, not {length:,}")
    return length


def checked_indices(indices: Iterable[SupportsIndex], length: int, noun: str) -> array[int]:
    """A copy, as C takes it. An index below 0 counts from the end."""
    require_many(indices, noun)
    given: Any = indices if isinstance(indices, (list, array)) else list(indices)
    try:
        words = array("I", given)
        if not words or max(words) < length:
            return words
    except (OverflowError, TypeError):
        pass
    places = range(length)
    try:
        return array("I", each(lambda i: places[index(i)], given, noun))
    except IndexError:
        wrong = next(index(i) for i in given if not -length <= index(i) < length)
        raise IndexError(f"the {noun} {wrong:,} is out of range: there are {length:,}") from None


class Packed(Value, Generic[Item]):
    """An immutable sequence, which stays in C's own form between calls."""

    __slots__ = ("_array",)
    _array: Array
    _item_type: ClassVar[Any]
    __array_ufunc__: ClassVar[None] = None
    """So that a NumPy integer on the left leaves the arithmetic to us."""

    @classmethod
    def _of(cls, packed: Array) -> Self:
        vector = object.__new__(cls)
        vector._array = packed
        return vector

    @classmethod
    def _label(cls) -> str:
        return f"{cls._item_type._label()} vector"

    @classmethod
    def _concat(cls, vectors: Iterable[Iterable[Any]], size: int) -> Self:
        parts = each(lambda vector: cls._from_items(vector)._array, vectors, "vector")
        count = checked_length(sum(part.count for part in parts))
        return cls._of(Array.joined(size, count, parts))

    @classmethod
    def _from_items(cls, items: Iterable[Any]) -> Self:
        raise NotImplementedError

    def _unpack(self, packed: Array) -> list[Item]:
        raise NotImplementedError

    def _same_length(self, verb: str, other: Packed[Any]) -> Array:
        if len(other) != len(self):
            raise Error(f"cannot {verb} vectors of lengths {len(self):,} and {len(other):,}")
        return other._array

    def __len__(self) -> int:
        return self._array.count

    @overload
    def __getitem__(self, place: SupportsIndex) -> Item: ...
    @overload
    def __getitem__(self, place: slice) -> Self: ...
    def __getitem__(self, place: SupportsIndex | slice) -> Item | Self:
        places = range(len(self))
        if isinstance(place, slice):
            chosen = places[place]
            return self if chosen == places else self._of(self._array.every(chosen))
        if not -len(self) <= (at := index(place)) < len(self):
            raise IndexError(f"the index {at:,} is out of range: there are {len(self):,}")
        return self._unpack(self._array.every(places[at:][:1]))[0]

    def __iter__(self) -> Iterator[Item]:
        for at in range(0, len(self), _READ_AT_ONCE):
            yield from self._unpack(self[at : at + _READ_AT_ONCE]._array)

    def take(self, indices: Iterable[SupportsIndex]) -> Self:
        """Return the vector of the items at these places. The time taken may reveal the places."""
        return self._of(self._array.take(checked_indices(indices, len(self), "index")))

    def __reduce__(self) -> tuple[Any, ...]:
        return value_v1, (type(self), self._to_stored())

    def __hash__(self) -> int:
        return hash(self._to_stored())

    def _text(self, short: bool) -> str:
        is_cut = short and len(self) > _SHOWN
        shown = ", ".join(map(repr if short else str, self[:_SHOWN] if is_cut else self))
        rest = f", ... {len(self):,} in all" if is_cut else ""
        return f"{self._item_type.__name__}.vector([{shown}{rest}])"

    def _latex(self) -> str:
        if not self:
            return r"[\ ]"
        first = (self[at]._latex() for at in range(len(self) - 1))
        parts = display.fitted(first, self[-1]._latex(), r"\ldots")
        count = rf"_{{\text{{({len(self):,} in all)}}}}" if r"\ldots" in parts else ""
        return "[" + r",\ ".join(parts) + "]" + count
