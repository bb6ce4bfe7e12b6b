"""Prime fields of every size, their edge cases, and a way to put one on any kernels."""

from contextlib import contextmanager
from functools import cache
from itertools import cycle, islice
from random import Random

import pytest
from hypothesis import strategies as st

import amcl
import amcl_reference
from amcl._bulk_constants import DIGIT_BITS, bulk_field
from amcl._native import available_backends
from amcl._native.bulk import find_bulk, load_bulk
from amcl._native.library import BACKENDS, OtherBuild
from amcl.algebra import ntt, prime_fields
from amcl.toolkit.bulk_builds import compile_bulk
from amcl_reference.params import CURVES
from cases import Inputs, listed
from edges import numbers, ordinary
from support import residues

# Kernels have 2, 4, 6 or 9 digits, or else any count. These primes are at both ends of each size,
# and have the roots for long transforms.
PRIMES = {
    "3 bits": 5,
    "17 bits": 65537,
    "Goldilocks": 2**64 - 2**32 + 1,
    "72 bits": 2**72 - 40 * 2**20 + 1,
    "73 bits": 2**72 + 30 * 2**20 + 1,
    "164 bits": 2**164 - 64 * 2**20 + 1,
    "165 bits": 2**164 + 6 * 2**20 + 1,
    "256 bits": 2**256 - 268 * 2**20 + 1,
    "257 bits": 2**256 + 101 * 2**20 + 1,
    "394 bits": 2**394 - 102 * 2**20 + 1,
    "395 bits": 2**394 + 74 * 2**20 + 1,
    "768 bits": 2**768 - 570 * 2**20 + 1,
    "bls12_381 r": CURVES["bls12_381"].r,
}
# A pack holds 1, 8, 16 or 32 elements. Lanes start at 4, and for inverses at 128.
LENGTHS = (37, 0, 1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 65)


def lengths(*more):
    return listed(*LENGTHS, *more, drawn=st.integers(0, 70))


def extreme_digits(p):
    """Numbers that stay as they are when reduced, whose digits but the top one are at a bound."""
    low, high = -(1 << DIGIT_BITS - 1), (1 << DIGIT_BITS - 1) - 1
    whole = max(0, p.bit_length() - 3) // DIGIT_BITS
    top = max(0, (2 * p // 5 >> DIGIT_BITS * whole) - 1)
    patterns = {"least": [low], "greatest": [high], "least and greatest": [low, high]}
    return {
        name: [*islice(cycle(pattern), whole), top if pattern[0] > 0 else -top]
        for name, pattern in patterns.items()
    }


@cache
def elements(p):
    """Beside the usual edges, those of the digits that the kernels read and that they hold."""
    unit = pow(2, -DIGIT_BITS * bulk_field(p).digits, p)
    named = {name: n % p for name, n in numbers(p).named.items() if "Montgomery" not in name}
    for name, digits in extreme_digits(p).items():
        number = sum(digit << DIGIT_BITS * i for i, digit in enumerate(digits))
        named[f"{name} digits"], named[f"{name} digits, as held"] = number % p, number * unit % p
    named["held as half of p"], named["held as minus half"] = p // 2 * unit % p, p // -2 * unit % p
    return Inputs(named, residues(p) | st.sampled_from([*named.values()]))


def columns(p):
    """Each is a function from a length to that many numbers."""

    def repeated(values):
        return lambda n: [*islice(cycle(values), n)]

    def uniform(seed):
        return lambda n: [rng.randrange(p) for rng in [Random(seed)] for _ in range(n)]

    edges = elements(p).named
    named = {"ordinary": uniform(0), "every edge": repeated([*edges.values()])}
    for name in ("0", "-1", "least digits, as held", "greatest digits, as held"):
        named[f"all {name}"] = repeated([edges[name]])
    drawn = st.lists(elements(p).drawn, min_size=1, max_size=7).map(repeated)
    return Inputs(named, drawn | st.integers().map(uniform))


def nonzero(p):
    return ordinary(p) or 1


def plain(result):
    """Ints, in lists that are tagged with what held them."""
    if isinstance(result, dict):
        return {key: plain(value) for key, value in result.items()}
    if hasattr(result, "modulus"):
        return int(result)
    if hasattr(result, "derivative"):
        return "Poly", [*map(int, result.coeffs)]
    if hasattr(result, "cumprod"):
        return "vector", [*map(int, result)]
    return [*map(plain, result)] if isinstance(result, (list, tuple)) else result


def _forget_constants():
    ntt._constants.cache_clear()
    ntt.root_of_unity.cache_clear()


def compiled(p, word_bits, checked, backend):
    if backend in BACKENDS and backend not in available_backends():
        pytest.skip(f"this processor has no {backend}")
    path, symbol = compile_bulk(p, backend, checked, word_bits)
    return load_bulk(p, OtherBuild(path), symbol)


@contextmanager
def running_on(bulk):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(prime_fields, "find_bulk", lambda modulus: bulk)
        _forget_constants()
        try:
            yield
        finally:
            _forget_constants()


class Kernels:
    """Several builds of the kernels for one field, which must all give one answer."""

    def __init__(self, p, bulks):
        self.p, self.bulks = p, bulks

    def give(self, expected, results):
        for name, bulk in self.bulks.items():
            with running_on(bulk):
                assert plain(results(amcl.field(self.p))) == expected, f"on {name}"

    def agree(self, results):
        """With the reference, on a function of the field."""
        self.give(plain(results(amcl_reference.field(self.p))), results)


def built_in(p):
    return Kernels(p, {name: find_bulk(p, name) for name in available_backends()})


def checked(p):
    """They stop the process if any input could break a bound."""
    builds = [(32, True, "portable"), (64, True, "portable"), (64, True, "plain_8")]
    builds += [(64, True, name) for name in available_backends() if name != "portable"][:1]
    return Kernels(p, {build: compiled(p, *build) for build in builds})
