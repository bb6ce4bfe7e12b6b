"""Times a BLS12-381 pairing under wine against this Python, on each back end that both have.

`.ci/platforms/windows benchmark` builds both wheels, and runs this with the command of Windows's
Python as its arguments. The two take turns on one core, and each reads its own clock.
"""

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from timing import Case, duration, interleaved_minima, one_core, processor, verdict

from amcl._native import available_backends

TARGET, ROUNDS = 1.15, 1000
SERVER = """
import sys, timeit, amcl
E = amcl.curve("bls12_381")
P, Q = 3 * E.G1.generator, 5 * E.G2.generator
print(sys.platform, amcl.backend(), E.pairing(P, Q).to_bytes().hex(), flush=True)
timer = timeit.Timer("E.pairing(P, Q)", globals=globals())
for line in sys.stdin:
    print(timer.timeit(int(line)), flush=True)
"""


@contextmanager
def pairings(python: Sequence[str], platform: str, backend: str) -> Iterator[tuple[Case, str]]:
    """The case, and the value of the pairing that it times."""
    pipe, env = subprocess.PIPE, os.environ | {"AMCL_BACKEND": backend}
    # -P keeps a checkout's package from hiding the wheel's.
    with subprocess.Popen(
        [*python, "-P", "-c", SERVER], stdin=pipe, stdout=pipe, stderr=pipe, env=env, text=True
    ) as server:
        assert server.stdout
        replies = server.stdout

        def run(times: int) -> float:
            print(times, file=server.stdin, flush=True)
            return float(replies.readline())

        *found, value = replies.readline().split() or [""]
        if found != [platform, backend]:
            sys.exit(f"{backend} did not start on {platform}: {found}\n{server.communicate()[1]}")
        yield run, value


def ratio_on(backend: str, windows_python: Sequence[str]) -> float:
    with (
        pairings([sys.executable], "linux", backend) as (linux, expected),
        pairings(windows_python, "win32", backend) as (wine, value),
    ):
        if value != expected:
            sys.exit(f"the two pairings differ on {backend}")
        best = interleaved_minima([linux, wine], ROUNDS, least_turns=ROUNDS)
    ratio = best[wine] / best[linux]
    times = f"{duration(best[linux])} | {duration(best[wine])}"
    print(f"| {backend} | {times} | {ratio:.2f} | {verdict(ratio <= TARGET)} |")
    return ratio


def main() -> int:
    if not (windows_python := sys.argv[1:]):
        sys.exit(__doc__)
    print(f"{processor()}, best of {ROUNDS:,} rounds\n")
    print(f"| Back end | Linux | Wine | Ratio | At most {TARGET} |\n|---|---|---|---|---|")
    with one_core():
        ratios = [ratio_on(backend, windows_python) for backend in available_backends()]
    return int(max(ratios) > TARGET)


if __name__ == "__main__":
    sys.exit(main())
