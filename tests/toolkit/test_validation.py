"""Each check of a specification, failing."""

from dataclasses import asdict

import pytest

import amcl
from amcl.toolkit import build, parameters
from amcl_reference.params import CURVES
from support import PUBLISHED, TINY


def published(name, /, **changes):
    return asdict(CURVES[name]) | changes


def pairing(name, **changes):
    return published(name, pairing=asdict(CURVES[name].pairing) | changes)


P256, BN = CURVES["p256"], CURVES["bn254n"]
(GX, GY), (QX, QY) = P256.generator, BN.pairing.g2_generator

FAILURES = [
    (published("p256", p=P256.p + 2), "p is not prime"),
    (published("p256", p=-P256.p), "p is not prime"),
    (published("p256", p=3), "p must be above 3"),
    (published("p256", p=2**1536 + 75), "limit is 1,536 bits"),
    ({"p": "0x" + "f" * 1_000_000}, "limit is 1,536 bits"),
    (published("p256", r=P256.r + 1), "r is not prime"),
    (published("p256", r=2), "r must be odd"),
    (published("p256", r=2**1_000_000 + 1), "r is above Hasse's bound"),
    (published("p256", b=2), "singular"),
    (published("ed25519", b=-1), "singular"),
    (published("curve25519", a=2), "singular"),
    (published("curve25519", b=2), "b = 1"),
    (published("p256", generator=(GX, GY + 1)), "the generator is not on the curve"),
    (published("p256", generator=(GX + P256.p, GY)), "out of range"),
    (published("p256", r=P256.p), "does not have order r"),
    (published("ed25519", generator=(0, 1)), "does not have order r"),
    (published("curve25519", generator=(0, 0)), "does not have order r"),
    (published("ed25519", cofactor=4), "cofactor is wrong.*Hasse"),
    (published("p256", cofactor=0), "cofactor is wrong.*Hasse"),
    (TINY["montgomery"] | {"cofactor": 7}, "does not have cofactor"),
    ({"p": 7, "a": 0, "b": 2, "r": 3, "generator": (0, 3)}, "does not have cofactor"),
    (
        TINY["edwards"] | {"p": 7, "a": -1, "b": 4, "r": 3, "cofactor": 1, "generator": (1, 2)},
        "does not have cofactor",
    ),
    (
        {"p": 1191373, "a": 0, "b": 6, "r": 1091, "cofactor": 1093, "generator": (1, 278523)},
        "does not have cofactor",
    ),
    (published("p256", pairng={}), "did you mean 'pairing'"),
    (published("p256", Cofactor=1), "did you mean 'cofactor'"),
    (
        {"p": 7, "a": 0, "b": 2, "r": 3, "cofactor": 3, "generator": (0, 3)},
        "r divides the cofactor",
    ),
    (published("p256", pairing={"family": "SS"}), r"needs y\^2 = x\^3 \+ x"),
    (published("toy_ss59", cofactor=11), "does not have cofactor"),
    (published("ristretto255"), "form is one of"),
    (published("p256", pairing=asdict(BN.pairing)), r"needs y\^2 = x\^3 \+ b"),
    (pairing("bn254n", x=BN.pairing.x + 1), "not those of the BN family"),
    (pairing("bn254n", xi=(1, 2)), r"xi must be k \+ i"),
    (pairing("bn254n", xi=(256, 1)), r"xi must be k \+ i"),
    (pairing("bls12_377", i_squared=-1), "i_squared, -1, is a square"),
    (pairing("bls12_377", i_squared=5), "i_squared must be from -1"),
    (pairing("bls12_377", i_squared=-256), "i_squared must be from -1"),
    (pairing("alt_bn128", xi=(1, 1)), "square or a cube"),
    (pairing("bn254n", twist="M"), "G2 is not on the curve"),
    (pairing("toy_bn19", g2_generator=((0, 0), (0, 0))), "G2 is not on the curve"),
    (pairing("bn254n", g2_cofactor=1), "g2_cofactor is not"),
    ({"family": "BN", "x": 2**48}, "p is not prime"),
    ({"family": "BN", "x": 2**400}, "1,536 bits"),
    ({"family": "BN", "x": 2**9_000_000}, "1,536 bits"),
    ({"family": "SS", "r": 5, "cofactor": 6}, "multiple of 4"),
    ({"family": "SS", "r": -5, "cofactor": -12}, "r positive"),
    ({"family": "SS", "r": 5, "cofactor": 8}, "p is not prime"),
    ({"family": "SS", "r": 3, "cofactor": 24}, "r divides the cofactor"),
    ({"family": "SS", "r": 5, "cofactor": 4 << 9_000_000}, "1,536 bits"),
    ({"family": "SS", "r": 9, "bits": 64}, "r must be an odd prime"),
    ({"family": "SS", "r": 2**127 - 1, "bits": 128}, "at least 2 more"),
    ({"family": "SS", "r": 5, "bits": 10**9}, "1,536 bits"),
    ({"family": "SS", "r": 5, "bits": 8, "cofactor": 12}, "'bits' is derived"),
    ({"family": "SS", "r": 5}, "lacks 'bits', or else 'cofactor'"),
    ({"family": "SS", "r": 2**159 + 2**107 + 1, "bits": 166}, "no p of 166 bits"),
    ({"family": "BLS12", "x": 3}, "1 mod 3"),
    ({"family": "KSS", "x": 3}, "family is one of BN, BLS12"),
    ({"family": "BN", "x": 1, "b": 5}, "'b' is derived"),
    ({"family": "BN"}, "lacks 'x'"),
    (published("p256", r=None), "lacks 'r'"),
    (published("p256", a=1.5), "a must be an int"),
    (published("p256", b="fe"), "b must be an int"),
    (published("p256", name=5), "name must be a str"),
    (published("p256", form="hessian"), "form is one of"),
    (published("p256", generator=[1, 2, 3]), "must be a pair"),
    (published("bn254n", pairing=True), "pairing must be a mapping"),
]


@pytest.mark.parametrize(("spec", "cause"), FAILURES, ids=[cause for _, cause in FAILURES])
def test_a_failed_check_is_named(spec, cause):
    with pytest.raises(ValueError, match=cause) as failure:
        build(spec)
    assert isinstance(failure.value, amcl.InvalidCurveError)


def test_a_point_of_the_twist_outside_g2_is_no_generator():
    Q = amcl.curve("bls12_381").TwistPoint.lift_x((2, 0))
    with pytest.raises(amcl.InvalidCurveError, match="G2 does not have order r"):
        build(pairing("bls12_381", g2_generator=(Q.x.coeffs, Q.y.coeffs)))


def test_an_unknown_name_or_type():
    with pytest.raises(amcl.UnknownCurveError, match=r"did you mean .*bn454"):
        build("bn4544")
    with pytest.raises(TypeError, match="a name or a mapping"):
        build(256)


@pytest.mark.parametrize("name", [name for name in PUBLISHED if name != "ristretto255"])
def test_every_published_curve_passes_every_check(name):
    assert parameters(published(name)).generator == CURVES[name].generator
