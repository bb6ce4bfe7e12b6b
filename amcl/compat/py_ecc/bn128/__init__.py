"""alt_bn128, with affine points."""

from .. import _curves
from . import bn128_curve, bn128_pairing  # noqa: F401

__getattr__: _curves.AnyName
globals().update(_curves.bn128.package_names())
