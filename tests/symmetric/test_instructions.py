"""Each set of instructions that this processor has gives the portable code's bytes."""

import hashlib
import platform
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from amcl import aes, ec, hashes
from amcl._native import instructions, schemes
from amcl._native.library import ffi, lib
from amcl.rng import Drbg
from instruction_sets import AVAILABLE, FOR_AES, FOR_SHA, running_on

DATA = hashlib.shake_256().digest(1200)
KEYS = [DATA[:16], DATA[:24], DATA[:32]]
PORTABLE = ffi.new("amcl_aes_cipher *", lib.amcl_aes_portable)
# A batch has 128, 256 or 512 bytes, and CBC decrypts 512 at once.
LENGTHS = [*range(34), *(n + d for n in (128, 256, 384, 512, 1024) for d in range(-17, 18))]
GUARD = b"\xa5" * 32

for_aes, for_sha = (pytest.mark.parametrize("name", names) for names in (FOR_AES, FOR_SHA))


def require_same(name, results):
    with running_on("portable"):
        expected = results()
    with running_on(name):
        assert results() == expected


def expanded(cipher, key):
    lib.amcl_aes_init_with(schedule := ffi.new("amcl_aes *"), cipher, key, len(key))
    return schedule


def placed(data, offset):
    """A pointer `offset` bytes past a multiple of 64, and a way to read it and its neighbours."""
    room = ffi.new("uint8_t[]", len(data) + 192)
    start = -int(ffi.cast("uintptr_t", room)) % 64 + offset
    whole = GUARD + data + GUARD
    ffi.memmove(room + start, whole, len(whole))
    return room + start + len(GUARD), lambda: ffi.buffer(room + start, len(whole))[:]


def operations(cipher, key, block, data, offset=0):
    """All that the descriptor's operations write, apart and in place."""
    schedule, whole, written = expanded(cipher, key), len(data) // 16 * 16, []
    source, read_source = placed(data, offset)
    out, read_out = placed(bytes(len(data)), 3 * offset % 64)
    state, read_state = placed(block, 5 * offset % 64)
    for target in (out, source):
        for crypt in (cipher.encrypt, cipher.decrypt):
            crypt(schedule, target, source, whole)
            written += read_out(), read_source()
        for counter_bytes in (4, 16):
            cipher.counter(schedule, state, counter_bytes, target, source, len(data))
            written += read_out(), read_source(), read_state()
    cipher.ghash(state, key, source, len(data))
    return [*written, read_state()]


def require_same_operations(name, *arguments):
    assert operations(AVAILABLE[name].aes, *arguments) == operations(PORTABLE, *arguments)


@for_aes
def test_aes_at_each_length_around_a_block_or_a_batch(name):
    for length in LENGTHS:
        require_same_operations(name, KEYS[length % 3], DATA[-16:], DATA[:length])


@for_aes
def test_aes_at_each_alignment(name):
    for offset in range(64):
        require_same_operations(name, KEYS[0], DATA[-16:], DATA[:565], offset)


@for_aes
@pytest.mark.parametrize("byte", [b"\0", b"\xff", b"\x80", b"\1"], ids=bytes.hex)
def test_aes_on_extreme_bytes(name, byte):
    for size in (16, 24, 32):
        require_same_operations(name, byte * size, byte * 16, byte * 565)


@for_aes
@given(
    st.sampled_from([16, 24, 32]).flatmap(lambda n: st.binary(min_size=n, max_size=n)),
    st.binary(min_size=16, max_size=16),
    st.integers(0, 1100).flatmap(lambda n: st.binary(min_size=n, max_size=n)),
    st.integers(0, 63),
)
def test_aes_on_any_input(name, key, block, data, offset):
    require_same_operations(name, key, block, data, offset)


@pytest.mark.parametrize("name", ["portable", *FOR_AES])
@pytest.mark.parametrize("counter_bytes", [4, 16])
@pytest.mark.parametrize("bits", [8, 31, 32, 63, 64, 96, 128])
def test_the_counter_carries_or_wraps_at_each_block(name, counter_bytes, bits):
    cipher = PORTABLE if name == "portable" else AVAILABLE[name].aes
    schedule, blocks, modulus = expanded(cipher, KEYS[0]), 67, 256**counter_bytes
    first = (int.from_bytes(DATA[:16], "big") >> bits << bits) + 2**bits - blocks
    numbers = (first - first % modulus + (first + i) % modulus for i in range(2 * blocks))
    counters = [number.to_bytes(16, "big") for number in numbers]
    with running_on("portable"):
        stream = aes.ECB(KEYS[0]).encrypt(b"".join(counters))
    for i in range(blocks):
        counter, out = ffi.new("uint8_t[16]", counters[i]), ffi.new("uint8_t[]", 16 * blocks)
        cipher.counter(schedule, counter, counter_bytes, out, out, len(out))
        assert (bytes(out), bytes(counter)) == (stream[16 * i :][: len(out)], counters[i + blocks])


@for_aes
def test_every_mode(name):
    def results():
        key, iv, gcm = KEYS[1], DATA[-16:], aes.GCM(KEYS[2])
        found = [gcm.encrypt(DATA[:n], DATA, DATA[:300]) for n in (12, 16, 300)]
        for mode in (aes.CBC, aes.CFB, aes.CFB8, aes.OFB, aes.CTR):
            found += mode(key).encrypt(iv, DATA[:560]), mode(key).decrypt(iv, DATA[:560])
        return found

    require_same(name, results)


@for_sha
@pytest.mark.parametrize("hash", ["sha224", "sha256"])
def test_sha_at_each_length_alignment_and_cut(name, hash):
    with running_on(name):
        for length in [*range(200), 1023, 1024, 1025]:
            data, cut = memoryview(DATA)[length % 32 :][:length], length % 67
            running = getattr(hashes, hash)(data[:cut])
            running.update(data[cut:])
            whole = getattr(hashes, hash)(data)
            assert whole.digest() == running.digest() == hashlib.new(hash, data).digest()


@for_sha
@pytest.mark.parametrize("hash", ["sha224", "sha256"])
@given(st.binary(max_size=100), st.binary(min_size=1, max_size=300), st.integers(0, 100))
def test_what_is_built_on_sha(name, hash, key, data, length):
    def results():
        return [
            getattr(hashes, hash)(data).digest(),
            hashes.hmac(key, data, hash),
            hashes.hkdf(key, length, data, data, hash),
            hashes.kdf2(key, length, data, hash),
            hashes.pbkdf2(key, data, 3, length, hash),
            hashes.expand_message(key, data, length, hash),
            Drbg(data, hash=hash).generate(length, key),
        ]

    require_same(name, results)


@for_sha
def test_a_hash_keeps_its_sizes_and_its_oid(name):
    def facts(hash):
        return hash.digest_bytes, hash.block_bytes, hash.oid_bytes, bytes(hash.oid)

    assert facts(AVAILABLE[name].sha224) == facts(lib.amcl_sha224)
    assert facts(AVAILABLE[name].sha256) == facts(lib.amcl_sha256)


@pytest.mark.parametrize("name", AVAILABLE)
def test_ecdsa_and_ecies(name):
    def results():
        key = ec.PrivateKey.generate("p256", rng=Drbg(b"key"))
        sealed = key.public_key.encrypt(DATA, rng=Drbg(b"ephemeral"))
        return key.sign(DATA), sealed, key.decrypt(sealed)

    require_same(name, results)


@pytest.mark.parametrize("name", AVAILABLE)
def test_keys_and_hashes_take_what_is_chosen(name):
    row = AVAILABLE[name]
    with running_on(name):
        assert aes.GCM(KEYS[0])._aes._aes.cipher == row.aes
        for hash in ("sha224", "sha256"):
            ours = hashes._fixed_length(hash)
            assert ours.descriptor == ours.fresh.hash == (getattr(row, hash) or ours.portable)


def test_ecies_takes_the_chosen_cipher(monkeypatch):
    backwards = ffi.new("amcl_aes_cipher *", lib.amcl_aes_portable)
    backwards.encrypt, backwards.decrypt = PORTABLE.decrypt, PORTABLE.encrypt
    key = ec.PrivateKey.from_int("p256", 5)
    usual = key.public_key.encrypt(DATA, rng=Drbg(b"ephemeral"))
    monkeypatch.setattr(schemes, "quicker", lambda name: backwards)
    sealed = key.public_key.encrypt(DATA, rng=Drbg(b"ephemeral"))
    assert (sealed != usual, key.decrypt(sealed)) == (True, DATA)


@pytest.mark.parametrize("backend", ["", "portable", "neon", "avx2"])
def test_only_asking_for_portable_turns_them_off(monkeypatch, backend):
    monkeypatch.setenv("AMCL_BACKEND", backend)
    quickest = [] if backend == "portable" else FOR_AES[:1] + FOR_SHA[:1]
    assert list(instructions.chosen_instructions.__wrapped__()) == quickest


@pytest.mark.skipif(
    (sys.platform, platform.machine()) != ("linux", "x86_64"), reason="this is not Linux on x86-64"
)
def test_what_is_found_is_what_the_kernel_lists():
    flags = set(Path("/proc/cpuinfo").read_text().split())
    needs = {
        "vaes512": "vaes vpclmulqdq avx512bw",
        "vaes": "vaes vpclmulqdq avx2",
        "aes_ni": "aes pclmulqdq",
        "sha_ni": "sha_ni",
    }
    assert list(AVAILABLE) == [name for name in needs if flags >= set(needs[name].split())]
