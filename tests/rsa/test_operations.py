"""RSA against the reference, and what it must refuse."""

import pickle
from functools import cache
from math import gcd

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sympy import isprime

import amcl
from amcl._native.library import ffi
from amcl.rng import Drbg
from amcl.rsa import PrivateKey, PublicKey
from amcl_reference.schemes import rsa as plain
from rsa_samples import M521, M607, M1279, M4423, PRIMES
from support import fewer, flipped, output_of

SMALL = st.sampled_from([bits for bits in PRIMES if bits <= 2048])
HASHES = st.sampled_from(["sha256", "sha384"])


@cache
def key_of(bits):
    return PrivateKey.from_numbers(*PRIMES[bits])


KEY = key_of(2048)
PUBLIC = KEY.public_key


@pytest.mark.parametrize("bits", PRIMES)
def test_raw_operations_on_every_shape_of_key(bits):
    key = key_of(bits)
    assert (key.bits, key.n, key.d) == (
        bits,
        key.p * key.q,
        plain.private_exponent(key.p, key.q, 65537),
    )
    for x in [0, 1, key.p, key.q, key.n - 1, key.n // 3][3 * (bits > 2048) :]:
        y = pow(x, key.e, key.n)
        assert (key.public_key.public_op(x), key.private_op(y)) == (y, x)


@pytest.mark.parametrize("e", [23, 2**255 + 95, pow(2**64 + 13, -1, (M521 - 1) * (M607 - 1))])
def test_any_exponent(e):
    key = PrivateKey.from_numbers(M521, M607, e)
    assert key.private_op(12345) == pow(12345, key.d, key.n)
    assert key.public_key.public_op(12345) == pow(12345, e, key.n)


class Fixed:
    def __init__(self, data):
        self.data = data

    def generate(self, length):
        return self.data[:length]


@given(SMALL, st.binary(max_size=99), HASHES, st.binary(max_size=60))
def test_signatures_are_the_references(bits, msg, hash, salt):
    key = key_of(bits)
    assert key.sign(msg, "pkcs1v15", hash) == plain.pkcs1v15_sign(key.n, key.d, msg, hash)
    signature = key.sign(msg, "pss", hash, len(salt), rng=Fixed(salt))
    assert signature == plain.pss_sign(key.n, key.d, msg, salt, hash)
    for length in (len(salt), len(salt) + 1, 0):
        verdict = plain.pss_verify(key.n, key.e, msg, signature, length, hash)
        assert (
            key.public_key.verify(msg, signature, "pss", hash, length)
            == verdict
            == (length == len(salt))
        )
    assert key.public_key.verify(msg, signature, hash=hash, salt_length="auto")


@fewer(2)
@given(SMALL, st.binary(max_size=30), st.binary(), HASHES, st.binary(min_size=48, max_size=48))
def test_ciphertexts_are_the_references(bits, msg, label, hash, seed):
    key, seed = key_of(bits), seed[: int(hash[3:]) // 8]
    ciphertext = key.public_key.encrypt(msg, hash, label, rng=Fixed(seed))
    assert ciphertext == plain.encrypt(key.n, key.e, msg, label, seed, hash)
    assert (
        key.decrypt(ciphertext, hash, label)
        == msg
        == plain.decrypt(key.n, key.d, ciphertext, label, hash)
    )


def raw(operation, data):
    return operation(int.from_bytes(data, "big")).to_bytes(len(data), "big")


@pytest.mark.parametrize("bits", [1024, 1025])
@pytest.mark.parametrize("padding", ["pss", "pkcs1v15"])
def test_every_byte_of_an_encoding_counts(bits, padding):
    key = key_of(bits)
    good = key.sign(b"m", padding)
    encoded = raw(key.public_key.public_op, good)
    changes = [flipped(encoded, i) for i in range(len(encoded))] + [flipped(encoded, 0, 0x80)]
    bad = [raw(key.private_op, x) for x in changes if int.from_bytes(x, "big") < key.n]
    bad += [b"", good[1:], b"\0" + good, b"\xff" * len(good), bytes(len(good))]
    bad += [(int.from_bytes(good, "big") + key.n).to_bytes(129, "big")]
    assert key.public_key.verify(b"m", good, padding)
    assert all(key.public_key.verify(b"m", signature, padding) is False for signature in bad)


def test_all_failures_of_oaep_look_alike():
    key, label_hash = key_of(1024), amcl.hashes.sha256().digest()

    def sealed(db, first=b"\0"):
        masked = plain.masked(db, bytes(32), "sha256")
        return raw(
            key.public_key.public_op, first + plain.masked(bytes(32), masked, "sha256") + masked
        )

    good = label_hash + bytes(59) + b"\1\0\1m"
    assert key.decrypt(sealed(good)) == b"\0\1m"
    bad = [sealed(good, b"\1"), sealed(flipped(good, 0)), sealed(label_hash + bytes(63))]
    bad += [sealed(flipped(good, 40, bit)) for bit in (2, 3, 0x80)]
    bad += [b"", sealed(good)[1:], b"\0" + sealed(good), b"\xff" * 128]
    for ciphertext in bad:
        with pytest.raises(amcl.DecryptionError, match=r"^decryption failed: a wrong key"):
            key.decrypt(ciphertext)
    with pytest.raises(amcl.DecryptionError):
        key.decrypt(sealed(good), "sha512")


def test_the_longest_message_and_salt():
    assert KEY.decrypt(PUBLIC.encrypt(bytes(190))) == bytes(190)
    assert PUBLIC.verify(b"m", KEY.sign(b"m", salt_length="max"), salt_length=222)
    assert PUBLIC.verify(amcl.hashes.sha256(b"m").digest(), KEY.sign(b"m"), prehashed=True)


def test_a_faulty_result_never_leaves():
    key = PrivateKey.from_numbers(*PRIMES[1024])
    memory = ffi.buffer(key._native._key)
    exponent = (pow(key.e, -1, key.p - 1) - 1).to_bytes(64, "big")
    at = memory[:].index(exponent) + 20
    memory[at] = flipped(memory[at])
    for call in (lambda: key.sign(b"m"), lambda: key.private_op(5)):
        with pytest.raises(amcl.Error, match="failed its check"):
            call()


def test_the_result_does_not_depend_on_the_blinding(monkeypatch):
    expected = KEY.private_op(5)
    for blinding in (0, KEY.p, KEY.n, 2**2048 - 1):
        monkeypatch.setattr(KEY._native, "_blinding", lambda b=blinding: b.to_bytes(256, "big"))
        assert KEY.private_op(5) == expected


@pytest.mark.parametrize(("bits", "e"), [(2048, 65537), (2049, 3**11), (2060, 2**255 + 1)])
def test_a_new_key(bits, e):
    key = PrivateKey.generate(bits, e, Drbg(b"seed"))
    assert (key.bits, key.e) == (bits, e)
    for prime, length in ((key.p, bits - bits // 2), (key.q, bits // 2)):
        assert isprime(prime)
        assert gcd(prime - 1, e) == 1
        assert 2 ** (2 * length - 1) < prime**2 < 2 ** (2 * length)
    assert abs(key.p - key.q) > 2 ** (bits // 2 - 100)
    assert key.d > 2 ** (bits // 2)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: PrivateKey.generate(1024), "from 2048 to 8,192"),
        (lambda: PrivateKey.generate(8193), "from 2048 to 8,192"),
        (lambda: PrivateKey.generate(e=3), "between 2"),
        (lambda: PrivateKey.from_numbers(M521, M521), "two different primes"),
        (lambda: PrivateKey.from_numbers(M521, M607, 3), "prime to p - 1"),
        (lambda: PrivateKey.from_numbers(M521, M607 + 2), "not prime"),
        (lambda: PrivateKey.from_numbers(M1279, 2), "q must be odd"),
        (lambda: PrivateKey.from_numbers(M521, M607, d=5), "d is not an inverse"),
        (lambda: PrivateKey.from_numbers(M4423, M4423), "limit is 8,192 bits"),
        (lambda: PrivateKey.from_numbers(2**10**7 + 1, 3), "limit is 8,192 bits"),
        (lambda: PublicKey.from_numbers(2**8192 + 1), "limit is 8,192 bits"),
        (lambda: PublicKey.from_numbers(2**1023 - 1), "least is 1,024 bits"),
        (lambda: PublicKey.from_numbers(KEY.n, 1), "e must be odd, and at least 3"),
        (lambda: PublicKey.from_numbers(KEY.n, KEY.n), "below the modulus"),
        (lambda: PUBLIC.public_op(KEY.n), "from 0 to n - 1"),
        (lambda: KEY.private_op(-1), "from 0 to n - 1"),
        (lambda: PUBLIC.encrypt(bytes(191)), "at most 190 bytes, not 191"),
        (lambda: key_of(1024).public_key.encrypt(b"", "sha512"), "too short"),
        (lambda: key_of(1024).sign(b"", hash="sha512"), "salt_length.* from 0 to 62"),
        (lambda: KEY.sign(b"", "oaep"), "pss, pkcs1v15"),
        (lambda: KEY.sign(b"", "pkcs1v15", salt_length=0), "belong to"),
        (lambda: KEY.sign(b"", hash="md5"), "sha256, sha384, sha512"),
        (lambda: KEY.sign(bytes(20), prehashed=True), "32 bytes, not 20"),
    ],
)
def test_wrong_use_is_an_error(call, cause):
    with pytest.raises(amcl.Error, match=cause):
        call()


def test_keys_are_values_that_hide_their_secrets():
    assert repr(KEY) == "<rsa.PrivateKey of 2048 bits>"
    for key in (KEY, PUBLIC):
        assert {key: 1}[pickle.loads(pickle.dumps(key))] == 1
        with pytest.raises(AttributeError):
            key.n = 5


def test_the_largest_key_fits_a_small_stack():
    program = f"""if True:
        import threading, amcl
        def run():
            print(amcl.rsa.PrivateKey.from_numbers(*{PRIMES[8192]}).private_op(1))
        amcl.rsa, threading.stack_size(128 * 1024)
        threading.Thread(target=run).start()
    """
    assert output_of(program) == "1"
