"""DER's values, over the core's reader, and how to write them."""

from __future__ import annotations

from typing import NamedTuple

from .._native import Refused
from .._native import der as reader
from ..errors import DecodeError

MAX_BYTES = 1 << 20
_LONGEST_OID = 1024

BOOLEAN, INTEGER, BIT_STRING, OCTET_STRING, NULL, OID = range(1, 7)
UTC_TIME, GENERALIZED_TIME, SEQUENCE, SET = 23, 24, 0x30, 0x31
IMPLICIT, EXPLICIT = 0x80, 0xA0
"""Add a field's number to these."""

_TYPE_NAMES = {
    BOOLEAN: "BOOLEAN",
    INTEGER: "INTEGER",
    BIT_STRING: "BIT STRING",
    OCTET_STRING: "OCTET STRING",
    NULL: "NULL",
    OID: "OBJECT IDENTIFIER",
    SEQUENCE: "SEQUENCE",
    SET: "SET",
}
_CAUSES = {
    "DER_CUT_SHORT": "the DER is cut short",
    "DER_MALFORMED": "the DER is malformed: a tag or a length is wrong",
    "DER_TRAILING": "there are bytes past the end of the DER",
    "DER_TOO_DEEP": f"the DER is nested too deeply: the limit is {reader.MAX_DEPTH} levels",
}


def too_long() -> DecodeError:
    return DecodeError("a DER object is too long: the limit is 1 MiB")


def malformed(what: str, fault: str) -> DecodeError:
    return DecodeError(f"{what} is malformed: {fault}")


def type_name(tag: int) -> str:
    return _TYPE_NAMES.get(tag, f"tag {tag:#04x}")


class Element(NamedTuple):
    """`what` names the element in errors."""

    tag: int
    content: bytes

    def __bytes__(self) -> bytes:
        length = len(self.content)
        digits = length.to_bytes((length.bit_length() + 7) // 8, "big")
        header = [self.tag, length] if length < 0x80 else [self.tag, 0x80 + len(digits), *digits]
        return bytes(header) + self.content

    def of(self, tag: int, what: str) -> bytes:
        if self.tag != tag:
            raise malformed(what, f"its type is {type_name(self.tag)}, not {type_name(tag)}")
        return self.content

    def items(self, what: str, tag: int = SEQUENCE, most: int = MAX_BYTES) -> list[Element]:
        """`parse` has checked every level, so this finds no fault of DER."""
        return [Element(*item) for item in reader.split(self.of(tag, what), most)]

    def fields(self, what: str, count: int, tag: int = SEQUENCE) -> list[Element]:
        if len(items := self.items(what, tag, count + 1)) != count:
            amount = "few" if len(items) < count else "many"
            raise malformed(what, f"it has too {amount} fields, where it should have {count}")
        return items

    def integer(self, what: str) -> int:
        value = int.from_bytes(self.of(INTEGER, what), "big", signed=True)
        if self != integer(value):
            raise malformed(what, "it has a needless first byte" if self.content else "it is empty")
        return value

    def unsigned(self, what: str) -> int:
        """An INTEGER that cannot be negative. Some writers drop the 00 before a high byte, and
        some add more."""
        return int.from_bytes(self.of(INTEGER, what), "big")

    def boolean(self, what: str) -> bool:
        if len(self.of(BOOLEAN, what)) != 1:
            raise malformed(what, "its BOOLEAN is not one byte")
        return self.content != b"\0"

    def bits(self, what: str, tag: int = BIT_STRING) -> bytes:
        """A bit string of whole bytes. Some writers count its last zeros as unused."""
        if not (content := self.of(tag, what)):
            raise malformed(what, "it is empty")
        if content[0] > 7 or content[-1] % (1 << content[0]):
            raise malformed(what, "its count of unused bits is wrong")
        return content[1:]

    def oid(self, what: str) -> str:
        if not 0 < len(self.of(OID, what)) <= _LONGEST_OID or self.content[-1] & 0x80:
            raise malformed(what, f"its OID is cut short, or longer than {_LONGEST_OID:,} bytes")
        arcs, arc = [], 0
        for byte in self.content:
            if byte == 0x80 and arc == 0:
                raise malformed(what, "its OID has a needless byte")
            arc = arc << 7 | byte & 0x7F
            if byte < 0x80:
                arcs.append(arc)
                arc = 0
        first = min(arcs[0] // 40, 2)
        return ".".join(map(str, [first, arcs[0] - 40 * first, *arcs[1:]]))

    def algorithm(self, what: str) -> tuple[str, Element | None]:
        """An AlgorithmIdentifier: its OID, and any parameters."""
        if len(items := self.items(what, most=3)) not in (1, 2):
            raise malformed(what, "it is not an OID and its parameters")
        return items[0].oid(what), items[1] if items[1:] else None


def parse(data: bytes) -> Element:
    if len(data) > MAX_BYTES:
        raise too_long()
    try:
        reader.check(data)
    except Refused as refusal:
        raise DecodeError(_CAUSES[refusal.cause]) from None
    return Element(*reader.split(data, 1)[0])


def numbered(items: list[Element], tags: tuple[int, ...], what: str) -> dict[int, Element]:
    """Optional fields, by tag. They must come once each, in this order."""
    found = {item.tag: item for item in items}
    if [item.tag for item in items] != [tag for tag in tags if tag in found]:
        raise malformed(what, "a field is unknown, repeated or out of order")
    return found


null = Element(NULL, b"")


def integer(value: int) -> Element:
    length = (~value if value < 0 else value).bit_length() // 8 + 1
    return Element(INTEGER, value.to_bytes(length, "big", signed=True))


def bits(data: bytes) -> Element:
    return Element(BIT_STRING, b"\0" + data)


def oid(text: str) -> Element:
    first, second, *rest = map(int, text.split("."))
    content = bytearray()
    for arc in (40 * first + second, *rest):
        shifts = range(7 * (max(arc.bit_length() - 1, 0) // 7), -1, -7)
        content += bytes(arc >> shift & 0x7F | (0x80 if shift else 0) for shift in shifts)
    return Element(OID, bytes(content))


def sequence(*items: Element, tag: int = SEQUENCE) -> Element:
    return Element(tag, b"".join(map(bytes, items)))
