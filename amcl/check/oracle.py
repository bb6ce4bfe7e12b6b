"""The right answer to a request, from the core or from the reference."""

from typing import Any

import amcl_reference

from ..errors import Error
from .cases import Case
from .conventions import Convention
from .operations import Answer, Operation
from .target import Target
from .towers import arrange
from .wire import GROUPS, Plain, from_json, load, plain, to_json


def arranged(target: Target, kind: str, value: Plain, convention: Convention) -> Plain:
    return arrange(target.params, convention.order, value) if kind in ("fp12", "gt") else value


def _results(
    target: Target, op: Operation, case: Case, convention: Convention, by_reference: bool
) -> Answer:
    E = target.reference if by_reference else target.core
    if convention.power is None:
        return Answer([load(E, "gt", convention.base) ** case.logarithm])
    compute = op.confirm if by_reference and op.confirm else op.compute
    found = compute(E, *(load(E, *each) for each in zip(op.takes, case.args, strict=True)))
    if op.name in ("pairing", "final_exp"):
        found **= convention.power
    if op.name in ("g1.map", "g2.map") and convention.clears_cofactor:
        found = found.clear_cofactor()
    return found if isinstance(found, Answer) else Answer([found])


def answer(
    target: Target, op: Operation, case: Case, convention: Convention, by_reference: bool = False
) -> Answer:
    """As an adapter with this convention would write it. The first result is the usual one."""
    is_verdict = op.gives == "verdict"
    try:
        values, may_reject = _results(target, op, case, convention, by_reference)
    except (Error, amcl_reference.Error, ZeroDivisionError):
        return Answer([False] if is_verdict else [], may_reject=True)
    results: list[Plain] = []
    for value in values:
        result = arranged(target, op.gives, plain(value), convention)
        forms = [result]
        if op.gives in GROUPS and target.params.form == "montgomery" and result:
            x, y = result
            forms += [[x, -y % target.params.p], [x]]
        results += [form for form in forms if form not in results]
    return Answer(results, may_reject or (is_verdict and results == [False]))


def accepts(right: Answer, result: Any) -> bool:
    """Whether a result, as JSON, is right. Leading zeros and capitals make no difference."""
    try:
        return to_json(from_json(result)) in to_json(right.results)
    except (ValueError, RecursionError):
        return False


def answer_or_objection(target: Target, op: Operation, case: Case) -> Answer | Exception:
    """The core's own values, or its reason to refuse the request."""
    try:
        return _results(target, op, case, Convention(), by_reference=False)
    except (Error, ZeroDivisionError) as error:
        return error
