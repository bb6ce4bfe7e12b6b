"""The core's points against the reference's."""

import pickle
from functools import cache, partial
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

import amcl
import amcl_reference
from support import MATRIX, each, fewer, residues, scalars

WITH_SUMS = [name for name in MATRIX if amcl_reference.curve(name).form != "montgomery"]

whole_curves = each("Point", "TwistPoint")
every_group = each("G", "G2", "Point", "TwistPoint")


@cache
def samples(curve_name, name):
    """Points of the reference: the identity, and some with their negatives."""
    group = getattr(amcl_reference.curve(curve_name), name)
    if hasattr(group, "generator"):
        points = [k * group.generator for k in (1, 2, 0xC0FFEE**3)]
    else:
        xs = (group.field.from_coeffs([n, 1][: group.field.degree]) for n in range(40))
        points = [group.lift_x(x) for x in islice(filter(partial(has_point, group), xs), 3)]
        points += [group(group.subgroup.generator), points[-1] * group.curve.r]
    return [group.identity, *points, *(-point for point in points)]


def has_point(group, x):
    return group._y_squared(x).is_square()


def coordinates(point):
    if point.is_identity():
        return ()
    return (
        (point.x.coeffs,) if point.curve.form == "montgomery" else (point.x.coeffs, point.y.coeffs)
    )


def draw(data, E, name):
    """One point, in the reference, and in the core with a z that is often not 1."""
    theirs = data.draw(st.sampled_from(samples(E.name, name)))
    group = getattr(E, name)
    ours = group.identity if theirs.is_identity() else group(*coordinates(theirs))
    return -(ours * -1) if data.draw(st.booleans()) else ours, theirs


def same(ours, theirs):
    return (coordinates(ours), ours.to_bytes()) == (coordinates(theirs), theirs.to_bytes())


@each("G", "G2", "Point", "TwistPoint", curves=WITH_SUMS)
@given(st.data())
def test_group_law(E, name, data):
    (P, X), (Q, Y) = draw(data, E, name), draw(data, E, name)
    assert same(P + Q, X + Y)
    assert same(P - Q, X - Y)
    assert same(P + P, X + X)


@every_group
@fewer(2)
@given(st.data())
def test_negation_and_comparison(E, name, data):
    (P, X), (Q, Y) = draw(data, E, name), draw(data, E, name)
    assert same(-P, -X)
    assert (P == Q, P.is_identity(), repr(P)) == (X == Y, X.is_identity(), repr(X))
    assert pickle.loads(pickle.dumps((P, X))) == (P, X)


@every_group
@fewer(4)
@given(st.data())
def test_multiplication(E, name, data):
    (P, X), k = draw(data, E, name), data.draw(scalars(E.r))
    expected = k * X
    assert same(k * P, expected)
    if 0 <= k < E.r or name in ("G", "G2"):
        assert same(E.Fr(k) * P, expected)


@each("G", "G2")
@given(st.data())
def test_each_way_to_multiply_agrees(E, name, data):
    """The generator may have a table, an Fr may be split, and a short int goes whole."""
    group, k = getattr(E, name), data.draw(scalars(E.r))
    copy = group.from_bytes(group.generator.to_bytes())
    assert group.generator * E.Fr(k) == copy * E.Fr(k)
    if name == "G2" or hasattr(E, "Point"):
        whole = E.TwistPoint if name == "G2" else E.Point
        assert whole(copy * E.Fr(k)) == whole(copy) * k


@whole_curves
@fewer(8)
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


@each("G", "G2", curves=WITH_SUMS)
@pytest.mark.parametrize("count", [0, 7, 8, 70])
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
