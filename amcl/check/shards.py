"""A run, cut into shards. Each starts the adapter afresh, so none depends on where it runs."""

import json
from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from hashlib import sha256
from math import ceil
from typing import NamedTuple

from .cases import Case
from .causes import Cause, cause_of
from .examiner import Examiner, Job, Outcome
from .operations import operations
from .wire import to_json

MOST_DISTINCT = 1000

# A shard is the default work of about seven operations, or less in a run too short to share.
_OPERATIONS_A_SHARD, _SHARDS_OF_A_SHORT_RUN = 7, 6
# A fault costs a restart, and a time-out far more, so each family may have only so many.
_PATIENCE, _COST_OF_A_TIME_OUT = 10, 10
_FAULTS_IN_A_ROW = 3


class Key(NamedTuple):
    """Failures that have all this in common are counted, and only the first is kept."""

    op: str
    family: str
    kind: str
    cause: Cause


class Finding(NamedTuple):
    op: str
    number: int
    case: Case
    outcome: Outcome
    cause: Cause

    @property
    def key(self) -> Key:
        return Key(self.op, self.case.family, self.outcome.kind, self.cause)


@dataclass
class Tally:
    """What some cases showed. Its size does not grow with their number."""

    counts: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By operation, and by "passed", "failed", "unsupported" or "skipped"."""
    failed: Counter[Key] = field(default_factory=Counter)
    findings: dict[Key, Finding] = field(default_factory=dict)
    inputs: dict[Key, set[str]] = field(default_factory=dict)
    """The digests of the arguments that failed, up to MOST_DISTINCT."""
    fixed: dict[Key, dict[str, Finding]] = field(default_factory=dict)
    """By that digest, each failure of a case that every seed has."""
    given_up: set[tuple[str, str | None]] = field(default_factory=set)
    """Families, and with None whole operations, that had too many faults."""
    answered: bool = False

    def _keep(self, finding: Finding, digests: set[str]) -> None:
        key = finding.key
        if key not in self.findings or finding.number < self.findings[key].number:
            self.findings[key] = finding
        if len(inputs := self.inputs.setdefault(key, set())) < MOST_DISTINCT:
            inputs |= digests

    def record(self, job: Job, op: str, number: int, case: Case, outcome: Outcome) -> None:
        """A case that is not of the run's schedule has a negative number."""
        if outcome.failed:
            cause = cause_of(job.target, operations(job.target)[op], case)
            finding = Finding(op, number, case, outcome, cause)
            digest = sha256(json.dumps(to_json(case.args)).encode()).hexdigest()[:12]
            if number >= 0 and job.schedule(op).is_fixed(number):
                self.fixed.setdefault(finding.key, {})[digest] = finding
            self._keep(finding, {digest})
            self.failed[finding.key] += 1
        self.counts[op, "failed" if outcome.failed else outcome.kind] += 1
        self.answered |= outcome.stderr is None

    def add(self, other: "Tally") -> None:
        self.counts += other.counts
        self.failed += other.failed
        self.given_up |= other.given_up
        self.answered |= other.answered
        for key, finding in other.findings.items():
            self._keep(finding, other.inputs.get(key, set()))
        for key, findings in other.fixed.items():
            self.fixed.setdefault(key, {}).update(findings)


class Shard(NamedTuple):
    """The `number`-th of `total` equal slices of every operation's cases."""

    number: int
    total: int
    given_up: frozenset[tuple[str, str | None]] = frozenset()
    unsupported: frozenset[str] = frozenset()

    def numbers(self, count: int) -> range:
        """Rounded up, so that the first shard has some of every operation."""
        return range(
            -(-count * self.number // self.total), -(-count * (self.number + 1) // self.total)
        )


def first_shard(job: Job, surveyed: Tally) -> Shard:
    work = sum(Fraction(n, job.schedule(op).default_count) for op, n in job.counts.items())
    total = max(ceil(work / _OPERATIONS_A_SHARD), min(int(work), _SHARDS_OF_A_SHORT_RUN))
    return Shard(0, total, frozenset(surveyed.given_up))


def later_shards(job: Job, first: Shard, tally: Tally) -> list[Shard]:
    """They leave out what the first showed to be hopeless."""
    unsupported = frozenset(
        op
        for op, count in job.counts.items()
        if tally.counts[op, "unsupported"] == len(first.numbers(count)) >= _enough_to_tell(job, op)
    )
    given_up = frozenset(tally.given_up)
    return [Shard(n, first.total, given_up, unsupported) for n in range(1, first.total)]


def _enough_to_tell(job: Job, op: str) -> int:
    """An adapter may lack only the edge cases that come first."""
    return 2 * len(job.schedule(op).families)


def _run_slice(examiner: Examiner, op: str, numbers: range, tally: Tally) -> None:
    cases, in_a_row = examiner.job.schedule(op), 0
    spent: Counter[str] = Counter()
    for number in numbers:
        if (op, None) in tally.given_up or (op, cases.family(number)) in tally.given_up:
            tally.counts[op, "skipped"] += 1
            continue
        outcome = examiner.examine(op, case := cases[number])
        tally.record(examiner.job, op, number, case, outcome)
        in_a_row = 0 if outcome.stderr is None else in_a_row + 1
        if in_a_row:
            spent[case.family] += _COST_OF_A_TIME_OUT if outcome.kind == "time-out" else 1
            if spent[case.family] >= _PATIENCE:
                tally.given_up.add((op, case.family))
            if in_a_row >= _FAULTS_IN_A_ROW:
                tally.given_up.add((op, None))


def run_shard(job: Job, shard: Shard, tally: Tally | None = None) -> Tally:
    """A tally that is given is filled as the shard runs, and so survives an interruption."""
    tally = tally or Tally()
    tally.given_up |= shard.given_up
    with Examiner(job) as examiner:
        for op, count in job.counts.items():
            if op in shard.unsupported:
                tally.counts[op, "unsupported"] += len(shard.numbers(count))
            else:
                _run_slice(examiner, op, shard.numbers(count), tally)
    return tally
