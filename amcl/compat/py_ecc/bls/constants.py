"""Constants of the encodings, and of hashing to a field."""

from ....curves import bls12_381 as _E
from ..fields import optimized_bls12_381_FQ2 as FQ2
from ..optimized_bls12_381 import constants as _maps

q: int = _E.p
G2_COFACTOR = _maps.H_EFF_G2 // (3 * (_E.x**2 - 1))
FQ2_ORDER = q**2 - 1
EIGHTH_ROOTS_OF_UNITY = tuple(FQ2([_maps.RV1, -_maps.RV1]) ** k for k in range(8))
POW_2_381, POW_2_382, POW_2_383, POW_2_384 = (1 << k for k in range(381, 385))
HASH_TO_FIELD_L = 64
