"""A long call works in pieces, so it hears Ctrl-C. The pieces do not change its result."""

import hashlib
import signal
import time

import pytest

import amcl
from amcl import aes, hashes
from amcl.rng import Drbg
from instruction_sets import running_on

KEY, IV, NONCE = bytes(range(16)), b"\xff" * 15 + b"\xf0", bytes(range(12))
DATA = hashlib.shake_256().digest(3000)
LONG = 1 << 30

needs_a_timer = pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs setitimer")


def seconds_to_interrupt(call):
    """In this thread's processor time, which the machine's load does not stretch."""
    zeros = bytes(LONG)  # the system lends these pages only as they are read
    previous = signal.signal(signal.SIGPROF, signal.default_int_handler)
    start = time.thread_time()
    try:
        signal.setitimer(signal.ITIMER_PROF, 0.02)
        with pytest.raises(KeyboardInterrupt):
            call(zeros)
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, previous)
    return time.thread_time() - start


LONG_CALLS = {
    "hash": hashes.sha256,
    "update": lambda zeros: hashes.sha256().update(zeros),
    "a signature's digest": lambda zeros: hashes._fixed_length("sha256").digest(zeros),
    "shake's output": lambda _: hashes.shake_256().digest(LONG),
    "hmac's key": lambda zeros: hashes.hmac(zeros, b""),
    "hmac's message": lambda zeros: hashes.hmac(b"", zeros),
    "hkdf's secret": lambda zeros: hashes.hkdf(zeros, 32),
    "hkdf's salt": lambda zeros: hashes.hkdf(b"", 32, salt=zeros),
    "hkdf's info": lambda _: hashes.hkdf(b"", 8160, info=bytes(LONG >> 8)),
    "kdf2's secret": lambda zeros: hashes.kdf2(zeros, 32),
    "kdf2's info": lambda zeros: hashes.kdf2(b"", 32, info=zeros),
    "kdf2's output": lambda _: hashes.kdf2(b"", LONG // 2),
    "pbkdf2's password": lambda zeros: hashes.pbkdf2(zeros, b"", 1, 32),
    "pbkdf2's salt": lambda zeros: hashes.pbkdf2(b"", zeros, 1, 32),
    "pbkdf2's iterations": lambda _: hashes.pbkdf2(b"", b"", 10**7, 32),
    "pbkdf2's output": lambda _: hashes.pbkdf2(b"", b"", 1000, 320_000),
    "expand_message's message": lambda zeros: hashes.expand_message(zeros, b"tag", 32),
    "expand_message's tag": lambda zeros: hashes.expand_message(b"", zeros, 32),
    "a seed": Drbg,
    "reseed": lambda zeros: Drbg(b"seed").reseed(zeros),
    "generate": lambda _: Drbg(b"seed").generate(LONG // 8),
    "generate's additional": lambda _: Drbg(b"seed").generate(1, bytes(LONG // 4)),
    "ECB": lambda zeros: aes.ECB(KEY).decrypt(zeros),
    "CBC": lambda zeros: aes.CBC(KEY).encrypt(IV, zeros),
    "CFB8": lambda _: aes.CFB8(KEY).encrypt(IV, bytes(LONG // 32)),
    "CTR": lambda zeros: aes.CTR(KEY).encrypt(IV, zeros),
    "GCM's plaintext": lambda zeros: aes.GCM(KEY).encrypt(NONCE, zeros),
    "GCM's ciphertext": lambda zeros: aes.GCM(KEY).decrypt(NONCE, zeros),
    "GCM's aad": lambda zeros: aes.GCM(KEY).encrypt(NONCE, b"", zeros),
    "GCM's nonce": lambda zeros: aes.GCM(KEY).encrypt(zeros, b""),
    "a piece of GCM": lambda zeros: aes.GCM(KEY).decryptor(NONCE).update(zeros),
}


@needs_a_timer
@pytest.mark.parametrize("name", LONG_CALLS)
def test_ctrl_c_is_heard_within_a_second(name):
    """The processor's own instructions would finish in time even without pieces."""
    with running_on("portable"):
        assert seconds_to_interrupt(LONG_CALLS[name]) < 1


@needs_a_timer
def test_an_interrupted_call_changes_no_state():
    running, rng = hashes.sha256(b"before"), Drbg(b"seed")
    for call in (running.update, rng.reseed, lambda _: rng.generate(LONG // 8)):
        seconds_to_interrupt(call)
    running.update(b" after")
    assert running.digest() == hashlib.sha256(b"before after").digest()
    assert rng.generate(32) == Drbg(b"seed").generate(32)


@pytest.fixture
def require_same_in_pieces(monkeypatch):
    def require(module, size, results):
        whole = results()
        monkeypatch.setattr(f"amcl._native.{module}.PIECE", size)
        assert results() == whole

    return require


@pytest.mark.parametrize("name", ["sha1", "sha256", "sha512", "sha3_256"])
def test_pieces_derive_the_same_keys(require_same_in_pieces, name):
    def results():
        strings = [b"", DATA[:100], DATA[:512], DATA[:513], DATA]
        return [
            (
                getattr(hashes, name)(a + b).digest(),
                hashes._fixed_length(name).digest(a + b),
                hashes.hmac(a, b, name),
                hashes.hkdf(a, length, b, b, name),
                hashes.kdf2(a, length, b, name),
                [hashes.pbkdf2(a, b, iterations, length, name) for iterations in (1, 2, 4, 5, 10)],
                hashes.expand_message(a, b or b"tag", length, name),
            )
            for a in strings
            for b in strings
            for length in (0, 1, 64, 333)
        ]

    require_same_in_pieces("symmetric", 512, results)


@pytest.mark.parametrize("name", ["shake_128", "shake_256"])
def test_pieces_give_the_same_shake(require_same_in_pieces, name):
    def results():
        outputs = [getattr(hashes, name)(DATA).digest(n) for n in (512, 513, 816, 1008, 1009)]
        tags = DATA[:255], DATA[:256]
        return outputs + [hashes.expand_message(DATA, tag, 600, name, 101) for tag in tags]

    require_same_in_pieces("symmetric", 512, results)


@pytest.mark.parametrize("name", ["sha1", "sha512"])
def test_pieces_give_the_same_random_bytes(require_same_in_pieces, name):
    request, long = 65536, DATA * 22

    def results():
        rng = Drbg(long, hash=name)
        drawn = [rng.generate(n, b"x") for n in (request, request + 1, 2 * request + 5)]
        rng.reseed(long)
        return drawn + [rng.generate(n, long) for n in (0, 21, request + 1, 1)]

    require_same_in_pieces("drbg", request, results)


@pytest.mark.parametrize("mode", ["ECB", "CBC", "CFB", "CFB8", "OFB", "CTR"])
def test_pieces_give_the_same_ciphertext(require_same_in_pieces, mode):
    cipher, iv = getattr(aes, mode)(KEY), [IV] * (mode != "ECB")
    lengths = (256, 272, 512, 800) if mode in ("ECB", "CBC") else (256, 257, 512, 801)

    def results():
        return [call(*iv, DATA[:n]) for call in (cipher.encrypt, cipher.decrypt) for n in lengths]

    require_same_in_pieces("aes", 256, results)


@pytest.mark.parametrize("tag_length", [4, 16])
def test_pieces_give_the_same_gcm(require_same_in_pieces, tag_length):
    cipher = aes.GCM(KEY, tag_length)

    def seal(nonce, data, aad):
        sealed = cipher.encrypt(nonce, data, aad)
        assert cipher.decrypt(nonce, bytearray(sealed), aad) == data
        with pytest.raises(amcl.DecryptionError):
            cipher.decrypt(nonce, sealed[:-1] + bytes([sealed[-1] ^ 1]), aad)
        return sealed

    def results():
        strings = [DATA[:n] for n in (0, 5, 256, 257, 512, 801)]
        nonces = [DATA[:n] for n in (1, 12, 16, 28, 512, 524)]
        return [seal(nonce, data, aad) for nonce in nonces for data in strings for aad in strings]

    require_same_in_pieces("aes", 256, results)


def test_padding_is_added_and_removed_in_pieces(monkeypatch):
    cipher, words = aes.CBC(KEY), memoryview(DATA).cast("I")
    whole = cipher.encrypt(IV, DATA, padding=True)
    monkeypatch.setattr("amcl._native.pieces._COPIED_AT_ONCE", 256)
    assert cipher.encrypt(IV, words, padding=True) == whole
    assert cipher.decrypt(IV, whole, padding=True) == DATA
