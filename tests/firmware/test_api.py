"""The functions of an export against the package's, and on bad input, through ctypes."""

import ctypes
from hashlib import sha256

import pytest
from exported_library import build

import amcl
from amcl import bls, ec, mpin, rsa
from amcl.rng import Drbg
from support import flipped

pytestmark = pytest.mark.slow

P256, BN = amcl.curve("p256"), amcl.curve("bn254n")
ZERO, ONE = bytes(32), (1).to_bytes(32, "big")


@pytest.fixture(scope="module")
def C(tmp_path_factory):
    return build(tmp_path_factory.mktemp("api"), ["p256", "bn254n", "p521", "ed25519"], 2048)


def test_scalars(C):
    a, b = (P256.Fr.random(rng=Drbg(seed)) for seed in (b"a", b"b"))
    order = P256.Fr.modulus.to_bytes(32, "big")
    for name, expected in (("add", a + b), ("sub", a - b), ("mul", a * b)):
        assert C.get(f"p256_scalar_{name}", 32, bytes(a), bytes(b)) == bytes(expected)
        assert C.get(f"p256_scalar_{name}", 32, bytes(a), order) is None
    assert C.get("p256_scalar_invert", 32, ZERO) is None
    assert C.get("p256_g1_mul_generator", 65, order) is None


def test_the_identity_is_a_point_and_no_key(C):
    G, identity = bytes(P256.G.generator), bytes(65)
    assert C.get("p256_g1_add", 65, G, C.get("p256_g1_neg", 65, G)) == identity
    assert C.get("p256_g1_add", 65, G, identity) == G
    assert C.get("p256_ecdh", 32, ONE, G) == G[1:33]
    assert C.get("p256_ecdh", 32, ONE, identity) is None
    assert C.get("p256_ecdh", 32, ZERO, G) is None
    assert (C.ask("p256_g1_is_valid", G), C.ask("p256_g1_is_valid", flipped(G))) == (1, 0)


def test_validators_of_scalars(C):
    r = P256.Fr.modulus
    scalars = [k.to_bytes(32, "big") for k in (0, 1, r - 1, r, 2**256 - 1)]
    assert [C.ask("p256_scalar_is_valid", k) for k in scalars] == [1, 1, 1, 0, 0]
    assert [C.ask("p256_secret_key_is_valid", k) for k in scalars] == [0, 1, 1, 0, 0]


UNCOMPRESSED = [("p256_g1", P256.G), ("bn254n_g1", BN.G1), ("bn254n_g2", BN.G2)]


def padded_identity(G):
    return bytes(G.identity).ljust(len(bytes(G.generator)), b"\0")


@pytest.mark.parametrize(("name", "G"), [*UNCOMPRESSED, ("ed25519_g1", amcl.curve("ed25519").G)])
def test_a_key_is_a_valid_point_other_than_the_identity(C, name, G):
    points = bytes(G.generator), padded_identity(G), b"\xff" * len(bytes(G.generator))
    assert [C.ask(f"{name}_is_valid", point) for point in points] == [1, 1, 0]
    assert [C.ask(f"{name}_is_key", point) for point in points] == [1, 0, 0]


def test_the_validator_of_gt(C):
    g = BN.pairing(BN.G1.generator, BN.G2.generator)
    members = bytes(g), bytes(g**0), flipped(bytes(g)), bytes(384), b"\xff" * 384
    assert [C.ask("bn254n_gt_is_valid", each) for each in members] == [1, 1, 0, 0, 0]


@pytest.mark.parametrize(("name", "G"), UNCOMPRESSED)
def test_compression_keeps_either_sign(C, name, G):
    for P in (5 * G.generator, -5 * G.generator):
        long, short = bytes(P), P.to_bytes(compressed=True)
        assert C.get(f"{name}_compress", len(short), long) == short
        assert C.get(f"{name}_decompress", len(long), short) == long
        shared = ctypes.create_string_buffer(long)
        assert C.ask(f"{name}_compress", shared, shared) == 1
        assert shared.raw.startswith(short)
        assert C.ask(f"{name}_decompress", shared, shared) == 1
        assert shared.raw.startswith(long)


@pytest.mark.parametrize(("name", "G"), UNCOMPRESSED)
def test_compression_refuses_what_is_no_key(C, name, G):
    long, short = bytes(G.generator), G.generator.to_bytes(compressed=True)
    n = len(short) - 1
    for bad in (padded_identity(G), flipped(long), short.ljust(len(long), b"\0")):
        assert C.get(f"{name}_compress", len(short), bad) is None
    for bad in (bytes(n + 1), b"\4" + short[1:], b"\4" + bytes(n), b"\2" + b"\xff" * n):
        assert C.get(f"{name}_decompress", len(long), bad) is None


@pytest.mark.parametrize(("name", "G"), UNCOMPRESSED)
def test_decompression_refuses_an_x_as_the_package_does(C, name, G):
    """About half of these are on the curve, and in G2 those are outside the subgroup."""
    length, refused = len(bytes(G.generator)), 0
    for x in range(1, 20):
        short = b"\2" + x.to_bytes(length // 2, "big")
        try:
            expected = bytes(G.from_bytes(short))
        except amcl.DecodeError:
            expected, refused = None, refused + 1
        assert C.get(f"{name}_decompress", length, short) == expected
    assert refused > 0


def der_of(*numbers):
    def element(tag, content):
        return bytes([tag, *[0x81] * (len(content) > 127), len(content)]) + content

    integers = (element(2, n.to_bytes(n.bit_length() // 8 + 1, "big")) for n in numbers)
    return element(0x30, b"".join(integers))


@pytest.mark.parametrize("name", ["p256", "p521", "ed25519"])
def test_der_signatures(C, name):
    E = amcl.curve(name)
    key, n = ec.PrivateKey.from_int(E, 5), E.Fr.byte_length()
    pairs = [(key.sign(b"hello", format="raw"), key.sign(b"hello", format="der"))]
    for r, s in ((1, 1), (127, 128), (E.r - 1, E.r - 1)):
        pairs.append((r.to_bytes(n, "big") + s.to_bytes(n, "big"), der_of(r, s)))
    for raw, der in pairs:
        assert C.get_sized(f"{name}_ecdsa_to_der", 2 * n + 12, raw) == der
        assert C.get(f"{name}_ecdsa_from_der", 2 * n, der, len(der)) == raw
        shared, length = ctypes.create_string_buffer(raw, 2 * n + 12), ctypes.c_size_t()
        assert C.ask(f"{name}_ecdsa_to_der", shared, ctypes.byref(length), shared) == 1
        assert shared.raw[: length.value] == der
        assert C.ask(f"{name}_ecdsa_from_der", shared, shared, len(der)) == 1
        assert shared.raw[: 2 * n] == raw


NOT_STRICT = {
    "empty": "",
    "cut short": "30060201010201",
    "a byte after it": "300602010102010100",
    "a padded number": "300702020001020101",
    "a negative number": "3006020181020101",
    "an empty number": "30050200020101",
    "a long length": "308106020101020101",
    "no length": "30800201010201010000",
    "a set": "3106020101020101",
    "one number": der_of(1).hex(),
    "three numbers": der_of(1, 1, 1).hex(),
    "a number too long": der_of(2**256, 1).hex(),
}


@pytest.mark.parametrize("fault", NOT_STRICT)
def test_der_is_strict(C, fault):
    der = bytes.fromhex(NOT_STRICT[fault])
    assert C.get("p256_ecdsa_from_der", 64, der, len(der)) is None


@pytest.mark.parametrize("pair", [(0, 1), (1, 0), (P256.r, 1), (1, P256.r)])
def test_der_refuses_numbers_that_no_signature_has(C, pair):
    raw, der = b"".join(each.to_bytes(32, "big") for each in pair), der_of(*pair)
    assert C.get_sized("p256_ecdsa_to_der", 76, raw) is None
    assert C.get("p256_ecdsa_from_der", 64, der, len(der)) is None


@pytest.mark.parametrize(("length", "sealed"), [(0, 81), (1, 97), (15, 97), (16, 113), (100, 193)])
def test_ecies(C, length, sealed):
    key, message = ec.PrivateKey.generate(P256, Drbg(b"key")), bytes(range(length))
    theirs = C.get("p256_ecies_encrypt", sealed, bytes(key.public_key), message, length, C.drbg)
    assert key.decrypt(theirs) == message
    ours = key.public_key.encrypt(message)
    assert C.get_sized("p256_ecies_decrypt", sealed, bytes(key), ours, sealed) == message
    assert C.get_sized("p256_ecies_decrypt", sealed, bytes(key), flipped(ours), sealed) is None
    assert C.get_sized("p256_ecies_decrypt", 80, bytes(key), ours, 80) is None


def test_bls_keys_and_proofs(C):
    scheme = bls.Scheme(BN)
    secret = C.get("bn254n_bls_keygen", 32, ONE, 32)
    k = scheme.keygen(ONE)
    assert secret == bytes(k)
    assert C.get("bn254n_bls_keygen", 32, ONE, 31) is None
    key, proof = bytes(scheme.public_key(k)), bytes(scheme.pop_prove(k))
    assert C.get("bn254n_bls_pop_prove", len(proof), secret) == proof
    assert C.ask("bn254n_bls_pop_verify", key, proof) == 1
    assert C.ask("bn254n_bls_verify", key, key, len(key), proof) == 0


def test_bls_refuses_a_point_in_the_other_form(C):
    scheme = bls.Scheme(BN)
    points = scheme.public_key(5), scheme.pop_prove(5)
    key, proof = (P.to_bytes(compressed=True).ljust(len(bytes(P)), b"\0") for P in points)
    assert C.ask("bn254n_bls_pop_verify", *map(bytes, points)) == 1
    assert C.ask("bn254n_bls_pop_verify", key, bytes(points[1])) == 0
    assert C.ask("bn254n_bls_pop_verify", bytes(points[0]), proof) == 0


def test_mpin_shares_and_pins(C):
    profile, s = mpin.Profile(BN), BN.Fr.random(rng=Drbg(b"s"))
    authority = mpin.Authority(s, profile)
    assert C.get("bn254n_mpin_server_share", 129, bytes(s)) == authority.server_share()
    d = C.get("bn254n_mpin_day_point", 65, b"alice", 5, 20000, is_void=True)
    assert C.get("bn254n_mpin_mul", 65, d, bytes(s)) == authority.permit_share(b"alice", 20000)[4:]
    pins = {
        pin: C.get("bn254n_mpin_add_pin", 65, d, d, pin) for pin in (-10000, -9999, 9999, 10000)
    }
    assert [pin for pin, point in pins.items() if point] == [-9999, 9999]


def test_rsa(C):
    secret = C.get("rsa2048_generate", 256, C.drbg, is_void=True)
    key = rsa.PrivateKey.from_numbers(
        *(int.from_bytes(secret[i : i + 128], "big") for i in (0, 128))
    )
    n, digest = C.get("rsa2048_public_key", 256, secret), sha256(b"hello").digest()
    assert n == key.n.to_bytes(256, "big")
    for is_pss, padding in enumerate(("pkcs1v15", "pss")):
        signature = C.get("rsa2048_sign", 256, secret, digest, is_pss, C.drbg)
        assert key.public_key.verify(b"hello", signature, padding=padding)
    assert key.decrypt(C.get("rsa2048_encrypt", 256, n, bytes(190), 190, C.drbg)) == bytes(190)
    assert C.get("rsa2048_encrypt", 256, n, bytes(191), 191, C.drbg) is None
    assert C.get("rsa2048_encrypt", 256, b"\x7f" + n[1:], b"x", 1, C.drbg) is None
    assert C.get_sized("rsa2048_decrypt", 256, secret, b"\xff" * 256, C.drbg) is None
    for bad in (bytes(256), secret[:128] * 2, flipped(secret)):
        assert C.get("rsa2048_sign", 256, bad, digest, 1, C.drbg) is None
