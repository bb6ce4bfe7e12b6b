"""The pairing of BLS12-381, with projective points."""

from .. import _curves
from ..typing import Optimized_Field, Optimized_Point2D, Optimized_Point3D  # noqa: F401

__getattr__: _curves.AnyName
globals().update(_curves.optimized_bls12_381.pairing_names())

_curve = _curves.optimized_bls12_381
pseudo_binary_encoding = _curve.digits
exp_by_p = _curve.exp_by_p
exptable = [exp_by_p(_curve.w**i) for i in range(12)]
