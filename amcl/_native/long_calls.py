"""Hearing Ctrl-C during one call into C, on a message so long that it takes seconds."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import TypeVar

R = TypeVar("R")

_LONG_MESSAGE = 1 << 22  # ECIES, the slowest, takes a sixth of a second over this many bytes
_POLL_SECONDS = 0.1


def interruptibly(message_bytes: int, function: Callable[..., R], *arguments: object) -> R:
    """Python hears no signal while C runs, so a long call goes to a thread, and this one waits.

    If the wait is interrupted, the call runs to its end unheeded. The function and its arguments
    must therefore keep alive everything that C touches.
    """
    if message_bytes < _LONG_MESSAGE or threading.current_thread() is not threading.main_thread():
        return function(*arguments)
    from concurrent.futures import Future

    outcome: Future[R] = Future()

    def run() -> None:
        try:
            outcome.set_result(function(*arguments))
        except BaseException as error:
            outcome.set_exception(error)

    worker = threading.Thread(target=run, name="amcl", daemon=True)
    try:
        worker.start()
    except RuntimeError:  # no thread starts in a browser, or while the interpreter is ending
        return function(*arguments)
    while worker.is_alive():
        worker.join(_POLL_SECONDS)  # on Windows, an endless wait is deaf too
    return outcome.result()
