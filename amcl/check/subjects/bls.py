"""BLS signatures."""

from collections.abc import Iterator
from typing import Any

from amcl_reference.schemes import bls as textbook_bls

from ... import bls
from ...errors import Error
from ..target import Target
from . import algebra
from .operation import Operation


def bls_public_key(E: Any, sk: int) -> bytes:
    return bytes(bls.Scheme(E).public_key(sk))


def reference_bls_public_key(E: Any, sk: int) -> bytes:
    return bytes(textbook_bls.Scheme(E).public_key(sk))


def bls_sign(E: Any, sk: int, msg: bytes) -> bytes:
    return bytes(bls.Scheme(E).sign(sk, msg))


def reference_bls_sign(E: Any, sk: int, msg: bytes) -> bytes:
    return bytes(textbook_bls.Scheme(E).sign(sk, msg))


def bls_verify(E: Any, pk: bytes, msg: bytes, sig: bytes) -> bool:
    return bls.Scheme(E).verify(pk, msg, sig)


def reference_bls_verify(E: Any, pk: bytes, msg: bytes, sig: bytes) -> bool:
    return reference_bls_aggregate_verify(E, [pk], [msg], sig)


def bls_aggregate(E: Any, sigs: list[bytes]) -> bytes:
    return bytes(bls.Scheme(E).aggregate(sigs))


def reference_bls_aggregate(E: Any, sigs: list[bytes]) -> bytes:
    if not sigs:
        raise Error("there are no signatures to aggregate")
    return bytes(sum(textbook_bls.read_point(E.G2, sig) for sig in sigs))


def bls_aggregate_verify(E: Any, pks: list[bytes], msgs: list[bytes], sig: bytes) -> bool:
    return bls.Scheme(E).aggregate_verify(pks, msgs, sig)


def reference_bls_aggregate_verify(E: Any, pks: list[bytes], msgs: list[bytes], sig: bytes) -> bool:
    return textbook_bls.Scheme(E).aggregate_verify(pks, msgs, sig)


def bls_fast_aggregate_verify(E: Any, pks: list[bytes], msg: bytes, sig: bytes) -> bool:
    return bls.Scheme(E).fast_aggregate_verify(pks, msg, sig)


def reference_bls_fast_aggregate_verify(E: Any, pks: list[bytes], msg: bytes, sig: bytes) -> bool:
    keys = [textbook_bls.read_point(E.G1, pk) for pk in pks]
    if any(key.is_identity() for key in keys):
        return False
    return textbook_bls.Scheme(E).verify(sum(keys, E.G1.identity), msg, sig)


def operations(target: Target) -> Iterator[Operation]:
    if not target.params.pairing or not {"g1.hash", "g2.hash"} <= {
        op.name for op in algebra.operations(target)
    }:
        return
    yield Operation(
        "bls.public_key", ("key",), "bytes", bls_public_key, confirm=reference_bls_public_key
    )
    yield Operation("bls.sign", ("key", "bytes"), "bytes", bls_sign, confirm=reference_bls_sign)
    yield Operation(
        "bls.verify",
        ("opaque", "opaque", "opaque"),
        "verdict",
        bls_verify,
        confirm=reference_bls_verify,
    )
    yield Operation(
        "bls.aggregate", ("opaque*",), "bytes", bls_aggregate, confirm=reference_bls_aggregate
    )
    yield Operation(
        "bls.aggregate_verify",
        ("opaque", "opaque", "opaque"),
        "verdict",
        bls_aggregate_verify,
        confirm=reference_bls_aggregate_verify,
    )
    yield Operation(
        "bls.fast_aggregate_verify",
        ("opaque", "opaque", "opaque"),
        "verdict",
        bls_fast_aggregate_verify,
        confirm=reference_bls_fast_aggregate_verify,
    )
