"""From a stranger's bytes to objects. Names are only looked up in tables."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from reprlib import repr as brief
from typing import TYPE_CHECKING, Any, TypeVar

from .._arguments import as_bytes, byte_count, bytes_like
from .._batches import each
from ..algebra.any_field import _fields, field
from ..algebra.curve import Curve
from ..algebra.lookup import curve, curve_names, resolve
from ..errors import DecodeError, Error
from .names import KEYS, MAGIC, MOST_DEPTH, MOST_KEYS_OF_ONE_HASH, VERSION, name_of, place, types_of
from .writing import integer_bytes

if TYPE_CHECKING:
    from .._arguments import BytesLike

T = TypeVar("T")

_MOST_FIELDS = 64
_moduli: set[int] = set()
"""Of the fields that data has brought into this process, which keeps them for good."""
_CONSTANTS = {b"n": None, b"f": False, b"t": True}


class _Reader:
    def __init__(self, data: bytes, curves: list[Curve] | None) -> None:
        self.data, self.at = data, len(MAGIC) + 1
        self.curves = None if curves is None else {name_of(E): E for E in curves}
        self.path: list[object] = []
        """Of the item that is being read, and so of any fault."""

    def take(self, count: int) -> bytes:
        if count > len(self.data) - self.at:
            raise DecodeError("it is cut short")
        self.at += count
        return self.data[self.at - count : self.at]

    def length(self) -> int:
        n = 0
        for shift in range(0, 63, 7):
            [byte] = self.take(1)
            n |= (byte & 0x7F) << shift
            if byte < 0x80:
                if byte or not shift:
                    return n
                break
        raise DecodeError("a length is too long, or is not in its shortest form")

    def string(self, tag: bytes) -> str | bytes | int:
        if tag not in (b"s", b"b", b"i"):
            raise DecodeError(f"no item here starts with the byte {tag.hex()}")
        data = self.take(self.length())
        if tag == b"b":
            return data
        if tag == b"i":
            if integer_bytes(n := int.from_bytes(data, "big", signed=True)) != data:
                raise DecodeError("an int is not in its shortest form")
            return n
        try:
            return data.decode(errors="surrogatepass")
        except UnicodeDecodeError:
            raise DecodeError("a text is not UTF-8") from None

    def expect(self, kind: type[T], what: str) -> T:
        if not isinstance(item := self.string(self.take(1)), kind):
            raise DecodeError(f"{what} must be {kind.__name__}, not {type(item).__name__}")
        return item

    def named_curve(self, name: str) -> Curve:
        if name not in (curve_names() if self.curves is None else self.curves):
            raise DecodeError(f"the curve {brief(name)} is not expected; pass it in curves=")
        return curve(name) if self.curves is None else self.curves[name]

    def owner(self) -> Any:
        if self.data[self.at : self.at + 1] != b"i":
            return self.named_curve(self.expect(str, "a curve's name"))
        if (p := self.expect(int, "a modulus")) not in _fields:
            if len(_moduli) >= _MOST_FIELDS:
                raise DecodeError(
                    f"data may bring only {_MOST_FIELDS} new fields into a process; "
                    "call amcl.field on this one's modulus first"
                )
            _moduli.add(field(p).modulus)
        return field(p)

    def value(self) -> object:
        owner = self.owner()
        name, data = self.expect(str, "a type's name"), self.expect(bytes, "a value")
        value: Any
        if name in KEYS and isinstance(owner, Curve):
            written = bytes(value := KEYS[name].from_bytes(owner, data))
        elif kind := types_of(owner).get(name):
            written = (value := kind._from_stored(data))._to_stored()
        else:
            raise DecodeError(f"its curve or field has no type named {brief(name)}")
        if written != data:
            raise DecodeError(f"a value of the type {name} is not in its canonical form")
        return value

    def child(self, step: object) -> Any:
        self.path.append(step)
        item = self.item()
        self.path.pop()
        return item

    def mapping(self, count: int) -> dict[Any, Any]:
        found: dict[Any, Any] = {}
        hashes: Counter[int] = Counter()
        for done in range(count):
            key = self.child(...)
            try:
                hashes[digest := hash(key)] += 1
            except TypeError:
                raise DecodeError("a key of a dict holds a list or a dict") from None
            if hashes[digest] > MOST_KEYS_OF_ONE_HASH:
                raise DecodeError(f"more than {MOST_KEYS_OF_ONE_HASH} keys of a dict collide")
            found[key] = self.child(key)
            if len(found) <= done:
                raise DecodeError("a dict has one key twice")
        return found

    def item(self) -> object:
        if (tag := self.take(1)) in _CONSTANTS:
            return _CONSTANTS[tag]
        if tag == b"v":
            return self.value()
        if tag == b"c":
            return self.named_curve(self.expect(str, "a curve's name"))
        if tag not in (b"d", b"l", b"u"):
            return self.string(tag)
        if len(self.path) == MOST_DEPTH:
            raise DecodeError(f"it is nested more than the limit of {MOST_DEPTH} deep")
        if (count := self.length()) > len(self.data) - self.at:
            raise DecodeError("it is cut short")
        if tag == b"d":
            return self.mapping(count)
        items = [*map(self.child, range(count))]
        return items if tag == b"l" else tuple(items)


def loads(
    data: BytesLike, curves: Iterable[Curve | str] | None = None, max_bytes: int = 1 << 24
) -> Any:
    """Decode what `dumps` wrote. It runs no code, compiles nothing, and checks every member of a
    group.

    It takes values of the built-in curves, or else of just the `curves` that are given. Bad data,
    or more than `max_bytes` of it, raises a DecodeError. The caller must still check that each
    item is of the type that it expects.
    """
    if isinstance(curves, Curve):
        raise TypeError("curves is a list of curves, not one curve")
    if (size := byte_count(data := bytes_like(data, "data"))) > max_bytes:
        raise DecodeError(f"the data has {size:,} bytes, and max_bytes is {max_bytes:,}")
    data = as_bytes(data, "data")
    if not data.startswith(MAGIC) or len(data) == len(MAGIC):
        raise DecodeError("this is not what amcl.dumps writes, which starts with 'amcl'")
    if (version := data[len(MAGIC)]) != VERSION:
        raise DecodeError(f"the data is of version {version}, and this amcl reads only {VERSION}")
    reader = _Reader(data, None if curves is None else each(resolve, curves, "curve"))
    try:
        item = reader.item()
    except Error as error:
        raise DecodeError(f"cannot load the data{place(reader.path)}: {error}") from None
    if reader.at < size:
        raise DecodeError(f"the data has {size - reader.at:,} more bytes after its end")
    return item
