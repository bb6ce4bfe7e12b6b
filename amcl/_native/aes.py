"""AES and its modes. A short message is one call into C, and a long one goes in pieces."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from .library import allocate, copy, ffi, lib, spans
from .pieces import concatenate, feed, joined, written

if TYPE_CHECKING:
    from typing_extensions import Buffer

BLOCK = 16
PIECE = 1 << 18
"""How many bytes one call may encrypt, which takes a few hundredths of a second."""

_MODES = {
    name: getattr(lib, f"AMCL_{name}") for name in ("ECB", "CBC", "CFB", "CFB8", "OFB", "CTR")
}


class Aes:
    """An expanded key. A mode is the end of an amcl_aes_mode, such as "CBC"."""

    def __init__(self, key: bytes) -> None:
        self._aes = ffi.new("amcl_aes *")
        lib.amcl_aes_init(self._aes, key, len(key))

    def crypt(self, mode: str, iv: bytes, data: Buffer, *, decrypt: bool) -> bytes:
        source, length = spans(data)
        code = _MODES[mode]
        size = PIECE // BLOCK if mode == "CFB8" else PIECE  # which encrypts a block for each byte
        if length <= size:
            out, whole = allocate(length), lib.amcl_aes_decrypt if decrypt else lib.amcl_aes_encrypt
            whole(self._aes, code, iv, out, source, length)
            return copy(out)
        chain = ffi.new("uint8_t[16]", iv)
        piece = lib.amcl_aes_decrypt_piece if decrypt else lib.amcl_aes_encrypt_piece

        def write(out: Any, start: int, count: int) -> None:
            piece(self._aes, code, chain, out, source + start, count)

        return joined(written(length, size, write))

    def gcm_encrypt(self, nonce: Buffer, data: Buffer, aad: Buffer, tag_length: int) -> bytes:
        nonce_view, nonce_length, aad_view, aad_length, source, length = spans(nonce, aad, data)
        if nonce_length + aad_length + length > PIECE:
            return joined(_GcmState(self._aes, nonce, aad).encrypt(source, length, tag_length))
        options = [(nonce_view, aad_view, nonce_length, aad_length, tag_length)]
        out = allocate(length + tag_length)
        lib.amcl_gcm_encrypt(self._aes, options, out, source, length)
        return copy(out)

    def gcm_decrypt(
        self, nonce: Buffer, data: Buffer, aad: Buffer, tag_length: int
    ) -> bytes | None:
        """None if the tag is wrong. The data must be as long as a tag."""
        # The ciphertext is read for its tag and again to decrypt it, and must not change between.
        sealed = data if type(data) is bytes else concatenate(data)
        nonce_view, nonce_length, aad_view, aad_length, source, length = spans(nonce, aad, sealed)
        length -= tag_length
        if nonce_length + aad_length + length > PIECE:
            return _GcmState(self._aes, nonce, aad).decrypt(sealed, length)
        options = [(nonce_view, aad_view, nonce_length, aad_length, tag_length)]
        out = allocate(length)
        return copy(out) if lib.amcl_gcm_decrypt(self._aes, options, out, source, length) else None


class _GcmState:
    """One long message."""

    def __init__(self, aes: Any, nonce: Buffer, aad: Buffer) -> None:
        self._state = ffi.new("amcl_gcm_state *")
        lib.amcl_gcm_init(self._state, aes)
        view = memoryview(nonce).cast("B")
        last = (len(view) - 1) // BLOCK * BLOCK
        feed(lib.amcl_gcm_add_ciphertext, self._state, view[:last], PIECE)
        lib.amcl_gcm_start(self._state, *spans(view[last:]))
        feed(lib.amcl_gcm_add_aad, self._state, aad, PIECE)

    def _crypt(self, source: Any, length: int) -> Iterator[Buffer]:
        def write(out: Any, start: int, count: int) -> None:
            lib.amcl_gcm_crypt(self._state, out, source + start, count)

        return written(length, PIECE, write)

    def encrypt(self, source: Any, length: int, tag_length: int) -> Iterator[Buffer]:
        for piece in self._crypt(source, length):
            lib.amcl_gcm_add_ciphertext(self._state, *spans(piece))
            yield piece
        tag = allocate(tag_length)
        lib.amcl_gcm_tag(self._state, tag, tag_length)
        yield copy(tag)

    def decrypt(self, sealed: bytes, length: int) -> bytes | None:
        feed(lib.amcl_gcm_add_ciphertext, self._state, memoryview(sealed)[:length], PIECE)
        if not lib.amcl_gcm_verify(self._state, *spans(sealed[length:])):
            return None
        return joined(self._crypt(spans(sealed)[0], length))


def padding_length(last_block: bytes) -> int:
    return int(lib.amcl_padding_length(last_block))
