"""Each published curve against the reference, a little. The other files go deep on a few."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import amcl_reference
from support import PUBLISHED, each, fewer, residues


@each("Fp", "Fr", curves=PUBLISHED)
@fewer(4)
@given(st.data())
def test_fields(E, name, data):
    ours, theirs = getattr(E, name), getattr(amcl_reference.curve(E.name), name)
    x, y = data.draw(residues(ours.modulus)), data.draw(residues(ours.modulus).filter(bool))

    def results(field):
        a, b = field(x), field(y)
        return [int(c) for c in (a + b, a - b, a * b, a / b, -a, a**3)]

    assert results(ours) == results(theirs)
    assert int((ours(x) * x).sqrt()) in (x, -x % ours.modulus)


@each("G", "G2", curves=PUBLISHED)
def test_groups(E, name):
    def results(curve):
        group, k = getattr(curve, name), pow(3, 999, curve.r)
        P = k * group.generator
        Q = group.from_bytes(P.to_bytes()) * -77
        sums = (
            [] if curve.form == "montgomery" else [P + Q, P + P, P - P, group.msm([P, Q], [5, 9])]
        )
        return [point.to_bytes() for point in (group.generator, P, Q, *sums)]

    assert results(E) == results(amcl_reference.curve(E.name))


@each("GT", curves=PUBLISHED)
def test_pairing_is_the_references_and_bilinear_and_non_degenerate(E, name):
    g, a, b = E.GT.generator, pow(3, 999, E.r), pow(5, 999, E.r)
    assert g.coeffs == amcl_reference.curve(E.name).GT.generator.coeffs
    assert g != 1
    assert E.Fp12(g) ** E.r == 1
    assert E.pairing(a * E.G1.generator, b * E.G2.generator) == g ** (a * b)
    assert E.GT.from_bytes(g.to_bytes()) == g


@pytest.mark.parametrize("E", PUBLISHED, indirect=True)
def test_subgroup_members_alone_are_accepted(E):
    whole = amcl_reference.curve(E.name).G.ambient
    x = next(x for x in range(2, 99) if whole._y_squared(whole.field(x)).is_square())
    point = whole.lift_x(x)
    if point.in_subgroup():
        assert E.G.from_bytes(point.to_bytes()).x == x
    else:
        with pytest.raises(ValueError, match="not in the subgroup"):
            E.G.from_bytes(point.to_bytes())
