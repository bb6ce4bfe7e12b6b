"""A family of cases: those that aim at one kind of mistake."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple

RANDOM = "random"


class Family(NamedTuple):
    name: str
    share: int
    """How many of its cases a default run has."""
    make: Callable[[Random, int], Sequence[Any]]
    """The arguments of its k-th case, as plain values or the core's."""
    is_endless: bool = True


class Paired(list[Any]):
    """The arguments a G1 and b G2 of a pairing, and a b."""

    def __init__(self, E: Any, a: int, b: int) -> None:
        super().__init__([a * E.G1.generator, b * E.G2.generator])
        self.logarithm: int = a * b % E.r


def drawn(name: str, share: int, make: Callable[[Random], Sequence[Any]]) -> Family:
    return Family(name, share, lambda rng, k: make(rng))


def listed(name: str, items: Sequence[Any], make: Callable[[Random, Any], Sequence[Any]]) -> Family:
    """One case for each item."""
    return Family(name, len(items), lambda rng, k: make(rng, items[k]), is_endless=False)


def flipped(rng: Random, data: bytes) -> bytes:
    number = int.from_bytes(data, "big") ^ 1 << rng.randrange(8 * len(data))
    return number.to_bytes(len(data), "big")


def message(rng: Random) -> bytes:
    return rng.randbytes(rng.choice((32, rng.randrange(1, 100))))


# Around the ends of the blocks of SHA-256, SHA-512 and SHAKE256, and of their padding.
MESSAGE_LENGTHS = (0, 1, 55, 56, 63, 64, 65, 111, 112, 127, 128, 136, 255, 256, 1000)
