"""Ed25519 and Ed448, of RFC 8032.

A `context` selects Ed25519ctx, and `prehash=True` Ed25519ph or Ed448ph; the message is still whole.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ._arguments import as_bytes, bytes_like, exactly, random_bytes
from ._keys import Rfc8410Key, one_of, public_point
from ._native.schemes import Eddsa
from .errors import Error
from .hashes import _any_length

if TYPE_CHECKING:
    from ._arguments import BytesLike
    from .algebra.curve import Curve
    from .rng import Drbg

__all__ = ["PrivateKey", "PublicKey"]


def _curve(curve: Curve | str) -> Curve:
    return one_of(("ed25519", "ed448"), curve, "EdDSA")


def _variant(curve: Curve, context: bytes = b"", prehash: bool = False) -> Eddsa:
    if len(context) > 255:
        raise Error(f"a context has at most 255 bytes, not {len(context)}")
    hash = _any_length("shake_256" if curve.name == "ed448" else "sha512")
    return Eddsa(curve._core, hash, bool(prehash), context)


class _EddsaKey(Rfc8410Key):
    __slots__ = ("_pure",)
    _pure: Eddsa

    def _scheme(self, context: BytesLike, prehash: bool) -> Eddsa:
        context = as_bytes(context, "context")
        return _variant(self._curve, context, prehash) if prehash or context else self._pure


class PublicKey(_EddsaKey):
    """An EdDSA public key. It is a point of prime order: one of small or mixed order is refused."""

    __slots__ = ("_point",)
    _point: bytes

    @classmethod
    def from_bytes(cls, curve: Curve | str, data: BytesLike) -> PublicKey:
        """Decode a key of 32 bytes on ed25519, or of 57 bytes on ed448."""
        E = _curve(curve)
        pure = _variant(E)
        data = exactly(pure.key_length, data, f"a public key on {E.name}")
        return cls._make(E, data, _pure=pure, _point=public_point(E.G.from_bytes(data))._data)

    def verify(
        self, msg: BytesLike, signature: BytesLike, context: BytesLike = b"", prehash: bool = False
    ) -> bool:
        """Return whether the signature is right. `context` and `prehash` must be the signer's."""
        scheme = self._scheme(context, prehash)
        signed = bytes_like(msg, "msg"), as_bytes(signature, "signature")
        return scheme.verify(self._point, self._bytes, *signed)


class PrivateKey(_EddsaKey):
    """An EdDSA private key. Its bytes are its seed: 32 of them on ed25519, and 57 on ed448."""

    __slots__ = ("_expanded", "_public_key")
    _expanded: object
    _public_key: PublicKey
    _is_secret = True

    @classmethod
    def generate(cls, curve: Curve | str, rng: Drbg | None = None) -> PrivateKey:
        """Draw a new key, from `rng` or else from the operating system."""
        return cls.from_seed(curve, random_bytes(_variant(_curve(curve)).key_length, rng))

    @classmethod
    def from_seed(cls, curve: Curve | str, seed: BytesLike) -> PrivateKey:
        """Derive the key from its secret seed, as RFC 8032 does."""
        E = _curve(curve)
        pure = _variant(E)
        seed = exactly(pure.key_length, seed, f"a seed on {E.name}")
        expanded, point, public_bytes = pure.expand(seed)
        public_key = PublicKey._make(E, public_bytes, _pure=pure, _point=point)
        return cls._make(E, seed, _pure=pure, _expanded=expanded, _public_key=public_key)

    @classmethod
    def from_bytes(cls, curve: Curve | str, data: BytesLike) -> PrivateKey:
        """Decode what `to_bytes` wrote. It is the same as `from_seed`."""
        return cls.from_seed(curve, data)

    @property
    def public_key(self) -> PublicKey:
        """The public key that belongs to this private key."""
        return self._public_key

    def sign(self, msg: BytesLike, context: BytesLike = b"", prehash: bool = False) -> bytes:
        """Sign a message. The same key and message always give the same signature.

        The message is read twice and is not copied. If it changes meanwhile, `Error` is raised.
        """
        signature = self._scheme(context, prehash).sign(self._expanded, bytes_like(msg, "msg"))
        if signature is None:
            raise Error("the message changed while it was being signed; sign a copy of it")
        return signature
