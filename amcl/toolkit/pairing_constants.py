"""What the pairing templates need to know of a curve, derived from its published parameters."""

from dataclasses import dataclass
from math import gcd

import amcl_reference
from amcl_reference.params import CurveParams, PairingParams

from .lattice import Split, find_split

Fp2 = tuple[int, ...]
Elements = int | tuple["Elements", ...]
"""An element of Fp, or an array of them, to any depth."""

# Any field can multiply by this without a reduction, since its field excess is at least 4 bits.
LARGEST_SMALL_MULTIPLE = 15


@dataclass(frozen=True)
class PairingConstants:
    flags: dict[str, int]
    signed_digits: dict[str, list[int]]
    splits: dict[str, Split]
    elements: dict[str, Elements]


def pairing_of(params: CurveParams) -> PairingParams:
    if params.pairing is None:
        raise ValueError(f"{params.name} has no pairing")
    return params.pairing


def signed_digits(n: int, largest: int = 1) -> list[int]:
    """Binary digits, highest first, that are 0 or odd and at most `largest`: 1, 3 or 7.

    It is the non-adjacent form, except that a leading 4 - 1 is written as 2 + 1.
    """
    if n < 0:
        return [-digit for digit in signed_digits(-n, largest)]
    digits: list[int] = []
    while n:
        digit = (n + largest) % (2 * largest + 2) - largest if n % 2 else 0
        digit = 1 if n == 3 and largest == 1 else digit
        digits.insert(0, digit)
        n = (n - digit) // 2
    return digits


def cheapest_digits(n: int) -> list[int]:
    """The digits with the fewest additions, counting those that make the table of odd multiples."""

    def additions(digits: list[int]) -> int:
        largest = max(map(abs, digits))
        return len(digits) - digits.count(0) + largest // 2 + (largest > 1)

    return min((signed_digits(n, largest) for largest in (1, 3, 7)), key=additions)


def cofactor_clearers(params: CurveParams) -> tuple[int, int]:
    """The h_eff of RFC 9380 for G1 and G2: the multiples that its faster maps amount to."""
    pairing, p, r = pairing_of(params), params.p, params.r
    x, h = pairing.x, pairing.g2_cofactor
    if pairing.family == "BLS12":
        return 1 - x, 3 * (x * x - 1) * h
    # Fuentes-Castañeda, Knapp and Rodríguez-Henríquez (2011), with psi acting on G2 as p.
    return 1, h * ((x + 3 * x * p + x * p**2 + p**3) * pow(h, -1, r) % r)


def _small(multiple: int) -> int:
    return multiple if multiple <= LARGEST_SMALL_MULTIPLE else 0


def _check_supported(params: CurveParams) -> None:
    pairing = pairing_of(params)
    if params.p % 4 != 3:
        raise ValueError("p must be 3 mod 4, so that i is outside Fp")
    if pairing.xi[1] != 1 or not _small(pairing.xi[0]):
        raise ValueError(f"xi must be k + i, with k from 1 to {LARGEST_SMALL_MULTIPLE}")
    if params.cofactor * pairing.g2_cofactor % 2 == 0:
        raise ValueError("the complete formulas need a curve and a twist of odd order")
    # psi(Q) = (t - 1) Q only shows that Q is killed by the order of the curve over Fp.
    if gcd(params.cofactor * params.r, pairing.g2_cofactor) != 1:
        raise ValueError("the subgroup test needs the twist's cofactor prime to the curve's order")


def derive(params: CurveParams) -> PairingConstants:
    _check_supported(params)
    pairing, p, r = pairing_of(params), params.p, params.r
    x, is_bn, is_m = pairing.x, pairing.family == "BN", pairing.twist == "M"
    curve = amcl_reference.curve(params.name)
    xi = curve.Fp2(*pairing.xi)

    def frobenius(power: int, j: int) -> Fp2:
        return tuple((xi ** (j * (p**power - 1) // 6)).coeffs)

    g1_eigenvalue = 36 * x**3 + 18 * x**2 + 6 * x + 1 if is_bn else -(x**2)
    g2_eigenvalue = p - params.cofactor * r
    generator = curve.G1.generator
    twist_b = params.b * xi if is_m else params.b / xi
    twist_b3_scale, remainder = divmod(3 * params.b, 1 if is_m else pairing.xi[0] ** 2 + 1)
    psi_sign = -1 if is_m else 1
    return PairingConstants(
        flags={
            "FAMILY_IS_BN": is_bn,
            "TWIST_IS_M": is_m,
            "XI": pairing.xi[0],
            "G1_IS_WHOLE_CURVE": params.cofactor == 1,
            "G2_IS_WHOLE_CURVE": False,
            "G1_SMALL_B3": _small(3 * params.b),
            "G2_SMALL_B3": 0 if remainder else _small(twist_b3_scale),
        },
        signed_digits={
            "SEED_DIGITS": cheapest_digits(x),
            "MILLER_DIGITS": signed_digits(6 * x + 2 if is_bn else x),
            "G1_EIGENVALUE": cheapest_digits(g1_eigenvalue),
            "G2_EIGENVALUE": cheapest_digits(g2_eigenvalue),
        },
        splits={"G1": find_split(r, g1_eigenvalue, 2), "G2": find_split(r, g2_eigenvalue, 4)},
        elements={
            "G1_B": params.b,
            "G1_B3": 3 * params.b % p,
            "G1_BETA": int((g1_eigenvalue * generator).x / generator.x),
            "G2_B": twist_b.coeffs,
            "G2_B3": (3 * twist_b).coeffs,
            "G2_PSI": tuple(tuple(frobenius(n, psi_sign * j) for j in (2, 3)) for n in (1, 2, 3)),
            "FROBENIUS": tuple(tuple(frobenius(n, j) for j in range(1, 6)) for n in (1, 2, 3)),
        },
    )
