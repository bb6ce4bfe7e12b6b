"""Hashes, the generator and AES. Messages are read where they lie, with no copy."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .._locks import ForkSafeLock
from .library import allocate, copy, ffi, lib, spans

if TYPE_CHECKING:
    from typing_extensions import Buffer


class Hash:
    """An amcl_hash, by hashlib's name for it."""

    def __init__(self, name: str) -> None:
        self.name = name
        constant = getattr(lib, "amcl_" + name.replace("shake_", "shake"))
        # cffi gives a constant by value. This copy must outlive every state that points to it.
        self.descriptor = ffi.new("amcl_hash *", constant)
        self.digest_bytes: int = constant.digest_bytes
        self.block_bytes: int = constant.block_bytes
        self.oid: bytes | None = copy(constant.oid)[: constant.oid_bytes] or None
        """The content of its OBJECT IDENTIFIER in DER, if it has one."""
        self.fresh = ffi.new("amcl_hash_state *")
        """The state before any input, which must only be copied."""
        lib.amcl_hash_init(self.fresh, self.descriptor)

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
    """An update works on a copy, so no thread and no forked child sees half of one."""

    def __init__(self, hash: Hash) -> None:
        self._lock, self._state = ForkSafeLock(), hash.fresh

    def update(self, data: Buffer) -> None:
        with self._lock.in_this_process():
            draft = ffi.new("amcl_hash_state *", self._state[0])
            lib.amcl_hash_update(draft, *spans(data))
            self._state = draft

    def take_from(self, other: HashState) -> None:
        self._state = other._state

    def digest(self, length: int) -> bytes:
        state = self._state  # which keeps it alive, should another thread update
        ending, out = ffi.new("amcl_hash_state *", state[0]), allocate(length)
        lib.amcl_hash_final(ending, out, length)
        return copy(out)


class DrbgState:
    """It has a lock so that two threads never get the same bytes.

    C works on a draft without the GIL, so that a forked child never sees half of a change.
    """

    def __init__(self, hash: Hash, seed: bytes) -> None:
        self._lock = ForkSafeLock()
        self._state, self._draft = ffi.new("amcl_drbg *"), ffi.new("amcl_drbg *")
        lib.amcl_drbg_init(self._state, hash.descriptor, seed, len(seed))

    def reseed(self, seed: bytes) -> None:
        with self._lock.in_this_process():
            self._draft[0] = self._state[0]
            lib.amcl_drbg_reseed(self._draft, seed, len(seed))
            self._state[0] = self._draft[0]

    def generate(self, length: int, additional: Buffer) -> bytes:
        out = allocate(length)
        with self._lock.in_this_process():
            self._draft[0] = self._state[0]
            lib.amcl_drbg_generate(self._draft, out, length, *spans(additional))
            self._state[0] = self._draft[0]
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
