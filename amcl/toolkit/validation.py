"""Whether parameters describe a curve, whether the templates can serve it, and if it is weak."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from amcl_reference.errors import DecodeError
from amcl_reference.params import CurveParams, PairingParams, SymmetricPairing

from ..errors import InvalidCurveError
from . import drafts, families
from .families import LARGEST_TOWER_CONSTANT
from .specification import MAX_BITS, check_size

_SHARED_FACTOR = "r divides the cofactor, so the subgroup of order r may not be unique"
_POINTS_TRIED = 20
_LARGEST_COUNTED_PRIME = 1000
_WEAK_ORDER_BITS = 160
_WEAK_EMBEDDING_DEGREE = 100
_WEAK_TARGET_FIELD_BITS = 2048


def _require(condition: object, failure: str) -> None:
    if not condition:
        raise InvalidCurveError(failure)


def is_prime(n: int) -> bool:
    try:
        from sympy import isprime
    except ModuleNotFoundError:
        raise ImportError('a new curve needs sympy: pip install "amcl-crypto[toolkit]"') from None
    return bool(isprime(n))


def _check_primes(p: int, r: int) -> None:
    check_size(p)
    _require(is_prime(p), "p is not prime")
    _require(p > 3, "p must be above 3")
    _require(r.bit_length() <= p.bit_length() + 1, "r is above Hasse's bound for p")
    _require(is_prime(r), "r is not prime")
    _require(r > 2, "r must be odd")


def validate_seed(family: families.Family, x: int) -> None:
    _require(x.bit_length() <= MAX_BITS, "the seed is too long: p has a limit of 1,536 bits")
    _check_primes(*families.sizes(family, x)[:2])


def validate_search(r: int, bits: int) -> None:
    _require(bits <= MAX_BITS, "bits is too large: p has a limit of 1,536 bits")
    _require(bits >= r.bit_length() + 2, "bits must be at least 2 more than r has")
    _require(r > 2 and is_prime(r), "r must be an odd prime")


def validate_symmetric(r: int, cofactor: int) -> None:
    _require(r > 0 and cofactor % 4 == 0, "the cofactor must be a multiple of 4, and r positive")
    _check_primes(cofactor * r - 1, r)
    _require(cofactor % r, _SHARED_FACTOR)


def _check_equation(params: CurveParams) -> None:
    p = params.p
    a, b = params.a % p, params.b % p
    discriminant = {
        "weierstrass": 4 * a**3 + 27 * b**2,
        "edwards": a * b * (a - b),
        "montgomery": b * (a * a - 4),
    }
    _require(discriminant[params.form] % p, "the curve is singular")
    _require(params.form != "montgomery" or b == 1, "a Montgomery curve needs b = 1, or no b")
    if isinstance(params.pairing, SymmetricPairing):
        needs = "a symmetric pairing needs y^2 = x^3 + x, and p = 3 mod 4"
        _require((params.form, a, b, p % 4) == ("weierstrass", 1, 0, 3), needs)


def _kills(n: int, point: Any) -> bool:
    try:
        return bool(point._times(n).is_identity())
    except ZeroDivisionError:  # an incomplete law, which never fails on a point of odd order
        return False


def _check_generator(group: Any, coordinates: tuple[Any, Any], r: int, what: str) -> None:
    try:
        point = group(*coordinates)
    except DecodeError as error:
        cause = "has a coordinate out of range" if "range" in str(error) else "is not on the curve"
        raise InvalidCurveError(f"{what} {cause}") from None
    _require(not point.is_identity() and _kills(r, point), f"{what} does not have order r")


def _weierstrass_model(params: CurveParams) -> tuple[Any, Any]:
    """The a and b of a Weierstrass curve with the same group."""
    Fp = drafts.prime_field(params.p)
    a, b = Fp(params.a), Fp(params.b)
    if params.form == "edwards":
        a, b = 2 * (a + b) / (a - b), 4 / (a - b)  # a Montgomery curve's
    if params.form != "weierstrass":
        a, b = (3 - a * a) / (3 * b * b), (2 * a**3 - 9 * a) / (27 * b**3)
    return a, b


def _has_order(params: CurveParams, n: int) -> bool:
    """By Mestre's theorem, only the true n in Hasse's bound suits both the curve and its twist."""
    p, (a, b) = params.p, _weierstrass_model(params)
    curve = drafts.curve("weierstrass", a, b)
    if p <= _LARGEST_COUNTED_PRIME:
        return n == 1 + sum(2 if point.y else 1 for point in drafts.points(curve))
    d = next(z for z in map(type(a), range(p)) if not z.is_square())
    orders = {curve: n, drafts.curve("weierstrass", a * d**2, b * d**3): 2 * p + 2 - n}
    return all(
        _kills(order, point)
        for group, order in orders.items()
        for point in islice(drafts.points(group), _POINTS_TRIED)
    )


def _check_cofactor(params: CurveParams) -> None:
    p, r, cofactor = params.p, params.r, params.cofactor
    within_bound = 0 < cofactor <= 2 * p and (p + 1 - cofactor * r) ** 2 <= 4 * p
    _require(
        within_bound, "the cofactor is wrong or missing: cofactor * r is outside Hasse's bound"
    )
    if isinstance(params.pairing, SymmetricPairing):
        is_right = cofactor * r == p + 1
    else:
        # A small r has several multiples within the bound, and points must tell them apart.
        is_right = r * r > 16 * p or _has_order(params, cofactor * r)
    _require(is_right, "the cofactor is wrong: the curve does not have cofactor * r points")
    _require(cofactor % r, _SHARED_FACTOR)


def _check_pairing(params: CurveParams, pairing: PairingParams) -> None:
    p, r = params.p, params.r
    _require(params.form == "weierstrass" and params.a % p == 0, "a pairing needs y^2 = x^3 + b")
    follows = abs(pairing.x) < p and families.sizes(pairing.family, pairing.x)[:2] == (p, r)
    _require(follows, f"p and r are not those of the {pairing.family} family at this seed")
    (k, imaginary), most = pairing.xi, LARGEST_TOWER_CONSTANT
    _require(-most <= pairing.i_squared < 0, f"i_squared must be from -1 down to -{most}")
    is_square = drafts.prime_field(p)(pairing.i_squared).is_square()
    _require(not is_square, f"i_squared, {pairing.i_squared}, is a square mod p, so i lies in Fp")
    _require(imaginary == 1 and 0 <= k <= most, f"xi must be k + i, with k from 0 to {most}")
    xi = drafts.quadratic_field(p, pairing.i_squared)(k, 1)
    _require(families.builds_tower(xi), "xi is a square or a cube in Fp2")
    twist = drafts.twist(params.b, xi, pairing.twist)
    _check_generator(twist, pairing.g2_generator, r, "the generator of G2")
    # In both families this is odd and prime to r, given the checks above.
    right_cofactor = families.twist_cofactor(p, r, params.cofactor)
    _require(pairing.g2_cofactor == right_cofactor, "g2_cofactor is not the twist's cofactor")


def validate(params: CurveParams) -> None:
    _check_primes(params.p, params.r)
    _check_equation(params)
    Fp = drafts.prime_field(params.p)
    group = drafts.curve(params.form, Fp(params.a), Fp(params.b))
    _check_generator(group, params.generator, params.r, "the generator")
    _check_cofactor(params)
    if isinstance(params.pairing, PairingParams):
        _check_pairing(params, params.pairing)


def weaknesses(params: CurveParams) -> Iterator[str]:
    p, r = params.p, params.r
    if r.bit_length() < _WEAK_ORDER_BITS:
        yield f"r is small, at {r.bit_length()} bits"
    if r == p:
        yield "it is anomalous, with p points, so logarithms are easy"
    degree = next((k for k in range(1, _WEAK_EMBEDDING_DEGREE) if pow(p, k, r) == 1), None)
    # A pairing curve's low degree is its purpose, and is weak only if the field is small too.
    if degree and (not params.pairing or degree * p.bit_length() < _WEAK_TARGET_FIELD_BITS):
        bits = degree * p.bit_length()
        yield f"its low embedding degree, {degree}, moves logarithms to a field of {bits} bits"
