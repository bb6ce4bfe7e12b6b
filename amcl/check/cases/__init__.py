"""Which cases an operation gets. Each follows from the seed, the operation and its number alone."""

from functools import lru_cache
from itertools import zip_longest
from random import Random
from typing import NamedTuple

from ..target import Target
from ..wire import Plain, plain
from . import (
    bbs,
    bls,
    ec,
    encodings,
    evm,
    fields,
    groups,
    gt,
    hashing,
    kzg,
    pairings,
    ristretto,
    rsa,
    symmetric,
    transforms,
)
from .family import RANDOM, Family, Paired

_ALGEBRA = (fields, groups, encodings, hashing, ristretto, pairings, gt, transforms)
_SOURCES = (*_ALGEBRA, bls, bbs, ec, rsa, symmetric, kzg, evm)


class Case(NamedTuple):
    family: str
    args: list[Plain]
    logarithm: int | None = None
    """Of a pairing of a G1 and b G2, a b. It judges a pairing whose power is not known."""


class Schedule:
    """The edge families take turns until each has had its share. Then every other case is uniform,
    and the rest are more draws from those families that never run out.
    """

    def __init__(self, target: Target, seed: int, op: str) -> None:
        self._label = f"{seed}/{op}"
        self.families = [f for source in _SOURCES for f in source.families(target, seed, op)]
        [self._uniform] = [family for family in self.families if family.name == RANDOM]
        edges = [family for family in self.families if family is not self._uniform]
        turns = zip_longest(*([(family, k) for k in range(family.share)] for family in edges))
        self._edges = [each for turn in turns for each in turn if each]
        self._endless = [family for family in edges if family.is_endless] or [self._uniform]
        self.default_count = len(self._edges) + 2 * self._uniform.share

    def _slot(self, number: int) -> tuple[Family, int]:
        if number < len(self._edges):
            return self._edges[number]
        pair, is_odd = divmod(number - len(self._edges), 2)
        if not is_odd:
            return self._uniform, pair
        turn, place = divmod(pair, len(self._endless))
        return self._endless[place], self._endless[place].share + turn

    def family(self, number: int) -> str:
        return self._slot(number)[0].name

    def __getitem__(self, number: int) -> Case:
        return self.draw(*self._slot(number), number)

    def is_fixed(self, number: int) -> bool:
        """Whether every seed has this case."""
        family, k = self._slot(number)
        return not family.is_endless and self[number] == self.draw(family, k, -1)

    def probe(self, number: int) -> Case:
        """A uniform case, apart from the run's."""
        return self.draw(self._uniform, number, -1 - number)

    def draw(self, family: Family, k: int, number: int) -> Case:
        args = family.make(Random(f"{self._label}/{number}"), k)
        logarithm = args.logarithm if isinstance(args, Paired) else None
        return Case(family.name, plain(args), logarithm)


schedule = lru_cache(maxsize=128)(Schedule)
