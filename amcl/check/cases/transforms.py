"""Cases for the NTT. They cannot shrink, so each family starts with its shortest."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from random import Random
from typing import Any

from ...algebra.ntt import longest_ntt
from ..target import Target
from .family import RANDOM, Family, drawn, listed
from .limbs import WIDTHS, patterned

# A longer request would pass the 64 KiB to which Go's bufio.Scanner limits a line.
_LONGEST = 512


def families(target: Target, seed: int, op: str) -> Iterator[Family]:
    if op not in ("fr.ntt", "fr.intt"):
        return
    Fr, r = target.core.Fr, target.core.r
    longest = min(longest_ntt(r), _LONGEST if r.bit_length() <= 256 else _LONGEST // 2)
    sizes = [1 << k for k in range(longest.bit_length())]
    some = sorted({min(n, longest) for n in (2, 4, 8, 64)})

    def uniform(rng: Random, n: int) -> list[int]:
        return [rng.randrange(r) for _ in range(n)]

    def special(rng: Random, n: int) -> list[int]:
        return [rng.choice((0, 0, 1, r - 1, r - 1, r // 2, r // 2 + 1)) for _ in range(n)]

    def rooted(values: Sequence[Any], power: int = 1) -> list[Any]:
        return [Fr.root_of_unity(len(values)) ** power, values]

    def crossed(name: str, variants: Sequence[Any], values: Callable[..., Any]) -> Family:
        """Each variant at some sizes."""
        shapes = [*product(some, variants)]
        return listed(name, shapes, lambda rng, shape: rooted(values(rng, *shape)))

    def impulse(rng: Random, n: int, at: int) -> list[int]:
        return [int(i == at % n) for i in range(n)]

    def padded(rng: Random, n: int, variant: int) -> list[int]:
        kept = (slice(n // 2), slice(n // 2 + 1), slice(n - 1), slice(n // 2, n), slice(0, n, 2))
        values = [0] * n
        values[kept[variant]] = uniform(rng, n)[kept[variant]]
        return values

    def halves(rng: Random, n: int, sign: int) -> list[int]:
        """The first butterflies then give 0, or r if it is not reduced."""
        half = uniform(rng, n // 2)
        return half + [sign * value % r for value in half]

    def giving_special(rng: Random, n: int, variant: int) -> Any:
        wanted = special(rng, n) if variant else [*uniform(rng, n // 2), *[0] * (n // 2)]
        return Fr.ntt(wanted, inverse=op == "fr.ntt")

    def limbs(rng: Random, n: int, variant: int) -> list[int]:
        return [patterned(rng, rng.choice(WIDTHS), r) for _ in range(n)]

    yield listed("sizes", sizes, lambda rng, n: rooted(uniform(rng, n)))
    yield crossed("a single 1", (0, 1, -1), impulse)
    yield crossed("equal values", (0, 1, r - 1), lambda rng, n, value: [value] * n)
    yield crossed("special values", range(2), lambda rng, n, variant: special(rng, n))
    yield crossed("runs of zeros", range(5), padded)
    yield crossed("equal or opposite halves", (1, -1), halves)
    yield crossed("special results", range(3), giving_special)
    yield crossed("limb patterns", range(2), limbs)
    yield listed("the largest values at length", [longest], lambda rng, n: rooted([r - 1] * n))
    yield listed(
        "other roots",
        [*product(some[1:], (-1, 3, 5))],
        lambda rng, shape: rooted(uniform(rng, shape[0]), shape[1]),
    )
    yield drawn(RANDOM, 5, lambda rng: rooted(uniform(rng, rng.choice(sizes[2:6]))))
