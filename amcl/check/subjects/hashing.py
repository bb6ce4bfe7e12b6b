"""Expanding messages, and encoding them as points."""

from collections.abc import Iterator

from ..target import Target
from .operation import Operation


def operations(target: Target) -> Iterator[Operation]:
    yield from ()
