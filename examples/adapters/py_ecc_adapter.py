"""py_ecc on bls12_381 and alt_bn128.

amcl check --curve bls12_381 -- python examples/adapters/py_ecc_adapter.py
"""

from hashlib import sha256
from typing import Any

from py_ecc import optimized_bls12_381, optimized_bn128
from py_ecc.bls import G2ProofOfPossession as bls
from py_ecc.bls import g2_primitives as codec
from py_ecc.bls import hash_to_curve as hashing

import amcl.check

POWERS_OF_W = (0, 2, 4, 1, 3, 5)


class Adapter:
    """Each method is named for an operation, and takes and gives ints, bytes and lists."""

    def __init__(self, ecc: Any, xi_real: int) -> None:
        self.ecc, self.k = ecc, xi_real
        for name, read in (("fp", ecc.FQ), ("fp2", ecc.FQ2), ("fp12", self.fp12)):
            self.add_field(name, read)
        for name, field in (("g1", ecc.FQ), ("g2", ecc.FQ2)):
            self.add_group(name, field)

    def add_field(self, name: str, read: Any) -> None:
        vars(self)[f"{name}_add"] = lambda a, b: self.plain(read(a) + read(b))
        vars(self)[f"{name}_sub"] = lambda a, b: self.plain(read(a) - read(b))
        vars(self)[f"{name}_mul"] = lambda a, b: self.plain(read(a) * read(b))
        vars(self)[f"{name}_inv"] = lambda a: self.plain(read(a).one() / read(a))

    def add_group(self, name: str, field: Any) -> None:
        add, multiply, out = self.ecc.add, self.ecc.multiply, self.affine

        def point(P: Any) -> Any:
            return self.point(field, P)

        vars(self)[f"{name}_add"] = lambda P, Q: out(add(point(P), point(Q)))
        vars(self)[f"{name}_double"] = lambda P: out(self.ecc.double(point(P)))
        vars(self)[f"{name}_mul"] = lambda P, k: out(multiply(point(P), k))
        vars(self)[f"{name}_lincomb"] = lambda P, a, Q, b: out(
            add(multiply(point(P), a), multiply(point(Q), b))
        )

    def fp12(self, coeffs: list[int]) -> Any:
        """py_ecc's basis is the 12 powers of w, where i = w^6 - k."""
        powers = [0] * 12
        for j, a, b in zip(POWERS_OF_W, coeffs[0::2], coeffs[1::2], strict=True):
            powers[j], powers[j + 6] = a - self.k * b, b
        return self.ecc.FQ12(powers)

    def plain(self, value: Any) -> Any:
        if isinstance(value, self.ecc.FQ12):
            c, p = [*map(int, value.coeffs)], self.ecc.field_modulus
            return [n for j in POWERS_OF_W for n in ((c[j] + self.k * c[j + 6]) % p, c[j + 6])]
        return [*map(int, value.coeffs)] if isinstance(value, self.ecc.FQ2) else int(value)

    def point(self, field: Any, P: Any) -> Any:
        return (*map(field, P), field.one()) if P else (field.one(), field.one(), field.zero())

    def affine(self, P: Any) -> Any:
        return None if self.ecc.is_inf(P) else [*map(self.plain, self.ecc.normalize(P))]

    def pairing(self, P: Any, Q: Any) -> Any:
        ecc = self.ecc
        return self.plain(ecc.pairing(self.point(ecc.FQ2, Q), self.point(ecc.FQ, P)))

    def final_exp(self, f: list[int]) -> Any:
        return self.plain(self.ecc.final_exponentiate(self.fp12(f)))


class Bls12381(Adapter):
    def in_subgroup(self, P: Any) -> Any:
        if not codec.subgroup_check(P):
            raise ValueError("not in the subgroup")
        return self.affine(P)

    def g1_encode(self, P: Any) -> Any:
        return codec.G1_to_pubkey(self.point(self.ecc.FQ, P))

    def g2_encode(self, P: Any) -> Any:
        return codec.G2_to_signature(self.point(self.ecc.FQ2, P))

    def g1_decode(self, data: Any) -> Any:
        return self.in_subgroup(codec.pubkey_to_G1(data))

    def g2_decode(self, data: Any) -> Any:
        return self.in_subgroup(codec.signature_to_G2(data))

    def g1_hash(self, msg: bytes, dst: bytes) -> Any:
        return self.affine(hashing.hash_to_G1(msg, dst, sha256))

    def g2_hash(self, msg: bytes, dst: bytes) -> Any:
        return self.affine(hashing.hash_to_G2(msg, dst, sha256))

    def g1_map(self, u: int) -> Any:
        return self.affine(hashing.clear_cofactor_G1(hashing.map_to_curve_G1(self.ecc.FQ(u))))

    def g2_map(self, u: list[int]) -> Any:
        return self.affine(hashing.clear_cofactor_G2(hashing.map_to_curve_G2(self.ecc.FQ2(u))))

    bls_public_key, bls_sign, bls_verify = bls.SkToPk, bls.Sign, bls.Verify


if __name__ == "__main__":
    amcl.check.serve(
        {"bls12_381": Bls12381(optimized_bls12_381, 1), "alt_bn128": Adapter(optimized_bn128, 9)}
    )
