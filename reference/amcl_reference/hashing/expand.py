"""From a message to as many uniform bytes as are wanted (RFC 9380, section 5.3)."""

import hashlib
from collections.abc import Callable
from typing import Any

from ..errors import Error
from ..values import BytesLike, as_bytes
from .keccak import keccak_256

Expander = Callable[[bytes, bytes, int], bytes]
"""Takes a message, a tag and a length."""

XOFS = ("shake_128", "shake_256")
"""The hashes whose output has any length."""

_SHA2 = ("sha224", "sha256", "sha384", "sha512")
HASHES = ("sha1", *_SHA2, "sha3_256", "sha3_384", "sha3_512", "keccak_256", *XOFS)


def constructor(hash: str) -> Any:
    """The like of `hashlib.sha256`, for any of our names. The `hmac` module takes it too."""
    if hash not in HASHES:
        raise Error(f"there is no hash named {hash!r}; choose from: {', '.join(HASHES)}")
    return keccak_256 if hash == "keccak_256" else getattr(hashlib, hash)


def digest(hash: str, data: bytes, xof_length: int = 64) -> bytes:
    state = constructor(hash)(data)
    return bytes(state.digest(xof_length) if hash in XOFS else state.digest())


def expand_message(
    msg: BytesLike,
    dst: BytesLike,
    length: int,
    hash: str = "sha256",
    security_bits: int | None = None,
) -> bytes:
    msg, dst = as_bytes(msg), as_bytes(dst)
    if not dst:
        raise Error("dst, the domain separation tag, must not be empty")
    if security_bits is None:
        security_bits = 128 if hash == "shake_128" else 256
    if len(dst) > 255:
        dst = digest(hash, b"H2C-OVERSIZE-DST-" + dst, (2 * security_bits + 7) // 8)
    dst += bytes([len(dst)])
    msg += length.to_bytes(2, "big")
    if hash in XOFS:
        return digest(hash, msg + dst, length)

    first = digest(hash, bytes(constructor(hash)().block_size) + msg + b"\0" + dst)
    blocks = [digest(hash, first + b"\1" + dst)]
    while len(blocks) * len(first) < length:
        mixed = bytes(a ^ b for a, b in zip(first, blocks[-1], strict=True))
        blocks.append(digest(hash, mixed + bytes([len(blocks) + 1]) + dst))
    return b"".join(blocks)[:length]


def security_level(r: int) -> tuple[int, str]:
    """The bits of security to aim at in a group of order r, and the SHA-2 that gives them."""
    if r.bit_length() <= 272:
        return 128, "sha256"
    return (192, "sha384") if r.bit_length() <= 400 else (256, "sha512")


def uniform_length(modulus: int, security_bits: int) -> int:
    """A number of this many bytes, once reduced, has a bias below 2^-security_bits."""
    return (modulus.bit_length() + security_bits + 7) // 8
