"""From what a run found to what it reports: each case shrunk, and confirmed by the reference."""

from collections.abc import Iterable
from copy import copy
from itertools import groupby
from typing import Any, NamedTuple

from .adapters import Message
from .cases.family import RANDOM
from .causes import cause_of, explained
from .examiner import Examiner, Job, request_for
from .operations import operations
from .oracle import answer
from .shards import Finding
from .shrinking import Shrinker
from .wire import Plain, to_json

_MOST_REQUESTS, _MOST_RESTARTS = 400, 15


class _Members(NamedTuple):
    op: str
    """The name of the operation, such as "g1.add"."""
    family: str
    """The name of the family of cases that this one came from."""
    kind: str
    """The way in which it failed, such as "wrongly rejected", "crash" or "time-out"."""
    args: list[Any]
    """The arguments of the case, as the protocol writes them."""
    expected: Any
    """The right result as the protocol writes it, or "rejected" if the input had to be refused."""
    got: Any
    """The adapter's result as the protocol writes it, or words that describe what happened."""
    request: Message
    """The whole request, which can be sent to the adapter again."""
    replays: bool | None
    """Whether it also fails as a new process's only request, or None if that was not tried."""
    stderr: str | None
    """The end of what the adapter wrote to its standard error, or None."""


class Failure(_Members):
    """A case that the implementation got wrong.

    It is a named tuple of `op`, `family`, `kind`, `args`, `expected`, `got`, `request`, `replays`
    and `stderr`, with three more attributes.
    """

    why: str = ""
    """What is wrong with the answer."""
    clause: str = ""
    """The place in a standard that says what the answer should be."""
    also: tuple[str, ...] = ()
    """The other families whose failures came down to this request."""

    def _also_in(self, family: str) -> "Failure":
        wider = copy(self)
        wider.also = (*self.also, family)
        return wider


class Example(NamedTuple):
    """A finding as it is reported."""

    finding: Finding
    failure: Failure


class OracleError(RuntimeError):
    """The core and the reference disagree, which is a fault in amcl."""


def worth_reporting(job: Job, findings: Iterable[Finding]) -> list[Finding]:
    """Where a uniform case fails, every family will, so one more of that kind is enough."""
    order = {op: place for place, op in enumerate(job.counts)}
    chosen = []
    by_op = sorted(findings, key=lambda f: (order[f.op], f.outcome.kind, f.number))
    for _, same_kind in groupby(by_op, lambda f: (f.op, f.outcome.kind)):
        first, *rest = same_kind
        uniform = [finding for finding in rest if finding.case.family == RANDOM]
        chosen += [first, *(rest[:1] if first.case.family == RANDOM else uniform or rest)]
    return chosen


def confirmed(job: Job, finding: Finding, replays: bool | None = None) -> Example:
    op, _, case, outcome, cause = finding
    question = job.target, operations(job.target)[op], case, job.convention(op)
    right, request = answer(*question), request_for(job, op, case, job.convention(op))
    if right != answer(*question, by_reference=True):
        raise OracleError(f"amcl's core and its reference disagree; please report this: {request}")
    expected = to_json(right.results[0]) if right.results else "rejected"
    details = request["args"], expected, outcome.got, request, replays, outcome.stderr
    failure = Failure(op, case.family, outcome.kind, *details)
    failure.why, failure.clause = explained(*question[:3], right, outcome, cause)
    return Example(finding, failure)


def shrunk(job: Job, finding: Finding, is_left_whole: bool = False) -> Example:
    """A smaller case must not slide into another fault. So it is refused for the same reason, if
    any, and gains no degenerate argument. A time-out is left, since each try would take as long.
    """
    op, _, case, outcome, cause = finding
    if outcome.kind == "time-out":
        return confirmed(job, finding)
    operation, convention = operations(job.target)[op], job.convention(op)
    # Bytes that are spoilt in one way would soon be spoilt in others.
    frozen = () if cause.is_valid else ("bytes", "encoding")
    kinds = ["opaque" if kind.rstrip("*") in frozen else kind for kind in operation.takes]
    # Costly operations have few cases, and get as few tries.
    requests = min(_MOST_REQUESTS, 2 * job.schedule(op).default_count)
    restarts = _MOST_RESTARTS
    cleared: set[str] = set()

    def fails(args: list[Plain]) -> bool:
        nonlocal finding, requests, restarts
        smaller = case._replace(args=args)
        if min(requests, restarts) <= 0 or str(args) in cleared:
            return False
        if not (own := cause_of(job.target, operation, smaller)).is_part_of(finding.cause):
            return False
        found = examiner.examine(op, smaller)
        requests -= 1
        restarts -= _MOST_RESTARTS if found.kind == "time-out" else found.stderr is not None
        if found.kind == outcome.kind:
            finding = finding._replace(case=smaller, outcome=found, cause=own)
        else:
            cleared.add(str(args))
        return found.kind == outcome.kind

    with Examiner(job) as examiner:
        if not fails(case.args):
            return confirmed(job, finding, replays=False)
        whole = finding
        if convention.power is not None and not is_left_whole:
            Shrinker(job.target.core).shrink(kinds, case.args, fails)
    # A smaller case may have failed only because of the tries before it.
    with Examiner(job) as examiner:
        is_alone = finding is whole or examiner.examine(op, finding.case).kind == outcome.kind
    return confirmed(job, finding if is_alone else whole, replays=True)
