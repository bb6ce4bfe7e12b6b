"""What real files hold in place of DER, and OpenSSL reads: the BER of X.690, and padding after it.

A length may take more bytes than it needs or be left open, and a string may come in pieces. Each
element is given back as DER.
"""

from __future__ import annotations

from contextlib import suppress

from .._native.der import MAX_DEPTH
from ..errors import DecodeError
from . import der
from .der import Element, malformed

_CONSTRUCTED, _LONG_TAG, _OPEN_LENGTH = 0x20, 0x1F, 0x80
_PADDING = b"\0\xff\x1a \t\r\n"


class _Reader:
    """In each method, `end` is that of the nearest enclosing length, or None if there is none."""

    def __init__(self, data: bytes, what: str) -> None:
        if len(data) > der.MAX_BYTES:
            raise der.too_long()
        self.data, self.what, self.at = data, what, 0

    def _require(self, count: int, end: int | None) -> None:
        if end is None and self.at + count > len(self.data):
            raise DecodeError(f"{self.what} is cut short")
        if end is not None and self.at + count > end:
            raise malformed(self.what, f"a field at byte {self.at} overruns the one that holds it")

    def _take(self, count: int, end: int | None) -> bytes:
        self._require(count, end)
        self.at += count
        return self.data[self.at - count : self.at]

    def header(self, end: int | None) -> tuple[int, int | None]:
        """The tag, and the length unless it is left open."""
        start, [tag] = self.at, self._take(1, end)
        if tag & _LONG_TAG == _LONG_TAG:
            raise DecodeError(f"{self.what} has a tag above 30 at byte {start}, past amcl's limit")
        [length] = self._take(1, end)
        if tag == 0 or (length == _OPEN_LENGTH and not tag & _CONSTRUCTED):
            raise malformed(self.what, f"the tag or the length at byte {start} is wrong")
        if length == _OPEN_LENGTH:
            return tag, None
        if length > _OPEN_LENGTH:
            length = int.from_bytes(self._take(length - _OPEN_LENGTH, end), "big")
        self._require(length, end)
        return tag, length

    def element(self, end: int | None = None, depth: int = 0) -> Element:
        tag, length = self.header(end)
        if length is not None and not tag & _CONSTRUCTED:
            return Element(tag, self._take(length, end))
        if depth == MAX_DEPTH:
            raise DecodeError(f"{self.what} is nested too deeply: the limit is {MAX_DEPTH} levels")
        items = []
        if length is None:
            while not self.data.startswith(b"\0\0", self.at):
                items.append(self.element(end, depth + 1))
            self._take(2, end)
        else:
            end = self.at + length
            while self.at < end:
                items.append(self.element(end, depth + 1))
        if tag == der.OCTET_STRING | _CONSTRUCTED:
            pieces = (item.of(der.OCTET_STRING, f"a string in {self.what}") for item in items)
            return Element(der.OCTET_STRING, b"".join(pieces))
        return der.sequence(*items, tag=tag)


def split(data: bytes, what: str) -> tuple[Element, bytes]:
    """The first element, and the bytes after it."""
    reader = _Reader(data, what)
    return reader.element(), data[reader.at :]


def parse(data: bytes, what: str) -> Element:
    with suppress(DecodeError):
        return der.parse(data)  # the core's reader is far quicker
    element, rest = split(data, what)
    if rest.strip(_PADDING):
        raise DecodeError(f"there are {len(rest):,} bytes past the end of {what}")
    return element


def first_field(data: bytes, what: str) -> bytes:
    """Just as it is written, which is how it was signed."""
    reader = _Reader(data, what)
    reader.header(None)
    start = reader.at
    reader.element()
    return data[start : reader.at]
