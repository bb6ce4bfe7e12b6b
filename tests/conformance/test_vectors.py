"""The core and the reference against published vectors."""

import json

import pytest

import amcl
from support import LIBRARIES

MIRACL_PAIRINGS = ["bn254n", "bn254cx", "bls12_381", "bls12_383", "bn462", "bls12_461"]


@pytest.fixture(params=["core", pytest.param("reference", marks=pytest.mark.slow)])
def library(request):
    return LIBRARIES[request.param]


@pytest.fixture(scope="module")
def miracl(shared):
    return json.loads((shared / "milagro_interop.json").read_bytes())


def numbers(value):
    return tuple(int(text, 16) for text in ([value] if isinstance(value, str) else value))


def coordinates(point):
    return point.x.coeffs, point.y.coeffs


def assert_multiples(group, cases):
    assert cases
    for case in cases:
        point = int(case["k"], 16) * group.generator
        assert point.x.coeffs == numbers(case["x"]), group.curve
        assert group.curve.form == "montgomery" or point.y.coeffs == numbers(case["y"]), group.curve


def test_miracl_multiples(library, miracl):
    assert len(miracl["scalar_multiples"]) == 21
    for name, cases in miracl["scalar_multiples"].items():
        assert_multiples(library.curve(name).G, cases)


def test_miracl_multiples_in_g2(library, miracl):
    assert list(miracl["pairings"]) == MIRACL_PAIRINGS
    for name, known in miracl["pairings"].items():
        assert_multiples(library.curve(name).G2, known["g2_multiples"])


@pytest.mark.parametrize("name", MIRACL_PAIRINGS)
def test_miracl_pairings(library, miracl, name):
    E, known = library.curve(name), miracl["pairings"][name]
    P, Q = E.G1.generator, E.G2.generator
    for case in known["values"]:
        g = E.pairing(int(case["g1_scalar"], 16) * P, int(case["g2_scalar"], 16) * Q)
        assert g.coeffs == numbers(case["gt"])
    assert E.pairing(P, Q, "textbook").coeffs == numbers(known["textbook_gt"])


@pytest.mark.parametrize("name", MIRACL_PAIRINGS)
def test_miracl_bytes(miracl, name):
    written = amcl.curve(name).G2.generator.to_bytes("milagro")
    assert written.hex() == miracl["pairings"][name]["g2_generator_bytes"]


@pytest.mark.parametrize("name", ["BLS12_381", "BN462"])
def test_cfrg_pairing_friendly_curves(shared, library, name):
    known = json.loads((shared / "vectors/pairing-friendly-curves/pairing.json").read_bytes())[name]
    E = library.curve(name)
    P, Q = E.G1.generator, E.G2.generator
    assert numbers([known[key] for key in "tprh"]) == (E.x, E.p, E.r, E.cofactor)
    for point, key in ((P, "P"), (Q, "Q")):
        assert coordinates(point) == (numbers(known[key]["x"]), numbers(known[key]["y"]))
    expected = b"".join(E.Fp(c).to_bytes() for c in numbers(known["e"]))
    assert E.pairing(P, Q, "textbook").to_bytes() == expected


@pytest.mark.parametrize("name", ["G1", "G2"])
@pytest.mark.parametrize("form", ["compressed", "uncompressed"])
def test_zcash_serialization(shared, library, name, form):
    folder = shared / "vectors/bls12-381-serialization"
    data = (folder / f"{name.lower()}_{form}_valid_test_vectors.dat").read_bytes()
    group, size = getattr(library.curve("bls12_381"), name), len(data) // 100
    point = group.identity
    for at in range(0, len(data), size):
        assert point.to_bytes(compressed=form == "compressed") == data[at : at + size]
        assert group.from_bytes(data[at : at + size]) == point
        point += group.generator
