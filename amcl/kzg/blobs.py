"""A blob lists the values of a polynomial f at the 4,096th roots of unity (EIP-4844)."""

from __future__ import annotations

from ..algebra.scalar_field import ScalarElement
from ..curves import bls12_381 as E
from .layout import VALUES_PER_BLOB, Scalars, bit_reversal, domain, hash_to_scalar


def interpolate(values: Scalars) -> Scalars:
    """The coefficients of the polynomial that has these values on their `domain`."""
    return E.Fr.ntt(values.take(bit_reversal(len(values))), inverse=True)


def challenge(blob: bytes, commitment: bytes) -> ScalarElement:
    """The z at which a blob's proof opens the commitment."""
    size = VALUES_PER_BLOB.to_bytes(16, "big")
    return hash_to_scalar(b"FSBLOBVERIFY_V1_", size, blob, commitment)


def evaluate(values: Scalars, z: ScalarElement) -> ScalarElement:
    """f(z) is (z^n - 1) / n times the sum of f(w) w / (z - w), unless z is one of the roots w."""
    n = len(values)
    if not (vanishing := z**n - 1):
        return E.Poly(interpolate(values))(z)
    return (values * domain(n)).dot((z - domain(n)).inverse()) * vanishing / n


def quotient(values: Scalars, z: ScalarElement, y: ScalarElement) -> Scalars:
    """The values of (f - y) / (x - z), where y is f(z)."""
    n = len(values)
    if z**n != 1:
        return (values - y) / (domain(n) - z)
    # At z itself that would be 0 / 0, so divide the coefficients.
    q = E.Poly(interpolate(values)) // E.Poly([-z, 1])
    return E.Fr.ntt(q.vector, size=n).take(bit_reversal(n))
