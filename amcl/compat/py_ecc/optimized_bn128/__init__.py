"""alt_bn128, with projective points."""

from .. import _curves
from . import optimized_curve, optimized_pairing  # noqa: F401

__getattr__: _curves.AnyName
globals().update(_curves.optimized_bn128.package_names())
