"""Hashes, MACs, key derivation and AES-GCM, which run beside every curve."""

import hashlib
import hmac
from collections.abc import Iterator
from functools import partial
from typing import Any

import amcl_reference
from amcl_reference.schemes import gcm as textbook_gcm

from ... import aes, hashes
from ...errors import DecryptionError
from ..target import Target
from .operation import PROTOCOL, Answer, Operation, Violation

_SHA2_SECTIONS = {224: "6.3", 256: "6.2", 384: "6.5", 512: "6.4"}
_USUAL_NONCE_BYTES, _TAG_BYTES = 12, 16
_LONGEST_OUTPUT = 1 << 24
_GCM_DECRYPTION = "NIST SP 800-38D, section 7.2"


def digest(hash: str, E: Any, msg: bytes, *length: int) -> bytes:
    """SHAKE alone takes a length. Only a spoilt report asks for one that would fill the memory."""
    if any(n > _LONGEST_OUTPUT for n in length):
        raise ValueError(f"it asks SHAKE for more than {_LONGEST_OUTPUT:,} bytes")
    return bytes(getattr(hashes, hash)(msg).digest(*length))


def reference_digest(hash: str, E: Any, msg: bytes, *length: int) -> bytes:
    return hashlib.new(hash, msg).digest(*length)


def mac(hash: str, E: Any, key: bytes, msg: bytes) -> bytes:
    return hashes.hmac(key, msg, hash)


def reference_mac(hash: str, E: Any, key: bytes, msg: bytes) -> bytes:
    return hmac.digest(key, msg, hash)


def hkdf(hash: str, E: Any, secret: bytes, salt: bytes, info: bytes, length: int) -> bytes:
    if length > 255 * getattr(hashes, hash)().digest_size:
        raise Violation("the length is more than 255 digests", "RFC 5869, section 2.3")
    return hashes.hkdf(secret, length, salt, info, hash)


def reference_hkdf(
    hash: str, E: Any, secret: bytes, salt: bytes, info: bytes, length: int
) -> bytes:
    key, block, output = hmac.digest(salt, secret, hash), b"", b""
    for counter in range(1, 256):
        block = hmac.digest(key, block + info + bytes([counter]), hash)
        if len(output := output + block) >= length:
            return output[:length]
    raise amcl_reference.Error("HKDF gives at most 255 digests")


def _gcm(key: bytes, nonce: bytes) -> aes.GCM:
    if len(key) not in (16, 24, 32):
        raise Violation("the key does not have 16, 24 or 32 bytes", "FIPS 197, section 5")
    if not nonce:
        raise Violation("the nonce is empty", "NIST SP 800-38D, section 5.2.1.1")
    return aes.GCM(key)


def _under(nonce: bytes, result: bytes) -> Answer:
    """SP 800-38D lets a library take nonces of the usual length alone."""
    return Answer([result], may_reject=len(nonce) != _USUAL_NONCE_BYTES)


def gcm_encrypt(E: Any, key: bytes, nonce: bytes, plaintext: bytes, aad: bytes) -> Answer:
    return _under(nonce, _gcm(key, nonce).encrypt(nonce, plaintext, aad))


def reference_gcm_encrypt(E: Any, key: bytes, nonce: bytes, plaintext: bytes, aad: bytes) -> Answer:
    return _under(nonce, textbook_gcm.encrypt(key, nonce, plaintext, aad))


def gcm_decrypt(E: Any, key: bytes, nonce: bytes, data: bytes, aad: bytes) -> Answer:
    cipher = _gcm(key, nonce)
    if len(data) < _TAG_BYTES:
        raise Violation(f"the data is shorter than a tag of {_TAG_BYTES} bytes", PROTOCOL)
    try:
        return _under(nonce, cipher.decrypt(nonce, data, aad))
    except DecryptionError:
        # A tag that goes unchecked only for an empty message is a fault of its own.
        of_what = "the ciphertext" if len(data) > _TAG_BYTES else "an empty ciphertext"
        raise Violation(f"the tag of {of_what} is wrong", _GCM_DECRYPTION) from None


def reference_gcm_decrypt(E: Any, key: bytes, nonce: bytes, data: bytes, aad: bytes) -> Answer:
    return _under(nonce, textbook_gcm.decrypt(key, nonce, data, aad))


def _hashes() -> Iterator[Operation]:
    def row(name: str, hash: str, rule: str, clause: str, *more: str) -> Operation:
        compute, confirm = partial(digest, hash), partial(reference_digest, hash)
        return Operation(name, ("bytes", *more), "bytes", compute, rule, clause, confirm)

    for bits, section in _SHA2_SECTIONS.items():
        rule = f"The result is the message's SHA-{bits} digest."
        yield row(f"sha2.{bits}", f"sha{bits}", rule, f"FIPS 180-4, section {section}")
    for bits in (256, 384, 512):
        rule = f"The result is the message's SHA3-{bits} digest."
        yield row(f"sha3.{bits}", f"sha3_{bits}", rule, "FIPS 202, section 6.1")
    for bits in (128, 256):
        rule = f"The result is as many bytes of the message's SHAKE{bits} as were asked for."
        # A "key" shrinks as a number does, but never to 0.
        yield row(f"sha3.shake{bits}", f"shake_{bits}", rule, "FIPS 202, section 6.2", "key")


def operations(target: Target) -> Iterator[Operation]:
    yield from _hashes()
    for hash in ("sha256", "sha384", "sha512"):
        yield Operation(
            f"hmac.{hash}",
            ("bytes", "bytes"),
            "bytes",
            partial(mac, hash),
            "The result is the whole HMAC, under a key that is hashed first only if it is longer "
            "than a block.",
            "RFC 2104, section 2",
            partial(reference_mac, hash),
        )
    for hash in ("sha256", "sha384", "sha512"):
        yield Operation(
            f"hkdf.{hash}",
            ("bytes", "bytes", "bytes", "key"),
            "bytes",
            partial(hkdf, hash),
            "The result is that of HKDF-Extract and then HKDF-Expand, for a length of up to 255 "
            "digests.",
            "RFC 5869, section 2",
            partial(reference_hkdf, hash),
        )
    yield Operation(
        "aes_gcm.encrypt",
        ("encoding", "encoding", "bytes", "bytes"),
        "bytes",
        gcm_encrypt,
        "The result is the ciphertext and then a tag of 16 bytes, with a counter whose last 32 "
        "bits alone count.",
        "NIST SP 800-38D, section 7.1",
        reference_gcm_encrypt,
    )
    yield Operation(
        "aes_gcm.decrypt",
        ("opaque",) * 4,
        "bytes",
        gcm_decrypt,
        "The result is the plaintext, if the data ends in all 16 bytes of the right tag.",
        _GCM_DECRYPTION,
        reference_gcm_decrypt,
    )
