"""A KZG commitment to an Ethereum blob, by examples/kzg.py and by ckzg."""

import runpy
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import case, duration, interleaved_minima

import amcl

E = amcl.curve("bls12_381")
RECIPE = runpy.run_path(str(Path(__file__).parent.parent / "examples/kzg.py"))
SIZE, G2_POWERS = 4096, 65


def setup_text() -> str:
    """A setup in Ethereum's layout, from a secret that we know."""
    s = E.Fr.random()
    powers = [s**i for i in range(SIZE)]
    lagrange = E.Fr.ntt(powers, inverse=True)
    P, Q = E.G1.generator, E.G2.generator
    points = [*(k * P for k in lagrange), *(k * Q for k in powers[:G2_POWERS])]
    points += [k * P for k in powers]
    return "\n".join([str(SIZE), str(G2_POWERS), *(bytes(point).hex() for point in points)])


def report() -> None:
    try:
        import ckzg
    except ModuleNotFoundError:
        print("KZG commitment: ckzg is not installed")
        return
    with TemporaryDirectory() as folder:
        path = Path(folder, "setup.txt")
        path.write_text(setup_text(), encoding="utf-8")
        ours, theirs = RECIPE["Setup"].from_ethereum(path), ckzg.load_trusted_setup(str(path), 0)
    blob = b"".join(bytes(E.Fr.random()) for _ in range(SIZE))
    commit: dict[str, Callable[[], bytes]] = {
        "amcl": lambda: bytes(ours.commit(RECIPE["blob_polynomial"](blob))),
        "ckzg": lambda: ckzg.blob_to_kzg_commitment(blob, theirs),
    }
    assert commit["amcl"]() == commit["ckzg"]()
    times = interleaved_minima({name: case("f()", f=f) for name, f in commit.items()}, 20, 20)
    ratio = times["amcl"] / times["ckzg"]
    print(f"{'KZG commitment to a blob':<24}{duration(times['amcl']):>9}   {ratio:.3g} of ckzg")


if __name__ == "__main__":
    report()
