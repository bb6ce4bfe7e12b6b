"""Inverses mod a prime, and polynomials as lists that start with the constant term."""

from collections.abc import Sequence
from typing import Any

IntOrFQ = Any


def prime_field_inv(a: int, n: int) -> int:
    """What has no inverse gives 0."""
    a %= n
    if a < 2:
        return a
    try:
        return pow(a, -1, n)
    except ValueError:
        return 0


def deg(p: Sequence[IntOrFQ]) -> int:
    degree = len(p) - 1
    while p[degree] == 0 and degree:
        degree -= 1
    return degree


def poly_rounded_div(a: Sequence[IntOrFQ], b: Sequence[IntOrFQ]) -> tuple[int, ...]:
    """As in py_ecc, only the leading term is sure to be the quotient's."""
    top, rest, result = deg(b), list(a), [0] * len(a)
    for i in range(deg(a) - top, -1, -1):
        result[i] = int(rest[top + i] / b[top])
        for j in range(top + 1):
            rest[i + j] -= result[j]
    return tuple(result[: deg(result) + 1])
