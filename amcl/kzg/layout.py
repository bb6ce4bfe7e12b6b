"""The sizes that Ethereum fixes, and how its bytes become scalars and points."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterable, Sized
from contextlib import suppress
from functools import cache
from hashlib import sha256
from operator import index
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from .._arguments import as_bytes
from .._batches import each
from ..algebra.groups import G1Point, G2Point
from ..algebra.point_vectors import PointVector
from ..algebra.scalar_field import ScalarElement
from ..algebra.vectors import Vector
from ..curves import bls12_381 as E
from ..errors import DecodeError, Error

if TYPE_CHECKING:
    from .._arguments import BytesLike

T = TypeVar("T")
Scalars: TypeAlias = Vector[ScalarElement]
G1Points: TypeAlias = PointVector[G1Point]
G2Points: TypeAlias = PointVector[G2Point]

VALUES_PER_BLOB, VALUES_PER_CELL = 4096, 64
CELLS_PER_EXT_BLOB = 128
"""The number of cells, 128, in a blob that has been extended to twice its length."""
BYTES_PER_SCALAR, BYTES_PER_POINT = 32, 48
BYTES_PER_BLOB = VALUES_PER_BLOB * BYTES_PER_SCALAR
"""The length of a blob, which is 4,096 scalars of 32 bytes."""
BYTES_PER_CELL = VALUES_PER_CELL * BYTES_PER_SCALAR
"""The length of a cell, which is 64 scalars of 32 bytes."""


@cache
def bit_reversal(n: int) -> array[int]:
    """Place i has i with its bits backward. Taking a vector at these places twice restores it."""
    places = [0]
    while len(places) < n:
        places = [2 * at + bit for bit in (0, 1) for at in places]
    return array("I", places)


@cache
def domain(n: int) -> Scalars:
    """The n-th roots of unity, in the bit-reversed order in which Ethereum lists values."""
    return E.Fr.powers(E.Fr.root_of_unity(n), n).take(bit_reversal(n))


def hash_to_scalar(*parts: bytes) -> ScalarElement:
    return E.Fr(int.from_bytes(sha256(b"".join(parts)).digest(), "big"))


def _read(decode: Callable[[bytes], T], length: int, data: BytesLike, what: str) -> T:
    data = as_bytes(data, what)
    if len(data) != length:
        raise DecodeError(f"{what} must have {length:,} bytes, not {len(data):,}")
    try:
        return decode(data)
    except DecodeError as error:
        error.args = (f"{what} is invalid: {error}",)
        raise


def read_scalar(data: BytesLike, what: str) -> ScalarElement:
    return _read(E.Fr.from_bytes, BYTES_PER_SCALAR, data, what)


def read_point(data: BytesLike, what: str = "it") -> G1Point:
    return _read(E.G1.from_bytes, BYTES_PER_POINT, data, what)


def read_points(items: list[bytes], noun: str, threads: int) -> G1Points:
    """Decoding all at once is quicker, but only one at a time can say which noun is wrong."""
    if all(len(item) == BYTES_PER_POINT for item in items):
        with suppress(DecodeError):
            return E.G1.vector_from_bytes(b"".join(items), threads=threads)
    return E.G1.vector(each(read_point, items, noun))


def read_blob(data: BytesLike, what: str = "the blob") -> Scalars:
    return _read(E.Fr.vector_from_bytes, BYTES_PER_BLOB, data, what)


def read_cell(data: BytesLike) -> Scalars:
    return _read(E.Fr.vector_from_bytes, BYTES_PER_CELL, data, "it")


def read_cell_indices(indices: Iterable[int]) -> list[int]:
    def checked(number: int) -> int:
        if not 0 <= (number := index(number)) < CELLS_PER_EXT_BLOB:
            raise Error(f"it must be from 0 to {CELLS_PER_EXT_BLOB - 1}")
        return number

    return each(checked, indices, "cell index")


def split(data: bytes, length: int) -> list[bytes]:
    return [data[at : at + length] for at in range(0, len(data), length)]


def batch(items: Any, length: int, noun: str) -> list[bytes]:
    """The items of a batch, which come as a list or joined into one string of bytes."""
    with suppress(TypeError):
        return split(as_bytes(items, noun), length)
    return each(lambda item: as_bytes(item, "it"), items, noun)


def require_equal_counts(**lists: Sized) -> None:
    if len({len(items) for items in lists.values()}) > 1:
        counts = ", ".join(f"{len(items):,} in {name}" for name, items in lists.items())
        raise Error(f"each list needs the same number of items, but there are {counts}")
