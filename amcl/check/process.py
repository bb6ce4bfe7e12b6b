"""An adapter that is a command. It may crash, hang or babble, and must not outlive the run."""

import json
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NoReturn

from .._encoding.shallow_json import load_json
from ..errors import Error
from .adapters import STDERR_BYTES, Fault, Message

if sys.platform == "win32":
    from .windows_child import Child, describe_exit
else:
    from .posix_child import Child, describe_exit

LONGEST_REPLY = 1 << 20
STARTING_SECONDS = 3
"""Added to the time-out of a new process's first request."""

_EXITING_SECONDS, _POLL_SECONDS = 1, 0.05
_VERDICTS = ("result", "rejected", "unsupported")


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
    """One life of the command."""

    def __init__(self, command: Sequence[str]) -> None:
        try:
            self._child = Child(command)
        except OSError as error:
            raise Error(f"cannot run {command[0]!r}: {error.strerror}") from None
        self._output = self._errors = b""
        self._ended: set[str] = set()

    def _read(self, seconds: float) -> bool:
        """Whether anything came."""
        received = self._child.receive(seconds)
        for stream, data in received:
            if not data:
                self._ended.add(stream)
            elif stream == "stdout":
                self._output += data
            else:
                self._errors = (self._errors + data)[-STDERR_BYTES:]
        return bool(received)

    def exchange(self, request: Message, seconds: float, stated: float) -> Message:
        self._child.send(json.dumps(request).encode() + b"\n")
        deadline = time.monotonic() + seconds
        while b"\n" not in self._output.lstrip():
            if len(self._output) > LONGEST_REPLY:
                self._fail("flood", f"it wrote over {LONGEST_REPLY:,} bytes with no end of line")
            if (left := deadline - time.monotonic()) <= 0:
                self._fail("time-out", f"no reply in {stated:g} s; does it flush its output?")
            # A child of the adapter may keep the pipe open after the adapter has died.
            had_died = self._has_exited()
            if "stdout" in self._ended or (not self._read(min(left, _POLL_SECONDS)) and had_died):
                self._fail("crash", self._last_words())
        line, _, self._output = self._output.lstrip().partition(b"\n")
        reply = _parse(line)
        if reply is None or reply["id"] != request["id"]:
            is_late = reply is not None and reply["id"] == request["id"] - 1
            what = "a second reply to the last request" if is_late else "no reply to the request"
            # What it writes to stderr next often explains the line.
            self._child.end_input()
            self._wait_until(self._has_exited)
            text = line.removesuffix(b"\r")[:200].decode(errors="replace")
            self._fail("junk", f"this is {what}: {text}")
        return reply

    def _has_exited(self) -> bool:
        return self._child.process.poll() is not None

    def _wait_until(self, condition: Callable[[], bool]) -> None:
        """For a moment at most, with its pipes kept clear."""
        deadline = time.monotonic() + _EXITING_SECONDS
        while not condition() and time.monotonic() < deadline:
            self._read(0.002)
            self._output = b""

    def _last_words(self) -> str:
        self._wait_until(self._has_exited)
        status = self._child.process.returncode
        return "it closed its output" if status is None else describe_exit(status)

    def _fail(self, kind: str, detail: str) -> NoReturn:
        self._child.kill()
        self._wait_until(lambda: "stderr" in self._ended)
        raise Fault(kind, detail, self._errors.decode(errors="replace").replace("\r\n", "\n"))

    def stop(self, politely: bool) -> None:
        try:
            if politely:
                self._child.end_input()
                self._wait_until(self._has_exited)
        finally:
            self._child.kill()
            self._child.close()


class CommandAdapter:
    """Starts the command when it is needed, and again after each fault."""

    def __init__(self, command: Sequence[str], timeout: float) -> None:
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
