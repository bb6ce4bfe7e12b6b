"""A whole run: the survey, the shards, and the shrinking, here or on an executor."""

import os
import time
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future
from dataclasses import dataclass, replace
from math import inf
from operator import index
from typing import Any

from amcl_reference.params import CURVES

from .._arguments import choose
from ..errors import Error
from .adapters import require_processes
from .cases import Case, schedule
from .conventions import Convention, describe, power_named
from .earlier import Earlier, ReportLike, Seen, read_reports
from .examiner import Examiner, Job, Outcome
from .failures import Example, confirmed, shrunk
from .known import Known
from .ledger import Ledger
from .operations import operations, select, split_names
from .report import Report
from .shards import Finding, Key, Shard, Tally, first_shard, later_shards, run_shard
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

    def record(self, job: Job, op: str, number: int, case: Case, outcome: Outcome) -> None:
        super().record(job, op, number, case, outcome)
        if (now := time.monotonic()) > self._shown_at + _SECONDS_BETWEEN_SHOWS:
            self._shown_at = now
            self._show()


def _ask_again(job: Job, failures: Sequence[Seen]) -> Tally:
    tally = Tally()
    with Examiner(job) as examiner:
        for number, (op, _, case, _, _) in enumerate(failures, -len(failures)):
            if job.convention(op).power is None:
                # Only the case as it was drawn knows the logarithm that judges it.
                cases = job.schedule(op)
                drawn = (cases[n] for n in range(cases.default_count))
                case = next((each for each in drawn if each.args == case.args), case)
                if case.logarithm is None:
                    tally.counts[op, "skipped"] += 1
                    continue
            tally.record(job, op, number, case, examiner.examine(op, case))
    return tally


@dataclass
class _Campaign:
    job: Job
    expected: str | None
    required: list[str]
    known: Known
    replayed: Sequence[Seen]
    command: tuple[str, ...]
    executor: Executor | None
    progress: Progress | None

    def __post_init__(self) -> None:
        self.detected: dict[str, Convention] = {}
        self.tally, self.surveyed = Tally(), Tally()
        self.under_way = _LiveTally(self._show)
        self.examples: dict[tuple[Key, int], Example] = {}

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

    def _survey(self) -> None:
        self._show()
        [(self.detected, self.surveyed)] = self._map(survey, [()])
        self.job = replace(self.job, conventions=binding(self.job, self.detected, self.expected))

    def _examine(self) -> None:
        if self.replayed:
            [self.tally] = self._map(_ask_again, [(self.replayed,)])
            self.surveyed = Tally(answered=self.surveyed.answered)
        else:
            self._run_shards([first := first_shard(self.job, self.surveyed)])
            self._run_shards(later_shards(self.job, first, self.tally))
        self._gather()

    def _shrunk(self, findings: list[Finding]) -> list[Example]:
        """One that a baseline singled out from its family would only shrink to a known one."""
        if self.replayed or not self.tally.answered:
            return self._confirmed(findings)
        wanted = [each for each in findings if (each.key, each.number) not in self.examples]
        arguments = ((each, each != self.tally.findings[each.key]) for each in wanted)
        for finding, example in zip(wanted, self._map(shrunk, arguments), strict=True):
            self.examples[finding.key, finding.number] = example
        return self._confirmed(findings)

    def _confirmed(self, findings: list[Finding]) -> list[Example]:
        for each in findings:
            if (each.key, each.number) not in self.examples:
                self.examples[each.key, each.number] = confirmed(self.job, each)
        return [self.examples[each.key, each.number] for each in findings]

    def _missing(self) -> list[str]:
        job, counts = self.job, self.tally.counts
        missing = [op for op in self.required if counts[op, "unsupported"]]
        powered = [op for op in ("pairing", "final_exp") if op in job.counts]
        if self.expected and all(counts[op, "unsupported"] == job.counts[op] for op in powered):
            missing += [op for op in powered[:1] if op not in missing]
        return missing

    def _report(self, interrupted: bool) -> Report:
        """After an interruption, what was not yet shrunk is only confirmed."""
        job, tally = self.job, self.tally
        ledger = Ledger(job, tally, self.known, self._confirmed if interrupted else self._shrunk)
        notes = {op: describe(job.target.core, op, each) for op, each in self.detected.items()}
        rows = {op: ledger.row(op) | {"convention": notes.get(op, [])} for op in job.counts}
        orders = [note for each in notes.values() for note in each if note.startswith("tower")]
        conventions = dict.fromkeys([*notes.get("pairing", notes.get("final_exp", [])), *orders])
        is_whole = not interrupted and not self.replayed
        ran = {
            op for op in rows if is_whole and tally.counts[op, "passed"] and not rows[op]["skipped"]
        }
        return Report(
            job.target.name,
            job.seed,
            rows,
            ledger.failures,
            [*conventions],
            self._missing(),
            interrupted,
            allowed=tuple(ledger.allowed),
            no_longer_occur=tuple(
                dict.fromkeys(self.known.unused([*tally.findings.values()], ran))
            ),
            answered=tally.answered,
            command=self.command,
        )

    def __call__(self) -> Report:
        try:
            self._survey()
            self._examine()
            return self._report(interrupted=False)
        except KeyboardInterrupt:
            self._gather()
            raise Interrupted(self._report(interrupted=True)) from None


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


def allowance_texts(allow: Names) -> list[str]:
    """A family's name may hold a comma, so a string is one allowance."""
    return [allow] if isinstance(allow, str) else list(allow)


def _baseline(target: Target, baseline: ReportLike | None) -> Earlier | None:
    if baseline is None:
        return None
    reports = {each.curve: each for each in read_reports(baseline)}
    return choose(reports, target.name, "the baseline has no report on")


def _command(job: Job, **options: str | int | list[str] | None) -> tuple[str, ...]:
    """It leaves out what cannot change which cases fail."""
    target = job.target
    if not isinstance(job.adapter, tuple):
        return ()
    words = ["amcl", "check"]
    words += (
        ["--curve", target.name] if CURVES.get(target.name) == target.params else ["--spec", "FILE"]
    )
    plain = Target(target.params)
    options |= {k: v for k, v in vars(target).items() if v != getattr(plain, k)}
    for name, value in options.items():
        for each in value if isinstance(value, list) else [] if value is None else [value]:
            words += f"--{name.replace('_', '-')}", str(each)
    return (*words, "--", *job.adapter)


def prepare(
    adapter: object,
    target: Target,
    *,
    seed: int = 0,
    cases: int | None = None,
    ops: Names | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    expect_convention: str | None = None,
    require: Names = (),
    allow: Names = (),
    baseline: ReportLike | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
    replayed: Sequence[Seen] = (),
) -> Callable[[], Report]:
    """Refuses bad options now, and gives the run for later."""
    if not 0 < timeout < inf:
        raise Error(f"timeout must be a positive number of seconds, not {timeout}")
    if expect_convention is not None:
        power_named(target.core, expect_convention)
    seed, require, allow = index(seed), split_names(require), allowance_texts(allow)
    ops = None if ops is None else split_names(ops)
    chosen = [*operations(target)] if ops is None else select(target, [*ops, *require])
    if not chosen:
        raise Error(f"ops names no operation of {target.name!r}")
    counts = Counter(each.op for each in replayed) or case_counts(target, seed, chosen, cases)
    job = Job(target, _as_adapter(adapter), seed, timeout, dict(counts))
    required = select(target, require, with_additions=False)
    known = Known(target, allow, _baseline(target, baseline))
    command = _command(
        job,
        seed=seed,
        cases=cases,
        ops=",".join(dict.fromkeys(ops or ())) or None,
        require=",".join(require) or None,
        expect_convention=expect_convention,
        timeout=None if timeout == DEFAULT_TIMEOUT else f"{timeout:g}",
        allow=allow,
        baseline=os.fspath(baseline) if isinstance(baseline, (str, os.PathLike)) else None,
    )
    return _Campaign(job, expect_convention, required, known, replayed, command, executor, progress)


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
    allow: Names = (),
    baseline: ReportLike | None = None,
    bls: str = "pop",
    bls_keys: str = "G1",
    kzg_setup: str | os.PathLike[str] | None = None,
) -> Report:
    """Check a command, given as a list, or an object with methods such as `g1_mul`.

    `curve` is as for `toolkit.build`, and the options are those of `amcl check`. A baseline is a
    path or a report. An object has no time-out. `progress` is called with the cases done and their
    total.
    """
    return prepare(
        adapter,
        Target.of(curve, format, bls, bls_keys, kzg_setup),
        seed=seed,
        cases=cases,
        ops=ops,
        timeout=timeout,
        expect_convention=expect_convention,
        require=require,
        allow=allow,
        baseline=baseline,
        executor=executor,
        progress=progress,
    )()
