"""RFC 9380 on BLS12-381, whole and step by step."""

from typing import Any

from ....curves import bls12_381 as _E
from .._points import Point
from .._projective import add, from_core  # noqa: F401
from ..fields import optimized_bls12_381_FQ as FQ
from ..fields import optimized_bls12_381_FQ2 as FQ2
from ..optimized_bls12_381.optimized_clear_cofactor import (
    multiply_clear_cofactor_G1,
    multiply_clear_cofactor_G2,
)
from ..optimized_bls12_381.optimized_swu import (  # noqa: F401
    iso_map_G1,
    iso_map_G2,
    optimized_swu_G1,
    optimized_swu_G2,
)
from .constants import HASH_TO_FIELD_L
from .hash import HashFunction, expand_message_xmd, os2ip
from .typing import G1Uncompressed, G2Uncompressed  # noqa: F401

field_modulus = _E.p


def _hashed(group: Any, message: bytes, DST: bytes, hash_function: HashFunction) -> Any:
    """A point of the core. The tag goes straight to the expander, since it may be empty."""
    return group.hash_to_curve(
        b"", b"unused", lambda _, __, n: expand_message_xmd(message, DST, n, hash_function)
    )


def hash_to_G1(message: bytes, DST: bytes, hash_function: HashFunction) -> Point:
    return from_core(_hashed(_E.G1, message, DST, hash_function), FQ)


def hash_to_G2(message: bytes, DST: bytes, hash_function: HashFunction) -> Point:
    return from_core(_hashed(_E.G2, message, DST, hash_function), FQ2)


def _numbers(message: bytes, count: int, DST: bytes, hash_function: HashFunction) -> list[int]:
    data = expand_message_xmd(message, DST, count * HASH_TO_FIELD_L, hash_function)
    return [os2ip(data[at : at + HASH_TO_FIELD_L]) for at in range(0, len(data), HASH_TO_FIELD_L)]


def hash_to_field_FQ(
    message: bytes, count: int, DST: bytes, hash_function: HashFunction
) -> tuple[Any, ...]:
    return tuple(map(FQ, _numbers(message, count, DST, hash_function)))


def hash_to_field_FQ2(
    message: bytes, count: int, DST: bytes, hash_function: HashFunction
) -> tuple[Any, ...]:
    numbers = _numbers(message, 2 * count, DST, hash_function)
    return tuple(map(FQ2, zip(numbers[0::2], numbers[1::2], strict=True)))


def map_to_curve_G1(u: Any) -> Point:
    return from_core(_E.Point.map_to_curve(_E.Fp(u.n)), FQ)


def map_to_curve_G2(u: Any) -> Point:
    return from_core(_E.TwistPoint.map_to_curve(_E.Fp2.from_coeffs(map(int, u.coeffs))), FQ2)


def clear_cofactor_G1(p: Point) -> Point:
    return multiply_clear_cofactor_G1(p)


def clear_cofactor_G2(p: Point) -> Point:
    return multiply_clear_cofactor_G2(p)
