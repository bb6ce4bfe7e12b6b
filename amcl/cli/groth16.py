"""`amcl groth16 prove` and `amcl groth16 verify`."""

import os
from argparse import Namespace

from .. import groth16
from .._files import require_replaceable
from ..errors import Error
from ..groth16.r1cs import checked_witness
from ..groth16.sections import naming, open_sections
from ..groth16.zkey import read_shape


def _are_one_file(a: str, b: str) -> bool:
    """A terminal or a pipe may take both outputs."""
    if os.path.exists(a) and os.path.exists(b):
        return os.path.isfile(a) and os.path.samefile(a, b)
    return os.path.realpath(a) == os.path.realpath(b)


def _require_free_outputs(arguments: Namespace) -> None:
    taken = {"key": arguments.key, "witness": arguments.witness, "circuit": arguments.r1cs}
    for output, path in (("proof", arguments.proof), ("public values", arguments.public)):
        for role, other in taken.items():
            if other is not None and _are_one_file(path, other):
                raise Error(f"{path}: writing the {output} there would overwrite the {role}")
        require_replaceable(path)
        taken[output] = path


def run_prove(arguments: Namespace) -> int:
    _require_free_outputs(arguments)
    # A large key is slow to read, so whatever its header can refuse is refused first.
    with open_sections(arguments.key, "zkey") as sections:
        shape = read_shape(sections)
    witness = groth16.load_witness(arguments.witness, shape.wires)
    both = f"{arguments.witness} with {arguments.key}"
    with naming(both):
        checked_witness(shape.curve, shape.wires, witness)
    system = None if arguments.r1cs is None else groth16.R1CS.load(arguments.r1cs)
    key = groth16.ProvingKey.load(arguments.key, arguments.check_key, system, arguments.threads)
    with naming(both):
        proof = groth16.prove(key, witness, threads=arguments.threads)
    proof.save(arguments.proof)
    groth16.save_public_values(arguments.public, witness[1 : 1 + key.public])
    return 0


def run_verify(arguments: Namespace) -> int:
    key = groth16.VerifyingKey.load(arguments.key)
    public = groth16.load_public_values(arguments.public)
    try:
        groth16.require_valid(key, public, groth16.Proof.load(arguments.proof, key.curve))
    except groth16.InvalidProofError as error:
        print(f"invalid: {error}")
        return 1
    print(f"valid on {key.curve.name}")
    return 0
