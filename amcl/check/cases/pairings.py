"""Cases for pairings and for GT."""

from collections.abc import Iterator
from random import Random
from typing import Any

from ..target import Target
from .family import RANDOM, Family, Paired, drawn, listed
from .fields import sparse, uniform
from .groups import scalar
from .scalars import scalar_families


def _pairings(E: Any) -> Iterator[Family]:
    def pair(rng: Random, multiples: tuple[int | None, int | None]) -> Paired:
        return Paired(E, *(scalar(rng, E.G1) if n is None else n for n in multiples))

    yield listed("small multiples", [(1, 1), (-1, 1), (1, -1), (2, 3), (1, None)], pair)
    yield listed("the identity", [(0, None), (None, 0), (0, 0)], pair)
    if E.G2 is E.G1:
        yield listed(
            "P with P or -P", (1, -1), lambda rng, n: Paired(E, a := scalar(rng, E.G1), n * a)
        )
    yield drawn(RANDOM, 6, lambda rng: pair(rng, (None, None)))


def _checks(E: Any) -> Iterator[Family]:
    def pairs(rng: Random, count: int, total: int) -> list[list[Any]]:
        """Their product is the generator of GT to this power."""
        every = [Paired(E, scalar(rng, E.G1), scalar(rng, E.G1)) for _ in range(count - 1)]
        b = scalar(rng, E.G1)
        rest = total - sum(each.logarithm for each in every)
        return [*every, Paired(E, rest * pow(b, -1, E.r), b)]

    def with_identity(rng: Random, k: int) -> list[Any]:
        every = pairs(rng, 2, k // 2 % 2)
        every.insert(k % 3, Paired(E, *((0, 5), (5, 0))[k % 2]))
        return [every]

    def repeated(rng: Random, signs: tuple[int, int]) -> list[Any]:
        a, b = scalar(rng, E.G1), scalar(rng, E.G1)
        return [[Paired(E, a, b), Paired(E, signs[0] * a, signs[1] * b)]]

    yield listed("products that are 1", (2, 3, 5, 9, 17), lambda rng, n: [pairs(rng, n, 0)])
    yield listed("products that are not 1", (1, 2, 3, 9), lambda rng, n: [pairs(rng, n, 1)])
    yield Family("the identity", 4, with_identity)
    yield listed("only identities", [(0, 1), (1, 0)], lambda rng, ab: [[Paired(E, *ab)]])
    yield listed("no pairs", [[]], lambda rng, none: [none])
    yield listed("repeated pairs", [(-1, 1), (1, -1), (1, 1)], repeated)
    yield Family(RANDOM, 2, lambda rng, k: [pairs(rng, 2, k % 2 * scalar(rng, E.G1))])


def _in_gt(rng: Random, E: Any) -> Any:
    return E.GT.generator ** scalar(rng, E.G1)


def _final_exponentiations(E: Any) -> Iterator[Family]:
    F = E.GT.field
    # In Fp2, the power p - 1 sends i to -1 and 1 + i to -i, which Lucas's sequences treat apart.
    special = [F(1), F(-1), *([F(0, 1), F(1, 1)] if F.degree == 2 else [])]
    yield listed("special values", special, lambda rng, f: [f])
    yield drawn("sparse elements", 8, lambda rng: [sparse(rng, F) or F(2)])
    yield drawn("members of GT", 2, lambda rng: [_in_gt(rng, E)])
    yield drawn(RANDOM, 3, lambda rng: [uniform(rng, F) or F(2)])


def _products(E: Any) -> Iterator[Family]:
    def related(rng: Random, powers: tuple[int, int]) -> list[Any]:
        g = _in_gt(rng, E)
        return [g**n for n in powers]

    yield listed("1, squares and inverses", [(1, 1), (1, -1), (0, 1), (1, 0), (0, 0)], related)
    yield drawn(RANDOM, 20, lambda rng: [_in_gt(rng, E), _in_gt(rng, E)])


def _powers(E: Any) -> Iterator[Family]:
    yield from scalar_families(E, lambda rng, k: [_in_gt(rng, E), k])
    yield drawn("the identity", 2, lambda rng: [E.GT.identity, scalar(rng, E.G1)])
    yield drawn(RANDOM, 10, lambda rng: [_in_gt(rng, E), scalar(rng, E.G1)])


_BY_NAME = {
    "pairing": _pairings,
    "pairing_check": _checks,
    "final_exp": _final_exponentiations,
    "gt.mul": _products,
    "gt.pow": _powers,
}


def families(target: Target, seed: int, op: str) -> Iterator[Family]:
    if op in _BY_NAME:
        yield from _BY_NAME[op](target.core)
