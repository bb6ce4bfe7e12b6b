"""BLS signatures. Each function takes the `mode` and the group of the `keys` as `Scheme` does."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from amcl_reference.schemes import bls as textbook_bls

from ... import bls
from ...errors import Error
from ..target import Target
from . import algebra
from .operation import PROTOCOL, Operation, Violation
from .points import read_point

LEAST_IKM_BYTES = 32


def _section(number: str) -> str:
    return f"draft-irtf-cfrg-bls-signature-05, section {number}"


def groups(E: Any, keys: str = "G1") -> tuple[Any, Any]:
    """Of the keys, and of the signatures."""
    return (E.G1, E.G2) if keys == "G1" else (E.G2, E.G1)


def _require_entropy(ikm: bytes) -> None:
    if len(ikm) < LEAST_IKM_BYTES:
        raise Error(f"the key material has fewer than {LEAST_IKM_BYTES} bytes")


def bls_keygen(E: Any, ikm: bytes, salt: bytes, key_info: bytes, **suite: Any) -> int:
    _require_entropy(ikm)
    return int(bls.Scheme(E, **suite).keygen(ikm, key_info, salt=salt))


def reference_bls_keygen(E: Any, ikm: bytes, salt: bytes, key_info: bytes, **suite: Any) -> int:
    _require_entropy(ikm)
    return textbook_bls.Scheme(E, **suite).keygen(ikm, key_info, salt)


def bls_public_key(E: Any, sk: int, **suite: Any) -> bytes:
    return bytes(bls.Scheme(E, **suite).public_key(sk))


def reference_bls_public_key(E: Any, sk: int, **suite: Any) -> bytes:
    return bytes(textbook_bls.Scheme(E, **suite).public_key(sk))


def bls_sign(E: Any, sk: int, msg: bytes, **suite: Any) -> bytes:
    return bytes(bls.Scheme(E, **suite).sign(sk, msg))


def reference_bls_sign(E: Any, sk: int, msg: bytes, **suite: Any) -> bytes:
    return bytes(textbook_bls.Scheme(E, **suite).sign(sk, msg))


def bls_verify(E: Any, pk: bytes, msg: bytes, sig: bytes, **suite: Any) -> bool:
    return bls.Scheme(E, **suite).verify(pk, msg, sig)


def reference_bls_verify(E: Any, pk: bytes, msg: bytes, sig: bytes, **suite: Any) -> bool:
    return textbook_bls.Scheme(E, **suite).verify(pk, msg, sig)


def bls_aggregate(E: Any, sigs: list[bytes], mode: str = "pop", keys: str = "G1") -> bytes:
    _, G = groups(E, keys)
    terms = [read_point(G, sig, "a signature", _section("2.8"), True) for sig in sigs]
    return bytes(bls.Scheme(E, mode, keys).aggregate(terms))


def reference_bls_aggregate(E: Any, sigs: list[bytes], **suite: Any) -> bytes:
    if not sigs:
        raise Error("there are no signatures to aggregate")
    G = textbook_bls.Scheme(E, **suite).signatures
    return bytes(sum(textbook_bls.read_point(G, sig) for sig in sigs))


def bls_aggregate_verify(
    E: Any, pks: list[bytes], msgs: list[bytes], sig: bytes, **suite: Any
) -> bool:
    return bls.Scheme(E, **suite).aggregate_verify(pks, msgs, sig)


def reference_bls_aggregate_verify(
    E: Any, pks: list[bytes], msgs: list[bytes], sig: bytes, **suite: Any
) -> bool:
    scheme = textbook_bls.Scheme(E, **suite)
    return len(pks) == len(msgs) and scheme.aggregate_verify(pks, msgs, sig)


def bls_fast_aggregate_verify(
    E: Any, pks: list[bytes], msg: bytes, sig: bytes, **suite: Any
) -> bool:
    return bls.Scheme(E, **suite).fast_aggregate_verify(pks, msg, sig)


def reference_bls_fast_aggregate_verify(
    E: Any, pks: list[bytes], msg: bytes, sig: bytes, **suite: Any
) -> bool:
    scheme = textbook_bls.Scheme(E, **suite)
    keys = [textbook_bls.read_point(scheme.keys, pk) for pk in pks]
    if any(key.is_identity() for key in keys):
        return False
    return scheme.verify(sum(keys, scheme.keys.identity), msg, sig)


def bls_pop_prove(E: Any, sk: int, **suite: Any) -> bytes:
    return bytes(bls.Scheme(E, **suite).pop_prove(sk))


def reference_bls_pop_prove(E: Any, sk: int, **suite: Any) -> bytes:
    return bytes(textbook_bls.Scheme(E, **suite).pop_prove(sk))


def bls_pop_verify(E: Any, pk: bytes, proof: bytes, **suite: Any) -> bool:
    return bls.Scheme(E, **suite).pop_verify(pk, proof)


def reference_bls_pop_verify(E: Any, pk: bytes, proof: bytes, **suite: Any) -> bool:
    return textbook_bls.Scheme(E, **suite).pop_verify(pk, proof)


def _raise_any_cause(target: Target, name: str, args: tuple[Any, ...]) -> None:
    """Of a false verdict, unless it is only that the equation fails."""
    K, S = groups(target.core, target.bls_keys)
    is_of_many = "aggregate" in name
    pks, what = (args[0], "a key") if is_of_many else ([args[0]], "the key")
    if not pks:
        raise Error("there are no keys")
    keys = [read_point(K, pk, what, _section("2.5")) for pk in pks]
    last, section = ("the proof", "3.3.3") if name == "pop_verify" else ("the signature", "2.7")
    clause = _section("2.9" if name == "aggregate_verify" else section)
    read_point(S, args[-1], last, clause, may_be_identity=True)
    if name == "fast_aggregate_verify" and sum(keys, K.identity).is_identity():
        raise Error("the sum of the keys is the identity")
    if name == "aggregate_verify":
        if len(args[1]) != len(pks):
            raise Violation("the keys and the messages differ in number", PROTOCOL)
        if target.bls == "basic" and len(set(args[1])) < len(pks):
            raise Violation("two messages are equal, in the basic mode", _section("3.1.1"))


def operations(target: Target) -> Iterator[Operation]:
    if not target.params.pairing or not {"g1.hash", "g2.hash"} <= {
        op.name for op in algebra.operations(target)
    }:
        return
    mode, suite = target.bls, {"mode": target.bls, "keys": target.bls_keys}
    chosen = ("bls", mode, "pop"), ("bls_keys", target.bls_keys, "G1")
    options = {member: value for member, value, default in chosen if value != default}

    def operation(
        compute: Callable[..., Any],
        confirm: Callable[..., Any],
        takes: tuple[str, ...],
        gives: str,
        rule: str,
        section: str,
    ) -> Operation:
        name = compute.__name__.removeprefix("bls_")

        def explained(E: Any, *args: Any) -> Any:
            if (result := compute(E, *args, **suite)) is False:
                _raise_any_cause(target, name, args)
            return result

        return Operation(
            f"bls.{name}",
            takes,
            gives,
            explained,
            rule,
            _section(section),
            partial(confirm, **suite),
            options,
            is_addition=name in ("keygen", "pop_prove", "pop_verify"),
        )

    signed = "the key and then the message" if mode == "aug" else "the message"
    yield operation(
        bls_keygen,
        reference_bls_keygen,
        ("bytes", "opaque", "bytes"),
        "scalar",
        "The key is HKDF's output mod r, with the salt used as it is given.",
        "2.3",
    )
    yield operation(
        bls_public_key,
        reference_bls_public_key,
        ("key",),
        "bytes",
        f"The public key is the secret key times the generator of {target.bls_keys}.",
        "2.4",
    )
    yield operation(
        bls_sign,
        reference_bls_sign,
        ("key", "bytes"),
        "bytes",
        f"The signature is the secret key times the hash of {signed}, under the {mode} tag.",
        "3.2.1" if mode == "aug" else "2.6",
    )
    yield operation(
        bls_verify,
        reference_bls_verify,
        ("opaque",) * 3,
        "verdict",
        "A signature is valid if it and the key are valid points, and the pairings are equal.",
        "3.2.2" if mode == "aug" else "2.7",
    )
    yield operation(
        bls_aggregate,
        reference_bls_aggregate,
        ("opaque*",),
        "bytes",
        "The aggregate is the sum of one or more signatures, any of which may be the identity.",
        "2.8",
    )
    distinct = ", the messages all differ" if mode == "basic" else ""
    yield operation(
        bls_aggregate_verify,
        reference_bls_aggregate_verify,
        ("opaque",) * 3,
        "verdict",
        f"An aggregate is valid if it and each key are valid points{distinct}, "
        "and the pairings are equal.",
        {"basic": "3.1.1", "aug": "3.2.3", "pop": "2.9"}[mode],
    )
    if mode != "pop":
        return
    yield operation(
        bls_fast_aggregate_verify,
        reference_bls_fast_aggregate_verify,
        ("opaque",) * 3,
        "verdict",
        "An aggregate is valid if each key is valid, and it verifies under the sum of the keys.",
        "3.3.4",
    )
    yield operation(
        bls_pop_prove,
        reference_bls_pop_prove,
        ("key",),
        "bytes",
        "The proof is the secret key times the hash of the public key, under the tag of proofs.",
        "3.3.2",
    )
    yield operation(
        bls_pop_verify,
        reference_bls_pop_verify,
        ("opaque",) * 2,
        "verdict",
        "A proof is valid if it signs a valid key's own bytes, under the tag of proofs.",
        "3.3.3",
    )
