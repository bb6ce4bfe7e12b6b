"""Cases for symmetric."""

from collections.abc import Iterator

from ..target import Target
from .family import Family


def families(target: Target, seed: int, op: str) -> Iterator[Family]:
    yield from ()
