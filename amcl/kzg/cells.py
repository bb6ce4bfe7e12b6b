"""A blob's polynomial f, at twice as many roots of unity, is cut into 128 cells (EIP-7594).

Cell i has the values at the 64 roots of x^64 - a, where a is place i of `domain(128)`. Its proof
commits to the quotient of f by x^64 - a.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import reduce
from itertools import pairwise
from operator import add

from .._batches import at_index
from ..algebra.groups import G1Point
from ..curves import bls12_381 as E
from ..errors import Error
from .blobs import interpolate
from .layout import (
    BYTES_PER_CELL,
    CELLS_PER_EXT_BLOB,
    VALUES_PER_BLOB,
    VALUES_PER_CELL,
    G1Points,
    Scalars,
    bit_reversal,
    domain,
    split,
)
from .work import for_each

_CELLS, _WIDTH = CELLS_PER_EXT_BLOB, VALUES_PER_CELL
_EXTENDED = _CELLS * _WIDTH
_NOT_A_ROOT = 7
_FEW_CELLS = 24


def extend(coeffs: Scalars) -> list[bytes]:
    values = E.Fr.ntt(coeffs, size=_EXTENDED).take(bit_reversal(_EXTENDED))
    return split(values.to_bytes(), BYTES_PER_CELL)


def _with_zeros(cells: Mapping[int, Scalars]) -> Scalars:
    zeros = E.Fr.vector([0] * _WIDTH)
    return E.Fr.concat(cells.get(i, zeros) for i in range(_CELLS))


def sum_of_interpolants(cells: Mapping[int, Scalars]) -> Scalars:
    """The sum of the polynomials of degree below 64 that each pass through one cell."""
    if 0 < len(cells) <= _FEW_CELLS:
        order, xs = bit_reversal(_WIDTH), domain(_EXTENDED)
        parts = (
            E.Fr.ntt(cell.take(order), inverse=True, coset=xs[i * _WIDTH])
            for i, cell in cells.items()
        )
        return reduce(add, parts)
    # Let g pass through all of them, and be 0 on the other cells. Each polynomial is g mod
    # x^64 - a, and in the sum over every a, all powers of a cancel but a^0.
    return interpolate(_with_zeros(cells))[:_WIDTH] * _CELLS


def require_recoverable(indices: list[int]) -> None:
    if not _CELLS // 2 <= len(indices) <= _CELLS:
        raise Error(f"recovery takes from {_CELLS // 2} to {_CELLS} cells, not {len(indices):,}")
    for at, (before, number) in enumerate(pairwise(indices), 1):
        if number <= before:
            cause = "is repeated" if number == before else f"follows {before}"
            raise at_index(Error(f"{number} {cause}, but the indices must rise"), at, "cell index")


def recover(cells: Mapping[int, Scalars]) -> Scalars:
    """The coefficients of f. If Z is 0 on the missing cells, then f Z is known everywhere, and the
    division by Z happens on a coset where Z is never 0."""
    missing = domain(_CELLS).take(i for i in range(_CELLS) if i not in cells)
    Z = E.Poly.from_roots(missing).vector  # in powers of x^64
    on_cells = E.Fr.ntt(Z, size=_CELLS).take(bit_reversal(_CELLS))
    product = interpolate(_with_zeros({i: cell * on_cells[i] for i, cell in cells.items()}))
    divisors = E.Fr.ntt(Z, size=_CELLS, coset=_NOT_A_ROOT**_WIDTH)
    values = E.Fr.ntt(product, coset=_NOT_A_ROOT) * E.Fr.concat([divisors.inverse()] * _WIDTH)
    return E.Fr.ntt(values, inverse=True, coset=_NOT_A_ROOT)


# All the proofs at once, by Feist and Khovratovich's "Fast amortized KZG proofs" (FK20).
#
# The proof for a is the sum of a^i h_i, where h_i commits to f with its lowest 64 (i + 1)
# coefficients dropped. Among the places that are j mod 64, that slides the coefficients along the
# setup's powers, and an NTT turns such a sliding sum into a product.


def proof_tables(powers: G1Points, threads: int) -> list[G1Points]:
    """Table k has frequency -k of each of the 64 strides through the setup's powers."""
    padding, root = [E.G1.identity] * (_CELLS // 2), E.Fr.root_of_unity(_CELLS).inverse()

    def spectrum(j: int) -> G1Points:
        return E.G1.ntt(E.G1.concat([powers[j::_WIDTH], padding]), root=root)

    spectra = E.G1.concat(for_each(spectrum, _WIDTH, threads, "preparing cell proofs"))
    return [spectra[k::_CELLS] for k in range(_CELLS)]


def prove(tables: list[G1Points], coeffs: Scalars, threads: int) -> list[bytes]:
    # The inverse NTT's division is far cheaper here, on scalars, than later on points.
    scaled = coeffs[_WIDTH:VALUES_PER_BLOB] / _CELLS
    spectra = E.Fr.concat(E.Fr.ntt(scaled[j::_WIDTH], size=_CELLS) for j in range(_WIDTH))

    def product(k: int) -> G1Point:
        return E.G1.msm(tables[k], spectra[k::_CELLS])

    products = for_each(product, _CELLS, threads, "proving cells")
    h = E.G1.ntt(products, root=E.Fr.root_of_unity(_CELLS).inverse(), threads=threads)
    half = _CELLS // 2
    proofs = E.G1.ntt(h[:half] + [E.G1.identity] * half, threads=threads)
    return [bytes(proofs[at]) for at in bit_reversal(_CELLS)]
