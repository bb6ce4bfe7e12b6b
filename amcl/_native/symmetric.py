"""Hashes, and what is built on them. Messages are read where they lie, with no copy.

A short job is one call into C, and a long one goes in pieces. What C reads more than once is taken
as `bytes`, which another thread cannot change meanwhile.
"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any

from .._locks import ForkSafeLock
from .instructions import quicker
from .library import allocate, copy, ffi, lib, spans
from .pieces import cut, feed, joined, written

if TYPE_CHECKING:
    from typing_extensions import Buffer

PIECE = 1 << 22
"""How many bytes one call may hash, which takes a few hundredths of a second."""

_LONGEST_TAG = 255
_STATE = ffi.typeof("amcl_hash_state *")


def _after(state: Any, *strings: Buffer) -> Any:
    """A new hash state, which has also taken these strings."""
    later = ffi.new(_STATE, state[0])
    for string in strings:
        feed(lib.amcl_hash_update, later, string, PIECE)
    return later


def _finish(state: Any, length: int) -> bytes:
    """The digest, which uses up the state."""
    if length <= PIECE:
        out = allocate(length)
        lib.amcl_hash_final(state, out, length)
        return copy(out)
    lib.amcl_shake_end(state)
    size = PIECE - PIECE % state.hash.block_bytes
    return joined(written(length, size, lambda out, _, n: lib.amcl_shake_read(state, out, n)))


class Hash:
    """An amcl_hash, by hashlib's name for it."""

    def __init__(self, name: str) -> None:
        self.name = name
        constant = getattr(lib, "amcl_" + name.replace("shake_", "shake"))
        # cffi gives a constant by value. This copy must outlive every state that points to it.
        self.portable = ffi.new("amcl_hash *", constant)
        self.digest_bytes: int = constant.digest_bytes
        self.block_bytes: int = constant.block_bytes
        self.oid: bytes | None = copy(constant.oid)[: constant.oid_bytes] or None
        """The content of its OBJECT IDENTIFIER in DER, if it has one."""

    @cached_property
    def descriptor(self) -> Any:
        """Chosen on first use, so that AMCL_BACKEND may be set after the import."""
        return quicker(self.name) or self.portable

    @cached_property
    def fresh(self) -> Any:
        """The state before any input, which must only be copied."""
        state = ffi.new(_STATE)
        lib.amcl_hash_init(state, self.descriptor)
        return state

    def _derive(self, function: Any, length: int, *arguments: object) -> bytes:
        out = allocate(length)
        function(self.descriptor, out, length, *arguments)
        return copy(out)

    def digest(self, message: Buffer) -> bytes:
        span = spans(message)
        if span[1] <= PIECE:
            return self._derive(lib.amcl_digest, self.digest_bytes, [span], 1)
        return _finish(_after(self.fresh, message), self.digest_bytes)

    def hmac(self, key: Buffer, message: Buffer) -> bytes:
        both = spans(key, message)
        if both[1] + both[3] > PIECE:
            return self.hmac_of_parts(key, message)
        tag = allocate(self.digest_bytes)
        lib.amcl_hmac(self.descriptor, tag, *both)
        return copy(tag)

    def _keyed(self, key: Buffer) -> Any:
        """An amcl_hmac_state. HMAC takes a long key's digest in its place."""
        span, state = spans(key), ffi.new("amcl_hmac_state *")
        if span[1] > self.block_bytes:
            span = spans(self.digest(key))
        lib.amcl_hmac_init(state, self.descriptor, *span)
        return state

    def hmac_of_parts(self, key: Buffer, *parts: Buffer) -> bytes:
        state, tag = self._keyed(key), allocate(self.digest_bytes)
        for part in parts:
            feed(lib.amcl_hmac_update, state, part, PIECE)
        lib.amcl_hmac_final(state, tag, len(tag))
        return copy(tag)

    def hkdf(self, length: int, secret: Buffer, salt: Buffer, info: bytes) -> bytes:
        both = spans(secret, salt)
        if both[1] + both[3] + 255 * len(info) <= PIECE:
            return self._derive(lib.amcl_hkdf, length, *both, info, len(info))
        key, block, result = self.hmac(salt, secret), b"", b""
        for number in range(1, -(-length // self.digest_bytes) + 1):
            block = self.hmac_of_parts(key, block, info, bytes([number]))
            result += block
        return result[:length]

    def kdf2(self, length: int, secret: Buffer, info: bytes) -> bytes:
        size, span = self.digest_bytes, spans(secret)
        blocks_at_once = PIECE // (len(info) + 2 * self.block_bytes)
        if length <= blocks_at_once * size and span[1] <= PIECE:
            return self._derive(lib.amcl_kdf2, length, *span, info, len(info))
        keyed = _after(self.fresh, secret)

        def write(out: Any, start: int, count: int) -> None:
            number = start // size + 1
            if blocks_at_once:
                lib.amcl_kdf2_blocks(keyed, number, out, count, info, len(info))
            else:
                lib.amcl_hash_final(_after(keyed, number.to_bytes(4, "big"), info), out, count)

        return joined(written(length, max(blocks_at_once, 1) * size, write))

    def pbkdf2(self, length: int, password: Buffer, salt: Buffer, iterations: int) -> bytes:
        size, both = self.digest_bytes, spans(password, salt)
        iterations_at_once = PIECE // (2 * self.block_bytes)
        blocks_at_once = iterations_at_once // iterations
        if length <= blocks_at_once * size and both[1] + both[3] <= PIECE:
            return self._derive(lib.amcl_pbkdf2, length, *both, iterations)
        keyed = self._keyed(password)
        salted = _after(ffi.addressof(keyed, "inner"), salt)

        def write(out: Any, start: int, count: int) -> None:
            number = start // size + 1
            if blocks_at_once:
                lib.amcl_pbkdf2_blocks(keyed, salted, number, out, count, iterations)
                return
            link = allocate(size)
            lib.amcl_pbkdf2_blocks(keyed, salted, number, link, size, 1)
            ffi.memmove(out, link, count)
            for _, more in cut(iterations - 1, iterations_at_once):
                lib.amcl_pbkdf2_iterate(keyed, link, out, count, more)

        return joined(written(length, max(blocks_at_once, 1) * size, write))

    def expand_message(self, length: int, message: Buffer, tag: bytes, bits: int) -> bytes:
        span = spans(message)
        if span[1] + len(tag) <= PIECE:
            return self._derive(lib.amcl_expand_message, length, [span], 1, spans(tag), bits)
        if len(tag) > _LONGEST_TAG:
            oversize = _after(self.fresh, b"H2C-OVERSIZE-DST-", tag)
            tag = _finish(oversize, self.digest_bytes or (bits + 3) // 4)
        started, out = ffi.new(_STATE), allocate(length)
        lib.amcl_expand_start(started, self.descriptor)
        lib.amcl_expand_finish(_after(started, message), out, length, spans(tag))
        return copy(out)


class HashState:
    """An update makes a new state, so neither Ctrl-C, a fork nor a thread sees half of one."""

    __slots__ = ("_lock", "_state")

    def __init__(self, hash: Hash, data: Buffer) -> None:
        self._lock, self._state = ForkSafeLock(), _after(hash.fresh, data)

    def update(self, data: Buffer) -> None:
        with self._lock.in_this_process():
            self._state = _after(self._state, data)

    def take_from(self, other: HashState) -> None:
        self._state = other._state

    def digest(self, length: int) -> bytes:
        return _finish(_after(self._state), length)
