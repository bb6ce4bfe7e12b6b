"""ECDH, ECDSA and ECIES, on any Weierstrass or Edwards curve.

`hash=` defaults to "sha256" for an order of up to 272 bits, "sha384" up to 400, and "sha512" above.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ._arguments import as_bytes, byte_count, bytes_like, choose, exactly, within
from ._encoding import key_forms
from ._keys import HasKeyFile, Key, public_point, secret_scalar
from ._native.schemes import Ecies, ecdh, ecdsa_sign, ecdsa_verify
from .algebra.lookup import resolve
from .algebra.points import SubgroupPoint
from .errors import DecodeError, DecryptionError, Error
from .hashes import _fixed_length, _warn_if_weak

if TYPE_CHECKING:
    from ._arguments import BytesLike
    from ._native.symmetric import Hash
    from .algebra.curve import Curve
    from .algebra.scalar_field import ScalarElement
    from .rng import Drbg

__all__ = ["PrivateKey", "PublicKey"]

_FORMATS = {name: name for name in ("der", "raw", "recoverable")}
# The nonce's hash, for a digest whose hash is not named. None stands for the curve's.
_HASH_BY_DIGEST_BYTES = {20: None, 28: None, 32: "sha256", 48: "sha384", 64: "sha512"}
_SHORTEST_TAG = 12
_AES_KEY_BYTES = (16, 24, 32)


def _curve(curve: Curve | str) -> Curve:
    E = resolve(curve)
    if E.form == "montgomery":
        raise Error(f"points of {E.name} have no sum; for X25519 and X448, use amcl.xdh")
    if E.form == "ristretto":
        raise Error(f"these schemes need coordinates, and {E.name} has none; use its group, G")
    return E


def _hash(curve: Curve, name: str | None) -> Hash:
    if name is None:
        bits = curve.r.bit_length()
        name = "sha256" if bits <= 272 else "sha384" if bits <= 400 else "sha512"
    return _fixed_length(name)


def _check_options(curve: Curve, format: str, low_s: bool) -> None:
    if low_s and curve.form == "edwards":
        raise Error(f"{curve.name} has no low_s: on an Edwards curve, (r, -s) is no signature")
    if (
        choose(_FORMATS, format, "a signature has no format") == "recoverable"
        and curve.cofactor > 1
    ):
        raise Error(
            f"{curve.name} has no recoverable signatures: with its cofactor, too many points fit "
            "one r for a v from 0 to 3 to tell them apart"
        )


def _digest(curve: Curve, msg: BytesLike, name: str | None, prehashed: bool) -> tuple[Hash, bytes]:
    hash, msg = _hash(curve, name), bytes_like(msg, "msg")
    if not prehashed:
        return hash, hash.digest(msg)
    if name is not None:
        return hash, exactly(hash.digest_bytes, msg, f"a digest of {name}")
    if (length := byte_count(msg)) not in _HASH_BY_DIGEST_BYTES:
        raise Error(f"a digest has 20, 28, 32, 48 or 64 bytes, not {length}")
    return _hash(curve, _HASH_BY_DIGEST_BYTES[length]), as_bytes(msg, "msg")


def _ecies(curve: Curve, p1: BytesLike, p2: BytesLike, tag_length: int, name: str | None) -> Ecies:
    hash = _hash(curve, name)
    if hash.digest_bytes // 2 not in _AES_KEY_BYTES:
        raise Error(f"ECIES needs a digest of 32, 48 or 64 bytes, and {name} is too short")
    tag_length = within(tag_length, _SHORTEST_TAG, hash.digest_bytes, "tag_length")
    return Ecies(curve._core, hash, tag_length, bytes_like(p1, "p1"), bytes_like(p2, "p2"))


def _recover(E: Curve, digest: bytes, signature: bytes, low_s: bool) -> SubgroupPoint:
    """SEC 1, section 4.1.6. r and v give the nonce's point R, and then s R = e G + r Q."""
    size = E.Fr.byte_length()
    signature = exactly(2 * size + 1, signature, f"a recoverable signature on {E.name}")
    r, s = (int.from_bytes(signature[at : at + size], "big") for at in (0, size))
    if (v := signature[-1]) > 3:
        hint = "; subtract the 27 that Ethereum adds" if v in (27, 28) else ""
        raise DecodeError(f"v, the last byte of a signature, is from 0 to 3, not {v}{hint}")
    if not (0 < r < E.r and 0 < s < E.r):
        raise DecodeError("the r and s of a signature are above 0 and below the group's order")
    if low_s and s > E.r // 2:
        raise DecodeError("s is above half the group's order, which low_s forbids")
    try:
        R = E.G(E.Point.lift_x(r + v // 2 * E.r))
    except DecodeError:
        raise DecodeError(f"no point of the group fits this signature's r with v = {v}") from None
    R = R if int(R.y) % 2 == v % 2 else -R
    e = int.from_bytes(digest, "big") >> max(0, 8 * len(digest) - E.r.bit_length())
    inverse = 1 / E.Fr(r)
    return public_point(R * (inverse * s) - E.G.generator * (inverse * e))


class PublicKey(Key, HasKeyFile):
    """A public key for ECDSA, ECDH and ECIES. It is a member of the curve's group G, other than the
    identity.
    """

    __slots__ = ("_point",)
    _point: SubgroupPoint

    @classmethod
    def from_point(cls, point: SubgroupPoint) -> PublicKey:
        """Make the key whose point this is. The identity raises `DecodeError`."""
        if not isinstance(point, SubgroupPoint) or type(point) is not point.curve.G:
            raise TypeError(f"a public key is a member of a curve's G, not {type(point).__name__}")
        return cls._make(_curve(point.curve), public_point(point).to_bytes(), _point=point)

    @classmethod
    def from_bytes(
        cls, curve: Curve | str, data: BytesLike, format: str | None = None
    ) -> PublicKey:
        """Decode a key, compressed or not, from the curve's default format or a named one."""
        return cls.from_point(_curve(curve).G.from_bytes(data, format))

    @classmethod
    def recover(
        cls,
        curve: Curve | str,
        msg: BytesLike,
        signature: BytesLike,
        hash: str | None = None,
        prehashed: bool = False,
        low_s: bool = False,
    ) -> PublicKey:
        """Find the one key under which a signature in the format "recoverable" is right.

        Another message gives another key, so compare the result with a key that you trust.
        """
        E = _curve(curve)
        _check_options(E, "recoverable", low_s)
        _, digest = _digest(E, msg, hash, prehashed)
        return cls.from_point(_recover(E, digest, as_bytes(signature, "signature"), low_s))

    @property
    def point(self) -> SubgroupPoint:
        """The key as a member of the curve's group G."""
        return self._point

    def to_bytes(self, format: str | None = None, compressed: bool | None = None) -> bytes:
        """Encode the key's point, with the options of a point's `to_bytes`."""
        return self._point.to_bytes(format, compressed)

    def _forms(self) -> key_forms.Forms:
        curve = key_forms.ec_curve(self._curve.name, self._curve._spec.is_built_in)
        return key_forms.ec_public(curve, self._bytes)

    def verify(
        self,
        msg: BytesLike,
        signature: BytesLike,
        hash: str | None = None,
        format: str = "der",
        prehashed: bool = False,
        low_s: bool = False,
    ) -> bool:
        """Return whether an ECDSA signature is right for this key and message.

        The options are those of `PrivateKey.sign`. With `low_s`, a signature whose s is above r / 2
        is refused.
        """
        _check_options(self._curve, format, low_s)
        _, digest = _digest(self._curve, msg, hash, prehashed)
        signature = as_bytes(signature, "signature")
        if format != "recoverable":
            core, point = self._curve._core, self._point._data
            return ecdsa_verify(core, point, digest, signature, format == "der", low_s)
        try:
            return _recover(self._curve, digest, signature, low_s) == self._point
        except DecodeError:
            return False

    def encrypt(
        self,
        msg: BytesLike,
        p1: BytesLike = b"",
        p2: BytesLike = b"",
        tag_length: int = 16,
        hash: str | None = None,
        rng: Drbg | None = None,
    ) -> bytes:
        """Encrypt a message to the owner of this key, by Milagro's ECIES.

        `p1` goes into the derived keys and `p2` into the tag. Neither is sent, so the receiver must
        know them.
        """
        ecies = _ecies(self._curve, p1, p2, tag_length, hash)
        ephemeral = self._curve.Fr.random(nonzero=True, rng=rng)
        return ecies.encrypt(self._point._data, ephemeral._data, bytes_like(msg, "msg"))


class PrivateKey(Key, HasKeyFile):
    """A private key for ECDSA, ECDH and ECIES. It is a scalar from 1 to r - 1.

    Its bytes are big-endian, and as many as r takes.
    """

    __slots__ = ("_public_key",)
    _public_key: PublicKey
    _is_secret = True

    @classmethod
    def generate(cls, curve: Curve | str, rng: Drbg | None = None) -> PrivateKey:
        """Draw a new key, from `rng` or else from the operating system."""
        return cls.from_int(curve, _curve(curve).Fr.random(nonzero=True, rng=rng))

    @classmethod
    def from_int(cls, curve: Curve | str, d: ScalarElement | int) -> PrivateKey:
        """Make the key with this value. A value outside 1 to r - 1 raises `DecodeError`."""
        E = _curve(curve)
        scalar = secret_scalar(E, d)
        return cls._make(E, scalar._data, _public_key=PublicKey.from_point(E.G.generator * scalar))

    @classmethod
    def from_bytes(cls, curve: Curve | str, data: BytesLike) -> PrivateKey:
        """Decode what `to_bytes` wrote."""
        return cls.from_int(curve, _curve(curve).Fr.from_bytes(data))

    def __int__(self) -> int:
        return int.from_bytes(self._bytes, "big")

    @property
    def public_key(self) -> PublicKey:
        """The public key that belongs to this private key."""
        return self._public_key

    def _forms(self) -> key_forms.Forms:
        curve = key_forms.ec_curve(self._curve.name, self._curve._spec.is_built_in)
        return key_forms.ec_private(curve, self._bytes, self._public_key._bytes)

    def sign(
        self,
        msg: BytesLike,
        hash: str | None = None,
        format: str = "der",
        prehashed: bool = False,
        low_s: bool = False,
    ) -> bytes:
        """Sign a message by ECDSA, with the deterministic nonce of RFC 6979. The format is "der",
        "raw" or "recoverable".

        "raw" is r || s, and "recoverable" r || s || v, which `PublicKey.recover` takes.
        With `prehashed`, `msg` is the digest. With `low_s`, s is at most r / 2, as Bitcoin demands.
        """
        _check_options(self._curve, format, low_s)
        function, digest = _digest(self._curve, msg, hash, prehashed)
        _warn_if_weak(function)
        signature = ecdsa_sign(
            self._curve._core, function, self._bytes, digest, format, bool(low_s)
        )
        if signature is None:
            raise Error(f"{self._curve.name} has too few points: no nonce signs this message")
        return signature

    def exchange(self, public_key: PublicKey) -> bytes:
        """Agree a secret by ECDH, and return the x coordinate of the shared point.

        Do not use it as a key. Derive keys from it, for example with `hashes.hkdf`.
        """
        self._require_partner(public_key, PublicKey)
        return ecdh(self._curve._core, self._bytes, public_key._point._data)

    def decrypt(
        self,
        ciphertext: BytesLike,
        p1: BytesLike = b"",
        p2: BytesLike = b"",
        tag_length: int = 16,
        hash: str | None = None,
    ) -> bytes:
        """Decrypt what `PublicKey.encrypt` made with the same options.

        A wrong key or changed data raises `DecryptionError`.
        """
        ecies = _ecies(self._curve, p1, p2, tag_length, hash)
        msg = ecies.decrypt(self._bytes, bytes_like(ciphertext, "ciphertext"))
        if msg is None:
            raise DecryptionError
        return msg
