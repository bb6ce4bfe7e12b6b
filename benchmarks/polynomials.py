"""The NTT and a long product, beside a plain NTT on Python's ints."""

import sys
from math import log2

from timing import case, duration, interleaved_minima, verdict

import amcl

E = amcl.curve("bls12_381")
SIZE, LARGEST, TARGET = 1 << 16, 1 << 20, 0.2
GROWTH_SLACK = 1.5
"""For the larger transform no longer fitting the processor's cache."""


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


def report() -> bool:
    elements = [[E.Fr.random() for _ in range(SIZE)] for _ in range(2)]
    (a, b), (f, g) = ([*map(int, each)] for each in elements), map(E.Poly, elements)
    root = int(E.Fr.root_of_unity(SIZE))
    assert E.Fr.ntt(a) == plain_ntt(a, root)
    assert f * g == E.Poly(plain_product(a, b))
    cases = {
        ("NTT", "amcl"): case("ntt(a)", ntt=E.Fr.ntt, a=elements[0]),
        ("NTT", "ints"): case("ntt(a, root)", ntt=plain_ntt, a=a, root=root),
        ("product", "amcl"): case("f * g", f=f, g=g),
        ("product", "ints"): case("product(a, b)", product=plain_product, a=a, b=b),
        ("NTT", "largest"): case("ntt(a)", ntt=E.Fr.ntt, a=elements[0] * (LARGEST // SIZE)),
    }
    times, all_met = interleaved_minima(cases, 4, 4), True
    for row in ("NTT", "product"):
        ratio = times[row, "amcl"] / times[row, "ints"]
        note = f"{ratio:.3g} of a plain NTT   target {TARGET}: {verdict(ratio < TARGET)}"
        print(f"{row + ' of 2^16':<24}{duration(times[row, 'amcl']):>9}   {note}")
        all_met &= ratio < TARGET
    expected = times["NTT", "amcl"] * LARGEST * log2(LARGEST) / (SIZE * log2(SIZE))
    growth = times["NTT", "largest"] / expected
    note = f"{growth:.3g} of n log n from 2^16: {verdict(growth < GROWTH_SLACK)}"
    print(f"{'NTT of 2^20':<24}{duration(times['NTT', 'largest']):>9}   {note}")
    return all_met and growth < GROWTH_SLACK


if __name__ == "__main__":
    sys.exit(not report())
