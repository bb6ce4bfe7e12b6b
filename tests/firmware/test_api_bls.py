"""An export's BLS against the package's, in every mode and with keys in either group."""

import ctypes

import pytest
from devices import DEVICES, HERE, Library, run
from exported_library import build

from amcl import bls, export

pytestmark = pytest.mark.slow

MODES = ["basic", "aug", "pop"]
CURVES = ["bls12_381", "bn254n", "alt_bn128", "ss512"]
KEYS = [(curve, "G1") for curve in CURVES] + [(curve, "G2") for curve in CURVES[:-1]]

each_mode = pytest.mark.parametrize("mode", MODES)
each_tag = pytest.mark.parametrize("tag", [b"", b"x", b"x" * 256], ids=["default", "short", "long"])


class Bytes(ctypes.Structure):
    _fields_ = (("data", ctypes.c_char_p), ("length", ctypes.c_size_t))


def array_of(messages):
    return (Bytes * len(messages))(*(Bytes(each, len(each)) for each in messages))


class Keys:
    """The functions for keys in one group, which take a mode by its name or as any number."""

    def __init__(self, C, curve, group):
        self.C, self.curve, self.group = C, curve, group
        self.prefix = f"{curve}_bls_{group.lower()}_keys_"
        self.size = len(bytes(self.scheme().sign(1, b"")))

    def scheme(self, mode="pop", **tags):
        return bls.Scheme(self.curve, mode, self.group, **{k: v for k, v in tags.items() if v})

    def secret(self, k):
        return k.to_bytes(self.scheme().curve.Fr.byte_length(), "big")

    def key(self, k):
        return bytes(self.scheme().public_key(k))

    @staticmethod
    def choice(mode, tag=b""):
        return MODES.index(mode) if mode in MODES else mode, tag or None, len(tag)

    def sign(self, k, message, *choice):
        arguments = self.secret(k), message, len(message), *self.choice(*choice)
        return self.C.get(self.prefix + "sign", self.size, *arguments)

    def verify(self, key, message, signature, *choice):
        arguments = key, message, len(message), signature, *self.choice(*choice)
        return self.C.ask(self.prefix + "verify", *arguments)

    def aggregate_verify(self, keys, messages, signature, *choice):
        arguments = b"".join(keys), array_of(messages), len(messages), signature
        return self.C.ask(self.prefix + "aggregate_verify", *arguments, *self.choice(*choice))

    def pop_prove(self, k, tag=b""):
        return self.C.get(self.prefix + "pop_prove", self.size, self.secret(k), tag, len(tag))

    def pop_verify(self, key, proof, tag=b""):
        return self.C.ask(self.prefix + "pop_verify", key, proof, tag, len(tag))


@pytest.fixture(scope="module")
def C(tmp_path_factory):
    return build(tmp_path_factory.mktemp("bls"), CURVES)


@pytest.fixture(params=KEYS, ids="-".join)
def K(request, C):
    return Keys(C, *request.param)


def aggregate(scheme, messages):
    """Under the secret keys 1, 2, 3 and so on."""
    keys = [bytes(scheme.public_key(k + 1)) for k in range(len(messages))]
    signatures = [scheme.sign(k + 1, message) for k, message in enumerate(messages)]
    return keys, bytes(scheme.aggregate(signatures))


@each_mode
@each_tag
def test_signatures_are_the_packages(K, mode, tag):
    for message in (b"", b"hello"):
        signature = bytes(K.scheme(mode, dst=tag).sign(5, message))
        assert K.sign(5, message, mode, tag) == signature
        assert K.verify(K.key(5), message, signature, mode, tag) == 1
    assert K.verify(K.key(6), message, signature, mode, tag) == 0
    assert K.verify(K.key(5), b"other", signature, mode, tag) == 0
    assert K.verify(K.key(5), message, signature, mode, b"other") == 0


@each_mode
def test_a_signature_is_right_in_one_mode(K, mode):
    signature = K.sign(5, b"hello", mode)
    assert [each for each in MODES if K.verify(K.key(5), b"hello", signature, each)] == [mode]


@each_tag
def test_proofs_are_the_packages(K, tag):
    proof = bytes(K.scheme(pop_dst=tag).pop_prove(5))
    assert K.pop_prove(5, tag) == proof
    assert K.pop_verify(K.key(5), proof, tag) == 1
    assert K.pop_verify(K.key(6), proof, tag) == 0
    assert K.pop_verify(K.key(5), proof, b"other") == 0
    assert K.verify(K.key(5), K.key(5), proof, "pop") == 0


@each_mode
@each_tag
def test_aggregates(K, mode, tag):
    messages = [b"ab", b"a", b"", b"ac"]
    keys, signature = aggregate(K.scheme(mode, dst=tag), messages)
    assert K.aggregate_verify(keys, messages, signature, mode, tag) == 1
    assert K.aggregate_verify(keys[::-1], messages, signature, mode, tag) == 0
    assert K.aggregate_verify(keys[:-1], messages[:-1], signature, mode, tag) == 0


@each_mode
@pytest.mark.parametrize("messages", [[b"a", b"b", b"a"], [b"a", b"b", b"b"], [b"", b""]])
def test_only_the_basic_mode_refuses_a_repeated_message(K, mode, messages):
    keys, signature = aggregate(K.scheme(mode), messages)
    assert K.aggregate_verify(keys, messages, signature, mode) == (mode != "basic")


@pytest.mark.parametrize("mode", [-1, 3, 4, 256])
def test_any_other_mode_is_refused(K, mode):
    key, signature = K.key(5), K.sign(5, b"hello", "pop", b"tag")
    assert K.sign(5, b"hello", mode) is None
    assert K.sign(5, b"hello", mode, b"tag") is None
    assert K.verify(key, b"hello", signature, mode, b"tag") == 0
    assert K.aggregate_verify([key], [b"hello"], signature, mode, b"tag") == 0
    assert K.verify(key, key, K.pop_prove(5), mode) == 0


@each_mode
def test_the_identity_is_no_key(K, mode):
    scheme = K.scheme(mode)
    key = bytes(0 * scheme.public_key(1)).ljust(len(K.key(1)), b"\0")
    nothing = bytes(0 * scheme.sign(1, b"")).ljust(K.size, b"\0")
    assert K.C.ask(f"{K.curve}_{K.group.lower()}_is_valid", key) == 1
    assert K.verify(key, b"a", nothing, mode) == 0
    assert K.pop_verify(key, nothing) == 0
    assert K.aggregate_verify([K.key(5), key], [b"a", b"b"], K.sign(5, b"a", mode), mode) == 0
    assert K.aggregate_verify([], [], nothing, mode) == 0


def test_a_secret_key_is_checked(K):
    for k in (0, K.scheme().curve.r):
        assert [K.sign(k, b"a", mode) for mode in MODES] == [None] * 3
        assert K.pop_prove(k) is None


def test_an_output_may_overwrite_every_input(K):
    secret = K.secret(5)
    shared, n = ctypes.create_string_buffer(secret, K.size), len(secret)
    assert K.C.ask(K.prefix + "sign", shared, shared, shared, n, MODES.index("aug"), shared, n) == 1
    assert shared.raw == K.sign(5, secret, "aug", secret)
    shared = ctypes.create_string_buffer(secret, K.size)
    assert K.C.ask(K.prefix + "pop_prove", shared, shared, shared, n) == 1
    assert shared.raw == K.pop_prove(5, secret)


@pytest.mark.parametrize("curve", CURVES)
def test_the_short_names_have_keys_in_g1_and_the_mode_pop(C, curve):
    K, messages = Keys(C, curve, "G1"), [b"a", b"a"]
    keys, signature = aggregate(K.scheme(), messages)
    assert C.get(f"{curve}_bls_sign", K.size, K.secret(5), b"a", 1) == K.sign(5, b"a", "pop")
    assert C.get(f"{curve}_bls_pop_prove", K.size, K.secret(5)) == K.pop_prove(5)
    arguments = b"".join(keys), array_of(messages), 2, signature
    assert C.ask(f"{curve}_bls_aggregate_verify", *arguments) == 1


@pytest.mark.firmware
def test_keys_in_g1_link_nothing_for_keys_in_g2(tmp_path):
    export.write(tmp_path, "bls12_381")
    library = Library(tmp_path, DEVICES["Cortex-M4"], "-Os")
    program = library.link(HERE / "bls.c", "-nostartfiles", "-Wl,-e,run", "-DCURVE=bls12_381")
    symbols = run("arm-none-eabi-nm", program)
    assert "amcl_bls12_381_g2_map" in symbols
    assert "amcl_bls12_381_g1_map" not in symbols
    assert "G2_BLS_TAGS" not in symbols
