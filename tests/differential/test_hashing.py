"""Hashing to fields and curves, against the reference."""

import pytest
from hypothesis import strategies as st

import amcl_reference
from amcl_reference.hashing.maps import element
from amcl_reference.hashing.suites import suite_of
from cases import Inputs, cases, listed
from edges import coefficients, strings
from support import MATRIX, PUBLISHED, SIBLINGS, each

OTHERS = [name for name in PUBLISHED if name not in MATRIX + SIBLINGS]


@each("Fp", "Fr")
@cases(
    msg=strings(max_size=40),
    length=listed(None, 1, 32, 33, 300, drawn=st.none() | st.integers(1, 300)),
    fewer=2,
)
def test_hashing_to_a_field(E, name, msg, length):
    ours, theirs = getattr(E, name), getattr(amcl_reference.curve(E.name), name)
    assert int(ours.hash(msg, b"TAG", length=length)) == int(
        theirs.hash(msg, b"TAG", length=length)
    )


@each("Fp", "Fr")
def test_reducing_strings_of_ones(E, name):
    field = getattr(E, name)
    for length in range(3 * field.byte_length()):
        assert field._field.reduce(b"\xff" * length) == bytes(field(256**length - 1))


def same_image(E, name, coeffs):
    curves = E, amcl_reference.curve(E.name)
    ours, theirs = (getattr(curve, name).map_to_curve(tuple(coeffs)) for curve in curves)
    return ours.to_bytes() == theirs.to_bytes() and ours.is_identity() == theirs.is_identity()


def inputs_of_the_map(E, name):
    """In Fp2, the sign of an element whose first coefficient is 0 is that of its second."""
    imaginary = ["the last coefficient alone, odd"] * (name == "TwistPoint")
    return coefficients(getattr(E, name).field).only("ordinary", "1", "-1", *imaginary)


@each("Point", "TwistPoint")
@cases(u=inputs_of_the_map, fewer=8)
def test_the_map(E, name, u):
    assert same_image(E, name, u)


@each("Point", "TwistPoint")
def test_the_map_where_it_would_divide_by_zero(E, name):
    group = getattr(amcl_reference.curve(E.name), name)
    suite = suite_of(group)
    z = element(group.field, suite.z)
    squares = (
        [1 / group._y_squared(z), -1 / group._y_squared(z)] if suite.map == "SVDW" else [-1 / z]
    )
    for u in [z - z, *(square.sqrt() for square in squares if square.is_square())]:
        assert same_image(E, name, u.coeffs)


@each("Point", curves=["bls12_377"])
def test_the_map_onto_points_of_order_2(E, name):
    """Its isogeny has degree 2, so one of the three such points on the way is a pole."""
    group = amcl_reference.curve(E.name).Point
    suite, Fp, images = suite_of(group), group.field, set()
    a, b, pole = Fp(suite.isogeny.a), Fp(suite.isogeny.b), -Fp(suite.isogeny.x_den[0])

    def roots(linear, constant):
        square = linear**2 - 4 * constant
        return [(s * square.sqrt() - linear) / 2 for s in (1, -1) if square.is_square()]

    for x in (pole, *roots(pole, pole**2 + a)):
        # The first candidate of the map is x = -(b / a) (1 + 1 / (w^2 + w)), for w = z u^2.
        for w in roots(Fp(1), b / (a * x + b)):
            for u in roots(Fp(0), -w / suite.z):
                assert same_image(E, name, u.coeffs)
                images.add(group.map_to_curve(u).order())
    assert images == {1, 2}


def halves(E):
    """Of the input of ristretto255's map, which ignores the top bit and reduces the rest."""
    R = amcl_reference.curve(E.name)
    d, i = R.G.b, R.Fp(suite_of(R.G.ambient).z)
    named = {"ordinary": 3**150, "0": 0, "1": 1, "-1": E.p - 1, "p": E.p, "all ones": 2**256 - 1}
    named |= {"the top bit": 2**255, "r + d = 0": (-d / i).sqrt()}
    named["r d + 1 = 0"] = (-1 / (d * i)).sqrt()
    return Inputs(named, st.integers(0, 2**256 - 1)).map(lambda t: int(t).to_bytes(32, "little"))


@each("G", curves=["ristretto255"])
@cases(first=halves, second=halves, fewer=4)
def test_the_one_way_map(E, name, first, second):
    theirs = amcl_reference.curve(E.name).G.from_uniform_bytes(first + second)
    assert bytes(E.G.from_uniform_bytes(first + second)) == bytes(theirs)


def check_hashes(E, name):
    def results(curve):
        group = getattr(curve, name)
        points = group.hash_to_curve(b"abc", b"TAG"), group.encode_to_curve(b"", b"TAG", "sha384")
        return group.hash_suite(), *map(bytes, points)

    assert results(E) == results(amcl_reference.curve(E.name))


@each("G", "G2")
def test_hashing_to_a_group(E, name):
    check_hashes(E, name)


@pytest.mark.slow
@each("G", "G2", curves=OTHERS)
def test_hashing_to_every_other_group(E, name):
    check_hashes(E, name)


@each("G")
def test_two_equal_or_opposite_inputs(E, name):
    """The sum is then a tangent's, or the identity."""
    size = E.G._hasher.suite().uniform_length()
    for second in (5, E.p - 5):
        order = "little" if E.form == "ristretto" else "big"
        uniform = b"".join(u.to_bytes(size, order) for u in (5, second))
        groups = E.G, amcl_reference.curve(E.name).G
        ours, theirs = (G.hash_to_curve(b"", b"TAG", lambda *_, u=uniform: u) for G in groups)
        assert bytes(ours) == bytes(theirs)
