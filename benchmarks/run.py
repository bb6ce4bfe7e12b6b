"""Prints amcl's time beside each peer's, and the ratio. Exits 1 if a target is missed.

Each back end runs in a process of its own, with the peers. Run it on an idle machine.
"""

import argparse
import os
import platform
import subprocess
import sys
import tracemalloc
from contextlib import suppress
from functools import partial

import bundles
import checking
import commitments
import iot
import polynomials
import rsa_keys
from peers import PEERS
from timing import Case, case, duration, interleaved_minima, processor, verdict

import amcl
import schemes
import symmetric
from amcl._native import available_backends

ALT_PAIRING = "alt_bn128 pairing"
FR_PRODUCT = "Fr product"
INTS = "a * b % r"

# The most that each may take, as a multiple of the time of pymcl, or of Python's ints.
TARGETS = {
    "pairing": {"avx2": 0.5, "portable": 1.7},
    "G1 multiplication": {"avx2": 0.85, "portable": 2.0},
    "G2 multiplication": {"avx2": 0.75, "portable": 2.5},
    "GT power": {"avx2": 0.65, "portable": 2.2},
    ALT_PAIRING: {"avx2": 0.5, "portable": 1.2},
    FR_PRODUCT: {"avx2": 2.0, "portable": 2.0},
}


def all_cases() -> dict[tuple[str, str], Case]:
    E, alt = amcl.curve("bls12_381"), amcl.curve("alt_bn128")
    P, Q, s, t = E.G1.random(), E.G2.random(), E.Fr.random(), E.Fr.random()
    cases = {
        ("pairing", "amcl"): case("pairing(P, Q)", pairing=E.pairing, P=P, Q=Q),
        ("G1 multiplication", "amcl"): case("P * s", P=P, s=s),
        ("G2 multiplication", "amcl"): case("Q * s", Q=Q, s=s),
        ("GT power", "amcl"): case("g ** s", g=E.GT.random(), s=s),
        (ALT_PAIRING, "amcl"): case(
            "pairing(P, Q)", pairing=alt.pairing, P=alt.G1.random(), Q=alt.G2.random()
        ),
        (FR_PRODUCT, "amcl"): case("a * b", a=s, b=t),
        (FR_PRODUCT, INTS): case("a * b % r", a=int(s), b=int(t), r=E.r),
    }
    for peer, prepare in PEERS.items():
        with suppress(ModuleNotFoundError):
            cases |= {(row, peer): each for row, each in prepare(int(s)).items()}
    return cases


def compare_with_peers(rounds: int) -> bool:
    times = interleaved_minima(all_cases(), rounds, slow_rounds=3)
    if ("pairing", "pymcl") in times:
        times[ALT_PAIRING, "pymcl"] = times["pairing", "pymcl"]
    all_met = True
    for row, targets in TARGETS.items():
        ours, target = times[row, "amcl"], targets[amcl.backend()]
        print(f"{row:<20}{duration(ours):>9}")
        yardstick = INTS if row == FR_PRODUCT else "pymcl"
        for peer in (*PEERS, INTS):
            if (row, peer) in times:
                ratio = ours / times[row, peer]
                note = f"target {target}: {verdict(ratio <= target)}" if peer == yardstick else ""
                line = f"  {peer:<18}{duration(times[row, peer]):>9}   ratio {ratio:<10.3g}{note}"
                print(line.rstrip())
        if (row, yardstick) not in times:
            print(f"  {yardstick} is not installed, so the target is unchecked")
        all_met &= ours <= target * times.get((row, yardstick), 0)
    return all_met


def check_msm_scaling() -> bool:
    E = amcl.curve("bls12_381")
    small, large = 1 << 12, 1 << 16
    points, step = [E.G1.random()], E.G1.random()
    while len(points) < large:
        points.append(points[-1] + step)
    scalars = [E.Fr.random() for _ in points]
    calls = {n: partial(E.G1.msm, points[:n], scalars[:n]) for n in (small, large)}
    times = interleaved_minima({n: case("msm()", msm=call) for n, call in calls.items()}, 3, 3)
    memory = {}
    for n, call in calls.items():
        tracemalloc.start()
        call()
        memory[n] = tracemalloc.get_traced_memory()[1] + E.G1._group.scratch_bytes(n)
        tracemalloc.stop()
        print(f"G1 msm of {n:<10}{duration(times[n] / n):>9} and {memory[n] // n} bytes a point")
    met = times[large] / large < times[small] / small
    met &= memory[large] / large <= memory[small] / small
    print(f"  less time and no more memory a point at {large}: {verdict(met)}")
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=300, help="turns for each case (300)")
    rounds = parser.parse_args().rounds
    if not os.environ.get("AMCL_BACKEND"):
        command = [sys.executable, *sys.argv]
        runs = [
            subprocess.run(command, env=os.environ | {"AMCL_BACKEND": name})
            for name in available_backends()
        ]
        return int(any(run.returncode for run in runs))
    print(f"{amcl.backend()} back end, {processor()}, Python {platform.python_version()}")
    met = compare_with_peers(rounds) & check_msm_scaling()
    met &= schemes.report(rounds)
    if amcl.backend() == "portable":
        met &= rsa_keys.report(rounds) & bundles.report() & polynomials.report()
    if amcl.backend() == available_backends()[0]:
        met &= checking.report()
    commitments.report()
    iot.report(rounds)
    symmetric.report()
    print()
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
