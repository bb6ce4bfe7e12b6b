"""What the calls on many items share: threads, and errors that say which item was bad."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any, TypeVar

from ._arguments import within
from .errors import Error

T = TypeVar("T")
R = TypeVar("R")

MOST_THREADS = 1024
_CHUNK = 1020  # a whole number of the core's batches


def require_many(items: object, noun: str) -> None:
    """Strings and mappings are iterable too, but would be read as small ints or as their keys."""
    if type(items) is list:
        return
    is_view_of_bytes = isinstance(items, memoryview) and items.itemsize == 1
    if is_view_of_bytes or isinstance(items, (bytes, bytearray, str, Mapping)):
        hint = "; pass its .keys() or its .values()" if isinstance(items, Mapping) else ""
        raise TypeError(f"expected an iterable of {noun}s, not one {type(items).__name__}{hint}")


def each(function: Callable[[T], R], items: Iterable[T], noun: str) -> list[R]:
    """The function of each item as it comes, since an iterator may refill one buffer.

    An error gains the item's place, in its message and as `index`.
    """
    require_many(items, noun)
    results: list[R] = []
    for item in items:
        try:
            results.append(function(item))
        except (TypeError, Error) as error:
            at_index(error, len(results), noun)
            raise
    return results


def at_index(error: Any, index: int, noun: str) -> Any:
    error.args, error.index = (f"{noun} {index}: {error}",), index
    return error


def thread_count(threads: int) -> int:
    if not hasattr(threads, "__index__"):
        raise TypeError(f"threads is an int, not {type(threads).__name__}")
    return within(threads, 1, MOST_THREADS, "threads")


def in_threads(function: Callable[[T], R], arguments: Iterable[T]) -> list[R]:
    """Each call in its own thread, the first in the caller's. Calls into C release the GIL.

    If the caller is interrupted, the others are not waited for. Where no thread can start, as in
    a browser, the caller does the work in order, so that the first error is the same.
    """
    first, *others = arguments
    if not others:
        return [function(first)]
    from concurrent.futures import Future
    from threading import Thread

    def run(argument: T, future: Future[R]) -> None:
        try:
            future.set_result(function(argument))
        except BaseException as error:
            future.set_exception(error)

    # An executor would refuse work once the main thread has ended.
    def start(argument: T) -> Callable[[], R]:
        future: Future[R] = Future()
        try:
            Thread(target=run, args=(argument, future), name="amcl").start()
        except RuntimeError:
            return lambda: function(argument)
        return future.result

    results = [start(argument) for argument in others]
    return [function(first), *(result() for result in results)]


def in_parts(function: Callable[[slice], R], count: int, threads: int, least: int) -> list[R]:
    """The function of each of up to `threads` even parts of a list, of `least` items or more."""
    parts = max(1, min(thread_count(threads), count // least))
    ends = pairwise(count * i // parts for i in range(parts + 1))
    return in_threads(function, (slice(start, stop) for start, stop in ends))


def in_chunks(
    function: Callable[[Sequence[T]], list[R]], items: Sequence[T], threads: int, least: int
) -> list[R]:
    """A function from a list to a list, applied a chunk at a time. If it gives fewer results than
    it had items, the results end there.

    Chunks bound the scratch space, and let an error or Ctrl-C stop every thread soon.
    """
    ends = [len(items)]

    def run(part: slice) -> list[R]:
        results: list[R] = []
        while (at := part.start + len(results)) < min(part.stop, *ends):
            chunk = items[at : min(at + _CHUNK, part.stop)]
            results += (done := function(chunk))
            if len(done) < len(chunk):
                ends.append(at + len(done))
        return results

    try:
        return [r for results in in_parts(run, len(items), threads, least) for r in results][
            : min(ends)
        ]
    finally:
        ends.append(0)
