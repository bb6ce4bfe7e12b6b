"""Cases for Ethereum's precompiles. Valid calls carry the algebra's cases, written as bytes."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from random import Random
from typing import Any

from ..target import Target
from ..wire import plain
from . import ecrecover, groups, hashing, kzg, pairings
from .encodings import any_point, has_outsiders, of_small_order
from .family import RANDOM, Family, drawn, listed
from .fields import uniform
from .groups import member, scalar, whole_curve

Numbers = list[int]
"""The coefficients of a point or of a field element, in the order of the call."""
Spoil = Callable[[Random, Any], Numbers]


class _Writer:
    """EIP-196 and EIP-197 give a coefficient 32 bytes, with c1 first. EIP-2537 gives it 64."""

    def __init__(self, E: Any) -> None:
        self.E, self.is_padded = E, E.name == "bls12_381"
        self.width = 64 if self.is_padded else 32

    def numbers(self, G: Any, point: Any) -> Numbers:
        if (xy := plain(point)) is None:
            return [0, 0] * int(G.field.degree)
        if G.field.degree == 1:
            return list(xy)
        return [c for pair in xy for c in (pair if self.is_padded else pair[::-1])]

    def write(self, numbers: Numbers) -> bytes:
        return b"".join(n.to_bytes(self.width, "big") for n in numbers)

    def point(self, G: Any, point: Any) -> bytes:
        return self.write(self.numbers(G, point))

    def term(self, G: Any, point: Any, k: int) -> bytes:
        return self.point(G, point) + _word(k)

    def pair(self, P: Any, Q: Any) -> bytes:
        return self.point(self.E.G1, P) + self.point(self.E.G2, Q)

    def out_of_range(self, count: int, valid: Spoil) -> dict[str, list[Spoil]]:
        """Each fault in each of `count` coefficients, of a valid value and of zeros."""
        p, top = self.E.p, 8 * self.E.Fp.byte_length()

        def zeros(rng: Random, G: Any) -> Numbers:
            return [0] * count

        def each(source: Spoil, *changes: Callable[[Random, int], int]) -> list[Spoil]:
            def spoil(at: int, change: Callable[[Random, int], int]) -> Spoil:
                return lambda rng, G: [
                    change(rng, c) if i == at else c for i, c in enumerate(source(rng, G))
                ]

            return [spoil(*which) for which in product(range(count), changes)]

        def with_bit(n: int) -> Callable[[Random, int], int]:
            return lambda rng, c: c | 1 << n

        flags = [with_bit(n) for n in range(p.bit_length(), top)]
        found = {
            "x + p": each(valid, lambda rng, c: c + p),
            "p for 0": [*each(zeros, lambda rng, c: p), lambda rng, G: [p] * count],
            "stray flag bits": [
                *each(valid, *flags)[:: len(flags) + 1],
                *each(valid, *flags)[1 : len(flags)],
                *each(zeros, *flags)[: 2 * len(flags)],
                lambda rng, G: [(1 << top) - 1] * count,
            ],
        }
        if self.is_padded:
            ends = with_bit(top), with_bit(511), lambda rng, c: c | 1 << rng.randrange(top, 512)
            found["padding that is not zero"] = each(valid, *ends) + each(zeros, ends[2])
        return found

    def bad_points(self, G: Any, with_outsiders: bool) -> dict[str, list[Spoil]]:
        p, degree = self.E.p, G.field.degree

        def valid(rng: Random, G: Any) -> Numbers:
            return self.numbers(G, member(rng, G))

        def scaled(x: int, y: int) -> Spoil:
            return lambda rng, G: [
                c * (x if i < degree else y) % p for i, c in enumerate(valid(rng, G))
            ]

        def unit(at: int) -> Spoil:
            return lambda rng, G: [int(i == at) for i in range(2 * degree)]

        def swapped(rng: Random, G: Any) -> Numbers:
            numbers = valid(rng, G)
            return [numbers[i ^ 1] for i in range(4)]

        def outsider(make: Callable[[Random, Any], Any]) -> Spoil:
            return lambda rng, G: self.numbers(G, make(rng, G))

        found = self.out_of_range(2 * degree, valid)
        found["off the curve"] = [scaled(1, 2), scaled(2, 1), *[swapped] * (degree - 1)]
        found["nearly the identity"] = [scaled(0, 1), scaled(1, 0), *map(unit, range(2 * degree))]
        # The formulas for a sum never use b, so this point passes a subgroup check.
        found["of order r on another curve"] = [scaled(4, 8)]
        if with_outsiders and has_outsiders(G):
            found["outside the subgroup"] = [*map(outsider, _outsiders(G))]
        return found


def _word(n: int) -> bytes:
    return n.to_bytes(32, "big")


def _outsiders(G: Any) -> list[Callable[[Random, Any], Any]]:
    def tainted(rng: Random, G: Any) -> Any:
        return whole_curve(G)(member(rng, G)) + of_small_order(rng, G)

    def of_order_3(rng: Random, G: Any) -> Any:
        return whole_curve(G)(0, 2)

    return [any_point, of_small_order, tainted, *[of_order_3] * (G.field.degree == 1)]


def _borrowed(target: Target, op: str, write: Callable[..., bytes]) -> Iterator[Family]:
    def written(family: Family) -> Family:
        return family._replace(make=lambda rng, k: [write(*family.make(rng, k))])

    for source in (groups, pairings, hashing):
        yield from map(written, source.families(Target(target.params), 0, op))


def _crossed(
    w: _Writer,
    sides: Sequence[Any],
    settings: dict[str, Callable[[Random, int, bytes], bytes]],
    with_outsiders: bool = True,
) -> Iterator[Family]:
    """Each kind of bad point, on each side, in each setting. A setting makes the call around it."""
    bad = [w.bad_points(G, with_outsiders) for G in sides]

    def make(rng: Random, item: tuple[Any, int, Spoil]) -> list[bytes]:
        setting, side, spoil = item
        return [setting(rng, side, w.write(spoil(rng, sides[side])))]

    for fault, (where, setting) in product(bad[-1], settings.items()):
        items = [(setting, i, spoil) for i, each in enumerate(bad) for spoil in each.get(fault, [])]
        yield listed(f"{fault}{where}", items, make)


def _lengths(valid: Callable[[Random], bytes], cuts: Sequence[int]) -> Iterator[Family]:
    """`cuts` are the sizes of the parts that a reader might take for a whole."""

    def longer(rng: Random, item: tuple[int, bool]) -> list[bytes]:
        count, is_zero = item
        return [valid(rng) + (bytes(count) if is_zero else rng.randbytes(count))]

    yield listed("empty input", [b""], lambda rng, data: [data])
    yield listed("short input", (-1, 1, *cuts), lambda rng, n: [valid(rng)[:n]])
    yield listed("short input of zeros", (-1, 1), lambda rng, n: [bytes(len(valid(rng)[:n]))])
    yield listed("long input", [*product((1, *cuts), (True, False))], longer)


def _padding_rule(w: _Writer, valid: Callable[[Random], bytes]) -> Iterator[Family]:
    """Under EIP-196, the bytes that a short input lacks are zeros, and a surplus is not read."""
    G = w.E.G1

    def ending_in_zero(rng: Random, before: int) -> list[bytes]:
        P = member(rng, G)
        while int(P.y) % 256:
            P += G.generator
        return [(valid(rng)[:before] + w.point(G, P))[:-1]]

    starts = range(0, len(valid(Random(0))) - 63, 64)
    yield listed("a point that is cut short", starts, ending_in_zero)
    yield listed("very long input", (128, 1000), lambda rng, n: [valid(rng) + rng.randbytes(n)])
    yield drawn("long input with a bad point", 1, lambda rng: [w.write([1, 3]) + valid(rng)])


def _additions(target: Target, w: _Writer, group: str) -> Iterator[Family]:
    G = getattr(w.E, group.upper())

    def write(P: Any, Q: Any) -> bytes:
        return w.point(G, P) + w.point(G, Q)

    def valid(rng: Random) -> bytes:
        return write(member(rng, G), member(rng, G))

    def beside(other: Callable[[Random, bytes], bytes]) -> Callable[[Random, int, bytes], bytes]:
        return lambda rng, side, bad: other(rng, bad) + bad if side else bad + other(rng, bad)

    def outside(rng: Random, item: tuple[Any, Any]) -> list[bytes]:
        P = item[0](rng, G)
        return [write(*item[1](P, whole_curve(G)(member(rng, G))))]

    yield from _borrowed(target, f"{group}.add", write)
    settings = {
        "": beside(lambda rng, bad: w.point(G, member(rng, G))),
        ", beside the identity": beside(lambda rng, bad: bytes(len(bad))),
        ", twice": beside(lambda rng, bad: bad),
    }
    yield from _crossed(w, (G, G), settings, with_outsiders=False)
    size = 2 * w.width * G.field.degree
    yield from _lengths(valid, (32, size, size + w.width))
    if not w.is_padded:
        yield from _padding_rule(w, valid)
        return
    yield drawn("two calls in one", 1, lambda rng: [valid(rng) + valid(rng)])
    partners: dict[str, list[Callable[[Any, Any], Any]]] = {
        "": [lambda P, Q: (P, Q), lambda P, Q: (Q, P), lambda P, Q: (P, Q - P)],
        ", beside the identity": [lambda P, Q: (P, None), lambda P, Q: (None, P)],
        ", P + P and P - P": [lambda P, Q: (P, P), lambda P, Q: (P, -P)],
    }
    for where, pairs in partners.items():
        yield listed(f"outside the subgroup{where}", [*product(_outsiders(G), pairs)], outside)


def _products(target: Target, w: _Writer, group: str) -> Iterator[Family]:
    """EIP-196 multiplies one point, and EIP-2537 sums any number of such terms."""
    G = getattr(w.E, group.upper())

    def valid(rng: Random, count: int = 1) -> bytes:
        return b"".join(w.term(G, member(rng, G), scalar(rng, G)) for _ in range(count))

    def terms(points: Any, scalars: Any) -> bytes:
        return b"".join(w.term(G, *each) for each in zip(points, scalars, strict=True))

    def large_scalars(rng: Random, count: int) -> list[bytes]:
        scalars = [rng.randrange(w.E.r, 1 << 256) | 1 << 255 for _ in range(count)]
        return [terms([member(rng, G) for _ in scalars], scalars)]

    def cancelling(rng: Random, outsider: Any) -> list[bytes]:
        """The sum is in the subgroup, so a check of the result alone passes."""
        P, k = outsider(rng, G), scalar(rng, G)
        return [terms([P, -P], [k, k])]

    size = 2 * w.width * G.field.degree
    settings: dict[str, Callable[[Random, int, bytes], bytes]] = {
        "": lambda rng, _, bad: bad + _word(scalar(rng, G)),
        ", times 0": lambda rng, _, bad: bad + _word(0),
        ", times 1": lambda rng, _, bad: bad + _word(1),
        ", times r": lambda rng, _, bad: bad + _word(w.E.r),
    }
    single = _borrowed(target, f"{group}.mul", lambda P, k: w.term(G, P, k))
    if w.is_padded:
        yield from (f for f in single if f.name not in (RANDOM, "the identity"))
        yield from (f for f in _borrowed(target, f"{group}.msm", terms) if f.name != "no points")
        yield listed("scalars above r, among many", (2, 3, 8, 33), large_scalars)
        yield listed("outside the subgroup, and cancelling", _outsiders(G), cancelling)
        yield listed("a broken last term", (1, size, size + 31), lambda r, n: [valid(r, 3)[:-n]])
        settings |= {
            ", first of several": lambda rng, _, bad: bad + _word(5) + valid(rng, 2),
            ", last of several": lambda rng, _, bad: (
                valid(rng, rng.choice((1, 8))) + bad + _word(5)
            ),
            ", times 0 among several": lambda rng, _, bad: valid(rng) + bad + _word(0) + valid(rng),
        }
    else:
        yield from single
        yield from _padding_rule(w, valid)
        yield listed("a scalar that is cut short", (65, 80, 95), lambda rng, n: [valid(rng)[:n]])
    yield from _crossed(w, (G,), settings)
    yield from _lengths(valid, (32, size))


def _pairing_checks(target: Target, w: _Writer) -> Iterator[Family]:
    E = w.E
    sides = E.G1, E.G2

    def write(pairs: Any) -> bytes:
        return b"".join(w.pair(*pair) for pair in pairs)

    def valid(rng: Random) -> bytes:
        P, Q = member(rng, E.G1), member(rng, E.G2)
        return write([(P, Q), (-P, Q)])

    def paired(rng: Random, side: int, bad: bytes, with_identity: bool = False) -> bytes:
        G = sides[1 - side]
        other = w.point(G, None if with_identity else member(rng, G))
        return other + bad if side else bad + other

    borrowed = _borrowed(target, "pairing_check", write)
    yield from (family for family in borrowed if family.name != "no pairs")
    settings: dict[str, Callable[[Random, int, bytes], bytes]] = {
        "": paired,
        ", beside the identity": lambda rng, side, bad: paired(rng, side, bad, True),
        ", first of several": lambda rng, side, bad: paired(rng, side, bad) + valid(rng),
        ", last of several": lambda rng, side, bad: valid(rng) + paired(rng, side, bad),
    }
    yield from _crossed(w, sides, settings)
    yield from _lengths(valid, (32, 2 * w.width, 4 * w.width, 8 * w.width))


def _maps(target: Target, w: _Writer, group: str) -> Iterator[Family]:
    G = getattr(w.E, group.upper())

    def numbers(u: Any) -> Numbers:
        return [plain(u)] if G.field.degree == 1 else list(plain(u))

    def valid(rng: Random, G: Any) -> Numbers:
        return numbers(uniform(rng, G.field))

    yield from _borrowed(target, f"{group}.map", lambda u: w.write(numbers(u)))
    for fault, spoils in w.out_of_range(G.field.degree, valid).items():
        yield listed(fault, spoils, lambda rng, spoil: [w.write(spoil(rng, G))])
    yield from _lengths(lambda rng: w.write(valid(rng, G)), (48, 32 * G.field.degree))
    yield drawn("two calls in one", 1, lambda rng: [2 * w.write(valid(rng, G))])


def families(target: Target, seed: int, op: str) -> Iterator[Family]:
    kind, _, name = op.partition(".")
    if kind != "evm":
        return
    w, group = _Writer(target.core), "g2" if "g2" in name else "g1"
    if name == "ecrecover":
        yield from ecrecover.calls(target.core)
    elif name == "point_evaluation":
        yield from kzg.point_evaluations(target.core)
    elif name.endswith("add"):
        yield from _additions(target, w, group)
    elif name.endswith(("mul", "msm")):
        yield from _products(target, w, group)
    elif name.startswith("map"):
        yield from _maps(target, w, group)
    else:
        yield from _pairing_checks(target, w)
