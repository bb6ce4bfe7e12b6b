"""A line that says how far long work has come. Quick work and logs never show it."""

from __future__ import annotations

import sys
from collections.abc import Collection, Iterator
from contextvars import ContextVar
from time import monotonic
from typing import TypeVar

T = TypeVar("T")

_QUIET_SECONDS = 1.0
_SECONDS_BETWEEN_LINES = 0.1
_is_inside = ContextVar("is_inside", default=False)


def _is_on_terminal() -> bool:
    try:
        return sys.stderr.isatty()
    except (AttributeError, ValueError):  # it is None, a logger's stand-in, or closed
        return False


class Progress:
    """`with Progress("proving", 8) as progress:`, and `progress.advance()` after each step.

    The line goes to stderr if that is a terminal, and is wiped when the block ends. Inside
    another such block, this one says nothing.
    """

    def __init__(self, label: str, total: int) -> None:
        self._label, self._total, self._done = label, max(1, total), 0
        self._due, self._line = monotonic() + _QUIET_SECONDS, ""
        self._is_silent = False

    def __enter__(self) -> Progress:
        self._is_silent, self._token = _is_inside.get(), _is_inside.set(True)
        return self

    def __exit__(self, *exception: object) -> None:
        _is_inside.reset(self._token)
        if self._line:
            print(f"\r{' ' * len(self._line)}\r", end="", file=sys.stderr, flush=True)

    def advance(self, steps: int = 1) -> None:
        self._done += steps
        if (now := monotonic()) < self._due:
            return
        self._due = now + _SECONDS_BETWEEN_LINES
        if not self._is_silent and _is_on_terminal():
            self._line = f"{self._label}: {100 * self._done // self._total}%"
            print(f"\r{self._line}", end="", file=sys.stderr, flush=True)

    def over(self, items: Collection[T]) -> Iterator[T]:
        """Each item is one step, which is done when the next is asked for."""
        for item in items:
            yield item
            self.advance()
