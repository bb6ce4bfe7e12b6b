"""How long `amcl check` takes against arkworks in Rust."""

import shutil
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from races import DEFAULT_BACKEND
from tables import Cell, Table
from timing import Cases, case, duration, peak_megabytes

import amcl
from amcl import check

METHOD = """
[`amcl check`](check.md) runs once against the adapter for arkworks in Rust, on bls12_381. The two
are separate processes, and may use two cores. The memory is the peak of amcl's.
"""
ADAPTER = Path(__file__).parent.parent / "examples/adapters/arkworks"
HEADINGS, MOST_SECONDS = ("Run", "Back end"), 60


def adapter() -> list[Path]:
    subprocess.run(["cargo", "build", "--quiet", "--release", "--locked"], cwd=ADAPTER, check=True)
    return [ADAPTER / "target/release/arkworks-adapter"]


def timed_run(row: tuple[str, ...], **options: Any) -> tuple[float, list[Cell]]:
    command, start = adapter(), time.perf_counter()
    report = check.run(command, **options)
    seconds, cases = time.perf_counter() - start, report.total("passed") + report.total("failed")
    return seconds, [
        Cell(row, "Cases", f"{cases:,}"),
        Cell(row, "A second", f"{cases / seconds:,.0f}"),
    ]


def measure(rounds: int) -> Iterator[Cell]:
    row, target = ("With the defaults", amcl.backend()), f"{MOST_SECONDS} s"
    if not shutil.which("cargo"):
        yield Cell(row, "Time", "not run, for lack of cargo", target, is_met=False)
        return
    seconds, cells = timed_run(row)
    yield from cells
    yield Cell(row, "Time", duration(seconds), target, seconds < MOST_SECONDS)
    yield Cell(row, "Memory", f"{peak_megabytes():.1f} MB")


def ours() -> Cases:
    """A default run is too long to repeat, so this has every operation and fewer cases."""
    if not shutil.which("cargo"):
        return {}
    return {"amcl check, 20 cases each": case("run(a, cases=20)", run=check.run, a=adapter())}


TABLE = Table("Checking another library", METHOD, measure, DEFAULT_BACKEND, ours, 3, HEADINGS)
