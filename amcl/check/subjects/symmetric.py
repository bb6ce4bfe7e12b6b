"""Hashes, MACs, key derivation and AES-GCM, which run beside every curve."""

from collections.abc import Iterator

from ..target import Target
from .operation import Operation


def operations(target: Target) -> Iterator[Operation]:
    yield from ()
