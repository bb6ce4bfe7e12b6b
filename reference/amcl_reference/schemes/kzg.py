"""Ethereum's KZG commitments (EIP-4844 and EIP-7594), on lists of coefficients.

A commitment to f is f(s) G1, for a secret s. A proof that f leaves some remainder on division by d
is a commitment to the quotient. A sum of points costs time for each term that is not zero, so a
polynomial with few terms is quick, and an arbitrary one takes minutes.
"""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from ..errors import DecodeError
from ..values import require_length

BLOB, CELL, CELLS = 4096, 64, 128
"""The values in a blob and in a cell, and the cells of an extended blob."""

MAINNET_S_G2 = bytes.fromhex(
    "b5bfd7dd8cdeb128843bc287230af38926187075cbfbefa81009a2ce615ac53d2914e5870cb452d2afaaab24f3499f72"
    "185cbfee53492714734429b7b38608e23926c911cceceac9a36851477ba4c60b087041de621000edc98edada20c1def2"
)


def read_point(E: Any, data: bytes) -> Any:
    require_length(data, 48, "a commitment or proof")
    return E.G1.from_bytes(data)


def read_scalars(E: Any, data: bytes, count: int) -> list[int]:
    require_length(data, 32 * count, "a list of scalars")
    return [int(E.Fr.from_bytes(data[at : at + 32])) for at in range(0, len(data), 32)]


def write_scalars(values: Sequence[int]) -> bytes:
    return b"".join(value.to_bytes(32, "big") for value in values)


def bit_reversed(items: Sequence[Any]) -> list[Any]:
    return bit_reversed(items[::2]) + bit_reversed(items[1::2]) if len(items) > 1 else list(items)


def root_of_unity(r: int, n: int) -> int:
    return pow(7, (r - 1) // n, r)


def fft(r: int, f: Sequence[int], w: int) -> list[int]:
    """f at each power of w, from f(x) = even(x^2) + x odd(x^2)."""
    if len(f) == 1:
        return list(f)
    even, odd = fft(r, f[::2], w * w % r), fft(r, f[1::2], w * w % r)
    odd = [pow(w, i, r) * value for i, value in enumerate(odd)]
    return [(a + sign * b) % r for sign in (1, -1) for a, b in zip(even, odd, strict=True)]


def interpolate(r: int, values: Sequence[int], shift: int = 1) -> list[int]:
    """The polynomial with these values at `shift` times the roots of unity, bit-reversed."""
    n, unshift = len(values), pow(shift, -1, r)
    scaled, scale = fft(r, bit_reversed(values), pow(root_of_unity(r, n), -1, r)), pow(n, -1, r)
    return [c * scale * pow(unshift, i, r) % r for i, c in enumerate(scaled)]


def divide(r: int, f: Sequence[int], z: int) -> tuple[list[int], int]:
    """The quotient of f by x - z, and the remainder f(z), by Horner's rule."""
    steps = [0]
    for c in reversed(f):
        steps.append((steps[-1] * z + c) % r)
    return steps[-2:0:-1], steps[-1]


def challenge(r: int, blob: bytes, commitment: bytes) -> int:
    data = b"FSBLOBVERIFY_V1_" + BLOB.to_bytes(16, "big") + blob + commitment
    return int.from_bytes(sha256(data).digest(), "big") % r


def verify_proof(
    E: Any, commitment: bytes, z: bytes, y: bytes, proof: bytes, s_g2: bytes = MAINNET_S_G2
) -> bool:
    """Whether f(s) - y = q(s) (s - z)."""
    C, W, G1, G2 = read_point(E, commitment), read_point(E, proof), E.G1.generator, E.G2.generator
    [at], [value] = read_scalars(E, z, 1), read_scalars(E, y, 1)
    return bool(E.pairing_check([(value * G1 - C, G2), (W, E.G2.from_bytes(s_g2) - at * G2)]))


class Setup:
    """The compressed points of a trusted setup. Each is decoded when it is used."""

    def __init__(
        self,
        E: Any,
        g1_lagrange: Sequence[bytes],
        g2_monomial: Sequence[bytes],
        g1_monomial: Sequence[bytes],
    ) -> None:
        self.E, self.r = E, E.r
        self.lagrange, self.g2, self.g1 = bit_reversed(g1_lagrange), g2_monomial, g1_monomial

    def _sum(self, points: Sequence[bytes], scalars: Sequence[int]) -> Any:
        terms = (k * self.E.G1.from_bytes(P) for P, k in zip(points, scalars, strict=False) if k)
        return sum(terms, self.E.G1.identity)

    def _polynomial(self, blob: bytes) -> list[int]:
        return interpolate(self.r, read_scalars(self.E, blob, BLOB))

    def commit(self, blob: bytes) -> bytes:
        """The values and the coefficients give the same point, so take those with more zeros."""
        values, f = read_scalars(self.E, blob, BLOB), self._polynomial(blob)
        by_values = values.count(0) > f.count(0)
        return bytes(self._sum(self.lagrange, values) if by_values else self._sum(self.g1, f))

    def prove(self, blob: bytes, z: bytes) -> tuple[bytes, bytes]:
        quotient, y = divide(self.r, self._polynomial(blob), *read_scalars(self.E, z, 1))
        return bytes(self._sum(self.g1, quotient)), write_scalars([y])

    def prove_blob(self, blob: bytes, commitment: bytes) -> bytes:
        read_point(self.E, commitment)
        return self.prove(blob, write_scalars([challenge(self.r, blob, commitment)]))[0]

    def verify_blob(self, blob: bytes, commitment: bytes, proof: bytes) -> bool:
        z = challenge(self.r, blob, commitment)
        _, y = divide(self.r, self._polynomial(blob), z)
        opening = write_scalars([z]), write_scalars([y])
        return verify_proof(self.E, commitment, *opening, proof, self.g2[1])

    def verify_blob_batch(self, *lists: Sequence[bytes]) -> bool:
        """Of blobs, commitments and proofs. Libraries test a random sum; this tests each."""
        return all(self.verify_blob(*row) for row in _rows(lists))

    def compute_cells(self, blob: bytes) -> list[bytes]:
        f = self._polynomial(blob) + [0] * BLOB
        values = bit_reversed(fft(self.r, f, root_of_unity(self.r, len(f))))
        return [write_scalars(values[at : at + CELL]) for at in range(0, len(f), CELL)]

    def verify_cell(self, commitment: bytes, index: int, cell: bytes, proof: bytes) -> bool:
        """Whether f(s) - I(s) = q(s) (s^64 - h^64). I interpolates the cell, which starts at h."""
        E, r, G2 = self.E, self.r, self.E.G2.generator
        if index >= CELLS:
            raise DecodeError("there is no such cell")
        C, W = read_point(E, commitment), read_point(E, proof)
        h = pow(root_of_unity(r, CELL * CELLS), bit_reversed(range(CELLS))[index], r)
        remainder = self._sum(self.g1, interpolate(r, read_scalars(E, cell, CELL), h))
        divisor = E.G2.from_bytes(self.g2[CELL]) - pow(h, CELL, r) * G2
        return bool(E.pairing_check([(remainder - C, G2), (W, divisor)]))

    def verify_cell_batch(self, *lists: Sequence[Any]) -> bool:
        """Of commitments, indices, cells and proofs."""
        return all(self.verify_cell(*row) for row in _rows(lists))


def _rows(lists: Sequence[Sequence[Any]]) -> list[tuple[Any, ...]]:
    if len({len(each) for each in lists}) > 1:
        raise DecodeError("the lists of a batch differ in length")
    return list(zip(*lists, strict=True))
