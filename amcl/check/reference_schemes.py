"""The reference's answers to the schemes' operations, which confirm the core's."""

from typing import Any

from amcl_reference.errors import Error
from amcl_reference.schemes import bls, ec, eddsa, rsa, xdh

from .operations import Answer


def bls_public_key(E: Any, sk: int) -> bytes:
    return bytes(bls.Scheme(E).public_key(sk))


def bls_sign(E: Any, sk: int, msg: bytes) -> bytes:
    return bytes(bls.Scheme(E).sign(sk, msg))


def bls_verify(E: Any, pk: bytes, msg: bytes, sig: bytes) -> bool:
    return bls_aggregate_verify(E, [pk], [msg], sig)


def bls_aggregate(E: Any, sigs: list[bytes]) -> bytes:
    if not sigs:
        raise Error("there are no signatures to aggregate")
    return bytes(sum(bls.read_point(E.G2, sig) for sig in sigs))


def bls_aggregate_verify(E: Any, pks: list[bytes], msgs: list[bytes], sig: bytes) -> bool:
    return bls.Scheme(E).aggregate_verify(pks, msgs, sig)


def bls_fast_aggregate_verify(E: Any, pks: list[bytes], msg: bytes, sig: bytes) -> bool:
    keys = [bls.read_point(E.G1, pk) for pk in pks]
    if any(key.is_identity() for key in keys):
        return False
    return bls.Scheme(E).verify(sum(keys, E.G1.identity), msg, sig)


def ecdsa_sign(E: Any, d: int, digest: bytes) -> Answer:
    r, s = ec.sign_digest(E, d, digest, f"sha{8 * len(digest)}")
    return Answer([bytes(E.Fr(r)) + bytes(E.Fr(each)) for each in (s, min(s, E.r - s))])


def ecdsa_verify(E: Any, key: list[int], digest: bytes, sig: bytes) -> bool:
    size = E.Fr.byte_length()
    r, s = int.from_bytes(sig[:size], "big"), int.from_bytes(sig[size:], "big")
    return len(sig) == 2 * size and ec.verify_digest(E.G(*key), digest, (r, s))


def ecdh(E: Any, secret: bytes, public: bytes) -> Answer:
    if E.form == "montgomery":
        shared = xdh.multiply(E, secret, public)
        return Answer([shared], may_reject=not any(shared))
    key = E.G.from_bytes(public, "sec1")
    shared = ec.exchange(int.from_bytes(secret, "big"), key)
    return Answer([shared], public != key.to_bytes("sec1"))


def eddsa_public_key(E: Any, seed: bytes) -> bytes:
    return bytes(eddsa.public_key(E, seed))


def eddsa_sign(E: Any, seed: bytes, msg: bytes) -> bytes:
    return eddsa.sign(E, seed, msg)


def eddsa_verify(E: Any, key: bytes, msg: bytes, sig: bytes) -> bool:
    return eddsa.verify(E.G.from_bytes(key), msg, sig)


def rsa_public(E: Any, n: int, e: int, x: int) -> int:
    return pow(x, e, n)


def rsa_private(E: Any, p: int, q: int, e: int, x: int) -> int:
    return pow(x, rsa.private_exponent(p, q, e), p * q)


def rsa_sign(E: Any, p: int, q: int, e: int, msg: bytes) -> bytes:
    return rsa.pkcs1v15_sign(p * q, rsa.private_exponent(p, q, e), msg, "sha256")


def rsa_verify(E: Any, n: int, e: int, msg: bytes, sig: bytes) -> bool:
    return rsa.pkcs1v15_verify(n, e, msg, sig, "sha256")


def rsa_pss_verify(E: Any, n: int, e: int, msg: bytes, sig: bytes) -> bool:
    return rsa.pss_verify(n, e, msg, sig, 32, "sha256")


def rsa_decrypt(E: Any, p: int, q: int, e: int, ciphertext: bytes) -> bytes:
    return rsa.decrypt(p * q, rsa.private_exponent(p, q, e), ciphertext, b"", "sha256")
