"""Ethereum's precompiles, as whole calls."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from amcl_reference.schemes import evm as textbook_evm

from ... import evm
from ..target import Target
from .operation import Operation

_SUM = "The output is the sum of two points of the curve, which need not be in the subgroup."
_MSM = "The output is the sum of one or more points of the subgroup, each times its 32-byte scalar."
_MAP = "The output is the element's image under the SWU map, with the cofactor cleared."

# For each curve: the name, the address, the clause and the rule.
CALLS = {
    "secp256k1": [
        (
            "ecrecover",
            0x01,
            "Ethereum's Yellow Paper, appendix E",
            "The input is cut or padded to 128 bytes, and the output is the signer's address, or "
            "empty unless v is 27 or 28, r and s are from 1 to n - 1, and a key fits them.",
        )
    ],
    "alt_bn128": [
        (
            "ecadd",
            0x06,
            "EIP-196",
            "The input is cut or padded to 128 bytes, and the output is the sum of its two points.",
        ),
        (
            "ecmul",
            0x07,
            "EIP-196",
            "The input is cut or padded to 96 bytes, and the output is its point times its scalar.",
        ),
        (
            "ecpairing",
            0x08,
            "EIP-197",
            "The output is the word 1 if the product of the pairings, of which there may be none, "
            "is 1, and otherwise the word 0.",
        ),
    ],
    "bls12_381": [
        (
            "point_evaluation",
            0x0A,
            "EIP-4844, point evaluation precompile",
            "If the versioned hash is the commitment's and the proof is right on mainnet's setup, "
            "the output is the words 4096 and r.",
        ),
        ("g1add", 0x0B, "EIP-2537, ABI for G1 addition", _SUM),
        ("g1msm", 0x0C, "EIP-2537, ABI for G1 MSM", _MSM),
        ("g2add", 0x0D, "EIP-2537, ABI for G2 addition", _SUM),
        ("g2msm", 0x0E, "EIP-2537, ABI for G2 MSM", _MSM),
        (
            "pairing_check",
            0x0F,
            "EIP-2537, ABI for pairing check",
            "The output is the word 1 if the product of one or more pairings is 1, and otherwise "
            "the word 0.",
        ),
        ("map_fp_to_g1", 0x10, "EIP-2537, ABI for mapping Fp element to G1 point", _MAP),
        ("map_fp2_to_g2", 0x11, "EIP-2537, ABI for mapping Fp2 element to G2 point", _MAP),
    ],
}


def _call(library: Any, address: int, E: Any, data: bytes) -> bytes:
    return bytes(library.precompile(address, data))


def operations(target: Target) -> Iterator[Operation]:
    if target.is_published(*CALLS):
        for name, address, clause, rule in CALLS[target.name]:
            compute, confirm = (partial(_call, each, address) for each in (evm, textbook_evm))
            yield Operation(f"evm.{name}", ("bytes",), "bytes", compute, rule, clause, confirm)
