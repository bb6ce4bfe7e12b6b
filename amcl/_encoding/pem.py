"""PEM, of RFC 7468, as files really hold it."""

from __future__ import annotations

import re
from base64 import b64decode, b64encode
from typing import TYPE_CHECKING, NamedTuple

from ..errors import DecodeError
from . import der

if TYPE_CHECKING:
    from .._arguments import BytesLike

# A BEGIN that is no whole boundary matches too, or its block would be lost in silence.
_BOUNDARY = re.compile(r"-{4,5}(?:(BEGIN|END)\s([A-Z0-9\s#.-]{1,64}?)-----|BEGIN)")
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
    view = memoryview(data.encode(errors="replace") if isinstance(data, str) else data)
    if b"\x30\x80" < bytes(view.cast("B")[:2] if view else b"") <= b"\x30\x84":
        if view.nbytes > der.MAX_BYTES:
            raise der.too_long()
        return bytes(view), []
    # Without its zeros, the ASCII of a UTF-16 file is ASCII.
    text = (raw := bytes(view)).replace(b"\0", b"").decode(errors="replace")
    blocks, marks, line, counted = [], _BOUNDARY.finditer(text), 1, 0
    for begin in marks:
        line, counted = line + text.count("\n", counted, begin.start()), begin.start()
        if not begin[1]:
            raise DecodeError(f"the BEGIN at line {line} is damaged or cut short")
        label = " ".join(begin[2].split())
        if begin[1] == "END":
            raise DecodeError(f"the END {label} at line {line} has no BEGIN")
        if not (end := next(marks, None)) or end.groups() != ("END", begin[2]):
            raise DecodeError(f"the {label} block at line {line} has no END; is it cut short?")
        blocks.append(Block(label, text[begin.end() : end.start()], line))
    return raw, blocks


def write(label: str, data: bytes) -> bytes:
    text = b64encode(data).decode()
    lines = [text[at : at + _LINE] for at in range(0, len(text), _LINE)]
    return "\n".join([f"-----BEGIN {label}-----", *lines, f"-----END {label}-----\n"]).encode()
