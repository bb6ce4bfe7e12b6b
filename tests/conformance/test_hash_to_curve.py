"""RFC 9380's suites, and gnark-crypto's for alt_bn128."""

import hashlib

import pytest

import amcl
from support import LIBRARIES, vectors

SUITES = {
    "P256_XMD_SHA-256_SSWU": ("p256", "G"),
    "P384_XMD_SHA-384_SSWU": ("p384", "G"),
    "P521_XMD_SHA-512_SSWU": ("p521", "G"),
    "secp256k1_XMD_SHA-256_SSWU": ("secp256k1", "G"),
    "BLS12381G1_XMD_SHA-256_SSWU": ("bls12_381", "G1"),
    "BLS12381G2_XMD_SHA-256_SSWU": ("bls12_381", "G2"),
    "curve25519_XMD_SHA-512_ELL2": ("curve25519", "G"),
    "edwards25519_XMD_SHA-512_ELL2": ("ed25519", "G"),
    "curve448_XOF_SHAKE256_ELL2": ("curve448", "G"),
    "edwards448_XOF_SHAKE256_ELL2": ("ed448", "G"),
    "BN254G1_XMD_SHA-256_SVDW": ("alt_bn128", "G1"),
    "BN254G2_XMD_SHA-256_SVDW": ("alt_bn128", "G2"),
}


def coeffs(text):
    return tuple(int(part, 16) for part in text.split(","))


def agrees(point, given):
    names = "x" if point.curve.form == "montgomery" else "xy"
    return all(getattr(point, name).coeffs == coeffs(given[name]) for name in names)


def test_every_published_suite_is_listed(shared):
    files = [path.stem for path in shared.glob("vectors/hash-to-curve*/*_[RN][OU]_.json")]
    assert sorted(files) == sorted(f"{suite}_{kind}_" for suite in SUITES for kind in ("RO", "NU"))


@pytest.mark.parametrize("library", ["core", pytest.param("reference", marks=pytest.mark.slow)])
@pytest.mark.parametrize("kind", ["RO", "NU"])
@pytest.mark.parametrize("suite", SUITES)
def test_a_suite(shared, library, suite, kind):
    folder = "hash-to-curve-bn254" if suite.startswith("BN") else "hash-to-curve"
    listed, (curve, name) = vectors(shared, f"{folder}/{suite}_{kind}_"), SUITES[suite]
    E = LIBRARIES[library].curve(curve)
    group, whole = getattr(E, name), E.TwistPoint if name == "G2" else E.Point
    function = group.hash_to_curve if kind == "RO" else group.encode_to_curve
    assert group.hash_suite(kind == "RO") == listed["ciphersuite"]
    assert len(listed["vectors"]) == 5
    for case in listed["vectors"]:
        assert agrees(function(case["msg"].encode(), listed["dst"].encode()), case["P"])
        for u, image in zip(case["u"], ["Q0", "Q1"] if kind == "RO" else ["Q"], strict=True):
            assert agrees(whole.map_to_curve(coeffs(u)), case[image])


@pytest.mark.parametrize("suite", ["P384_XMD_SHA-384_SSWU", "edwards448_XOF_SHAKE256_ELL2"])
def test_hashing_to_a_field_gives_a_suites_u(shared, suite):
    listed = vectors(shared, f"hash-to-curve/{suite}_NU_")
    for library in LIBRARIES.values():
        Fp = library.curve(SUITES[suite][0]).Fp
        for case in listed["vectors"]:
            u = Fp.hash(case["msg"].encode(), listed["dst"].encode(), listed["hash"])
            assert u.coeffs == coeffs(case["u"][0])


def test_a_known_answer_that_needs_no_files():
    P = amcl.curve("p256").G.hash_to_curve(b"abc", b"QUUX-V01-CS02-with-P256_XMD:SHA-256_SSWU_RO_")
    assert P.x == 0x0BB8B87485551AA43ED54F009230450B492FEAD5F1CC91658775DAC4A3388A0F


@pytest.mark.parametrize("library", LIBRARIES.values())
def test_an_xof_shortens_a_long_tag_to_twice_the_suites_level(library):
    G, tag = library.curve("ed448").G, bytes(300)
    short = hashlib.shake_256(b"H2C-OVERSIZE-DST-" + tag).digest(2 * 224 // 8)
    assert G.encode_to_curve(b"m", tag) == G.encode_to_curve(b"m", short)
