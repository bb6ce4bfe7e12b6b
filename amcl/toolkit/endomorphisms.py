"""The constants of the map (x, y) to (beta x, y), which a curve y^2 = x^3 + b may have."""

from itertools import count

import amcl_reference
from amcl_reference.params import CurveParams

from .constants import Constants
from .lattice import find_split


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


def largest_digit(*numbers: int) -> int:
    return max(abs(digit) for n in numbers for digit in cheapest_digits(n))


def endomorphism_constants(params: CurveParams, eigenvalue: int, *others: int) -> Constants:
    """For the map that multiplies G1 by `eigenvalue`. `others` are further constant multipliers."""
    generator = amcl_reference.from_params(params).G.generator
    return Constants(
        flags={
            "HAS_ENDOMORPHISM": True,
            "G1_EIGENVALUE_TESTS_ORDER": True,
            "G1_LARGEST_DIGIT": largest_digit(eigenvalue, *others),
        },
        elements={"G1_BETA": int((eigenvalue * generator).x / generator.x)},
        signed_digits={"G1_EIGENVALUE": cheapest_digits(eigenvalue)},
        splits={"G1": find_split(params.r, eigenvalue, 2)},
    )


def plain_endomorphism(params: CurveParams) -> Constants:
    """For a curve with no pairing. It takes the map only if its order is prime, as secp256k1's is,
    so that no test of the subgroup rests on it."""
    p, r = params.p, params.r
    is_fit = params.form == "weierstrass" and params.a % p == 0 and params.cofactor == 1
    if not is_fit or p % 3 != 1 or r % 3 != 1:
        return Constants({}, {})
    cube_roots = (pow(n, (r - 1) // 3, r) for n in count(2))
    return endomorphism_constants(params, next(root for root in cube_roots if root != 1))
