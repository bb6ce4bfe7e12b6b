"""SHA-1, SHA-2, SHA-3, SHAKE and Keccak-256 with hashlib's interface, HMAC, and key derivation.

`hash=` is the name of any class here. Only `expand_message` takes "shake_128" and "shake_256".
"""

from __future__ import annotations

import warnings
from typing import TYPE_CHECKING, ClassVar, TypeVar

from ._arguments import as_bytes, bytes_like, choose, require_tag, within
from ._native.symmetric import Hash, HashState
from .errors import WeakHashWarning

if TYPE_CHECKING:
    from ._arguments import BytesLike

__all__ = [
    "expand_message",
    "hkdf",
    "hmac",
    "kdf2",
    "keccak_256",
    "pbkdf2",
    "sha1",
    "sha3_256",
    "sha3_384",
    "sha3_512",
    "sha224",
    "sha256",
    "sha384",
    "sha512",
    "shake_128",
    "shake_256",
]

H = TypeVar("H", bound="_Running")

MAX_OUTPUT = 2**31 - 1
"""The most bytes that one call gives, where its standard sets no lower limit."""

_NAMES = (
    "sha1 sha224 sha256 sha384 sha512 sha3_256 sha3_384 sha3_512 keccak_256 shake_128 shake_256"
)
_ALL = {name: Hash(name) for name in _NAMES.split()}
_FIXED_LENGTH = {name: hash for name, hash in _ALL.items() if hash.digest_bytes}


def _fixed_length(name: str) -> Hash:
    return choose(_FIXED_LENGTH, name, "there is no fixed-length hash named")


def _any_length(name: str) -> Hash:
    return choose(_ALL, name, "there is no hash named")


def _warn_if_weak(hash: Hash, stacklevel: int = 2) -> None:
    """For the calls that sign. `stacklevel` counts as if they called `warnings.warn`."""
    if hash.name == "sha1":
        warnings.warn(
            "SHA-1 has collisions, so this signature may also fit another message; use sha256",
            WeakHashWarning,
            stacklevel=stacklevel + 1,
        )


class _Running:
    """A hash of the bytes given so far."""

    name: ClassVar[str]
    """The name by which `hash=` chooses this hash."""

    def __init__(self, data: BytesLike = b"", *, usedforsecurity: bool = True) -> None:
        self._state = HashState(_ALL[self.name], bytes_like(data, "data"))

    @property
    def digest_size(self) -> int:
        """The length of the digest in bytes. It is 0 for SHAKE, whose output has any length."""
        return _ALL[self.name].digest_bytes

    @property
    def block_size(self) -> int:
        """The number of bytes that the hash takes in at each step."""
        return _ALL[self.name].block_bytes

    def update(self, data: BytesLike) -> None:
        """Append these bytes to the message."""
        self._state.update(bytes_like(data, "data"))

    def copy(self: H) -> H:
        """Return an independent hash of the same bytes so far."""
        twin = type(self)()
        twin._state.take_from(self._state)
        return twin

    __copy__ = copy

    def __reduce__(self) -> str:
        raise TypeError("a running hash cannot be pickled; keep its digest")

    def __repr__(self) -> str:
        return f"<running {self.name}>"


class _FixedLength(_Running):
    def digest(self) -> bytes:
        """Return the digest of the bytes so far. More can still be added afterward."""
        return self._state.digest(self.digest_size)

    def hexdigest(self) -> str:
        """Return the digest in hexadecimal."""
        return self.digest().hex()


class _Shake(_Running):
    def digest(self, length: int) -> bytes:
        """Return `length` bytes of output for the message so far."""
        return self._state.digest(within(length, 0, MAX_OUTPUT, "length"))

    def hexdigest(self, length: int) -> str:
        """Return `length` bytes of output in hexadecimal."""
        return self.digest(length).hex()


class sha1(_FixedLength):
    """SHA-1, with a digest of 20 bytes.

    Its collisions can be found, so use it only for old data.
    """

    name = "sha1"
    """The name by which `hash=` chooses this hash."""


class sha224(_FixedLength):
    """SHA-224 of FIPS 180-4, with a digest of 28 bytes."""

    name = "sha224"
    """The name by which `hash=` chooses this hash."""


class sha256(_FixedLength):
    """SHA-256 of FIPS 180-4, with a digest of 32 bytes."""

    name = "sha256"
    """The name by which `hash=` chooses this hash."""


class sha384(_FixedLength):
    """SHA-384 of FIPS 180-4, with a digest of 48 bytes."""

    name = "sha384"
    """The name by which `hash=` chooses this hash."""


class sha512(_FixedLength):
    """SHA-512 of FIPS 180-4, with a digest of 64 bytes."""

    name = "sha512"
    """The name by which `hash=` chooses this hash."""


class sha3_256(_FixedLength):
    """SHA3-256 of FIPS 202, with a digest of 32 bytes."""

    name = "sha3_256"
    """The name by which `hash=` chooses this hash."""


class sha3_384(_FixedLength):
    """SHA3-384 of FIPS 202, with a digest of 48 bytes."""

    name = "sha3_384"
    """The name by which `hash=` chooses this hash."""


class sha3_512(_FixedLength):
    """SHA3-512 of FIPS 202, with a digest of 64 bytes."""

    name = "sha3_512"
    """The name by which `hash=` chooses this hash."""


class keccak_256(_FixedLength):
    """Ethereum's hash. It pads differently from `sha3_256`, so the digests differ."""

    name = "keccak_256"
    """The name by which `hash=` chooses this hash."""


class shake_128(_Shake):
    """SHAKE128 of FIPS 202, whose output has any length that is asked for."""

    name = "shake_128"
    """The name by which `hash=` chooses this hash."""


class shake_256(_Shake):
    """SHAKE256 of FIPS 202, whose output has any length that is asked for."""

    name = "shake_256"
    """The name by which `hash=` chooses this hash."""


def hmac(key: BytesLike, msg: BytesLike, hash: str = "sha256") -> bytes:
    """Compute the HMAC tag of a message. Compare tags with `secrets.compare_digest`, not `==`."""
    return _fixed_length(hash).hmac(bytes_like(key, "key"), bytes_like(msg, "msg"))


def hkdf(
    secret: BytesLike,
    length: int,
    salt: BytesLike = b"",
    info: BytesLike = b"",
    hash: str = "sha256",
) -> bytes:
    """Derive `length` bytes of key from a secret, by the HKDF of RFC 5869."""
    function = _fixed_length(hash)
    length = within(length, 0, 255 * function.digest_bytes, "length")
    secret, salt = bytes_like(secret, "secret"), bytes_like(salt, "salt")
    return function.hkdf(length, secret, salt, as_bytes(info, "info"))


def kdf2(secret: BytesLike, length: int, info: BytesLike = b"", hash: str = "sha256") -> bytes:
    """Derive `length` bytes of key by KDF2 of ISO 18033-2, which is also that of ANS X9.63."""
    length = within(length, 0, MAX_OUTPUT, "length")
    return _fixed_length(hash).kdf2(length, bytes_like(secret, "secret"), as_bytes(info, "info"))


def pbkdf2(
    password: BytesLike, salt: BytesLike, iterations: int, length: int, hash: str = "sha256"
) -> bytes:
    """Derive `length` bytes of key from a password, by PBKDF2 of RFC 8018 with HMAC."""
    iterations = within(iterations, 1, 2**32 - 1, "iterations")
    length = within(length, 0, MAX_OUTPUT, "length")
    password, salt = bytes_like(password, "password"), bytes_like(salt, "salt")
    return _fixed_length(hash).pbkdf2(length, password, salt, iterations)


def expand_message(
    msg: BytesLike,
    dst: BytesLike,
    length: int,
    hash: str = "sha256",
    security_bits: int | None = None,
) -> bytes:
    """Stretch a message to `length` uniform bytes, under the domain separation tag `dst`.

    This is expand_message_xmd of RFC 9380, or with SHAKE, expand_message_xof. The second shortens a
    tag of over 255 bytes to twice `security_bits`, which by default is 128 for "shake_128" and 256
    for "shake_256".
    """
    function = _any_length(hash)
    msg, dst = bytes_like(msg, "msg"), as_bytes(dst, "dst")
    require_tag(dst)
    if security_bits is None:
        security_bits = 128 if hash == "shake_128" else 256
    most = 255 * function.digest_bytes or 65535
    return function.expand_message(
        within(length, 0, most, "length"), msg, dst, within(security_bits, 1, 256, "security_bits")
    )
