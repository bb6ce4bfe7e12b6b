"""The differences that a maintainer has accepted, and whether a failure is one of them.

Another seed meets the same fault in other cases, and often in other families. So a failure is
known by its cause where it has a specific one, and otherwise by its family. A case that a
baseline's own run passed is never known.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase

from ..errors import Error
from .cases import Case, schedule
from .cases.family import RANDOM
from .earlier import Earlier, Seen
from .operations import select
from .shards import Finding, Tally
from .target import Target

_LARGEST_GUESS = 3
"""Shrinking tries the numbers up to this one, whatever number it starts from."""


@dataclass(frozen=True)
class Allowance:
    text: str
    ops: list[str]
    family: str
    """A name, in which * stands for any text."""

    @classmethod
    def of(cls, target: Target, text: str) -> "Allowance":
        name, colon, family = (part.strip() for part in text.partition(":"))
        ops = select(target, name)
        if colon:
            families = {each.name: 0 for op in ops for each in schedule(target, 0, op).families}
            if not any(fnmatchcase(each, family) for each in families):
                choices = ", ".join(map(repr, families))
                raise Error(f"{name} has no family {family!r}; choose from: {choices}")
        return cls(text, ops, family or "*")

    def covers(self, finding: Finding) -> bool:
        return finding.op in self.ops and fnmatchcase(finding.case.family, self.family)


def has_its_cause(seen: Seen, finding: Finding) -> bool:
    """Or its very input."""
    return (seen.op, seen.kind) == (finding.op, finding.outcome.kind) and (
        (seen.cause.is_specific and seen.cause.is_part_of(finding.cause))
        or seen.case.args == finding.case.args
    )


def has_its_bits(seen: Seen, shrunk: Finding) -> bool:
    """Whether a failure shrank to a known one by losing bits, and not by a guess."""
    has_bits = any(type(n) is int and n > _LARGEST_GUESS for n in shrunk.case.args)
    return has_bits and has_its_cause(seen, shrunk)


def _is_in_its_families(seen: Seen, finding: Finding) -> bool:
    """Where a valid uniform case fails, any case may."""
    if (seen.op, seen.kind) != (finding.op, finding.outcome.kind):
        return False
    if RANDOM in seen.families:
        return seen.cause.is_valid or seen.cause.is_part_of(finding.cause)
    return finding.case.family in seen.families and seen.cause.is_part_of(finding.cause)


class Known:
    def __init__(self, target: Target, allow: Iterable[str], baseline: Earlier | None) -> None:
        self.allowances = [Allowance.of(target, text) for text in allow]
        self.seen = baseline.failures(target, and_allowed=True) if baseline else []
        self._target = target
        self._runs = {each.op: baseline.run_of(each.op) for each in self.seen if baseline}

    def is_allowed(self, finding: Finding) -> bool:
        return any(allowance.covers(finding) for allowance in self.allowances)

    def passed_before(self, finding: Finding) -> Case | None:
        """The baseline's case of the same number, if its whole family passed then.

        A known fault may have grown wider with no change of cause, and this case will tell.
        """
        op, run = finding.op, self._runs.get(finding.op)
        if run is None or not 0 <= finding.number < run.asked:
            return None
        failed = run.families.union(*(seen.families for seen in self.seen if seen.op == op))
        # Once a uniform case fails, a report does not name every family that it allows.
        if failed & {finding.case.family, RANDOM}:
            return None
        return schedule(self._target, run.seed, op)[finding.number]

    def _was_fixed(self, finding: Finding) -> bool:
        """A case that draws from a few values can look fixed on one seed and not on another."""
        cases = schedule(self._target, self._runs[finding.op].seed, finding.op)
        return cases[finding.number] == finding.case and cases.is_fixed(finding.number)

    def news(self, finding: Finding, tally: Tally) -> Finding | None:
        """None if the baseline has it, and otherwise a case that shows what is new.

        Some inputs are the same on every seed. One of those is new if it did not fail before, even
        in a family that did.
        """
        if any(seen.cause.is_specific and has_its_cause(seen, finding) for seen in self.seen):
            return None
        matches = [
            seen
            for seen in self.seen
            if _is_in_its_families(seen, finding) or has_its_cause(seen, finding)
        ]
        if not matches:
            return finding
        if (before := self._runs[finding.op].fixed_inputs) is None:
            return None
        fixed = tally.fixed.get(finding.key, {})
        others = (fixed[digest] for digest in sorted(fixed.keys() - before))
        return next(filter(self._was_fixed, others), None)

    def unused(self, findings: list[Finding], answered: set[str]) -> Iterator[str]:
        """What was accepted and did not occur, although its operation ran."""
        for allowance in self.allowances:
            if answered.intersection(allowance.ops) and not any(map(allowance.covers, findings)):
                yield allowance.text
        for seen in self.seen:
            if seen.op in answered and not any(
                has_its_cause(seen, each) or _is_in_its_families(seen, each) for each in findings
            ):
                yield f"{seen.op}:{seen.case.family} ({seen.kind})"
