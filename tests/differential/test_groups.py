"""The core's points against the reference's."""

from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

import amcl
import amcl_reference
from support import PAIRING_CURVES, curve_fixture, fewer, residues, scalars

E = curve_fixture(PAIRING_CURVES)

subgroups = pytest.mark.parametrize("name", ["G1", "G2"])
whole_curves = pytest.mark.parametrize("name", ["Point", "TwistPoint"])
every_group = pytest.mark.parametrize("name", ["G1", "G2", "Point", "TwistPoint"])


@cache
def samples(curve_name, name):
    """Points of the reference: the identity, and some with their negatives."""
    group = getattr(amcl_reference.curve(curve_name), name)
    if hasattr(group, "generator"):
        points = [k * group.generator for k in (1, 2, 0xC0FFEE**5)]
    else:
        xs = (group.field.from_coeffs([n, 1][: group.field.degree]) for n in range(40))
        points = [group.lift_x(x) for x in xs if (x**3 + group.a * x + group.b).is_square()][:3]
        points += [group(group.subgroup.generator), points[-1] * group.curve.r]
    return [group.identity, *points, *(-point for point in points)]


def draw(data, E, name):
    """One point, in the reference, and in the core with a z that is seldom 1."""
    theirs, detour = (data.draw(st.sampled_from(samples(E.name, name))) for _ in range(2))
    group = getattr(E, name)
    ours, detour = (group.from_bytes(point.to_bytes()) for point in (theirs, detour))
    return (ours + detour) - detour if data.draw(st.booleans()) else ours, theirs


def same(ours, theirs):
    return ours.to_bytes() == theirs.to_bytes()


@every_group
@given(st.data())
def test_group_law(E, name, data):
    (P, X), (Q, Y) = draw(data, E, name), draw(data, E, name)
    assert same(P + Q, X + Y)
    assert same(P - Q, X - Y)
    assert same(P + P, X + X)
    assert same(-P, -X)
    assert (P == Q, P.is_identity(), repr(P)) == (X == Y, X.is_identity(), repr(X))
    assert P.is_identity() or (P.x.coeffs, P.y.coeffs) == (X.x.coeffs, X.y.coeffs)


@every_group
@fewer(3)
@given(st.data())
def test_multiplication(E, name, data):
    (P, X), k = draw(data, E, name), data.draw(scalars(E.r))
    expected = k * X
    assert same(k * P, expected)
    if 0 <= k < E.r or name in ("G1", "G2"):
        assert same(E.Fr(k) * P, expected)


@subgroups
@given(st.data())
def test_split_scalars_give_what_whole_ones_do(E, name, data):
    (P, _), k = draw(data, E, name), data.draw(scalars(E.r))
    whole = E.Point if name == "G1" else E.TwistPoint
    assert whole(P * E.Fr(k)) == whole(P) * k


@whole_curves
@fewer(4)
@given(st.data())
def test_subgroup_test_and_cofactor(E, name, data):
    P, X = draw(data, E, name)
    assert P.in_subgroup() == X.in_subgroup()
    assert same(P.clear_cofactor(), X.clear_cofactor())


@whole_curves
@fewer(3)
@given(st.data())
def test_lift_x(E, name, data):
    ours, theirs = getattr(E, name), getattr(amcl_reference.curve(E.name), name)
    x = data.draw(st.tuples(*[residues(E.p)] * ours.field.degree))
    try:
        expected = theirs.lift_x(x)
    except amcl_reference.DecodeError:
        with pytest.raises(amcl.DecodeError, match="not on the curve"):
            ours.lift_x(x)
    else:
        assert same(ours.lift_x(x), expected)


@subgroups
@pytest.mark.parametrize("count", [0, 1, 11, 12, 70])
@fewer(20)
@given(st.data(), st.randoms(use_true_random=True))
def test_msm(E, name, count, data, rng):
    """Points of known logarithm make the right sum one multiplication of the reference's."""
    group, theirs = getattr(E, name), getattr(amcl_reference.curve(E.name), name)
    logs = [rng.choice([0, 1, -1, 2, rng.randrange(1 << 20)]) for _ in range(count)]
    edges = data.draw(st.lists(scalars(E.r), min_size=3, max_size=3))
    ks = [rng.choice([*edges, rng.randrange(E.r)]) for _ in logs]
    points = [log * group.generator for log in logs]
    expected = sum(log * k for log, k in zip(logs, ks, strict=True)) * theirs.generator
    assert same(group.msm(points, ks), expected)
    assert same(group.msm(points, map(E.Fr, ks), secret=True), expected)
