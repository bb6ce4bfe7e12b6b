"""The pairing of alt_bn128, with projective points."""

from .. import _curves
from ..typing import Optimized_Field, Optimized_Point2D, Optimized_Point3D  # noqa: F401

__getattr__: _curves.AnyName
globals().update(_curves.optimized_bn128.pairing_names())

# The signed digits of `ate_loop_count`, from the lowest.
pseudo_binary_encoding = [
    {"-": -1, "0": 0, "+": 1}[digit]
    for digit in "000+0+0-00+-00+00++0-00+0-0000+++00-00+00000-00++00-000++0-00+0++"
]
