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
    """The result of checking one curve. `str()` gives the text that `amcl check` prints."""

    curve: str
    """The name of the curve that was checked."""
    seed: int
    """The seed from which the cases were drawn. The same seed gives the same cases."""
    operations: dict[str, dict[str, Any]]
    """A dict of results for each operation.

    It counts the cases that were "passed", "failed", "allowed", "unsupported" and "skipped", and
    the "distinct" inputs that failed. It also has the failures of each of the "families", and the
    operation's "convention".
    """
    failures: list[Failure]
    """Examples of the cases that failed, each shrunk to a small input where possible."""
    conventions: list[str]
    """The pairing conventions that the adapter was found to use, and any other tower order."""
    missing: list[str]
    """The required operations that the adapter does not support."""
    interrupted: bool = False
    """Whether Ctrl-C stopped the run before its end."""
    allowed: tuple[Failure, ...] = field(default=(), kw_only=True)
    """The failures that an allowance or the baseline accepts."""
    no_longer_occur: tuple[str, ...] = field(default=(), kw_only=True)
    """The allowances, and the baseline's failures, that nothing matched."""
    answered: bool = field(default=True, kw_only=True)
    """Whether the adapter replied to any request."""
    command: tuple[str, ...] = field(default=(), kw_only=True)
    """The words of the command that repeats the run. It is empty if the adapter is an object."""
    amcl_version: str = field(default=__version__, kw_only=True)
    """The version of amcl that made the report."""

    def total(self, column: str) -> int:
        """Add up one of the counts in `operations`, such as "failed", over all the operations."""
        default = {} if column in COLUMNS else {"allowed": 0, "distinct": 0}
        return sum((default | row)[column] for row in self.operations.values())

    @property
    def status(self) -> int:
        """The exit status of `amcl check`: 0 if all agrees, 1 if not, 2 if no case ran, and 130
        after Ctrl-C.
        """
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
        """Return the report as JSON, which can later serve as a baseline or be replayed."""
        return json.dumps(self._members(), indent=1) + "\n"

    def to_markdown(self) -> str:
        """Return the report as Markdown, for people to read."""
        return as_markdown([self])

    def to_junit(self) -> str:
        """Return the report as JUnit XML, which CI services display as test results."""
        return as_junit([self])

    def __str__(self) -> str:
        return as_text(self)

    __repr__ = __str__


@dataclass(frozen=True)
class Reports:
    """The results of checking several curves. With one curve, it prints and writes as that curve's
    `Report` does.
    """

    reports: tuple[Report, ...]
    """The report of each curve, in the order in which they ran."""

    @property
    def status(self) -> int:
        """The exit status of the whole run: the first of 130, 1 and 2 that any curve has, or else
        0.
        """
        found = {report.status for report in self.reports}
        return next((status for status in (130, 1, 2) if status in found), 0)

    @property
    def ok(self) -> bool:
        """Whether the report of every curve is ok."""
        return self.status == 0

    def __bool__(self) -> bool:
        return self.ok

    def to_json(self) -> str:
        """Return the reports as one JSON document, which can serve as a baseline or be replayed."""
        each = [report._members() for report in self.reports]
        several = {"format": FORMAT_OF_SEVERAL, "version": VERSION, "reports": each}
        return json.dumps(each[0] if len(each) == 1 else several, indent=1) + "\n"

    def to_markdown(self) -> str:
        """Return the reports as Markdown, for people to read."""
        return as_markdown(self.reports)

    def to_junit(self) -> str:
        """Return the reports as JUnit XML, which CI services display as test results."""
        return as_junit(self.reports)

    def __str__(self) -> str:
        return str(self.reports[0]) if len(self.reports) == 1 else several_as_text(self.reports)

    __repr__ = __str__
