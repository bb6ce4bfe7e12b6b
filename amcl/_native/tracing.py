"""The trace that amcl/toolkit/checked_hooks.c keeps. Its structs are not the core's, so ctypes
describes them.
"""

from collections.abc import Iterator
from ctypes import POINTER, Structure, byref, c_char_p, c_int64, sizeof
from mmap import ACCESS_COPY, mmap

from .library import OtherBuild

_NAMES = [("field", c_char_p), ("operation", c_char_p)]


def _numbers(*names: str) -> list[tuple[str, type[c_int64]]]:
    return [(name, c_int64) for name in names]


class _Step(Structure):
    _fields_ = (*_NAMES, *_numbers("units", "weight", "word_excess", "field_excess"))


class _Tally(Structure):
    _fields_ = (*_NAMES, *_numbers("count"))


class _Trace(Structure):
    _fields_ = (
        ("steps", POINTER(_Step)),
        *_numbers("room", "count", "peak_word_excess", "peak_field_excess"),
        ("tallies", _Tally * 32),
    )


class Recorder:
    def __init__(self, build: OtherBuild, room: int) -> None:
        self._attach = build._library.amcl_checked_trace
        # Mapped pages take no memory until they are written, so a short trace is cheap.
        pages = mmap(-1, max(1, room * sizeof(_Step)), access=ACCESS_COPY)
        self._steps = (_Step * room).from_buffer(pages)
        self.state = _Trace(self._steps, room)

    def start(self) -> bool:
        """False if this thread is tracing this build already. It must live until `stop`."""
        return bool(self._attach(byref(self.state)))

    def stop(self) -> None:
        self._attach(None)

    def tallies(self) -> Iterator[tuple[str, str, int]]:
        for tally in self.state.tallies:
            if tally.count:
                yield tally.field.decode(), tally.operation.decode(), tally.count

    def steps(self) -> Iterator[tuple[str, str, int, int, int, int]]:
        for s in self._steps[: self.state.count]:
            numbers = s.units, s.weight, s.word_excess, s.field_excess
            yield s.field.decode(), s.operation.decode(), *numbers
