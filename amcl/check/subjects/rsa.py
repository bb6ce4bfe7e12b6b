"""RSA, which runs beside every curve."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from amcl_reference.schemes import rsa as textbook_rsa

from ... import rsa
from ..target import Target
from .operation import Operation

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


def operations(target: Target) -> Iterator[Operation]:
    yield Operation(
        "rsa.public",
        ("opaque", "opaque", "scalar"),
        "scalar",
        rsa_public,
        confirm=reference_rsa_public,
    )
    yield Operation(
        "rsa.private",
        ("opaque", "opaque", "opaque", "scalar"),
        "scalar",
        rsa_private,
        confirm=reference_rsa_private,
    )
    yield Operation(
        "rsa.sign",
        ("opaque", "opaque", "opaque", "bytes"),
        "bytes",
        rsa_sign,
        confirm=reference_rsa_sign,
    )
    yield Operation(
        "rsa.verify",
        ("opaque", "opaque", "opaque", "opaque"),
        "verdict",
        rsa_verify,
        confirm=reference_rsa_verify,
    )
    yield Operation(
        "rsa.pss_verify",
        ("opaque", "opaque", "opaque", "opaque"),
        "verdict",
        rsa_pss_verify,
        confirm=reference_rsa_pss_verify,
    )
    yield Operation(
        "rsa.decrypt",
        ("opaque", "opaque", "opaque", "opaque"),
        "bytes",
        rsa_decrypt,
        confirm=reference_rsa_decrypt,
    )
