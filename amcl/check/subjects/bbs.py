"""BBS signatures on bls12_381, in both of the draft's suites."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import pairwise
from typing import Any

from amcl_reference.schemes import bbs as textbook_bbs

from ... import bbs
from ...errors import Error
from ..target import Target
from .algebra import LONGEST_TAG
from .operation import Operation, Violation
from .points import read_point

SUITES = {"bbs": "sha256", "bbs_shake": "shake_256"}
"""The hash of each first part."""

POINT_BYTES, SCALAR_BYTES, LEAST_KEY_MATERIAL = 48, 32, 32
_SHORTEST_PROOF = 3 * POINT_BYTES + 4 * SCALAR_BYTES

textbook = cache(textbook_bbs.Suite)


def _step(name: str) -> str:
    return f"draft-irtf-cfrg-bbs-signatures, {name}"


def _check_derivation(material: bytes, dst: bytes) -> None:
    if len(material) < LEAST_KEY_MATERIAL:
        raise Error(f"the key material has fewer than {LEAST_KEY_MATERIAL} bytes")
    if not dst:
        raise Violation("the tag is empty", "RFC 9380, section 3.1")
    if len(dst) > LONGEST_TAG:
        raise Violation(f"the tag has more than {LONGEST_TAG} bytes", _step("hash_to_scalar"))


def _check_scalar(E: Any, data: bytes, what: str, clause: str) -> None:
    if not any(data):
        raise Violation(f"{what} is 0", clause)
    if int.from_bytes(data, "big") >= E.r:
        raise Violation(f"{what} is not below the group's order", clause)


def _check_signature(E: Any, sig: bytes) -> None:
    clause, excess = _step("octets_to_signature"), len(sig) - POINT_BYTES - SCALAR_BYTES
    if excess:
        raise Violation(f"the signature is too {'long' if excess > 0 else 'short'}", clause)
    read_point(E.G1, sig[:POINT_BYTES], "the signature's A", clause)
    _check_scalar(E, sig[POINT_BYTES:], "the signature's e", clause)


def _check_proof(E: Any, proof: bytes) -> None:
    clause = _step("octets_to_proof")
    if len(proof) < _SHORTEST_PROOF:
        raise Violation("the proof is too short", clause)
    if (len(proof) - _SHORTEST_PROOF) % SCALAR_BYTES:
        raise Violation("the proof does not end with a whole scalar", clause)
    for k, name in enumerate(("Abar", "Bbar", "D")):
        read_point(E.G1, proof[k * POINT_BYTES :][:POINT_BYTES], f"the proof's {name}", clause)
    for at in range(3 * POINT_BYTES, len(proof), SCALAR_BYTES):
        _check_scalar(E, proof[at : at + SCALAR_BYTES], "a scalar of the proof", clause)


def _disclosed(msgs: list[bytes], indexes: list[int]) -> dict[int, bytes]:
    if len(msgs) != len(indexes):
        raise Violation("the messages and the indexes differ in number", _step("ProofVerifyInit"))
    if any(a >= b for a, b in pairwise(indexes)):
        raise Violation("the indexes do not ascend", _step("ProofVerifyInit"))
    return dict(zip(indexes, msgs, strict=True))


def _keygen(hash: str, E: Any, material: bytes, info: bytes, dst: bytes) -> int:
    _check_derivation(material, dst)
    return int.from_bytes(bbs.Suite(hash).keygen(material, info, dst), "big")


def _reference_keygen(hash: str, E: Any, material: bytes, info: bytes, dst: bytes) -> int:
    _check_derivation(material, dst)
    return textbook(E, hash).keygen(material, info, dst)


def _public_key(hash: str, E: Any, sk: int) -> bytes:
    return bbs.Suite(hash).public_key(bytes(E.Fr(sk)))


def _reference_public_key(hash: str, E: Any, sk: int) -> bytes:
    return textbook(E, hash).public_key(sk)


def _sign(hash: str, E: Any, sk: int, header: bytes, msgs: list[bytes]) -> bytes:
    return bbs.Suite(hash).sign(bytes(E.Fr(sk)), msgs, header)


def _reference_sign(hash: str, E: Any, sk: int, header: bytes, msgs: list[bytes]) -> bytes:
    return textbook(E, hash).sign(sk, msgs, header)


def _verify(hash: str, E: Any, pk: bytes, sig: bytes, header: bytes, msgs: list[bytes]) -> bool:
    if bbs.Suite(hash).verify(pk, msgs, sig, header):
        return True
    read_point(E.G2, pk, "the key", _step("octets_to_pubkey"))
    _check_signature(E, sig)
    return False


def _reference_verify(
    hash: str, E: Any, pk: bytes, sig: bytes, header: bytes, msgs: list[bytes]
) -> bool:
    return textbook(E, hash).verify(pk, msgs, sig, header)


def _verify_proof(
    hash: str, E: Any, pk: bytes, proof: bytes, header: bytes, ph: bytes, *lists: Any
) -> bool:
    disclosed = _disclosed(*lists)
    if bbs.Suite(hash).verify_proof(pk, disclosed, proof, header, ph):
        return True
    read_point(E.G2, pk, "the key", _step("octets_to_pubkey"))
    _check_proof(E, proof)
    count = len(disclosed) + (len(proof) - _SHORTEST_PROOF) // SCALAR_BYTES
    if any(index >= count for index in disclosed):
        raise Violation("an index is not below the number of messages", _step("ProofVerifyInit"))
    return False


def _reference_verify_proof(
    hash: str, E: Any, pk: bytes, proof: bytes, header: bytes, ph: bytes, *lists: Any
) -> bool:
    return textbook(E, hash).verify_proof(pk, _disclosed(*lists), proof, header, ph)


_Row = tuple[Callable[..., Any], Callable[..., Any], tuple[str, ...], str, str, str]
_ROWS: dict[str, _Row] = {
    "keygen": (
        *(_keygen, _reference_keygen, ("bytes", "bytes", "opaque"), "scalar", "KeyGen"),
        "The key is the hash of the material, the information's length and the information.",
    ),
    "public_key": (
        *(_public_key, _reference_public_key, ("key",), "bytes", "SkToPk"),
        "The public key is the secret key times the generator of G2, compressed.",
    ),
    "sign": (
        *(_sign, _reference_sign, ("key", "bytes", "bytes*"), "bytes", "Sign"),
        "The signature is B / (sk + e), and then e, which hashes the key, messages and domain.",
    ),
    "verify": (
        *(_verify, _reference_verify, ("opaque",) * 4, "verdict", "Verify"),
        "A signature is valid if it and the key are well formed, and (sk + e) A is B.",
    ),
    "verify_proof": (
        *(_verify_proof, _reference_verify_proof, ("opaque",) * 6, "verdict", "ProofVerify"),
        "A proof is valid if it is well formed, its challenge is right, and Bbar is sk Abar.",
    ),
}


def operations(target: Target) -> Iterator[Operation]:
    if not target.is_published("bls12_381"):
        return
    for first, hash in SUITES.items():
        for name, (core, reference, takes, gives, step, rule) in _ROWS.items():
            compute, confirm = partial(core, hash), partial(reference, hash)
            yield Operation(f"{first}.{name}", takes, gives, compute, rule, _step(step), confirm)
