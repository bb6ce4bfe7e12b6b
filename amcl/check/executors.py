"""Where `--jobs` and `--scheduler` send the shards."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager

from ..errors import Error
from .adapters import require_processes


def _follow_the_parent() -> None:
    """A worker leaves Ctrl-C to its parent, and ends when that does."""
    signal.signal(signal.SIGINT, lambda *_: None)
    parent = multiprocessing.parent_process()
    assert parent

    def wait() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=wait, daemon=True).start()


@contextmanager
def processes(count: int) -> Iterator[Executor]:
    require_processes()
    # A forked worker would inherit the pipes by which adapters learn that their run has ended.
    context, others = multiprocessing.get_context("spawn"), set(multiprocessing.active_children())
    with ProcessPoolExecutor(count, context, _follow_the_parent) as pool:
        try:
            yield pool
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            raise


@contextmanager
def cluster(address: str) -> Iterator[Executor]:
    try:
        from distributed import Client
    except ModuleNotFoundError:
        raise ImportError("--scheduler needs Dask: pip install distributed") from None
    try:
        client = Client(address, timeout=10)
    except (OSError, ValueError) as error:
        raise Error(f"cannot reach a Dask scheduler at {address!r}: {error}") from None
    with client:
        yield client.get_executor(pure=False)
