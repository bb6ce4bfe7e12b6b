"""`amcl check`, `amcl vectors` and `amcl identify`."""

import os
import signal
import sys
from argparse import Namespace
from collections.abc import Iterable
from concurrent.futures import BrokenExecutor, Executor
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

from .. import check
from .._arguments import within
from ..check import executors
from ..check.identification import LONGEST_TEXT
from ..errors import Error
from ..toolkit import CompilerError
from .specifications import read_specification

_MOST_JOBS = 1024


def _curve(arguments: Namespace) -> Any:
    return arguments.curve if arguments.spec is None else read_specification(arguments.spec)


def _shared_options(arguments: Namespace) -> dict[str, Any]:
    return {name: getattr(arguments, name) for name in ("seed", "cases", "ops", "format")}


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


def _require_writable(path: Path | None) -> None:
    """Before a long run, and without losing what the file holds."""
    if path:
        existed = path.exists()
        path.open("a").close()
        if not existed:
            path.unlink()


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
    except (CompilerError, BrokenExecutor, check.OracleError) as error:
        raise Error(error) from None


def run_check(arguments: Namespace) -> int:
    _require_writable(arguments.json)
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        report = _report(arguments)
    finally:
        signal.signal(signal.SIGTERM, previous)
    try:
        if arguments.json:
            arguments.json.write_text(report.to_json(), encoding="utf-8")
    finally:
        encoding = sys.stdout.encoding or "utf-8"
        print(str(report).encode(encoding, "backslashreplace").decode(encoding))
    return report.status


def _write(lines: Iterable[str], path: Path | None) -> None:
    with (
        path.open("w", encoding="utf-8", newline="\n") if path else nullcontext(sys.stdout) as file
    ):
        file.writelines(lines)


def run_vectors(arguments: Namespace) -> int:
    options = _shared_options(arguments) | {"convention": arguments.convention}
    try:
        _write(check.vector_lines(_curve(arguments), **options), arguments.output)
    except CompilerError as error:
        raise Error(error) from None
    except BrokenPipeError:  # as when piped to `head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def run_identify(arguments: Namespace) -> int:
    text = " ".join(arguments.value)
    if text in ("", "-"):
        text = sys.stdin.buffer.read(LONGEST_TEXT + 4).decode("utf-8-sig", errors="replace")
    found = check.identify(text)
    print("\n".join(found) or "It is no point or member of GT on any built-in curve.")
    return 0 if found else 1
