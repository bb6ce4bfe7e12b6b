"""The steps of a prover, on vectors, beside gnark-crypto."""

from functools import cache
from typing import Any

from gnark_peer import if_go_is_installed, job, version
from lane_targets import for_this_backend
from races import EVERY_BACKEND, race, seeded
from timing import Cases, case

import amcl

PEER, SIZE, GOLDILOCKS = "gnark-crypto", 1 << 16, 2**64 - 2**32 + 1
METHOD = f"""
Each [vector](vectors.md) has 2¹⁶ items. The first four rows are on alt_bn128, and the last two are
in `amcl.field(p)`, for the Goldilocks prime and for the r of bls12_381. The NTTs take and give
natural order.

The peer is {version(PEER)}, in a Go process with `GOMAXPROCS=1` that times itself. It uses the best
instructions that the processor has, whichever back end amcl is on. It writes into vectors that
exist already, where amcl makes a new one, and its NTTs have a precomputed domain. Each of its
results is checked against amcl's.
"""
# For each row: amcl's statement, gnark's job, the job's inputs, and the targets.
ROWS = {
    "Pointwise product": ("v * w", "product", ["v", "w"], (1.0, 1.5)),
    "NTT": ("E.Fr.ntt(v)", "ntt", ["v"], (0.7, 1.1)),
    "G1 MSM": ("E.G1.msm(Ps, v)", "g1 msm", ["Ps", "v"], (0.6, 0.85)),
    "G2 MSM": ("E.G2.msm(Qs, v)", "g2 msm", ["Qs", "v"], (0.7, 0.95)),
    "NTT in a field of 64 bits": ("F64.ntt(v64)", "goldilocks ntt", ["v64"], (1.0, 1.5)),
    "NTT in a field of 255 bits": ("F255.ntt(v255)", "bls12_381 ntt", ["v255"], (1.0, 1.5)),
}


def random_points(group: Any) -> Any:
    """Sums of a few random points, which are far quicker to make than as many multiples."""
    rng = seeded()
    points = group.vector([group.random(rng=rng)])
    while len(points) < SIZE:
        points = group.concat([points, points + group.random(rng=rng)])
    return points


@cache
def names() -> dict[str, Any]:
    E, rng = amcl.curve("alt_bn128"), seeded()
    F64, F255 = amcl.field(GOLDILOCKS), amcl.field(amcl.curve("bls12_381").r)
    fields: dict[str, Any] = {"v": E.Fr, "w": E.Fr, "v64": F64, "v255": F255}
    scalars = {name: field.random_vector(SIZE, rng) for name, field in fields.items()}
    points = {"Ps": random_points(E.G1), "Qs": random_points(E.G2)}
    return {"E": E, "F64": F64, "F255": F255, **scalars, **points}


def as_numbers(value: Any) -> bytes:
    if isinstance(value, amcl.Vector):
        return value.to_bytes()
    points = value if isinstance(value, amcl.PointVector) else type(value).vector([value])
    return points.coordinates().to_bytes()


def ours() -> Cases:
    return {row: case(statement, **names()) for row, (statement, *_) in ROWS.items()}


def theirs() -> Cases:
    cases = {}
    for row, (statement, name, inputs, _) in ROWS.items():
        expected = as_numbers(eval(statement, {**names()}))
        cases[row] = job(name, *(as_numbers(names()[each]) for each in inputs), gives=expected)
    return cases


TARGETS = for_this_backend(PEER, {row: targets for row, (*_, targets) in ROWS.items()})
TABLE = race("Vectors", METHOD, ours, {PEER: if_go_is_installed(theirs)}, TARGETS, EVERY_BACKEND, 4)
