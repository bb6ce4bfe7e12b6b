"""From an order r to a curve y^2 = x^3 + x that has a symmetric pairing."""

from collections.abc import Callable
from hashlib import shake_256

from amcl_reference.params import CurveParams, SymmetricPairing

from ..errors import InvalidCurveError
from . import drafts


def find_cofactor(r: int, bits: int, is_prime: Callable[[int], bool]) -> int:
    """The first multiple h of 4 that r does not divide and that makes h r - 1 a prime.

    The search starts where h r passes a hashed number of this many bits. Near a power of 2, p would
    have a shape that speeds up the number field sieve.
    """
    hashed = int.from_bytes(shake_256(f"ss{bits}".encode()).digest((bits + 7) // 8), "big")
    start: int = hashed % 2**bits | 1 << (bits - 1)
    for h in range(-(-start // (4 * r)) * 4, 2**bits // r + 1, 4):
        if h % r and is_prime(h * r - 1):
            return h
    raise InvalidCurveError(f"the search found no p of {bits} bits for this r; ask for more bits")


def from_cofactor(name: str, r: int, cofactor: int) -> CurveParams:
    """p = cofactor * r - 1 must be a prime that is 3 mod 4, and r must not divide the cofactor."""
    p = cofactor * r - 1
    Fp = drafts.prime_field(p)
    multiples = (
        P._times(cofactor) for P in drafts.points(drafts.curve("weierstrass", Fp(1), Fp(0)))
    )
    generator = next(P for P in multiples if not P.is_identity())
    return CurveParams(
        name=name,
        aliases=(),
        form="weierstrass",
        p=p,
        a=1,
        b=0,
        r=r,
        cofactor=cofactor,
        generator=(int(generator.x), int(generator.y)),
        security_bits=0,
        source="a specification",
        pairing=SymmetricPairing(),
    )
