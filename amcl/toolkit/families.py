"""From a seed to a pairing curve.

BN is from Barreto and Naehrig (2005), and BLS12 from Barreto, Lynn and Scott (2002). Where there is
a choice, the smallest is taken, which for the seed of bls12_381 gives the published curve.
"""

from itertools import islice
from math import isqrt
from typing import Any, Literal

from amcl_reference.params import CurveParams, PairingParams

from ..errors import InvalidCurveError
from . import drafts
from .moduli import least_non_square

Family = Literal["BN", "BLS12"]

# Of -i^2 and of the k in xi = k + i. A seed needs more with a chance of about 2^-50.
LARGEST_TOWER_CONSTANT = 255
_POINTS_TRIED = 12


def sizes(family: Family, x: int) -> tuple[int, int, int]:
    """p, r and the cofactor."""
    if family == "BN":
        r = 36 * x**4 + 36 * x**3 + 18 * x**2 + 6 * x + 1
        return r + 6 * x**2, r, 1
    if x % 3 != 1:
        raise InvalidCurveError("a BLS12 seed must be 1 mod 3, or p is not whole")
    r, cofactor = x**4 - x**2 + 1, (x - 1) ** 2 // 3
    return cofactor * r + x, r, cofactor


def twist_cofactor(p: int, r: int, cofactor: int) -> int:
    """Of the two sextic twists, one has an order that r divides (Hess, Smart and Vercauteren)."""
    trace = (p + 1 - cofactor * r) ** 2 - 2 * p
    f = isqrt((4 * p**2 - trace**2) // 3)
    orders = (p**2 + 1 - (trace + sign * 3 * f) // 2 for sign in (1, -1))
    return next(order // r for order in orders if order % r == 0)


def builds_tower(xi: Any) -> bool:
    """Whether xi is neither a square nor a cube in Fp2."""
    return all(xi ** ((xi.modulus**2 - 1) // n) != 1 for n in (2, 3))


def _generator(group: Any, cofactor: int, r: int) -> Any:
    """The first point times the cofactor that is not the identity, if its order is r."""
    for point in islice(drafts.points(group), _POINTS_TRIED):
        multiple = point._times(cofactor)
        if not multiple.is_identity():
            return multiple if multiple._times(r).is_identity() else None
    return None


def from_seed(name: str, family: Family, x: int) -> CurveParams:
    """The seed must give primes."""
    p, r, cofactor = sizes(family, x)
    i_squared = -least_non_square(p, sign=-1)
    Fp, Fp2 = drafts.prime_field(p), drafts.quadratic_field(p, i_squared)
    g2_cofactor = twist_cofactor(p, r, cofactor)
    curves = ((b, drafts.curve("weierstrass", Fp(0), Fp(b))) for b in range(1, p))
    b, P = next((b, P) for b, group in curves if (P := _generator(group, cofactor, r)))
    xi = next(filter(builds_tower, (Fp2(k, 1) for k in range(p))))
    kinds: tuple[Literal["D", "M"], ...] = ("D", "M")
    twists = ((kind, drafts.twist(b, xi, kind)) for kind in kinds)
    kind, Q = next((kind, Q) for kind, group in twists if (Q := _generator(group, g2_cofactor, r)))
    return CurveParams(
        name=name,
        aliases=(),
        form="weierstrass",
        p=p,
        a=0,
        b=b,
        r=r,
        cofactor=cofactor,
        generator=(int(P.x), int(P.y)),
        security_bits=0,
        source="a specification",
        pairing=PairingParams(
            family, x, xi.coeffs, kind, g2_cofactor, (Q.x.coeffs, Q.y.coeffs), i_squared
        ),
    )
