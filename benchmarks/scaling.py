"""What batches and threads gain on bls12_381, and the memory of a large MSM."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from timing import case, duration, interleaved_minima, verdict

import amcl

BATCH, LEAST_SPEED_UP, MOST_BYTES = 240, 1.7, 10**9

# A process of its own, so that its peak memory is the run's, with the inputs.
LARGE_MSM = """
import resource, time, amcl
E = amcl.curve("bls12_381")
points, step = [E.G1.random()], E.G1.random()
while len(points) < 1 << 20:
    points.append(points[-1] + step)
scalars = [E.Fr.random() for _ in points]
start = time.perf_counter()
E.G1.msm(points, scalars)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""

# Each call, and the loop that it replaces.
BATCHES = {
    "G1 decode": ("G1.batch_from_bytes(ps)", "[*map(G1.from_bytes, ps)]"),
    "G2 decode": ("G2.batch_from_bytes(qs)", "[*map(G2.from_bytes, qs)]"),
    "G1 multiples": ("P.batch_mul(ks)", "[P * k for k in ks]"),
    "G2 multiples": ("Q.batch_mul(ks)", "[Q * k for k in ks]"),
    "hash to G1": ("G1.batch_hash_to_curve(ps, b't')", "[G1.hash_to_curve(m, b't') for m in ps]"),
    "hash to G2": ("G2.batch_hash_to_curve(ps, b't')", "[G2.hash_to_curve(m, b't') for m in ps]"),
    "prepared pairs": ("E.multi_pairing(prepared)", "E.multi_pairing(pairs)"),
}


def report_batches() -> None:
    E = amcl.curve("bls12_381")
    P, Q, ks = E.G1.random(), E.G2.random(), [E.Fr.random() for _ in range(BATCH)]
    ps, qs = ([*map(bytes, point.batch_mul(ks))] for point in (P, Q))
    names = {"E": E, "G1": E.G1, "G2": E.G2, "P": P, "Q": Q, "ks": ks, "ps": ps, "qs": qs}
    names |= {"pairs": [(P, Q)] * BATCH, "prepared": [(P, E.prepare(Q))] * BATCH}
    cases = {(row, i): case(BATCHES[row][i], **names) for row in BATCHES for i in (0, 1)}
    times = interleaved_minima(cases, rounds=10, slow_rounds=10)
    for row in BATCHES:
        ratio = times[row, 0] / times[row, 1]
        print(f"{row:<20}{duration(times[row, 0] / BATCH):>9} each, {ratio:.2f} of its loop")


def report_threads() -> bool:
    E = amcl.curve("bls12_381")
    ks = [E.Fr.random() for _ in range(1 << 16)]
    points = E.G1.random().batch_mul(ks, threads=2)
    names = {"E": E, "points": points, "ks": ks[::-1], "qs": [E.G2.random()] * 200}
    statements = {
        "pairings from a pool": "[*pool.map(E.pairing, points[:200], qs)]",
        "MSM of 2^16": "E.G1.msm(points, ks, threads=n)",
    }
    all_met = True
    with ThreadPoolExecutor(1) as one, ThreadPoolExecutor(2) as two:
        for row, statement in statements.items():
            cases = {
                n: case(statement, n=n, pool=pool, **names) for n, pool in ((1, one), (2, two))
            }
            times = interleaved_minima(cases, rounds=40, slow_rounds=40, slowest_rounds=40)
            alone, paired = times[1], times[2]
            all_met &= (met := alone / paired >= LEAST_SPEED_UP)
            gain = f"{alone / paired:.2f} times as quick in two threads"
            print(f"{row:<20}{duration(alone):>9}, {gain}, target {LEAST_SPEED_UP}: {verdict(met)}")
    return all_met


def report_memory() -> bool:
    seconds, peak = map(float, subprocess.check_output([sys.executable, "-c", LARGE_MSM]).split())
    peak *= 1 if sys.platform == "darwin" else 1024
    met = peak < MOST_BYTES
    print(f"{'MSM of 2^20':<20}{duration(seconds):>9}, {peak / 1e6:.0f} MB in all: {verdict(met)}")
    return met


def report() -> bool:
    report_batches()
    return report_threads() & report_memory()


if __name__ == "__main__":
    sys.exit(not report())
