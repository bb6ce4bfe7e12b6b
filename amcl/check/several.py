"""Runs on several curves, and replays of an earlier report."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from amcl_reference.params import CURVES

from ..errors import Error
from .campaign import Interrupted, allowance_texts, prepare
from .earlier import ReportLike, read_reports
from .known import Allowance
from .operations import select, split_names
from .report import Report, Reports
from .target import CurveLike, Target

_OF_THE_TARGET = ("format", "bls", "bls_keys", "kzg_setup")


def _has(target: Target, name: str) -> bool:
    """An operation, or an operation and a family."""
    with suppress(Error):
        return bool(Allowance.of(target, name).ops)
    return False


def _for_each(targets: Sequence[Target], options: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """A curve leaves out what only others have. What none has stays, and is refused."""
    lists = {"allow": allowance_texts(options.get("allow", ()))}
    lists |= {k: split_names(options[k]) for k in ("ops", "require") if options.get(k) is not None}
    baseline = options.get("baseline")
    in_baseline = [each.curve for each in read_reports(baseline)] if baseline is not None else []
    has: dict[str, Callable[[Target], bool]] = {
        "expect_convention": lambda target: target.params.pairing is not None,
        "baseline": lambda target: target.name in in_baseline,
    }
    for target in targets:

        def applies(test: Callable[[Target], bool], target: Target = target) -> bool:
            return test(target) or not any(map(test, targets))

        yield (
            options
            | {option: None for option, test in has.items() if not applies(test)}
            | {
                k: [n for n in names if applies(partial(_has, name=n))]
                for k, names in lists.items()
            }
        )


def _in_turn(runs: Sequence[Callable[[], Report]]) -> Reports:
    reports = []
    for each in runs:
        try:
            reports.append(each())
        except Interrupted as interruption:
            interruption.reports = Reports((*reports, interruption.report))
            raise
    return Reports(tuple(reports))


def run_curves(adapter: object, curves: Iterable[CurveLike], **options: Any) -> Reports:
    """Call `run` on each curve in turn, with the same options, and collect the reports.

    A name in `ops`, `require` or `allow` applies to the curves that have it.
    """
    if isinstance(curves, str):
        raise TypeError(f"curves is a list, such as [{curves!r}]")
    of_target = {name: options.pop(name) for name in _OF_THE_TARGET if name in options}
    targets = list(dict.fromkeys(Target.of(curve, **of_target) for curve in curves))
    if not targets:
        raise Error("curves names no curve")
    each = zip(targets, _for_each(targets, options), strict=True)
    return _in_turn([prepare(adapter, target, **own) for target, own in each])


def replay(
    adapter: object, report: ReportLike, curves: Iterable[CurveLike] = (), **options: Any
) -> Reports:
    """Ask only the requests that failed in an earlier report, or in its JSON file.

    `curves` and `ops` choose among them, and a curve that is not published must be given. The other
    options are those of `run`, but the report decides the cases, the format and the BLS suite.
    """
    given = {target.name: target.params for target in map(Target.of, curves)}
    setup = {"kzg_setup": path} if (path := options.get("kzg_setup")) else {}
    ignored = (*_OF_THE_TARGET, "cases", "require", "seed")
    options = {name: value for name, value in options.items() if name not in ignored}
    chosen = [each for each in read_reports(report) if not given or each.curve in given]
    for each in chosen:
        if not given and each.curve not in CURVES:
            raise Error(f"{each.curve!r} is not published; give its parameters with --spec")
    targets = [Target.of(given.get(e.curve, e.curve), **e.options() | setup) for e in chosen]
    runs = []
    for earlier, target, own in zip(chosen, targets, _for_each(targets, options), strict=True):
        ops = own.pop("ops", None)
        failures = [
            f for f in earlier.failures(target) if ops is None or f.op in select(target, ops)
        ]
        if failures:
            ops = [failure.op for failure in failures]
            runs.append(
                prepare(adapter, target, seed=earlier.seed, ops=ops, replayed=failures, **own)
            )
    if not runs:
        raise Error("the report has no such failure to replay")
    return _in_turn(runs)
