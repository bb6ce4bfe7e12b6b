"""What powers mod n tell of n's factors. Nothing here is constant-time."""

from __future__ import annotations

import os
from collections.abc import Callable
from math import gcd

from ..errors import DecodeError
from .rsa import RsaKey, to_bytes


def _powers_mod(n: int) -> Callable[[int, int], int]:
    """The core's are several times as quick as Python's."""
    return RsaKey(to_bytes(n), b"\3").power_vartime


def seems_prime(n: int) -> bool:
    """Fermat's test, for an odd n above 3 and of at most 8,192 bits."""
    return _powers_mod(n)(3, n - 1) == 1


def find_factor(n: int, e: int, d: int) -> int:
    """A divisor of n other than 1 and n.

    If d is right, x^(e d - 1) is 1. On the way there by squarings, at least half of all x pass a
    square root of 1 that is neither 1 nor -1, and which splits n. If d is wrong, at least half of
    all x show that. Nobody can foresee x, so no input can expect more than two tries.
    """
    power, multiple = _powers_mod(n), e * d - 1
    twos = (multiple & -multiple).bit_length() - 1
    while True:
        x = 1 + int.from_bytes(os.urandom(n.bit_length() // 8 + 8), "big") % (n - 1)
        if (factor := gcd(x, n)) > 1:
            return factor
        root = power(x, multiple >> twos)
        if power(root, 1 << twos) != 1:
            raise DecodeError("d is not an inverse of e for this modulus")
        while (square := root * root % n) != 1:
            root = square
        if 1 < (factor := gcd(root - 1, n)) < n:
            return factor
        # A power of a prime has no such root, but there the prime divides x^n - x.
        if 1 < (factor := gcd(power(x, n) - x, n)) < n:
            return factor
        if factor == n and multiple % (n - 1) == 0:
            raise DecodeError("the modulus is not a product of two different primes")
