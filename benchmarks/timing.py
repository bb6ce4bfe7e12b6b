"""Timing on a machine whose speed drifts: rivals take turns, and each keeps its best round."""

import multiprocessing
import os
import platform
import sys
import timeit
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

Case = Callable[[int], float]
"""Does its work so many times, and gives the seconds that this took."""
Cases = dict[str, Case]

ROUND_SECONDS = 0.002


def case(statement: str, **names: Any) -> Case:
    return timeit.Timer(statement, globals=names).timeit


def call(function: Callable[..., object], *arguments: object) -> Case:
    return timeit.Timer(partial(function, *arguments)).timeit


def interleaved_minima(cases: Iterable[Case], rounds: int, least_turns: int) -> dict[Case, float]:
    """Seconds for one run of each. A case that is longer than a round sits some rounds out."""
    best = {each: each(1) for each in dict.fromkeys(cases)}
    taken = dict.fromkeys(best, 1)
    for done in range(1, rounds):
        for each, seconds in best.items():
            turns = max(least_turns, rounds * ROUND_SECONDS / seconds)
            if taken[each] * rounds <= done * turns:
                runs = max(1, int(ROUND_SECONDS / seconds))
                best[each] = min(seconds, each(runs) / runs)
                taken[each] += 1
    return best


@contextmanager
def one_core() -> Iterator[None]:
    """Where the system allows it, keep the threads that a peer starts on one core."""
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def _before_importing_amcl(backend: str, folders: tuple[Path, ...]) -> None:
    assert "amcl" not in sys.modules
    os.environ["AMCL_BACKEND"] = backend
    sys.path[:0] = map(str, folders)


def new_process(backend: str, *folders: Path) -> ProcessPoolExecutor:
    """One worker, which looks for amcl in these folders first. A process has only one back end."""
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(1, context, _before_importing_amcl, (backend, folders))


def _facts(path: Path) -> dict[str, str]:
    lines = (line.partition(":") for line in path.read_text(encoding="utf-8").splitlines())
    return {name.strip(): value.strip() for name, _, value in lines}


def peak_megabytes() -> float:
    if sys.platform == "darwin":
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    # Linux's ru_maxrss would start from the parent's peak.
    return int(_facts(Path("/proc/self/status"))["VmHWM"].split()[0]) * 1024 / 1e6


def processor() -> str:
    info = Path("/proc/cpuinfo")
    if not info.exists():
        return platform.processor() or platform.machine()
    facts = _facts(info)
    if "cpu family" not in facts:
        return platform.machine()
    return f"{facts['model name']} (family {facts['cpu family']}, model {facts['model']})"


def duration(seconds: float) -> str:
    rounded = float(f"{seconds:.3g}")
    for unit, scale in (("s", 1), ("ms", 1e3), ("µs", 1e6)):
        if rounded >= 1 / scale:
            return f"{rounded * scale:.3g} {unit}"
    return f"{seconds * 1e9:.0f} ns"


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"
