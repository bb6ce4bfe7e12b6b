"""ECDH and ECDSA (SEC 1, RFC 6979), and Milagro's ECIES. A secret is an int d, and its key d*G."""

import hmac
from collections.abc import Callable, Iterator
from typing import Any

from ..errors import DecodeError, Error
from ..hashing.expand import digest

Cipher = Callable[[bytes, bytes], bytes]
"""Takes a key and data: AES-CBC with a zero IV and PKCS #7 padding, in one direction."""


def exchange(d: int, public: Any) -> bytes:
    return bytes((d * public).x)


def _leftmost_bits(E: Any, data: bytes) -> int:
    return int.from_bytes(data, "big") >> max(0, 8 * len(data) - int(E.r).bit_length())


def _nonces(E: Any, d: int, e: int, hash: str) -> Iterator[int]:
    """RFC 6979, section 3.2. A nonce that repeats, or is even slightly biased, gives d away."""
    size = len(digest(hash, b""))
    key, value = bytes(size), b"\1" * size
    for separator in (b"\0", b"\1"):
        key = hmac.digest(key, value + separator + bytes(E.Fr(d)) + bytes(E.Fr(e)), hash)
        value = hmac.digest(key, value, hash)
    while True:
        stream = b""
        while 8 * len(stream) < E.r.bit_length():
            value = hmac.digest(key, value, hash)
            stream += value
        if 0 < (k := _leftmost_bits(E, stream)) < E.r:
            yield k
        key = hmac.digest(key, value + b"\0", hash)
        value = hmac.digest(key, value, hash)


def sign(E: Any, d: int, msg: bytes, hash: str) -> tuple[int, int]:
    return sign_digest(E, d, digest(hash, msg), hash)


def sign_digest(E: Any, d: int, hashed: bytes, hash: str) -> tuple[int, int]:
    return sign_recoverable(E, d, hashed, hash)[:2]


def sign_recoverable(E: Any, d: int, hashed: bytes, hash: str) -> tuple[int, int, int]:
    """r, s and v. r is the x of the nonce's point R, mod the order, and v is what that loses:
    twice the quotient, plus the parity of y. So v is at most 3 where p is at most twice the order.
    """
    e = _leftmost_bits(E, hashed)
    nonces = _nonces(E, d, e, hash)
    while True:
        k = next(nonces)
        R = k * E.G.generator
        r = E.Fr(int(R.x))
        s = (e + r * d) / k
        if r and s:
            return int(r), int(s), 2 * (int(R.x) // E.r) + int(R.y) % 2


def recover(E: Any, hashed: bytes, signature: tuple[int, int, int]) -> Any:
    """The public key Q, from s*R = e*G + r*Q. SEC 1, section 4.1.6, on a Weierstrass curve."""
    r, s, v = signature
    if not (0 < r < E.r and 0 < s < E.r and 0 <= v <= 3):
        raise DecodeError("r, s or v is out of range")
    R = E.G(E.Point.lift_x(r + v // 2 * E.r))
    if int(R.y) % 2 != v % 2:
        R = -R
    Q = 1 / E.Fr(r) * (s * R - _leftmost_bits(E, hashed) * E.G.generator)
    if Q.is_identity():
        raise DecodeError("the identity is not a public key")
    return Q


def verify(public: Any, msg: bytes, signature: tuple[int, int], hash: str) -> bool:
    return verify_digest(public, digest(hash, msg), signature)


def verify_digest(public: Any, hashed: bytes, signature: tuple[int, int]) -> bool:
    E, (r, s) = public.curve, signature
    if not (0 < r < E.r and 0 < s < E.r):
        return False
    e = _leftmost_bits(E, hashed)
    R = E.Fr(e) / s * E.G.generator + E.Fr(r) / s * public
    return not R.is_identity() and bool(int(R.x) % E.r == r)


def _keys(v: bytes, z: bytes, p1: bytes, hash: str) -> tuple[bytes, bytes]:
    """One block of KDF2, cut in two: a key for the cipher and a key for the tag."""
    block = digest(hash, v + z + (1).to_bytes(4, "big") + p1)
    return block[: len(block) // 2], block[len(block) // 2 :]


def _tag(key: bytes, c: bytes, p2: bytes, hash: str) -> bytes:
    return hmac.digest(key, c + p2 + len(p2).to_bytes(8, "big"), hash)


def encrypt(
    public: Any, msg: bytes, ephemeral: int, cipher: Cipher, hash: str, p1: bytes, p2: bytes
) -> tuple[bytes, bytes, bytes]:
    """V, C and the whole tag T, which may be cut short."""
    V = ephemeral * type(public).generator
    v = b"\4" + bytes(V.x) + bytes(V.y)
    cipher_key, tag_key = _keys(v, exchange(ephemeral, public), p1, hash)
    c = cipher(cipher_key, msg) if msg else b""
    return v, c, _tag(tag_key, c, p2, hash)


def decrypt(
    E: Any, d: int, parts: tuple[bytes, ...], cipher: Cipher, hash: str, p1: bytes, p2: bytes
) -> bytes:
    v, c, t = parts
    size = E.Fp.byte_length()
    if v[:1] != b"\4":
        raise DecodeError("V starts with 04")
    V = E.G(E.Fp.from_bytes(v[1 : 1 + size]), E.Fp.from_bytes(v[1 + size :]))
    cipher_key, tag_key = _keys(v, exchange(d, V), p1, hash)
    if len(t) < 12 or not _tag(tag_key, c, p2, hash).startswith(t):
        raise Error("the tag is wrong")
    return cipher(cipher_key, c) if c else b""
