"""`amcl check` against arkworks in Rust: a default run's time, and a long run's memory."""

import shutil
import subprocess
import sys
from pathlib import Path

from timing import verdict

ADAPTER = Path(__file__).parent.parent / "examples/adapters/arkworks"
TARGET_SECONDS, MOST_GROWTH = 60, 1.1

# A process of its own, so that its peak memory is the run's.
RUN = """
import resource, sys, time
import amcl.check
start = time.perf_counter()
report = amcl.check.run([sys.argv[1]], **{options})
cases = report.total("passed") + report.total("failed")
print(cases, time.perf_counter() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


def measure(label: str, **options: object) -> tuple[float, float]:
    """Seconds, and peak memory."""
    program, adapter = RUN.format(options=options), ADAPTER / "target/release/arkworks-adapter"
    output = subprocess.check_output([sys.executable, "-c", program, adapter])
    cases, seconds, peak = map(float, output.split())
    megabytes = peak / (1e6 if sys.platform == "darwin" else 1e3)
    rate = f"{cases / seconds:,.0f} a second, {megabytes:.1f} MB"
    print(f"{label:<24}{cases:>10,.0f} cases in {seconds:.3g} s, {rate}")
    return seconds, peak


def report() -> bool:
    if not shutil.which("cargo"):
        print("amcl check: cargo is not installed, so its targets are unchecked")
        return False
    subprocess.run(["cargo", "build", "--quiet", "--release", "--locked"], cwd=ADAPTER, check=True)
    is_quick = measure("amcl check, by default")[0] < TARGET_SECONDS
    print(f"  under {TARGET_SECONDS} s: {verdict(is_quick)}")
    ops = "fp.add,fp.mul,fr.mul,fp2.mul,g1.add"
    short, long = (measure("  five operations", ops=ops, cases=n // 5)[1] for n in (10**4, 10**6))
    is_flat = long < MOST_GROWTH * short
    print(f"  memory grows {long / short:.3g} times, of {MOST_GROWTH} at most: {verdict(is_flat)}")
    return is_quick and is_flat


if __name__ == "__main__":
    sys.exit(not report())
