"""ECDSA, EdDSA and ECDH."""

from collections.abc import Iterator
from typing import Any

from amcl_reference.schemes import ec as textbook_ec
from amcl_reference.schemes import eddsa as textbook_eddsa
from amcl_reference.schemes import xdh as textbook_xdh

from ... import ec, eddsa, xdh
from ..target import Target
from .operation import Answer, Operation


def ecdsa_sign(E: Any, d: int, digest: bytes) -> Answer:
    key = ec.PrivateKey.from_int(E, d)
    return Answer(
        [key.sign(digest, format="raw", prehashed=True, low_s=low) for low in (False, True)]
    )


def reference_ecdsa_sign(E: Any, d: int, digest: bytes) -> Answer:
    r, s = textbook_ec.sign_digest(E, d, digest, f"sha{8 * len(digest)}")
    return Answer([bytes(E.Fr(r)) + bytes(E.Fr(each)) for each in (s, min(s, E.r - s))])


def ecdsa_verify(E: Any, key: list[int], digest: bytes, sig: bytes) -> bool:
    return ec.PublicKey.from_point(E.G(*key)).verify(digest, sig, format="raw", prehashed=True)


def reference_ecdsa_verify(E: Any, key: list[int], digest: bytes, sig: bytes) -> bool:
    size = E.Fr.byte_length()
    r, s = int.from_bytes(sig[:size], "big"), int.from_bytes(sig[size:], "big")
    return len(sig) == 2 * size and textbook_ec.verify_digest(E.G(*key), digest, (r, s))


def ecdh(E: Any, secret: bytes, public: bytes) -> Answer:
    if E.form == "montgomery":
        shared = (xdh.x25519 if E.name == "curve25519" else xdh.x448)(secret, public)
        return Answer([shared], may_reject=not any(shared))
    key = ec.PublicKey.from_bytes(E, public, "sec1")
    shared = ec.PrivateKey.from_bytes(E, secret).exchange(key)
    return Answer([shared], public != key.to_bytes("sec1"))


def reference_ecdh(E: Any, secret: bytes, public: bytes) -> Answer:
    if E.form == "montgomery":
        shared = textbook_xdh.multiply(E, secret, public)
        return Answer([shared], may_reject=not any(shared))
    key = E.G.from_bytes(public, "sec1")
    shared = textbook_ec.exchange(int.from_bytes(secret, "big"), key)
    return Answer([shared], public != key.to_bytes("sec1"))


def eddsa_public_key(E: Any, seed: bytes) -> bytes:
    return bytes(eddsa.PrivateKey.from_seed(E, seed).public_key)


def reference_eddsa_public_key(E: Any, seed: bytes) -> bytes:
    return bytes(textbook_eddsa.public_key(E, seed))


def eddsa_sign(E: Any, seed: bytes, msg: bytes) -> bytes:
    return eddsa.PrivateKey.from_seed(E, seed).sign(msg)


def reference_eddsa_sign(E: Any, seed: bytes, msg: bytes) -> bytes:
    return textbook_eddsa.sign(E, seed, msg)


def eddsa_verify(E: Any, key: bytes, msg: bytes, sig: bytes) -> bool:
    return eddsa.PublicKey.from_bytes(E, key).verify(msg, sig)


def reference_eddsa_verify(E: Any, key: bytes, msg: bytes, sig: bytes) -> bool:
    return textbook_eddsa.verify(E.G.from_bytes(key), msg, sig)


def operations(target: Target) -> Iterator[Operation]:
    if target.params.form == "weierstrass" and not target.params.pairing:
        yield Operation(
            "ecdsa.sign", ("key", "opaque"), "bytes", ecdsa_sign, confirm=reference_ecdsa_sign
        )
        yield Operation(
            "ecdsa.verify",
            ("opaque", "opaque", "opaque"),
            "verdict",
            ecdsa_verify,
            confirm=reference_ecdsa_verify,
        )
        yield Operation("ecdh", ("opaque", "opaque"), "bytes", ecdh, confirm=reference_ecdh)
    if target.is_published("curve25519", "curve448"):
        yield Operation("ecdh", ("encoding", "encoding"), "bytes", ecdh, confirm=reference_ecdh)
    if target.is_published("ed25519", "ed448"):
        yield Operation(
            "eddsa.public_key",
            ("encoding",),
            "bytes",
            eddsa_public_key,
            confirm=reference_eddsa_public_key,
        )
        yield Operation(
            "eddsa.sign", ("encoding", "bytes"), "bytes", eddsa_sign, confirm=reference_eddsa_sign
        )
        yield Operation(
            "eddsa.verify",
            ("opaque", "opaque", "opaque"),
            "verdict",
            eddsa_verify,
            confirm=reference_eddsa_verify,
        )
