"""What the pairing templates need to know of a curve, derived from its published parameters."""

from math import gcd

import amcl_reference
from amcl_reference.params import CurveParams, PairingParams

from .constants import Constants, small
from .endomorphisms import cheapest_digits, endomorphism_constants, largest_digit, signed_digits
from .lattice import find_split
from .moduli import root_of_unity

Fp2 = tuple[int, ...]


def pairing_constants(params: CurveParams) -> Constants:
    """What a pairing adds to the constants of G1."""
    flags: dict[str, int] = {"G2_IS_WHOLE_CURVE": False, "G2_ORDER_IS_EVEN": False}
    if isinstance(params.pairing, PairingParams):
        return Constants(flags, {}) | _ate_constants(params, params.pairing)
    flags |= {"FAMILY_IS_BN": False, "MINUS_I_SQUARED": 1}
    return Constants(flags, {}, {"MILLER_DIGITS": signed_digits(params.r)})


def _ate_constants(params: CurveParams, pairing: PairingParams) -> Constants:
    p, r = params.p, params.r
    x, is_bn, is_m = pairing.x, pairing.family == "BN", pairing.twist == "M"
    curve = amcl_reference.from_params(params)
    xi = curve.Fp2(*pairing.xi)

    def frobenius(power: int, j: int) -> Fp2:
        return tuple((xi ** (j * (p**power - 1) // 6)).coeffs)

    g1_eigenvalue = 36 * x**3 + 18 * x**2 + 6 * x + 1 if is_bn else -(x**2)
    g2_eigenvalue = p - params.cofactor * r
    twist_b = params.b * xi if is_m else params.b / xi
    twist_b3_scale, remainder = divmod(3 * curve.b, 1 if is_m else pairing.xi[0] ** 2 + 1)
    # Multiples of 2 and 3 skip their carries, and a digit has no room for two in a row.
    b3_is_cheap = remainder == 0 and not (pairing.xi[0] in (2, 3) and twist_b3_scale <= 3)
    is_complex = pairing.i_squared == -1
    psi_sign = -1 if is_m else 1
    # An eigenvector is killed by the order of the curve over Fp, so only r may be common to that
    # and the order of the twist, or of the cyclotomic subgroup.
    other_cofactors = pairing.g2_cofactor * (p**4 - p**2 + 1) // r
    return endomorphism_constants(params, g1_eigenvalue, x) | Constants(
        flags={
            "HAS_AFFINE_BUCKETS": True,
            "FAMILY_IS_BN": is_bn,
            "TWIST_IS_M": is_m,
            "MINUS_I_SQUARED": -pairing.i_squared,
            "XI": pairing.xi[0],
            "G2_EIGENVALUE_TESTS_ORDER": gcd(params.cofactor * r, other_cofactors) == 1,
            "G2_LARGEST_DIGIT": largest_digit(x, g2_eigenvalue),
            "G2_A_IS_ZERO": True,
            "G2_A_IS_MINUS_3": False,
            "G2_SMALL_B3": small(twist_b3_scale) if b3_is_cheap and is_complex else 0,
        },
        signed_digits={
            "SEED_DIGITS": cheapest_digits(x),
            "MILLER_DIGITS": signed_digits(6 * x + 2 if is_bn else x),
            "G2_EIGENVALUE": cheapest_digits(g2_eigenvalue),
        },
        splits={"G2": find_split(r, g2_eigenvalue, 4)},
        elements=(
            {} if is_complex else {"FP2_ROOT_OF_C": curve.Fp2(root_of_unity(p)).sqrt().coeffs}
        )
        | {
            "G2_A": (0, 0),
            "G2_B": twist_b.coeffs,
            "G2_B3": (3 * twist_b).coeffs,
            "G2_PSI": tuple(tuple(frobenius(n, psi_sign * j) for j in (2, 3)) for n in (1, 2, 3)),
            "FROBENIUS": tuple(tuple(frobenius(n, j) for j in range(1, 6)) for n in (1, 2, 3)),
        },
    )
