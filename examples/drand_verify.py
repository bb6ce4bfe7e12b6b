"""Checks drand's public randomness: each beacon is a BLS signature of its round's number.

    python examples/drand_verify.py beacons.json

The file lists chains. Each has "network", "curve", "signature_group", "dst", "public_key" and
"beacons"; a beacon has "round" and "signature", and perhaps "previous_signature" and "randomness".
It exits with 0 if every beacon checked is valid, 1 if one is not, and 2 if none can be checked.
"""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from amcl import bls
from amcl.hashes import keccak_256, sha256


def is_valid(scheme: bls.Scheme, public_key: bytes, beacon: dict[str, Any]) -> bool:
    previous = bytes.fromhex(beacon.get("previous_signature", ""))
    hash = keccak_256 if b"KECCAK" in scheme.dst else sha256
    message = hash(previous + int(beacon["round"]).to_bytes(8, "big")).digest()
    signature = bytes.fromhex(beacon["signature"])
    if not scheme.verify(public_key, message, signature):
        return False
    randomness = sha256(signature).digest()
    return bytes.fromhex(beacon.get("randomness", randomness.hex())) == randomness


def check(chain: dict[str, Any]) -> list[bool]:
    name = ascii(chain["network"])
    scheme = bls.Scheme(
        # Several curves go by the name BN254. drand's is Ethereum's.
        "alt_bn128" if chain["curve"] == "BN254" else chain["curve"],
        mode="basic",
        keys={"G1": "G2", "G2": "G1"}[chain["signature_group"]],
        dst=chain["dst"].encode(),
        hash="keccak_256" if "KECCAK" in chain["dst"] else None,
    )
    verdicts = []
    for beacon in chain["beacons"]:
        verdicts.append(is_valid(scheme, bytes.fromhex(chain["public_key"]), beacon))
        print(f"{name}, round {int(beacon['round'])}: {'valid' if verdicts[-1] else 'INVALID'}")
    return verdicts


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("file", type=Path)
    path = parser.parse_args().file
    try:
        verdicts = [verdict for chain in json.loads(path.read_bytes()) for verdict in check(chain)]
    except KeyError as error:
        parser.error(f"{path} lacks a field, or has an unknown value: {error}")
    except (OSError, ValueError, TypeError, AttributeError, OverflowError, RecursionError) as error:
        parser.error(f"cannot read {path} as a list of chains: {error}")
    if not verdicts:
        parser.error(f"{path} has no beacon that can be checked")
    print(f"{sum(verdicts)} of {len(verdicts)} beacons are valid")
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
