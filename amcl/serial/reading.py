"""From a stranger's bytes to objects. Names are only looked up in tables."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from reprlib import repr as brief
from typing import TYPE_CHECKING, Any, TypeVar

from .._arguments import as_bytes, byte_count, bytes_like
from .._batches import each
from ..algebra.any_field import field
from ..algebra.curve import Curve
from ..algebra.lookup import curve, curve_names, resolve
from ..errors import DecodeError, Error
from .names import KEYS, MAGIC, MOST_DEPTH, VERSION, name_of, types_of
from .writing import integer_bytes

if TYPE_CHECKING:
    from .._arguments import BytesLike

T = TypeVar("T")

_MOST_FIELDS = 8  # each costs a test of primality
_MOST_KEYS_OF_ONE_HASH = 256  # a dict takes quadratic time over them
_CONSTANTS = {b"n": None, b"f": False, b"t": True}


class _Reader:
    def __init__(self, data: bytes, curves: list[Curve]) -> None:
        self.data, self.at = data, len(MAGIC) + 1
        self.curves = {name_of(E): E for E in curves}
        self.moduli: set[int] = set()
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
        if name not in self.curves and name not in curve_names():
            raise DecodeError(f"the curve {brief(name)} is not built in; pass it in curves=")
        return self.curves.get(name) or curve(name)

    def owner(self) -> Any:
        if self.data[self.at : self.at + 1] != b"i":
            return self.named_curve(self.expect(str, "a curve's name"))
        self.moduli.add(p := self.expect(int, "a modulus"))
        if len(self.moduli) > _MOST_FIELDS:
            raise DecodeError(f"it has more than the limit of {_MOST_FIELDS} fields of its own")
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
        for _ in range(count):
            key = self.child(...)
            try:
                hashes[digest := hash(key)] += 1
            except TypeError:
                raise DecodeError("a key of a dict holds a list or a dict") from None
            if hashes[digest] > _MOST_KEYS_OF_ONE_HASH:
                raise DecodeError(f"more than {_MOST_KEYS_OF_ONE_HASH} keys of a dict collide")
            if key in found:
                raise DecodeError("a dict has one key twice")
            found[key] = self.child(key)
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

    def place(self) -> str:
        """A stranger's keys are shown only if they are short and plain."""
        steps = (
            brief(step) if type(step) is str or (type(step) is int and abs(step) < 2**64) else "..."
            for step in self.path[:8]
        )
        return " at " + "".join(f"[{step}]" for step in steps) if self.path else ""


def loads(data: BytesLike, curves: Iterable[Curve] = (), max_bytes: int = 1 << 24) -> Any:
    """What `dumps` wrote. It runs no code, compiles nothing, and checks every member of a group.

    A curve from the toolkit must be among `curves`. Bad data, or more than `max_bytes` of it,
    raises a DecodeError. The caller must still check that each item is of the type that it expects.
    """
    if (size := byte_count(data := bytes_like(data, "data"))) > max_bytes:
        raise DecodeError(f"the data has {size:,} bytes, and max_bytes is {max_bytes:,}")
    data = as_bytes(data, "data")
    if not data.startswith(MAGIC) or len(data) == len(MAGIC):
        raise DecodeError("this is not what amcl.dumps writes, which starts with 'amcl'")
    if (version := data[len(MAGIC)]) != VERSION:
        raise DecodeError(f"the data is of version {version}, and this amcl reads only {VERSION}")
    reader = _Reader(data, each(resolve, curves, "curve"))
    try:
        item = reader.item()
    except Error as error:
        raise DecodeError(f"cannot load the data{reader.place()}: {error}") from None
    if reader.at < size:
        raise DecodeError(f"the data has {size - reader.at:,} more bytes after its end")
    return item
