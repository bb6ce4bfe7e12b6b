"""The groups of BLS12-381, with affine points."""

from .. import _curves
from ..typing import Field, GeneralPoint, Point2D  # noqa: F401

__getattr__: _curves.AnyName
globals().update(_curves.bls12_381.curve_names())
