"""The bytes or numbers in a text, whichever library printed it."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from ..._encoding.shallow_json import load_json
from ...errors import Error

Value = bytes | tuple[int, ...]

_WORD = re.compile(r"""[^][(){}<>\s,:;="'+*]+""")
_NAME = r"(?<![\w.])[^\W\d]\w*(?!\w)"
_COLON_HEX = re.compile(r"(?<!\w)(?:[0-9a-fA-F]{2}:\s*){12,}[0-9a-fA-F]{2}(?!\w)")
_POWER = r"(?:(?:\*\*|\^)\d+)?"
_LONGEST_LABEL = 24
_NOT_A_VALUE = re.compile(
    "|".join(
        [
            rf"\*\s*{_NAME}{_POWER}",  # * u, *v**2
            rf"<(?:EC )?{_NAME}",  # <EC Point, <G1Element
            rf"""(?!\w{{{_LONGEST_LABEL}}}){_NAME}["']?(?:\s*=|:)""",  # x:, 'c0':, y =
            rf"\b(?![0-9a-fA-F]+\s){_NAME}\s*(?=[(\[{{])",  # E(, Fp2 {
            r"(?<![\w.])\d{1,2}:(?=\s|0x)",  # 0:
            r"\b(?:[Tt]rue|[Ff]alse|G[12Tt]|Fp\d*)\b",
        ]
    )
)
_AXIS = re.compile(r"""(?<!\w)([xyzt])["']?\s*[:=]""", re.IGNORECASE)
_FIRST_TERM_HAS_A_VARIABLE = re.compile(r"[(\s]*\d+\s*\*")
_IMAGINARY_THEN_REAL = re.compile(r"(?<!\w)(\d+)\s*\*\s*\w+\s*\+\s*(\d+)")


def _key_order(key: str) -> list[Any]:
    """x before y, e_2 before e_10, and the real part before the imaginary."""
    parts = re.split("([0-9]{1,9})", re.sub("^re", "a", key.lower()))
    return [int(part) if place % 2 else part for place, part in enumerate(parts)]


def _leaves(value: Any) -> list[str]:
    """The numbers and strings of any JSON. Flags, such as "infinity": false, are passed over."""
    if isinstance(value, Mapping):
        value = [value[key] for key in sorted(value, key=_key_order)]
    if isinstance(value, list):
        return [leaf for part in value for leaf in _leaves(part)]
    return [] if isinstance(value, bool) else [str(value)]


def _in_order_of_axes(text: str) -> str:
    """Labelled coordinates may come in any order."""
    before, *rest = _AXIS.split(text)
    parts = dict(zip(map(str.lower, rest[::2]), rest[1::2], strict=True))
    if 2 * len(parts) != len(rest):
        return text
    return " ".join([before, *(parts[axis] for axis in "xyzt" if axis in parts)])


def _without_labels(text: str) -> list[str]:
    text = _in_order_of_axes(_COLON_HEX.sub(lambda run: re.sub(r"[:\s]", "", run[0]), text))
    # Sage puts the highest power first.
    descends = _FIRST_TERM_HAS_A_VARIABLE.match(text)
    is_a_tower = "^" in text
    if descends and not is_a_tower:
        text = _IMAGINARY_THEN_REAL.sub(r"\2 \1", text)
    words = _WORD.findall(_NOT_A_VALUE.sub(" ", text))
    words = [re.sub(r"^(-?\d+|0x[0-9a-fA-F]+)n$", r"\1", word) for word in words]  # a BigInt
    return words[::-1] if descends and is_a_tower else words


def _ways_to_split(text: str) -> Iterator[tuple[list[str], bool]]:
    """The words, and whether together they may be one run of bytes."""
    if "{" in text:
        try:
            yield _leaves(load_json(text)), True
            return
        except (ValueError, RecursionError) as error:
            if text.count("{") != text.count("}"):
                raise Error(f"the value is not JSON: {error}") from None
    words = _without_labels(text)
    yield words, len(words) == 1 or all(len(word) < _LONGEST_LABEL for word in words)
    # What looks like a label may be a value, as in 1: 2: 1.
    yield _WORD.findall(text), True


def _number(word: str) -> int:
    try:
        return int(word, 10 if word.removeprefix("-").isdigit() else 16)
    except ValueError:
        raise Error(f"{word[:40]!r} is no number, in decimal or hex") from None


def _as_bytes(words: list[str], is_a_list: bool) -> bytes:
    """One run of hex, perhaps with spaces in it, or a list of bytes. Or else nothing."""
    with suppress(ValueError):
        if is_a_list and len(words) > 1:
            return bytes(map(_number, words)) if len(words) > 12 else b""
        return bytes.fromhex("".join(word.lower().removeprefix("0x") for word in words))
    return b""


def _values(words: list[str], may_be_bytes: bool, is_a_list: bool) -> Iterator[Value]:
    if data := may_be_bytes and _as_bytes(words, is_a_list):
        yield data
    if len(words) > 1:
        yield tuple(map(_number, words))
        if any(re.fullmatch(r"\d*[a-fA-F][0-9a-fA-F]*", word) for word in words):
            yield tuple(int(word, 16) for word in words)  # bare hex may happen to have no letter
        if len(words) > 12 and all(
            re.fullmatch("[0-9]{1,3}", word) and int(word) < 256 for word in words
        ):
            yield bytes(map(int, words))  # Go prints bytes with no commas
    elif words and "..." in words[0]:
        raise Error("the value was printed with its middle left out; print its bytes instead")
    elif not data:
        raise Error("the value is neither whole bytes of hex nor a list of numbers")


def readings(text: str) -> list[Value]:
    """Each way to read it, the likeliest first."""
    values: list[Value] = []
    errors = []
    for words, may_be_bytes in _ways_to_split(text.strip().removeprefix("\ufeff")):
        try:
            values += [*_values(words, may_be_bytes, is_a_list="," in text)]
        except Error as error:
            errors.append(error)
    if not values:
        raise errors[0]
    return [*dict.fromkeys(values)]
