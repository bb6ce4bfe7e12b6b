"""A lock that a forked child never inherits in its locked state."""

from __future__ import annotations

from os import getpid
from threading import Lock


class ForkSafeLock:
    """Use it as `with lock.in_this_process():`. Each process gets a lock of its own.

    A fork may come while another thread holds the lock, and that thread does not exist in the
    child. So the holder must prepare its changes aside, and publish them in one assignment.
    """

    __slots__ = ("_by_process",)

    def __init__(self) -> None:
        self._by_process: dict[int, Lock] = {}

    def in_this_process(self) -> Lock:
        # Ctrl-C cannot come between a plain lock's `with` and its body, as it could if this class
        # had an `__enter__`. Threads that race here get the same lock from `setdefault`.
        process = getpid()
        return self._by_process.get(process) or self._by_process.setdefault(process, Lock())
