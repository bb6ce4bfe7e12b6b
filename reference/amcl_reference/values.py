"""What field elements and points have in common: a curve, bytes and a pickle.

Each curve gets its own subclass of every kind of value, such as its own Fp and its own Fr.
Two values then mix only if they have the same type.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from operator import index
from typing import TYPE_CHECKING, Any, ClassVar, TypeGuard, TypeVar, cast

from .errors import DecodeError, Error

if TYPE_CHECKING:
    from .curves import Curve

BytesLike = bytes | bytearray | memoryview
T = TypeVar("T")
V = TypeVar("V", bound="Value")


class Value(ABC):
    """An immutable member of one of a curve's fields or groups."""

    __slots__ = ()
    curve: ClassVar[Curve]
    """The curve that this type belongs to. It is None in a field made by `field`."""

    @classmethod
    def specialise(cls: type[V], curve: Any, name: str, *law: type, **constants: object) -> type[V]:
        """Make the subclass that `curve` offers as its attribute `name`.

        For a class of points, `law` is the class that supplies their addition.
        """
        namespace = {"__slots__": (), "__module__": cls.__module__, "curve": curve, **constants}
        return cast("type[V]", type(name, (cls, *law), namespace))

    @classmethod
    def label(cls) -> str:
        """The type's name in messages, such as "bls12_381 G1"."""
        return f"{cls.curve.name} {cls.__name__}"

    @abstractmethod
    def to_bytes(self) -> bytes: ...

    def __bytes__(self) -> bytes:
        return self.to_bytes()

    @abstractmethod
    def _text(self, short: bool) -> str: ...

    def __repr__(self) -> str:
        return self._text(short=True)

    def __str__(self) -> str:
        return self._text(short=False)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (self.curve, type(self).__name__, self.to_bytes())


def _unpickle(curve: Curve, type_name: str, data: bytes) -> Any:
    return getattr(curve, type_name).from_bytes(data)


def belonging_v1(sample: Value, name: str, *arguments: object) -> Any:
    """Pickles name this function. It makes a vector, say, over the field or group of the sample."""
    return getattr(type(sample), name)(*arguments)


def describe(value: object) -> str:
    """Name the type of a value that was not expected."""
    return value.label() if isinstance(value, Value) else type(value).__name__


def number(n: int, modulus: int, short: bool) -> str:
    """In full, or else briefly: as a small number of either sign, or by its ends and its size."""
    if not short or n < 1 << 64:
        return str(n)
    if modulus - n < 1 << 64:
        return str(n - modulus)
    return f"{hex(n)[:10]}..{hex(n)[-4:]} ({n.bit_length()} bits)"


def is_integer(value: object) -> TypeGuard[int]:
    """Whether it is an int, or stands for one as NumPy's integers do. An array of them does not."""
    if not hasattr(type(value), "__index__"):
        return False
    try:
        index(value)  # type: ignore[arg-type]
    except TypeError:
        return False
    return True


def many(items: Iterable[T]) -> list[T]:
    """A list of them. A string would be read as small ints, and a mapping as its keys."""
    if isinstance(items, (BytesLike, str, Mapping)):
        raise TypeError(f"expected a list or another iterable, not one {type(items).__name__}")
    return list(items)


def as_bytes(data: BytesLike, what: str = "data") -> bytes:
    """Copy the argument named `what`. Plain `bytes(data)` would take an int too."""
    try:
        return bytes(memoryview(data))
    except TypeError:
        raise TypeError(f"{what} must be bytes-like, not {describe(data)}") from None


def require_length(data: bytes, length: int, what: str) -> None:
    if len(data) != length:
        raise DecodeError(f"{what} has {length} bytes, not {len(data)}")


def require_format(asked: str | None, offered: list[str], what: str) -> None:
    if asked not in (None, *offered):
        choices = ", ".join(offered)
        raise Error(f"the reference has no format {asked!r} for {what}; choose from: {choices}")
