"""ECDH and EdDSA, and the curves on which they and ECDSA run."""

from collections.abc import Iterator
from typing import Any

from amcl_reference.schemes import ec as textbook_ec
from amcl_reference.schemes import eddsa as textbook_eddsa
from amcl_reference.schemes import xdh as textbook_xdh

from ... import ec, eddsa, xdh
from ...errors import DecodeError
from ..target import Target
from . import ecdsa
from .diagnosis import explained, require_length
from .operation import Answer, Operation, Violation

_SEC1_DECODING, _SEC1_KEYS = "SEC 1, section 2.3.4", "SEC 1, section 3.2.2.1"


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


def _diagnose_exchange(E: Any, secret: bytes, public: bytes) -> None:
    size = E.Fp.byte_length()
    if public == b"\0":
        raise Violation("the key is the identity", _SEC1_KEYS)
    if len(public) not in (1 + size, 1 + 2 * size):
        raise Violation(f"the key has neither {1 + size} nor {1 + 2 * size} bytes", _SEC1_DECODING)
    is_compressed = len(public) == 1 + size
    if public[0] not in ((2, 3) if is_compressed else (4,)):
        raise Violation("the key's first byte is wrong for its length", _SEC1_DECODING)
    if any(int.from_bytes(c, "big") >= E.p for c in (public[1 : 1 + size], public[1 + size :])):
        raise Violation("a coordinate of the key is not below p", _SEC1_KEYS)
    try:
        point = E.Point.from_bytes(public, "sec1")
    except DecodeError:
        if is_compressed:
            raise Violation("no point has the compressed key's x", _SEC1_DECODING) from None
        raise Violation("the key is not on the curve", _SEC1_KEYS) from None
    if not point.in_subgroup():
        raise Violation("the key is outside the subgroup", _SEC1_KEYS)


def _rfc8032(curve: str, part: int) -> str:
    return f"RFC 8032, section 5.{1 if curve == 'ed25519' else 2}.{part}"


def _require_edwards_point(E: Any, data: bytes, what: str) -> None:
    is_odd, y = divmod(int.from_bytes(data, "little"), 1 << 8 * len(data) - 1)
    decoding = _rfc8032(E.name, 3)
    if y >= E.p:
        raise Violation(f"the y of {what} is not below p", decoding)
    if is_odd and y in (1, E.p - 1):
        raise Violation(f"{what} has an x of 0 with its sign bit set", decoding)
    try:
        E.Point.from_bytes(data)
    except DecodeError:
        raise Violation(f"no point has the y of {what}", decoding) from None


def _diagnose_eddsa(E: Any, key: bytes, msg: bytes, sig: bytes) -> None:
    size, verifying = len(bytes(E.G.generator)), _rfc8032(E.name, 7)
    require_length(key, size, "key", verifying)
    require_length(sig, 2 * size, "signature", verifying)
    _require_edwards_point(E, key, "the key")
    _require_edwards_point(E, sig[:size], "R")
    if int.from_bytes(sig[size:], "little") >= E.r:
        raise Violation("s is not below the group's order", verifying)


def _eddsa_verdict(E: Any, key: bytes, msg: bytes, sig: bytes) -> bool:
    """The core refuses a key outside the subgroup. To RFC 8032, only the equation fails."""
    try:
        return eddsa_verify(E, key, msg, sig)
    except DecodeError:
        return False


def _eddsa_operations(curve: str) -> Iterator[Operation]:
    yield Operation(
        "eddsa.public_key",
        ("encoding",),
        "bytes",
        eddsa_public_key,
        "The key is the base point times the clamped first half of the seed's hash.",
        _rfc8032(curve, 5),
        reference_eddsa_public_key,
    )
    yield Operation(
        "eddsa.sign",
        ("encoding", "bytes"),
        "bytes",
        eddsa_sign,
        "The result is R and s of pure EdDSA with no context, whose nonce is a hash of the "
        "second half of the seed's hash and the message.",
        _rfc8032(curve, 6),
        reference_eddsa_sign,
    )
    verify = Operation(
        "eddsa.verify",
        ("opaque",) * 3,
        "verdict",
        explained(_eddsa_verdict, _diagnose_eddsa),
        "A signature is valid exactly when the key and R decode, s is below the group's order, "
        "and s B = R + k A.",
        _rfc8032(curve, 7),
        reference_eddsa_verify,
    )
    yield verify
    # It alone has cases on which RFC 8032 and ZIP 215 disagree.
    yield verify._replace(name="eddsa.verify_strict", is_addition=True)


def operations(target: Target) -> Iterator[Operation]:
    if target.params.form == "weierstrass" and not target.params.pairing:
        yield from ecdsa.operations(target)
        yield Operation(
            "ecdh",
            ("opaque", "opaque"),
            "bytes",
            explained(ecdh, _diagnose_exchange),
            "The result is the x of the secret times a valid key, at the full width of p.",
            "SEC 1, section 3.3.1",
            reference_ecdh,
        )
    if target.is_published("curve25519", "curve448"):
        yield Operation(
            "ecdh",
            ("encoding", "encoding"),
            "bytes",
            ecdh,
            "The result is the u of the clamped scalar times the point, for any u, even one that "
            "is unreduced or on the twist; X25519 ignores the top bit of u.",
            "RFC 7748, section 5",
            reference_ecdh,
        )
    if target.is_published("ed25519", "ed448"):
        yield from _eddsa_operations(target.name)
