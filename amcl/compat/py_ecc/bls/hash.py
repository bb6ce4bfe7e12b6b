"""HKDF and RFC 9380's expander, on hashlib, since programs pass its constructors."""

import hashlib
import hmac
import operator
from collections.abc import Callable
from typing import Any

HashFunction = Callable[..., Any]


def hkdf_extract(salt: bytes, ikm: bytes) -> bytes:
    return hmac.digest(salt, ikm, "sha256")


def hkdf_expand(prk: bytes, info: bytes, length: int) -> bytearray:
    output, block = bytearray(), b""
    while len(output) < length:
        block = hmac.digest(prk, block + info + bytes([len(output) // 32 + 1]), "sha256")
        output += block
    return output[:length]


def i2osp(x: int, xlen: int) -> bytes:
    return x.to_bytes(xlen, "big")


def os2ip(x: bytes) -> int:
    return int.from_bytes(x, "big")


def sha256(x: bytes) -> bytes:
    return hashlib.sha256(x).digest()


def xor(a: bytes, b: bytes) -> bytes:
    return bytes(map(operator.xor, a, b))


def expand_message_xmd(
    msg: bytes, DST: bytes, len_in_bytes: int, hash_function: HashFunction
) -> bytes:
    """Section 5.3.1. A long tag is refused, not hashed."""
    sizes = hash_function()
    if len(DST) > 255:
        raise ValueError("DST must be <= 255 bytes")
    if (blocks := -(-len_in_bytes // sizes.digest_size)) > 255:
        raise ValueError("invalid len in bytes for hash function")
    tag, length = DST + bytes([len(DST)]), i2osp(len_in_bytes, 2)
    seed = hash_function(bytes(sizes.block_size) + msg + length + b"\0" + tag).digest()
    output = block = hash_function(seed + b"\1" + tag).digest()
    for i in range(2, blocks + 1):
        block = hash_function(xor(seed, block) + bytes([i]) + tag).digest()
        output += block
    return bytes(output[:len_in_bytes])
