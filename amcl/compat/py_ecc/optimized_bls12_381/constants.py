"""The constants of RFC 9380's maps to BLS12-381: the reference's, and what follows from them."""

from typing import Any as _Any

from amcl_reference.hashing import isogenies as _isogenies
from amcl_reference.params import CURVES as _CURVES

from ....curves import bls12_381 as _E
from ..fields import optimized_bls12_381_FQ as FQ
from ..fields import optimized_bls12_381_FQ2 as FQ2

_pairing: _Any = _CURVES["bls12_381"].pairing
H_EFF_G1 = 1 - _E.x
H_EFF_G2 = 3 * (_E.x**2 - 1) * _pairing.g2_cofactor
P_MINUS_3_DIV_4 = (_E.p - 3) // 4
P_MINUS_9_DIV_16 = (_E.p**2 - 9) // 16

_G1, _G2 = _isogenies.BLS12_381_G1, _isogenies.BLS12_381_G2

ISO_11_A, ISO_11_B, ISO_11_Z = FQ(_G1.a), FQ(_G1.b), FQ(11)
SQRT_MINUS_11_CUBED = (-(ISO_11_Z**3)) ** (P_MINUS_3_DIV_4 + 1)
ISO_11_MAP_COEFFICIENTS = tuple(
    tuple(map(FQ, polynomial)) for polynomial in (_G1.x_num, _G1.x_den, _G1.y_num, _G1.y_den)
)
ISO_11_X_NUMERATOR, ISO_11_X_DENOMINATOR = ISO_11_MAP_COEFFICIENTS[:2]
ISO_11_Y_NUMERATOR, ISO_11_Y_DENOMINATOR = ISO_11_MAP_COEFFICIENTS[2:]

ISO_3_A, ISO_3_B, ISO_3_Z = FQ2(_G2.a), FQ2(_G2.b), FQ2([-2, -1])
ISO_3_MAP_COEFFICIENTS = tuple(
    tuple(map(FQ2, polynomial))
    for polynomial in (_G2.x_num, (*_G2.x_den, (0, 0)), _G2.y_num, _G2.y_den)
)
ISO_3_X_NUMERATOR, ISO_3_X_DENOMINATOR = ISO_3_MAP_COEFFICIENTS[:2]
ISO_3_Y_NUMERATOR, ISO_3_Y_DENOMINATOR = ISO_3_MAP_COEFFICIENTS[2:]
ISO_3_K_1_0, ISO_3_K_1_1, ISO_3_K_1_2, ISO_3_K_1_3 = ISO_3_X_NUMERATOR
ISO_3_K_2_0, ISO_3_K_2_1, ISO_3_K_2_2, ISO_3_K_2_3 = ISO_3_X_DENOMINATOR
ISO_3_K_3_0, ISO_3_K_3_1, ISO_3_K_3_2, ISO_3_K_3_3 = ISO_3_Y_NUMERATOR
ISO_3_K_4_0, ISO_3_K_4_1, ISO_3_K_4_2, ISO_3_K_4_3 = ISO_3_Y_DENOMINATOR
ISO_3_K_1_0_VAL, ISO_3_K_3_0_VAL, ISO_3_K_4_0_VAL = (
    k.coeffs[0] for k in (ISO_3_K_1_0, ISO_3_K_3_0, ISO_3_K_4_0)
)

RV1 = (FQ2([1, 1]) ** ((_E.p**2 - 1) // 8)).coeffs[0]
POSITIVE_EIGHTH_ROOTS_OF_UNITY = tuple(map(FQ2, ([1, 0], [0, 1], [RV1, RV1], [RV1, -RV1])))

# A square root of Z^3 times each primitive eighth root of unity.
_z_cubed = _E.Fp2(*ISO_3_Z.coeffs) ** 3
EV1, EV2 = (_z_cubed * _E.Fp2(RV1, RV1)).sqrt().coeffs
EV3, EV4 = (-(_z_cubed * _E.Fp2(-RV1, RV1)).sqrt()).coeffs
ETAS = [FQ2([EV1, EV2]), FQ2([-EV2, EV1]), FQ2([EV3, EV4]), FQ2([-EV4, EV3])]
