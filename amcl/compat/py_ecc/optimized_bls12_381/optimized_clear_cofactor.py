"""Into G1 and G2, by the multiples of RFC 9380."""

from .._points import Point
from .._projective import multiply
from ..typing import Optimized_Field, Optimized_Point3D  # noqa: F401
from .constants import H_EFF_G1, H_EFF_G2


def multiply_clear_cofactor_G1(p: Point) -> Point:
    return multiply(p, H_EFF_G1)


def multiply_clear_cofactor_G2(p: Point) -> Point:
    return multiply(p, H_EFF_G2)
