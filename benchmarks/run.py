"""Prints amcl's time beside each peer's, and the ratio. Exits 1 if a target is missed.

Run it on an idle machine. With AMCL_BACKEND set, every table is run on that back end alone.
"""

import argparse
import os
import platform
import shlex
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from tables import ON_REQUEST, ON_THE_PAGE, Cell, for_the_page, for_the_terminal, load
from timing import new_process, processor

PEERS = "pymcl blspy py_arkworks_bls12381 py_ecc cryptography PyNaCl coincurve ecdsa ckzg"
INTRODUCTION = """\
# Benchmarks

`make bench` writes this page. Every figure is from one run on one machine:

- {processor}, with {cores} cores
- {compiler}, and Python {python}
- {peers}

Each operation is called from Python, on one core. amcl and its peers take turns for {rounds}
rounds, and each keeps its best time. A long operation takes fewer turns. Each back end has a
process of its own, in which the peers are timed again, and the peer's time that is shown is from
the first. Code that has no vector back end has only the portable column.

A cell gives amcl's time, then its ratio to the peer's, so below 1 amcl is the quicker. Times drift
with a machine's load, so compare the ratios. [Development](development.md#benchmarks) says how to
run one table, and how to compare two checkouts.
"""


def introduction(rounds: int) -> str:
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC"))[0]
    peers = (each for name in PEERS.split() for each in metadata.distributions(name=name))
    return INTRODUCTION.format(
        processor=processor(),
        cores=os.cpu_count(),
        compiler=subprocess.check_output([compiler, "--version"], text=True).splitlines()[0],
        python=platform.python_version(),
        peers=", ".join(f"{each.name} {each.version}" for each in peers),
        rounds=rounds,
    )


def measure(name: str, rounds: int) -> list[Cell]:
    return [*load(name).measure(rounds)]


def main() -> int:
    names = [*ON_THE_PAGE, *ON_REQUEST]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=", ".join(names))
    parser.add_argument("--rounds", type=int, default=200, help="turns for each case (200)")
    parser.add_argument("--page", type=Path, help="write the figures there too, in Markdown")
    options = parser.parse_intermixed_args()
    if unknown := [name for name in options.tables if name not in names]:
        parser.error(f"no table is named {unknown[0]!r}; choose from: {', '.join(names)}")
    print(f"{processor()}. A cell has amcl's time, its ratio to the peer's, and [a target].\n")
    page, missed = [introduction(options.rounds)], 0
    for name in options.tables or ON_THE_PAGE:
        table, forced = load(name), os.environ.get("AMCL_BACKEND")
        cells: list[Cell] = []
        for backend in [forced] if forced else table.backends:
            with new_process(backend) as process:
                cells += process.submit(measure, name, options.rounds).result()
        print(for_the_terminal(table, cells), flush=True)
        page.append(for_the_page(table, cells))
        missed += sum(not cell.is_met for cell in cells)
    if options.page:
        options.page.write_text("\n".join(page), encoding="utf-8")
    print(f"Targets missed: {missed}")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
