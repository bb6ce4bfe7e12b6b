"""The core and the reference against published vectors."""

import json

import pytest

import amcl
from support import LIBRARIES, PAIRING_CURVES


@pytest.fixture(params=LIBRARIES)
def library(request):
    return LIBRARIES[request.param]


@pytest.fixture(scope="module")
def miracl(shared):
    return json.loads((shared / "milagro_interop.json").read_bytes())


def numbers(value):
    return tuple(int(text, 16) for text in ([value] if isinstance(value, str) else value))


def coordinates(point):
    return point.x.coeffs, point.y.coeffs


@pytest.mark.parametrize("name", PAIRING_CURVES[::2])
def test_miracl_multiples(library, miracl, name):
    E = library.curve(name)
    tables = {
        E.G1: miracl["scalar_multiples"][name],
        E.G2: miracl["pairings"][name]["g2_multiples"],
    }
    for group, cases in tables.items():
        for case in cases:
            point = int(case["k"], 16) * group.generator
            assert coordinates(point) == (numbers(case["x"]), numbers(case["y"]))


@pytest.mark.parametrize("name", PAIRING_CURVES[::2])
def test_miracl_pairings(library, miracl, name):
    E, known = library.curve(name), miracl["pairings"][name]
    P, Q = E.G1.generator, E.G2.generator
    for case in known["values"]:
        g = E.pairing(int(case["g1_scalar"], 16) * P, int(case["g2_scalar"], 16) * Q)
        assert g.coeffs == numbers(case["gt"])
    assert E.pairing(P, Q, "textbook").coeffs == numbers(known["textbook_gt"])


@pytest.mark.parametrize("name", PAIRING_CURVES[::2])
def test_miracl_bytes(miracl, name):
    written = amcl.curve(name).G2.generator.to_bytes("milagro")
    assert written.hex() == miracl["pairings"][name]["g2_generator_bytes"]


@pytest.mark.parametrize(
    ("library_name", "name"), [("core", "BLS12_381"), ("reference", "BLS12_381")]
)
def test_cfrg_pairing_friendly_curves(shared, library_name, name):
    known = json.loads((shared / "vectors/pairing-friendly-curves/pairing.json").read_bytes())[name]
    E = LIBRARIES[library_name].curve(name)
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
