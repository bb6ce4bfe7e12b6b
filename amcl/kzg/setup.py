"""A trusted setup, whose methods commit, prove and verify."""

from __future__ import annotations

import os
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Any

from .._arguments import as_bytes
from .._batches import at_index, each, thread_count
from .._locks import ForkSafeLock
from ..algebra.groups import G1Point, G2Point
from ..algebra.scalar_field import ScalarElement
from ..curves import bls12_381 as E
from ..errors import DecodeError
from . import blobs as _blobs
from . import cells as _cells
from . import ceremony
from .layout import (
    BYTES_PER_BLOB,
    BYTES_PER_CELL,
    BYTES_PER_POINT,
    CELLS_PER_EXT_BLOB,
    VALUES_PER_BLOB,
    VALUES_PER_CELL,
    G1Points,
    G2Points,
    Scalars,
    batch,
    bit_reversal,
    domain,
    hash_to_scalar,
    read_blob,
    read_cell,
    read_cell_indices,
    read_point,
    read_points,
    read_scalar,
    require_equal_counts,
)
from .work import for_each

if TYPE_CHECKING:
    from .._arguments import BytesLike

    Batch = BytesLike | Iterable[BytesLike]


def _counts(*numbers: int) -> bytes:
    return b"".join(number.to_bytes(8, "big") for number in numbers)


class Setup:
    """A trusted setup: the powers of a secret s, hidden in points. A commitment to the polynomial f
    is f(s) times the generator.

    The methods are the functions of `ckzg`, less the setup that those take last.
    """

    __slots__ = ("_basis", "_lock", "_points", "_prepared", "_tables")

    def __init__(
        self,
        g1_lagrange: Iterable[G1Point],
        g2_monomial: Iterable[G2Point],
        g1_monomial: Iterable[G1Point],
        *,
        threads: int = 1,
    ) -> None:
        self._points = ceremony.Points(
            E.G1.vector(g1_lagrange), E.G2.vector(g2_monomial), E.G1.vector(g1_monomial)
        )
        ceremony.require_consistent(self._points, threads)
        self._basis = self.g1_lagrange.take(bit_reversal(VALUES_PER_BLOB))
        self._prepared = {n: E.prepare(self.g2_monomial[n]) for n in (0, 1, VALUES_PER_CELL)}
        self._tables: list[G1Points] = []
        self._lock = ForkSafeLock()

    @classmethod
    def load(cls, path: str | os.PathLike[str], *, threads: int = 1) -> Setup:
        """Read trusted_setup.txt, and check that its points come from one secret."""
        name, threads = os.fsdecode(path), thread_count(threads)
        with open(name, "rb") as file:
            data = file.read(ceremony.MOST_BYTES + 1)
        try:
            points, lines = ceremony.parse(data, threads)
            return cls(*points, threads=threads)
        except DecodeError as error:
            line = "" if error.index is None else f"line {lines[error.index]}: "
            raise DecodeError(f"{name}, {line}{error}") from None

    @classmethod
    def load_trusted_setup(cls, path: str | os.PathLike[str]) -> Setup:
        """Do what `load` does, under the name that `ckzg` gives it."""
        return cls.load(path)

    @classmethod
    def insecure(cls, secret: ScalarElement | int) -> Setup:
        """Make a setup from a known secret, for tests. Whoever knows it can prove anything."""
        powers, P, Q = E.Fr.powers(secret, VALUES_PER_BLOB), E.G1.generator, E.G2.generator
        lagrange, in_g2 = E.Fr.ntt(powers, inverse=True), powers[: ceremony.G2_COUNT]
        return cls(P.batch_mul(lagrange), Q.batch_mul(in_g2), P.batch_mul(powers))

    @property
    def g1_lagrange(self) -> G1Points:
        """Point i commits to the polynomial that is 1 at `root ** i`, and 0 at the other roots."""
        return self._points.g1_lagrange

    @property
    def g2_monomial(self) -> G2Points:
        """Point i is s^i times the generator of G2."""
        return self._points.g2_monomial

    @property
    def g1_monomial(self) -> G1Points:
        """Point i is s^i times the generator of G1."""
        return self._points.g1_monomial

    # Blobs (EIP-4844)

    def blob_to_kzg_commitment(self, blob: BytesLike, *, threads: int = 1) -> bytes:
        """Commit to the polynomial whose values are the blob. The commitment has 48 bytes."""
        return self._commit(read_blob(blob), threads)

    def compute_kzg_proof(
        self, blob: BytesLike, z: BytesLike, *, threads: int = 1
    ) -> tuple[bytes, bytes]:
        """Evaluate the blob's polynomial at z, and return a proof of the value, and the value."""
        return self._open(read_blob(blob), read_scalar(z, "z"), threads)

    def compute_blob_kzg_proof(
        self, blob: BytesLike, commitment: BytesLike, *, threads: int = 1
    ) -> bytes:
        """Prove that the commitment belongs to the blob. It does not check that this is true."""
        blob, commitment = as_bytes(blob, "the blob"), as_bytes(commitment, "the commitment")
        read_point(commitment, "the commitment")
        return self._open(read_blob(blob), _blobs.challenge(blob, commitment), threads)[0]

    def verify_kzg_proof(
        self, commitment: BytesLike, z: BytesLike, y: BytesLike, proof: BytesLike
    ) -> bool:
        """Return whether the proof shows that the committed polynomial has the value y at z."""
        C, W = read_point(commitment, "the commitment"), read_point(proof, "the proof")
        return self._opens(C, read_scalar(z, "z"), read_scalar(y, "y"), W)

    def verify_blob_kzg_proof(
        self, blob: BytesLike, commitment: BytesLike, proof: BytesLike
    ) -> bool:
        """Return whether the proof shows that the commitment belongs to the blob."""
        blob, commitment = as_bytes(blob, "the blob"), as_bytes(commitment, "the commitment")
        C, W = read_point(commitment, "the commitment"), read_point(proof, "the proof")
        values, z = read_blob(blob), _blobs.challenge(blob, commitment)
        return self._opens(C, z, _blobs.evaluate(values, z), W)

    def verify_blob_kzg_proof_batch(
        self, blobs: Batch, commitments: Batch, proofs: Batch, *, threads: int = 1
    ) -> bool:
        """Return whether the proofs show that every commitment belongs to its blob.

        Each argument is a list, or the items of one joined into a single string of bytes.
        """
        data = batch(blobs, BYTES_PER_BLOB, "blob")
        claimed = batch(commitments, BYTES_PER_POINT, "commitment")
        witnesses = batch(proofs, BYTES_PER_POINT, "proof")
        require_equal_counts(blobs=data, commitments=claimed, proofs=witnesses)
        Cs = read_points(claimed, "commitment", threads)
        Ws = read_points(witnesses, "proof", threads)

        def opening(at: int) -> tuple[ScalarElement, ScalarElement]:
            try:
                values = read_blob(data[at], "it")
            except DecodeError as error:
                raise at_index(error, at, "blob") from None
            z = _blobs.challenge(data[at], claimed[at])
            return z, _blobs.evaluate(values, z)

        openings = for_each(opening, len(data), threads, "verifying blobs")
        zs, ys = [z for z, _ in openings], [y for _, y in openings]
        rows = zip(claimed, map(bytes, zs), map(bytes, ys), witnesses, strict=True)
        head = b"RCKZGBATCH___V1_" + _counts(VALUES_PER_BLOB, len(data))
        weights = E.Fr.powers(hash_to_scalar(head, *map(b"".join, rows)), len(data))
        rest = E.G1.msm(Cs, weights, threads=threads) - weights.dot(ys) * E.G1.generator
        return self._all_divide(rest, 1, E.Fr.vector(zs), Ws, weights, threads)

    def _commit(self, values: Scalars, threads: int) -> bytes:
        return bytes(E.G1.msm(self._basis, values, threads=threads))

    def _open(self, values: Scalars, z: ScalarElement, threads: int) -> tuple[bytes, bytes]:
        y = _blobs.evaluate(values, z)
        return self._commit(_blobs.quotient(values, z, y), threads), bytes(y)

    def _opens(self, C: G1Point, z: ScalarElement, y: ScalarElement, W: G1Point) -> bool:
        """Whether f(s) - y = q(s) (s - z), where C hides f(s) and W hides q(s)."""
        return self._is_multiple(C - y * E.G1.generator + z * W, 1, W)

    def _all_divide(
        self, rest: G1Point, n: int, zs: Scalars, Ws: G1Points, weights: Scalars, threads: int
    ) -> bool:
        """Whether `rest` is the weighted sum of each proof times its own s^n - z."""
        shifted = rest + E.G1.msm(Ws, weights * zs, threads=threads)
        return self._is_multiple(shifted, n, E.G1.msm(Ws, weights, threads=threads))

    def _is_multiple(self, product: G1Point, n: int, point: G1Point) -> bool:
        """Whether the product is s^n times the point."""
        return E.pairing_check([(-product, self._prepared[0]), (point, self._prepared[n])])

    # Cells (EIP-7594)

    def compute_cells(self, blob: BytesLike) -> list[bytes]:
        """Extend the blob to 128 cells, of which the first 64 are the blob itself."""
        return _cells.extend(_blobs.interpolate(read_blob(blob)))

    def compute_cells_and_kzg_proofs(
        self, blob: BytesLike, *, threads: int = 1
    ) -> tuple[list[bytes], list[bytes]]:
        """Return the 128 cells and a proof of each. The first call also builds tables, so is
        slower.
        """
        return self._cells_and_proofs(_blobs.interpolate(read_blob(blob)), threads)

    def recover_cells_and_kzg_proofs(
        self, cell_indices: Iterable[int], cells: Batch, *, threads: int = 1
    ) -> tuple[list[bytes], list[bytes]]:
        """Recover every cell and its proof from 64 or more cells, given in rising order of index.

        The given cells are taken on trust, so verify them first.
        """
        indices, data = read_cell_indices(cell_indices), batch(cells, BYTES_PER_CELL, "cell")
        require_equal_counts(cell_indices=indices, cells=data)
        _cells.require_recoverable(indices)
        known = dict(zip(indices, each(read_cell, data, "cell"), strict=True))
        return self._cells_and_proofs(_cells.recover(known), threads)

    def verify_cell_kzg_proof_batch(
        self,
        commitments: Batch,
        cell_indices: Iterable[int],
        cells: Batch,
        proofs: Batch,
        *,
        threads: int = 1,
    ) -> bool:
        """Return whether the proofs show that each cell lies at its index in its
        commitment's blob.
        """
        claimed = batch(commitments, BYTES_PER_POINT, "commitment")
        indices, data = read_cell_indices(cell_indices), batch(cells, BYTES_PER_CELL, "cell")
        witnesses = batch(proofs, BYTES_PER_POINT, "proof")
        require_equal_counts(
            commitments=claimed, cell_indices=indices, cells=data, proofs=witnesses
        )
        points = each(cache(read_point), claimed, "commitment")
        values, Ws = each(read_cell, data, "cell"), read_points(witnesses, "proof", threads)

        # A commitment that comes many times is hashed and multiplied once.
        distinct = dict(zip(claimed, points, strict=True))
        places = {commitment: at for at, commitment in enumerate(distinct)}
        owners = [places[commitment] for commitment in claimed]
        rows = zip(map(_counts, owners, indices), data, witnesses, strict=True)
        head = _counts(VALUES_PER_BLOB, VALUES_PER_CELL, len(distinct), len(data))
        rho = hash_to_scalar(b"RCKZGCBATCH__V1_", head, *distinct, *map(b"".join, rows))
        weights = E.Fr.powers(rho, len(data))

        shares = [E.Fr.zero] * len(distinct)
        sums: dict[int, Scalars] = {}
        for owner, i, cell, weight in zip(owners, indices, values, weights, strict=True):
            shares[owner] += weight
            sums[i] = sums[i] + cell * weight if i in sums else cell * weight
        rest = E.G1.msm(
            E.G1.concat([distinct.values(), self.g1_monomial[:VALUES_PER_CELL]]),
            E.Fr.concat([shares, -_cells.sum_of_interpolants(sums)]),
            threads=threads,
        )
        zs = domain(CELLS_PER_EXT_BLOB).take(indices)
        return self._all_divide(rest, VALUES_PER_CELL, zs, Ws, weights, threads)

    def _cells_and_proofs(self, coeffs: Scalars, threads: int) -> tuple[list[bytes], list[bytes]]:
        with self._lock.in_this_process():
            self._tables = self._tables or _cells.proof_tables(self.g1_monomial, threads)
        return _cells.extend(coeffs), _cells.prove(self._tables, coeffs, threads)

    def __eq__(self, other: object) -> bool:
        """The secret decides every point."""
        if not isinstance(other, Setup):
            return NotImplemented
        return self.g1_monomial[1] == other.g1_monomial[1]

    def __hash__(self) -> int:
        return hash(self.g1_monomial[1])

    def __reduce__(self) -> tuple[Any, ...]:
        return setup_v1, tuple(self._points)

    def __repr__(self) -> str:
        return f"<KZG setup whose s G1 is {bytes(self.g1_monomial[1])[:8].hex()}...>"


def setup_v1(g1_lagrange: G1Points, g2_monomial: G2Points, g1_monomial: G1Points) -> Setup:
    """Pickles name this function, so it may never leave or change its meaning."""
    return Setup(g1_lagrange, g2_monomial, g1_monomial)


setup_v1.__module__ = "amcl.kzg"
