"""The cases of a run, with their answers, for projects that want no Python in their tests."""

import json
import os
from collections.abc import Iterator
from operator import index
from typing import Any

from .campaign import Names, case_counts
from .cases import Case, schedule
from .conventions import Convention, power_named
from .operations import operations, select
from .oracle import answer
from .target import CurveLike, Target
from .wire import to_json

FORMAT, VERSION = "amcl vectors", 1


def vector(target: Target, op: str, case: Case, convention: str | None = None) -> dict[str, Any]:
    power = power_named(target.core, convention or "milagro") if target.params.pairing else 1
    results, may_reject = answer(target, operations(target)[op], case, Convention(power=power))
    entry = {"op": op, "family": case.family, "args": to_json(case.args)}
    if not results:
        return entry | {"rejected": True}
    entry["result"], *others = to_json(results)
    return (
        entry | ({"also": others} if others else {}) | ({"may_reject": True} if may_reject else {})
    )


def vector_lines(
    curve: CurveLike = "bls12_381",
    *,
    seed: int = 0,
    cases: int | None = None,
    ops: Names | None = None,
    format: str | None = None,
    convention: str | None = None,
    bls: str = "pop",
    bls_keys: str = "G1",
    kzg_setup: str | os.PathLike[str] | None = None,
) -> Iterator[str]:
    """Yield the test vectors that `amcl vectors` writes, a piece of text at a time.

    Bad options raise an error at once, before the first piece is asked for.
    """
    target, seed = Target.of(curve, format, bls, bls_keys, kzg_setup), index(seed)
    if convention is not None:
        power_named(target.core, convention)
    counts = case_counts(
        target, seed, operations(target) if ops is None else select(target, ops), cases
    )
    head = {
        "format": FORMAT,
        "version": VERSION,
        "curve": target.name,
        "seed": seed,
        "point_format": format or target.core.G.formats()[0],
        "convention": (convention or "milagro") if target.params.pairing else None,
    }
    if (target.bls, target.bls_keys) != ("pop", "G1"):
        head |= {"bls": target.bls, "bls_keys": target.bls_keys}

    def lines() -> Iterator[str]:
        yield json.dumps(head).removesuffix("}") + ', "cases": ['
        separator = "\n"
        for op, count in counts.items():
            for number in range(count):
                case = schedule(target, seed, op)[number]
                yield separator + json.dumps(vector(target, op, case, convention))
                separator = ",\n"
        yield "\n]}\n"

    return lines()
