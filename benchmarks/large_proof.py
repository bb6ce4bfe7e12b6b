"""The time and the memory of a Groth16 proof of a million constraints."""

from collections.abc import Iterator

from proofs import DOMAIN, ROW
from races import DEFAULT_BACKEND
from squarings import key_file, proving
from tables import Cell, Table
from timing import duration, interleaved_minima, new_process, one_core, peak_megabytes

import amcl

METHOD = """
A chain of squarings fills a domain of 2²⁰ on alt_bn128, and is proved on one core. The memory is
the peak of a process that loads the key and proves.
"""
LARGE_ROW, LARGE_DOMAIN = "Groth16 proof, 2²⁰", 1 << 20
MOST_MEGABYTES, MOST_TIMES, TURNS = 3000, 20, 3


def measure(rounds: int) -> Iterator[Cell]:
    # The setup's memory must not count, so it runs elsewhere.
    with new_process(amcl.backend()) as process:
        for domain in (DOMAIN, LARGE_DOMAIN):
            process.submit(key_file, domain).result()
    with one_core():
        (large := proving(LARGE_DOMAIN))(1)
        peak = peak_megabytes()
        times = interleaved_minima([small := proving(DOMAIN), large], rounds, TURNS)
    row, ratio = (LARGE_ROW, amcl.backend()), times[large] / times[small]
    yield Cell((ROW, amcl.backend()), "Time", duration(times[small]))
    yield Cell(row, "Time", duration(times[large]))
    yield Cell(row, "Over that of 2¹⁶", f"{ratio:.3g}", f"{MOST_TIMES}", ratio <= MOST_TIMES)
    yield Cell(row, "Memory", f"{peak:.0f} MB", f"{MOST_MEGABYTES} MB", peak < MOST_MEGABYTES)


TABLE = Table("A large proof", METHOD, measure, DEFAULT_BACKEND, headings=("Operation", "Back end"))
