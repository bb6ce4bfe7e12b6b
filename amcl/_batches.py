"""What the calls on many items share: threads, and errors that say which item was bad."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import Any, TypeVar

from ._arguments import within
from .errors import Error

T = TypeVar("T")
R = TypeVar("R")

MOST_THREADS = 1024
_CHUNK = 1020  # a whole number of the core's batches


def each(function: Callable[[T], R], items: Iterable[T], noun: str) -> list[R]:
    """The function of each item. An error gains the item's place, in its message and as `index`."""
    results: list[R] = []
    for item in items:
        try:
            results.append(function(item))
        except (TypeError, Error) as error:
            raise at_index(error, len(results), noun) from None
    return results


def at_index(error: Any, index: int, noun: str) -> Exception:
    error.args, error.index = (f"{noun} {index}: {error}",), index
    assert isinstance(error, Exception)
    return error


def thread_count(threads: int) -> int:
    return within(threads, 1, MOST_THREADS, "threads")


def in_threads(function: Callable[[T], R], arguments: Iterable[T]) -> list[R]:
    """Each call in its own thread, the first in the caller's. Calls into C release the GIL."""
    first, *others = arguments
    if not others:
        return [function(first)]
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(len(others), "amcl") as pool:
        results = pool.map(function, others)
        return [function(first), *results]


def in_parts(function: Callable[[slice], R], count: int, threads: int, least: int) -> list[R]:
    """The function of each of up to `threads` even parts of a list, of `least` items or more."""
    parts = max(1, min(thread_count(threads), count // least))
    ends = pairwise(count * i // parts for i in range(parts + 1))
    return in_threads(function, (slice(start, stop) for start, stop in ends))


def in_chunks(
    function: Callable[[Sequence[T]], list[R]], items: Sequence[T], threads: int, least: int
) -> list[R]:
    """A function from a list to a list, applied a chunk at a time.

    That bounds the scratch space, and lets Ctrl-C be heard between calls into C.
    """

    def run(part: slice) -> list[R]:
        starts = range(part.start, part.stop, _CHUNK)
        return [r for at in starts for r in function(items[at : min(at + _CHUNK, part.stop)])]

    return [r for results in in_parts(run, len(items), threads, least) for r in results]
