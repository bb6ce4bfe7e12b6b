"""What a batch gains over the loop that it replaces."""

from functools import cache
from typing import Any

from races import EVERY_BACKEND, race, seeded
from timing import Cases, case

import amcl

SIZE = 240
METHOD = f"Each time is for a [batch](batches.md) of {SIZE} items, on bls12_381."
# Each call, and the loop that it replaces.
STATEMENTS = {
    "G1 decode": ("G1.batch_from_bytes(ps)", "[*map(G1.from_bytes, ps)]"),
    "G2 decode": ("G2.batch_from_bytes(qs)", "[*map(G2.from_bytes, qs)]"),
    "G1 multiples": ("P.batch_mul(ks)", "[P * k for k in ks]"),
    "G2 multiples": ("Q.batch_mul(ks)", "[Q * k for k in ks]"),
    "Hash to G1": ("G1.batch_hash_to_curve(ps, b't')", "[G1.hash_to_curve(m, b't') for m in ps]"),
    "Hash to G2": ("G2.batch_hash_to_curve(ps, b't')", "[G2.hash_to_curve(m, b't') for m in ps]"),
    "Prepared pairs": ("E.multi_pairing(prepared)", "E.multi_pairing(pairs)"),
}


@cache
def names() -> dict[str, Any]:
    E, rng = amcl.curve("bls12_381"), seeded()
    P, Q = E.G1.random(rng=rng), E.G2.random(rng=rng)
    ks = [E.Fr.random(rng=rng) for _ in range(SIZE)]
    ps, qs = ([*map(bytes, point.batch_mul(ks))] for point in (P, Q))
    pairs = {"pairs": [(P, Q)] * SIZE, "prepared": [(P, E.prepare(Q))] * SIZE}
    return {"E": E, "G1": E.G1, "G2": E.G2, "P": P, "Q": Q, "ks": ks, "ps": ps, "qs": qs, **pairs}


def cases(side: int) -> Cases:
    return {row: case(both[side], **names()) for row, both in STATEMENTS.items()}


TABLE = race(
    "Batches", METHOD, lambda: cases(0), {"its loop": lambda: cases(1)}, {}, EVERY_BACKEND, 10
)
