"""Long strings, a piece at a time. Python hears Ctrl-C only between calls into C."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from io import BytesIO
from itertools import chain
from typing import TYPE_CHECKING, Any

from .library import allocate, ffi, spans

if TYPE_CHECKING:
    from typing_extensions import Buffer

_COPIED_AT_ONCE = 1 << 24


def cut(length: int, size: int) -> Iterator[tuple[int, int]]:
    """The start and the length of each piece."""
    return ((start, min(size, length - start)) for start in range(0, length, size))


def feed(function: Any, state: Any, data: Buffer, size: int) -> None:
    """Call `function(state, pointer, count)` on each piece."""
    source, length = (data, len(data)) if type(data) is bytes else spans(data)
    if length <= size:
        function(state, source, length)
        return
    source, length = spans(data)
    for start, count in cut(length, size):
        function(state, source + start, count)


def written(length: int, size: int, write: Callable[[Any, int, int], object]) -> Iterator[Buffer]:
    """What `write(out, start, count)` puts in `out` for each piece. They share one buffer."""
    out = allocate(min(length, size))
    for start, count in cut(length, size):
        write(out, start, count)
        yield ffi.buffer(out, count)


def joined(pieces: Iterable[Buffer]) -> bytes:
    """Unlike `b"".join`, this copies each piece as it comes, and never the whole at once."""
    whole = BytesIO()
    whole.writelines(pieces)
    return whole.getvalue()


def concatenate(data: Buffer, ending: bytes = b"") -> bytes:
    """A copy that no other thread can change."""
    view = memoryview(data)
    if view.nbytes <= _COPIED_AT_ONCE:
        return bytes(view) + ending
    view = view.cast("B")
    pieces = (view[start : start + count] for start, count in cut(len(view), _COPIED_AT_ONCE))
    return joined(chain(pieces, [ending]))
