"""AES with keys of 16, 24 or 32 bytes, in constant time. Only GCM detects tampering."""

from __future__ import annotations

from operator import index
from typing import TYPE_CHECKING, Any, ClassVar

from ._arguments import as_bytes, byte_count, bytes_like, exactly
from ._native import equal
from ._native.aes import BLOCK, Aes, GcmStream, padding_length, require_gcm_length
from ._native.pieces import concatenate
from .errors import DecryptionError, Error

if TYPE_CHECKING:
    from ._arguments import BytesLike

__all__ = ["CBC", "CFB", "CFB8", "CTR", "ECB", "GCM", "OFB", "GCMDecryptor", "GCMEncryptor"]


def _iv(iv: BytesLike) -> bytes:
    return exactly(BLOCK, iv, "an IV")


class _Cipher:
    """A key, for use in one mode."""

    __slots__ = ("_aes", "_key")
    _mode: ClassVar[str]

    def __init__(self, key: BytesLike) -> None:
        if len(key := as_bytes(key, "key")) not in (16, 24, 32):
            raise Error(f"an AES key has 16, 24 or 32 bytes, not {len(key)}")
        self._key, self._aes = key, Aes(key)

    def _options(self) -> tuple[int, ...]:
        return ()

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return self._options() == other._options() and equal(self._key, other._key)

    def __hash__(self) -> int:
        return hash((self._mode, len(self._key)))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._key, *self._options())

    def __repr__(self) -> str:
        return f"<AES-{8 * len(self._key)}-{self._mode}>"


class _BlockCipher(_Cipher):
    """A mode that takes whole blocks, unless asked for the padding of PKCS #7."""

    __slots__ = ()

    def _encrypt(self, iv: bytes, data: BytesLike, padding: bool) -> bytes:
        data = bytes_like(data, "data")  # which stops a bytearray from changing its length
        missing = BLOCK - byte_count(data) % BLOCK
        if padding:
            data = concatenate(data, bytes([missing]) * missing)
        elif missing != BLOCK:
            raise Error(
                f"{self._mode} takes whole blocks of {BLOCK} bytes, not {byte_count(data)} bytes; "
                "pass padding=True for any length"
            )
        return self._aes.crypt(self._mode, iv, data, decrypt=False)

    def _decrypt(self, iv: bytes, data: BytesLike, padding: bool) -> bytes:
        data = bytes_like(data, "data")
        length = byte_count(data)
        if length % BLOCK or (padding and not length):
            raise DecryptionError(
                f"in {self._mode}, a ciphertext has whole blocks of {BLOCK} bytes, not {length}"
            )
        plaintext = self._aes.crypt(self._mode, iv, data, decrypt=True)
        if not padding:
            return plaintext
        if not (added := padding_length(plaintext[-BLOCK:])):
            raise DecryptionError
        return concatenate(memoryview(plaintext)[:-added])


class ECB(_BlockCipher):
    """AES on each block separately, so equal blocks show. It is only for building other things."""

    __slots__ = ()
    _mode = "ECB"

    def encrypt(self, data: BytesLike, padding: bool = False) -> bytes:
        """Encrypt whole blocks of 16 bytes, or with `padding=True`, any length by PKCS #7."""
        return self._encrypt(b"", data, padding)

    def decrypt(self, data: BytesLike, padding: bool = False) -> bytes:
        """Decrypt whole blocks. With `padding=True`, also check and remove the padding."""
        return self._decrypt(b"", data, padding)


class CBC(_BlockCipher):
    """AES in cipher block chaining mode. The IV has 16 bytes, and must be unpredictable."""

    __slots__ = ()
    _mode = "CBC"

    def encrypt(self, iv: BytesLike, data: BytesLike, padding: bool = False) -> bytes:
        """Encrypt whole blocks of 16 bytes, or with `padding=True`, any length by PKCS #7."""
        return self._encrypt(_iv(iv), data, padding)

    def decrypt(self, iv: BytesLike, data: BytesLike, padding: bool = False) -> bytes:
        """Decrypt whole blocks. With `padding=True`, also check and remove the padding.

        Check a MAC first: an attacker who learns whether paddings are right can decrypt messages.
        """
        return self._decrypt(_iv(iv), data, padding)


class _StreamCipher(_Cipher):
    __slots__ = ()

    def encrypt(self, iv: BytesLike, data: BytesLike) -> bytes:
        """Encrypt data of any length, under an IV of 16 bytes.

        The result is as long as the data.
        """
        return self._aes.crypt(self._mode, _iv(iv), bytes_like(data, "data"), decrypt=False)

    def decrypt(self, iv: BytesLike, data: BytesLike) -> bytes:
        """Decrypt data with the IV that encrypted it. Tampering is not detected."""
        return self._aes.crypt(self._mode, _iv(iv), bytes_like(data, "data"), decrypt=True)


class CFB(_StreamCipher):
    """AES in cipher feedback mode, which feeds back a whole block at a time."""

    __slots__ = ()
    _mode = "CFB"


class CFB8(_StreamCipher):
    """AES in cipher feedback mode, which feeds back one byte at a time."""

    __slots__ = ()
    _mode = "CFB8"


class OFB(_StreamCipher):
    """AES in output feedback mode. Never use an IV twice with one key."""

    __slots__ = ()
    _mode = "OFB"


class CTR(_StreamCipher):
    """AES in counter mode. The IV is the first counter, a big-endian number of 128 bits.

    Never use a counter twice with one key.
    """

    __slots__ = ()
    _mode = "CTR"


def _nonce_and_aad(nonce: BytesLike, aad: BytesLike) -> tuple[BytesLike, BytesLike]:
    nonce, aad = bytes_like(nonce, "nonce"), bytes_like(aad, "aad")
    if not byte_count(nonce):
        raise Error("a GCM nonce must not be empty; 12 bytes is the usual length")
    return nonce, aad


def _gcm_arguments(
    nonce: BytesLike, data: BytesLike, aad: BytesLike, tag_in_data: int
) -> tuple[BytesLike, BytesLike, BytesLike]:
    (nonce, aad), data = _nonce_and_aad(nonce, aad), bytes_like(data, "data")
    require_gcm_length(length := byte_count(data) - tag_in_data)
    if length < 0:
        raise DecryptionError
    return nonce, data, aad


class GCM(_Cipher):
    """AES in Galois/counter mode, which encrypts and also detects tampering.

    Never use a nonce twice with one key. The usual length of a nonce is 12 bytes.
    """

    __slots__ = ("_tag_length",)
    _mode = "GCM"

    def __init__(self, key: BytesLike, tag_length: int = 16) -> None:
        if (tag_length := index(tag_length)) not in (4, 8, 12, 13, 14, 15, 16):
            raise Error(f"a GCM tag has 4, 8, or 12 to 16 bytes, not {tag_length}")
        super().__init__(key)
        self._tag_length = tag_length

    def _options(self) -> tuple[int, ...]:
        return (self._tag_length,)

    def encrypt(self, nonce: BytesLike, data: BytesLike, aad: BytesLike = b"") -> bytes:
        """Return the ciphertext followed by the tag. `aad` is authenticated, but not encrypted."""
        return self._aes.gcm_encrypt(*_gcm_arguments(nonce, data, aad, 0), self._tag_length)

    def decrypt(self, nonce: BytesLike, data: BytesLike, aad: BytesLike = b"") -> bytes:
        """Check the tag, and only then decrypt. A wrong tag raises `DecryptionError`."""
        arguments = _gcm_arguments(nonce, data, aad, self._tag_length)
        if (plaintext := self._aes.gcm_decrypt(*arguments, self._tag_length)) is None:
            raise DecryptionError
        return plaintext

    def encryptor(self, nonce: BytesLike, aad: BytesLike = b"") -> GCMEncryptor:
        """Start to encrypt one message in pieces, such as a file that is larger than memory."""
        return GCMEncryptor(self, nonce, aad)

    def decryptor(self, nonce: BytesLike, aad: BytesLike = b"") -> GCMDecryptor:
        """Start to decrypt one message in pieces. Trust none of it until `finalize` returns."""
        return GCMDecryptor(self, nonce, aad)


class _GCMInPieces:
    __slots__ = ("_stream", "_tag_length")
    _decrypts: ClassVar[bool]

    def __init__(self, cipher: GCM, nonce: BytesLike, aad: BytesLike = b"") -> None:
        if not isinstance(cipher, GCM):
            raise TypeError(f"cipher must be a GCM, not {type(cipher).__name__}")
        self._stream = GcmStream(cipher._aes, *_nonce_and_aad(nonce, aad), decrypt=self._decrypts)
        self._tag_length = cipher._tag_length

    def __reduce__(self) -> str:
        raise TypeError("a GCM message in pieces cannot be copied or pickled")

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


class GCMEncryptor(_GCMInPieces):
    """An encryption in progress. Its outputs, joined, are what `GCM.encrypt` would give."""

    __slots__ = ()
    _decrypts = False

    def update(self, data: BytesLike) -> bytes:
        """Encrypt the next piece, which may have any length. The result is as long as the piece."""
        return self._stream.update(bytes_like(data, "data"))

    def finalize(self) -> bytes:
        """End the message, and return its tag."""
        return self._stream.finish(self._tag_length)


class GCMDecryptor(_GCMInPieces):
    """A decryption in progress. Give the ciphertext to `update`, and the tag to `finalize`."""

    __slots__ = ()
    _decrypts = True

    def update(self, data: BytesLike) -> bytes:
        """Decrypt the next piece. The result may be forged until `finalize` returns."""
        return self._stream.update(bytes_like(data, "data"))

    def finalize(self, tag: BytesLike) -> None:
        """End the message, and check its tag. If that raises `DecryptionError`, throw away all of
        the plaintext.
        """
        tag = as_bytes(tag, "tag")
        if not equal(self._stream.finish(self._tag_length), tag):
            raise DecryptionError
