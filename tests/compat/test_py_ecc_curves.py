"""The layer's points and pairings against py_ecc's."""

from importlib import import_module

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from two_py_eccs import CURVES, OURS, assert_same, assert_same_error, each, with_pairing

import amcl

PROJECTIVE = CURVES[2:]
SLOW_IF_AFFINE = [pytest.param(c, marks=pytest.mark.slow) for c in CURVES[:2]] + PROJECTIVE

# Only `multiply` gives other raw coordinates than py_ecc's, so the points are made from numbers.
POINTS = """
def point(coordinates, z):
    x, y = (FQ(*c) if len(c) == 1 else FQ2(c) for c in coordinates)
    return (x, y) if Z1 is None else (x * z, y * z, x.one() * z)
P, Q = point(p, 3), point(q, 5)
"""


def core_of(curve):
    return amcl.curve("alt_bn128" if "bn128" in curve else "bls12_381")


def given_as(p, q):
    return {"p": (p.x.coeffs, p.y.coeffs), "q": (q.x.coeffs, q.y.coeffs)}


def members(curve, m=7, n=11):
    E = core_of(curve)
    return given_as(m * E.G1.generator, n * E.G2.generator)


def outsiders(curve):
    """Outside the subgroups, but for G1 of bn128, which is the whole curve."""
    E = core_of(curve)
    p, q = E.Point.map_to_curve(1), E.TwistPoint.map_to_curve(1)
    assert not q.in_subgroup()
    assert p.in_subgroup() == (E.cofactor == 1)
    return given_as(p, q)


OFF_THE_CURVE = {"p": ((5,), (6,)), "q": ((1, 2), (3, 4))}
LAW = """[(add(A, G), add(A, A), add(A, neg(A)), add(A, Z), add(Z, A), add(Z, neg(Z)), double(A),
    double(Z), neg(Z), eq(A, G), eq(A, A), eq(A, Z), eq(Z, Z), is_inf(A), is_inf(Z), normalize(A),
    is_on_curve(A, B), is_on_curve(Z, B), linefunc(A, G, double(G)), linefunc(A, A, G),
    linefunc(A, neg(A), G), [multiply(A, k) for k in (0, 1, 2, 3, 13, 5.0)])
    for A, G, Z, B in ((P, G1, Z1, b), (Q, G2, Z2, b2))], twist(Q), twist(Z2), cast_point_to_fq12(P)
"""


@pytest.mark.parametrize("curve", CURVES)
@settings(max_examples=max(2, settings().max_examples // 4))
@given(m=st.integers(1, 2**250), n=st.integers(1, 2**250))
def test_the_group_law_gives_the_same_raw_coordinates(curve, m, n):
    assert_same(with_pairing(curve), LAW, POINTS, **members(curve, m, n))


@pytest.mark.parametrize("curve", CURVES)
def test_points_outside_the_subgroup_or_off_the_curve(curve):
    multiples = "[normalize(multiply(A, k)) for A in (P, Q) for k in (16, 2**33 + 1)]"
    for points in outsiders(curve), OFF_THE_CURVE:
        assert_same(with_pairing(curve), f"({LAW}), {multiples}", POINTS, **points)


@pytest.mark.parametrize("curve", PROJECTIVE)
def test_a_scalar_is_not_reduced_outside_the_subgroup(curve):
    multiples = "[normalize(multiply(A, curve_order + 2)) for A in (P, Q)]"
    assert_same(curve, multiples, POINTS, **outsiders(curve))


@pytest.mark.parametrize("curve", CURVES)
@settings(max_examples=max(2, settings().max_examples // 4))
@given(k=st.integers(0, 2**300))
def test_multiples(curve, k):
    expression = "normalize(multiply(P, k)), normalize(multiply(Q, k % 2**36))"
    assert_same(curve, expression, POINTS, k=k, **members(curve))


@pytest.mark.parametrize("curve", CURVES)
def test_edge_scalars(curve):
    r = core_of(curve).r
    for k in 15, 16, 2**32 - 1, 2**32, r - 1, r + 1, 2**600 + 1:
        assert_same(curve, "normalize(multiply(G1, k)), is_inf(multiply(Z1, k))", k=k)
    assert_same(curve, "multiply(G1, curve_order), multiply(G1, FQ(1)), multiply(list(G1), 1)")
    assert_same(curve, "multiply(G12, 17), is_on_curve(G12, b12)")
    for scalar in "FQ(5)", "None":
        assert_same_error(curve, f"multiply(G1, {scalar})")
    other_form = "G1[:2]" if curve.startswith("optimized") else "(*G1, FQ(1))"
    assert_same_error(curve, f"multiply({other_form}, 100)")
    assert_same_error(curve, f"pairing(G2, {other_form})")


@pytest.mark.parametrize("curve", CURVES)
def test_a_negative_scalar_negates(curve):
    m = import_module(f"{OURS}.{curve}")
    for G in m.G1, m.G2, m.G12:
        for k in 1, 3, 1000:
            assert m.eq(m.multiply(G, -k), m.neg(m.multiply(G, k)))


@pytest.mark.parametrize("curve", CURVES)
def test_points_over_a_programs_own_fields(curve):
    setup = """
class Hashed(FQ):
    __hash__ = lambda self: self.n
class Tiny(FQ):
    field_modulus = 101
"""
    assert_same(curve, "normalize(multiply(tuple(map(Hashed, G1)), 99))", setup)
    tiny = "[multiply(tuple(map(Tiny, (1, 2, 1)[: len(G1)])), k) for k in range(40)]"
    assert_same(curve, tiny, setup)
    assert_same(curve, "double(tuple(map(FQ, (1, 0, 1)[: len(G1)])))")


@pytest.mark.parametrize("curve", SLOW_IF_AFFINE)
def test_pairing(curve):
    assert_same(curve, "pairing(Q, P)", POINTS, **members(curve))


@pytest.mark.parametrize("curve", PROJECTIVE)
def test_unfinished_pairings_multiply(curve):
    """Those of the core, and those of the plain loop, which a point outside G2 takes."""
    m = import_module(f"{OURS}.{curve}")
    names = vars(m) | outsiders(curve)
    exec(POINTS, names)
    pairs = (m.G2, m.G1), (names["Q"], names["P"]), (m.Z2, m.G1)
    f, g, h = (m.pairing(*pair, final_exponentiate=False) for pair in pairs)
    assert m.final_exponentiate(f * g * h) == m.pairing(*pairs[0]) * m.pairing(*pairs[1])


@pytest.mark.parametrize("curve", CURVES)
def test_miller_loop_gives_the_pairing(curve):
    m = import_module(f"{OURS}.{with_pairing(curve).split()[0]}")
    points = (m.G12, m.cast_point_to_fq12(m.G1)) if curve != CURVES[3] else (m.G2, m.G1)
    assert m.miller_loop(*points) == m.pairing(m.G2, m.G1)
    assert m.miller_loop(None, None) == m.FQ12.one()


@pytest.mark.slow
@pytest.mark.parametrize("curve", CURVES[:3])
def test_miller_loop_of_points_that_are_no_twist_or_cast(curve):
    expression = "miller_loop(add(G12, P), P), miller_loop(G12, add(G12, P))"
    assert_same(with_pairing(curve), expression, "P = cast_point_to_fq12(G1)")


@pytest.mark.slow
@pytest.mark.parametrize("curve", CURVES)
def test_pairing_outside_the_subgroups(curve):
    assert_same(curve, "pairing(Q, P), pairing(G2, P)", POINTS, **outsiders(curve))


@pytest.mark.slow
@pytest.mark.parametrize("curve", CURVES)
def test_final_exponentiate_takes_any_element(curve):
    assert_same(curve, "[final_exponentiate(f) for f in (FQ12(range(12)), FQ12.zero())]")


@pytest.mark.parametrize("curve", CURVES)
def test_pairing_of_the_identity_and_of_bad_points(curve):
    assert_same(curve, "pairing(Z2, G1), pairing(G2, Z1)")
    for expression in each("pairing(Q, G1); pairing(G2, P); pairing(Z2, P); pairing(G1, G2)"):
        assert_same_error(curve, expression, POINTS, **OFF_THE_CURVE)
