"""AES and its modes. A short message is one call into C, and a long one goes in pieces.

C writes each result straight into its `bytes`, since a copy would take as long as the cipher.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .._locks import ForkSafeLock
from ..errors import Error
from .instructions import quicker
from .library import blank_bytes, ffi, lib, spans
from .pieces import concatenate, cut, feed

if TYPE_CHECKING:
    from typing_extensions import Buffer

BLOCK = 16
PIECE = 1 << 18
"""How many bytes one call may encrypt, which takes at most a few hundredths of a second."""

_GCM_MAX_BYTES = 2**36 - 32
_GCM_STATE = ffi.typeof("amcl_gcm_state *")
_MODES = {
    name: getattr(lib, f"AMCL_{name}") for name in ("ECB", "CBC", "CFB", "CFB8", "OFB", "CTR")
}


def _blank(length: int) -> tuple[bytes, Any]:
    """A result, and a pointer through which to fill it before anyone else sees it."""
    result: bytes = blank_bytes(length)
    return result, ffi.from_buffer("uint8_t[]", result)


class Aes:
    """An expanded key. A mode is the end of an amcl_aes_mode, such as "CBC"."""

    def __init__(self, key: bytes) -> None:
        self._aes = ffi.new("amcl_aes *")
        lib.amcl_aes_init_with(self._aes, quicker("aes"), key, len(key))

    def crypt(self, mode: str, iv: bytes, data: Buffer, *, decrypt: bool) -> bytes:
        source, length = spans(data)
        code, (result, out) = _MODES[mode], _blank(length)
        size = PIECE // BLOCK if mode == "CFB8" else PIECE  # which encrypts a block for each byte
        if length <= size:
            whole = lib.amcl_aes_decrypt if decrypt else lib.amcl_aes_encrypt
            whole(self._aes, code, iv, out, source, length)
            return result
        chain = ffi.new("uint8_t[16]", iv)
        piece = lib.amcl_aes_decrypt_piece if decrypt else lib.amcl_aes_encrypt_piece
        for start, count in cut(length, size):
            piece(self._aes, code, chain, out + start, source + start, count)
        return result

    def gcm_start(self, nonce: Buffer, aad: Buffer) -> Any:
        """An amcl_gcm_state that is ready for the message. This key must outlive it."""
        state, view = ffi.new(_GCM_STATE), memoryview(nonce).cast("B")
        lib.amcl_gcm_init(state, self._aes)
        if last := (len(view) - 1) // BLOCK * BLOCK:
            feed(lib.amcl_gcm_add_ciphertext, state, view[:last], PIECE)
        lib.amcl_gcm_start(state, bytes(view[last:]), len(view) - last)
        feed(lib.amcl_gcm_add_aad, state, aad, PIECE)
        return state

    def gcm_encrypt(self, nonce: Buffer, data: Buffer, aad: Buffer, tag_length: int) -> bytes:
        nonce_view, nonce_length, aad_view, aad_length, source, length = spans(nonce, aad, data)
        result, out = _blank(length + tag_length)
        if nonce_length + aad_length + length <= PIECE:
            options = [(nonce_view, aad_view, nonce_length, aad_length, tag_length)]
            lib.amcl_gcm_encrypt(self._aes, options, out, source, length)
            return result
        state = self.gcm_start(nonce, aad)
        _encrypt_and_hash(state, out, source, length)
        lib.amcl_gcm_tag(state, out + length, tag_length)
        return result

    def gcm_decrypt(
        self, nonce: Buffer, data: Buffer, aad: Buffer, tag_length: int
    ) -> bytes | None:
        """None if the tag is wrong. The data must be as long as a tag."""
        # The ciphertext is read for its tag and again to decrypt it, and must not change between.
        sealed = data if type(data) is bytes else concatenate(data)
        nonce_view, nonce_length, aad_view, aad_length, source, length = spans(nonce, aad, sealed)
        length -= tag_length
        result, out = _blank(length)
        if nonce_length + aad_length + length <= PIECE:
            options = [(nonce_view, aad_view, nonce_length, aad_length, tag_length)]
            return result if lib.amcl_gcm_decrypt(self._aes, options, out, source, length) else None
        state = self.gcm_start(nonce, aad)
        for start, count in cut(length, PIECE):
            lib.amcl_gcm_add_ciphertext(state, source + start, count)
        if not lib.amcl_gcm_verify(state, source + length, tag_length):
            return None
        for start, count in cut(length, PIECE):
            lib.amcl_gcm_crypt(state, out + start, source + start, count)
        return result


def require_gcm_length(length: int) -> None:
    if length > _GCM_MAX_BYTES:
        raise Error(f"a GCM message has at most {_GCM_MAX_BYTES:,} bytes")


def _encrypt_and_hash(state: Any, out: Any, source: Any, length: int) -> None:
    for start, count in cut(length, PIECE):
        lib.amcl_gcm_crypt(state, out + start, source + start, count)
        lib.amcl_gcm_add_ciphertext(state, out + start, count)


def _hash_and_decrypt(state: Any, out: Any, source: Any, length: int) -> None:
    """Both work on one copy, in case the source changes between them."""
    for start, count in cut(length, PIECE):
        ffi.memmove(piece := out + start, source + start, count)
        lib.amcl_gcm_add_ciphertext(state, piece, count)
        lib.amcl_gcm_crypt(state, piece, piece, count)


class GcmStream:
    """One message, in pieces of any length.

    The state has taken only whole blocks. The input of a last, partial block is held, and goes
    through again when more of it comes. An update works on a draft, so neither Ctrl-C nor a fork
    leaves half of one.
    """

    def __init__(self, key: Aes, nonce: Buffer, aad: Buffer, *, decrypt: bool) -> None:
        self._key, self._lock = key, ForkSafeLock()
        self._crypt = _hash_and_decrypt if decrypt else _encrypt_and_hash
        self._progress: tuple[Any, bytes] | None = key.gcm_start(nonce, aad), b""

    def _draft(self) -> tuple[Any, bytes]:
        if self._progress is None:
            raise Error("this GCM message has been finalized; start another")
        state, held = self._progress
        return ffi.new(_GCM_STATE, state[0]), held

    def _crypt_short(self, state: Any, block: bytes) -> bytes:
        result, out = _blank(len(block))
        self._crypt(state, out, *spans(block))
        return result

    def _continue_block(self, state: Any, held: bytes, out: Any, source: Any, count: int) -> bytes:
        """Adds at most enough to fill the block, and returns what is then held."""
        if not count:
            return held
        block = held + ffi.buffer(source, count)[:]
        is_whole = len(block) == BLOCK
        result = self._crypt_short(state if is_whole else ffi.new(_GCM_STATE, state[0]), block)
        ffi.memmove(out, result[len(held) :], count)
        return b"" if is_whole else block

    def update(self, data: Buffer) -> bytes:
        source, length = spans(data)
        with self._lock.in_this_process():
            state, held = self._draft()
            require_gcm_length(state.length + len(held) + length)
            result, out = _blank(length)
            start = min(-len(held) % BLOCK, length)
            end = length - (length - start) % BLOCK
            held = self._continue_block(state, held, out, source, start)
            self._crypt(state, out + start, source + start, end - start)
            held = self._continue_block(state, held, out + end, source + end, length - end)
            self._progress = state, held
        return result

    def finish(self, tag_length: int) -> bytes:
        """The true tag."""
        with self._lock.in_this_process():
            state, held = self._draft()
            self._crypt_short(state, held)
            tag, out = _blank(tag_length)
            lib.amcl_gcm_tag(state, out, tag_length)
            self._progress = None
        return tag


def padding_length(last_block: bytes) -> int:
    return int(lib.amcl_padding_length(last_block))
