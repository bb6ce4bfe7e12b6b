"""An adapter that is a command. It may crash, hang or babble, and must not outlive the run."""

import json
import os
import select
import signal
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

from .._encoding.shallow_json import load_json
from ..errors import Error
from .adapters import STDERR_BYTES, Fault, Message

LONGEST_REPLY = 1 << 20
STARTING_SECONDS = 3
"""Added to the time-out of a new process's first request."""

_EXITING_SECONDS, _POLL_SECONDS = 1, 0.05
_VERDICTS = ("result", "rejected", "unsupported")
# Its input ends when we do, even by SIGKILL. It then kills the adapter's process group, and the
# rest of its session, since a wrapper such as `timeout` makes a group of its own.
_GUARD = ("/bin/sh", "-c", 'read line; kill -s KILL -- "-$0"; pkill -KILL -s "$0"')


def _no_constant(name: str) -> NoReturn:
    raise ValueError(name)


def _parse(line: bytes) -> Message | None:
    with suppress(ValueError):
        reply = load_json(line, parse_constant=_no_constant)
        if isinstance(reply, dict) and "id" in reply:
            # Some JSON libraries write every field of a struct, and leave the unused ones empty.
            given = [name for name in _VERDICTS[1:] if reply.get(name)]
            if reply.get("result") is not None or not given:
                given += [name for name in ("result", "rejected") if name in reply][:1]
            if len(given) == 1:
                return {"id": reply["id"], given[0]: reply[given[0]]}
    return None


class _Process:
    """One life of the command, in a session of its own."""

    def __init__(self, command: Sequence[str]) -> None:
        pipe = subprocess.PIPE
        try:
            self._child = child = subprocess.Popen(
                command, bufsize=0, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
            )
        except OSError as error:
            raise Error(f"cannot run {command[0]!r}: {error.strerror}") from None
        self._guard = subprocess.Popen(
            [*_GUARD, str(child.pid)], stdin=pipe, stderr=subprocess.DEVNULL, start_new_session=True
        )
        assert child.stdin and child.stdout and child.stderr  # noqa: PT018
        self._pipes = child.stdin, child.stdout, child.stderr
        self._in, self._out, self._err = (each.fileno() for each in self._pipes)
        self._poller = select.poll()
        for descriptor in (self._in, self._out, self._err):
            os.set_blocking(descriptor, False)
        self._poller.register(self._out, select.POLLIN)
        self._poller.register(self._err, select.POLLIN)
        self._unsent = self._output = self._errors = b""
        self._has_ended = False

    def _send(self) -> None:
        try:
            self._unsent = self._unsent[os.write(self._in, self._unsent) :]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self._unsent = b""

    def _read(self, seconds: float) -> bool:
        """Whether anything came."""
        events = self._poller.poll(1000 * seconds)
        for descriptor, _ in events:
            if not (data := os.read(descriptor, 1 << 16)):
                self._poller.unregister(descriptor)
                self._has_ended |= descriptor == self._out
            elif descriptor == self._out:
                self._output += data
            else:
                self._errors = (self._errors + data)[-STDERR_BYTES:]
        return bool(events)

    def exchange(self, request: Message, seconds: float, stated: float) -> Message:
        self._unsent, deadline = json.dumps(request).encode() + b"\n", time.monotonic() + seconds
        while b"\n" not in self._output.lstrip():
            if len(self._output) > LONGEST_REPLY:
                self._fail("flood", f"it wrote over {LONGEST_REPLY:,} bytes with no end of line")
            if self._unsent:
                self._send()
            if (left := deadline - time.monotonic()) <= 0:
                self._fail("time-out", f"no reply in {stated:g} s; does it flush its output?")
            # A child of the adapter may keep the pipe open after the adapter has died.
            had_died = self._child.poll() is not None
            if self._has_ended or (not self._read(min(left, _POLL_SECONDS)) and had_died):
                self._fail("crash", self._last_words())
        line, _, self._output = self._output.lstrip().partition(b"\n")
        reply = _parse(line)
        if reply is None or reply["id"] != request["id"]:
            is_late = reply is not None and reply["id"] == request["id"] - 1
            what = "a second reply to the last request" if is_late else "no reply to the request"
            # What it writes to stderr next often explains the line.
            self._pipes[0].close()
            self._wait()
            self._fail("junk", f"this is {what}: {line[:200].decode(errors='replace')}")
        return reply

    def _wait(self) -> int | None:
        """A moment for it to exit by itself, with its pipes kept clear."""
        deadline = time.monotonic() + _EXITING_SECONDS
        while self._child.poll() is None and time.monotonic() < deadline:
            self._read(0.002)
            self._output = b""
        return self._child.returncode

    def _last_words(self) -> str:
        status = self._wait()
        if status is None:
            return "it closed its output"
        return f"it exited with status {status}" if status >= 0 else f"signal {-status} killed it"

    def _fail(self, kind: str, detail: str) -> NoReturn:
        self._read(0)
        raise Fault(kind, detail, self._errors.decode(errors="replace"))

    def stop(self, politely: bool) -> None:
        try:
            if politely:
                self._pipes[0].close()
                self._wait()
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._child.pid, signal.SIGKILL)
            self._guard.communicate()
            self._child.wait()
            for pipe in self._pipes:
                pipe.close()


class CommandAdapter:
    """Starts the command when it is needed, and again after each fault."""

    def __init__(self, command: Sequence[str], timeout: float) -> None:
        if os.name != "posix":
            raise Error("a command can be checked only on a POSIX system; on Windows, use WSL")
        self._command, self._timeout = command, timeout
        self._process: _Process | None = None

    def ask(self, request: Message) -> Message:
        seconds = self._timeout
        if self._process is None:
            self._process, seconds = _Process(self._command), seconds + STARTING_SECONDS
        try:
            return self._process.exchange(request, seconds, self._timeout)
        except BaseException:
            self.close(politely=False)
            raise

    def close(self, politely: bool = True) -> None:
        process, self._process = self._process, None
        if process:
            process.stop(politely)
