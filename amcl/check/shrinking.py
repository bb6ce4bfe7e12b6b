"""Cuts a failing case down, one argument at a time, for as long as it still fails."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from .wire import GROUPS, Plain, load, plain

Fails = Callable[[Plain], bool]


def _first(value: Plain, simpler: Iterable[Plain], fails: Fails) -> Plain:
    """The first of these that fails, unless the value is itself earlier."""
    return next((each for each in simpler if each == value or fails(each)), value)


def _cleared(n: int, fails: Fails, smallest_run: int) -> int:
    """With as many runs of bits cleared as can be, the longest and highest first."""
    run = 1 << n.bit_length().bit_length() - 1 if n else 0
    while run >= smallest_run:
        for at in reversed(range(0, n.bit_length(), run)):
            n = _first(n, [n & ~((1 << run) - 1 << at)], fails)
        run //= 2
    return n


def _integer(n: int, fails: Fails) -> int:
    n = int(_first(n, range(4), fails))
    if n < 4:
        return n
    for shift in (256, 128, 64, 32, 16, 8, 4, 2, 1):
        while n >> shift and fails(n >> shift):
            n >>= shift
    n = _cleared(n, fails, 8)
    return _cleared(n, fails, 1) if n.bit_count() <= 32 else n


def _shortened(items: Any, fails: Fails) -> Any:
    run = len(items)
    while run:
        for at in reversed(range(0, len(items), run)):
            items = _first(items, [items[:at] + items[at + run :]], fails)
        run //= 2
    return items


def _zeroed(data: bytes, fails: Fails) -> bytes:
    """Of the same length. The flags at either end are the likeliest to matter."""
    size = len(data)
    if size > 2:
        between = bytes(size - 2)
        ends = [(data[:1], b"\0"), (data[:1], b"\1"), (b"\0", data[-1:]), (data[:1], data[-1:])]
        data = _first(data, [first + between + last for first, last in ends], fails)
    number = _cleared(int.from_bytes(data, "big"), lambda n: fails(n.to_bytes(size, "big")), 8)
    return number.to_bytes(size, "big")


def _replaced(values: list[Plain], at: int, value: Plain) -> list[Plain]:
    return [*values[:at], value, *values[at + 1 :]]


class Shrinker:
    def __init__(self, E: Any) -> None:
        self.E = E

    def _members(self, kind: str) -> list[Plain]:
        if kind == "gt":
            return [plain(self.E.GT.generator**k) for k in (0, 1, 2)]
        return [plain(k * getattr(self.E, GROUPS[kind]).generator) for k in (0, 1, -1, 2)]

    def _each(self, kinds: Sequence[str], values: list[Plain], fails: Fails) -> list[Plain]:
        for kind in dict.fromkeys(kinds):
            if kind in GROUPS:
                values = self._together(kind, kinds, values, fails)
        for at, kind in enumerate(kinds):

            def fails_with(value: Plain, at: int = at, values: list[Plain] = values) -> bool:
                return fails(_replaced(values, at, value))

            values = _replaced(values, at, self._one(kind, values[at], fails_with))
        return values

    def _together(
        self, kind: str, kinds: Sequence[str], values: list[Plain], fails: Fails
    ) -> Plain:
        """P + P and P - P fail only as pairs, so P and -P become G and -G at once."""
        places = [at for at, each in enumerate(kinds) if each == kind and values[at]]
        if len(places) < 2:
            return values
        P, (_, G, minus_G, _) = values[places[0]], self._members(kind)
        moved, minus_P = list(values), plain(-load(self.E, kind, P))
        for at in places:
            if values[at] in (P, minus_P) or P[1] == values[at][1]:
                moved[at] = G if values[at] == P else minus_G
        return _first(values, [moved], fails)

    def _one(self, kind: str, value: Plain, fails: Fails) -> Plain:
        if kind in ("fp", "fr", "scalar"):
            return _integer(value, fails)
        if kind == "key":
            return _integer(value, lambda n: n > 0 and fails(n))
        if kind in ("fp2", "fp12"):
            for at in range(len(value)):
                value = _first(value, [_replaced(value, at, n) for n in (0, 1)], fails)
            return self._each(["fp"] * len(value), value, fails)
        if kind in ("g1", "g2", "gt"):
            return _first(value, self._members(kind), fails)
        if kind == "pair":
            return self._each(("g1", "g2"), value, fails)
        if kind == "bytes":
            value = _first(value, [b"", bytes(len(value))], fails)
            return _zeroed(_shortened(value, fails), fails)
        if kind == "encoding":
            return _zeroed(value, fails)
        if kind.endswith("*"):
            value = _shortened(value, fails)
            return self._each([kind[:-1]] * len(value), value, fails)
        return value

    def shrink(self, kinds: Sequence[str], args: list[Plain], fails: Fails) -> list[Plain]:
        if len(kinds) == 2 and all(kind.endswith("*") for kind in kinds):
            # An MSM, whose lists must stay alike in length.

            def kept(places: list[int]) -> list[Plain]:
                return [[each[at] for at in places] for each in args]

            points, scalars = kept(_shortened([*range(len(args[0]))], lambda p: fails(kept(p))))
            n = len(points)
            flat = [kinds[0][:-1]] * n + ["scalar"] * n
            for k in (1, 2):
                scalars = _first(scalars, [[k] * n], lambda ks: fails([points, ks]))
                if scalars == [k] * n:
                    break
            shrunk = self._each(flat, points + scalars, lambda v: fails([v[:n], v[n:]]))
            return [shrunk[:n], shrunk[n:]]
        return self._each(kinds, args, fails)
