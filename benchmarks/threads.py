"""What a second thread gains on bls12_381."""

from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any

from races import EVERY_BACKEND, race_of_threads, seeded
from timing import Cases, case

import amcl

METHOD = """
This table uses two cores. It sets two threads beside one on bls12_381, so the best ratio is
0.5. The pairings come from a `ThreadPoolExecutor`, and the MSM is called with `threads=2`.
"""
LEAST_SPEED_UP = 1.7
STATEMENTS = {
    "200 pairings": "[*pool.map(E.pairing, points[:200], qs)]",
    "G1 MSM of 2¹⁶ points": "E.G1.msm(points, ks, threads=n)",
}


@cache
def names() -> dict[str, Any]:
    E, rng = amcl.curve("bls12_381"), seeded()
    ks = [E.Fr.random(rng=rng) for _ in range(1 << 16)]
    points = E.G1.random(rng=rng).batch_mul(ks, threads=2)
    return {"E": E, "points": points, "ks": ks[::-1], "qs": [E.G2.random(rng=rng)] * 200}


def cases(n: int) -> Cases:
    pool = ThreadPoolExecutor(n)
    return {row: case(each, n=n, pool=pool, **names()) for row, each in STATEMENTS.items()}


TABLE = race_of_threads("Threads", METHOD, cases, STATEMENTS, LEAST_SPEED_UP, EVERY_BACKEND, 20)
