"""The two uses of a generator's tables, against the windows that multiply any point."""

import pytest
from hypothesis import strategies as st

from amcl import ec
from amcl._native.library import allocate, copy
from cases import Inputs, cases
from edges import ordinary
from support import residues

CURVES = pytest.mark.parametrize(
    "E", ["p256", "secp256k1", "ed25519", "brainpoolp256r1", "p384"], indirect=True
)


def by_windows(E, k):
    return E.Point(E.G.generator) * (k % E.r)


def sparse_scalars(E):
    """The cheap sums start at the first digit that is not 0, and must not meet their own term."""
    single = [digit << bit for bit in range(0, E.r.bit_length(), 15) for digit in (1, 16, 17)]
    pairs = [(1 << 20 * row) + sign * 16 for row in range(1, 13, 3) for sign in (1, -1)]
    return [0, *single, *pairs, *(E.r - small for small in range(1, 34))]


@CURVES
def test_multiples_of_the_generator_with_few_digits(E):
    for k in sparse_scalars(E):
        assert E.Point(E.G.generator * E.Fr(k)) == by_windows(E, k), hex(k)


def combinations(E):
    """Each is (u, q, v), for u G + v Q where Q is q G. A small q lets the two chains meet."""
    a, b, c = (ordinary(E.r, i) for i in range(3))
    named = {
        "ordinary": (a, b, c),
        "both 0": (0, b, 0),
        "u is 0": (0, b, c),
        "v is 0": (a, b, 0),
        "largest": (-1, b, -1),
        "ends in doublings": (a << 9 & (1 << 100) - 1, b, 1 << 20),
        "a term is the sum so far": (1, 1, 1),
        "a term is the sum, and more follow": ((1 << 100) + 5, 1, (1 << 100) + 7),
        "a term is the sum after a doubling": (1, 1 / E.Fr(2), 2),
        "a term cancels the sum": (1, -1, 1),
        "a term cancels the sum, and more follow": ((1 << 100) + 5, -1, (1 << 100) + 3),
        "the result is the identity": (-b * c, b, c),
    }
    drawn = st.tuples(residues(E.r), residues(E.r).filter(bool), residues(E.r))
    return Inputs(named, drawn)


@CURVES
@cases(scalars=combinations)
def test_the_combination_that_verifies_a_signature(E, scalars):
    curve = E._core.descriptor
    if not curve.g1_fixed_base.combine_vartime:
        pytest.skip("only 64-bit words have the combination")
    u, q, v = map(E.Fr, scalars)
    Q, out = E.G.generator * q, allocate(curve.g1.size)
    if not curve.g1_fixed_base.combine_vartime(out, bytes(u), Q._data, bytes(v)):
        assert scalars not in (combinations(E).named[name] for name in ("ordinary", "u is 0"))
        return
    expected = by_windows(E, int(u + q * v))
    assert curve.g1.equal(copy(out), expected._data)
    # (0 : 0 : 0) would equal everything.
    assert not curve.g1.equal(copy(out), (expected + E.Point(E.G.generator))._data)


@CURVES
@cases(scalars=combinations)
def test_a_signature_with_any_combination_is_verified(E, scalars):
    """The key, the digest and the signature are chosen so that the verifier meets this u and v."""
    u, q, v = map(E.Fr, scalars)
    if not v:
        return
    is_valid = bool(u + q * v)
    r = E.Fr(int(by_windows(E, int(u + q * v)).x)) if is_valid else E.Fr(1)
    s, size = r / v, E.Fr.byte_length()
    digest = (int(u * s) << 8 * size - E.r.bit_length()).to_bytes(size, "big")
    key = ec.PublicKey.from_point(E.G.generator * q)
    assert key.verify(digest, bytes(r) + bytes(s), format="raw", prehashed=True) == is_valid
    assert not key.verify(digest, bytes(r + 1) + bytes(s), format="raw", prehashed=True)
