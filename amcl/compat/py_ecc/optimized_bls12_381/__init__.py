"""BLS12-381, with projective points."""

# ruff: noqa: F401

from .. import _curves
from . import optimized_curve, optimized_pairing
from .optimized_clear_cofactor import multiply_clear_cofactor_G1, multiply_clear_cofactor_G2
from .optimized_swu import iso_map_G1, iso_map_G2, optimized_swu_G1, optimized_swu_G2

__getattr__: _curves.AnyName
globals().update(_curves.optimized_bls12_381.package_names())
