"""SHA-2 and SHAKE256 with hashlib's interface, HMAC, and the functions that derive keys.

`hash=` is "sha256", "sha384" or "sha512"; `expand_message` also takes "shake_256".
"""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, TypeVar

from ._arguments import choose, require_tag, within
from ._native.symmetric import Hash, HashState

if TYPE_CHECKING:
    from ._arguments import BytesLike

__all__ = [
    "expand_message",
    "hkdf",
    "hmac",
    "kdf2",
    "pbkdf2",
    "sha256",
    "sha384",
    "sha512",
    "shake_256",
]

H = TypeVar("H", bound="_Running")

MAX_OUTPUT = 2**31 - 1
"""The most bytes that one call gives, where its standard sets no lower limit."""

_FIXED_LENGTH = {name: Hash(name) for name in ("sha256", "sha384", "sha512")}
_ALL = _FIXED_LENGTH | {"shake_256": Hash("shake256")}


def _fixed_length(name: str) -> Hash:
    return choose(_FIXED_LENGTH, name, "there is no fixed-length hash named")


def _any_length(name: str) -> Hash:
    return choose(_ALL, name, "there is no hash named")


class _Running:
    """A hash of the bytes given so far."""

    name: ClassVar[str]

    def __init__(self, data: BytesLike = b"", *, usedforsecurity: bool = True) -> None:
        self._state = HashState(_ALL[self.name])
        self.update(data)

    @property
    def digest_size(self) -> int:
        return _ALL[self.name].digest_bytes

    @property
    def block_size(self) -> int:
        return _ALL[self.name].block_bytes

    def update(self, data: BytesLike) -> None:
        self._state.update(data)

    def copy(self: H) -> H:
        twin = type(self)()
        twin._state.take_from(self._state)
        return twin

    __copy__ = copy

    def __reduce__(self) -> str:
        raise TypeError("a running hash cannot be pickled; keep its digest")

    def __repr__(self) -> str:
        return f"<running {self.name}>"


class _Sha2(_Running):
    def digest(self) -> bytes:
        return self._state.digest(self.digest_size)

    def hexdigest(self) -> str:
        return self.digest().hex()


class sha256(_Sha2):
    name = "sha256"


class sha384(_Sha2):
    name = "sha384"


class sha512(_Sha2):
    name = "sha512"


class shake_256(_Running):
    name = "shake_256"

    def digest(self, length: int) -> bytes:
        return self._state.digest(within(length, 0, MAX_OUTPUT, "length"))

    def hexdigest(self, length: int) -> str:
        return self.digest(length).hex()


def hmac(key: BytesLike, msg: BytesLike, hash: str = "sha256") -> bytes:
    """Compare tags with `secrets.compare_digest`, not with `==`."""
    return _fixed_length(hash).hmac(key, msg)


def hkdf(
    secret: BytesLike,
    length: int,
    salt: BytesLike = b"",
    info: BytesLike = b"",
    hash: str = "sha256",
) -> bytes:
    """Extract and expand, as in RFC 5869."""
    function = _fixed_length(hash)
    return function.hkdf(
        within(length, 0, 255 * function.digest_bytes, "length"), secret, salt, info
    )


def kdf2(secret: BytesLike, length: int, info: BytesLike = b"", hash: str = "sha256") -> bytes:
    """KDF2 of ISO 18033-2, which is also the function of ANS X9.63."""
    return _fixed_length(hash).kdf2(within(length, 0, MAX_OUTPUT, "length"), secret, info)


def pbkdf2(
    password: BytesLike, salt: BytesLike, iterations: int, length: int, hash: str = "sha256"
) -> bytes:
    """PBKDF2 of RFC 8018, with HMAC."""
    iterations = within(iterations, 1, 2**32 - 1, "iterations")
    length = within(length, 0, MAX_OUTPUT, "length")
    return _fixed_length(hash).pbkdf2(length, password, salt, iterations)


def expand_message(
    msg: BytesLike, dst: BytesLike, length: int, hash: str = "sha256", security_bits: int = 256
) -> bytes:
    """expand_message_xmd of RFC 9380, or with "shake_256", expand_message_xof.

    The second shortens a tag of over 255 bytes to twice `security_bits`.
    """
    function = _any_length(hash)
    require_tag(dst)
    most = 255 * function.digest_bytes or 65535
    return function.expand_message(
        within(length, 0, most, "length"), msg, dst, within(security_bits, 1, 256, "security_bits")
    )
