"""Strategies for Hypothesis that draw the edge cases of `amcl check`.

Their values are plain ints, bytes and lists.
"""

from typing import Any

from .cases import Case, schedule
from .cases.family import Family
from .operations import operations, select
from .target import CurveLike, Target
from .vectors import vector
from .wire import from_json

try:
    from hypothesis import strategies as st
except ModuleNotFoundError:
    raise ImportError("the strategies need Hypothesis: pip install hypothesis") from None

__all__ = ["arguments", "cases", "field_elements", "points", "scalars"]


def _cases(target: Target, op: str) -> st.SearchStrategy[Case]:
    if op not in operations(target):
        raise TypeError(f"name one operation, such as {select(target, [op])[0]}")
    every = schedule(target, 0, op)
    numbers = st.integers(0, 1 << 32)

    def of(family: Family) -> st.SearchStrategy[Case]:
        turns = numbers if family.is_endless else st.integers(0, family.share - 1)
        return st.builds(every.draw, st.just(family), turns, numbers)

    return st.one_of([of(family) for family in every.families])


def arguments(
    op: str, curve: CurveLike = "bls12_381", format: str | None = None
) -> st.SearchStrategy[Any]:
    """Return a strategy for the list of arguments of an operation, such as "g1.add"."""
    return _cases(Target.of(curve, format), op).map(lambda case: case.args)


def cases(
    op: str,
    curve: CurveLike = "bls12_381",
    format: str | None = None,
    convention: str | None = None,
) -> st.SearchStrategy[tuple[Any, list[Any]]]:
    """Return a strategy for pairs: an operation's arguments, and the list of its right results.

    The list is empty if the arguments must be rejected.
    """
    target = Target.of(curve, format)

    def with_results(case: Case) -> tuple[Any, list[Any]]:
        entry = vector(target, op, case, convention)
        results = [entry["result"], *entry.get("also", [])] if "result" in entry else []
        return case.args, from_json(results)

    return _cases(target, op).map(with_results)


def field_elements(field: str = "fp", curve: CurveLike = "bls12_381") -> st.SearchStrategy[Any]:
    """Return a strategy for the elements of the field "fp", "fr", "fp2" or "fp12"."""
    return arguments(f"{field}.inv", curve).map(lambda args: args[0])


def points(group: str = "g1", curve: CurveLike = "bls12_381") -> st.SearchStrategy[Any]:
    """Return a strategy for the members of the group "g1" or "g2"."""
    return arguments(f"{group}.double", curve).map(lambda args: args[0])


def scalars(curve: CurveLike = "bls12_381") -> st.SearchStrategy[Any]:
    """Return a strategy for scalars. They fit in as many bytes as r does, but may exceed r."""
    return arguments("g1.mul", curve).map(lambda args: args[1])
