"""The other side of the protocol, as a Python object."""

import json
import sys
import traceback
from collections.abc import Mapping
from typing import Any

from ..errors import Error
from .wire import from_json, to_json

VERSION = 1
STDERR_BYTES = 2000

Message = dict[str, Any]


class Fault(Exception):
    """No reply came. `kind` is "crash", "time-out", "flood" or "junk"."""

    def __init__(self, kind: str, detail: str, stderr: str) -> None:
        super().__init__(kind, detail, stderr)
        self.kind, self.detail, self.stderr = kind, detail, stderr


def require_processes() -> None:
    if sys.platform == "emscripten":
        raise Error(
            "a browser cannot start a process; give amcl.check.run an object, not a command"
        )


def reply_of(adapter: object, request: Message) -> Message:
    reply = {"id": request["id"]}
    method = getattr(adapter, request["op"].replace(".", "_"), None)
    if method is None:
        return reply | {"unsupported": True}
    args = from_json(request["args"])
    try:
        result = method(*args)
    except NotImplementedError:
        return reply | {"unsupported": True}
    except (ValueError, ZeroDivisionError) as error:
        return reply | {"rejected": str(error)}
    return reply | {"result": to_json(result)}


def serve(adapters: Mapping[str, object]) -> None:
    """Turn Python objects into an adapter command, which answers requests until its input ends.

    `adapters` maps the name of each curve to the object that answers for it.
    """
    for line in sys.stdin:
        request = json.loads(line)
        print(json.dumps(reply_of(adapters.get(request["curve"]), request)), flush=True)


class ObjectAdapter:
    def __init__(self, adapter: object) -> None:
        self._adapter = adapter

    def ask(self, request: Message) -> Message:
        try:
            return reply_of(self._adapter, request)
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # a panic in a Rust extension is no Exception
            detail = f"it raised {type(error).__name__}"
            raise Fault("crash", detail, traceback.format_exc()[-STDERR_BYTES:]) from None

    def close(self) -> None:
        pass
