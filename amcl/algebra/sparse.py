"""Matrices over a prime field, of which only the entries that were given are kept."""

from __future__ import annotations

from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate, chain, pairwise, repeat
from operator import le, sub
from typing import Any, Generic, SupportsIndex

from .._batches import each
from ..errors import Error
from .fields import F
from .sequences import checked_indices, checked_length
from .specification import stored
from .vectors import Vector


def _places(indices: Iterable[SupportsIndex], count: int, noun: str) -> array[int]:
    """Unlike a vector's index, a place in a matrix does not count from the end."""
    given: Any = (
        indices if isinstance(indices, (array, bytes, bytearray, Mapping)) else list(indices)
    )
    try:
        places = checked_indices(given, count, noun)
    except IndexError as error:
        raise Error(error) from None
    if given and min(given) < 0:
        raise Error(f"the {noun} {min(given):,} is out of range: they count from 0")
    return places


class SparseMatrix(Generic[F]):
    """A matrix that stores only its given entries. `E.Fr.sparse_matrix` makes one, and `M @ v`
    multiplies a vector by it.

    The time taken depends on where the entries are, but not on their values or the vector's.
    """

    __slots__ = ("_columns", "_shape", "_starts", "_values")

    def __init__(
        self,
        rows: Iterable[SupportsIndex],
        columns: Iterable[SupportsIndex],
        values: Vector[F],
        shape: tuple[int, int],
    ) -> None:
        height, width = shape
        self._shape = checked_length(height, "the height"), checked_length(width, "the width")
        down, across = _places(rows, height, "row"), _places(columns, width, "column")
        if not len(down) == len(across) == len(values):
            counts = f"{len(down):,} rows, {len(across):,} columns and {len(values):,} values"
            raise Error(f"each entry has a row, a column and a value, but there are {counts}")
        if not all(map(le, down, down[1:])):
            order = sorted(range(len(down)), key=down.__getitem__)
            across, values = array("I", map(across.__getitem__, order)), values.take(order)
        lengths = map(Counter(down).get, range(height), repeat(0))
        self._starts = array("I", accumulate(lengths, initial=0))
        self._columns, self._values = across, values

    @classmethod
    def _from_rows(
        cls, field: Any, rows: Iterable[Mapping[int, F | int]], width: int
    ) -> SparseMatrix[F]:
        def require_mapping(row: Mapping[int, F | int]) -> Mapping[int, F | int]:
            if not isinstance(row, Mapping):
                raise TypeError(f"it is a dict from column to value, not {type(row).__name__}")
            return row

        listed = each(require_mapping, rows, "row")
        down = array("I", chain.from_iterable(map(repeat, range(len(listed)), map(len, listed))))
        values = field.vector([value for row in listed for value in row.values()])
        return cls(down, chain.from_iterable(listed), values, (len(listed), width))

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of rows and of columns."""
        return self._shape

    def entries(self) -> tuple[array[int], array[int], Vector[F]]:
        """Return three sequences: the row, the column and the value of each entry,
        ordered by row.
        """
        lengths = map(sub, self._starts[1:], self._starts)
        down = array("I", chain.from_iterable(map(repeat, range(self._shape[0]), lengths)))
        return down, self._columns[:], self._values

    def transpose(self) -> SparseMatrix[F]:
        """Return the matrix whose rows are the columns of this one."""
        down, across, values = self.entries()
        return SparseMatrix(across, down, values, self._shape[::-1])

    def __matmul__(self, vector: Iterable[F | int]) -> Vector[F]:
        values = self._values
        if len(operand := values._from_items(vector)) != self._shape[1]:
            raise Error(
                f"the matrix has {self._shape[1]:,} columns, and the vector {len(operand):,} values"
            )
        arrays = self._starts, self._columns, values._array, operand._array
        return values._of(values._bulk().matrix_product(*arrays))

    def __len__(self) -> int:
        return self._shape[0]

    def __iter__(self) -> Iterator[dict[int, F]]:
        """Each row, with entries in one place added up, and zeros left out."""
        values = iter(self._values)
        for start, end in pairwise(self._starts):
            row: dict[int, F] = {}
            for column, value in zip(self._columns[start:end], values, strict=False):
                row[column] = row[column] + value if column in row else value
            yield {column: value for column, value in row.items() if value}

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, SparseMatrix) or type(other._values) is not type(self._values):
            return NotImplemented
        return self._shape == other._shape and all(map(dict.__eq__, self, other))

    def __hash__(self) -> int:
        return hash(self._shape)

    def __reduce__(self) -> tuple[Any, ...]:
        down, across, values = self.entries()
        return sparse_matrix_v1, (down.tolist(), across.tolist(), values, self._shape)

    def __repr__(self) -> str:
        (height, width), label = self._shape, self._values._item_type._label()
        return f"<{height:,} by {width:,} matrix over {label}, with {len(self._values):,} entries>"


@stored
def sparse_matrix_v1(
    rows: list[int], columns: list[int], values: Vector[Any], shape: tuple[int, int]
) -> SparseMatrix[Any]:
    return SparseMatrix(rows, columns, values, shape)
