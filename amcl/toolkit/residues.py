"""The two residue bases of the vector back end, their constants, and the bounds they must meet."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import islice
from math import prod, ulp

LANE_BITS = 50
HALF_LANES = 8
UNIT = 2**49 + 2**24
LARGEST_OFFSET = 1400
LARGEST_EXPORT = 4096  # in multiples of p
IMPORT_BITS = 48


def centred(value: int, modulus: int) -> int:
    return (value + modulus // 2) % modulus - modulus // 2


def _lane_primes() -> Iterator[int]:
    """The primes 2^50 - c that are 3 mod 4, descending."""
    for m in range(2**LANE_BITS - 1, 2**LANE_BITS - LARGEST_OFFSET - 1, -4):
        # For m = 3 mod 4 this is Miller and Rabin's test, and these bases are exact below 2^61.
        if all(pow(base, m // 2, m) in (1, m - 1) for base in (2, 3, 5, 7, 11, 13, 17, 19, 23)):
            yield m


class Residues:
    """x is held as X = x M mod p, by X alpha_i mod m_i and X beta_j mod n_j."""

    def __init__(self, p: int, m: list[int], n: list[int]) -> None:
        self.p, self.m, self.n = p, m, n
        self.M, self.N = M, N = prod(m), prod(n)
        # A product carries alpha^2, which turns its first half into Montgomery's quotient.
        u = [pow(-p * (M // mi), -1, mi) for mi in m]
        self.alpha = [pow(ui, (mi + 1) // 4, mi) for ui, mi in zip(u, m, strict=True)]
        signs = [1 if a * a % mi == ui else -1 for a, ui, mi in zip(self.alpha, u, m, strict=True)]
        self.beta = [pow(M, -1, nj) for nj in n]
        gamma = [centred(M * pow(N // nj, -1, nj), nj) for nj in n]
        self.fractions = [Fraction(g, nj) for g, nj in zip(gamma, n, strict=True)]
        self.remainder_terms = [int(f * N) for f in self.fractions] + [-N]
        self.to_n = [
            [centred(s * p * pow(M * mi, -1, nj), nj) for nj in n]
            for s, mi in zip(signs, m, strict=True)
        ]
        self.to_m = [self.halves(term)[0] for term in self.remainder_terms]

    def halves(self, value: int, scale_power: int = 1) -> list[list[int]]:
        """The lanes of the integer `value`: in an element, or with `scale_power` 2 in a wide."""
        return [
            [centred(value * s**scale_power, q) for s, q in zip(scales, moduli, strict=True)]
            for scales, moduli in ((self.alpha, self.m), (self.beta, self.n))
        ]

    def element(self, x: int) -> list[list[int]]:
        return self.halves(x * self.M % self.p)

    @property
    def wide_weight_limit(self) -> int:
        return min(99 * self.M // (100 * (len(self.m) + 1) ** 2 * self.p), 2**40)

    def overflow_count_error(self) -> Fraction:
        """The worst error of the sum that counts multiples of N, added as the core adds it."""
        error = sum((abs(Fraction(float(f)) - f) * UNIT for f in self.fractions), Fraction(0))
        sizes = padded(abs(float(f)) * UNIT for f in self.fractions)
        rounded = list(sizes)  # each product rounds, and then each sum
        while len(sizes) > 1:
            half = len(sizes) // 2
            sizes = [a + b + 1 for a, b in zip(sizes[:half], sizes[half:], strict=True)]
            rounded += sizes
        return error + sum(Fraction(ulp(size)) / 2 for size in rounded)

    def is_sound(self) -> bool:
        """Whether both base extensions fit one sum of products, and the second is exact."""
        lanes = range(len(self.m))
        largest_count = sum(abs(f) for f in self.fractions)
        sums = [Fraction(sum(abs(row[j]) for row in self.to_n)) for j in lanes] + [
            sum(abs(row[i]) for row in self.to_m[:-1]) + abs(self.to_m[-1][i]) * largest_count
            for i in lanes
        ]
        error = self.overflow_count_error() + Fraction(LARGEST_EXPORT * self.p, self.N)
        return max(sums) < Fraction(79, 10) * 2**49 and error < Fraction(49, 100)


def padded(half: Iterable[float]) -> list[float]:
    lanes = list(half)
    return lanes + [0] * (HALF_LANES - len(lanes))


def choose_residues(p: int) -> Residues:
    count = -(-(p.bit_length() + 18) // LANE_BITS)
    if count > HALF_LANES:
        raise ValueError(f"a {p.bit_length()}-bit modulus does not fit {HALF_LANES} lanes")
    primes = (q for q in _lane_primes() if p % q)
    m, others = list(islice(primes, count)), list(primes)
    for first in range(len(others) - count + 1):
        residues = Residues(p, m, others[first : first + count])
        if residues.is_sound():
            return residues
    raise ValueError("no residue base meets the bounds for this modulus")
