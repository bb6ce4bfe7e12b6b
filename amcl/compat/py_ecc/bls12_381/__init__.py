"""BLS12-381, with affine points."""

from .. import _curves
from . import bls12_381_curve, bls12_381_pairing  # noqa: F401

__getattr__: _curves.AnyName
globals().update(_curves.bls12_381.package_names())
