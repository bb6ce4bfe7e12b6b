"""A KZG commitment to an Ethereum blob, by examples/kzg.py and by ckzg."""

import runpy
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from races import EVERY_BACKEND, race, seeded
from timing import Cases, call

import amcl

METHOD = "`examples/kzg.py` commits to an Ethereum blob, starting from its bytes."
E = amcl.curve("bls12_381")
ROW, SIZE, G2_POWERS = "KZG commitment", 4096, 65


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
def committer() -> Callable[[bytes], bytes]:
    """The example is the one beside the package, which may be in another checkout."""
    recipe = runpy.run_path(str(Path(amcl.__file__).parent.parent / "examples/kzg.py"))
    with setup_file() as path:
        setup = recipe["Setup"].from_ethereum(path)
    return lambda data: bytes(setup.commit(recipe["blob_polynomial"](data)))


def ours() -> Cases:
    return {ROW: call(committer(), blob())}


def theirs() -> Cases:
    import ckzg

    with setup_file() as path:
        setup = ckzg.load_trusted_setup(str(path), 0)
    data = blob()
    assert ckzg.blob_to_kzg_commitment(data, setup) == committer()(data)
    return {ROW: call(ckzg.blob_to_kzg_commitment, data, setup)}


TABLE = race("Commitments", METHOD, ours, {"ckzg": theirs}, {}, EVERY_BACKEND, least_turns=20)
