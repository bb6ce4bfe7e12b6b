"""Any buffer serves as bytes, and a change to one during a call cannot give a wrong result."""

import hashlib
import threading
from collections import Counter
from contextlib import contextmanager
from functools import partial

import pytest

import amcl
from amcl import aes, hashes
from amcl._native.library import lib
from amcl.rng import Drbg
from instruction_sets import running_on

KEY, IV = bytes(range(16)), bytes(16)
DATA = hashlib.shake_256().digest(1 << 19)
GCM = aes.GCM(KEY)


@contextmanager
def flickering(buffer, index):
    """Another thread keeps flipping the lowest bit of one byte."""
    stop = threading.Event()

    def flip():
        while not stop.is_set():
            buffer[index] ^= 1

    thread = threading.Thread(target=flip)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


@pytest.mark.parametrize("length", [100_000, 300_000], ids=["whole", "in pieces"])
@pytest.mark.parametrize(
    "lend", [lambda b: b, lambda b: memoryview(b).toreadonly()], ids=["bytearray", "view"]
)
def test_gcm_gives_no_wrong_plaintext_while_the_ciphertext_changes(length, lend):
    with running_on("portable"):  # slow enough for the other thread to act during a call
        gcm = aes.GCM(KEY)
    sealed, outcomes = bytearray(gcm.encrypt(IV, DATA[:length])), Counter()
    with flickering(sealed, length - 1):
        while outcomes["true"] < 8 and outcomes.total() < 1000:
            try:
                plaintext = gcm.decrypt(IV, lend(sealed))
                outcomes["true" if plaintext == DATA[:length] else "wrong"] += 1
            except amcl.DecryptionError:
                outcomes["refused"] += 1
    assert (outcomes["true"], outcomes["wrong"]) == (8, 0)


@pytest.mark.parametrize(
    ("module", "c_function", "string", "call"),
    [
        ("aes", "amcl_gcm_decrypt", GCM.encrypt(IV, DATA[:99]), partial(GCM.decrypt, IV)),
        ("aes", "amcl_gcm_crypt", GCM.encrypt(IV, DATA), partial(GCM.decrypt, IV)),
        ("symmetric", "amcl_hkdf", KEY, partial(hashes.hkdf, KEY, 99, b"")),
        ("symmetric", "amcl_kdf2", KEY, partial(hashes.kdf2, KEY, 99)),
        ("symmetric", "amcl_expand_message", KEY, partial(hashes.expand_message, KEY, length=99)),
        ("drbg", "amcl_drbg_generate", KEY, lambda extra: Drbg(KEY).generate(99, extra)),
    ],
    ids=["GCM", "GCM in pieces", "hkdf", "kdf2", "expand_message", "generate"],
)
def test_what_c_reads_twice_is_a_copy(monkeypatch, module, c_function, string, call):
    class MeddledCore:
        def __getattr__(self, name):
            if name == c_function:
                buffer[0] = string[0] ^ 1
            return getattr(lib, name)

    expected, buffer = call(string), bytearray(string)
    monkeypatch.setattr(f"amcl._native.{module}.lib", MeddledCore())
    assert call(memoryview(buffer).toreadonly()) == expected
    assert buffer != string


def draw_twice(additional):
    rng = Drbg(b"seed")
    return rng.generate(60_000, additional) + rng.generate(32)


@pytest.mark.parametrize(
    "call",
    [
        lambda info: hashes.hkdf(b"secret", 8160, info=info),
        lambda info: hashes.kdf2(b"secret", 8160, info),
        lambda salt: hashes.pbkdf2(b"password", salt, 20, 8160),
        draw_twice,
    ],
    ids=["hkdf", "kdf2", "pbkdf2", "generate"],
)
def test_a_string_that_each_block_uses_has_one_value_for_them_all(call):
    buffer = bytearray(4000)
    either = {call(bytes(buffer)), call(b"\1" + buffer[1:])}
    with flickering(buffer, 0):
        assert {call(buffer) for _ in range(10)} <= either


BYTES_ARGUMENTS = [
    (lambda data: hashes.sha256(data).digest(), "data"),
    (lambda data: hashes.shake_128().update(data), "data"),
    (hashes.hmac, "key msg"),
    (lambda **strings: hashes.hkdf(length=9, **strings), "secret salt info"),
    (lambda **strings: hashes.kdf2(length=9, **strings), "secret info"),
    (lambda **strings: hashes.pbkdf2(iterations=2, length=9, **strings), "password salt"),
    (lambda **strings: hashes.expand_message(length=9, **strings), "msg dst"),
    (lambda **strings: Drbg(**strings).generate(9), "seed nonce personalization"),
    (lambda additional: Drbg(b"seed").generate(9, additional), "additional"),
    (lambda **strings: Drbg(b"seed").reseed(**strings), "entropy additional"),
    (aes.GCM, "key"),
    (GCM.encrypt, "nonce data aad"),
    (aes.ECB(KEY).encrypt, "data"),
    (aes.CBC(KEY).decrypt, "iv data"),
    (aes.CTR(KEY).encrypt, "iv data"),
    (aes.OFB(KEY).decrypt, "iv data"),
]
each_argument = pytest.mark.parametrize(
    ("call", "names", "name"),
    [(call, names.split(), name) for call, names in BYTES_ARGUMENTS for name in names.split()],
)


@each_argument
def test_text_is_refused_by_the_arguments_name(call, names, name):
    with pytest.raises(TypeError, match=f"(?i)^(an )?{name} must be bytes-like, not str"):
        call(**dict.fromkeys(names, KEY) | {name: "text"})


@each_argument
def test_a_strided_or_wide_buffer_is_read_as_its_bytes(call, names, name):
    for view in (memoryview(DATA[:32])[::2], memoryview(DATA[:16]).cast("I")):
        strings = dict.fromkeys(names, KEY)
        assert call(**strings | {name: view}) == call(**strings | {name: bytes(view)})
