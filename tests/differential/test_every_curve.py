"""Each published curve against the reference, a little. The other files go deep on a few."""

from itertools import product

import pytest

import amcl
import amcl_reference
from cases import cases
from edges import lifted_points, numbers, ordinary
from support import MATRIX, PUBLISHED, SIBLINGS, Slow, each, flipped


@each("Fp", "Fr", curves=PUBLISHED)
@cases(
    x=lambda E, name: numbers(getattr(E, name).modulus),
    y=lambda E, name: numbers(getattr(E, name).modulus, 1).filter(bool),
    fewer=4,
)
def test_fields(E, name, x, y):
    ours, theirs = getattr(E, name), getattr(amcl_reference.curve(E.name), name)

    def results(field):
        a, b = field(x), field(y)
        return [int(c) for c in (a + b, a - b, a * b, a / b, -a, a**3)]

    assert results(ours) == results(theirs)
    assert int((ours(x) * x).sqrt()) in (x, -x % ours.modulus)


@each("G", "G2", curves=PUBLISHED)
def test_groups(E, name):
    def results(curve):
        group, k = getattr(curve, name), ordinary(curve.r)
        P = k * group.generator
        Q = group.from_bytes(P.to_bytes()) * -77
        sums = (
            [] if curve.form == "montgomery" else [P + Q, P + P, P - P, group.msm([P, Q], [5, 9])]
        )
        return [point.to_bytes() for point in (group.generator, P, Q, *sums)]

    assert results(E) == results(amcl_reference.curve(E.name))


@each("GT", curves=PUBLISHED)
def test_pairing_is_the_references_and_bilinear_and_non_degenerate(E, name):
    g, a, b = E.GT.generator, ordinary(E.r), ordinary(E.r, 1)
    assert g.coeffs == amcl_reference.curve(E.name).GT.generator.coeffs
    assert g != 1
    assert E.GT.field(g) ** E.r == 1
    assert E.pairing(a * E.G1.generator, b * E.G2.generator) == g ** (a * b)
    assert E.GT.from_bytes(g.to_bytes()) == g


def decoded(group, data, format):
    try:
        return group.from_bytes(data, format).to_bytes()
    except (amcl.DecodeError, amcl_reference.DecodeError):
        return None


# A layout depends on the spare bits of p, so an Edwards curve with none joins the usual ones.
QUICK = (*MATRIX, *SIBLINGS, "numsp256t1")


@each("G", "G2", curves=[name if name in QUICK else Slow(name) for name in PUBLISHED])
def test_each_format_has_the_same_bytes_and_refuses_the_same(E, name):
    """On the whole curve where there is one, since the subgroup test would hide a lax decoder."""
    R, whole = amcl_reference.curve(E.name), {"G": "Point", "G2": "TwistPoint"}[name]
    ours, theirs = (getattr(curve, whole, None) or curve.G for curve in (E, R))
    assert ours.formats() == theirs.formats()
    assert "arkworks" in ours.formats()
    for format, compressed, k in product(ours.formats(), (True, False), (0, 1, -1)):
        P, X = ours(k * getattr(E, name).generator), theirs(k * getattr(R, name).generator)
        try:
            data = X.to_bytes(format, compressed)
        except amcl_reference.Error:
            with pytest.raises(amcl.Error, match="compressed form"):
                P.to_bytes(format, compressed)
            continue
        assert P.to_bytes(format, compressed) == data
        assert ours.from_bytes(data, format) == P
        # Every format has its flags and its prefix among these bits.
        changed = [flipped(data, *bit) for bit in product((0, -1), (1, 0x20, 0x40, 0x80))]
        for bad in (b"", data[:-1], data + b"\0", b"\xff" * len(data), *changed) * (k >= 0):
            assert decoded(ours, bad, format) == decoded(theirs, bad, format), (format, bad.hex())


@pytest.mark.parametrize("E", [name for name in PUBLISHED if name != "ristretto255"], indirect=True)
def test_subgroup_members_alone_are_accepted(E):
    whole = amcl_reference.curve(E.name).G.ambient
    lifted = lifted_points(whole)
    if E.cofactor == 1:
        point = next(lifted)
    else:
        outsider = next(point for point in lifted if not point.in_subgroup())
        with pytest.raises(ValueError, match="not in the subgroup"):
            E.G.from_bytes(outsider.to_bytes())
        point = whole(whole.subgroup.generator)
    assert E.G.from_bytes(point.to_bytes()).x == int(point.x)
