"""How each group is hashed to: by the RFC's suite if it has one, or else by the RFC's rules."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from ..params import CURVES
from . import isogenies, isogenies_377
from .expand import security_level, uniform_length
from .isogenies import Element, Isogeny

_MOST_CANDIDATES = 1000
_ROOT_OF_MINUS_1 = 0x2B8324804FC1DF0B2B4D00993DFBD7A72F431806AD2FE478C4EE1B274A0EA0B0


@dataclass(frozen=True)
class Suite:
    """A map, with its constant Z. On a few tiny or supersingular curves, no Z exists."""

    curve_id: str
    hash: str
    security_bits: int
    map: str
    z: Element | None
    isogeny: Isogeny | None = None

    def name(self, random_oracle: bool) -> str:
        expander = "XOF:SHAKE256" if self.hash == "shake_256" else f"XMD:SHA-{self.hash[3:]}"
        return f"{self.curve_id}_{expander}_{self.map}_{'RO' if random_oracle else 'NU'}_"

    def uniform_length(self, p: int) -> int:
        """The bytes that give one number. RFC 9496 takes few, since its p is so near 2^255."""
        return 32 if self.map == "R255MAP" else uniform_length(p, self.security_bits)

    def number(self, uniform: bytes) -> int:
        if self.map == "R255MAP":
            return int.from_bytes(uniform, "little") % 2**255
        return int.from_bytes(uniform, "big")


# By the curve's name and the degree of the field, from RFC 9380, section 8 and appendix B.
_PUBLISHED = {
    ("p256", 1): Suite("P256", "sha256", 128, "SSWU", -10),
    ("p384", 1): Suite("P384", "sha384", 192, "SSWU", -12),
    ("p521", 1): Suite("P521", "sha512", 256, "SSWU", -4),
    ("secp256k1", 1): Suite("secp256k1", "sha256", 128, "SSWU", -11, isogenies.SECP256K1),
    ("bls12_381", 1): Suite("BLS12381G1", "sha256", 128, "SSWU", 11, isogenies.BLS12_381_G1),
    ("bls12_381", 2): Suite("BLS12381G2", "sha256", 128, "SSWU", (-2, -1), isogenies.BLS12_381_G2),
    ("curve25519", 1): Suite("curve25519", "sha512", 128, "ELL2", 2),
    ("ed25519", 1): Suite("edwards25519", "sha512", 128, "ELL2", 2),
    ("curve448", 1): Suite("curve448", "shake_256", 224, "ELL2", -1),
    ("ed448", 1): Suite("edwards448", "shake_256", 224, "ELL2", -1),
    ("ristretto255", 1): Suite("ristretto255", "sha512", 128, "R255MAP", _ROOT_OF_MINUS_1),
    # These are gnark-crypto's.
    ("bls12_377", 1): Suite("BLS12377G1", "sha256", 128, "SSWU", 5, isogenies_377.G1),
    ("bls12_377", 2): Suite("BLS12377G2", "sha256", 128, "SSWU", (12, 1), isogenies_377.G2),
    ("grumpkin", 1): Suite("GRUMPKIN", "sha256", 128, "SVDW", 1),
    ("alt_bn128", 1): Suite("BN254G1", "sha256", 128, "SVDW", 1),
    ("alt_bn128", 2): Suite("BN254G2", "sha256", 128, "SVDW", 1),
}


def _suits_svdw(group: Any, z: Any) -> bool:
    """Section 6.6.1."""
    g = group._y_squared
    if not g(z):
        return False
    h = -(3 * z * z + 4 * group.a) / (4 * g(z))
    return bool(h and h.is_square() and (g(z).is_square() or g(-z / 2).is_square()))


def _suits_elligator(group: Any, z: Any) -> bool:
    """Section 6.7.1: Z is not a square, and the Montgomery curve has a term in x^2."""
    has_square_term = group.a + group.b if group.curve.form == "edwards" else group.a
    return bool(has_square_term and not z.is_square())


@cache
def suite_of(group: Any) -> Suite:
    """`group` is the type of all points over one field."""
    params, degree = group.curve.params, group.field.degree
    if params == CURVES.get(params.name) and (params.name, degree) in _PUBLISHED:
        return _PUBLISHED[params.name, degree]
    curve_id = re.sub("[^A-Z0-9]", "", params.name.upper()) + f"G{degree}" * bool(params.pairing)
    bits, hash = security_level(params.r)
    map, suits = (
        ("SVDW", _suits_svdw) if params.form == "weierstrass" else ("ELL2", _suits_elligator)
    )
    candidates = (sign * n for n in range(1, _MOST_CANDIDATES) for sign in (1, -1))
    z = next((z for z in candidates if suits(group, group.field.from_int(z))), None)
    return Suite(curve_id, hash, bits, map, z)
