"""The time and the memory of an MSM of a million points."""

from collections.abc import Iterator
from itertools import accumulate, repeat
from operator import mul

from races import DEFAULT_BACKEND, seeded
from tables import Cell, Table
from timing import Cases, case, duration, peak_megabytes

import amcl

METHOD = "It is timed once, on bls12_381. The memory is the whole process's peak, with the inputs."
ROW, SIZE, MOST_MEGABYTES = "G1 MSM of 2²⁰ points", 1 << 20, 1000


def ours() -> Cases:
    E, rng = amcl.curve("bls12_381"), seeded()
    points = [*accumulate(repeat(E.G1.random(rng=rng), SIZE))]
    scalars = [*accumulate(repeat(E.Fr.random(rng=rng), SIZE), mul)]
    return {ROW: case("msm(points, scalars)", msm=E.G1.msm, points=points, scalars=scalars)}


def measure(rounds: int) -> Iterator[Cell]:
    row = ROW, amcl.backend()
    yield Cell(row, "Time", duration(ours()[ROW](1)))
    peak = peak_megabytes()
    yield Cell(row, "Memory", f"{peak:.0f} MB", f"{MOST_MEGABYTES} MB", peak < MOST_MEGABYTES)


TABLE = Table("A large MSM", METHOD, measure, DEFAULT_BACKEND, ours, 2, ("Operation", "Back end"))
