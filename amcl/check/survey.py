"""Before the run: does the adapter answer at all, and which conventions does it follow?"""

from contextlib import suppress
from typing import Any, NamedTuple

from ..errors import DecodeError
from .adapters import Fault
from .conventions import Convention, find_power, power_named
from .examiner import Examiner, Job
from .operations import operations
from .oracle import answer
from .shards import Tally
from .towers import ORDERS, restore
from .wire import from_json, load, plain

_GREETINGS = 3


class Survey(NamedTuple):
    conventions: dict[str, Convention]
    """Of each operation whose probes passed under one."""
    silence: Tally | None = None
    """The time-outs of an adapter that never answered. A whole run of them would take hours."""


def _silence(examiner: Examiner) -> Tally | None:
    job, tally = examiner.job, Tally()
    ops = list(job.counts)
    for n in range(_GREETINGS):
        op = ops[n * len(ops) // _GREETINGS]
        case = job.schedule(op).probe(n)
        if (outcome := examiner.examine(op, case)).kind != "time-out":
            return None
        tally.record(op, n, case, outcome)
    return tally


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
        if isinstance(coeffs, list) and [type(c) for c in coeffs] == [int] * 12:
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
        for order in ORDERS:
            if reply is None or op == "final_exp":  # whose argument has an order too
                reply = examiner.ask(op, case, Convention(order))
            guess = _guess_power(examiner, op, order, reply.get("result"))
            if guess and _first_that_passes(examiner, op, [guess]):
                return guess
    return None


def _detect(examiner: Examiner, op: str) -> Convention | None:
    if op in ("pairing", "final_exp"):
        return _power(examiner, op)
    if operations(examiner.job.target)[op].gives in ("fp12", "gt"):
        return _first_that_passes(examiner, op, [Convention(order) for order in ORDERS])
    if op.endswith(".map"):
        return _first_that_passes(examiner, op, [Convention(), Convention(clears_cofactor=False)])
    return None


def survey(job: Job) -> Survey:
    with Examiner(job) as examiner:
        if silence := _silence(examiner):
            return Survey({}, silence)
        return Survey({op: found for op in job.counts if (found := _detect(examiner, op))})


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
