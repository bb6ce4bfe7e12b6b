"""The pairing of alt_bn128, with affine points."""

from .. import _curves
from ..typing import Field, Point2D  # noqa: F401

__getattr__: _curves.AnyName
globals().update(_curves.bn128.pairing_names())
