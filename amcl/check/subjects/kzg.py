"""Ethereum's KZG commitments."""

from collections.abc import Iterator
from functools import cache, partial
from hashlib import sha256
from typing import Any

from amcl_reference.schemes import kzg as textbook_kzg

from ... import evm
from ...errors import DecodeError, Error
from ..target import Target
from .operation import Operation

# The name, the function of the specification, its EIP, the arguments, the result and the rule.
_ON_BLOBS = [
    (
        *("commit", "blob_to_kzg_commitment", 4844, 1, "bytes"),
        "The result is f(s) times the generator, where the blob lists the values of f.",
    ),
    (
        *("prove", "compute_kzg_proof", 4844, 2, "bytes*"),
        "The result is the commitment to (f - y) / (x - z), and y, which is f(z).",
    ),
    (
        *("prove_blob", "compute_blob_kzg_proof", 4844, 2, "bytes"),
        "The result is the proof at the z that the blob and the commitment hash to.",
    ),
    (
        *("verify_blob", "verify_blob_kzg_proof", 4844, 3, "verdict"),
        "The proof must open the commitment to the blob's value at the z that the two hash to.",
    ),
    (
        *("verify_blob_batch", "verify_blob_kzg_proof_batch", 4844, 3, "verdict"),
        "A batch is valid if its lists are of one length and each of its proofs is right.",
    ),
    (
        *("compute_cells", "compute_cells", 7594, 1, "bytes*"),
        "The cells list the blob's polynomial at the 8,192nd roots of unity, bit-reversed.",
    ),
    (
        *("verify_cell_batch", "verify_cell_kzg_proof_batch", 7594, 4, "verdict"),
        "A batch is valid if its lists are of one length, and each proof shows that its cell lies "
        "at its index in the committed blob.",
    ),
]


@cache
def load_setup(path: str) -> Any:
    from ...kzg import Setup  # Importing it loads bls12_381, which other targets do not need.

    try:
        return Setup.load(path)
    except OSError as error:
        raise Error(f"cannot read the KZG setup {path!r}: {error.strerror}") from None


@cache
def _reference_setup(E: Any, path: str) -> textbook_kzg.Setup:
    setup = load_setup(path)
    lists = setup.g1_lagrange, setup.g2_monomial, setup.g1_monomial
    return textbook_kzg.Setup(E, *([bytes(P) for P in points] for points in lists))


def _compute(path: str, method: str, E: Any, *args: Any) -> Any:
    return getattr(load_setup(path), method)(*args)


def _confirm(path: str, method: str, E: Any, *args: Any) -> Any:
    return getattr(_reference_setup(E, path), method)(*args)


def versioned_hash(commitment: bytes) -> bytes:
    return b"\1" + sha256(commitment).digest()[1:]


def verify_proof(E: Any, commitment: bytes, z: bytes, y: bytes, proof: bytes) -> bool:
    """The precompile has mainnet's setup. Once the arguments are read, only its equation fails."""
    from ...kzg.layout import read_point, read_scalar

    read_point(commitment, "the commitment")
    read_scalar(z, "z")
    read_scalar(y, "y")
    read_point(proof, "the proof")
    try:
        evm.precompile(0x0A, versioned_hash(commitment) + z + y + commitment + proof)
    except DecodeError:
        return False
    return True


def operations(target: Target) -> Iterator[Operation]:
    if not target.is_published("bls12_381"):
        return
    yield Operation(
        "kzg.verify_proof",
        ("opaque",) * 4,
        "verdict",
        verify_proof,
        "On mainnet's setup, the proof must show that the committed polynomial is y at z.",
        "EIP-4844's consensus specification, verify_kzg_proof",
        textbook_kzg.verify_proof,
    )
    if (path := target.kzg_setup) is None:
        return
    load_setup(path)  # A bad file is refused here, before any case takes it for a bad argument.
    for name, function, eip, count, gives, rule in _ON_BLOBS:
        yield Operation(
            f"kzg.{name}",
            ("opaque",) * count,
            gives,
            partial(_compute, path, function),
            rule,
            f"EIP-{eip}'s consensus specification, {function}",
            partial(_confirm, path, name),
            {"setup": path},
        )
