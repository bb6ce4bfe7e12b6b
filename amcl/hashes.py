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

    def __init__(self, data: BytesLike = b"", *, usedforsecurity: bool = True) -> None:
        self._state = HashState(_ALL[self.name], bytes_like(data, "data"))

    @property
    def digest_size(self) -> int:
        return _ALL[self.name].digest_bytes

    @property
    def block_size(self) -> int:
        return _ALL[self.name].block_bytes

    def update(self, data: BytesLike) -> None:
        self._state.update(bytes_like(data, "data"))

    def copy(self: H) -> H:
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
        return self._state.digest(self.digest_size)

    def hexdigest(self) -> str:
        return self.digest().hex()


class _Shake(_Running):
    def digest(self, length: int) -> bytes:
        return self._state.digest(within(length, 0, MAX_OUTPUT, "length"))

    def hexdigest(self, length: int) -> str:
        return self.digest(length).hex()


class sha1(_FixedLength):
    """Its collisions can be found, so it is for reading what others wrote."""

    name = "sha1"


class sha224(_FixedLength):
    name = "sha224"


class sha256(_FixedLength):
    name = "sha256"


class sha384(_FixedLength):
    name = "sha384"


class sha512(_FixedLength):
    name = "sha512"


class sha3_256(_FixedLength):
    name = "sha3_256"


class sha3_384(_FixedLength):
    name = "sha3_384"


class sha3_512(_FixedLength):
    name = "sha3_512"


class keccak_256(_FixedLength):
    """Ethereum's hash. It pads differently from `sha3_256`, so the digests differ."""

    name = "keccak_256"


class shake_128(_Shake):
    name = "shake_128"


class shake_256(_Shake):
    name = "shake_256"


def hmac(key: BytesLike, msg: BytesLike, hash: str = "sha256") -> bytes:
    """Compare tags with `secrets.compare_digest`, not with `==`."""
    return _fixed_length(hash).hmac(bytes_like(key, "key"), bytes_like(msg, "msg"))


def hkdf(
    secret: BytesLike,
    length: int,
    salt: BytesLike = b"",
    info: BytesLike = b"",
    hash: str = "sha256",
) -> bytes:
    """Extract and expand, as in RFC 5869."""
    function = _fixed_length(hash)
    length = within(length, 0, 255 * function.digest_bytes, "length")
    secret, salt = bytes_like(secret, "secret"), bytes_like(salt, "salt")
    return function.hkdf(length, secret, salt, as_bytes(info, "info"))


def kdf2(secret: BytesLike, length: int, info: BytesLike = b"", hash: str = "sha256") -> bytes:
    """KDF2 of ISO 18033-2, which is also the function of ANS X9.63."""
    length = within(length, 0, MAX_OUTPUT, "length")
    return _fixed_length(hash).kdf2(length, bytes_like(secret, "secret"), as_bytes(info, "info"))


def pbkdf2(
    password: BytesLike, salt: BytesLike, iterations: int, length: int, hash: str = "sha256"
) -> bytes:
    """PBKDF2 of RFC 8018, with HMAC."""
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
    """expand_message_xmd of RFC 9380, or with SHAKE, expand_message_xof.

    The second shortens a tag of over 255 bytes to twice `security_bits`, which by default is
    128 for "shake_128" and 256 for "shake_256".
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
