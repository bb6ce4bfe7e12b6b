"""AES and its modes, against cryptography."""

import pickle

import pytest
from cryptography.hazmat.decrepit.ciphers import modes as old_modes
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from hypothesis import example, given
from hypothesis import strategies as st

import amcl
from amcl import aes


def sized(sizes):
    return sizes.flatmap(lambda n: st.binary(min_size=n, max_size=n))


keys, ivs, messages = (
    sized(st.sampled_from([16, 24, 32])),
    sized(st.just(16)),
    sized(st.integers(0, 200)),
)
KEY, IV = bytes(range(16)), bytes(16)


def their_encryption(key, mode, data):
    encryptor = Cipher(algorithms.AES(key), mode).encryptor()
    return encryptor.update(data) + encryptor.finalize()


def test_the_example_of_fips_197():
    block = bytes.fromhex("00112233445566778899aabbccddeeff")
    assert aes.ECB(KEY).encrypt(block).hex() == "69c4e0d86a7b0430d8cdb78070b4c55a"


@pytest.mark.parametrize("mode", [old_modes.CFB, old_modes.CFB8, old_modes.OFB, modes.CTR])
@given(key=keys, iv=ivs, data=messages)
@example(key=KEY, iv=b"\xff" * 16, data=bytes(100))
def test_stream_modes(mode, key, iv, data):
    cipher, theirs = getattr(aes, mode.name)(key), their_encryption(key, mode(iv), data)
    assert cipher.encrypt(iv, data) == theirs
    assert cipher.decrypt(iv, theirs) == data


@given(keys, ivs, messages)
def test_block_modes(key, iv, data):
    missing = 16 - len(data) % 16
    padded = data + bytes([missing]) * missing
    for cipher, mode, ivs in ((aes.ECB(key), modes.ECB(), []), (aes.CBC(key), modes.CBC(iv), [iv])):
        theirs = their_encryption(key, mode, padded)
        assert cipher.encrypt(*ivs, padded) == cipher.encrypt(*ivs, data, padding=True) == theirs
        assert cipher.decrypt(*ivs, theirs) == padded
        assert cipher.decrypt(*ivs, theirs, padding=True) == data


@given(keys, sized(st.just(12) | st.integers(8, 40)), messages, messages)
@example(KEY, b"\xff" * 16, b"\xff" * 5000, b"\xff" * 99)
def test_gcm(key, nonce, data, aad):
    theirs = AESGCM(key).encrypt(nonce, data, aad)
    assert aes.GCM(key).encrypt(nonce, data, aad) == theirs
    assert aes.GCM(key).decrypt(nonce, theirs, aad) == data
    assert aes.GCM(key, tag_length=12).encrypt(nonce, data, aad) == theirs[:-4]


def test_every_change_to_a_sealed_message_gives_one_error():
    cipher, nonce = aes.GCM(KEY), bytes(12)
    sealed = cipher.encrypt(nonce, b"attack at dawn", b"header")
    changed = [sealed[:i] + bytes([sealed[i] ^ 1]) + sealed[i + 1 :] for i in range(len(sealed))]
    attempts = [
        (cipher, nonce, data, b"header") for data in (*changed, sealed[:-1], sealed[:3], b"")
    ]
    attempts += [(cipher, IV, sealed, b"header"), (cipher, nonce, sealed, b"")]
    attempts += [(aes.GCM(bytes(16)), nonce, sealed, b"header")]
    for attempt in attempts:
        with pytest.raises(amcl.DecryptionError) as failure:
            aes.GCM.decrypt(*attempt)
        assert failure.value.args == amcl.DecryptionError().args


@pytest.mark.parametrize(
    "block", [bytes(16), b"\x11" * 16, b"\xff" * 16, b"\x0f" + b"\x10" * 15, bytes(15) + b"\x02"]
)
def test_wrong_padding_is_refused(block):
    cipher = aes.CBC(KEY)
    with pytest.raises(amcl.DecryptionError):
        cipher.decrypt(IV, cipher.encrypt(IV, block), padding=True)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: aes.CTR(bytes(20)), "16, 24 or 32 bytes, not 20"),
        (lambda: aes.CTR(KEY).encrypt(bytes(12), b""), "16 bytes, not 12"),
        (lambda: aes.CBC(KEY).encrypt(IV, b"short"), "padding=True"),
        (lambda: aes.ECB(KEY).decrypt(b"short"), "whole blocks"),
        (lambda: aes.CBC(KEY).decrypt(IV, b"", padding=True), "whole blocks"),
        (lambda: aes.GCM(KEY, tag_length=0), "4, 8, or 12 to 16"),
        (lambda: aes.GCM(KEY).encrypt(b"", b"data"), "must not be empty"),
    ],
)
def test_a_wrong_length_names_the_right_one(call, cause):
    with pytest.raises(amcl.Error, match=cause):
        call()


def test_a_cipher_is_a_value_that_hides_its_key():
    cipher = aes.GCM(bytearray(KEY), 12)
    assert len({cipher, pickle.loads(pickle.dumps(cipher))}) == 1
    assert cipher not in (aes.GCM(KEY), aes.GCM(bytes(16), 12), aes.CTR(KEY))
    assert repr(cipher) == "<AES-128-GCM>"
