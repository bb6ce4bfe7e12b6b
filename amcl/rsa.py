"""RSA, of RFC 8017, with moduli of 1,024 to 8,192 bits.

A signature's `padding` is "pss" or "pkcs1v15", and encryption is OAEP. `hash` names a hash of fixed
length in `amcl.hashes`, by default "sha256"; so does `mgf_hash`, which by default is the same. A
key that its file restricts to PSS takes its defaults from that file, and refuses what it forbids.
"""

from __future__ import annotations

import os
from math import gcd, lcm
from operator import index
from typing import TYPE_CHECKING, Any, NoReturn

from ._arguments import as_bytes, byte_count, bytes_like, choose, exactly, random_bytes, within
from ._encoding import der, key_forms, pss
from ._encoding.pss import PssParameters
from ._keys import HasKeyFile
from ._native import Refused
from ._native.rsa import MAX_BITS, Hashes, RsaKey, generate, to_bytes
from ._native.rsa_factors import find_factor
from .errors import DecodeError, DecryptionError, Error
from .hashes import _fixed_length, _warn_if_weak

if TYPE_CHECKING:
    from collections.abc import Callable

    from ._arguments import BytesLike
    from .rng import Drbg

__all__ = ["PrivateKey", "PssParameters", "PublicKey"]

MIN_BITS, MIN_GENERATED_BITS = 1024, 2048
_IS_PSS = {"pss": True, "pkcs1v15": False}
_SEED_BYTES = 48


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


def _digest(hashes: Hashes, msg: BytesLike, prehashed: bool) -> bytes:
    if prehashed:
        return exactly(hashes[0].digest_bytes, bytes_like(msg, "msg"), "a digest of this hash")
    return hashes[0].digest(bytes_like(msg, "msg"))


class _RsaKey(HasKeyFile):
    __slots__ = ("_e", "_is_pss_only", "_n", "_native", "_pss")
    _e: int
    _is_pss_only: bool
    _n: int
    _native: RsaKey
    _pss: PssParameters | None

    def __init__(self, *arguments: object, **options: object) -> None:
        raise TypeError("make an RSA key with PrivateKey.generate, from_numbers or amcl.keys.load")

    @property
    def n(self) -> int:
        """The modulus, which is the product of the two secret primes."""
        return self._n

    @property
    def e(self) -> int:
        """The public exponent."""
        return self._e

    @property
    def bits(self) -> int:
        """The length of the modulus in bits."""
        return self._n.bit_length()

    @property
    def is_pss_only(self) -> bool:
        """Whether the key's file marks it for PSS signatures alone."""
        return self._is_pss_only

    @property
    def pss_parameters(self) -> PssParameters | None:
        """The hashes and the least salt length that the key's file fixes for PSS, or else None."""
        return self._pss

    def _restrict_to_pss(self, parameters: PssParameters | None) -> None:
        """Only for a key that is still being loaded."""
        self._is_pss_only, self._pss = True, parameters

    def _state(self) -> tuple[int, bytes] | None:
        """What a pickle holds beside the numbers: a version, and the DER of any parameters."""
        if not self._is_pss_only:
            return None
        return 1, bytes(pss.write(self._pss)) if self._pss else b""

    def __setstate__(self, state: tuple[int, bytes]) -> None:
        if state[0] != 1:
            raise DecodeError("this RSA key was pickled by a later release of amcl")
        self._restrict_to_pss(pss.read(der.parse(state[1])) if state[1] else None)

    def _algorithm(self) -> der.Element:
        return key_forms.rsa_for_pss(self._pss) if self._is_pss_only else key_forms.PLAIN_RSA

    def _encode(self, format: str | None) -> tuple[str, bytes]:
        if self._is_pss_only and format == "pkcs1":
            raise Error(
                'this key is only for PSS, which the "pkcs1" format cannot say; use the default '
                "format, or make an unrestricted key with from_numbers"
            )
        return super()._encode(format)

    def _signature_hashes(
        self, padding: str, hash: str | None, mgf_hash: str | None, salt_length: object
    ) -> Hashes:
        if not choose(_IS_PSS, padding, "RSA signatures have no padding"):
            if salt_length is not None or mgf_hash is not None:
                raise Error('salt_length and mgf_hash belong to padding="pss"')
            if self._is_pss_only:
                raise Error('this key is only for PSS signatures, not for padding="pkcs1v15"')
            function = _fixed_length("sha256" if hash is None else hash)
            if not function.oid:
                raise Error(f'{hash} has no OID, which padding="pkcs1v15" needs; use "pss"')
            return function, function
        if not (fixed := self._pss):
            return _hashes("sha256" if hash is None else hash, mgf_hash)
        pss.require_known_hashes(fixed, "this key")
        for name, given in (("hash", hash), ("mgf_hash", mgf_hash)):
            if given not in (None, allowed := getattr(fixed, name)):
                raise Error(f"this key is only for PSS with {name}={allowed!r}, not {given!r}")
        return _hashes(fixed.hash, fixed.mgf_hash)

    def _allowed_salt(self, length: int) -> int:
        if self._pss and length < self._pss.salt_length:
            least = self._pss.salt_length
            raise Error(f"this key is only for PSS with a salt_length of {least} or more")
        return length

    def _oaep_hashes(self, hash: str, mgf_hash: str | None) -> Hashes:
        if self._is_pss_only:
            raise Error("this key is only for PSS signatures, not for encryption")
        return _hashes(hash, mgf_hash)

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
        use = ", only for PSS" if self._is_pss_only else ""
        return f"<rsa.{type(self).__name__} of {self.bits} bits{use}>"


class PublicKey(_RsaKey):
    """An RSA public key. Make one with `from_numbers` or `amcl.keys.load`."""

    __slots__ = ()

    @classmethod
    def from_numbers(cls, n: int, e: int = 65537) -> PublicKey:
        """Make a key from its modulus and its public exponent."""
        key = object.__new__(cls)
        key._n, key._e = _public_numbers(n, e)
        key._native = RsaKey(to_bytes(key._n), to_bytes(key._e))
        key._is_pss_only, key._pss = False, None
        return key

    def __reduce__(self) -> tuple[Any, ...]:
        return PublicKey.from_numbers, (self._n, self._e), self._state()

    def _forms(self) -> key_forms.Forms:
        return key_forms.rsa_public(self._algorithm(), self._n, self._e)

    def public_op(self, x: int) -> int:
        """Compute x^e mod n, with no padding. It is for lessons and tests, and protects nothing."""
        return self._raw(self._native.public_op, x)

    def verify(
        self,
        msg: BytesLike,
        signature: BytesLike,
        padding: str = "pss",
        hash: str | None = None,
        salt_length: int | str | None = None,
        mgf_hash: str | None = None,
        prehashed: bool = False,
    ) -> bool:
        """Return whether the signature is right for this key and message.

        With PSS, the salt must be as long as the digest, unless `salt_length` is another number, or
        "auto" to accept any. A key with `pss_parameters` accepts any length that they allow, unless
        a number is given. With `prehashed`, `msg` is the digest.
        """
        hashes = self._signature_hashes(padding, hash, mgf_hash, salt_length)
        digest, signature = _digest(hashes, msg, prehashed), as_bytes(signature, "signature")
        if padding != "pss":
            return self._native.pkcs1v15_verify(hashes[0], digest, signature)
        found = self._native.pss_salt_length(hashes, digest, signature)
        least = self._pss.salt_length if self._pss else 0
        if salt_length is None:
            return found >= least if self._pss else found == len(digest)
        if isinstance(salt_length, str):
            return choose({"auto": found >= least}, salt_length, "verify has no salt_length")
        return found == self._allowed_salt(within(salt_length, 0, MAX_BITS // 8, "salt_length"))

    def encrypt(
        self,
        msg: BytesLike,
        hash: str = "sha256",
        label: BytesLike = b"",
        mgf_hash: str | None = None,
        rng: Drbg | None = None,
    ) -> bytes:
        """Encrypt a short message by OAEP. The receiver must use the same hashes and label."""
        hashes = self._oaep_hashes(hash, mgf_hash)
        msg, label = bytes_like(msg, "msg"), bytes_like(label, "label")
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
    """An RSA private key with two primes.

    Each operation is blinded, and its result is checked before it is returned.
    """

    __slots__ = ("_d", "_factors", "_public_key")
    _d: int | None
    _factors: tuple[bytes, bytes]
    _public_key: PublicKey

    @classmethod
    def generate(cls, bits: int = 2048, e: int = 65537, rng: Drbg | None = None) -> PrivateKey:
        """Generate a new key by FIPS 186-5, which asks for an odd e between 2^16 and 2^256."""
        bits = within(bits, MIN_GENERATED_BITS, MAX_BITS, "bits")
        if not 2**16 < (e := index(e)) < 2**256 or e % 2 == 0:
            raise Error("a new key's e must be odd, and between 2^16 and 2^256")
        return cls._from_factors(*generate(bits, to_bytes(e), random_bytes(_SEED_BYTES, rng)), e)

    @classmethod
    def from_numbers(cls, p: int, q: int, e: int = 65537, d: int | None = None) -> PrivateKey:
        """Make a key from its two primes and its public exponent.

        Several private exponents suit one key. If `d` is given, it is checked, and kept for key
        files.
        """
        p, q = _odd(p, "p"), _odd(q, "q")
        n, e = _public_numbers(p * q, e)
        key = cls._from_factors(to_bytes(p), to_bytes(q), e)
        if d is not None:
            key._d = d = index(d)
            if not 0 < d < n or d * e % lcm(p - 1, q - 1) != 1:
                raise DecodeError("d is not an inverse of e for these primes")
        return key

    @classmethod
    def from_exponents(cls, n: int, e: int, d: int) -> PrivateKey:
        """Make a key from its modulus and both exponents, by finding the two primes.

        `p` is then the larger prime. This does not take constant time.
        """
        n, e = _public_numbers(n, e)
        if not 0 < (d := index(d)) < n:
            raise DecodeError("d must be from 1 to n - 1")
        factor = find_factor(n, e, d)
        q, p = sorted((factor, n // factor))
        if d * e % lcm(p - 1, q - 1) != 1 or gcd(p, q) > 1:
            raise DecodeError(
                "the modulus is not a product of two different primes, or d is not an inverse of e"
            )
        return cls.from_numbers(p, q, e, d)

    @classmethod
    def _from_factors(cls, p: bytes, q: bytes, e: int) -> PrivateKey:
        key = object.__new__(cls)
        try:
            key._native = RsaKey(p, q, to_bytes(e))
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
        key._is_pss_only, key._pss = False, None
        return key

    def _restrict_to_pss(self, parameters: PssParameters | None) -> None:
        super()._restrict_to_pss(parameters)
        self._public_key._restrict_to_pss(parameters)

    @property
    def public_key(self) -> PublicKey:
        """The public key that belongs to this private key."""
        return self._public_key

    @property
    def p(self) -> int:
        """The first secret prime."""
        return int.from_bytes(self._factors[0], "big")

    @property
    def q(self) -> int:
        """The second secret prime."""
        return int.from_bytes(self._factors[1], "big")

    @property
    def d(self) -> int:
        """The private exponent that the key came with, or else the least one that works."""
        return self._d or pow(self._e, -1, lcm(self.p - 1, self.q - 1))

    def _forms(self) -> key_forms.Forms:
        return key_forms.rsa_private(self._algorithm(), self._numbers())

    def _numbers(self) -> list[int]:
        """In the order of PKCS #1: n, e, d, p, q, then the three that the CRT uses."""
        p, q, d = self.p, self.q, self.d
        return [self._n, self._e, d, p, q, d % (p - 1), d % (q - 1), pow(q, -1, p)]

    def __reduce__(self) -> tuple[Any, ...]:
        return PrivateKey.from_numbers, (self.p, self.q, self._e, self._d), self._state()

    def private_op(self, x: int) -> int:
        """Compute x^d mod n, with no padding. It is for lessons and tests."""
        try:
            return self._raw(self._native.private_op, x)
        except Refused:
            _fault()

    def _salt(self, size: int, salt_length: int | str | None, rng: Drbg | None) -> bytes:
        most = (self.bits + 6) // 8 - size - 2
        if salt_length is None:
            salt_length = self._pss.salt_length if self._pss else size
        elif isinstance(salt_length, str):
            salt_length = choose({"max": most}, salt_length, "sign has no salt_length")
        what = f"salt_length, with this hash and a key of {self.bits} bits,"
        return random_bytes(self._allowed_salt(within(salt_length, 0, most, what)), rng)

    def sign(
        self,
        msg: BytesLike,
        padding: str = "pss",
        hash: str | None = None,
        salt_length: int | str | None = None,
        mgf_hash: str | None = None,
        prehashed: bool = False,
        rng: Drbg | None = None,
    ) -> bytes:
        """Sign a message, or with `prehashed`, its digest.

        With PSS, the salt is as long as the digest, unless `salt_length` is another number, or
        "max" for the most that fits.

        A key with `pss_parameters` uses theirs by default. Signing with SHA-1 warns.
        """
        hashes = self._signature_hashes(padding, hash, mgf_hash, salt_length)
        digest = _digest(hashes, msg, prehashed)
        _warn_if_weak(hashes[0])
        try:
            if padding == "pss":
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
        """Decrypt what `PublicKey.encrypt` made with the same hashes and label.

        A wrong key or changed data raises `DecryptionError`.
        """
        hashes, ciphertext = self._oaep_hashes(hash, mgf_hash), as_bytes(ciphertext, "ciphertext")
        msg = self._native.decrypt(hashes, ciphertext, bytes_like(label, "label"))
        if msg is None:
            raise DecryptionError
        return msg
