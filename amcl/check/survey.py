"""Before the run: does the adapter answer at all, and which conventions does it follow?"""

from contextlib import suppress
from typing import Any, NamedTuple

from ..errors import DecodeError
from .adapters import Fault, Message
from .cases import Case
from .conventions import Convention, find_power, power_named
from .examiner import Examiner, Job, Outcome
from .operations import operations
from .oracle import answer
from .shards import Tally
from .towers import STANDARD, orders, restore
from .wire import from_json, load, plain

_GREETINGS = 3


class Survey(NamedTuple):
    conventions: dict[str, Convention]
    """Of each operation whose probes passed under one."""
    tally: Tally
    """The faults that were met, and the operations that did not answer."""


class _Surveyor(Examiner):
    """It records a fault, and asks once more, so that a stray crash does not hide a convention."""

    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self.tally = Tally()

    def ask(self, op: str, case: Case, convention: Convention) -> Message:
        try:
            reply = super().ask(op, case, convention)
        except Fault as fault:
            # Arguments in a guessed order may be nonsense to the adapter.
            if convention.order == STANDARD:
                self.tally.record(self.job, op, -1, case, Outcome.of(fault))
            if fault.kind == "time-out":
                raise
            reply = super().ask(op, case, convention)
        self.tally.answered = True
        return reply

    def greet(self) -> None:
        """An operation that hangs on a uniform case would hang on the rest, for hours. So would an
        adapter that hangs on its first few, which are taken from across the list. One that answers
        none of them is no adapter.
        """
        ops, given_up = list(self.job.counts), self.tally.given_up
        spread = [ops[n * len(ops) // _GREETINGS] for n in range(_GREETINGS)]
        for asked, op in enumerate(dict.fromkeys([*spread, *ops]), 1):
            try:
                self.ask(op, self.job.schedule(op).probe(0), Convention())
            except Fault as fault:
                if fault.kind == "time-out":
                    given_up.add((op, None))
            if len(given_up) == asked == _GREETINGS:
                break
        if len(ops) >= _GREETINGS and not self.tally.answered:
            given_up.update((op, None) for op in ops)


def _first_that_passes(examiner: Examiner, op: str, choices: list[Convention]) -> Convention | None:
    """Two cases must pass, and neither is the one from which a choice was guessed."""
    for convention in choices:
        for n in (1, 2):
            outcome = examiner.examine(op, examiner.job.schedule(op).probe(n), convention)
            if outcome.kind in ("time-out", "unsupported"):
                return None
            if outcome.failed:
                break
        else:
            return convention
    return None


def _guess_power(examiner: Examiner, op: str, order: str, result: Any) -> Convention | None:
    """If the result of the first probe is in GT, which power of the textbook's is it?"""
    target, case = examiner.job.target, examiner.job.schedule(op).probe(0)
    E = target.core
    with suppress(ValueError, RecursionError, DecodeError):
        coeffs = from_json(result)
        if isinstance(coeffs, list) and [type(c) for c in coeffs] == [int] * E.GT.field.degree:
            value = load(E, "gt", restore(target.params, order, coeffs))
            [textbook] = answer(target, operations(target)[op], case, Convention()).results
            if value.is_identity():
                return None
            if power := find_power(load(E, "gt", textbook), value):
                return Convention(order, power)
            if case.logarithm:
                return Convention(order, None, plain(value ** (1 / E.Fr(case.logarithm))))
    return None


def _power(examiner: Examiner, op: str) -> Convention | None:
    reply, case = None, examiner.job.schedule(op).probe(0)
    with suppress(Fault):
        for order in orders(examiner.job.target.params):
            if reply is None or op == "final_exp":  # whose argument has an order too
                reply = examiner.ask(op, case, Convention(order))
            guess = _guess_power(examiner, op, order, reply.get("result"))
            if guess and _first_that_passes(examiner, op, [guess]):
                return guess
    return None


def _detect(examiner: Examiner, op: str) -> Convention | None:
    if op in ("pairing", "final_exp"):
        return _power(examiner, op)
    target = examiner.job.target
    if operations(target)[op].gives in ("fp12", "gt"):
        return _first_that_passes(examiner, op, [*map(Convention, orders(target.params))])
    if op in ("g1.map", "g2.map"):
        return _first_that_passes(examiner, op, [Convention(), Convention(clears_cofactor=False)])
    return None


def survey(job: Job) -> Survey:
    surveyor = _Surveyor(job)
    with surveyor:
        surveyor.greet()
        ops = [op for op in job.counts if (op, None) not in surveyor.tally.given_up]
        return Survey({op: found for op in ops if (found := _detect(surveyor, op))}, surveyor.tally)


def binding(
    job: Job, detected: dict[str, Convention], expected: str | None
) -> dict[str, Convention]:
    """What the run holds each operation to. A library's final exponentiation may lack a factor that
    its Miller loop supplies, so an expected convention binds that only when it is checked alone.
    """
    conventions, E = dict(detected), job.target.core
    powered = [op for op in ("pairing", "final_exp") if op in job.counts]
    for op in powered:
        conventions.setdefault(op, Convention(power=power_named(E, expected or "milagro")))
    if expected and powered:
        op = next((op for op in powered if op in detected), powered[0])
        conventions[op] = Convention(conventions[op].order, power_named(E, expected))
    return conventions
