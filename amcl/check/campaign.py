"""From the options of a run to its job."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from math import inf
from operator import index

from .._arguments import choose
from ..errors import Error
from .adapters import require_processes
from .cases import schedule
from .conventions import power_named
from .earlier import Earlier, ReportLike, Seen, read_reports
from .examiner import Job
from .execution import Execution, Progress
from .execution import Interrupted as Interrupted
from .known import Known
from .operations import operations, select, split_names
from .report import Report
from .target import CurveLike, Target

DEFAULT_TIMEOUT = 20.0

Names = str | Iterable[str]


def case_counts(target: Target, seed: int, ops: Iterable[str], cases: int | None) -> dict[str, int]:
    if cases is not None and index(cases) < 1:
        raise Error(f"cases must be at least 1, not {cases}")
    return {op: cases or schedule(target, seed, op).default_count for op in ops}


def _as_adapter(adapter: object) -> object:
    if isinstance(adapter, (str, bytes, os.PathLike)):
        raise TypeError("a command is a list of its words, such as ['./adapter']")
    if isinstance(adapter, type):
        raise TypeError(f"an adapter is an object, not a class: pass {adapter.__name__}()")
    if not isinstance(adapter, Sequence):
        return adapter
    if not adapter:
        raise Error("the adapter's command is empty")
    require_processes()
    return tuple(map(os.fspath, adapter))


def allowance_texts(allow: Names) -> list[str]:
    """A family's name may hold a comma, so a string is one allowance."""
    return [allow] if isinstance(allow, str) else list(allow)


def _baseline(target: Target, baseline: ReportLike | None) -> Earlier | None:
    if baseline is None:
        return None
    reports = {each.curve: each for each in read_reports(baseline)}
    return choose(reports, target.name, "the baseline has no report on")


def _command(job: Job, **options: str | int | list[str] | None) -> tuple[str, ...]:
    """It leaves out what cannot change which cases fail."""
    target = job.target
    if not isinstance(job.adapter, tuple):
        return ()
    words = ["amcl", "check"]
    words += ["--curve", target.name] if target.is_published(target.name) else ["--spec", "FILE"]
    plain = Target(target.params)
    options |= {k: v for k, v in vars(target).items() if v != getattr(plain, k)}
    for name, value in options.items():
        for each in value if isinstance(value, list) else [] if value is None else [value]:
            words += f"--{name.replace('_', '-')}", str(each)
    return (*words, "--", *job.adapter)


def prepare(
    adapter: object,
    target: Target,
    *,
    seed: int = 0,
    cases: int | None = None,
    ops: Names | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    expect_convention: str | None = None,
    require: Names = (),
    allow: Names = (),
    baseline: ReportLike | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
    replayed: Sequence[Seen] = (),
) -> Callable[[], Report]:
    """Refuses bad options now, and gives the run for later."""
    if not 0 < timeout < inf:
        raise Error(f"timeout must be a positive number of seconds, not {timeout}")
    if expect_convention is not None:
        power_named(target.core, expect_convention)
    seed, require, allow = index(seed), split_names(require), allowance_texts(allow)
    ops = None if ops is None else split_names(ops)
    chosen = [*operations(target)] if ops is None else select(target, [*ops, *require])
    if not chosen:
        raise Error(f"ops names no operation of {target.name!r}")
    counts = Counter(each.op for each in replayed) or case_counts(target, seed, chosen, cases)
    job = Job(target, _as_adapter(adapter), seed, timeout, dict(counts))
    required = select(target, require, with_additions=False)
    known = Known(target, allow, _baseline(target, baseline))
    command = _command(
        job,
        seed=seed,
        cases=cases,
        ops=",".join(dict.fromkeys(ops or ())) or None,
        require=",".join(require) or None,
        expect_convention=expect_convention,
        timeout=None if timeout == DEFAULT_TIMEOUT else f"{timeout:g}",
        allow=allow,
        baseline=os.fspath(baseline) if isinstance(baseline, (str, os.PathLike)) else None,
    )
    return Execution(job, expect_convention, required, known, replayed, command, executor, progress)


def run(
    adapter: object,
    curve: CurveLike = "bls12_381",
    *,
    seed: int = 0,
    cases: int | None = None,
    ops: Names | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    format: str | None = None,
    expect_convention: str | None = None,
    require: Names = (),
    executor: Executor | None = None,
    progress: Progress | None = None,
    allow: Names = (),
    baseline: ReportLike | None = None,
    bls: str = "pop",
    bls_keys: str = "G1",
    kzg_setup: str | os.PathLike[str] | None = None,
) -> Report:
    """Test an implementation on one curve, and return the report. The adapter is a command, given
    as a list, or an object with methods such as `g1_mul`.

    `curve` is as for `toolkit.build`, and the options are those of `amcl check`. A baseline is a
    path or a report. An object has no time-out. `progress` is called with the cases done and their
    total.
    """
    return prepare(
        adapter,
        Target.of(curve, format, bls, bls_keys, kzg_setup),
        seed=seed,
        cases=cases,
        ops=ops,
        timeout=timeout,
        expect_convention=expect_convention,
        require=require,
        allow=allow,
        baseline=baseline,
        executor=executor,
        progress=progress,
    )()
