"""PEM, of RFC 7468, as files really hold it."""

from __future__ import annotations

import re
from base64 import b64decode, b64encode
from typing import TYPE_CHECKING, NamedTuple

from .._arguments import as_bytes
from ..errors import DecodeError
from . import der

if TYPE_CHECKING:
    from .._arguments import BytesLike

_BOUNDARY = re.compile(r"-----(BEGIN|END) ([A-Z0-9 #.]{1,64})-----")
_LINE = 64


class Block(NamedTuple):
    label: str
    body: str
    line: int

    def __str__(self) -> str:
        return f"the {self.label} block at line {self.line}"

    def to_der(self) -> bytes:
        if len(self.body) > 4 * der.MAX_BYTES:  # whatever its indentation
            raise der.too_long()
        try:
            return b64decode("".join(self.body.split()), validate=True)
        except ValueError:
            raise DecodeError(f"{self} is not base64") from None


def read(data: BytesLike | str) -> tuple[bytes, list[Block]]:
    """The input as bytes, and its blocks. DER has none, even if it quotes one."""
    raw = data.encode(errors="replace") if isinstance(data, str) else as_bytes(data)
    if raw[:1] == b"\x30" and b"\x80" < raw[1:2] <= b"\x84":
        return raw, []
    # PEM is ASCII. Nothing else can be part of it, such as a byte-order mark or UTF-16's zeros.
    text = raw.replace(b"\0", b"").decode("ascii", errors="ignore")
    blocks, marks, line, counted = [], _BOUNDARY.finditer(text), 1, 0
    for begin in marks:
        line, counted = line + text.count("\n", counted, begin.start()), begin.start()
        if begin[1] == "END":
            raise DecodeError(f"the END {begin[2]} at line {line} has no BEGIN")
        if not (end := next(marks, None)) or end.groups() != ("END", begin[2]):
            raise DecodeError(f"the {begin[2]} block at line {line} has no END; is it cut short?")
        blocks.append(Block(begin[2], text[begin.end() : end.start()], line))
    return raw, blocks


def write(label: str, data: bytes) -> bytes:
    text = b64encode(data).decode()
    lines = [text[at : at + _LINE] for at in range(0, len(text), _LINE)]
    return "\n".join([f"-----BEGIN {label}-----", *lines, f"-----END {label}-----\n"]).encode()
