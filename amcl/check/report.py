"""The result of a run, as JSON and as text. It holds no times, so one seed gives one report."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from .failures import Failure

COLUMNS = ("passed", "failed", "unsupported", "skipped")
_MOST_SHOWN, _STDERR_LINES = 30, 8


def escaped(text: str) -> str:
    """An adapter's text, with nothing in it that a terminal would obey."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def _shown(value: Any) -> str:
    is_words = isinstance(value, str) and (value == "rejected" or ": " in value)
    return escaped(value) if is_words else json.dumps(value)


def _lines_of(failure: Failure) -> Iterator[str]:
    yield f"{failure.op}: {failure.kind}, in the family '{failure.family}'"
    yield f"  request   {json.dumps(failure.request)}"
    yield f"  expected  {_shown(failure.expected)}"
    yield f"  got       {_shown(failure.got)}"
    if failure.replays is False:
        yield "  It does not fail alone, so an earlier request or chance plays a part."
    for line in (failure.stderr or "").splitlines()[-_STDERR_LINES:]:
        yield f"  stderr    {escaped(line[-200:])}"
    yield ""


@dataclass(frozen=True)
class Report:
    """`str()` gives what `amcl check` prints."""

    curve: str
    seed: int
    operations: dict[str, dict[str, Any]]
    """For each, how many cases were "passed", "failed", "unsupported" and "skipped"; the failures
    of each of its "families"; and its "convention"."""
    failures: list[Failure]
    conventions: list[str]
    """Those of the pairing, and any other tower order."""
    missing: list[str]
    """Required operations that were unsupported."""
    interrupted: bool = False

    def total(self, column: str) -> int:
        """Of "passed", "failed", "unsupported" or "skipped"."""
        return sum(row[column] for row in self.operations.values())

    @property
    def status(self) -> int:
        """As `amcl check` exits: 0 if all agrees, 1 if not, 2 if no case ran, 130 on Ctrl-C."""
        if self.interrupted:
            return 130
        return 1 if self.total("failed") or self.missing else 0 if self.total("passed") else 2

    @property
    def ok(self) -> bool:
        """Whether some cases ran, all agreed, and nothing required was missing."""
        return self.status == 0

    def __bool__(self) -> bool:
        return self.ok

    def to_json(self) -> str:
        fields = vars(self) | {"failures": [failure._asdict() for failure in self.failures]}
        return json.dumps({"format": "amcl check report", "version": 1} | fields, indent=1) + "\n"

    def _table(self) -> Iterator[str]:
        columns = COLUMNS if self.total("skipped") else COLUMNS[:-1]
        yield f"{'operation':26}" + "".join(f"{column:>12}" for column in columns)
        for op, row in self.operations.items():
            note = f"   {', '.join(row['convention'])}" if row["convention"] else ""
            yield f"{op:26}" + "".join(f"{row[column]:12,}" for column in columns) + note

    def _summary(self) -> Iterator[str]:
        if self.conventions:
            yield f"Convention: {', '.join(self.conventions)}."
        if self.total("skipped"):
            yield "Cases were skipped where the adapter kept crashing or did not answer."
        if self.missing:
            yield f"Required, but unsupported: {', '.join(self.missing)}."
        if self.interrupted:
            yield "Interrupted: this is the report so far."
        passed, failed = self.total("passed"), self.total("failed")
        verdict = f"{passed:,} passed, {failed:,} failed" if passed or failed else "no case ran"
        yield f"{escaped(self.curve)}, seed {self.seed}: {verdict}."

    def __str__(self) -> str:
        lines = [line for failure in self.failures[:_MOST_SHOWN] for line in _lines_of(failure)]
        if (more := len(self.failures) - _MOST_SHOWN) > 0:
            lines += [f"The JSON report has {more} more.", ""]
        return "\n".join([*lines, *self._table(), "", *self._summary()])

    __repr__ = __str__
