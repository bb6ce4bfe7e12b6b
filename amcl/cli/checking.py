"""`amcl check`, `amcl vectors` and `amcl identify`."""

import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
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


def _curve(arguments: Namespace) -> Any:
    return arguments.curve if arguments.spec is None else read_specification(arguments.spec)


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
        elif 10 * done // total > self._tenths:
            self._tenths = 10 * done // total
            print(line, file=sys.stderr, flush=True)


@contextmanager
def _sigterm_as_ctrl_c() -> Iterator[None]:
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, previous)


def _report(arguments: Namespace) -> check.Report:
    curve = _curve(arguments)
    try:
        with _executor(arguments) as executor:
            return check.run(
                arguments.command,
                curve,
                **_shared_options(arguments),
                timeout=arguments.timeout,
                expect_convention=arguments.expect_convention,
                require=() if arguments.require is None else arguments.require,
                executor=executor,
                progress=_Progress(),
            )
    except check.Interrupted as interruption:
        return interruption.report
    except (BrokenExecutor, check.OracleError) as error:
        raise Error(error) from None


def run_check(arguments: Namespace) -> int:
    if arguments.json:
        require_replaceable(arguments.json)
    with _sigterm_as_ctrl_c():
        report = _report(arguments)
        try:
            if arguments.json:
                replace_file(arguments.json, [report.to_json().encode()])
        finally:
            with until_the_reader_leaves():
                print(report)
    return report.status


def run_vectors(arguments: Namespace) -> int:
    options = _shared_options(arguments) | {"convention": arguments.convention}
    lines = check.vector_lines(_curve(arguments), **options)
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
