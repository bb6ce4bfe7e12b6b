"""The pairing of BLS12-381, with affine points."""

from .. import _curves
from ..typing import Field, Point2D  # noqa: F401

__getattr__: _curves.AnyName
globals().update(_curves.bls12_381.pairing_names())
