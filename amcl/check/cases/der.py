"""An ECDSA signature in DER, and the ways of writing it that only a lax reader takes."""

from collections.abc import Callable

from ..._encoding.der import INTEGER, SEQUENCE, SET, Element, integer

Writer = Callable[[int, int], bytes]
"""Of the two halves of a right signature."""


def _element(tag: int, content: bytes) -> bytes:
    return bytes(Element(tag, content))


def _integer(n: int) -> bytes:
    return bytes(integer(n))


def signature(r: int, s: int) -> bytes:
    return _element(SEQUENCE, _integer(r) + _integer(s))


def _either_half(write: Callable[[int], bytes]) -> list[Writer]:
    return [
        lambda r, s: _element(SEQUENCE, write(r) + _integer(s)),
        lambda r, s: _element(SEQUENCE, _integer(r) + write(s)),
    ]


def _with_content(change: Callable[[bytes], bytes]) -> list[Writer]:
    return _either_half(lambda n: _element(INTEGER, change(integer(n).content)))


def _with_value(change: Callable[[int], int]) -> list[Writer]:
    return _either_half(lambda n: _integer(change(n)))


def _outside(write: Callable[[int, bytes], bytes]) -> Writer:
    return lambda r, s: write(SEQUENCE, _integer(r) + _integer(s))


def _anywhere(write: Callable[[int, bytes], bytes]) -> list[Writer]:
    """`write` takes the tag and the content of one of the three elements."""
    return [_outside(write), *_either_half(lambda n: write(*integer(n)))]


def _in_long_form(digits: int, extra: int = 0) -> list[Writer]:
    def write(tag: int, content: bytes) -> bytes:
        # From 128 bytes on, one digit is what DER asks for.
        count = max(digits, 1 + (len(content) > 127))
        return bytes([tag, 0x80 + count]) + (len(content) + extra).to_bytes(count, "big") + content

    return _anywhere(write)


def _with_length_off_by(error: int) -> list[Writer]:
    def write(tag: int, content: bytes) -> bytes:
        length = len(content) + error
        return _element(tag, bytes(length))[: -length or None] + content

    return _anywhere(write)


def _with_tag(change: Callable[[int], list[int]]) -> list[Writer]:
    return _anywhere(lambda tag, content: bytes(change(tag)) + _element(tag, content)[1:])


def _followed(inside: bytes, outside: bytes) -> Writer:
    return _outside(lambda tag, content: _element(tag, content + inside) + outside)


UNPADDED = _with_content(lambda content: content.removeprefix(b"\0"))
"""A half whose top bit is set becomes negative."""


def spoilers(order: int, limit: int) -> dict[str, list[Writer]]:
    """By family. `limit` is the least number that does not fit the bytes of the order."""
    extras = b"\0", b"\0\0", b"\5\0", b"\2\1\1"
    return {
        "lengths in the long form": _in_long_form(1),
        "lengths with leading zeros": _in_long_form(2) + _in_long_form(4),
        "lengths that overflow": _in_long_form(5, 1 << 32) + _in_long_form(9, 1 << 64),
        "huge lengths": _in_long_form(4, (1 << 32) - 256) + _in_long_form(4, (1 << 31) - 256),
        "an indefinite length": _anywhere(lambda tag, body: bytes([tag, 0x80]) + body + b"\0\0"),
        "wrong lengths": _with_length_off_by(1) + _with_length_off_by(-1),
        "needless zero bytes": [
            *_with_content(lambda content: b"\0" + content),
            *_with_content(lambda content: bytes(3) + content),
        ],
        "negative numbers": [
            *_with_value(lambda n: -n),
            *_with_value(lambda n: n - order),
            *_with_value(lambda n: n - limit),
        ],
        "numbers that overflow": [
            *_with_value(lambda n: n + limit),
            *_with_value(lambda n: n + (limit << 64)),
        ],
        "halves plus a multiple of r": [
            *_with_value(lambda n: n + order),
            *_with_value(lambda n: n + (order << 8)),
        ],
        "bytes after the sequence": [_followed(b"", extra) for extra in extras],
        "bytes after s": [_followed(extra, b"") for extra in extras],
        "wrong tags": [
            *_with_tag(lambda tag: [tag ^ 0x20]),
            *_with_tag(lambda tag: [tag | 0x80]),
            *_with_tag(lambda tag: [SET if tag == SEQUENCE else 4]),
        ],
        "tags in the long form": _with_tag(lambda tag: [tag | 0x1F, tag & 0x1F]),
        "missing parts": [
            *_with_content(lambda content: b""),
            lambda r, s: _element(SEQUENCE, _integer(r)),
            lambda r, s: _element(SEQUENCE, b""),
            lambda r, s: signature(r, s)[:1],
            lambda r, s: b"",
        ],
        "no DER at all": [
            lambda r, s: (r * limit + s).to_bytes((limit.bit_length() - 1) // 4, "big")
        ],
    }
