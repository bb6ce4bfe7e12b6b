"""The NTT and a long product, beside a plain NTT on Python's ints."""

from functools import cache
from typing import Any

from races import EVERY_BACKEND, race, seeded
from timing import Cases, call, case

import amcl

METHOD = """
The field is Fr of bls12_381, and the peer does the same job with a plain NTT on Python's ints. The
largest transform is set beside 20 of the first, which is the time that n log n predicts.
"""
E = amcl.curve("bls12_381")
SIZE, LARGEST = 1 << 16, 1 << 20
NTT, PRODUCT, LARGEST_NTT = "NTT of 2¹⁶", "Product, with 2¹⁶ coefficients each", "NTT of 2²⁰"
INTS, PREDICTED = "Python's ints", "20 NTTs of 2¹⁶"
# The last allows for the larger transform no longer fitting the processor's cache.
TARGETS = {(NTT, INTS): 0.2, (PRODUCT, INTS): 0.2, (LARGEST_NTT, PREDICTED): 1.5}


def plain_ntt(values: list[int], root: int) -> list[int]:
    n, r = len(values), E.r
    roots, a = [1], [values[int(f"{i:0{n.bit_length() - 1}b}"[::-1], 2)] for i in range(n)]
    while len(roots) < n // 2:
        roots.append(roots[-1] * root % r)
    half = 1
    while half < n:
        twiddles = roots[:: n // (2 * half)]
        for start in range(0, n, 2 * half):
            for j, w in enumerate(twiddles, start):
                u, t = a[j], a[j + half] * w % r
                a[j], a[j + half] = (u + t) % r, (u - t) % r
        half *= 2
    return a


def plain_product(f: list[int], g: list[int]) -> list[int]:
    n, r = 2 * len(f), E.r
    root, scale = int(E.Fr.root_of_unity(n)), pow(n, -1, r)
    values = zip(*(plain_ntt(h + [0] * len(h), root) for h in (f, g)), strict=True)
    return [x * scale % r for x in plain_ntt([a * b % r for a, b in values], pow(root, -1, r))]


@cache
def elements() -> list[list[Any]]:
    rng = seeded()
    return [[E.Fr.random(rng=rng) for _ in range(SIZE)] for _ in range(2)]


def ours() -> Cases:
    a, b = elements()
    return {
        NTT: call(E.Fr.ntt, a),
        PRODUCT: case("f * g", f=E.Poly(a), g=E.Poly(b)),
        LARGEST_NTT: call(E.Fr.ntt, a * (LARGEST // SIZE)),
    }


def ints() -> Cases:
    (a, b), root = ([*map(int, each)] for each in elements()), int(E.Fr.root_of_unity(SIZE))
    assert E.Fr.ntt(a) == plain_ntt(a, root)
    assert E.Poly(a) * E.Poly(b) == E.Poly(plain_product(a, b))
    return {NTT: call(plain_ntt, a, root), PRODUCT: call(plain_product, a, b)}


def predicted() -> Cases:
    return {LARGEST_NTT: case("for _ in range(20): ntt(a)", ntt=E.Fr.ntt, a=elements()[0])}


TABLE = race(
    "Polynomials",
    METHOD,
    ours,
    {INTS: ints, PREDICTED: predicted},
    TARGETS,
    EVERY_BACKEND,
    least_turns=4,
)
