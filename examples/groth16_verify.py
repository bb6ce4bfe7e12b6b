"""Check a Groth16 proof that snarkjs wrote.

FOLDER holds verification_key.json, proof.json and public.json. The exit status is 0 for a valid
proof, 1 for an invalid one, and 2 if a file cannot be read.
"""

import argparse
import sys
from pathlib import Path

try:
    import amcl
    from amcl import groth16

    amcl.backend()
except (ImportError, ValueError) as error:
    # Python's own status would be 1, which here means an invalid proof.
    print(f"cannot load amcl: {error}", file=sys.stderr)
    sys.exit(2)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", metavar="FOLDER", type=Path)
    folder = parser.parse_args().folder
    try:
        key = groth16.VerifyingKey.load(folder / "verification_key.json")
        public = groth16.load_public_values(folder / "public.json")
        proof = groth16.Proof.load(folder / "proof.json", key.curve)
        groth16.require_valid(key, public, proof)
    except groth16.InvalidProofError as error:
        print(f"invalid: {error}")
        return 1
    except (amcl.Error, OSError) as error:
        cause = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) else error
        print(f"cannot read {cause}", file=sys.stderr)
        return 2
    print(f"valid on {key.curve.name}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
