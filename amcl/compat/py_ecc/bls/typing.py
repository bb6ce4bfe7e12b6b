"""Names for annotations."""

from typing import NewType

from ..fields import optimized_bls12_381_FQ, optimized_bls12_381_FQ2
from ..typing import Optimized_Point3D

G1Uncompressed = Optimized_Point3D[optimized_bls12_381_FQ]
G2Uncompressed = Optimized_Point3D[optimized_bls12_381_FQ2]
G1Compressed = NewType("G1Compressed", int)
G2Compressed = NewType("G2Compressed", tuple[int, int])
