"""The result of a run. It holds no times, so one seed gives one report."""

import json
from dataclasses import dataclass, field
from typing import Any

from .. import __version__
from .failures import Failure
from .rendering import as_junit, as_markdown, as_text, several_as_text
from .rendering import escaped as escaped

FORMAT, FORMAT_OF_SEVERAL, VERSION = "amcl check report", "amcl check reports", 1
COLUMNS = ("passed", "failed", "unsupported", "skipped")


def _written(failure: Failure) -> dict[str, Any]:
    return failure._asdict() | {"why": failure.why, "clause": failure.clause, "also": failure.also}


@dataclass(frozen=True)
class Report:
    """`str()` gives what `amcl check` prints."""

    curve: str
    seed: int
    operations: dict[str, dict[str, Any]]
    """For each, how many cases were "passed", "failed", "allowed", "unsupported" and "skipped"; how
    many "distinct" inputs failed; the failures of each of its "families"; and its "convention"."""
    failures: list[Failure]
    conventions: list[str]
    """Those of the pairing, and any other tower order."""
    missing: list[str]
    """Required operations that were unsupported."""
    interrupted: bool = False
    allowed: tuple[Failure, ...] = field(default=(), kw_only=True)
    """The failures that an allowance or the baseline accepts."""
    no_longer_occur: tuple[str, ...] = field(default=(), kw_only=True)
    """The allowances, and the baseline's failures, that nothing matched."""
    answered: bool = field(default=True, kw_only=True)
    """Whether the adapter replied to any request."""
    command: tuple[str, ...] = field(default=(), kw_only=True)
    """The words that repeat the run, unless the adapter is an object."""
    amcl_version: str = field(default=__version__, kw_only=True)

    def total(self, column: str) -> int:
        """Of one of the counts in `operations`."""
        default = {} if column in COLUMNS else {"allowed": 0, "distinct": 0}
        return sum((default | row)[column] for row in self.operations.values())

    @property
    def status(self) -> int:
        """As `amcl check` exits: 0 if all agrees, 1 if not, 2 if no case ran, 130 on Ctrl-C."""
        if self.interrupted:
            return 130
        if self.answered and (self.total("failed") or self.missing):
            return 1
        return 0 if self.answered and (self.total("passed") or self.total("allowed")) else 2

    @property
    def ok(self) -> bool:
        """Whether some cases ran, all agreed or were allowed, and nothing required was missing."""
        return self.status == 0

    def __bool__(self) -> bool:
        return self.ok

    def _members(self) -> dict[str, Any]:
        lists = {name: [*map(_written, getattr(self, name))] for name in ("failures", "allowed")}
        return {"format": FORMAT, "version": VERSION} | vars(self) | lists

    def to_json(self) -> str:
        return json.dumps(self._members(), indent=1) + "\n"

    def to_markdown(self) -> str:
        return as_markdown([self])

    def to_junit(self) -> str:
        return as_junit([self])

    def __str__(self) -> str:
        return as_text(self)

    __repr__ = __str__


@dataclass(frozen=True)
class Reports:
    """Of a run on several curves. With one curve, it prints and writes as that one's `Report`."""

    reports: tuple[Report, ...]

    @property
    def status(self) -> int:
        """The first of 130, 1 and 2 that any curve has, or else 0."""
        found = {report.status for report in self.reports}
        return next((status for status in (130, 1, 2) if status in found), 0)

    @property
    def ok(self) -> bool:
        return self.status == 0

    def __bool__(self) -> bool:
        return self.ok

    def to_json(self) -> str:
        each = [report._members() for report in self.reports]
        several = {"format": FORMAT_OF_SEVERAL, "version": VERSION, "reports": each}
        return json.dumps(each[0] if len(each) == 1 else several, indent=1) + "\n"

    def to_markdown(self) -> str:
        return as_markdown(self.reports)

    def to_junit(self) -> str:
        return as_junit(self.reports)

    def __str__(self) -> str:
        return str(self.reports[0]) if len(self.reports) == 1 else several_as_text(self.reports)

    __repr__ = __str__
