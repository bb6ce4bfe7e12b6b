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
    """An integer mod a prime. It is the base class of `E.Fp`, `E.Fr` and `amcl.field(p)`."""

    __slots__ = ()
    zero: ClassVar[Self]
    """The element 0."""
    one: ClassVar[Self]
    """The element 1."""
    Vector: ClassVar[type[_vectors.Vector[Any]]]
    """The class of the vectors over this field."""
    Poly: ClassVar[type[Polynomial[Any]]]
    """The class of the polynomials over this field."""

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
        """Pack these elements or ints into a vector, on which arithmetic runs in C."""
        return cls.Vector._from_items(values)

    @classmethod
    def vector_from_bytes(
        cls, data: BytesLike, byteorder: ByteOrder = "big"
    ) -> _vectors.Vector[Self]:
        """Decode what a vector's `to_bytes` wrote.

        An element that is not below the modulus raises a `DecodeError`, whose `index` is its place.
        """
        return cls.Vector._from_bytes(data, byteorder)

    @classmethod
    def powers(cls, x: Self | int, n: int) -> _vectors.Vector[Self]:
        """Return the vector of the first n powers of x, which starts 1, x, x^2."""
        return cls.Vector._of(cls._bulk().powers(cls.Vector._lone(x), checked_length(n)))

    @classmethod
    def random_vector(cls, n: int, rng: Drbg | None = None) -> _vectors.Vector[Self]:
        """Draw a vector of n uniformly random elements, from `rng` or else from the operating
        system.
        """
        n, length = checked_length(n), cls._field.size + SPARE_RANDOM_BYTES

        def drawn(count: int) -> Array:
            data = random_bytes(count * length, rng)
            numbers = (data[at : at + length] for at in range(0, len(data), length))
            return cls.vector([int.from_bytes(number, "big") for number in numbers])._array

        parts = (drawn(min(_DRAWN_AT_ONCE, n - at)) for at in range(0, n, _DRAWN_AT_ONCE))
        return cls.Vector._of(Array.joined(cls._bulk().size, n, parts))

    @classmethod
    def concat(cls, vectors: Iterable[Iterable[Self | int]]) -> _vectors.Vector[Self]:
        """Join vectors end to end. A list of elements or ints may stand in for a vector."""
        return cls.Vector._concat(vectors, cls._bulk().size)

    @classmethod
    def sparse_matrix(
        cls, rows: Iterable[Mapping[int, Self | int]], columns: int
    ) -> SparseMatrix[Self]:
        """Make a matrix from its rows. Each is a dict from a column to its entry, and every other
        entry is 0.
        """
        return SparseMatrix._from_rows(cls, rows, columns)

    @classmethod
    def sparse_matrix_from_entries(
        cls,
        rows: Iterable[SupportsIndex],
        columns: Iterable[SupportsIndex],
        values: Iterable[Self | int],
        shape: tuple[int, int],
    ) -> SparseMatrix[Self]:
        """Make a matrix from the row, the column and the value of each entry, in any order. Entries
        that share a place are added together.
        """
        return SparseMatrix(rows, columns, cls.vector(values), shape)

    # Polynomials, by their values

    @classmethod
    def root_of_unity(cls, n: int) -> Self:
        """Return an element of multiplicative order n.

        n must divide the modulus less 1, and have no prime factor above 1,000. The root for n is
        the square of the root for 2 n. On bls12_381 these are the roots that Ethereum uses.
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
        """Evaluate a polynomial at all the powers of a root of unity, by the number-theoretic
        transform.

        `values` are its n coefficients, and element i of the result is its value at
        `coset * root ** i`. With `inverse=True`, the transform goes from values back to
        coefficients.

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
        """Invert every value, at the cost of one inversion in all and three products for each."""
        return list(cls.vector(values).inverse())

    @overload
    @classmethod
    def lagrange(cls, xs: _vectors.Vector[Self], at: Self | int = ...) -> _vectors.Vector[Self]: ...  # type: ignore[overload-overlap]
    @overload
    @classmethod
    def lagrange(cls, xs: Iterable[Self | int], at: Self | int = ...) -> list[Self]: ...
    @classmethod
    def lagrange(cls, xs: Iterable[Self | int], at: Self | int = 0) -> Any:
        """Return the Lagrange coefficients that give a polynomial's value at `at` from its values
        at `xs`.

        For every f of degree below `len(xs)`, `f(at)` is the sum of coefficient i times `f(xs[i])`.
        """
        point, nodes = cls(at), cls.vector(xs)
        vanishing, weights = cls.Poly._barycentric(nodes)
        if not (value := vanishing(point)):
            return _like(xs, cls.vector(int(x == point) for x in nodes))
        return _like(xs, value * weights / (point - nodes))


class CoordinateElement(ModularElement):
    """An integer mod p, the prime of the curve's coordinates. `E.Fp(n)` reduces the int n.

    Elements take the operators `+`, `-`, `*`, `/` and `**`, mix with ints, and convert with `int`.
    """

    __slots__ = ()
