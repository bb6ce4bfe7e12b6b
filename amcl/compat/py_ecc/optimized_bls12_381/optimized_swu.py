"""The two steps of RFC 9380's map, each on its own: to an isogenous curve, and from it."""

from collections.abc import Sequence
from typing import Any

from ....curves import bls12_381 as _E
from .._points import Point
from ..fields import optimized_bls12_381_FQ as FQ
from ..fields import optimized_bls12_381_FQ2 as FQ2
from ..typing import Optimized_Point3D  # noqa: F401
from .constants import (
    ETAS,  # noqa: F401
    ISO_3_A,
    ISO_3_B,
    ISO_3_MAP_COEFFICIENTS,
    ISO_3_Z,
    ISO_11_A,
    ISO_11_B,
    ISO_11_MAP_COEFFICIENTS,
    ISO_11_Z,
    P_MINUS_3_DIV_4,
    P_MINUS_9_DIV_16,
    POSITIVE_EIGHTH_ROOTS_OF_UNITY,
    SQRT_MINUS_11_CUBED,  # noqa: F401
)


def _swu(t: Any, a: Any, b: Any, z: Any, core_field: Any) -> Point:
    """Section 6.6.2, with x as a fraction."""

    def y_squared(top: Any) -> Any:
        x = top / bottom
        y2 = (x * x + a) * x + b
        return core_field(y2.n) if isinstance(y2, FQ) else core_field(*y2.coeffs)

    ratio = z * t * t
    s = ratio * ratio + ratio
    top, bottom = b * (s + s.one()), a * (z if s == s.zero() else -s)
    if not (square := y_squared(top)).is_square():
        square = y_squared(top := top * ratio)
    root = square.sqrt().coeffs
    y = FQ(*root) if len(root) == 1 else FQ2(root)
    return top, (y if y.sgn0 == t.sgn0 else -y) * bottom, bottom


def optimized_swu_G1(t: Any) -> Point:
    return _swu(t, ISO_11_A, ISO_11_B, ISO_11_Z, _E.Fp)


def optimized_swu_G2(t: Any) -> Point:
    return _swu(t, ISO_3_A, ISO_3_B, ISO_3_Z, _E.Fp2)


def sqrt_division_FQ(u: Any, v: Any) -> tuple[bool, Any]:
    """Whether u / v is a square, and a root if it is. Appendix F.2.1.2."""
    root = u * v * (u * v**3) ** P_MINUS_3_DIV_4
    return root * root * v == u, root


def sqrt_division_FQ2(u: Any, v: Any) -> tuple[bool, Any]:
    """Whether u / v is a square, and a root if it is. Wahby and Boneh (2019), section 4."""
    guess = u * v**7 * (u * v**15) ** P_MINUS_9_DIV_16
    for unit in POSITIVE_EIGHTH_ROOTS_OF_UNITY:
        if (root := unit * guess) ** 2 * v == u:
            return True, root
    return False, guess


def _isogeny(polynomials: Sequence[Sequence[Any]], x: Any, y: Any, z: Any) -> Point:
    powers = [z]
    while len(powers) < len(polynomials[-1]) - 1:
        powers.append(powers[-1] * z)

    def homogeneous(polynomial: Sequence[Any]) -> Any:
        value = polynomial[-1]
        for coefficient, power in zip(polynomial[-2::-1], powers, strict=False):
            value = value * x + coefficient * power
        return value

    x_top, x_bottom, y_top, y_bottom = map(homogeneous, polynomials)
    if len(polynomials[1]) < len(polynomials[0]):
        x_bottom = x_bottom * z
    y_top, y_bottom = y_top * y, y_bottom * z
    return x_top * y_bottom, y_top * x_bottom, x_bottom * y_bottom


def iso_map_G1(x: Any, y: Any, z: Any) -> Point:
    return _isogeny(ISO_11_MAP_COEFFICIENTS, x, y, z)


def iso_map_G2(x: Any, y: Any, z: Any) -> Point:
    return _isogeny(ISO_3_MAP_COEFFICIENTS, x, y, z)
