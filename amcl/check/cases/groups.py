"""Cases for the group law and for multiplication."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from random import Random
from typing import Any

from ...errors import Error
from ..target import Target
from ..wire import GROUPS
from .family import RANDOM, Family, drawn, listed
from .fields import element
from .limbs import Limbs
from .scalars import cube_root, edge_scalar, limit, scalar_families

SMALL_MULTIPLES = (0, 1, -1, 2, -2, 3)
# Either side of where libraries change their window, or their method.
_MSM_SIZES = (1, 2, 3, 4, 7, 8, 9, 16, 17, 31, 32, 33, 64, 65, 130)


def scalar(rng: Random, G: Any) -> int:
    return rng.randrange(1, G.curve.r)


def member(rng: Random, G: Any) -> Any:
    return scalar(rng, G) * G.generator


def whole_curve(G: Any) -> Any:
    """The type of all the points around a group, if there is one."""
    return getattr(G.curve, "Point" if G.field.degree == 1 else "TwistPoint", None)


def with_patterned_x(rng: Random, G: Any) -> Any:
    """Where the cofactor is large, no member can be found by its x, and this is any member."""
    is_ristretto = G.curve.form == "ristretto"
    if G is G.curve.G and G.curve.cofactor <= 8 and (whole_curve(G) or is_ristretto):
        limbs = Limbs(rng, G.curve.p, rng.getrandbits(16), montgomery=bool(rng.randrange(2)))
        for _ in range(100):
            x = element(G.field, limbs.patterned)
            with suppress(Error):
                return G.from_bytes(bytes(x)[::-1]) if is_ristretto else G(whole_curve(G).lift_x(x))
    return member(rng, G)


def single_points(G: Any) -> Iterator[Family]:
    yield listed(
        "the identity and small multiples", SMALL_MULTIPLES, lambda _, k: [k * G.generator]
    )
    if G is G.curve.G and G.curve.cofactor <= 8:
        yield drawn("coordinates with limb patterns", 60, lambda rng: [with_patterned_x(rng, G)])
    yield drawn(RANDOM, 30, lambda rng: [member(rng, G)])


def _sums(G: Any) -> Iterator[Family]:
    def related(name: str, *multiples: tuple[int, int]) -> Family:
        def make(rng: Random, k: int) -> list[Any]:
            P = member(rng, G)
            return [n * P for n in multiples[k % len(multiples)]]

        return Family(name, 12, make)

    yield related("P + P", (1, 1))
    yield related("P - P", (1, -1))
    yield related("the identity", (1, 0), (0, 1), (0, 0))
    if root := cube_root(G.curve):
        yield related("equal or opposite y", (1, -root), (1, root), (1, -root * root))
    pairs = list(product(SMALL_MULTIPLES[1:], repeat=2))
    yield listed("small multiples", pairs, lambda rng, pair: [k * G.generator for k in pair])
    if G is G.curve.G and G.curve.cofactor <= 8:
        yield drawn(
            "coordinates with limb patterns",
            100,
            lambda rng: [with_patterned_x(rng, G), with_patterned_x(rng, G)],
        )
        yield drawn(
            "P + P and P - P with limb patterns",
            20,
            lambda rng: [P := with_patterned_x(rng, G), rng.choice((P, -P))],
        )
    yield drawn(RANDOM, 50, lambda rng: [member(rng, G), member(rng, G)])


def _multiples(G: Any) -> Iterator[Family]:
    E = G.curve

    def either(rng: Random) -> Any:
        """Libraries often have a table, and a path of its own, for the generator."""
        return rng.choice((G.generator, member(rng, G), member(rng, G)))

    yield from scalar_families(E, lambda rng, k: [either(rng), k])
    yield drawn("the identity", 6, lambda rng: [G.identity, edge_scalar(rng, E)])
    ends = 0, 1, 2, E.r - 1, E.r, min(E.r + 1, limit(E) - 1), limit(E) - 1
    yield listed(
        "edge points with edge scalars",
        [*product((0, 1, -1), ends)],
        lambda rng, both: [both[0] * G.generator, both[1]],
    )
    if G is E.G and E.cofactor <= 8:
        yield drawn(
            "coordinates with limb patterns",
            20,
            lambda rng: [with_patterned_x(rng, G), edge_scalar(rng, E)],
        )
    yield drawn(RANDOM, 20, lambda rng: [either(rng), scalar(rng, G)])


def _combinations(G: Any) -> Iterator[Family]:
    E = G.curve

    def meeting(rng: Random, factor: int) -> list[Any]:
        """b Q = factor a P, by two routes, so that their projective coordinates differ."""
        P, b, c = member(rng, G), scalar(rng, G), scalar(rng, G)
        return [P, b * c % E.r, factor * c * P, b]

    def with_identity(rng: Random, k: int) -> list[Any]:
        args = [member(rng, G), scalar(rng, G), member(rng, G), scalar(rng, G)]
        zeros = G.identity, rng.choice((0, E.r)), G.identity, rng.choice((0, E.r))
        return [zeros[i] if (k % 15 + 1) >> i & 1 else args[i] for i in range(4)]

    def plainly(rng: Random, draw: Any) -> list[Any]:
        return [member(rng, G), draw(), member(rng, G), draw()]

    yield drawn("P + P", 8, lambda rng: meeting(rng, 1))
    yield drawn("P - P", 8, lambda rng: meeting(rng, -1))
    yield Family("the identity", 15, with_identity)
    if root := cube_root(E):
        yield drawn("equal or opposite y", 8, lambda r: meeting(r, r.choice((root, -root))))
    yield drawn(
        "one point twice",
        10,
        lambda rng: [P := member(rng, G), k := edge_scalar(rng, E), rng.choice((P, -P)), k],
    )
    yield listed(
        "the generator with edge scalars",
        2 * (1, -1, 2),
        lambda rng, n: [G.generator, edge_scalar(rng, E), n * G.generator, edge_scalar(rng, E)],
    )
    yield drawn("edge scalars", 20, lambda rng: plainly(rng, lambda: edge_scalar(rng, E)))
    yield drawn(RANDOM, 10, lambda rng: plainly(rng, lambda: scalar(rng, G)))


def _msms(G: Any) -> Iterator[Family]:
    E = G.curve

    def terms(rng: Random, count: int) -> list[tuple[Any, int]]:
        return [(member(rng, G), scalar(rng, G)) for _ in range(count)]

    def family(name: str, special: Any) -> Family:
        """The special terms alone, among a few others, and among enough to fill buckets."""

        def make(rng: Random, k: int) -> list[Any]:
            every = special(rng, member(rng, G), scalar(rng, G))
            every += terms(rng, (0, 2, 0, 5, 1, 33)[k % 6])
            if k % 2:
                rng.shuffle(every)
            return list(zip(*every, strict=True))

        return Family(name, 6, make)

    def alike(rng: Random, which: tuple[int, int]) -> list[Any]:
        """Every bucket is empty, or one takes all the points."""
        P, k, (count, kind) = member(rng, G), scalar(rng, G), which
        term = ((P, k), (P, 0), (P, 1), (P, E.r - 1), (G.identity, k))[kind]
        return [[part] * count for part in term]

    def of_size(rng: Random, count: int) -> list[Any]:
        return [*zip(*terms(rng, count), strict=True)] or [[], []]

    yield family("P + P", lambda rng, P, k: [(P, k), (P, k)])
    yield family("P - P", lambda rng, P, k: [(P, k), (-P, k)])
    yield family("the identity", lambda rng, P, k: [(G.identity, k)])
    yield family("zero scalars", lambda rng, P, k: [(P, rng.choice((0, 0, E.r)))])
    yield family("scalars that cancel", lambda rng, P, k: [(P, k), (P, E.r - k)])
    yield family("edge scalars", lambda r, P, k: [(n * P, edge_scalar(r, E)) for n in (1, 2, 3, k)])
    yield listed("every term alike", [*product((3, 33), range(5))], alike)
    yield listed("no points", [0], of_size)
    yield listed("sizes", _MSM_SIZES, of_size)
    yield drawn(RANDOM, 4, lambda rng: of_size(rng, rng.randrange(1, 12)))


_BY_NAME = {
    "add": _sums,
    "double": single_points,
    "encode": single_points,
    "mul": _multiples,
    "lincomb": _combinations,
    "msm": _msms,
}


def families(target: Target, seed: int, op: str) -> Iterator[Family]:
    kind, _, name = op.partition(".")
    if kind in GROUPS and name in _BY_NAME:
        yield from _BY_NAME[name](getattr(target.core, GROUPS[kind]))
