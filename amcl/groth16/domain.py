"""The two curves, and the roots of unity at which snarkjs places the constraints."""

from __future__ import annotations

from typing import cast

from ..algebra.curve import Curve
from ..algebra.lookup import resolve
from ..algebra.pairing import PairingCurve
from ..algebra.scalar_field import ScalarElement
from ..errors import DecodeError, Error

SNARKJS_NAMES = {"alt_bn128": "bn128", "bls12_381": "bls12381"}
SCALAR_BYTES = 32
_NON_SQUARE = 5  # the least one, mod either curve's r


def supported_curve(curve: Curve | str) -> PairingCurve:
    E = resolve(curve)
    if E.name not in SNARKJS_NAMES:
        raise Error(f"Groth16 runs on {' and '.join(SNARKJS_NAMES)}, not on {E.name}")
    return cast(PairingCurve, E)


def curve_of_order(r: int) -> PairingCurve:
    for E in map(supported_curve, SNARKJS_NAMES):
        if E.r == r:
            return E
    raise DecodeError(f"its prime, {r}, is not the order of {' or '.join(SNARKJS_NAMES)}")


def odd_root(E: PairingCurve, n: int) -> ScalarElement:
    """A root of unity of order 2 n. Its even powers are the domain of n rows."""
    most = ((E.r - 1) & (1 - E.r)) // 2
    if n & (n - 1) or not 0 < n <= most:
        raise Error(f"a domain on {E.name} has a power of 2 rows, up to {most:,}, not {n:,}")
    return E.Fr(_NON_SQUARE) ** ((E.r - 1) // (2 * n))
