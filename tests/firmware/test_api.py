"""The functions of an export against the package's, and on bad input, through ctypes."""

import ctypes
from hashlib import sha256

import pytest
from devices import compile_all, run

import amcl
from amcl import bls, ec, export, mpin, rsa
from amcl.rng import Drbg
from support import flipped

pytestmark = pytest.mark.slow

P256, BN = amcl.curve("p256"), amcl.curve("bn254n")
ZERO, ONE = bytes(32), (1).to_bytes(32, "big")


class Exported:
    def __init__(self, path):
        self.library = ctypes.CDLL(path)
        self.drbg = ctypes.create_string_buffer(256)
        hash = ctypes.byref(ctypes.c_char.in_dll(self.library, "amcl_sha256"))
        assert self.ask("drbg_init", self.drbg, hash, b"seed", 4)

    def ask(self, name, *arguments):
        sized = (ctypes.c_ssize_t(a) if isinstance(a, int) else a for a in arguments)
        return getattr(self.library, f"amcl_{name}")(*sized)

    def get(self, name, length, *arguments, is_void=False):
        """The output, or None if the call is refused. Nothing may be written past it."""
        out = ctypes.create_string_buffer(b"\xa5" * (length + 64))
        is_done = self.ask(name, out, *arguments) or is_void
        assert out.raw[length:-1] == b"\xa5" * 64
        return out.raw[:length] if is_done else None

    def decrypt(self, name, room, *arguments):
        length = ctypes.c_size_t()
        out = self.get(name, room, ctypes.byref(length), *arguments)
        return out and out[: length.value]


@pytest.fixture(scope="module")
def C(tmp_path_factory):
    export.write(folder := tmp_path_factory.mktemp("api"), ["p256", "bn254n"], 2048)
    sources = sorted(folder.glob("src/*/*.c"))
    objects = compile_all(sources, folder / "build", ["cc", "-O1", "-fPIC"], folder)
    run("cc", "-shared", "-Wl,-Bsymbolic", *objects, "-o", folder / "library.so")
    return Exported(str(folder / "library.so"))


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


@pytest.mark.parametrize(("length", "sealed"), [(0, 81), (1, 97), (15, 97), (16, 113), (100, 193)])
def test_ecies(C, length, sealed):
    key, message = ec.PrivateKey.generate(P256, Drbg(b"key")), bytes(range(length))
    theirs = C.get("p256_ecies_encrypt", sealed, bytes(key.public_key), message, length, C.drbg)
    assert key.decrypt(theirs) == message
    ours = key.public_key.encrypt(message)
    assert C.decrypt("p256_ecies_decrypt", sealed, bytes(key), ours, sealed) == message
    assert C.decrypt("p256_ecies_decrypt", sealed, bytes(key), flipped(ours), sealed) is None
    assert C.decrypt("p256_ecies_decrypt", 80, bytes(key), ours, 80) is None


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
    assert C.decrypt("rsa2048_decrypt", 256, secret, b"\xff" * 256, C.drbg) is None
    for bad in (bytes(256), secret[:128] * 2, flipped(secret)):
        assert C.get("rsa2048_sign", 256, bad, digest, 1, C.drbg) is None
