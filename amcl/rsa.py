"""RSA, of RFC 8017, with moduli of 1,024 to 8,192 bits.

A signature's `padding` is "pss" or "pkcs1v15", and encryption is OAEP. `hash` is "sha256", "sha384"
or "sha512"; so is `mgf_hash`, which by default is the same.
"""

from __future__ import annotations

import os
from math import lcm
from operator import index
from typing import TYPE_CHECKING, Any, NoReturn

from ._arguments import as_bytes, byte_count, choose, exactly, random_bytes, within
from ._encoding import key_forms
from ._keys import HasKeyFile
from ._native import Refused
from ._native.rsa import Hashes, RsaKey, generate
from .errors import DecodeError, DecryptionError, Error
from .hashes import _fixed_length

if TYPE_CHECKING:
    from collections.abc import Callable

    from ._arguments import BytesLike
    from .rng import Drbg

__all__ = ["PrivateKey", "PublicKey"]

MIN_BITS, MIN_GENERATED_BITS, MAX_BITS = 1024, 2048, 8192
_IS_PSS = {"pss": True, "pkcs1v15": False}
_SEED_BYTES = 48


def _to_bytes(x: int) -> bytes:
    return x.to_bytes((x.bit_length() + 7) // 8, "big")


def _odd(value: int, name: str) -> int:
    if (x := index(value)).bit_length() > MAX_BITS:
        raise DecodeError(f"{name} has {x.bit_length():,} bits, and RSA's limit is 8,192 bits")
    if x < 3 or x % 2 == 0:
        raise DecodeError(f"{name} must be odd, and at least 3")
    return x


def _public_numbers(n: int, e: int) -> tuple[int, int]:
    n, e = _odd(n, "the modulus"), _odd(e, "e")
    if n.bit_length() < MIN_BITS:
        raise DecodeError(f"the modulus has {n.bit_length():,} bits, and the least is 1,024 bits")
    if e >= n:
        raise DecodeError("e must be below the modulus")
    return n, e


def _hashes(hash: str, mgf_hash: str | None) -> Hashes:
    return _fixed_length(hash), _fixed_length(hash if mgf_hash is None else mgf_hash)


def _is_pss(padding: str, salt_length: object, mgf_hash: object) -> bool:
    is_pss = choose(_IS_PSS, padding, "RSA signatures have no padding")
    if not is_pss and (salt_length, mgf_hash) != (None, None):
        raise Error('salt_length and mgf_hash belong to padding="pss"')
    return is_pss


def _digest(hashes: Hashes, msg: BytesLike, prehashed: bool) -> bytes:
    if prehashed:
        return exactly(hashes[0].digest_bytes, msg, "a digest of this hash")
    return hashes[0].digest(msg)


class _RsaKey(HasKeyFile):
    __slots__ = ("_e", "_n", "_native")
    _e: int
    _n: int
    _native: RsaKey

    def __init__(self, *arguments: object, **options: object) -> None:
        raise TypeError("make an RSA key with PrivateKey.generate, from_numbers or amcl.keys.load")

    @property
    def n(self) -> int:
        return self._n

    @property
    def e(self) -> int:
        return self._e

    @property
    def bits(self) -> int:
        return self._n.bit_length()

    def _raw(self, operation: Callable[[bytes], bytes], value: int) -> int:
        if not 0 <= (x := index(value)) < self._n:
            raise Error("the number must be from 0 to n - 1")
        return int.from_bytes(operation(x.to_bytes(self._native.length, "big")), "big")

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return (self._n, self._e) == (other._n, other._e)

    def __hash__(self) -> int:
        return hash((self._n, self._e))

    def __repr__(self) -> str:
        return f"<rsa.{type(self).__name__} of {self.bits} bits>"


class PublicKey(_RsaKey):
    __slots__ = ()

    @classmethod
    def from_numbers(cls, n: int, e: int = 65537) -> PublicKey:
        key = object.__new__(cls)
        key._n, key._e = _public_numbers(n, e)
        key._native = RsaKey(_to_bytes(key._n), _to_bytes(key._e))
        return key

    def __reduce__(self) -> tuple[Any, ...]:
        return PublicKey.from_numbers, (self._n, self._e)

    def _forms(self) -> key_forms.Forms:
        return key_forms.rsa_public(self._n, self._e)

    def public_op(self, x: int) -> int:
        """x^e mod n, with no padding. It is for lessons and tests, and protects nothing."""
        return self._raw(self._native.public_op, x)

    def verify(
        self,
        msg: BytesLike,
        signature: BytesLike,
        padding: str = "pss",
        hash: str = "sha256",
        salt_length: int | str | None = None,
        mgf_hash: str | None = None,
        prehashed: bool = False,
    ) -> bool:
        """`salt_length` is the hash's unless it is given, and "auto" takes any."""
        is_pss, hashes = _is_pss(padding, salt_length, mgf_hash), _hashes(hash, mgf_hash)
        digest, signature = _digest(hashes, msg, prehashed), as_bytes(signature)
        if not is_pss:
            return self._native.pkcs1v15_verify(hashes[0], digest, signature)
        found = self._native.pss_salt_length(hashes, digest, signature)
        if isinstance(salt_length, str):
            return choose({"auto": found >= 0}, salt_length, "verify has no salt_length")
        expected = len(digest) if salt_length is None else salt_length
        return found == within(expected, 0, MAX_BITS // 8, "salt_length")

    def encrypt(
        self,
        msg: BytesLike,
        hash: str = "sha256",
        label: BytesLike = b"",
        mgf_hash: str | None = None,
        rng: Drbg | None = None,
    ) -> bytes:
        hashes = _hashes(hash, mgf_hash)
        size = hashes[0].digest_bytes
        try:
            return self._native.encrypt(hashes, msg, label, random_bytes(size, rng))
        except Refused:
            most = self._native.length - 2 * size - 2
        if most < 0:
            raise Error(f"a key of {self.bits} bits is too short for OAEP with {hash}")
        raise Error(f"with {hash}, this key encrypts at most {most} bytes, not {byte_count(msg)}")


def _fault() -> NoReturn:
    raise Error("an RSA result failed its check, and was withheld; are p and q prime?") from None


class PrivateKey(_RsaKey):
    """Two primes. Each operation is blinded, and its result is checked before it leaves."""

    __slots__ = ("_d", "_factors", "_public_key")
    _d: int | None
    _factors: tuple[bytes, bytes]
    _public_key: PublicKey

    @classmethod
    def generate(cls, bits: int = 2048, e: int = 65537, rng: Drbg | None = None) -> PrivateKey:
        """By FIPS 186-5, which asks for an odd e between 2^16 and 2^256."""
        bits = within(bits, MIN_GENERATED_BITS, MAX_BITS, "bits")
        if not 2**16 < (e := index(e)) < 2**256 or e % 2 == 0:
            raise Error("a new key's e must be odd, and between 2^16 and 2^256")
        return cls._from_factors(*generate(bits, _to_bytes(e), random_bytes(_SEED_BYTES, rng)), e)

    @classmethod
    def from_numbers(cls, p: int, q: int, e: int = 65537, d: int | None = None) -> PrivateKey:
        """A `d` is only checked, and kept for key files: several may suit one key."""
        p, q = _odd(p, "p"), _odd(q, "q")
        n, e = _public_numbers(p * q, e)
        key = cls._from_factors(_to_bytes(p), _to_bytes(q), e)
        if d is not None:
            key._d = d = index(d)
            if not 0 < d < n or d * e % lcm(p - 1, q - 1) != 1:
                raise DecodeError("d is not an inverse of e for these primes")
        return key

    @classmethod
    def _from_factors(cls, p: bytes, q: bytes, e: int) -> PrivateKey:
        key = object.__new__(cls)
        try:
            key._native = RsaKey(p, q, _to_bytes(e))
        except Refused:
            raise DecodeError(
                "p and q must be two different primes, and e must be prime to p - 1 and q - 1"
            ) from None
        try:
            key._native.private_op(b"\0" + os.urandom(key._native.length - 1))
        except Refused:
            raise DecodeError("p or q is not prime") from None
        key._n, key._e = int.from_bytes(key._native.modulus, "big"), e
        key._factors, key._d, key._public_key = (p, q), None, PublicKey.from_numbers(key._n, e)
        return key

    @property
    def public_key(self) -> PublicKey:
        return self._public_key

    @property
    def p(self) -> int:
        return int.from_bytes(self._factors[0], "big")

    @property
    def q(self) -> int:
        return int.from_bytes(self._factors[1], "big")

    @property
    def d(self) -> int:
        """The one that the key came with, or else the least."""
        return self._d or pow(self._e, -1, lcm(self.p - 1, self.q - 1))

    def _forms(self) -> key_forms.Forms:
        return key_forms.rsa_private(self._numbers())

    def _numbers(self) -> list[int]:
        """In the order of PKCS #1: n, e, d, p, q, then the three that the CRT uses."""
        p, q, d = self.p, self.q, self.d
        return [self._n, self._e, d, p, q, d % (p - 1), d % (q - 1), pow(q, -1, p)]

    def __reduce__(self) -> tuple[Any, ...]:
        return PrivateKey.from_numbers, (self.p, self.q, self._e, self._d)

    def private_op(self, x: int) -> int:
        """x^d mod n, with no padding. It is for lessons and tests."""
        try:
            return self._raw(self._native.private_op, x)
        except Refused:
            _fault()

    def _salt(self, size: int, salt_length: int | str | None, rng: Drbg | None) -> bytes:
        most = (self.bits + 6) // 8 - size - 2
        if isinstance(salt_length, str):
            salt_length = choose({"max": most}, salt_length, "sign has no salt_length")
        what = f"salt_length, with this hash and a key of {self.bits} bits,"
        return random_bytes(
            within(size if salt_length is None else salt_length, 0, most, what), rng
        )

    def sign(
        self,
        msg: BytesLike,
        padding: str = "pss",
        hash: str = "sha256",
        salt_length: int | str | None = None,
        mgf_hash: str | None = None,
        prehashed: bool = False,
        rng: Drbg | None = None,
    ) -> bytes:
        """`salt_length` is the hash's unless it is given, and "max" is the most that fits."""
        is_pss, hashes = _is_pss(padding, salt_length, mgf_hash), _hashes(hash, mgf_hash)
        digest = _digest(hashes, msg, prehashed)
        try:
            if is_pss:
                salt = self._salt(len(digest), salt_length, rng)
                return self._native.pss_sign(hashes, digest, salt)
            return self._native.pkcs1v15_sign(hashes[0], digest)
        except Refused:
            _fault()

    def decrypt(
        self,
        ciphertext: BytesLike,
        hash: str = "sha256",
        label: BytesLike = b"",
        mgf_hash: str | None = None,
    ) -> bytes:
        msg = self._native.decrypt(_hashes(hash, mgf_hash), as_bytes(ciphertext), label)
        if msg is None:
            raise DecryptionError
        return msg
