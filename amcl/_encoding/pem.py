"""PEM, of RFC 7468, as files really hold it."""

from __future__ import annotations

import re
from base64 import b64decode, b64encode
from typing import TYPE_CHECKING, NamedTuple

from .._arguments import bytes_like
from ..errors import DecodeError
from . import der

if TYPE_CHECKING:
    from .._arguments import BytesLike

# A BEGIN that is no whole boundary matches too, or its block would be lost in silence.
_BOUNDARY = re.compile(
    r"-{4,5}(?:(BEGIN|END)\s([A-Z0-9\s#.-]{1,64}?)-----|BEGIN|(?<=-----)B(?:E|EG|EGI)?(?![^-\s]))"
)
# As in a .env file, or a JSON string.
_ESCAPED_LINE_END = re.compile(r"\\{1,4}[nr]")
_NOT_BASE64 = re.compile(r"[^A-Za-z0-9+/=\s]")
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
            raise DecodeError(f"{self} is not base64: {self._fault()}") from None

    def _fault(self) -> str:
        if not (stray := _NOT_BASE64.search(self.body)):
            return "its length or its = padding is wrong; is some of it missing?"
        line = self.line + self.body.count("\n", 0, stray.start())
        return f"line {line} has {stray[0]!r}"


def _cut_begin(line: int) -> DecodeError:
    return DecodeError(f"the BEGIN at line {line} is damaged or cut short")


def _ends_in_dashes(text: str, start: int) -> bool:
    """Whether the text after `start` stops within the dashes of a BEGIN line.

    A line of dashes that has its line end is a rule. So is one that stands earlier too, as in the
    output of `openssl s_client`.
    """
    last = text[max(start, text.rfind("\n") + 1, text.rfind("\r") + 1) :]
    dashes = last.lstrip().lstrip("\ufeff")
    if dashes not in ("-", "--", "---", "----", "-----"):
        return False
    return text.splitlines().count(last) < 2


def read(data: BytesLike | str) -> tuple[bytes, list[Block]]:
    """The input as bytes, and its blocks. DER has none, even if it quotes one."""
    content = data.encode(errors="replace") if isinstance(data, str) else data
    view = memoryview(bytes_like(content, "data"))
    if b"\x30\x80" <= bytes(view.cast("B")[:2] if view else b"") <= b"\x30\x84":
        if view.nbytes > der.MAX_BYTES:
            raise der.too_long()
        return bytes(view), []
    # Without its zeros, the ASCII of a UTF-16 file is ASCII.
    text = (raw := bytes(view)).replace(b"\0", b"").decode(errors="replace")
    text = _ESCAPED_LINE_END.sub("\r", text)
    blocks, marks, line, counted, rest = [], _BOUNDARY.finditer(text), 1, 0, 0
    for begin in marks:
        line, counted = line + text.count("\n", counted, begin.start()), begin.start()
        if not begin[1]:
            raise _cut_begin(line)
        label = " ".join(begin[2].split())
        if begin[1] == "END":
            raise DecodeError(f"the END {label} at line {line} has no BEGIN")
        if not (end := next(marks, None)) or end.groups() != ("END", begin[2]):
            raise DecodeError(f"the {label} block at line {line} has no END; is it cut short?")
        blocks.append(Block(label, text[begin.end() : end.start()], line))
        rest = end.end()
    if _ends_in_dashes(text, rest):
        raise _cut_begin(text.count("\n") + 1)
    return raw, blocks


def write(label: str, data: bytes) -> bytes:
    text = b64encode(data).decode()
    lines = [text[at : at + _LINE] for at in range(0, len(text), _LINE)]
    return "\n".join([f"-----BEGIN {label}-----", *lines, f"-----END {label}-----\n"]).encode()
