"""Reading the arguments that many functions take."""

from __future__ import annotations

import os
from collections.abc import Mapping
from operator import index
from typing import TYPE_CHECKING, TypeVar

from .errors import DecodeError, Error

if TYPE_CHECKING:
    from typing_extensions import Buffer

    from .rng import Drbg

    BytesLike = Buffer

T = TypeVar("T")


def _view(data: BytesLike, what: str) -> memoryview:
    try:
        return memoryview(data)
    except TypeError:
        hint = "; use .encode() for text, or bytes.fromhex for hex" if isinstance(data, str) else ""
        raise TypeError(f"{what} must be bytes-like, not {type(data).__name__}{hint}") from None


def as_bytes(data: BytesLike, what: str) -> bytes:
    """Copy the argument named `what`. Plain `bytes(data)` would take an int too."""
    return data if type(data) is bytes else bytes(_view(data, what))


def bytes_like(data: BytesLike, what: str) -> BytesLike:
    """The argument named `what`, for C to read once where it lies. Only a strided one is copied."""
    if type(data) is bytes:
        return data
    view = _view(data, what)
    return view if view.c_contiguous else bytes(view)


def byte_count(data: BytesLike) -> int:
    """Plain `len` counts items, which may be wider than bytes."""
    return memoryview(data).nbytes


def choose(choices: Mapping[str, T], name: str, complaint: str) -> T:
    """Look up an option by name. `complaint` starts the error, as in "G1 has no format"."""
    if not isinstance(name, str):
        raise TypeError(f"expected one of {', '.join(choices)} as a str, not {type(name).__name__}")
    if name not in choices:
        raise Error(f"{complaint} {name!r}; choose from: {', '.join(choices)}")
    return choices[name]


def within(value: int, least: int, most: int, what: str) -> int:
    if not least <= (number := index(value)) <= most:
        raise Error(f"{what} must be from {least} to {most:,}")
    return number


def exactly(length: int, data: BytesLike, what: str) -> bytes:
    view = _view(data, what)  # which stops a bytearray from changing its length
    if view.nbytes != length:
        raise DecodeError(f"{what} has {length} bytes, not {view.nbytes}")
    return bytes(view)


def require_tag(tag: bytes, what: str = "dst") -> None:
    if not tag:
        raise Error(f"{what}, the domain separation tag, must not be empty")


def random_bytes(length: int, rng: Drbg | None) -> bytes:
    if rng is None:
        return os.urandom(length)
    if not hasattr(rng, "generate"):
        raise TypeError(f"rng is an amcl.rng.Drbg, not {type(rng).__name__}")
    return exactly(length, rng.generate(length), "what rng.generate gives")
