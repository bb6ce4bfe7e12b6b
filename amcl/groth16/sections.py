"""The container of .r1cs, .wtns and .zkey files: a kind, a version and numbered sections.

Every length is compared with the file's own before anything of that length is read.
"""

from __future__ import annotations

import os
import struct
import sys
from array import array
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import BinaryIO, TypeAlias

from ..errors import DecodeError, Error
from .domain import SCALAR_BYTES

Path: TypeAlias = "str | os.PathLike[str]"

_VERSIONS = {"r1cs": 1, "wtns": 2, "zkey": 1}
_START, _SECTION = struct.Struct("<4sII"), struct.Struct("<IQ")
_MOST_SECTIONS = 64
_LONGEST_PRIME = 128
_SCALAR_WORDS = SCALAR_BYTES // 4


@contextmanager
def naming(what: Path) -> Iterator[None]:
    """An error in the block gains the name of the file, or of the part of it."""
    try:
        yield
    except Error as error:
        error.args = (f"{os.fsdecode(what)}: {error}",)
        raise


class Section:
    """One section, which is read from its start onwards."""

    def __init__(self, file: BinaryIO, number: int, start: int, length: int) -> None:
        self._file, self._number, self._at, self.left = file, number, start, length

    def read(self, length: int) -> bytes:
        self._file.seek(self._at)
        if length > self.left or len(data := self._file.read(length)) < length:
            raise DecodeError(f"section {self._number} ends too soon")
        self._at, self.left = self._at + length, self.left - length
        return data

    def integer(self, length: int = 4) -> int:
        return int.from_bytes(self.read(length), "little")

    def prime(self, length: int | None = None) -> int:
        """It follows its own length, which is that of each number mod it."""
        stated = self.integer()
        if stated > _LONGEST_PRIME or length not in (None, stated):
            wanted = f", not {length}" if length else ""
            raise DecodeError(f"its numbers have {stated:,} bytes each{wanted}")
        return self.integer(stated)

    def require(self, count: int, size: int, noun: str) -> Section:
        """What is left must be so many items of this size."""
        if self.left != count * size:
            raise DecodeError(
                f"section {self._number} should have {count * size:,} bytes for {count:,} {noun}, "
                f"but has {self.left:,}"
            )
        return self


class Sections(dict[int, Section]):
    def __missing__(self, number: int) -> Section:
        raise DecodeError(f"section {number} is missing")


@contextmanager
def open_sections(path: Path, kind: str) -> Iterator[Sections]:
    with open(os.fspath(path), "rb") as file, naming(path):
        if not file.seekable():
            raise DecodeError("it is a pipe or a terminal; save it as a file first")
        yield _find_sections(file, kind, _section_count(file.read(_START.size), kind))


def _section_count(start: bytes, kind: str) -> int:
    if (found := start[:4].decode("latin-1")) != kind:
        other = f"; it is a .{found} file" if found in _VERSIONS else ""
        raise DecodeError(f"it is not a .{kind} file{other}" if start else "it is empty")
    if len(start) < _START.size:
        raise DecodeError("it is cut short, in its header")
    _, version, count = _START.unpack(start)
    if not 1 <= version <= _VERSIONS[kind]:
        raise DecodeError(f"it has version {version:,}, and amcl reads up to {_VERSIONS[kind]}")
    if count > _MOST_SECTIONS:
        raise DecodeError(f"it claims {count:,} sections, and the limit is {_MOST_SECTIONS}")
    return int(count)


def _find_sections(file: BinaryIO, kind: str, count: int) -> Sections:
    sections, at, end = Sections(), _START.size, file.seek(0, os.SEEK_END)
    for _ in range(count):
        file.seek(at)
        if len(heading := file.read(_SECTION.size)) < _SECTION.size:
            raise DecodeError(f"it is cut short, after {len(sections)} of its {count} sections")
        number, length = _SECTION.unpack(heading)
        at += _SECTION.size
        if length > end - at:
            raise DecodeError(
                f"it is cut short: section {number} claims {length:,} bytes, and {end - at:,} "
                "are left"
            )
        if number in sections:
            raise DecodeError(f"it has section {number} twice")
        sections[number] = Section(file, number, at, length)
        at += length
    if at < end:
        raise DecodeError(f"it is too long: a .{kind} file ends at byte {at:,}, not {end:,}")
    return sections


def file_start(kind: str, sections: int) -> bytes:
    return _START.pack(kind.encode(), _VERSIONS[kind], sections)


def section_start(number: int, length: int) -> bytes:
    return _SECTION.pack(number, length)


def little_endian(words: array[int]) -> array[int]:
    """Turn words from a file's order to the machine's, or back, in place."""
    if sys.byteorder == "big":
        words.byteswap()
    return words


def split_records(data: bytes | bytearray, indices: int) -> tuple[list[array[int]], bytes]:
    """Each record is some 32-bit indices and a scalar. This gives each column of indices, and the
    scalars' bytes."""
    words, columns = array("I", data), []
    for width in range(_SCALAR_WORDS + indices, _SCALAR_WORDS, -1):
        columns.append(little_endian(words[::width]))
        del words[::width]
    return columns, words.tobytes()


def join_records(indices: Iterable[Iterable[int]], scalars: bytes) -> bytes:
    """The inverse of `split_records`."""
    words = array("I", scalars)
    columns = [little_endian(array("I", column)) for column in indices]
    columns += (words[at::_SCALAR_WORDS] for at in range(_SCALAR_WORDS))
    records = array("I", [0]) * sum(map(len, columns))
    for at, column in enumerate(columns):
        records[at :: len(columns)] = column
    return records.tobytes()
