"""Hashes, key derivation and the generator, against the standard library and cryptography."""

import array
import copy
import hashlib
import hmac
import linecache
import pickle
import tracemalloc
import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest
from cryptography.hazmat.primitives import hashes as their_hashes
from cryptography.hazmat.primitives.hashes import SHA384
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.kdf.x963kdf import X963KDF
from hypothesis import given
from hypothesis import strategies as st

import amcl
import amcl_reference
from amcl import hashes
from amcl.rng import Drbg
from amcl_reference.hashing import expand as reference

FIXED = ["sha1", "sha224", "sha256", "sha384", "sha512", "sha3_256", "sha3_384", "sha3_512"]
SHAKES = ["shake_128", "shake_256"]
in_hashlib = pytest.mark.parametrize("name", FIXED)
DATA = hashlib.shake_256().digest(600)
strings = st.integers(0, 300).map(lambda n: DATA[n : 2 * n])
PAST_TWO_BLOCKS = range(2 * 168 + 2)


@in_hashlib
def test_every_length_around_a_block(name):
    for n in PAST_TWO_BLOCKS:
        assert getattr(hashes, name)(DATA[:n]).digest() == hashlib.new(name, DATA[:n]).digest()


@pytest.mark.parametrize("name", SHAKES)
def test_shake_at_every_length_in_and_out(name):
    ours, theirs = getattr(hashes, name), getattr(hashlib, name)
    for n in PAST_TWO_BLOCKS:
        assert ours(DATA[:n]).hexdigest(n) == theirs(DATA[:n]).hexdigest(n)
    assert (ours().digest_size, ours().block_size) == (0, theirs().block_size)


@pytest.mark.parametrize("name", [*FIXED, "keccak_256", *SHAKES])
def test_a_message_may_be_cut_anywhere(name):
    hash, length = getattr(hashes, name), [200] * (name in SHAKES)
    for n in PAST_TWO_BLOCKS:
        running = hash(DATA[:n])
        running.update(DATA[n:])
        assert running.digest(*length) == hash(DATA).digest(*length)


def test_keccak_is_ethereums():
    for keccak in (hashes.keccak_256, reference.constructor("keccak_256")):
        empty = "c5d2460186f7233c927e7db2dcc703c0e500b653ca82273b7bfad8045d85a470"
        assert keccak().digest().hex() == empty
        assert keccak(b"transfer(address,uint256)").digest()[:4].hex() == "a9059cbb"


def test_keccak_is_pycryptodomes_at_every_length_around_a_block():
    peer = pytest.importorskip("Crypto.Hash.keccak")
    for n in PAST_TWO_BLOCKS:
        theirs = peer.new(data=DATA[:n], digest_bits=256).digest()
        assert hashes.keccak_256(DATA[:n]).digest() == theirs
        assert reference.digest("keccak_256", DATA[:n]) == theirs


@pytest.mark.parametrize("n", [0, 135, 136, 137])
def test_hmac_with_keccak_is_the_references(n):
    theirs = hmac.digest(DATA[:n], DATA[:n], reference.constructor("keccak_256"))
    assert hashes.hmac(DATA[:n], DATA[:n], "keccak_256") == theirs


@pytest.mark.parametrize("name", reference.HASHES)
def test_every_hash_expands_as_in_the_reference(name):
    for tag, bits in ((b"TAG", None), (DATA[:255], None), (DATA[:256], None), (DATA, 101)):
        request = DATA[:170], tag, 170, name, bits
        assert hashes.expand_message(*request) == reference.expand_message(*request)
    ours, theirs = (library.curve("p256").G for library in (amcl, amcl_reference))
    request = b"message", b"TAG", name
    assert bytes(ours.hash_to_curve(*request)) == bytes(theirs.hash_to_curve(*request))


def test_only_sha1_warns_and_the_warning_points_at_the_signers_caller():
    def sign(name):
        hashes._warn_if_weak(hashes._fixed_length(name))

    with pytest.warns(amcl.errors.WeakHashWarning, match="SHA-1") as caught:
        sign("sha1")
    assert [linecache.getline(w.filename, w.lineno).strip() for w in caught] == ['sign("sha1")']
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        for name in FIXED[1:]:
            sign(name)


@in_hashlib
@given(st.lists(strings))
def test_updates_copies_and_attributes_are_hashlibs(name, pieces):
    ours, theirs = getattr(hashes, name)(), hashlib.new(name)
    for piece in pieces:
        before, snapshot = ours.digest(), ours.copy()
        ours.update(piece)
        theirs.update(piece)
        assert (ours.hexdigest(), snapshot.digest()) == (theirs.hexdigest(), before)
    for attribute in ("name", "digest_size", "block_size"):
        assert getattr(ours, attribute) == getattr(theirs, attribute)


@in_hashlib
def test_hmac_with_keys_around_a_block(name):
    for n in range(140):
        assert hashes.hmac(DATA[:n], DATA[n:], name) == hmac.digest(DATA[:n], DATA[n:], name)


@in_hashlib
def test_every_hash_derives_keys(name):
    theirs, secret, salt, info = getattr(their_hashes, name.upper())(), DATA[:150], b"salt", b"info"
    assert hashes.hkdf(secret, 150, salt, info, name) == HKDF(theirs, 150, salt, info).derive(
        secret
    )
    assert hashes.kdf2(secret, 150, info, name) == X963KDF(theirs, 150, info).derive(secret)
    assert hashes.pbkdf2(secret, salt, 3, 150, name) == hashlib.pbkdf2_hmac(
        name, secret, salt, 3, 150
    )


@given(strings, strings, strings, st.integers(1, 200))
def test_key_derivation(secret, salt, info, length):
    assert hashes.hkdf(secret, length, salt, info, "sha384") == HKDF(
        SHA384(), length, salt, info
    ).derive(secret)
    assert hashes.kdf2(secret, length, info, "sha384") == X963KDF(SHA384(), length, info).derive(
        secret
    )
    theirs = hashlib.pbkdf2_hmac("sha384", secret, salt, 3, length)
    assert hashes.pbkdf2(secret, salt, 3, length, "sha384") == theirs


def test_expand_message_of_rfc_9380():
    expanded = hashes.expand_message(b"", b"QUUX-V01-CS02-with-expander-SHA256-128", 32)
    assert expanded.hex().startswith("68a985b87eb6b469")


def test_an_oversize_tag_is_hashed_first():
    short = hashlib.shake_256(b"H2C-OVERSIZE-DST-" + DATA).digest(64)
    assert len({hashes.expand_message(b"m", tag, 99, "shake_256") for tag in (DATA, short)}) == 1


def test_any_buffer_is_read_whole_and_in_place():
    words = array.array("I", range(1 << 20))
    tracemalloc.start()
    digest = hashes.sha256(words).digest()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert digest == hashlib.sha256(words).digest()
    assert peak < 100_000


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: hashes.hmac(b"", b"", "md5"), "choose from: sha1, sha224, sha256, .*keccak_256$"),
        (lambda: hashes.hmac(b"", b"", "shake_256"), "fixed-length"),
        (lambda: hashes.hkdf(b"", 8161), "from 0 to 8,160"),
        (lambda: hashes.kdf2(b"", -1), "length must be"),
        (lambda: hashes.kdf2(b"", 2**64), "length must be"),
        (lambda: hashes.pbkdf2(b"", b"", 0, 32), "iterations must be"),
        (lambda: hashes.expand_message(b"", b"", 32), "must not be empty"),
        (lambda: hashes.expand_message(b"", b"tag", 8161), "8,160"),
        (lambda: hashes.expand_message(b"", b"tag", 65536, "shake_256"), "65,535"),
        (lambda: hashes.shake_256().digest(-1), "length must be"),
        (lambda: Drbg(b""), "seed is empty"),
        (lambda: Drbg(b"seed").reseed(b"", b"more"), "seed is empty"),
        (lambda: Drbg(b"seed").generate(-1), "n must be"),
    ],
)
def test_a_bad_argument_is_named(call, cause):
    with pytest.raises(amcl.Error, match=cause):
        call()


def test_a_seed_makes_random_values_reproducible():
    E = amcl.curve("bn254n")

    def draws(seed):
        rng = Drbg(seed)
        return [kind.random(rng=rng) for kind in (E.Fr, E.Fr, E.Fp2, E.G1, E.G2, E.GT)]

    assert draws(b"one") == draws(b"one")
    assert len({*draws(b"one"), *draws(b"two")}) == 12


def test_a_long_request_is_several():
    whole, parts = Drbg(b"seed", hash="sha384"), Drbg(b"seed", hash="sha384")
    assert whole.generate(70_000, b"x") == parts.generate(65_536, b"x") + parts.generate(4_464)
    assert whole.generate(8) == parts.generate(8)


def test_a_generator_is_never_duplicated():
    rng = Drbg(b"seed")
    for duplicate in (copy.copy, copy.deepcopy, pickle.dumps):
        with pytest.raises(TypeError, match="same bytes"):
            duplicate(rng)
    alone = Drbg(b"seed")
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(rng.generate, [2000] * 200)) == {
            alone.generate(2000) for _ in range(200)
        }
