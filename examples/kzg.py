"""KZG commitments: one point commits to a polynomial, and one more proves any of its values.

    python examples/kzg.py [trusted_setup.txt]

A setup is the powers of a secret s, hidden in points. Committing finds f(s) without knowing s.
If f(z) = y then x - z divides f - y, and the proof commits to the quotient. Given Ethereum's
setup, this also proves a blob with amcl.kzg, and recovers it from half of its cells.
"""

import sys
from pathlib import Path
from typing import Any, NamedTuple

import amcl
from amcl.curves import bls12_381 as E

BIT_REVERSAL = [int(f"{i:012b}"[::-1], 2) for i in range(4096)]


class Setup(NamedTuple):
    powers: list[Any]
    """s^i times the generator of G1."""
    s_in_g2: Any

    @classmethod
    def insecure(cls, size: int) -> "Setup":
        """Whoever knows s can prove anything, so a real setup comes from a ceremony."""
        s = E.Fr.random()
        return cls([*E.G1.generator.batch_mul(E.Fr.powers(s, size))], s * E.G2.generator)

    @classmethod
    def from_ethereum(cls, path: Path) -> "Setup":
        """A trusted_setup.txt of any size: two counts, G1 in Lagrange's basis, then powers in G2
        and in G1. Unlike amcl.kzg, this does not check that they come from one secret."""
        g1_count, g2_count, *lines = path.read_text(encoding="utf-8-sig").split()
        in_g2, in_g1 = lines[int(g1_count) :], lines[int(g1_count) + int(g2_count) :]
        powers = [E.G1.from_bytes(bytes.fromhex(line)) for line in in_g1]
        return cls(powers, E.G2.from_bytes(bytes.fromhex(in_g2[1])))

    def commit(self, f: Any) -> Any:
        if f.degree >= len(self.powers):
            raise ValueError(f"this setup commits to degrees below {len(self.powers)}")
        return E.G1.msm(self.powers[: f.degree + 1], f.vector)

    def prove(self, f: Any, z: Any) -> Any:
        return self.commit((f - f(z)) / E.Poly([-z, 1]))

    def verify(self, commitment: Any, z: Any, y: Any, proof: Any) -> bool:
        """Whether f(s) - y = q(s) (s - z). The pairing multiplies the two hidden numbers."""
        P, Q = E.G1.generator, E.G2.generator
        return E.pairing_check([(y * P - commitment, Q), (proof, self.s_in_g2 - z * Q)])


def blob_polynomial(blob: bytes) -> Any:
    """An Ethereum blob lists a polynomial's values at the roots of unity, in bit-reversed order."""
    values = E.Fr.vector_from_bytes(blob)
    if len(values) != 4096:
        raise ValueError(f"a blob has 4,096 values, not {len(values)}")
    return E.Poly(E.Fr.ntt(values.take(BIT_REVERSAL), inverse=True))


def prove_a_blob(setup: amcl.kzg.Setup) -> None:
    blob = E.Fr.random_vector(4096).to_bytes()
    commitment = setup.blob_to_kzg_commitment(blob)
    proof = setup.compute_blob_kzg_proof(blob, commitment)
    print(f"the blob's proof: {setup.verify_blob_kzg_proof(blob, commitment, proof)}")
    cells, _ = setup.recover_cells_and_kzg_proofs(range(64, 128), setup.compute_cells(blob)[64:])
    print(f"recovered from 64 cells: {b''.join(cells[:64]) == blob}")


if __name__ == "__main__":
    setup, f = Setup.insecure(8), E.Poly([3, 1, 4, 1, 5])
    commitment, proof = setup.commit(f), setup.prove(f, 2)
    for y in (109, 110):
        print(f"f(2) = {y}: {setup.verify(commitment, 2, y, proof)}")
    if len(sys.argv) > 1:
        prove_a_blob(amcl.kzg.Setup.load(sys.argv[1]))
