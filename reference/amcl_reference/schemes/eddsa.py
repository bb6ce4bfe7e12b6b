"""Ed25519 and Ed448, of RFC 8032: Schnorr's signature, with a nonce hashed from the message."""

from typing import Any

from ..hashing.expand import digest


def _hash(E: Any, data: bytes, xof_length: int = 114) -> bytes:
    return digest("shake_256" if E.name == "ed448" else "sha512", data, xof_length)


def _to_scalar(E: Any, data: bytes, context: bytes, prehash: bool) -> int:
    domain = bytes([prehash, len(context)]) + context
    if E.name == "ed448":
        data = b"SigEd448" + domain + data
    elif context or prehash:
        data = b"SigEd25519 no Ed25519 collisions" + domain + data
    return int.from_bytes(_hash(E, data), "little")


def _expand(E: Any, seed: bytes) -> tuple[int, bytes]:
    """The secret scalar, a multiple of the cofactor with a fixed top bit, and the nonces' key."""
    h, top_bit = _hash(E, seed), 1 << (E.p.bit_length() - 1)
    s = int.from_bytes(h[: len(seed)], "little") % top_bit + top_bit
    return s - s % E.cofactor, h[len(seed) :]


def public_key(E: Any, seed: bytes) -> Any:
    return _expand(E, seed)[0] * E.G.generator


def sign(E: Any, seed: bytes, msg: bytes, context: bytes = b"", prehash: bool = False) -> bytes:
    s, prefix = _expand(E, seed)
    msg = _hash(E, msg, 64) if prehash else msg
    nonce = _to_scalar(E, prefix + msg, context, prehash)
    R = bytes(nonce * E.G.generator)
    k = _to_scalar(E, R + bytes(public_key(E, seed)) + msg, context, prehash)
    return R + int((nonce + k * s) % E.r).to_bytes(len(R), "little")


def verify(A: Any, msg: bytes, sig: bytes, context: bytes = b"", prehash: bool = False) -> bool:
    """The RFC's equation without the cofactor: S*B = R + k*A."""
    E, size = A.curve, len(bytes(A))
    R, S = sig[:size], int.from_bytes(sig[size:], "little")
    if len(sig) != 2 * size or S not in range(E.r):
        return False
    msg = _hash(E, msg, 64) if prehash else msg
    k = _to_scalar(E, R + bytes(A) + msg, context, prehash)
    return bytes(S * E.G.generator - k * A) == R
