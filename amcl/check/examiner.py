"""Puts one case to an adapter, and judges the reply."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .adapters import VERSION, Fault, Message, ObjectAdapter
from .cases import Case, Schedule, schedule
from .conventions import Convention
from .operations import operations
from .oracle import accepts, answer, arranged
from .process import CommandAdapter
from .target import Target
from .wire import to_json

_LONGEST_KEPT, _DEEPEST_KEPT = 5000, 50


@dataclass(frozen=True)
class Job:
    """All that a worker needs to know."""

    target: Target
    adapter: Any
    """A command, as a tuple of its words, or a Python object."""
    seed: int
    timeout: float
    counts: Mapping[str, int]
    """How many cases each operation gets."""
    conventions: Mapping[str, Convention] = field(default_factory=dict)

    def schedule(self, op: str) -> Schedule:
        return schedule(self.target, self.seed, op)

    def convention(self, op: str) -> Convention:
        return self.conventions.get(op, Convention())


class Outcome(NamedTuple):
    kind: str
    """It is "passed", "unsupported", "wrong result", "wrongly accepted", "wrongly rejected", or
    the kind of a `Fault`."""
    got: Any = None
    stderr: str | None = None
    """Only a fault has one."""

    @classmethod
    def of(cls, fault: Fault) -> "Outcome":
        return cls(fault.kind, f"{fault.kind}: {fault.detail}", fault.stderr)

    @property
    def failed(self) -> bool:
        return self.kind not in ("passed", "unsupported")


def _cut(result: Any) -> Any:
    try:
        text = json.dumps(result, allow_nan=False)
    except (ValueError, RecursionError):
        return "a result that cannot be written again"
    is_small = len(text) <= _LONGEST_KEPT and text.count("[") + text.count("{") <= _DEEPEST_KEPT
    return result if is_small else f"{text[:200]}... ({len(text):,} characters)"


def request_for(job: Job, op: str, case: Case, convention: Convention, number: int = 1) -> Message:
    target = job.target
    operation = operations(target)[op]
    typed = zip(operation.takes, case.args, strict=True)
    args = [arranged(target, kind, value, convention) for kind, value in typed]
    request = {"v": VERSION, "id": number, "curve": target.name, "op": op, "args": to_json(args)}
    request |= operation.options
    return request | {"format": target.format} if target.format else request


class Examiner:
    """For a `with` block, at whose end the adapter's process is gone."""

    def __init__(self, job: Job) -> None:
        self.job, self._asked, self._operations = job, 0, operations(job.target)
        is_command = isinstance(job.adapter, tuple)
        self._adapter = (
            CommandAdapter(job.adapter, job.timeout) if is_command else ObjectAdapter(job.adapter)
        )

    def __enter__(self) -> "Examiner":
        return self

    def __exit__(self, *exception: object) -> None:
        self._adapter.close()

    def ask(self, op: str, case: Case, convention: Convention) -> Message:
        self._asked += 1
        return self._adapter.ask(request_for(self.job, op, case, convention, self._asked))

    def examine(self, op: str, case: Case, convention: Convention | None = None) -> Outcome:
        convention = convention or self.job.convention(op)
        try:
            reply = self.ask(op, case, convention)
        except Fault as fault:
            return Outcome.of(fault)
        if "unsupported" in reply:
            return Outcome("unsupported")
        right = answer(self.job.target, self._operations[op], case, convention)
        if "rejected" in reply:
            got = f"rejected: {str(_cut(reply['rejected']))[:200]}"
            return Outcome("passed") if right.may_reject else Outcome("wrongly rejected", got)
        if accepts(right, reply["result"]):
            return Outcome("passed")
        return Outcome(
            "wrong result" if right.results else "wrongly accepted", _cut(reply["result"])
        )
