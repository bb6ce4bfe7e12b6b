"""Times amcl's side of every row here and in another checkout. Exits 1 if one is over 3% slower.

Both must be built in place, as by `make build`. A worker for each runs this folder's benchmarks,
and the two take turns on one core. A row that looks slower is timed again in new workers, since
a process's layout in memory can be worth a few percent. Each side keeps its best.
"""

import argparse
import os
import sys
import time
from collections.abc import Collection
from concurrent.futures import Executor
from importlib import import_module
from pathlib import Path

from tables import ON_THE_PAGE, load
from timing import Case, Cases, duration, interleaved_minima, new_process, one_core

HERE = Path(__file__).resolve().parent.parent
LIMIT, SUSPECT = 1.03, 1.02
MOST_RETRIES, RETRY_SECONDS, MOST_TURNS_OF_A_LONG_ROW = 6, 20, 5

_cases: Cases = {}
"""A worker's."""


def _prepare(checkout: Path, name: str) -> list[str]:
    for module in ("amcl", "amcl._core"):
        found = Path(import_module(module).__file__ or "")
        if checkout / "amcl" != found.parent:
            raise SystemExit(f"{checkout} is not a built checkout: {module} came from {found}")
    _cases.update(load(name).ours())
    return [*_cases]


def _time(row: str, runs: int) -> float:
    with one_core():
        return _cases[row](runs)


def _in(worker: Executor, row: str) -> Case:
    return lambda runs: worker.submit(_time, row, runs).result()


def one_pass(
    other: Path, name: str, backend: str, rounds: int, only: Collection[str]
) -> dict[str, list[float]]:
    """The seconds here and there of these rows, or of all."""
    with (
        new_process(backend, HERE, HERE / "reference") as here,
        new_process(backend, other, other / "reference") as there,
    ):
        prepared = here.submit(_prepare, HERE, name), there.submit(_prepare, other, name)
        rows = prepared[0].result()
        try:
            theirs = prepared[1].result()
        except (ImportError, AttributeError) as error:
            print(f"{name} is left out, since the other checkout lacks something: {error}")
            return {}
        if not only and (lacking := [row for row in rows if row not in theirs]):
            print(f"Left out of {name}, since the other checkout lacks them: {', '.join(lacking)}")
        pairs = {row: (_in(here, row), _in(there, row)) for row in only or rows if row in theirs}
        turns = min(load(name).least_turns, MOST_TURNS_OF_A_LONG_ROW)
        times = interleaved_minima((c for pair in pairs.values() for c in pair), rounds, turns)
    return {row: [times[each] for each in pair] for row, pair in pairs.items()}


def compare(other: Path, name: str, backend: str, rounds: int) -> dict[str, list[float]]:
    best = one_pass(other, name, backend, rounds, ())
    deadline = time.monotonic() + RETRY_SECONDS
    for _ in range(MOST_RETRIES):
        suspects = [row for row, (here, there) in best.items() if here > SUSPECT * there]
        if not suspects or time.monotonic() > deadline:
            break
        for row, times in one_pass(other, name, backend, 2 * rounds, suspects).items():
            best[row] = [*map(min, best[row], times)]
    return best


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, metavar="OTHER_CHECKOUT")
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=", ".join(ON_THE_PAGE))
    parser.add_argument("--rounds", type=int, default=150, help="turns for each row (150)")
    options = parser.parse_intermixed_args()
    if unknown := [name for name in options.tables if name not in ON_THE_PAGE]:
        parser.error(f"no table is named {unknown[0]!r}; choose from: {', '.join(ON_THE_PAGE)}")
    print(f"{'':<48}{'here':>10}{'there':>10}")
    ratios, forced = [], os.environ.get("AMCL_BACKEND")
    for name in options.tables or ON_THE_PAGE:
        for backend in [forced] if forced else load(name).backends:
            times = compare(options.other.resolve(), name, backend, options.rounds)
            for row, (here, there) in times.items():
                ratios.append(ratio := here / there)
                figures = f"{duration(here):>10}{duration(there):>10}{ratio - 1:>+9.1%}"
                print(f"{backend:<10}{row:<38}{figures}{'  SLOWER' * (ratio > LIMIT)}", flush=True)
    slower = sum(ratio > LIMIT for ratio in ratios)
    print(f"{slower} of {len(ratios)} rows are more than {LIMIT - 1:.0%} slower here.")
    return int(slower > 0 or not ratios)


if __name__ == "__main__":
    sys.exit(main())
