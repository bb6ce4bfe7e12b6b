"""The standard output, which may be in a legacy code page, or a pipe whose reader has left."""

import errno
import io
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager


def escape_what_cannot_be_encoded() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _is_closed_pipe(error: OSError) -> bool:
    if sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None:
        return stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    return isinstance(error, BrokenPipeError) and error.filename is None


@contextmanager
def until_the_reader_leaves() -> Iterator[None]:
    """The block ends quietly there, as when it is piped to `head`."""
    try:
        yield
        print(end="", flush=True)
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        # Or else Python would try again as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
