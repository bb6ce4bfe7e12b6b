"""A run under way: the survey, the shards, and the shrinking, here or on an executor."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future
from dataclasses import dataclass, replace
from typing import Any

from .cases import Case
from .conventions import Convention, describe
from .earlier import Seen
from .examiner import Examiner, Job, Outcome
from .failures import Example, confirmed, shrunk
from .known import Known
from .ledger import Ledger
from .report import Report, Reports
from .shards import Finding, Key, Shard, Tally, first_shard, later_shards, run_shard
from .survey import binding, survey

_MOST_IN_FLIGHT, _SECONDS_BETWEEN_SHOWS = 512, 0.2

Progress = Callable[[int, int], None]


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped a run. The exception carries what had been found until then."""

    report: Report
    """The unfinished report of the curve that was being checked."""
    reports: Reports
    """The reports of every curve so far."""

    def __init__(self, report: Report) -> None:
        super().__init__()
        self.report, self.reports = report, Reports((report,))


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


def _failing(job: Job, cases: dict[Key, Case]) -> set[Key]:
    with Examiner(job) as examiner:
        return {
            key for key, case in cases.items() if examiner.examine(key.op, case).kind == key.kind
        }


@dataclass
class Execution:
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
        self.regressed: set[Key] = set()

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

    def _find_regressions(self) -> None:
        findings = self.tally.findings.items()
        cases = {key: case for key, each in findings if (case := self.known.passed_before(each))}
        if cases:
            [self.regressed] = self._map(_failing, [(cases,)])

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
        examples = self._confirmed if interrupted else self._shrunk
        ledger = Ledger(job, tally, self.known, examples, self.regressed)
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
            self._find_regressions()
            return self._report(interrupted=False)
        except KeyboardInterrupt:
            self._gather()
            raise Interrupted(self._report(interrupted=True)) from None
