"""GCM in pieces gives the bytes of GCM in one call, however the message is cut."""

import copy
import gc
import hashlib
import pickle
from itertools import pairwise, product

import pytest
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from hypothesis import given
from hypothesis import strategies as st

import amcl
from amcl import aes
from amcl._native.library import lib
from support import flipped

KEY, NONCE, AAD = bytes(range(16)), bytes(range(12)), b"a header"
DATA = hashlib.shake_256().digest(900)
GCM = aes.GCM(KEY)
SEALED = AESGCM(KEY).encrypt(NONCE, DATA, AAD)
CIPHERTEXT, TAG = SEALED[:-16], SEALED[-16:]


def through(stream, data, cuts):
    pieces = [data[start:end] for start, end in pairwise([0, *cuts, len(data)])]
    results = [stream.update(piece) for piece in pieces]
    assert list(map(len, results)) == list(map(len, pieces))
    return b"".join(results)


def require_same_as_whole(data, cuts, nonce=NONCE, aad=AAD, tag_length=16):
    cipher, theirs = aes.GCM(KEY, tag_length), AESGCM(KEY).encrypt(nonce, data, aad)
    ciphertext, tag = theirs[:-16], theirs[-16:][:tag_length]
    encryptor, decryptor = cipher.encryptor(nonce, aad), cipher.decryptor(nonce, aad)
    assert (through(encryptor, data, cuts), encryptor.finalize()) == (ciphertext, tag)
    assert through(decryptor, bytearray(ciphertext), cuts) == data
    decryptor.finalize(tag)


def test_three_pieces_of_each_length_around_a_block():
    for a, b, c in product([0, 1, 7, 15, 16, 17, 32, 33], repeat=3):
        require_same_as_whole(DATA[: a + b + c], [a, a + b])


@given(
    st.lists(st.integers(0, len(DATA))).map(sorted),
    st.binary(min_size=8, max_size=40),
    st.binary(max_size=40),
    st.sampled_from([4, 8, 12, 16]),
)
def test_any_cuts(cuts, nonce, aad, tag_length):
    require_same_as_whole(DATA, cuts, nonce, aad, tag_length)


def test_a_piece_that_takes_several_calls(monkeypatch):
    monkeypatch.setattr("amcl._native.aes.PIECE", 256)
    require_same_as_whole(DATA, [5])


def test_no_piece_at_all():
    assert GCM.encryptor(NONCE).finalize() == AESGCM(KEY).encrypt(NONCE, b"", b"")


@pytest.mark.parametrize(
    ("ciphertext", "tag", "aad"),
    [
        (flipped(CIPHERTEXT, 0), TAG, AAD),
        (flipped(CIPHERTEXT), TAG, AAD),
        (CIPHERTEXT[:-1], TAG, AAD),
        (CIPHERTEXT, flipped(TAG), AAD),
        (CIPHERTEXT, TAG[:12], AAD),
        (CIPHERTEXT, TAG + b"\0", AAD),
        (CIPHERTEXT, b"", AAD),
        (CIPHERTEXT, TAG, b""),
    ],
    ids=["first", "last", "cut", "tag", "short tag", "long tag", "no tag", "aad"],
)
def test_a_forgery_is_refused_and_gets_no_second_try(ciphertext, tag, aad):
    decryptor = GCM.decryptor(NONCE, aad)
    decryptor.update(ciphertext)
    with pytest.raises(amcl.DecryptionError):
        decryptor.finalize(tag)
    with pytest.raises(amcl.Error, match="has been finalized"):
        decryptor.finalize(TAG)


def test_nothing_follows_the_tag():
    encryptor, decryptor = GCM.encryptor(NONCE), GCM.decryptor(NONCE)
    decryptor.finalize(encryptor.finalize())
    for call in (encryptor.finalize, lambda: encryptor.update(b""), lambda: decryptor.update(b"x")):
        with pytest.raises(amcl.Error, match="has been finalized"):
            call()


@pytest.mark.parametrize("start", [GCM.encryptor, GCM.decryptor], ids=["encryptor", "decryptor"])
class TestEitherDirection:
    def test_the_standards_limit_counts_every_piece(self, start):
        stream = start(NONCE)
        stream._stream._progress[0].length = 2**36 - 64
        stream.update(bytes(21))
        with pytest.raises(amcl.Error, match="at most 68,719,476,704 bytes"):
            stream.update(bytes(12))
        assert len(stream.update(bytes(11))) == 11
        with pytest.raises(amcl.Error, match="at most"):
            stream.update(bytes(1))

    def test_bad_arguments_are_named(self, start):
        with pytest.raises(amcl.Error, match="nonce must not be empty"):
            start(b"")
        with pytest.raises(TypeError, match="aad must be bytes-like"):
            start(NONCE, "text")
        with pytest.raises(TypeError, match="data must be bytes-like"):
            start(NONCE).update("text")
        with pytest.raises(TypeError, match="must be a GCM, not CTR"):
            type(start(NONCE))(aes.CTR(KEY), NONCE)

    def test_it_cannot_be_copied(self, start):
        for duplicate in (copy.copy, copy.deepcopy, pickle.dumps):
            with pytest.raises(TypeError, match="cannot be copied"):
                duplicate(start(NONCE))

    def test_a_strided_or_wide_buffer_is_read_as_its_bytes(self, start):
        for view in (memoryview(DATA)[::2], memoryview(DATA).cast("I")):
            assert start(NONCE).update(view) == start(NONCE).update(bytes(view))


def test_it_keeps_its_key_alive():
    encryptor = aes.GCM(KEY).encryptor(NONCE, AAD)
    gc.collect()
    others = [aes.GCM(bytes(16)) for _ in range(20)]
    assert others
    assert encryptor.update(DATA) + encryptor.finalize() == SEALED


def before_each_crypt(patch, action):
    class MeddledCore:
        def __getattr__(self, name):
            if name == "amcl_gcm_crypt":
                action()
            return getattr(lib, name)

    patch.setattr("amcl._native.aes.lib", MeddledCore())


def test_what_is_decrypted_is_what_was_authenticated(monkeypatch):
    decryptor, buffer = GCM.decryptor(NONCE, AAD), bytearray(CIPHERTEXT)
    before_each_crypt(monkeypatch, lambda: buffer.__setitem__(0, CIPHERTEXT[0] ^ 1))
    assert decryptor.update(buffer) == DATA
    assert buffer != CIPHERTEXT
    decryptor.finalize(TAG)


def test_an_interrupted_update_changes_nothing(monkeypatch):
    encryptor, calls = GCM.encryptor(NONCE, AAD), iter([False, False, True])
    first = encryptor.update(DATA[:5])

    def interrupt_the_third():
        if next(calls):
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        before_each_crypt(patch, interrupt_the_third)
        with pytest.raises(KeyboardInterrupt):
            encryptor.update(bytes(100))
    assert first + encryptor.update(DATA[5:]) + encryptor.finalize() == SEALED
