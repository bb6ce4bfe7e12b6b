"""The core's points against the reference's."""

import pickle
from functools import lru_cache
from itertools import product

import pytest

import amcl
import amcl_reference
from cases import Inputs, cases
from edges import FEW_MULTIPLIERS, coefficients, generators, multipliers, points, signed_points
from support import MATRIX, PAIRING_CURVES, SIBLINGS, each

WITH_SUMS = [name for name in MATRIX + SIBLINGS if amcl_reference.curve(name).form != "montgomery"]

whole_curves = each("Point", "TwistPoint")
every_group = each("G", "G2", "Point", "TwistPoint")


def coordinates(point):
    if point.is_identity() or point.curve.form == "ristretto":
        return ()
    return (
        (point.x.coeffs,) if point.curve.form == "montgomery" else (point.x.coeffs, point.y.coeffs)
    )


@lru_cache(maxsize=64)
def in_core(E, name, X):
    """A point of the reference, twice: with z = 1, and with another z."""
    group = getattr(E, name)
    P = group(*coordinates(X)) if coordinates(X) else group.from_bytes(X.to_bytes())
    return P, -(P * -1)


def same(ours, theirs):
    return (coordinates(ours), ours.to_bytes()) == (coordinates(theirs), theirs.to_bytes())


@each("G", "G2", "Point", "TwistPoint", curves=WITH_SUMS)
@cases(X=signed_points, Y=signed_points, crossed=True, reaching={"P + P", "P - P"})
def test_group_law(E, name, X, Y):
    (P, scaled_P), (Q, scaled_Q) = in_core(E, name, X), in_core(E, name, Y)
    assert same(P + scaled_Q, X + Y)
    assert same(scaled_P - Q, X - Y)
    assert P + Q == scaled_P + scaled_Q == P + scaled_Q
    return X != -X and {X: "P + P", -X: "P - P"}.get(Y)


@every_group
@cases(X=signed_points, Y=signed_points, crossed=True, fewer=2, reaching={True, False})
def test_comparison(E, name, X, Y):
    assert {P == Q for P, Q in product(in_core(E, name, X), in_core(E, name, Y))} == {X == Y}
    return X == Y


@every_group
@cases(X=signed_points, fewer=2)
def test_negation_and_doubling(E, name, X):
    for P in in_core(E, name, X):
        assert same(-P, -X)
        assert same(2 * P if E.form == "montgomery" else P + P, 2 * X)
        assert (P.is_identity(), repr(P)) == (X.is_identity(), repr(X))


@each("G", curves=["ristretto255"])
def test_the_four_points_behind_an_element_are_one_value(E, name):
    """A multiple, less the point that its bytes give, is any of the four behind the identity."""
    R, behind = amcl_reference.curve(E.name), set()
    for k in range(1, 17):
        P, X = (sum([curve.G.generator] * k) for curve in (E, R))
        Q, Y = E.G.from_bytes(bytes(X)), R.G.from_bytes(bytes(X))
        assert len({P, Q, pickle.loads(pickle.dumps(P))}) == len({X, Y}) == 1
        for zero in (P - Q, X - Y):
            assert zero.is_identity()
            assert bytes(zero) == bytes(32)
            assert {zero, pickle.loads(pickle.dumps(zero))} == {zero.identity}
        behind.add((X - Y)._xy)
    assert len(behind) == 4


def written(point, format, compressed):
    try:
        return point.to_bytes(format, compressed)
    except (amcl.Error, amcl_reference.Error):
        return None  # the format lacks this form


def is_ambiguous(X, format, compressed):
    """Zeros may be the identity's bytes, and mcl's sign cannot tell an imaginary y from -y."""
    is_as_identity = written(X, format, compressed) == written(X.identity, format, compressed)
    return not X.is_identity() and (is_as_identity or (format == "mcl" and X.y.coeffs[0] == 0))


@every_group
@cases(X=signed_points, fewer=4)
def test_each_format(E, name, X):
    P = in_core(E, name, X)[1]
    assert written(P, None, None)
    for format, compressed in product(P.formats(), (True, False)):
        data = written(P, format, compressed)
        assert data == written(X, format, compressed), (format, compressed)
        if data and not is_ambiguous(X, format, compressed):
            assert type(P).from_bytes(data, format) == P, (format, compressed)


@each("G", "G2", curves=[*PAIRING_CURVES, "bls12_377"])
def test_no_coefficient_may_have_p_added(E, name):
    """These curves leave room for that in their bytes."""
    group, width = getattr(E, name), E.Fp.byte_length()
    data = group.generator.to_bytes("milagro", compressed=False)
    assert len(data) == 1 + 2 * group.field.byte_length()
    for at in range(1, len(data), width):
        larger = (int.from_bytes(data[at : at + width], "big") + E.p).to_bytes(width, "big")
        with pytest.raises(amcl.DecodeError, match="out of range"):
            group.from_bytes(data[:at] + larger + data[at + width :], "milagro")


@every_group
def test_pickles(E, name):
    for X in signed_points(E, name).named.values():
        assert pickle.loads(pickle.dumps(in_core(E, name, X))) == in_core(E, name, X)
    for X in points(E, name).named.values():
        assert pickle.loads(pickle.dumps(X)) == X


@every_group
@cases(X=points, k=lambda E: multipliers(E.r).only(*FEW_MULTIPLIERS), fewer=4)
def test_multiplication(E, name, X, k):
    (P, scaled_P), expected = in_core(E, name, X), k * X
    assert same(k * P, expected)
    assert same(k * scaled_P, expected)
    if 0 <= k < E.r or name in ("G", "G2"):
        assert same(E.Fr(k) * scaled_P, expected)


@every_group
def test_short_multiples_of_each_edge_case(E, name):
    for X, k in product(points(E, name).named.values(), (0, 1, 2, 3, 4, 8, -3)):
        assert same(k * in_core(E, name, X)[1], k * X), (X, k)


def by_doubling(P, k):
    """With `+` alone, which shares no recoding with the core's ways to multiply."""
    total = type(P).identity
    for bit in f"{k:b}":
        total = total + total + P if bit == "1" else total + total
    return total


@each("G", "G2")
@cases(k=lambda E: multipliers(E.r))
def test_each_way_to_multiply_agrees(E, name, k):
    """The generator may have a table, an Fr may be split, and a short int goes whole."""
    group = getattr(E, name)
    copy = group.from_bytes(group.generator.to_bytes())
    expected = copy * E.Fr(k)
    assert group.generator * E.Fr(k) == expected
    if name == "G2" or hasattr(E, "Point"):
        whole = E.TwistPoint if name == "G2" else E.Point
        assert whole(copy) * k == whole(expected)
    if E.form != "montgomery":
        assert by_doubling(copy, k % E.r) == expected


def kinds_of_point(E, name):
    has_cofactor = name == "TwistPoint" or E.cofactor > 1
    return {"identity", "member", *["outsider"] * has_cofactor}


@whole_curves
@cases(X=points, fewer=8, reaching=kinds_of_point)
def test_subgroup_test_and_cofactor(E, name, X):
    is_member, cleared = X.in_subgroup(), X.clear_cofactor()
    for P in in_core(E, name, X):
        assert P.in_subgroup() == is_member
        assert same(P.clear_cofactor(), cleared)
    return "identity" if X.is_identity() else "member" if is_member else "outsider"


def abscissas(E, name):
    theirs = getattr(amcl_reference.curve(E.name), name)
    inputs = coefficients(theirs.field).only("ordinary", "0", "1", "-1")
    small = (theirs.field.from_coeffs([n, 1][: theirs.field.degree]) for n in range(2, 99))
    off = next(x for x in small if not theirs._y_squared(x).is_square())
    named = {"the generator's": theirs.subgroup.generator.x.coeffs, "of no point": off.coeffs}
    return Inputs(inputs.named | named, inputs.drawn)


@whole_curves
@cases(x=abscissas, fewer=3, reaching={"lifted", "refused"})
def test_lift_x(E, name, x):
    ours, theirs = getattr(E, name), getattr(amcl_reference.curve(E.name), name)
    try:
        expected = theirs.lift_x(x)
    except amcl_reference.DecodeError:
        with pytest.raises(amcl.DecodeError, match="not on the curve"):
            ours.lift_x(x)
        return "refused"
    assert same(ours.lift_x(x), expected)
    return "lifted"


@each("G", "G2", curves=WITH_SUMS)
@pytest.mark.parametrize("count", [0, 7, 8, 70])
@cases(k=lambda E: multipliers(E.r).only("ordinary"), rng=generators, fewer=20)
def test_msm(E, name, count, k, rng):
    """Points of known logarithm make the right sum one multiplication of the reference's."""
    group, theirs = getattr(E, name), getattr(amcl_reference.curve(E.name), name)
    # The first terms are the identity, then a point twice and its negative, under one scalar.
    logs = [0, 1, 1, -1, *(rng.choice([1, -1, 2, rng.randrange(1 << 20)]) for _ in range(count))]
    edges = multipliers(E.r).named.values()
    ks = [k] * 4 + [*edges] + [rng.choice([k, rng.randrange(E.r)]) for _ in range(count)]
    logs, ks = logs[:count], ks[:count]
    terms = [log * group.generator for log in logs]
    expected = sum(map(int.__mul__, logs, ks)) * theirs.generator
    assert same(group.msm(terms, ks), expected)
    assert same(group.msm(terms, map(E.Fr, ks), secret=True), expected)
