"""A command's process and pipes on a POSIX system. windows_child.py has the same methods."""

import os
import select
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress

assert sys.platform != "win32"

# Its input ends when we do, even by SIGKILL. It then kills the adapter's process group, and the
# rest of its session, since a wrapper such as `timeout` makes a group of its own.
_GUARD = ("/bin/sh", "-c", 'read line; kill -s KILL -- "-$0"; pkill -KILL -s "$0"')


class Child:
    """It has a session of its own."""

    def __init__(self, command: Sequence[str]) -> None:
        pipe = subprocess.PIPE
        self.process = child = subprocess.Popen(
            command, bufsize=0, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
        )
        self._guard = subprocess.Popen(
            [*_GUARD, str(child.pid)], stdin=pipe, stderr=subprocess.DEVNULL, start_new_session=True
        )
        assert child.stdin and child.stdout and child.stderr  # noqa: PT018
        self._pipes = child.stdin, child.stdout, child.stderr
        self._in, out, err = (each.fileno() for each in self._pipes)
        self._streams = {out: "stdout", err: "stderr"}
        self._poller = select.poll()
        for descriptor in (self._in, out, err):
            os.set_blocking(descriptor, False)
        for descriptor in self._streams:
            self._poller.register(descriptor, select.POLLIN)
        self._unsent = b""

    def send(self, data: bytes) -> None:
        """It never waits, and is silent if the process has stopped reading."""
        self._unsent = data

    def _send_more(self) -> None:
        try:
            self._unsent = self._unsent[os.write(self._in, self._unsent) :]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self._unsent = b""

    def receive(self, seconds: float) -> list[tuple[str, bytes]]:
        """What came on "stdout" or "stderr" within that time. Each ends with empty bytes."""
        if self._unsent:
            self._send_more()
        received = []
        for descriptor, _ in self._poller.poll(1000 * seconds):
            if not (data := os.read(descriptor, 1 << 16)):
                self._poller.unregister(descriptor)
            received.append((self._streams[descriptor], data))
        return received

    def end_input(self) -> None:
        self._unsent = b""
        self._pipes[0].close()

    def kill(self) -> None:
        """The process and its descendants."""
        if self._guard.returncode is None:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self._guard.communicate()
        self.process.wait()

    def close(self) -> None:
        for pipe in self._pipes:
            pipe.close()


def describe_exit(status: int) -> str:
    return f"it exited with status {status}" if status >= 0 else f"signal {-status} killed it"
