"""Sorting what a run found into known differences and new failures."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from .cases.family import RANDOM
from .earlier import Seen
from .examiner import Job
from .failures import Example, Failure, worth_reporting
from .known import Known, has_its_bits, has_its_cause
from .report import COLUMNS
from .shards import MOST_DISTINCT, Finding, Key, Tally

Examples = Callable[[list[Finding]], Iterable[Example]]
_SHOWN_OF_A_SILENT_ADAPTER = 1


def _as_seen(example: Example) -> Seen:
    op, _, case, outcome, cause = example.finding
    return Seen(op, outcome.kind, case, cause, [case.family])


def _firsts(findings: list[Finding]) -> list[Finding]:
    """Of each family. An allowance follows only that fault into other families, because a second
    one in the family may be new, and must then show elsewhere."""
    latest_first = sorted(findings, key=lambda finding: -finding.number)
    return list({(each.op, each.case.family): each for each in latest_first}.values())


def _merged(examples: Iterable[Example]) -> list[Failure]:
    """Families that came down to one request share a failure."""
    by_key: dict[Key, Failure] = {}
    for finding, failure in examples:
        by_key.setdefault(finding.key, failure)
    by_request: dict[str, Failure] = {}
    for failure in by_key.values():
        first = by_request.setdefault(request := str((failure.kind, failure.request)), failure)
        if failure.family not in (first.family, *first.also):
            by_request[request] = first._also_in(failure.family)
    return list(by_request.values())


class Ledger:
    """`examples` shrinks findings and confirms them. `regressed` has those whose counterparts
    passed in the baseline's run and fail now."""

    def __init__(
        self, job: Job, tally: Tally, known: Known, examples: Examples, regressed: set[Key]
    ) -> None:
        self._job, self._tally, self._examples = job, tally, examples
        self._accepted: set[Key] = set()
        findings = list(tally.findings.values())
        if not tally.answered:
            self.allowed: list[Failure] = []
            self.failures = _merged(self._shown(findings, _SHOWN_OF_A_SILENT_ADAPTER))
            return
        self._accepted = {finding.key for finding in findings if known.is_allowed(finding)}
        named = [_as_seen(each) for each in self._shown(_firsts(self._among(self._accepted)))]
        new = []
        for finding in findings:
            if finding.key not in self._accepted:
                is_named = any(has_its_cause(seen, finding) for seen in named)
                news = finding if finding.key in regressed else known.news(finding, tally)
                if news and not is_named:
                    new.append(news)
                else:
                    self._accepted.add(finding.key)
        shown = self._sift(new, named, known.seen, regressed)
        self.failures = _merged(shown)
        self.allowed = _merged(self._shown(self._among(self._accepted)))

    def _among(self, keys: set[Key]) -> list[Finding]:
        return [finding for key, finding in self._tally.findings.items() if key in keys]

    def _shown(self, findings: list[Finding], most: int | None = None) -> Iterable[Example]:
        return self._examples(worth_reporting(self._job, findings)[:most])

    def _sift(
        self, new: list[Finding], named: list[Seen], earlier: list[Seen], regressed: set[Key]
    ) -> list[Example]:
        """Shrinking may yet show a failure to be a known one."""
        broken = {finding.op for finding in new if finding.case.family == RANDOM}
        chosen, left = worth_reporting(self._job, new), []
        for finding, example in zip(chosen, self._examples(chosen), strict=True):
            is_first = finding == self._tally.findings[finding.key]
            may_be_known = is_first and finding.op not in broken
            seen = named if finding.key in regressed else named + earlier
            if may_be_known and any(has_its_bits(each, example.finding) for each in seen):
                self._accepted.add(finding.key)
            else:
                left.append(example)
        return left

    def row(self, op: str) -> dict[str, Any]:
        tally, families, inputs = self._tally, Counter[str](), set[str]()
        keys = [key for key in tally.failed if key.op == op]
        for key in set(keys) - self._accepted:
            families[key.family] += tally.failed[key]
            inputs |= tally.inputs[key]
        return {column: tally.counts[op, column] for column in COLUMNS} | {
            "failed": families.total(),
            "allowed": tally.counts[op, "failed"] - families.total(),
            "distinct": min(len(inputs), MOST_DISTINCT),
            "families": dict(sorted(families.items())),
            "fixed_inputs": sorted({digest for key in keys for digest in tally.fixed.get(key, ())}),
        }
