"""The circuit that the proofs are timed on: a secret is squared many times, and the end is public.

Each function takes the size of the domain that the chain fills.
"""

import sys
from functools import cache, partial
from pathlib import Path
from typing import Any

from kept_keys import kept_key
from races import seeded
from timing import Case, call

import amcl

E = amcl.curve("alt_bn128")
LAST, FIRST = 1, 2
"""The wires at the chain's ends. Those between them follow in order."""


def length(domain: int) -> int:
    """The constant 1 and the public wire each take a place in the domain too."""
    return domain - 2


@cache
def witness(domain: int) -> Any:
    chain = [int(E.Fr.random(rng=seeded()))]
    for _ in range(length(domain)):
        chain.append(chain[-1] ** 2 % E.r)
    return E.Fr.vector([1, chain[-1], *chain[:-1]])


def key_file(domain: int) -> Path:
    """It runs the setup if no earlier run has."""
    package = Path(amcl.groth16.__file__).parent
    # The prover has no part in the key, and tuning it should not cost a new setup.
    sources = {Path(__file__), *package.glob("*.py")} - {package / "prover.py"}
    if not (path := kept_key(f"{domain}.zkey", sources)).exists():
        print(f"Making the key {path}, which later runs will reuse.", file=sys.stderr)
        wires = range(FIRST, FIRST + length(domain))
        steps = (({x: 1}, {x: 1}, {x + 1 if x + 1 in wires else LAST: 1}) for x in wires)
        system = amcl.groth16.R1CS(E.name, steps, wires=wires.stop, public=1)
        amcl.groth16.setup(system, rng=seeded()).save(path)
    return path


@cache
def _key(domain: int) -> Any:
    key = amcl.groth16.ProvingKey.load(key_file(domain))
    assert len(key.h_points) == domain
    return key


def proving(domain: int, threads: int = 1) -> Case:
    """`prove` verifies each proof, so a wrong one would raise."""
    return call(partial(amcl.groth16.prove, threads=threads), _key(domain), witness(domain))
