"""Plants small faults in the C core, and shows that the tests of `make test` fail on each.

One copy of the project is built, with each fault behind a bit of AMCL_PLANTED_FAULTS. A fault is
caught when a test fails with that fault alone on. A last run with no fault on must pass the same
tests, or the planting itself may have failed them.
The faults of the vector back end need a processor with AVX2.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from planted_faults import FAULTS, Fault

ROOT = Path(__file__).resolve().parent.parent
# These read the C source, and so would see the switches.
ABOUT_THE_SOURCE = ["tests/project/test_structure.py", "tests/project/test_planted_faults.py"]
SWITCH = """#ifndef PLANTED_FAULTS
#define PLANTED_FAULTS
char *getenv(const char *);
long long atoll(const char *);
static long long planted_faults;
__attribute__((constructor)) static void read_planted_faults(void)
{
    const char *bits = getenv("AMCL_PLANTED_FAULTS");
    planted_faults = bits ? atoll(bits) : 0;
}
#endif
"""


def plant(source: str, number: int, fault: Fault) -> str:
    after, right = (
        r"\s+".join(map(re.escape, code.split())) for code in (fault.after, fault.right)
    )
    found = list(re.finditer(rf"{after}\s*({right})" if after else f"({right})", source))
    if len(found) != 1:
        sys.exit(f"Fault {number} matches csrc/{fault.file} {len(found)} times: {fault.right}")
    start, end = found[0].span(1)
    guarded = f"(planted_faults >> {number} & 1 ? ({fault.wrong}) : ({fault.right}))"
    return source[:start] + guarded + source[end:]


def planted_sources() -> dict[str, str]:
    """The new text of each file that has a fault."""
    sources = {f.file: SWITCH + (ROOT / "csrc" / f.file).read_text("utf-8") for f in FAULTS}
    for number, fault in enumerate(FAULTS, 1):
        sources[fault.file] = plant(sources[fault.file], number, fault)
    return sources


class Run(NamedTuple):
    status: int
    output: str
    tests: list[str]
    """Those that started, in order."""

    @property
    def files(self) -> list[str]:
        return [*dict.fromkeys(test.partition("::")[0] for test in self.tests)]


class Copy:
    """The project with its faults, built."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
        for name in subprocess.check_output(listing, cwd=ROOT, text=True).splitlines():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
        for name, text in planted_sources().items():
            (folder / "csrc" / name).write_text(text, "utf-8")
        self.environment = os.environ | {"PYTHONPATH": f"{folder}{os.pathsep}{folder}/reference"}
        build = [sys.executable, "setup.py", "-q", "build_ext", "--inplace"]
        subprocess.run(build, cwd=folder, check=True)

    def pytest(
        self, faults: Iterable[int], paths: Iterable[str], ignored: Iterable[str] = ()
    ) -> Run:
        """Runs up to the first failure."""
        bits = sum(1 << number for number in faults)
        options = ["-v", "--exitfirst", *(f"--ignore={p}" for p in [*ABOUT_THE_SOURCE, *ignored])]
        result = subprocess.run(
            [sys.executable, "-m", "pytest", *options, *paths],
            cwd=self.folder,
            env=self.environment | {"AMCL_PLANTED_FAULTS": str(bits)},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        tests = re.findall(r"^tests/\S+::\w+(?:\[.*?\])?(?= )", result.stdout, re.MULTILINE)
        # 1 is a failed test, and a negative status a crash.
        if result.returncode > 1 or not tests:
            sys.exit(f"{result.stdout}\npytest could not run the tests.")
        return Run(result.returncode, result.stdout, tests)


def hunt(copy: Copy, numbers: Iterable[int]) -> dict[int, Run]:
    """The run that failed, for each fault that is caught."""
    caught = {}

    def survives(number: int, paths: list[str]) -> bool:
        run = copy.pytest([number], paths)
        if run.status:
            caught[number] = run
            report(number, f"{run.tests[-1]} {'fails' if run.status > 0 else 'crashes'}")
        return not run.status

    left = [
        n for n in numbers if survives(n, [f"tests/{p}" for p in FAULTS[n - 1].likeliest.split()])
    ]
    # The whole suite is slow, so those that are left go through it together.
    done: list[str] = []
    while left:
        print(f"Trying faults {left} on the rest of the tests.", flush=True)
        run = copy.pytest(left, ["tests"], done)
        if not run.status:
            break
        done += run.files
        left = [number for number in left if survives(number, run.files[-1:])]
    for number in left:
        report(number, "SURVIVED")
    return caught


def report(number: int, verdict: str) -> None:
    print(f"{number:2} {FAULTS[number - 1].name}: {verdict}", flush=True)


def main() -> int:
    every = range(1, len(FAULTS) + 1)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("numbers", nargs="*", type=int, default=every, help="faults to try")
    parser.add_argument("--list", action="store_true", help="only check that each fault fits")
    arguments = parser.parse_args()
    if not set(arguments.numbers) <= set(every):
        parser.error(f"the faults are numbered from 1 to {len(FAULTS)}")
    if arguments.list:
        planted_sources()
        print(*(f"{n:2} {FAULTS[n - 1].name}" for n in every), sep="\n")
        return 0

    with tempfile.TemporaryDirectory() as folder:
        copy = Copy(Path(folder))
        caught = hunt(copy, arguments.numbers)
        if not caught:
            sys.exit("No fault was caught.")
        files = sorted({file for run in caught.values() for file in run.files})
        control = copy.pytest([], files)
    if control.status:
        sys.exit(f"{control.output}\nThe tests fail with no fault on, so this run proves nothing.")
    print(f"With no fault on, those {len(files)} files of tests pass.")
    print(f"{len(caught)} of {len(arguments.numbers)} faults were caught.")
    return int(len(caught) < len(arguments.numbers))


if __name__ == "__main__":
    sys.exit(main())
