"""The short lattice basis with which the core splits a scalar for an endomorphism."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

Matrix = list[list[int]]

# The core rounds with an error of at most 1/2 + r/2R, and R is at least 16 r.
ROUNDING_ERROR = Fraction(1, 2) + Fraction(1, 32)


@dataclass(frozen=True)
class Split:
    basis: Matrix
    """Each row v has sum(v[j] * eigenvalue**j) = 0 mod r."""
    shares: list[Fraction]
    """The weights, none negative, with which the rows sum to (1, 0, ...)."""
    bits: int
    """How many bits hold any part of a split scalar, its sign included."""


def _dot(a: Sequence[int | Fraction], b: Sequence[Fraction]) -> Fraction:
    return sum((x * y for x, y in zip(a, b, strict=True)), Fraction(0))


def _orthogonalised(basis: Matrix) -> list[list[Fraction]]:
    rows: list[list[Fraction]] = []
    for vector in basis:
        row = [Fraction(x) for x in vector]
        for earlier in rows:
            share = _dot(vector, earlier) / _dot(earlier, earlier)
            row = [x - share * y for x, y in zip(row, earlier, strict=True)]
        rows.append(row)
    return rows


def _reduced(basis: Matrix) -> Matrix:
    """The algorithm of Lenstra, Lenstra and Lovász."""
    basis = list(basis)
    k = 1
    while k < len(basis):
        star = _orthogonalised(basis)
        norms = [_dot(row, row) for row in star]
        for j in reversed(range(k)):
            multiple = round(_dot(basis[k], star[j]) / norms[j])
            basis[k] = [x - multiple * y for x, y in zip(basis[k], basis[j], strict=True)]
        overlap = _dot(basis[k], star[k - 1]) / norms[k - 1]
        if norms[k] >= (Fraction(99, 100) - overlap**2) * norms[k - 1]:
            k += 1
        else:
            basis[k - 1], basis[k] = basis[k], basis[k - 1]
            k = max(k - 1, 1)
    return basis


def _cofactor(matrix: Matrix, row: int) -> int:
    """The cofactor of an entry of the first column."""
    minor = [vector[1:] for i, vector in enumerate(matrix) if i != row]
    return -_determinant(minor) if row % 2 else _determinant(minor)


def _determinant(matrix: Matrix) -> int:
    return sum(row[0] * _cofactor(matrix, i) for i, row in enumerate(matrix)) if matrix else 1


def find_split(r: int, eigenvalue: int, count: int) -> Split:
    """How to split scalars mod r into `count` parts."""
    basis = [[r] + [0] * (count - 1)]
    for j in range(1, count):
        basis.append([-pow(eigenvalue, j, r)] + [int(i == j) for i in range(1, count)])
    basis = _reduced(basis)
    shares = [Fraction(_cofactor(basis, i), _determinant(basis)) for i in range(count)]
    largest_part = max(sum(abs(row[j]) for row in basis) for j in range(count)) * ROUNDING_ERROR
    return Split(
        basis=[row if s >= 0 else [-x for x in row] for row, s in zip(basis, shares, strict=True)],
        shares=[abs(share) for share in shares],
        bits=int(largest_part).bit_length() + 1,
    )
