"""What is special about a case, whichever family drew it, and why an answer to it is wrong."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from .cases import Case
from .examiner import Outcome
from .oracle import answer_or_objection
from .subjects.operation import PROTOCOL, Answer, Operation, Violation
from .target import Target
from .wire import FIELDS, GROUPS, Plain, from_json, plain

_NUMBER = re.compile(r"\b\d+\b")


class Cause(NamedTuple):
    """Two failures of one operation and kind, with the same cause, are taken for one fault."""

    is_valid: bool
    """Whether the request has a result, other than a verdict of false."""
    objection: str = ""
    """Why not, where one narrow reason is known."""
    traits: tuple[str, ...] = ()
    """Its degenerate arguments, which libraries often treat apart."""

    @property
    def is_specific(self) -> bool:
        return bool(self.objection or self.traits)

    def is_part_of(self, other: "Cause") -> bool:
        return self[:2] == other[:2] and set(self.traits) <= set(other.traits)


def _leaves(kind: str, value: Plain) -> Iterator[tuple[str, Plain]]:
    if kind == "pair":
        yield from zip(GROUPS, value, strict=True)
    elif kind.endswith("*") and value:
        yield from (leaf for part in value for leaf in _leaves(kind[:-1], part))
    else:
        yield kind, value


def _meetings(E: Any, points: list[Plain]) -> Iterator[str]:
    distinct = {str(P): P for P in points}.values()
    if len(distinct) < len(points):
        yield "two equal points"
    # A point and its negative share an x, or on an Edwards curve a y.
    shared = int(E.form == "edwards")
    if E.form != "ristretto" and len({str(P[shared]) for P in distinct}) < len(distinct):
        yield "two opposite points"


def _traits(E: Any, op: Operation, args: list[Plain]) -> Iterator[str]:
    leaves = [leaf for each in zip(op.takes, args, strict=True) for leaf in _leaves(*each)]
    identity = plain(E.G.identity)
    for kind, value in leaves:
        if kind in FIELDS and not (any(value) if isinstance(value, list) else value):
            yield "an element that is 0"
        elif kind == "scalar" and value == 0:
            yield "a scalar of 0"
        elif kind == "scalar" and value >= E.r and op.gives in (*GROUPS, "gt"):
            yield "a scalar of r or more"
        elif (kind in GROUPS and value == identity) or (
            kind == "gt" and value == plain(E.GT.identity)
        ):
            yield "the identity"
        elif value in ([], b""):
            yield "an empty list" if value == [] else "an empty string"
    if op.gives in GROUPS:
        yield from _meetings(E, [P for kind, P in leaves if kind == op.gives and identity != P])


def _without_numbers(words: str) -> str:
    """Only their order is kept, so that too long and too short stay two causes."""
    order = sorted(map(int, _NUMBER.findall(words)))
    return _NUMBER.sub(lambda found: f"#{order.index(int(found[0]))}", words)


def cause_of(target: Target, op: Operation, case: Case) -> Cause:
    found = answer_or_objection(target, op, case)
    if isinstance(found, Exception):
        return Cause(False, _without_numbers(str(found)))
    is_valid = bool(found.results) and (op.gives != "verdict" or found.results != [False])
    return Cause(is_valid, traits=tuple(sorted(set(_traits(target.core, op, case.args)))))


def _reduced(value: Plain, modulus: int) -> Plain:
    if isinstance(value, list):
        return [_reduced(part, modulus) for part in value]
    return value % modulus if type(value) is int else value


def _near_miss(target: Target, op: Operation, right: Answer, got: Any) -> str:
    """How a wrong result differs from the right one, where that is plain to see."""
    with suppress(ValueError, RecursionError):
        value, [usual, *_] = from_json(got), right.results
        modulus = "r" if op.gives.startswith("fr") else "p"
        if _reduced(value, getattr(target.core, modulus)) in right.results:
            return f"The result is not reduced mod {modulus}."
        if isinstance(value, bytes) and isinstance(usual, bytes) and len(value) != len(usual):
            return f"The result has {len(value):,} bytes, not {len(usual):,}."
        return "The answer is wrong."
    return "The result is no value of the protocol."


def explained(
    target: Target, op: Operation, case: Case, right: Answer, outcome: Outcome, cause: Cause
) -> tuple[str, str]:
    """Why the outcome is wrong, in whole sentences, and the clause that says so."""
    if outcome.stderr is not None:
        return "Every request needs one reply, even if that is a refusal.", PROTOCOL
    if cause.objection:
        error = answer_or_objection(target, op, case)  # the cause has lost its numbers
        start = "The verdict must be false" if op.gives == "verdict" else "It must be refused"
        words = str(error).partition("; ")[0]  # the rest is advice for amcl's own users
        return f"{start}: {words}.", error.clause if isinstance(error, Violation) else op.clause
    if not cause.is_valid:
        start = "The verdict must be false." if right.results else "It must be refused."
    elif outcome.kind == "wrongly rejected" or op.gives == "verdict":
        start = "The request is valid."
    else:
        start = _near_miss(target, op, right, outcome.got)
    traits = [f"The arguments include {' and '.join(cause.traits)}."] if cause.traits else []
    return " ".join([start, op.rule, *traits]), op.clause
