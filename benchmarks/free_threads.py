"""What a second thread gains on small field arithmetic, in a Python with no GIL."""

from concurrent.futures import ThreadPoolExecutor
from functools import cache

from races import DEFAULT_BACKEND, race_of_threads, seeded
from timing import Cases, case

import amcl

METHOD = """
Each of two tasks evaluates its own polynomial by Horner's rule, one element of Fr at a time. They
run in two threads on two cores, and then in one thread, so the best ratio is 0.5.
"""
LEAST_SPEED_UP = 1.4
STEPS = 20_000


def horner(x: amcl.Fr, coefficients: list[amcl.Fr]) -> amcl.Fr:
    value = coefficients[0]
    for each in coefficients:
        value = value * x + each
    return value


@cache
def drawn(task: int) -> list[amcl.Fr]:
    Fr, rng = amcl.curve("bls12_381").Fr, seeded()
    return [Fr.random(rng=rng) + task for _ in range(STEPS)]


STATEMENTS = {
    "Horner's rule in Fr": "[*pool.map(lambda f: horner(f[0], f), polynomials)]",
}


def cases(threads: int) -> Cases:
    names = {"pool": ThreadPoolExecutor(threads), "polynomials": [drawn(0), drawn(1)]}
    return {row: case(each, horner=horner, **names) for row, each in STATEMENTS.items()}


TABLE = race_of_threads(
    "Threads with no GIL", METHOD, cases, STATEMENTS, LEAST_SPEED_UP, DEFAULT_BACKEND, 40
)
