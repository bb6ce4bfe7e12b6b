"""KZG on an Ethereum blob, by amcl.kzg and by ckzg."""

import runpy
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from lane_targets import for_this_backend
from races import EVERY_BACKEND, race, seeded
from timing import Cases, call

import amcl

METHOD = """
[`amcl.kzg`](kzg.md) and ckzg work on the same Ethereum blob, from bytes to bytes, and must give the
same results. ckzg loads its setup with no precomputation. Both build the tables that the cells'
proofs need before they are timed.
"""
E = amcl.curve("bls12_381")
COMMIT, VERIFY, CELLS = "KZG commitment", "Verify a blob", "Cells with proofs"
SIZE, G2_POWERS = 4096, 65


@cache
def setup_text() -> str:
    """A setup in Ethereum's layout, from a secret that we know."""
    s = E.Fr.random(rng=seeded())
    powers = [s**i for i in range(SIZE)]
    lagrange = E.Fr.ntt(powers, inverse=True)
    P, Q = E.G1.generator, E.G2.generator
    points = [*P.batch_mul(lagrange), *Q.batch_mul(powers[:G2_POWERS]), *P.batch_mul(powers)]
    return "\n".join([str(SIZE), str(G2_POWERS), *(bytes(point).hex() for point in points)])


@contextmanager
def setup_file() -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        (path := Path(folder, "setup.txt")).write_text(setup_text(), encoding="utf-8")
        yield path


def blob() -> bytes:
    rng = seeded()
    return b"".join(bytes(E.Fr.random(rng=rng)) for _ in range(SIZE))


@cache
def setup() -> Any:
    with setup_file() as path:
        return amcl.kzg.Setup.load(path)


@cache
def calls() -> dict[str, tuple[str, tuple[bytes, ...]]]:
    """For each row, the name that both libraries give its function, and the arguments."""
    commitment = setup().blob_to_kzg_commitment(data := blob())
    claim = data, commitment, setup().compute_blob_kzg_proof(data, commitment)
    assert setup().verify_blob_kzg_proof(*claim)
    setup().compute_cells_and_kzg_proofs(data)  # the first call builds tables, as ckzg's load does
    return {
        COMMIT: ("blob_to_kzg_commitment", (data,)),
        VERIFY: ("verify_blob_kzg_proof", claim),
        CELLS: ("compute_cells_and_kzg_proofs", (data,)),
    }


def by_the_example() -> Cases:
    """For compare.py: a checkout without amcl.kzg commits to a blob in its examples/kzg.py."""
    recipe = runpy.run_path(str(Path(amcl.__file__).parent.parent / "examples/kzg.py"))
    with setup_file() as path:
        commit = recipe["Setup"].from_ethereum(path).commit
    return {COMMIT: call(lambda data: bytes(commit(recipe["blob_polynomial"](data))), blob())}


def ours() -> Cases:
    if not hasattr(amcl, "kzg"):
        return by_the_example()
    return {row: call(getattr(setup(), name), *given) for row, (name, given) in calls().items()}


def theirs() -> Cases:
    import ckzg

    with setup_file() as path:
        loaded = ckzg.load_trusted_setup(str(path), 0)
    for name, given in calls().values():
        assert getattr(ckzg, name)(*given, loaded) == getattr(setup(), name)(*given)
    return {
        row: call(getattr(ckzg, name), *given, loaded) for row, (name, given) in calls().items()
    }


TARGETS = for_this_backend("ckzg", dict.fromkeys([COMMIT, VERIFY, CELLS], (0.7, 0.9)))
TABLE = race("Commitments", METHOD, ours, {"ckzg": theirs}, TARGETS, EVERY_BACKEND, least_turns=10)
