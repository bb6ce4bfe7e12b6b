"""Timing on a machine whose speed drifts: rivals take turns, and each keeps its best round."""

import os
import platform
import timeit
from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

K = TypeVar("K", bound=Hashable)

_ROUND_SECONDS = 0.002


class Case(NamedTuple):
    """A statement, and the names that it uses."""

    statement: str
    names: dict[str, Any]


def case(statement: str, **names: Any) -> Case:
    return Case(statement, names)


def interleaved_minima(
    cases: Mapping[K, Case], rounds: int, slow_rounds: int, slowest_rounds: int = 3
) -> dict[K, float]:
    """Seconds for one run of each. A case of over 20 ms, or of over 100, has fewer turns."""
    timers = {key: timeit.Timer(each.statement, globals=each.names) for key, each in cases.items()}
    best = {key: timer.timeit(1) for key, timer in timers.items()}
    for turn in range(rounds):
        for key, timer in timers.items():
            turns = slowest_rounds if best[key] > 50 * _ROUND_SECONDS else slow_rounds
            if best[key] > 10 * _ROUND_SECONDS and turn % max(1, rounds // turns):
                continue
            runs = max(1, int(_ROUND_SECONDS / best[key]))
            best[key] = min(best[key], timer.timeit(runs) / runs)
    return best


@contextmanager
def one_core() -> Iterator[None]:
    """Where the system allows it, keep the threads that a peer starts on one core."""
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def processor() -> str:
    info = Path("/proc/cpuinfo")
    if not info.exists():
        return platform.processor() or platform.machine()
    lines = (line.partition(":") for line in info.read_text(encoding="utf-8").splitlines())
    facts = {name.strip(): value.strip() for name, _, value in lines}
    if "cpu family" not in facts:
        return platform.machine()
    return f"{facts['model name']} (family {facts['cpu family']}, model {facts['model']})"


def duration(seconds: float) -> str:
    for unit, scale in (("s", 1), ("ms", 1e3), ("us", 1e6)):
        if seconds * scale >= 1:
            return f"{seconds * scale:.3g} {unit}" if seconds * scale < 999 else f"1000 {unit}"
    return f"{seconds * 1e9:.0f} ns"


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"
