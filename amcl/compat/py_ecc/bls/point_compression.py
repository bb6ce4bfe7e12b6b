"""Zcash's compressed points, as ints. Decompressing does not test for the subgroup."""

from typing import Any

from ....curves import bls12_381 as _E
from ....errors import Error
from .._curves import optimized_bls12_381 as _curve
from .._points import Point
from .._projective import is_inf, is_on_curve, normalize
from .constants import (  # noqa: F401
    EIGHTH_ROOTS_OF_UNITY,
    FQ2_ORDER,
    POW_2_381,
    POW_2_382,
    POW_2_383,
    q,
)
from .typing import G1Compressed, G1Uncompressed, G2Compressed, G2Uncompressed  # noqa: F401

FQ, FQ2, Z1, Z2, b, b2 = _curve.FQ, _curve.FQ2, _curve.Z1, _curve.Z2, _curve.b, _curve.b2
_IDENTITY = POW_2_383 + POW_2_382


def get_flags(z: int) -> tuple[bool, bool, bool]:
    """Whether the point is compressed, is the identity, and has the larger y."""
    return bool(z >> 383 & 1), bool(z >> 382 & 1), bool(z >> 381 & 1)


def is_point_at_infinity(z1: int, z2: int | None = None) -> bool:
    return not (z1 % POW_2_381 or z2)


def _read_flags(z1: int, z2: int | None = None) -> tuple[bool, bool]:
    """Whether the point is the identity, and whether it has the larger y."""
    is_compressed, is_identity, is_larger = get_flags(z1)
    if not is_compressed:
        raise ValueError("c_flag should be 1")
    if is_identity != is_point_at_infinity(z1, z2):
        raise ValueError(f"b_flag should be {int(not is_identity)}")
    if is_identity and is_larger:
        raise ValueError("a point at infinity should have a_flag == 0")
    return is_identity, is_larger


def _in_range(n: int, name: str) -> int:
    if n >= q:
        raise ValueError(f"{name} value should be less than field modulus. Got {n}")
    return n


def _is_larger(y: Any) -> bool:
    real, imaginary = map(int, y.coeffs)
    return 2 * (imaginary or real) > q


def compress_G1(pt: Point) -> int:
    if is_inf(pt):
        return _IDENTITY
    x, y = normalize(pt)
    return int(POW_2_383 + POW_2_381 * (2 * y.n > q) + x.n)


def decompress_G1(z: int) -> Point:
    is_identity, is_larger = _read_flags(z)
    if is_identity:
        return Z1
    x = _in_range(z % POW_2_381, "Point")
    try:
        y = int(_E.Fp(x**3 + b.n).sqrt())
    except Error:
        raise ValueError("The given point is not on G1: y**2 = x**3 + b") from None
    return FQ(x), FQ(y if (2 * y > q) == is_larger else -y), FQ(1)


def modular_squareroot_in_FQ2(value: Any) -> Any:
    """The larger root, or None. As in py_ecc, 0 has none."""
    square = _E.Fp2.from_coeffs(map(int, value.coeffs))
    try:
        root = FQ2(square.sqrt().coeffs)
    except Error:
        return None
    return (root if _is_larger(root) else -root) if square else None


def compress_G2(pt: Point) -> tuple[int, int]:
    if not is_on_curve(pt, b2):
        raise ValueError("The given point is not on the twisted curve over FQ**2")
    if is_inf(pt):
        return _IDENTITY, 0
    x, y = normalize(pt)
    return POW_2_383 + POW_2_381 * _is_larger(y) + x.coeffs[1], x.coeffs[0]


def decompress_G2(p: tuple[int, int]) -> Point:
    z1, z2 = p
    is_identity, is_larger = _read_flags(z1, z2)
    if is_identity:
        return Z2
    imaginary = _in_range(z1 % POW_2_381, "x1")
    x = FQ2([_in_range(z2, "z2 point"), imaginary])
    if (y := modular_squareroot_in_FQ2(x**3 + b2)) is None:
        raise ValueError("Failed to find a modular squareroot")
    return x, y if is_larger else -y, FQ2.one()
