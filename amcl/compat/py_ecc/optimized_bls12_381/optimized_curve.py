"""The groups of BLS12-381, with projective points."""

from .. import _curves
from ..typing import Optimized_Field, Optimized_Point2D, Optimized_Point3D  # noqa: F401

__getattr__: _curves.AnyName
globals().update(_curves.optimized_bls12_381.curve_names())
