"""Packed items of one size, where C can read them. Once it is filled, an array never changes."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator
from typing import Any

from .library import copy, ffi, lib, scratch

MOST_ITEMS = 1 << 31
"""Indices cross to C in 32 bits."""


class Array:
    __slots__ = ("count", "memory", "size")

    def __init__(self, size: int, count: int) -> None:
        self.size, self.count, self.memory = size, count, scratch(size * count)

    @classmethod
    def of(cls, size: int, data: bytes) -> Array:
        """The bytes themselves, with no copy."""
        made = object.__new__(cls)
        made.size, made.count = size, len(data) // size
        made.memory = ffi.from_buffer("uint8_t[]", data)
        return made

    @classmethod
    def joined(cls, size: int, count: int, parts: Iterable[Array]) -> Array:
        """The parts have `count` items in all. The memory is taken before the first is made."""
        made, at = cls(size, count), 0
        for part in parts:
            ffi.memmove(made.at(at), part.memory, size * part.count)
            at += part.count
        return made

    def at(self, index: int) -> Any:
        """A pointer, which does not keep the array alive."""
        return self.memory + index * self.size

    def item(self, index: int) -> bytes:
        data: bytes = ffi.buffer(self.at(index), self.size)[:]
        return data

    def to_bytes(self) -> bytes:
        return copy(self.memory)

    def items(self) -> Iterator[bytes]:
        return map(self.item, range(self.count))

    def every(self, places: range) -> Array:
        """The places are in range."""
        made = Array(self.size, len(places))
        if places.step == 1 and places:
            ffi.memmove(made.memory, self.at(places.start), self.size * made.count)
        elif places:
            step = places.step if made.count > 1 else 1
            lib.amcl_take_every(made.memory, self.at(places.start), self.size, step, made.count)
        return made

    def take(self, indices: array[int]) -> Array:
        """The indices are of the type "I", and in range."""
        made = Array(self.size, len(indices))
        lib.amcl_take(made.memory, self.memory, self.size, words(indices), made.count)
        return made

    def padded(self, before: int, after: int) -> Array:
        """With so many items of zeros at each end."""
        made = Array(self.size, before + self.count + after)
        ffi.memmove(made.memory, bytes(self.size * before), self.size * before)
        ffi.memmove(made.at(before), self.memory, self.size * self.count)
        ffi.memmove(made.at(before + self.count), bytes(self.size * after), self.size * after)
        return made


def words(indices: array[int]) -> Any:
    return ffi.from_buffer("uint32_t[]", indices)
