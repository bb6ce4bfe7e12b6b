"""`amcl check`, `amcl vectors` and `amcl identify`."""

import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from .. import check
from .._arguments import within
from .._files import replace_file, require_replaceable
from ..check import executors
from ..check.identification import LONGEST_TEXT, NEAR_MISS
from ..errors import Error
from .output import until_the_reader_leaves
from .specifications import read_specification

_MOST_JOBS = 1024
_FORMS = ("json", "markdown", "junit")


def _shared_options(arguments: Namespace) -> dict[str, Any]:
    names = "seed", "cases", "ops", "format", "bls", "bls_keys", "kzg_setup"
    return {name: getattr(arguments, name) for name in names}


def _executor(arguments: Namespace) -> AbstractContextManager[Executor | None]:
    within(arguments.jobs, 1, _MOST_JOBS, "--jobs")
    if arguments.scheduler:
        return executors.cluster(arguments.scheduler)
    return executors.processes(arguments.jobs) if arguments.jobs > 1 else nullcontext()


class _Progress:
    """One line that a terminal rewrites, or in a log, a line for each tenth."""

    def __init__(self) -> None:
        self._tenths = -1

    def __call__(self, done: int, total: int) -> None:
        line = f"{done:,} of {total:,} cases"
        if sys.stderr.isatty():
            print(f"\r{line}", end="\n" * (done == total), file=sys.stderr, flush=True)
        elif done == 0 or 10 * done // total > self._tenths:
            self._tenths = 10 * done // total
            print(line, file=sys.stderr, flush=True)


@contextmanager
def _sigterm_as_ctrl_c() -> Iterator[None]:
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, previous)


def _curves(arguments: Namespace) -> list[Any]:
    curves: list[Any] = [name.strip() for names in arguments.curve for name in names.split(",")]
    curves += [] if arguments.spec is None else [read_specification(arguments.spec)]
    if not curves and arguments.replay is None:
        raise Error("name a curve with --curve or --spec, or a report with --replay")
    return curves


def _with_spec(report: check.Report, spec: Path | None) -> check.Report:
    """The report's command cannot know where a curve's parameters came from."""
    if report.command[2:3] != ("--spec",):
        return report
    return replace(report, command=(*report.command[:3], str(spec), *report.command[4:]))


def _reports(arguments: Namespace) -> check.Reports:
    curves, options = _curves(arguments), _shared_options(arguments)
    names = "timeout", "expect_convention", "allow", "baseline"
    options |= {name: getattr(arguments, name) for name in names}
    options["require"] = () if arguments.require is None else arguments.require
    try:
        with _executor(arguments) as executor:
            options |= {"executor": executor, "progress": _Progress()}
            if arguments.replay:
                found = check.replay(arguments.command, arguments.replay, curves, **options)
            else:
                found = check.run_curves(arguments.command, curves, **options)
    except check.Interrupted as interruption:
        found = interruption.reports
    except (BrokenExecutor, check.OracleError) as error:
        raise Error(error) from None
    return check.Reports(tuple(_with_spec(report, arguments.spec) for report in found.reports))


def _outputs(arguments: Namespace) -> dict[str, Path]:
    paths = {form: path for form in _FORMS if (path := getattr(arguments, form))}
    taken = {"baseline": arguments.baseline, "replay": arguments.replay, "spec": arguments.spec}
    for form, path in paths.items():
        require_replaceable(path)
        for option, other in taken.items():
            # A baseline that took in this run's new failures would hide them from the next.
            if other and not path.is_char_device() and path.resolve() == other.resolve():
                raise Error(f"--{form} would write over the file of --{option}, {path}")
        taken[form] = path
    return paths


def run_check(arguments: Namespace) -> int:
    outputs = _outputs(arguments)
    with _sigterm_as_ctrl_c():
        reports = _reports(arguments)
        try:
            for form, path in outputs.items():
                replace_file(path, [getattr(reports, f"to_{form}")().encode()])
        finally:
            with until_the_reader_leaves():
                print(reports)
    return reports.status


def run_vectors(arguments: Namespace) -> int:
    options = _shared_options(arguments) | {"convention": arguments.convention}
    curve = arguments.curve if arguments.spec is None else read_specification(arguments.spec)
    lines = check.vector_lines(curve, **options)
    if arguments.output:
        with _sigterm_as_ctrl_c(), suppress(BrokenPipeError):  # it may name a pipe
            replace_file(arguments.output, map(str.encode, lines))
    else:
        with until_the_reader_leaves():
            sys.stdout.writelines(lines)
    return 0


def run_identify(arguments: Namespace) -> int:
    text = " ".join(arguments.value)
    if text in ("", "-"):
        text = sys.stdin.buffer.read(LONGEST_TEXT + 4).decode("utf-8-sig", errors="replace")
    found = check.identify(text)
    print("\n".join(found) or "It is no point or member of GT on any built-in curve.")
    return 1 if all(line.startswith(NEAR_MISS) for line in found) else 0
