"""ckzg. Its argument is mainnet's trusted_setup.txt, on which kzg.verify_proof always runs.

amcl check --curve bls12_381 --ops kzg --kzg-setup trusted_setup.txt \
    -- python examples/adapters/ckzg_adapter.py trusted_setup.txt
"""

import json
import sys
from functools import cache
from typing import Any

import ckzg

from amcl.check.wire import from_json, to_json


def verify_blob_batch(blobs: Any, commitments: Any, proofs: Any, setup: Any) -> Any:
    """ckzg takes each list joined into one string of bytes."""
    return ckzg.verify_blob_kzg_proof_batch(*map(b"".join, (blobs, commitments, proofs)), setup)


OPERATIONS = {
    "kzg.verify_proof": ckzg.verify_kzg_proof,
    "kzg.commit": ckzg.blob_to_kzg_commitment,
    "kzg.prove": ckzg.compute_kzg_proof,
    "kzg.prove_blob": ckzg.compute_blob_kzg_proof,
    "kzg.verify_blob": ckzg.verify_blob_kzg_proof,
    "kzg.verify_blob_batch": verify_blob_batch,
    "kzg.compute_cells": ckzg.compute_cells,
    "kzg.verify_cell_batch": ckzg.verify_cell_kzg_proof_batch,
}


@cache
def load(path: str) -> Any:
    return ckzg.load_trusted_setup(path, 0)


def answer(request: dict[str, Any], mainnet: str) -> dict[str, Any]:
    if request["op"] not in OPERATIONS:
        return {"unsupported": True}
    setup = load(request.get("setup", mainnet))
    try:
        return {"result": to_json(OPERATIONS[request["op"]](*from_json(request["args"]), setup))}
    except (ValueError, RuntimeError) as error:
        return {"rejected": str(error)}


if __name__ == "__main__":
    [mainnet] = sys.argv[1:]
    for line in sys.stdin:
        request = json.loads(line)
        print(json.dumps({"id": request["id"]} | answer(request, mainnet)), flush=True)
