"""Pickles that were once written must always load. Add files to tests/stored; change none."""

import base64
import pickle

import pytest

import amcl
import amcl_reference
from support import ROOT, TINY, TINY_WITH_PAIRINGS, bulk_values, storable


def values(E):
    P, Q = 7 * E.G1.generator, 9 * E.G2.generator
    fields = [E.Fp(-1), E.Fr(-2), E.Fp2(3, 4), E.Fp4(5, 6), E.Fp12(7, 8, 9)]
    return [E, *fields, P, Q, E.G1.identity, E.Point(P), E.TwistPoint(Q), E.pairing(P, Q)]


def values_of_other_forms(library):
    W, E, M = (library.curve(name) for name in ("p256", "ed25519", "curve25519"))
    identities = [curve.G.identity for curve in (W, E, M)]
    return [
        *identities,
        *(7 * curve.G.generator for curve in (W, E, M)),
        M.Point(0),
        E.Point(0, E.p - 1),
    ]


def value_of_a_built_curve():
    with pytest.warns(amcl.WeakCurveWarning):
        return amcl.toolkit.build(TINY["edwards"], word_bits=32, checked=True).G.generator


MORE_CURVES = ["bls12_377", "ss512", "ss1536", "ristretto255", "baby_jubjub", "jubjub", "pallas"]
MORE_CURVES += ["vesta", "grumpkin", "brainpoolp384r1", "brainpoolp512r1"]


def values_of_any_curve(E):
    P = 7 * E.G.generator
    found = [E, E.Fp(-1), E.Fr(-2), P, E.G.identity, E.G.vector([P, E.G.identity])]
    if hasattr(E, "Point"):
        found += [E.Point(P), E.Point.identity]
    if hasattr(E, "GT"):
        Q, top = 9 * E.G2.generator, getattr(E, "Fp12", E.Fp2)
        found += [E.Fp2(3, 4), top(5, 6), Q, E.prepare(Q), E.GT.generator, E.GT.identity]
        found += [E.Point(0, 0)] if E.family == "SS" else [E.TwistPoint(Q)]
    return found


def values_of_a_built_pairing(name):
    built = amcl.toolkit.build(TINY_WITH_PAIRINGS[name], word_bits=32, checked=True)
    params = amcl.toolkit.parameters(TINY_WITH_PAIRINGS[name])
    return [*map(values_of_any_curve, [built, amcl_reference.from_params(params)])]


def keys():
    secrets = [
        amcl.ec.PrivateKey.from_int("p256", 7),
        amcl.ec.PrivateKey.from_int("ed25519", 7),
        amcl.eddsa.PrivateKey.from_seed("ed448", bytes(57)),
        amcl.xdh.PrivateKey.from_bytes("x25519", bytes(32)),
    ]
    bls = amcl.bls.Scheme("bn254n", "aug", "G2", b"TAG")
    return [*secrets, *(key.public_key for key in secrets), bls, bls.keygen(bytes(32))]


def mpin_parties():
    authority = amcl.mpin.Authority(7, amcl.mpin.Profile("bn254n", dst=b"TAG"))
    share = authority.client_share(b"me")
    return [authority, amcl.mpin.Client.register(b"me", 1234, share, authority.profile)]


def load(name):
    return pickle.loads(base64.b64decode((ROOT / "tests/stored" / name).read_bytes()))


def test_version_1_of_the_core():
    assert load("core_v1.b64") == values(amcl.curve("bls12_381"))


def test_version_1_of_the_reference():
    assert load("reference_v1.b64") == values(amcl_reference.curve("toy_bn103"))


def test_version_1_of_other_forms():
    assert load("forms_v1.b64") == [
        values_of_other_forms(amcl),
        values_of_other_forms(amcl_reference),
    ]


@pytest.mark.filterwarnings("ignore::amcl.WeakCurveWarning")
def test_version_1_of_a_built_curve():
    assert load("built_v1.b64") == value_of_a_built_curve()


@pytest.mark.parametrize("name", MORE_CURVES)
def test_version_1_of_more_curves(name):
    """Each curve has a pickle of its own, inside the file's."""
    expected = [values_of_any_curve(library.curve(name)) for library in (amcl, amcl_reference)]
    assert pickle.loads(load("curves_v1.b64")[name]) == expected
    assert pickle.loads(pickle.dumps(expected[0])) == expected[0]


@pytest.mark.filterwarnings("ignore::amcl.WeakCurveWarning")
@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("i^2 = -1", "built_pairing_v1.b64"),  # its parameters do not name i^2
        ("i^2 = -2", "built_tower_v1.b64"),
        ("symmetric", "built_symmetric_v1.b64"),
    ],
)
def test_version_1_of_a_built_curve_with_a_pairing(name, file):
    expected = values_of_a_built_pairing(name)
    assert load(file) == expected == pickle.loads(pickle.dumps(expected))


def test_version_1_of_keys():
    assert load("keys_v1.b64") == [*keys(), *mpin_parties()]


def test_version_1_of_a_token():
    assert amcl.mpin.Client.load(ROOT / "tests/stored/token_v1.json") == mpin_parties()[1]


def rsa_values():
    key = amcl.rsa.PrivateKey.from_numbers(2**521 - 1, 2**607 - 1)
    return [key, key.public_key, *amcl.x509.load((ROOT / "tests/stored/root_v1.pem").read_bytes())]


def test_version_1_of_rsa_keys_and_certificates():
    assert load("rsa_v1.b64") == rsa_values()


def test_version_1_of_polynomials():
    libraries = amcl, amcl_reference
    assert load("poly_v1.b64") == [each.curve("bls12_381").Poly([3, 1, -4]) for each in libraries]


def test_version_1_of_a_prepared_point():
    E = amcl.curve("bls12_381")
    assert load("prepared_v1.b64") == E.prepare(9 * E.G2.generator)


def test_version_1_of_vectors_matrices_and_any_field():
    field, *libraries = load("bulk_v1.b64")
    assert field is amcl.field(2**64 - 2**32 + 1)
    assert libraries == [bulk_values(amcl), bulk_values(amcl_reference)]


def dumped_data():
    curves = ("bls12_381", "ss512", "ed25519", "curve25519", "ristretto255")
    F = amcl.field(2**64 - 2**32 + 1)
    plain = [None, True, False, 0, -(2**70), "é", b"\0", (), {(1, 2): []}]
    return {"plain": plain, "field": (F(-1), F.vector([1]), F.Poly([1, 2]))} | {
        name: storable(amcl.curve(name)) for name in curves
    }


def test_version_1_of_dumps():
    data = base64.b64decode((ROOT / "tests/stored/dumps_v1.b64").read_bytes())
    assert amcl.loads(data) == dumped_data()


@pytest.mark.filterwarnings("ignore::amcl.WeakCurveWarning")
def test_version_1_of_dumps_on_a_built_curve():
    E = amcl.toolkit.build(TINY_WITH_PAIRINGS["i^2 = -2"], word_bits=32, checked=True)
    data = base64.b64decode((ROOT / "tests/stored/dumps_built_v1.b64").read_bytes())
    assert amcl.loads(data, [E]) == [E.G2.generator, E.Fr(5)]
