"""The usual table: amcl's time for each row, and its ratio to each peer's."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext, suppress

from tables import Cell, Table
from timing import Case, Cases, duration, interleaved_minima, one_core

import amcl
from amcl._native import available_backends
from amcl.rng import Drbg

EVERY_BACKEND = available_backends()
DEFAULT_BACKEND, PORTABLE = EVERY_BACKEND[:1], ["portable"]

Targets = Mapping[tuple[str, str], float]
"""For a row and a peer, the most that amcl may take as a multiple of that peer's time."""


def seeded() -> Drbg:
    """Some times depend on the inputs, so every run has the same ones."""
    return Drbg(b"the inputs of the benchmarks")


def against(row: str, peer: str, ours: float, theirs: float, most: float | None) -> Iterator[Cell]:
    ratio = ours / theirs
    target = () if most is None else (f"{most:.3g}", ratio <= most)
    yield Cell((row, peer), "Its time", duration(theirs))
    yield Cell((row, peer), f"amcl, {amcl.backend()}", f"{duration(ours)}, {ratio:.3g}", *target)


def race(
    title: str,
    method: str,
    ours: Callable[[], Cases],
    peers: Mapping[str, Callable[[], Cases]],
    targets: Targets | None = None,
    backends: Sequence[str] = PORTABLE,
    least_turns: int = 5,
    on_one_core: bool = True,
) -> Table:
    """A peer that is not installed is left out, and its targets count as missed."""
    limits = targets or {}

    def measure(rounds: int) -> Iterator[Cell]:
        rivals: dict[str, dict[str, Case]] = {}
        with one_core() if on_one_core else nullcontext():
            own = ours()
            for peer, prepare in peers.items():
                with suppress(ModuleNotFoundError):
                    for row, each in prepare().items():
                        rivals.setdefault(row, {})[peer] = each
            order = [each for row in own for each in (own[row], *rivals.get(row, {}).values())]
            times = interleaved_minima(order, rounds, least_turns)
        column = f"amcl, {amcl.backend()}"
        for row, each in own.items():
            for peer, theirs in rivals.get(row, {}).items():
                yield from against(row, peer, times[each], times[theirs], limits.get((row, peer)))
            if row not in rivals:
                yield Cell((row, ""), column, duration(times[each]))
        for (row, peer), most in limits.items():
            if row not in own or peer not in rivals.get(row, {}):
                yield Cell((row, peer), column, "not run", f"{most:.3g}", is_met=False)

    return Table(title, method, measure, backends, ours, least_turns)


def race_of_threads(
    title: str,
    method: str,
    cases: Callable[[int], Cases],
    rows: Iterable[str],
    least_speed_up: float,
    backends: Sequence[str],
    least_turns: int,
) -> Table:
    """Two threads against one. `cases` takes their number."""
    peers = {"one thread": lambda: cases(1)}
    targets = {(row, "one thread"): 1 / least_speed_up for row in rows}
    return race(
        title, method, lambda: cases(2), peers, targets, backends, least_turns, on_one_core=False
    )
