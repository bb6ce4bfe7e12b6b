"""Arithmetic mod p and mod x^n + modulus(x), on lists of ints that start with the constant term."""

from collections.abc import Sequence

from .._towers import TOWERS
from ..utils import deg, prime_field_inv

Modulus = tuple[int, ...]
# Below this, the products in Python cost less than the trip to C.
_LEAST_EXPONENT_FOR_THE_CORE = 16


def product(a: list[int], b: list[int], modulus: Modulus, p: int) -> list[int]:
    if modulus == (1, 0):
        return [(a[0] * b[0] - a[1] * b[1]) % p, (a[0] * b[1] + a[1] * b[0]) % p]
    n = len(modulus)
    terms = [0] * (2 * n - 1)
    for i, x in enumerate(a):
        if x:
            for j, y in enumerate(b, i):
                terms[j] += x * y
    nonzero = [(i, int(c)) for i, c in enumerate(modulus) if c != 0]
    for shift in range(n - 2, -1, -1):
        top = terms.pop()
        for i, c in nonzero:
            terms[shift + i] -= top * c
    return [term % p for term in terms]


def power(a: list[int], exponent: int, modulus: Modulus, p: int) -> list[int]:
    if exponent < 0:
        a, exponent = inverse(a, modulus, p), -exponent
    if exponent >= _LEAST_EXPONENT_FOR_THE_CORE and (
        tower := TOWERS.get((p, (*map(int, modulus),)))
    ):
        return tower.from_core(tower.to_core(a) ** exponent)
    result = a
    for bit in bin(exponent)[3:]:
        result = product(result, result, modulus, p)
        if bit == "1":
            result = product(result, a, modulus, p)
    return result


def inverse(a: list[int], modulus: Modulus, p: int) -> list[int]:
    """What has no inverse gives 0."""
    if not any(a[1:]):
        return [prime_field_inv(a[0], p), *a[1:]]
    if modulus == (1, 0):
        scale = prime_field_inv(a[0] * a[0] + a[1] * a[1], p)
        return [a[0] * scale % p, -a[1] * scale % p]
    if tower := TOWERS.get((p, (*map(int, modulus),))):
        element = tower.to_core(a)
        return tower.from_core(element and element.inverse())
    return _by_euclid(a, modulus, p)


def _by_euclid(a: list[int], modulus: Modulus, p: int) -> list[int]:
    """Throughout, r = s * a and t = u * a. Each turn cancels the leading term of the longer."""
    n = len(modulus)
    r, s = [*(int(c) % p for c in modulus), 1], [0] * (n + 1)
    t, u = [*(c % p for c in a), 0], [1] + [0] * n
    while low := deg(t):
        scale = prime_field_inv(t[low], p)
        if not scale:  # p is not a prime
            return [0] * n
        while (shift := deg(r) - low) >= 0:
            factor = r[low + shift] * scale
            r, s = _less(r, t, factor, shift, p), _less(s, u, factor, shift, p)
        r, s, t, u = t, u, r, s
    scale = prime_field_inv(t[0], p)
    return [c * scale % p for c in u[:n]]


def _less(a: list[int], b: Sequence[int], factor: int, shift: int, p: int) -> list[int]:
    """a - factor * x^shift * b."""
    return a[:shift] + [(x - factor * y) % p for x, y in zip(a[shift:], b, strict=False)]
