"""Hashes, the generator and AES. Messages are read where they lie, with no copy."""

from __future__ import annotations

from threading import Lock
from typing import TYPE_CHECKING, Any

from .library import allocate, copy, ffi, lib, spans

if TYPE_CHECKING:
    from typing_extensions import Buffer


class Hash:
    """An amcl_hash, by the end of its name in C."""

    def __init__(self, name: str) -> None:
        # cffi gives a constant by value. This copy must outlive every state that points to it.
        self.descriptor = ffi.new("amcl_hash *", getattr(lib, f"amcl_{name}"))
        self.digest_bytes: int = self.descriptor.digest_bytes
        self.block_bytes: int = self.descriptor.block_bytes

    def _derive(self, function: Any, length: int, *arguments: object) -> bytes:
        out = allocate(length)
        function(self.descriptor, out, length, *arguments)
        return copy(out)

    def digest(self, message: Buffer) -> bytes:
        return self._derive(lib.amcl_digest, self.digest_bytes, [spans(message)], 1)

    def hmac(self, key: Buffer, message: Buffer) -> bytes:
        tag = allocate(self.digest_bytes)
        lib.amcl_hmac(self.descriptor, tag, *spans(key, message))
        return copy(tag)

    def hkdf(self, length: int, secret: Buffer, salt: Buffer, info: Buffer) -> bytes:
        return self._derive(lib.amcl_hkdf, length, *spans(secret, salt, info))

    def kdf2(self, length: int, secret: Buffer, info: Buffer) -> bytes:
        return self._derive(lib.amcl_kdf2, length, *spans(secret, info))

    def pbkdf2(self, length: int, password: Buffer, salt: Buffer, iterations: int) -> bytes:
        return self._derive(lib.amcl_pbkdf2, length, *spans(password, salt), iterations)

    def expand_message(self, length: int, message: Buffer, tag: Buffer, bits: int) -> bytes:
        return self._derive(lib.amcl_expand_message, length, [spans(message)], 1, spans(tag), bits)


class HashState:
    """It has a lock because C changes it without the GIL."""

    def __init__(self, hash: Hash) -> None:
        self._lock, self._state = Lock(), ffi.new("amcl_hash_state *")
        lib.amcl_hash_init(self._state, hash.descriptor)

    def update(self, data: Buffer) -> None:
        with self._lock:
            lib.amcl_hash_update(self._state, *spans(data))

    def take_from(self, other: HashState) -> None:
        with other._lock:
            self._state[0] = other._state[0]

    def digest(self, length: int) -> bytes:
        with self._lock:
            ending = ffi.new("amcl_hash_state *", self._state[0])
        out = allocate(length)
        lib.amcl_hash_final(ending, out, length)
        return copy(out)


class DrbgState:
    """It has a lock so that two threads never get the same bytes."""

    def __init__(self, hash: Hash, seed: bytes) -> None:
        self._lock, self._state = Lock(), ffi.new("amcl_drbg *")
        lib.amcl_drbg_init(self._state, hash.descriptor, seed, len(seed))

    def reseed(self, seed: bytes) -> None:
        with self._lock:
            lib.amcl_drbg_reseed(self._state, seed, len(seed))

    def generate(self, length: int, additional: Buffer) -> bytes:
        out = allocate(length)
        with self._lock:
            lib.amcl_drbg_generate(self._state, out, length, *spans(additional))
        return copy(out)


class Aes:
    """An expanded key. A mode is the end of an amcl_aes_mode, such as "CBC"."""

    def __init__(self, key: bytes) -> None:
        self._aes = ffi.new("amcl_aes *")
        lib.amcl_aes_init(self._aes, key, len(key))

    def crypt(self, mode: str, iv: bytes, data: Buffer, *, decrypt: bool) -> bytes:
        source, length = spans(data)
        out, function = allocate(length), lib.amcl_aes_decrypt if decrypt else lib.amcl_aes_encrypt
        function(self._aes, getattr(lib, f"AMCL_{mode}"), iv, out, source, length)
        return copy(out)

    def gcm(
        self, nonce: Buffer, data: Buffer, aad: Buffer, tag_length: int, *, decrypt: bool
    ) -> bytes | None:
        """None if the tag is wrong. To decrypt, the data must be as long as a tag."""
        nonce_view, nonce_length, aad_view, aad_length, source, length = spans(nonce, aad, data)
        fields = nonce_view, aad_view, nonce_length, aad_length, tag_length
        options = ffi.new("amcl_gcm_options *", fields)
        if decrypt:
            out = allocate(length - tag_length)
            is_authentic = lib.amcl_gcm_decrypt(self._aes, options, out, source, len(out))
            return copy(out) if is_authentic else None
        out = allocate(length + tag_length)
        lib.amcl_gcm_encrypt(self._aes, options, out, source, length)
        return copy(out)


def padding_length(last_block: bytes) -> int:
    return int(lib.amcl_padding_length(last_block))
