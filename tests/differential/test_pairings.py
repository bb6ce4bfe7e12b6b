"""The core's pairing and GT against the reference's."""

from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

import amcl
import amcl_reference
from support import PAIRING_CURVES, curve_fixture, fewer, residues, scalars

E = curve_fixture([*PAIRING_CURVES, "bls383"])


def reference_generator(E):
    return amcl_reference.curve(E.name).GT.generator


@cache
def reference_power(name, k):
    return amcl_reference.curve(name).GT.generator ** k


@fewer(20)
@given(st.randoms(use_true_random=True))
def test_pairing(E, rng):
    R = amcl_reference.curve(E.name)
    a, b = rng.randrange(E.r), rng.randrange(E.r)
    ours = E.pairing(a * E.G1.generator, b * E.G2.generator)
    assert ours.coeffs == R.pairing(a * R.G1.generator, b * R.G2.generator).coeffs


@fewer(2)
@given(st.data())
def test_pairing_is_bilinear(E, data):
    a, b = data.draw(scalars(E.r)), data.draw(scalars(E.r))
    assert E.pairing(a * E.G1.generator, b * E.G2.generator) == E.GT.generator ** (a * b)


def test_conventions(E):
    R = amcl_reference.curve(E.name)
    f = R.miller_loop(R.G1.generator, R.G2.generator)
    P, Q = E.G1.generator, E.G2.generator
    for convention in E.conventions():
        expected = R.final_exp(f, convention).coeffs
        assert E.pairing(P, Q, convention).coeffs == expected
        assert E.final_exp(E.miller_loop(P, Q), convention).coeffs == expected


@fewer(20)
@given(st.data())
def test_final_exp_of_any_element(E, data):
    R = amcl_reference.curve(E.name)
    coeffs = data.draw(st.tuples(*[residues(E.p)] * 12).filter(lambda c: sum(map(bool, c)) > 6))
    ours = E.final_exp(E.Fp12.from_coeffs(coeffs))
    assert ours.coeffs == R.final_exp(R.Fp12.from_coeffs(coeffs)).coeffs


@pytest.mark.parametrize("count", [0, 1, 2, 3, 8, 9, 17])
def test_product_of_pairings(E, count):
    logs = [((3 * i + 1) % 7, (i * i + 2) % 6) for i in range(count)]
    pairs = [(a * E.G1.generator, b * E.G2.generator) for a, b in logs]
    total = sum(a * b for a, b in logs)
    assert E.multi_pairing(pairs).coeffs == (reference_generator(E) ** total).coeffs
    assert E.pairing_check([*pairs, (-total * E.G1.generator, E.G2.generator)])
    assert not E.pairing_check([*pairs, ((1 - total) * E.G1.generator, E.G2.generator)])


@fewer(3)
@given(st.data())
def test_gt(E, data):
    logs = st.sampled_from([0, 1, -1, 0xDECADE**9])
    x, y = (reference_power(E.name, data.draw(logs)) for _ in range(2))
    g, h = E.GT.from_bytes(x.to_bytes()), E.GT.from_bytes(y.to_bytes())
    k = data.draw(scalars(E.r))
    assert (g**k).coeffs == (g ** E.Fr(k)).coeffs == (x**k).coeffs
    assert (g * h).coeffs == (x * y).coeffs
    assert (g / h).coeffs == (x / y).coeffs
    assert g.inverse().coeffs == x.inverse().coeffs
    assert (g == h, g.is_identity(), hash(g), repr(g)) == (x == y, x == 1, hash(x), repr(x))
    assert g.to_bytes() == x.to_bytes()


def test_cyclotomic_elements_of_another_order_are_not_in_gt(E):
    z = E.Fp12.from_coeffs(range(12)) ** ((E.p**6 - 1) * (E.p**2 + 1))
    for outsider in (z, z**E.r):
        with pytest.raises(amcl.DecodeError, match="subgroup"):
            E.GT(outsider)
