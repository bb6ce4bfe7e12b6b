"""From objects to bytes."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from operator import index
from typing import Any

from .._keys import Key
from ..algebra.curve import Curve
from ..algebra.fields import is_integer
from ..algebra.prepared import PreparedPoint
from ..algebra.values import Value
from ..errors import Error
from .names import KEYS, MAGIC, MOST_DEPTH, MOST_KEYS_OF_ONE_HASH, VERSION, name_of, place, types_of


def _length(n: int) -> bytes:
    """Seven bits to a byte, the lowest first. The top bit says that another follows."""
    return bytes([n]) if n < 0x80 else bytes([n & 0x7F | 0x80]) + _length(n >> 7)


def _string(tag: bytes, data: bytes) -> bytes:
    return tag + _length(len(data)) + data


def _text(text: str) -> bytes:
    return _string(b"s", text.encode(errors="surrogatepass"))


def integer_bytes(n: int) -> bytes:
    return n.to_bytes(max(n, ~n).bit_length() // 8 + 1, "big", signed=True)


@cache
def _heading(kind: Any) -> bytes:
    """The owner of a type of values, and then its name there."""
    owner = kind.curve or getattr(kind, "_item_type", None) or getattr(kind, "field", kind)
    [name] = [name for name, each in types_of(owner).items() if each is kind]
    if kind.curve:
        return _text(name_of(owner)) + _text(name)
    return _string(b"i", integer_bytes(owner.modulus)) + _text(name)


def _leaf(item: Any) -> bytes | None:
    if item is None or isinstance(item, bool):
        return {None: b"n", False: b"f", True: b"t"}[item]
    if isinstance(item, Value):
        return b"v" + _heading(type(item)) + _string(b"b", item._to_stored())
    if isinstance(item, Key):
        name = next(name for name, kind in KEYS.items() if isinstance(item, kind))
        return b"v" + _text(name_of(item.curve)) + _text(name) + _string(b"b", bytes(item))
    if isinstance(item, Curve):
        return b"c" + _text(name_of(item))
    if isinstance(item, str):
        return _text(item)
    if isinstance(item, (bytes, bytearray, memoryview)):
        return _string(b"b", bytes(item))
    return _string(b"i", integer_bytes(index(item))) if is_integer(item) else None


def _write(item: Any, out: bytearray, path: tuple[object, ...]) -> None:
    children: Iterable[tuple[object, object]]
    if isinstance(item, Mapping):
        if max(Counter(map(hash, item)).values(), default=0) > MOST_KEYS_OF_ONE_HASH:
            raise Error(
                f"more than {MOST_KEYS_OF_ONE_HASH} keys of the dict{place(path)} have one hash, "
                "which loads refuses; store a list of its items"
            )
        out += b"d" + _length(len(item))
        children = ((key, part) for key, value in item.items() for part in (key, value))
    elif isinstance(item, (list, tuple)):
        out += (b"l" if isinstance(item, list) else b"u") + _length(len(item))
        children = enumerate(item)
    elif leaf := _leaf(item):
        out += leaf
        return
    else:
        hint = "; store its .point" if isinstance(item, PreparedPoint) else ""
        raise TypeError(
            "dumps takes dicts, lists, tuples, ints, text, bytes, None, and amcl's field elements, "
            "points, members of GT, vectors, polynomials, curves and keys on curves, "
            f"not the {type(item).__name__}{place(path)}{hint}"
        )
    if len(path) == MOST_DEPTH:
        raise Error(f"the data holds itself, or is nested more than {MOST_DEPTH} deep")
    for step, child in children:
        _write(child, out, (*path, step))


def dumps(data: object) -> bytes:
    """Encode data as bytes that `loads` can read. The data may be made of dicts, lists, tuples,
    ints, text, bytes, None and amcl's values.

    Secrets are written as they are, with no encryption.
    """
    _write(data, out := bytearray([*MAGIC, VERSION]), ())
    return bytes(out)
