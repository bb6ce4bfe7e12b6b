"""Whether a long run of `amcl check` takes more memory than a short one."""

from collections.abc import Iterator

from checking import HEADINGS, timed_run
from races import DEFAULT_BACKEND
from tables import Cell, Table
from timing import peak_megabytes

import amcl

METHOD = "Five cheap operations are checked against arkworks in Rust. The memory is amcl's peak."
OPERATIONS, MOST_GROWTH = ["fp.add", "fp.mul", "fr.mul", "fp2.mul", "g1.add"], 1.1


def measure(rounds: int) -> Iterator[Cell]:
    short, long = ("Short", amcl.backend()), ("Long", amcl.backend())
    yield from timed_run(short, ops=OPERATIONS, cases=10**4 // len(OPERATIONS))[1]
    most = MOST_GROWTH * (peak := peak_megabytes())
    yield Cell(short, "Memory", f"{peak:.1f} MB")
    yield from timed_run(long, ops=OPERATIONS, cases=10**6 // len(OPERATIONS))[1]
    peak = peak_megabytes()
    yield Cell(long, "Memory", f"{peak:.1f} MB", f"{most:.1f} MB", peak < most)


TABLE = Table("The memory of a long check", METHOD, measure, DEFAULT_BACKEND, headings=HEADINGS)
