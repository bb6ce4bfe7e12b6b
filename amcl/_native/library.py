"""Loading the extensions, and choosing a back end."""

from __future__ import annotations

import os
from functools import cache
from itertools import count, takewhile
from typing import TYPE_CHECKING, Any

from ..errors import BackendError
from ._on_request import ON_REQUEST

if TYPE_CHECKING:
    from typing_extensions import Buffer

__all__ = ["blank_bytes", "blank_like", "ffi", "lib", "operation_at", "share"]

try:
    from .._core import ffi, lib
    from .._direct import blank_bytes, blank_like, operation_at, share
except ModuleNotFoundError as error:
    raise ImportError(
        f"amcl's C core is not built ({error}). In a checkout, run `make build` and use "
        ".venv/bin/python, or run `pip install .`; amcl_reference works without it"
    ) from None

_NAMES = takewhile(bool, map(lib.amcl_backend_name, count()))
BACKENDS: dict[str, int] = {ffi.string(name).decode(): code for code, name in enumerate(_NAMES)}


class Refused(Exception):
    """The core returned a status other than OK. `cause` is its name, such as "NOT_ON_CURVE"."""

    def __init__(self, status: int, c_type: str = "amcl_status") -> None:
        self.cause: str = ffi.typeof(c_type).elements[status].removeprefix("AMCL_")


def check(status: int, c_type: str = "amcl_status") -> None:
    if status:
        raise Refused(status, c_type)


class OtherBuild:
    """The core's functions, from a library that was compiled on demand."""

    def __init__(self, path: os.PathLike[str]) -> None:
        from ctypes import CDLL

        self._library = CDLL(os.fspath(path))

    def pointer(self, c_type: Any, name: str) -> Any:
        from ctypes import addressof, c_char

        return ffi.cast(c_type, addressof(c_char.in_dll(self._library, name)))

    def __getattr__(self, name: str) -> Any:
        return self.pointer(ffi.typeof(ffi.addressof(lib, name)), name)


def available_backends() -> list[str]:
    """The back ends that this build has and this processor runs, fastest first. Those that are
    chosen only on request come last."""
    names = [name for name, code in reversed(BACKENDS.items()) if lib.amcl_backend_available(code)]
    return sorted(names, key=lambda name: name in ON_REQUEST)


def word_bits() -> int:
    return int(lib.amcl_word_bits())


@cache
def backend() -> str:
    available = available_backends()
    name = os.environ.get("AMCL_BACKEND") or available[0]
    if name not in available:
        reason = (
            "this processor or this build lacks it"
            if name in BACKENDS
            else "amcl has no such back end"
        )
        raise BackendError(
            f"AMCL_BACKEND is {name!r}, but {reason}; unset it, or choose from: "
            + ", ".join(available)
        )
    return name


_BYTES = ffi.typeof("uint8_t[]")


def allocate(size: int) -> Any:
    return ffi.new(_BYTES, size)


_uncleared = ffi.new_allocator(should_clear_after_alloc=False)


def scratch(size: int) -> Any:
    """As `allocate`, for what C writes before it reads. Clearing megabytes would hold the GIL."""
    return _uncleared("uint8_t[]", size)


def spans(*strings: Buffer) -> list[Any]:
    """A pointer and a length for each, with no copy. Those of one string make an amcl_bytes."""
    parts: list[Any] = []
    for string in strings:
        view = ffi.from_buffer(_BYTES, string)
        # Before Python 3.12.7, the collector may clear a memoryview that is still lent, and crash.
        # It runs finalizers first, so one that ends the loan prevents that.
        parts += view if type(string) is bytes else ffi.gc(view, ffi.release), len(view)
    return parts


def copy(buffer: Any) -> bytes:
    data: bytes = ffi.buffer(buffer)[:]
    return data


def unpack(buffer: Any, size: int) -> list[bytes]:
    data = copy(buffer)
    return [data[at : at + size] for at in range(0, len(data), size)]


def equal(a: bytes, b: bytes) -> bool:
    """In constant time, for strings of one length."""
    return len(a) == len(b) and bool(lib.amcl_bytes_equal(a, b, len(a)))
