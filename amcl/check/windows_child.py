"""A command's process and pipes on Windows. posix_child.py says what the methods do."""

import errno
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, Queue, SimpleQueue
from threading import Thread
from typing import IO

assert sys.platform == "win32"

from .._native.windows import CREATE_SUSPENDED, Job  # noqa: E402

_SPECIAL_TO_CMD = '"%&<>^|\r\n'
_EXCEPTIONS = range(0xC0000000, 0xF0000000)  # exit(-1) gives 0xFFFFFFFF


def _resolved(command: Sequence[str]) -> list[str]:
    """As a shell would find it. CreateProcess alone would miss npx.cmd, for one."""
    program = shutil.which(command[0]) or command[0]
    # This also drops the trailing dots and spaces that Windows would ignore.
    words = [os.path.abspath(program) if os.path.dirname(program) else program, *command[1:]]
    if words[0].lower().endswith((".bat", ".cmd")):
        for word in words:
            if special := [each for each in word if each in _SPECIAL_TO_CMD]:
                reason = f"cmd.exe runs a batch file, and would obey the {special[0]!r} in {word!r}"
                raise OSError(errno.EINVAL, reason)
    return words


class Child:
    """It has a job of its own. Windows cannot poll pipes, so each is left to a thread."""

    def __init__(self, command: Sequence[str]) -> None:
        pipe, self._job = subprocess.PIPE, Job()
        # In a group of its own, it does not hear the Ctrl-C that is meant for us.
        flags = CREATE_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP
        child = None
        try:
            self.process = child = subprocess.Popen(
                _resolved(command), 0, stdin=pipe, stdout=pipe, stderr=pipe, creationflags=flags
            )
            self._job.start(child.pid)
        except BaseException:
            self._job.close()
            if child:
                with child:
                    child.kill()
            raise
        self._unsent: SimpleQueue[bytes] = SimpleQueue()
        # It is bounded, so that a flood waits in the pipe. After `close`, both readers find room.
        self._received: Queue[tuple[str, bytes]] = Queue(4)
        self._is_closed = False
        Thread(target=self._write, args=(child.stdin,), daemon=True).start()
        Thread(target=self._read, args=("stdout", child.stdout), daemon=True).start()
        Thread(target=self._read, args=("stderr", child.stderr), daemon=True).start()

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            while data := self._unsent.get():
                while data:
                    data = data[pipe.write(data) :]

    def _read(self, stream: str, pipe: IO[bytes]) -> None:
        with pipe:
            while not self._is_closed:
                self._received.put((stream, data := pipe.read(1 << 16)))
                if not data:
                    return

    def send(self, data: bytes) -> None:
        self._unsent.put(data)

    def receive(self, seconds: float) -> list[tuple[str, bytes]]:
        try:
            return [self._received.get(timeout=seconds)]
        except Empty:
            return []

    def end_input(self) -> None:
        self._unsent.put(b"")

    def kill(self) -> None:
        self._job.close()
        self.process.wait()

    def close(self) -> None:
        self._is_closed = True
        self.end_input()
        while self.receive(0):
            pass


def describe_exit(status: int) -> str:
    if status in _EXCEPTIONS:
        return f"it ended with the exception 0x{status:08X}"
    return f"it exited with status {status}"
