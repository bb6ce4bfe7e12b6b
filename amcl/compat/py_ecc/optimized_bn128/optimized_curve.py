"""The groups of alt_bn128, with projective points."""

from .. import _curves
from ..typing import Optimized_Field, Optimized_Point2D, Optimized_Point3D  # noqa: F401

__getattr__: _curves.AnyName
globals().update(_curves.optimized_bn128.curve_names())
