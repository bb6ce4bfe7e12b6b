"""The core's answers to the schemes' operations. docs/check-protocol.md defines them."""

from functools import lru_cache
from typing import Any

from .. import bls, ec, eddsa, rsa, xdh
from .operations import Answer

rsa_key = lru_cache(maxsize=8)(rsa.PrivateKey.from_numbers)


def bls_public_key(E: Any, sk: int) -> bytes:
    return bytes(bls.Scheme(E).public_key(sk))


def bls_sign(E: Any, sk: int, msg: bytes) -> bytes:
    return bytes(bls.Scheme(E).sign(sk, msg))


def bls_verify(E: Any, pk: bytes, msg: bytes, sig: bytes) -> bool:
    return bls.Scheme(E).verify(pk, msg, sig)


def bls_aggregate(E: Any, sigs: list[bytes]) -> bytes:
    return bytes(bls.Scheme(E).aggregate(sigs))


def bls_aggregate_verify(E: Any, pks: list[bytes], msgs: list[bytes], sig: bytes) -> bool:
    return bls.Scheme(E).aggregate_verify(pks, msgs, sig)


def bls_fast_aggregate_verify(E: Any, pks: list[bytes], msg: bytes, sig: bytes) -> bool:
    return bls.Scheme(E).fast_aggregate_verify(pks, msg, sig)


def ecdsa_sign(E: Any, d: int, digest: bytes) -> Answer:
    key = ec.PrivateKey.from_int(E, d)
    return Answer(
        [key.sign(digest, format="raw", prehashed=True, low_s=low) for low in (False, True)]
    )


def ecdsa_verify(E: Any, key: list[int], digest: bytes, sig: bytes) -> bool:
    return ec.PublicKey.from_point(E.G(*key)).verify(digest, sig, format="raw", prehashed=True)


def ecdh(E: Any, secret: bytes, public: bytes) -> Answer:
    if E.form == "montgomery":
        shared = (xdh.x25519 if E.name == "curve25519" else xdh.x448)(secret, public)
        return Answer([shared], may_reject=not any(shared))
    key = ec.PublicKey.from_bytes(E, public, "sec1")
    shared = ec.PrivateKey.from_bytes(E, secret).exchange(key)
    return Answer([shared], public != key.to_bytes("sec1"))


def eddsa_public_key(E: Any, seed: bytes) -> bytes:
    return bytes(eddsa.PrivateKey.from_seed(E, seed).public_key)


def eddsa_sign(E: Any, seed: bytes, msg: bytes) -> bytes:
    return eddsa.PrivateKey.from_seed(E, seed).sign(msg)


def eddsa_verify(E: Any, key: bytes, msg: bytes, sig: bytes) -> bool:
    return eddsa.PublicKey.from_bytes(E, key).verify(msg, sig)


def rsa_public(E: Any, n: int, e: int, x: int) -> int:
    return rsa.PublicKey.from_numbers(n, e).public_op(x)


def rsa_private(E: Any, p: int, q: int, e: int, x: int) -> int:
    return rsa_key(p, q, e).private_op(x)


def rsa_sign(E: Any, p: int, q: int, e: int, msg: bytes) -> bytes:
    return rsa_key(p, q, e).sign(msg, "pkcs1v15")


def rsa_verify(E: Any, n: int, e: int, msg: bytes, sig: bytes) -> bool:
    return rsa.PublicKey.from_numbers(n, e).verify(msg, sig, "pkcs1v15")


def rsa_pss_verify(E: Any, n: int, e: int, msg: bytes, sig: bytes) -> bool:
    return rsa.PublicKey.from_numbers(n, e).verify(msg, sig, "pss")


def rsa_decrypt(E: Any, p: int, q: int, e: int, ciphertext: bytes) -> bytes:
    return rsa_key(p, q, e).decrypt(ciphertext)
