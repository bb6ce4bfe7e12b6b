"""X25519 and X448, of RFC 7748. A curve is "x25519" or "x448"."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ._arguments import exactly, random_bytes
from ._keys import Rfc8410Key, one_of
from ._native.schemes import has_small_order, xdh
from .algebra.lookup import resolve
from .errors import DecodeError, Error

if TYPE_CHECKING:
    from ._arguments import BytesLike
    from .algebra.curve import Curve
    from .rng import Drbg

__all__ = ["PrivateKey", "PublicKey", "x448", "x25519"]


def _curve(curve: Curve | str) -> Curve:
    return one_of(("curve25519", "curve448"), curve, "XDH")


def _string(curve: Curve, data: BytesLike, what: str) -> bytes:
    return exactly(curve.Fp.byte_length(), data, f"the {curve.name.replace('curve', 'X')} {what}")


def _multiply(curve: Curve, scalar: BytesLike, u: BytesLike) -> bytes:
    return xdh(curve._core, _string(curve, scalar, "scalar"), _string(curve, u, "coordinate"))


def x25519(scalar: BytesLike, u: BytesLike) -> bytes:
    """Multiply the point u by the scalar, as the RFC's function X25519 does on any 32 bytes.

    A u of small order gives zeros. `PublicKey` refuses such a u.
    """
    return _multiply(resolve("curve25519"), scalar, u)


def x448(scalar: BytesLike, u: BytesLike) -> bytes:
    """Multiply the point u by the scalar, as the RFC's function X448 does on any 56 bytes."""
    return _multiply(resolve("curve448"), scalar, u)


class PublicKey(Rfc8410Key):
    """An X25519 or X448 public key.

    As the RFC demands, it may be unreduced or lie on the twist. It may not have small order.
    """

    __slots__ = ()

    @classmethod
    def from_bytes(cls, curve: Curve | str, data: BytesLike) -> PublicKey:
        """Decode a key of 32 bytes for X25519, or of 56 bytes for X448."""
        E = _curve(curve)
        u = _string(E, data, "public key")
        if has_small_order(E._core, u):
            raise DecodeError("a point of small order is not a public key")
        return cls._make(E, u)


class PrivateKey(Rfc8410Key):
    """An X25519 or X448 private key."""

    __slots__ = ("_public_key",)
    _public_key: PublicKey
    _is_secret = True

    @classmethod
    def generate(cls, curve: Curve | str, rng: Drbg | None = None) -> PrivateKey:
        """Draw a new key, from `rng` or else from the operating system."""
        return cls.from_bytes(curve, random_bytes(_curve(curve).Fp.byte_length(), rng))

    @classmethod
    def from_bytes(cls, curve: Curve | str, data: BytesLike) -> PrivateKey:
        """Make a key from 32 secret bytes for X25519, or from 56 for X448."""
        E = _curve(curve)
        scalar = _string(E, data, "private key")
        public = xdh(E._core, scalar, bytes(E.G.generator))
        # Of all clamped scalars, only 4 r on curve448 does this.
        if not any(public):
            raise Error("this private key is a multiple of the group's order")
        return cls._make(E, scalar, _public_key=PublicKey._make(E, public))

    @property
    def public_key(self) -> PublicKey:
        """The public key that belongs to this private key."""
        return self._public_key

    def exchange(self, public_key: PublicKey) -> bytes:
        """Agree a secret with the owner of the public key. The result is never all zeros.

        Do not use it as a key. Derive keys from it, for example with `hashes.hkdf`.
        """
        self._require_partner(public_key, PublicKey)
        return xdh(self._curve._core, self._bytes, public_key._bytes)
