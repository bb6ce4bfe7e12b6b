"""A whole run: the survey, the shards, and the shrinking, here or on an executor."""

import os
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future
from dataclasses import replace
from math import inf
from operator import index
from typing import Any

from ..errors import Error
from .adapters import require_processes
from .cases import Case, schedule
from .conventions import Convention, describe, power_named
from .examiner import Job, Outcome
from .failures import Failure, confirmed, shrunk, worth_reporting
from .operations import operations, select
from .report import COLUMNS, Report
from .shards import Shard, Tally, first_shard, later_shards, run_shard
from .survey import binding, survey
from .target import CurveLike, Target

DEFAULT_TIMEOUT = 20.0
_MOST_IN_FLIGHT, _SECONDS_BETWEEN_SHOWS = 512, 0.2

Progress = Callable[[int, int], None]
Names = str | Iterable[str]


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped a run. `report` is the report so far."""

    def __init__(self, report: Report) -> None:
        super().__init__()
        self.report = report


def case_counts(target: Target, seed: int, ops: Iterable[str], cases: int | None) -> dict[str, int]:
    if cases is not None and index(cases) < 1:
        raise Error(f"cases must be at least 1, not {cases}")
    return {op: cases or schedule(target, seed, op).default_count for op in ops}


class _LiveTally(Tally):
    """Of a shard that runs here. It shows progress, and an interruption leaves it behind."""

    def __init__(self, show: Callable[[], None]) -> None:
        super().__init__()
        self._show, self._shown_at = show, time.monotonic()

    def record(self, op: str, number: int, case: Case, outcome: Outcome) -> None:
        super().record(op, number, case, outcome)
        if (now := time.monotonic()) > self._shown_at + _SECONDS_BETWEEN_SHOWS:
            self._shown_at = now
            self._show()


class _Campaign:
    def __init__(
        self, job: Job, expected: str | None, executor: Executor | None, progress: Progress | None
    ) -> None:
        self.job, self.expected, self.executor, self.progress = job, expected, executor, progress
        self.detected: dict[str, Convention] = {}
        self.tally, self.surveyed = Tally(), Tally()
        self.under_way = _LiveTally(self._show)
        self.failures: list[Failure] = []

    def _map(
        self, function: Callable[..., Any], arguments: Iterable[tuple[Any, ...]]
    ) -> Iterator[Any]:
        """In order, with only so many waiting, so that a long run takes no more memory."""
        if self.executor is None:
            yield from (function(self.job, *each) for each in arguments)
            return
        waiting: deque[Future[Any]] = deque()
        try:
            for each in arguments:
                waiting.append(self.executor.submit(function, self.job, *each))
                if len(waiting) >= _MOST_IN_FLIGHT:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        finally:
            for future in waiting:
                future.cancel()

    def _show(self) -> None:
        if self.progress:
            done = self.tally.counts.total() + self.under_way.counts.total()
            self.progress(done, sum(self.job.counts.values()))

    def _run_shards(self, shards: Iterable[Shard]) -> None:
        arguments = ((shard, None if self.executor else self.under_way) for shard in shards)
        for tally in self._map(run_shard, arguments):
            self.under_way = _LiveTally(self._show)
            self.tally.add(tally)
            self._show()

    def _gather(self) -> None:
        self.tally.add(self.surveyed)
        self.tally.add(self.under_way)
        self.surveyed, self.under_way = Tally(), _LiveTally(self._show)

    def run(self) -> None:
        self._show()
        [(self.detected, self.surveyed)] = self._map(survey, [()])
        self.job = job = replace(
            self.job, conventions=binding(self.job, self.detected, self.expected)
        )
        self._run_shards([first := first_shard(job, self.surveyed)])
        self._run_shards(later_shards(job, first, self.tally))
        self._gather()
        findings = worth_reporting(job, self.tally.findings.values())
        for failure in self._map(shrunk, ((finding,) for finding in findings)):
            self.failures.append(failure)

    def wind_up(self) -> None:
        """After an interruption, what was not yet shrunk is only confirmed."""
        self._gather()
        findings = worth_reporting(self.job, self.tally.findings.values())[len(self.failures) :]
        self.failures += [confirmed(self.job, finding) for finding in findings]

    def report(self, required: list[str], interrupted: bool = False) -> Report:
        job, counts = self.job, self.tally.counts
        notes = {op: describe(job.target.core, op, each) for op, each in self.detected.items()}
        rows = {
            op: {column: counts[op, column] for column in COLUMNS}
            | {
                "families": {f: n for (o, f), n in sorted(self.tally.failed.items()) if o == op},
                "convention": notes.get(op, []),
            }
            for op in job.counts
        }
        orders = [note for each in notes.values() for note in each if note.startswith("tower")]
        conventions = dict.fromkeys([*notes.get("pairing", notes.get("final_exp", [])), *orders])
        distinct: dict[str, Failure] = {}
        for failure in self.failures:
            distinct.setdefault(str(failure.request), failure)
        missing = [op for op in required if counts[op, "unsupported"]]
        powered = [op for op in ("pairing", "final_exp") if op in rows]
        if self.expected and all(counts[op, "unsupported"] == job.counts[op] for op in powered):
            missing += [op for op in powered[:1] if op not in missing]
        failures = list(distinct.values())
        return Report(
            job.target.name, job.seed, rows, failures, [*conventions], missing, interrupted
        )


def _as_adapter(adapter: object) -> object:
    if isinstance(adapter, (str, bytes, os.PathLike)):
        raise TypeError("a command is a list of its words, such as ['./adapter']")
    if isinstance(adapter, type):
        raise TypeError(f"an adapter is an object, not a class: pass {adapter.__name__}()")
    if not isinstance(adapter, Sequence):
        return adapter
    if not adapter:
        raise Error("the adapter's command is empty")
    require_processes()
    return tuple(map(os.fspath, adapter))


def run(
    adapter: object,
    curve: CurveLike = "bls12_381",
    *,
    seed: int = 0,
    cases: int | None = None,
    ops: Names | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    format: str | None = None,
    expect_convention: str | None = None,
    require: Names = (),
    executor: Executor | None = None,
    progress: Progress | None = None,
    bls: str = "pop",
    bls_keys: str = "G1",
    kzg_setup: str | os.PathLike[str] | None = None,
) -> Report:
    """Check a command, given as a list, or an object with methods such as `g1_mul`.

    `curve` is as for `toolkit.build`, and the options are those of `amcl check`. An object has no
    time-out. `progress` is called with the cases done and their total.
    """
    if not 0 < timeout < inf:
        raise Error(f"timeout must be a positive number of seconds, not {timeout}")
    target, seed = Target.of(curve, format, bls, bls_keys, kzg_setup), index(seed)
    if expect_convention is not None:
        power_named(target.core, expect_convention)
    required = select(target, require)
    chosen = (
        operations(target) if ops is None else select(target, [*select(target, ops), *required])
    )
    if not chosen:
        raise Error("ops names no operation")
    job = Job(target, _as_adapter(adapter), seed, timeout, case_counts(target, seed, chosen, cases))
    campaign = _Campaign(job, expect_convention, executor, progress)
    try:
        campaign.run()
    except KeyboardInterrupt:
        campaign.wind_up()
        raise Interrupted(campaign.report(required, interrupted=True)) from None
    return campaign.report(required)
