"""What a notebook shows of the core's values."""

import re

import pytest

import amcl
import amcl_reference
from amcl import bls, ec, eddsa, rsa, toolkit, xdh

E = amcl.curve("bls12_381")
P, Q, g = E.G1.generator, E.G2.generator, E.GT.generator


def visible(value):
    return re.sub(r"\\[a-z]+|[\\{}^_$ ]", "", value._repr_latex_())


@pytest.mark.filterwarnings("ignore::amcl.WeakCurveWarning")
@pytest.mark.parametrize(
    ("name", "expression"),
    [
        ("toy_bn19", "E.Fr(-1)"),
        ("toy_bn19", "E.Fp(0)"),
        ("toy_bn19", "E.Fp2(0)"),
        ("toy_bn19", "E.Fp4(1, E.Fp2(0, 1))"),
        ("toy_bn19", "E.Fp12.from_coeffs(range(7, 19))"),
        ("toy_bn19", "E.GT.identity"),
        ("toy_bn19", "E.GT.generator"),
        ("toy_bn19", "E.G1.identity"),
        ("toy_bn19", "E.G1.generator"),
        ("toy_bn19", "E.TwistPoint(E.G2.generator)"),
        ("toy_bn19", "E.Poly([])"),
        ("toy_bn19", "E.Poly([3, 1, 0, 4])"),
        ("bls12_381", "E.Fr(-1)"),
        ("bls12_381", "E.Fp12(E.Fp4(0, -1), E.Fp2(2, -3))"),
        ("p256", "E.Poly([-7, -1, 2])"),
        ("curve25519", "E.G.generator"),
        ("ed25519", "E.G.identity"),
        ("ristretto255", "E.G.identity"),
    ],
)
def test_a_short_value_looks_as_it_does_in_the_reference(name, expression):
    core = toolkit.build(name) if name.startswith("toy_") else amcl.curve(name)
    ours, theirs = (eval(expression, {"E": side}) for side in (core, amcl_reference.curve(name)))
    assert ours._repr_latex_() == theirs._repr_latex_()


@pytest.mark.parametrize(
    ("value", "latex"),
    [
        (amcl.field(13)(20), r"7 \in \mathbb{F}_{13}"),
        (amcl.field(2**127 - 1)(-2), r"-2 \in \mathbb{F}_{p}"),
        (E.Poly([-1, *[0] * 999, 1]), "-1 + x^{1000}"),
        (E.Fr.vector([]), r"[\ ]"),
        (E.Fr.vector([1, 0, -3]), r"[1,\ 0,\ -3]"),
        (E.G1.vector([0 * P]), r"[\mathcal{O}]"),
    ],
)
def test_a_short_value_is_shown_whole(value, latex):
    assert value._repr_latex_() == f"${latex}$"


def test_a_long_number_shows_its_ends_and_its_size():
    assert visible(E.Fr(2**200 + 5)).startswith("0x10000000..0005(201bits)Fr(fingerprint")


def test_a_long_sequence_shows_its_ends_and_its_length():
    assert re.match(r"\[0,1,2,.*,,999\]\(1,000inall\)", visible(E.Fr.vector(range(1000))))
    assert re.match(r"x\+2x2\+.*\+\+999x999\(", visible(E.Poly(range(1000))))


ALIKE_AT_THE_ENDS = [
    (E.Fr(2**200), E.Fr(2**200 + 2**100)),
    (E.Fp12.from_coeffs([2**300] * 12), E.Fp12.from_coeffs([*[2**300] * 6, 1, *[2**300] * 5])),
    (E.Poly([1] * 999), E.Poly([*[1] * 499, 2, *[1] * 499])),
    (E.Fr.vector([1] * 999), E.Fr.vector([*[1] * 499, 2, *[1] * 499])),
    (E.G2.vector([Q, Q, Q]), E.G2.vector([Q, -Q, Q])),
]
OPPOSITES = [(P, -P), (Q, -Q), (g, g.inverse())]


@pytest.mark.parametrize(("a", "b"), ALIKE_AT_THE_ENDS + OPPOSITES)
def test_long_values_fit_a_line_and_look_different(a, b):
    assert a._repr_latex_() != b._repr_latex_()
    assert max(len(visible(a)), len(visible(b))) <= 90


@pytest.mark.parametrize("name", ["bls12_381", "ed25519", "ristretto255"])
def test_equal_points_look_the_same_however_they_were_reached(name):
    G = amcl.curve(name).G
    for k in range(1, 9):
        point = k * G.generator + G.generator
        assert point._repr_latex_() == G.from_bytes(point.to_bytes())._repr_latex_()


def test_a_private_key_gives_a_notebook_nothing_but_its_repr():
    for kind in (bls.SecretKey, ec.PrivateKey, eddsa.PrivateKey, rsa.PrivateKey, xdh.PrivateKey):
        assert [name for name in dir(kind) if name.startswith("_repr_")] == []
