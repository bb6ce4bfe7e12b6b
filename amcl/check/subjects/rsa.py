"""RSA, which runs beside every curve."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from amcl_reference.schemes import rsa as textbook_rsa

from ... import hashes, rsa
from ..target import Target
from .diagnosis import explained, require_length
from .operation import Operation, Violation

_HASH, _HASH_BYTES = "sha256", 32
_V15, _PSS, _OAEP = (f"RFC 8017, section {number}" for number in ("8.2.2", "8.1.2", "7.1.2"))

rsa_key = lru_cache(maxsize=8)(rsa.PrivateKey.from_numbers)


def rsa_public(E: Any, n: int, e: int, x: int) -> int:
    return rsa.PublicKey.from_numbers(n, e).public_op(x)


def reference_rsa_public(E: Any, n: int, e: int, x: int) -> int:
    return pow(x, e, n)


def rsa_private(E: Any, p: int, q: int, e: int, x: int) -> int:
    return rsa_key(p, q, e).private_op(x)


def reference_rsa_private(E: Any, p: int, q: int, e: int, x: int) -> int:
    return pow(x, textbook_rsa.private_exponent(p, q, e), p * q)


def rsa_sign(E: Any, p: int, q: int, e: int, msg: bytes) -> bytes:
    return rsa_key(p, q, e).sign(msg, "pkcs1v15")


def reference_rsa_sign(E: Any, p: int, q: int, e: int, msg: bytes) -> bytes:
    return textbook_rsa.pkcs1v15_sign(p * q, textbook_rsa.private_exponent(p, q, e), msg, "sha256")


def rsa_verify(E: Any, n: int, e: int, msg: bytes, sig: bytes) -> bool:
    return rsa.PublicKey.from_numbers(n, e).verify(msg, sig, "pkcs1v15")


def reference_rsa_verify(E: Any, n: int, e: int, msg: bytes, sig: bytes) -> bool:
    return textbook_rsa.pkcs1v15_verify(n, e, msg, sig, "sha256")


def rsa_pss_verify(E: Any, n: int, e: int, msg: bytes, sig: bytes) -> bool:
    return rsa.PublicKey.from_numbers(n, e).verify(msg, sig, "pss")


def reference_rsa_pss_verify(E: Any, n: int, e: int, msg: bytes, sig: bytes) -> bool:
    return textbook_rsa.pss_verify(n, e, msg, sig, 32, "sha256")


def rsa_decrypt(E: Any, p: int, q: int, e: int, ciphertext: bytes) -> bytes:
    return rsa_key(p, q, e).decrypt(ciphertext)


def reference_rsa_decrypt(E: Any, p: int, q: int, e: int, ciphertext: bytes) -> bytes:
    return textbook_rsa.decrypt(
        p * q, textbook_rsa.private_exponent(p, q, e), ciphertext, b"", "sha256"
    )


def _require_input(n: int, data: bytes, what: str, clause: str) -> int:
    require_length(data, (n.bit_length() + 7) // 8, what, clause, "the modulus")
    if (number := int.from_bytes(data, "big")) >= n:
        raise Violation(f"the {what} is not below the modulus", clause)
    return number


def _opened(n: int, e: int, sig: bytes, clause: str) -> bytes:
    return pow(_require_input(n, sig, "signature", clause), e, n).to_bytes(len(sig), "big")


def _require(clause: str, *checks: tuple[object, str]) -> None:
    for holds, why in checks:
        if not holds:
            raise Violation(why, clause)


def _diagnose_v15(E: Any, n: int, e: int, msg: bytes, sig: bytes) -> None:
    found, right = _opened(n, e, sig, _V15), textbook_rsa.pkcs1v15_encode(n, msg, _HASH)
    padding, _, info = found[2:].partition(b"\0")
    right_info = right[2:].partition(b"\0")[2]
    head = right_info[:-_HASH_BYTES]
    _require(
        "RFC 8017, sections 8.2.2 and 9.2",
        (found[0] == 0, "the encoded message does not start with a zero"),
        (found[1] == 1, "the block type is not 1"),
        (not padding.strip(b"\xff"), "the padding has a byte that is not ff"),
        (info.startswith(head), "the DigestInfo is not the DER that names SHA-256"),
        (len(info) <= len(right_info), "there are bytes after the digest"),
        (len(info) == len(right_info), "the digest is cut short"),
    )


def _diagnose_pss(E: Any, n: int, e: int, msg: bytes, sig: bytes) -> None:
    found = _opened(n, e, sig, _PSS)
    block = textbook_rsa.masked(found[: -_HASH_BYTES - 1], found[-_HASH_BYTES - 1 : -1], _HASH)
    zeros = bytes([block[0] & 0x7F]) + block[1 : -_HASH_BYTES - 1]
    _require(
        "RFC 8017, section 9.1.2",
        (found[-1] == 0xBC, "the encoded message does not end in bc"),
        (found[0] < 0x80, "the encoded message has its top bit set"),
        (not any(zeros), "the padding has a byte that is not zero"),
        (block[-_HASH_BYTES - 1] == 1, "the byte before the salt is not 1"),
    )


def _diagnose_oaep(E: Any, p: int, q: int, e: int, ciphertext: bytes) -> None:
    """A library must keep these causes to itself, but a report on a test key may name them."""
    number = _require_input(p * q, ciphertext, "ciphertext", _OAEP)
    found = rsa_private(E, p, q, e, number).to_bytes(len(ciphertext), "big")
    seed, block = found[1 : 1 + _HASH_BYTES], found[1 + _HASH_BYTES :]
    block = textbook_rsa.masked(block, textbook_rsa.masked(seed, block, _HASH), _HASH)
    rest = block[_HASH_BYTES:].lstrip(b"\0")
    _require(
        _OAEP,
        (found[0] == 0, "the encoded message does not start with a zero"),
        (block.startswith(hashes.sha256().digest()), "the label's hash is wrong"),
        (rest, "nothing ends the padding"),
        (rest.startswith(b"\1"), "the padding ends in a byte that is not 1"),
    )


def operations(target: Target) -> Iterator[Operation]:
    yield Operation(
        "rsa.public",
        ("opaque", "opaque", "scalar"),
        "scalar",
        rsa_public,
        "The result is x to the power e, mod n.",
        "RFC 8017, section 5.1.1",
        reference_rsa_public,
    )
    yield Operation(
        "rsa.private",
        ("opaque", "opaque", "opaque", "scalar"),
        "scalar",
        rsa_private,
        "The result is the number below p q whose power e is x, whichever prime is the larger.",
        "RFC 8017, section 5.1.2",
        reference_rsa_private,
    )
    yield Operation(
        "rsa.sign",
        ("opaque", "opaque", "opaque", "bytes"),
        "bytes",
        rsa_sign,
        "The result is the PKCS #1 v1.5 signature with SHA-256, at the full width of the modulus.",
        "RFC 8017, section 8.2.1",
        reference_rsa_sign,
    )
    yield Operation(
        "rsa.verify",
        ("opaque",) * 4,
        "verdict",
        explained(rsa_verify, _diagnose_v15),
        "A signature is valid exactly when it is as long as the modulus and below it, and its "
        "power e is the message's PKCS #1 v1.5 encoding with SHA-256, byte for byte.",
        _V15,
        reference_rsa_verify,
    )
    yield Operation(
        "rsa.pss_verify",
        ("opaque",) * 4,
        "verdict",
        explained(rsa_pss_verify, _diagnose_pss),
        "A signature is valid exactly when it is as long as the modulus and below it, and its "
        "power e is a PSS encoding of the message with SHA-256 and a salt of 32 bytes.",
        _PSS,
        reference_rsa_pss_verify,
    )
    yield Operation(
        "rsa.decrypt",
        ("opaque",) * 4,
        "bytes",
        explained(rsa_decrypt, _diagnose_oaep),
        "The result is the message, if the ciphertext is as long as the modulus and below it, and "
        "opens to an OAEP encoding with SHA-256 and no label.",
        _OAEP,
        reference_rsa_decrypt,
    )
