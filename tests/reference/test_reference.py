"""The reference against mathematics, on curves small enough to try everything."""

import pickle
from itertools import product

import pytest

import amcl_reference
from amcl_reference.integers import is_prime
from amcl_reference.params import CURVES, SymmetricPairing

TOYS = [name for name in CURVES if name.startswith("toy_")]
SYMMETRIC = [name for name, row in CURVES.items() if isinstance(row.pairing, SymmetricPairing)]


@pytest.fixture(params=TOYS)
def toy(request):
    return amcl_reference.curve(request.param)


@pytest.fixture(params=[name for name in TOYS if name not in SYMMETRIC])
def toy_tower(request):
    return amcl_reference.curve(request.param)


@pytest.mark.parametrize("name", SYMMETRIC)
def test_a_symmetric_curve_is_supersingular_with_room_for_one_group_of_order_r(name):
    E = amcl_reference.curve(name)
    assert (E.a, E.b, E.p % 4, E.cofactor * E.r) == (1, 0, 3, E.p + 1)
    assert E.cofactor % E.r != 0


def test_the_distortion_map_keeps_sums_and_leaves_the_group():
    E = amcl_reference.curve("toy_ss59")
    for P, Q in product(E.points(), repeat=2):
        assert E.distort(P + Q) == E.distort(P) + E.distort(Q)
    assert E.distort(E.G.generator).y.coeffs[1] != 0


@pytest.mark.parametrize(
    "name", [name for name, row in CURVES.items() if row.pairing and name not in SYMMETRIC]
)
def test_a_pairing_curve_follows_from_its_seed(name):
    E = amcl_reference.curve(name)
    x = E.x
    if E.family == "BN":
        r = 36 * x**4 + 36 * x**3 + 18 * x**2 + 6 * x + 1
        assert (E.p, E.r) == (r + 6 * x**2, r)
    else:
        r = x**4 - x**2 + 1
        assert (E.p, E.r) == ((x - 1) ** 2 * r // 3 + x, r)
    assert E.TwistPoint(E.G2.generator).in_subgroup()


@pytest.mark.parametrize("name", CURVES)
def test_a_generator_has_prime_order(name):
    E = amcl_reference.curve(name)
    assert is_prime(E.p)
    assert is_prime(E.r)
    assert not E.G.generator.is_identity()
    assert E.G.generator._times(E.r).is_identity()
    # ristretto255 is a quotient of half of a curve, which has 8 points for each element.
    points = (8 if E.form == "ristretto" else E.cofactor) * E.r
    assert (E.p + 1 - points) ** 2 <= 4 * E.p


def test_a_toy_curve_has_the_stated_order(toy):
    assert len(toy.points()) == toy.cofactor * toy.r


def test_a_toy_pairing_is_bilinear_and_non_degenerate(toy):
    P, Q, g = toy.G1.generator, toy.G2.generator, toy.GT.generator
    assert g != 1
    assert toy.GT.field(g) ** toy.r == 1
    for a, b in product([0, 1, 2, 5, toy.r - 1], repeat=2):
        assert toy.pairing(a * P, b * Q) == g ** (a * b)


def test_the_group_law_is_associative_and_commutative():
    points = amcl_reference.weierstrass(11, 1, 0).points()
    for P, Q, R in product(points, repeat=3):
        assert (P + Q) + R == (R + Q) + P


def test_every_square_of_a_small_extension_has_its_root():
    Fp2 = amcl_reference.curve("toy_bn19").Fp2
    elements = [Fp2(a, b) for a, b in product(range(19), repeat=2)]
    squares = {z * z for z in elements}
    assert {z for z in elements if z.is_square()} == squares
    assert all(z.sqrt() ** 2 == z for z in squares)


def test_the_tower_is_the_papers(toy_tower):
    toy = toy_tower
    i, t, w = toy.Fp2(0, 1), toy.Fp4(0, 1), toy.Fp12(0, 1, 0)
    assert i * i == toy.p - 1
    assert t * t == toy.Fp4(toy.Fp2(*toy.params.pairing.xi))
    assert w**3 == toy.Fp12(t)


def test_the_tower_of_bls12_377():
    E = amcl_reference.curve("bls12_377")
    i, w = E.Fp2(0, 1), E.Fp12(0, 1, 0)
    assert (i * i, w**6) == (E.Fp2(-5), E.Fp12(i))
    assert E.Fp2(2, 3) * E.Fp2(4, 7) == E.Fp2(2 * 4 - 5 * 3 * 7, 2 * 7 + 3 * 4)


def test_frobenius_is_the_power_p(toy):
    degree = toy.GT.field.degree
    z = toy.GT.field.from_coeffs(range(1, 1 + degree))
    assert z.frobenius(1) == z**toy.p
    assert z.conjugate() == z**toy.p ** (degree // 2)
    assert z * z.inverse() == 1


def test_the_classroom_curve():
    E = amcl_reference.weierstrass(23, 1, 1)
    G = E.Point(9, 7)
    assert G.order() == len(E.points()) == 28
    assert E.Point(4, 0) == 14 * G
    assert E.Point(0, 1) == 15 * G
    assert pickle.loads(pickle.dumps(G)) == G


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [((21, 1, 1), "prime"), ((23, 0, 0), "singular"), ((2**127 - 1, 1, 1), "too large")],
)
def test_an_unfit_classroom_curve_is_refused(arguments, cause):
    with pytest.raises(amcl_reference.Error, match=cause):
        amcl_reference.weierstrass(*arguments)
