"""Primality and factoring, for the orders of points."""

from functools import cache
from itertools import count
from math import gcd

from .errors import Error

_SMALL_PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)
_RHO_STEPS = 1 << 23


def is_prime(n: int) -> bool:
    """Return whether n is prime, by the Miller-Rabin test on fixed bases.

    The answer is exact below 2^64, and good evidence above.
    """
    if n < 2 or any(n % prime == 0 for prime in _SMALL_PRIMES):
        return n in _SMALL_PRIMES
    odd, twos = n - 1, 0
    while odd % 2 == 0:
        odd, twos = odd // 2, twos + 1
    return all(
        pow(base, odd, n) == 1 or any(pow(base, odd << k, n) == n - 1 for k in range(twos))
        for base in _SMALL_PRIMES
    )


@cache
def prime_factors(n: int) -> frozenset[int]:
    """The distinct primes that divide n."""
    primes, unsplit = set(), [n]
    while unsplit:
        m = unsplit.pop()
        if is_prime(m):
            primes.add(m)
        elif m > 1:
            divisor = _proper_divisor(m)
            unsplit += [divisor, m // divisor]
    return frozenset(primes)


def _proper_divisor(n: int) -> int:
    """Pollard's rho: a walk mod n closes a cycle mod a factor of n first."""
    if n % 2 == 0:
        return 2
    shifts = count(1)
    shift, tortoise, hare = next(shifts), 2, 2
    for _ in range(_RHO_STEPS):
        tortoise = (tortoise**2 + shift) % n
        hare = ((hare**2 + shift) ** 2 + shift) % n
        divisor = gcd(tortoise - hare, n)
        if divisor == n:
            shift, tortoise, hare = next(shifts), 2, 2
        elif divisor > 1:
            return divisor
    raise Error(f"a composite of {n.bit_length()} bits is too hard to factor")
