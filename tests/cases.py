"""Runs a test on named cases, always, and then on what Hypothesis draws.

    @cases(P=points, k=lambda E: multipliers(E.r), fewer=4)
    def test_multiplication(E, name, P, k): ...

The tables that several tests share are in edges.py.
"""

import inspect
import os
from dataclasses import dataclass
from functools import wraps
from itertools import product

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

import support


@dataclass(frozen=True)
class Inputs:
    """The values of one argument. The first named one is ordinary, so that it hides no fault."""

    named: dict
    drawn: st.SearchStrategy

    def map(self, function):
        named = {name: function(value) for name, value in self.named.items()}
        return Inputs(named, self.drawn.map(function))

    def filter(self, condition):
        named = {name: value for name, value in self.named.items() if condition(value)}
        return Inputs(named, self.drawn.filter(condition))

    def only(self, *names):
        """Fewer named values, for a slow oracle. The draws stay the same."""
        return Inputs({name: self.named[name] for name in names}, self.drawn)


def listed(*values, drawn=None):
    """Values that are their own names."""
    named = {repr(value): value for value in values}
    return Inputs(named, st.sampled_from(values) if drawn is None else drawn)


def _rows(tables, crossed):
    """Each case, as the name of a value for each argument."""
    if crossed:
        return [dict(zip(tables, names, strict=True)) for names in product(*tables.values())]
    ordinary = {argument: next(iter(table)) for argument, table in tables.items()}
    others = [(argument, name) for argument, table in tables.items() for name in [*table][1:]]
    return [ordinary, *(ordinary | {argument: name} for argument, name in others)]


def _resolve(source, fixtures):
    if not callable(source):
        return source
    return source(*(fixtures[name] for name in inspect.signature(source).parameters))


def _run_named(test, fixtures, tables, crossed):
    assert all(tables.values()), "an argument has no named value"
    for row in _rows(tables, crossed):
        values = {argument: tables[argument][name] for argument, name in row.items()}
        try:
            yield test(**fixtures, **values)
        except (Exception, pytest.fail.Exception) as error:
            raise AssertionError(f"the named case {row} failed") from error


def _run_drawn(test, fixtures, strategies, fewer):
    @wraps(test)
    def without_result(**arguments):
        test(**arguments)

    drawing = support.fewer(fewer)(given(**strategies)(without_result))
    if settings.default.derandomize:
        # Or else every curve would get the same draws.
        drawing = seed(os.environ["PYTEST_CURRENT_TEST"])(drawing)
    drawing(**fixtures)


def cases(*, crossed=False, fewer=1, reaching=(), **sources):
    """Each source is an `Inputs`, or a function from some of the test's fixtures to one.

    Every named value runs beside the ordinary values of the other arguments, or if `crossed`,
    beside all of their named values. `fewer` divides the count of draws. A test that branches
    returns a label for the way that it went, and the named cases must give each label of
    `reaching`, which may be a function of fixtures too.
    """

    def decorate(test):
        def run(**fixtures):
            inputs = {argument: _resolve(source, fixtures) for argument, source in sources.items()}
            tables = {argument: each.named for argument, each in inputs.items()}
            reached = set(_run_named(test, fixtures, tables, crossed))
            missed = set(_resolve(reaching, fixtures)) - reached
            assert not missed, f"no named case reaches {missed}"
            _run_drawn(test, fixtures, {a: each.drawn for a, each in inputs.items()}, fewer)

        parameters = inspect.signature(test).parameters.values()
        run = wraps(test)(run)
        run.__signature__ = inspect.Signature([p for p in parameters if p.name not in sources])
        return run

    return decorate
