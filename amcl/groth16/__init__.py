"""Groth16 proofs on alt_bn128, bls12_381 and bls12_377, with the files of circom and snarkjs.

Proving is not constant-time, and `setup` is for prototypes.
"""

from .circom import load_witness
from .keygen import setup
from .prover import prove
from .proving_key import ProvingKey
from .r1cs import R1CS
from .snarkjs_json import load_public_values, save_public_values
from .verifier import InvalidProofError, Proof, VerifyingKey, require_valid, verify

__all__ = [
    "R1CS",
    "InvalidProofError",
    "Proof",
    "ProvingKey",
    "VerifyingKey",
    "load_public_values",
    "load_witness",
    "prove",
    "require_valid",
    "save_public_values",
    "setup",
    "verify",
]
