"""Reading the JSON report of an earlier run, as a baseline or to replay it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from operator import index
from typing import Any, NamedTuple

from .. import __version__
from .._encoding.shallow_json import load_json
from ..errors import Error
from .cases import Case
from .causes import Cause, cause_of
from .operations import operations
from .report import COLUMNS, FORMAT, FORMAT_OF_SEVERAL, VERSION, Report, Reports
from .target import Target
from .towers import STANDARD, restore
from .wire import Plain, from_json

LONGEST_REPORT = 1 << 26
_OPTIONS = ("format", "bls", "bls_keys")

ReportLike = str | os.PathLike[str] | Report | Reports


class Seen(NamedTuple):
    """One failure of an earlier run."""

    op: str
    kind: str
    case: Case
    cause: Cause
    families: list[str]
    """Every family in which it was met."""


class Run(NamedTuple):
    """What an earlier run did with one operation."""

    seed: int
    asked: int
    """How many of that seed's cases. It is 0 if some were skipped, or another amcl drew them."""
    families: set[str]
    """Those with a failure that was not allowed."""
    fixed_inputs: set[str] | None
    """None if the report is from before they were recorded."""


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    try:
        yield
    except Error:
        raise
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError) as error:
        problem = f"it has no {error}" if isinstance(error, KeyError) else error
        raise Error(f"{name} is not a whole report of amcl check: {problem}") from None


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError(f"it has a {type(value).__name__} where text belongs")
    return value


@dataclass(frozen=True)
class Earlier:
    """The report on one curve."""

    name: str
    """Of its file."""
    data: dict[str, Any]

    @property
    def curve(self) -> str:
        with _blaming(self.name):
            return _text(self.data["curve"])

    @property
    def seed(self) -> int:
        with _blaming(self.name):
            return index(self.data["seed"])

    def options(self) -> dict[str, Any]:
        """What `Target.of` needs to make the same requests."""
        with _blaming(self.name):
            requests = [failure["request"] for failure in self.data["failures"]]
            names = {name: name for name in _OPTIONS} | {"setup": "kzg_setup"}
            return {names[key]: _text(r[key]) for r in requests for key in names if key in r}

    def run_of(self, op: str) -> Run:
        with _blaming(self.name):
            row = self.data["operations"][op]
            is_whole = not row["skipped"] and not self.data["interrupted"]
            is_whole &= self.data.get("amcl_version") == __version__
            asked = sum(index(row[column]) for column in (*COLUMNS, "allowed")) if is_whole else 0
            digests = row.get("fixed_inputs")
            fixed = None if digests is None else set(digests)
            return Run(self.seed, asked, set(row["families"]), fixed)

    def _args(self, target: Target, op: str, written: list[Any]) -> list[Plain]:
        notes = self.data["operations"][op]["convention"]
        orders = [note.removeprefix("tower order ") for note in notes if note.startswith("tower")]
        return [
            restore(target.params, [*orders, STANDARD][0], value)
            if kind in ("fp12", "gt")
            else value
            for kind, value in zip(operations(target)[op].takes, from_json(written), strict=True)
        ]

    def _seen(self, target: Target, failure: dict[str, Any]) -> Seen:
        op, operation = failure["op"], operations(target)[failure["op"]]
        now = {"format": target.format, **operation.options}
        for option in _OPTIONS:
            if (then := failure["request"].get(option)) != now.get(option):
                how = "without" if then is None else f"with {then!r} for"
                raise Error(f"{self.name} was made {how} --{option.replace('_', '-')}")
        case = Case(_text(failure["family"]), self._args(target, op, failure["args"]))
        # The first reports gave a failure's other families only in the operation's row.
        others = failure.get("also", self.data["operations"][op]["families"])
        families = [*dict.fromkeys([case.family, *map(_text, others)])]
        return Seen(op, _text(failure["kind"]), case, cause_of(target, operation, case), families)

    def failures(self, target: Target, and_allowed: bool = False) -> list[Seen]:
        """Those of operations that the target has."""
        with _blaming(self.name):
            found = [*self.data["failures"], *(self.data.get("allowed", []) if and_allowed else [])]
            return [self._seen(target, each) for each in found if each["op"] in operations(target)]


def read_reports(source: ReportLike) -> list[Earlier]:
    if isinstance(source, (Report, Reports)):
        name, text = "the earlier report", source.to_json().encode()
    else:
        with open(name := os.fspath(source), "rb") as file:
            text = file.read(LONGEST_REPORT + 1)
        if len(text) > LONGEST_REPORT:
            raise Error(f"{name} is over {LONGEST_REPORT:,} bytes")
    with _blaming(name):
        data = load_json(text)
        if not isinstance(data, dict) or data.get("format") not in (FORMAT, FORMAT_OF_SEVERAL):
            raise Error(f"{name} is not a report that `amcl check --json` wrote")
        if data["version"] != VERSION:
            raise Error(f"{name} is in version {data['version']!r} of its format; upgrade amcl")
        each = [data] if data["format"] == FORMAT else data["reports"]
        return [Earlier(name, report) for report in each]
