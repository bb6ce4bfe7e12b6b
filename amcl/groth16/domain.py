"""The curves, and the roots of unity at which snarkjs places the constraints."""

from __future__ import annotations

from typing import cast

from ..algebra.curve import Curve
from ..algebra.lookup import resolve
from ..algebra.pairing import PairingCurve
from ..algebra.scalar_field import ScalarElement
from ..errors import DecodeError, Error

CIRCOM_NAMES = {"alt_bn128": "bn128", "bls12_381": "bls12381", "bls12_377": "bls12377"}
SCALAR_BYTES = 32
_LEAST_NON_SQUARE = {"alt_bn128": 5, "bls12_381": 5, "bls12_377": 11}  # mod r


def supported_curve(curve: Curve | str) -> PairingCurve:
    E = resolve(curve)
    if E.name not in CIRCOM_NAMES:
        raise Error(f"Groth16 runs on {', '.join(CIRCOM_NAMES)}; not on {E.name}")
    return cast(PairingCurve, E)


def curve_of_order(r: int) -> PairingCurve:
    for E in map(supported_curve, CIRCOM_NAMES):
        if E.r == r:
            return E
    raise DecodeError(f"its prime, {r}, is not the order of {' or '.join(CIRCOM_NAMES)}")


def odd_root(E: PairingCurve, n: int) -> ScalarElement:
    """A root of unity of order 2 n. Its even powers are the domain of n rows."""
    most = ((E.r - 1) & (1 - E.r)) // 2
    if n & (n - 1) or not 0 < n <= most:
        raise Error(f"a domain on {E.name} has a power of 2 rows, up to {most:,}, not {n:,}")
    return E.Fr(_LEAST_NON_SQUARE[E.name]) ** ((E.r - 1) // (2 * n))
