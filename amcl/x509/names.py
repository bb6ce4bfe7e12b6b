"""Distinguished names, as the strings of RFC 4514."""

import re

from .._encoding.der import SET, Element

_SHORT_NAMES = {
    "2.5.4.3": "CN",
    "2.5.4.6": "C",
    "2.5.4.7": "L",
    "2.5.4.8": "ST",
    "2.5.4.9": "STREET",
    "2.5.4.10": "O",
    "2.5.4.11": "OU",
    "0.9.2342.19200300.100.1.1": "UID",
    "0.9.2342.19200300.100.1.25": "DC",
}
# By tag: UTF8, Numeric, Printable, Teletex, IA5, Visible, Universal and BMP.
_ENCODINGS = {
    12: "utf-8",
    18: "ascii",
    19: "ascii",
    20: "latin-1",
    22: "ascii",
    26: "ascii",
    28: "utf-32-be",
    30: "utf-16-be",
}
_SPECIAL = re.compile(r'["+,;<>\\]|\A[ #]| \Z')
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u200e\u200f\u2028-\u202e\u2066-\u2069]")


def _value(element: Element) -> str:
    """What is no string is in hex. Control characters are escaped, so a name is one line."""
    try:
        text = element.content.decode(_ENCODINGS[element.tag])
    except (KeyError, UnicodeDecodeError):
        return "#" + bytes(element).hex()
    text = _SPECIAL.sub(r"\\\g<0>", text)
    return _CONTROL.sub(lambda match: "\\" + match[0].encode().hex("\\").upper(), text)


def _attribute(element: Element, what: str) -> str:
    kind, value = element.fields(f"an attribute of {what}", 2)
    oid = kind.oid(f"an attribute of {what}")
    return f"{_SHORT_NAMES.get(oid, oid)}={_value(value)}"


def read_name(element: Element, what: str) -> str:
    parts = [part.items(what, SET) for part in reversed(element.items(what))]
    return ",".join("+".join(_attribute(item, what) for item in part) for part in parts if part)
