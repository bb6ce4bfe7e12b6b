"""Pickles of circuits, keys and proofs. The order of each class's fields is part of version 1."""

from dataclasses import dataclass, fields
from typing import Any

from ..errors import DecodeError


@dataclass(frozen=True)
class Stored:
    def __getstate__(self) -> tuple[Any, ...]:
        return 1, *(getattr(self, field.name) for field in fields(self))

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        version, *values = state
        if version != 1:
            raise DecodeError(f"this pickle has version {version}, which needs a later amcl")
        self._fill(*values)

    def _fill(self, *values: object) -> None:
        for field, value in zip(fields(self), values, strict=True):
            object.__setattr__(self, field.name, value)
