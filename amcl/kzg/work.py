"""Sharing many equal steps among threads."""

from collections.abc import Callable
from threading import Event
from typing import TypeVar

from .._batches import in_parts
from .._progress import Progress

T = TypeVar("T")


def for_each(step: Callable[[int], T], count: int, threads: int, label: str) -> list[T]:
    """The result of each step, in order. After an error or Ctrl-C, the other threads soon stop."""
    ended = Event()

    def run(part: slice) -> list[T]:
        results = []
        for at in range(count)[part]:
            results.append(step(at))
            if ended.is_set():
                break
            progress.advance()
        return results

    with Progress(label, count) as progress:
        try:
            return [result for part in in_parts(run, count, threads, least=1) for result in part]
        finally:
            ended.set()
