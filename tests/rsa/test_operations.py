"""RSA against the reference, and what it must refuse."""

import hashlib
import pickle
import warnings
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
from rsa_samples import M521, M607, M1279, M4423, PRIMES, Fixed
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


EVERY_HASH = [
    *(f"sha{n}" for n in (1, 224, 256, 384, 512, "3_256", "3_384", "3_512")),
    "keccak_256",
]


@pytest.mark.filterwarnings("ignore:SHA-1")
@pytest.mark.parametrize("hash", EVERY_HASH)
def test_every_hash_in_every_role(hash):
    n, e, d = KEY.n, KEY.e, KEY.d
    if hash != "keccak_256":
        signature = KEY.sign(b"m", "pkcs1v15", hash)
        assert plain.pkcs1v15_verify(n, e, b"m", signature, hash)
        others = (
            each for each in EVERY_HASH[:-1] if PUBLIC.verify(b"m", signature, "pkcs1v15", each)
        )
        assert list(others) == [hash]
    for main, mask in ((hash, "sha1"), ("sha256", hash)):
        signature = KEY.sign(b"m", "pss", main, 7, mask)
        assert plain.pss_verify(n, e, b"m", signature, 7, main, mask)
        assert PUBLIC.verify(b"m", signature, "pss", main, 7, mask)
        ciphertext = PUBLIC.encrypt(b"m", main, b"label", mask)
        assert plain.decrypt(n, d, ciphertext, b"label", main, mask) == b"m"
        assert KEY.decrypt(ciphertext, main, b"label", mask) == b"m"


@pytest.mark.parametrize("padding", ["pss", "pkcs1v15"])
def test_only_signing_with_sha1_warns(padding):
    with pytest.warns(amcl.errors.WeakHashWarning, match="SHA-1") as caught:
        signature = KEY.sign(b"m", padding, "sha1")
    assert [each.filename for each in caught] == [__file__]
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert PUBLIC.verify(b"m", signature, padding, "sha1")
        assert KEY.decrypt(PUBLIC.encrypt(b"m", "sha1"), "sha1") == b"m"
        assert PUBLIC.verify(b"m", KEY.sign(b"m", mgf_hash="sha1"), mgf_hash="sha1")


def test_the_jdks_oaep_with_sha256_has_a_mask_of_sha1():
    """OpenJDK 17.0.15 made this, with the cipher "RSA/ECB/OAEPWithSHA-256AndMGF1Padding"."""
    ciphertext = bytes.fromhex(
        "e52568866b8b1875a64817dcb9973637dc8bc37730dba761af559c73ef0f2c75"
        "f9dd2407290e7a4e9d7f30549e803e62d661d5c7ae80e75301a65ef419c12e77"
        "bf816ee04c723e79ce848cf28cf243c0ad7c1b3ee11aad033f622e53d71142ce"
        "bf139a2734b1ddbdf767d210680d894fd41da12abd4dde1befaae047915afe6c"
    )
    key = key_of(1024)
    assert key.decrypt(ciphertext, mgf_hash="sha1") == b"from the JDK"
    assert plain.decrypt(key.n, key.d, ciphertext, b"", "sha256", "sha1") == b"from the JDK"
    with pytest.raises(amcl.DecryptionError):
        key.decrypt(ciphertext)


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


@pytest.mark.parametrize(
    ("bits", "e", "start"),
    [
        (2048, 65537, "e1e1b0ac11713df4cf20a497d6834ef3"),
        (2049, 3**11, "3bce4c7796949894e2ee13dfedac8ba5"),
        (3072, 2**255 + 1, "414678c1fc3d860d6191d95ede0e04a5"),
    ],
)
def test_a_seed_gives_the_key_that_the_first_release_gave(bits, e, start):
    key = PrivateKey.generate(bits, e, Drbg(b"seed"))
    assert hashlib.sha256(key.to_der()).hexdigest().startswith(start)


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
        (lambda: KEY.sign(b"", "pkcs1v15", "keccak_256"), "keccak_256 has no OID"),
        (lambda: PUBLIC.verify(b"", b"", "pkcs1v15", "keccak_256"), "keccak_256 has no OID"),
        (lambda: KEY.sign(bytes(20), prehashed=True), "32 bytes, not 20"),
    ],
)
def test_wrong_use_is_an_error(call, cause):
    with pytest.raises(amcl.Error, match=cause):
        call()


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (lambda: KEY.sign("text"), "msg"),
        (lambda: KEY.sign("text", prehashed=True), "msg"),
        (lambda: PUBLIC.verify("text", b""), "msg"),
        (lambda: PUBLIC.verify(b"", "text"), "signature"),
        (lambda: PUBLIC.encrypt("text"), "msg"),
        (lambda: PUBLIC.encrypt(b"", label="text"), "label"),
        (lambda: KEY.decrypt("text"), "ciphertext"),
        (lambda: KEY.decrypt(b"", label="text"), "label"),
        (lambda: amcl.keys.load(None), "data"),
        (lambda: amcl.x509.load(7), "data"),
        (lambda: amcl.x509.Certificate("text"), "data"),
    ],
)
def test_an_argument_that_is_not_bytes_is_named(call, name):
    with pytest.raises(TypeError, match=f"^{name} must be bytes-like"):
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
