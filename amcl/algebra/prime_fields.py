"""What a prime field does with many elements at once."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from operator import index
from typing import TYPE_CHECKING, Any, ClassVar, SupportsIndex, cast, overload

from .._arguments import random_bytes
from .._native import Array
from .._native.bulk import Bulk, find_bulk
from . import ntt
from . import vectors as _vectors
from .fields import SPARE_RANDOM_BYTES, PrimeFieldElement
from .polynomials import Polynomial
from .sequences import checked_length
from .sparse import SparseMatrix
from .vectors import ByteOrder

if TYPE_CHECKING:
    from typing_extensions import Self

    from .._arguments import BytesLike
    from ..rng import Drbg

_DRAWN_AT_ONCE = 1 << 14


def _like(given: object, result: _vectors.Vector[Any]) -> Any:
    """A vector gives a vector, and any other iterable a list."""
    return result if isinstance(given, _vectors.Vector) else list(result)


class ModularElement(PrimeFieldElement):
    """An integer mod a prime."""

    __slots__ = ()
    zero: ClassVar[Self]
    one: ClassVar[Self]
    Vector: ClassVar[type[_vectors.Vector[Any]]]
    Poly: ClassVar[type[Polynomial[Any]]]

    @classmethod
    def _complete(cls) -> None:
        made: Any = cls
        made.zero, made.one = cls(0), cls(1)
        cls.Vector = _vectors.Vector._belonging_to(cls, "Vector", _item_type=cls)
        cls.Poly = Polynomial._belonging_to(cls, "Poly", field=cls)

    @classmethod
    def _bulk(cls) -> Bulk:
        return find_bulk(cls.modulus)

    # Vectors and matrices

    @classmethod
    def vector(cls, values: Iterable[Self | int] = ()) -> _vectors.Vector[Self]:
        """These elements or ints, packed in C's own form."""
        return cls.Vector._from_items(values)

    @classmethod
    def vector_from_bytes(
        cls, data: BytesLike, byteorder: ByteOrder = "big"
    ) -> _vectors.Vector[Self]:
        """Of elements at the width of the modulus. The error of one that is not below it has its
        `index`."""
        return cls.Vector._from_bytes(data, byteorder)

    @classmethod
    def powers(cls, x: Self | int, n: int) -> _vectors.Vector[Self]:
        """The n powers 1, x, x^2 and so on."""
        return cls.Vector._of(cls._bulk().powers(cls.Vector._lone(x), checked_length(n)))

    @classmethod
    def random_vector(cls, n: int, rng: Drbg | None = None) -> _vectors.Vector[Self]:
        """n uniform elements, from `rng` or else from the operating system."""
        n, length = checked_length(n), cls._field.size + SPARE_RANDOM_BYTES

        def drawn(count: int) -> Array:
            data = random_bytes(count * length, rng)
            numbers = (data[at : at + length] for at in range(0, len(data), length))
            return cls.vector([int.from_bytes(number, "big") for number in numbers])._array

        parts = (drawn(min(_DRAWN_AT_ONCE, n - at)) for at in range(0, n, _DRAWN_AT_ONCE))
        return cls.Vector._of(Array.joined(cls._bulk().size, n, parts))

    @classmethod
    def concat(cls, vectors: Iterable[Iterable[Self | int]]) -> _vectors.Vector[Self]:
        """One vector after another. A list serves as one."""
        return cls.Vector._concat(vectors, cls._bulk().size)

    @classmethod
    def sparse_matrix(
        cls, rows: Iterable[Mapping[int, Self | int]], columns: int
    ) -> SparseMatrix[Self]:
        """Each row is a dict from a column to its entry. Any other entry is 0."""
        return SparseMatrix._from_rows(cls, rows, columns)

    @classmethod
    def sparse_matrix_from_entries(
        cls,
        rows: Iterable[SupportsIndex],
        columns: Iterable[SupportsIndex],
        values: Iterable[Self | int],
        shape: tuple[int, int],
    ) -> SparseMatrix[Self]:
        """From the row, the column and the value of each entry, in any order. Entries in one place
        add up."""
        return SparseMatrix(rows, columns, cls.vector(values), shape)

    # Polynomials, by their values

    @classmethod
    def root_of_unity(cls, n: int) -> Self:
        """An element of order n, which divides the modulus less 1 and has no prime factor above
        1,000. The root for n is the square of that for 2 n. On bls12_381 they are Ethereum's.
        """
        return cast("Self", ntt.root_of_unity(cls, index(n)))

    @overload
    @classmethod
    def ntt(  # type: ignore[overload-overlap]
        cls,
        values: _vectors.Vector[Self],
        inverse: bool = ...,
        root: Self | int | None = ...,
        coset: Self | int | None = ...,
        size: int | None = ...,
        threads: int = ...,
    ) -> _vectors.Vector[Self]: ...
    @overload
    @classmethod
    def ntt(
        cls,
        values: Iterable[Self | int],
        inverse: bool = ...,
        root: Self | int | None = ...,
        coset: Self | int | None = ...,
        size: int | None = ...,
        threads: int = ...,
    ) -> list[Self]: ...
    @classmethod
    def ntt(
        cls,
        values: Iterable[Self | int],
        inverse: bool = False,
        root: Self | int | None = None,
        coset: Self | int | None = None,
        size: int | None = None,
        threads: int = 1,
    ) -> Any:
        """Element i is the polynomial with these n coefficients at `coset * root ** i`.

        The root has order n, and is `root_of_unity(n)` unless it is given. Zeros fill the values up
        to `size`. A vector gives a vector, and any other iterable a list.
        """
        is_plain = coset is None and size is None and threads == 1
        if is_plain and not isinstance(values, _vectors.Vector):
            return cls._ntt_of_list(values, inverse, root)
        return _like(values, ntt.transform(cls.vector(values), inverse, root, coset, size, threads))

    @classmethod
    def _ntt_of_list(
        cls, values: Iterable[Self | int], inverse: bool, root: Self | int | None
    ) -> list[Self]:
        return list(ntt.transform(cls.vector(values), inverse, root))

    @classmethod
    def batch_inverse(cls, values: Iterable[Self | int]) -> list[Self]:
        """The inverse of each, for one inversion and three products apiece."""
        return list(cls.vector(values).inverse())

    @overload
    @classmethod
    def lagrange(cls, xs: _vectors.Vector[Self], at: Self | int = ...) -> _vectors.Vector[Self]: ...  # type: ignore[overload-overlap]
    @overload
    @classmethod
    def lagrange(cls, xs: Iterable[Self | int], at: Self | int = ...) -> list[Self]: ...
    @classmethod
    def lagrange(cls, xs: Iterable[Self | int], at: Self | int = 0) -> Any:
        """The l_i with f(at) = the sum of l_i f(xs[i]), for every f of degree below len(xs)."""
        point, nodes = cls(at), cls.vector(xs)
        vanishing, weights = cls.Poly._barycentric(nodes)
        if not (value := vanishing(point)):
            return _like(xs, cls.vector(int(x == point) for x in nodes))
        return _like(xs, value * weights / (point - nodes))


class CoordinateElement(ModularElement):
    """An integer mod p, the prime of the curve's coordinates."""

    __slots__ = ()
