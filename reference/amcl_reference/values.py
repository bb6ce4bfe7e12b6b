"""What field elements and points have in common: a curve, bytes and a pickle.

Each curve gets its own subclass of every kind of value, such as its own Fp and its own Fr.
Two values then mix only if they have the same type.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, cast

from .errors import DecodeError, Error

if TYPE_CHECKING:
    from .curves import Curve

BytesLike = bytes | bytearray | memoryview
V = TypeVar("V", bound="Value")


class Value(ABC):
    """An immutable member of one of a curve's fields or groups."""

    __slots__ = ()
    curve: ClassVar[Curve]

    @classmethod
    def specialise(cls: type[V], curve: Any, name: str, *law: type, **constants: object) -> type[V]:
        """Make the subclass that `curve` offers as its attribute `name`. A point has a law too."""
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

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (self.curve, type(self).__name__, self.to_bytes())


def _unpickle(curve: Curve, type_name: str, data: bytes) -> Any:
    return getattr(curve, type_name).from_bytes(data)


def describe(value: object) -> str:
    """Name the type of a value that was not expected."""
    return value.label() if isinstance(value, Value) else type(value).__name__


def abbreviate(n: int) -> str:
    """Write a small number in full, and a large one by its two ends."""
    return str(n) if n < 1 << 64 else f"{hex(n)[:10]}..{hex(n)[-4:]}"


def as_bytes(data: BytesLike) -> bytes:
    """Copy a bytes-like object. Plain `bytes(data)` would take an int too."""
    return bytes(memoryview(data))


def require_length(data: bytes, length: int, what: str) -> None:
    if len(data) != length:
        raise DecodeError(f"{what} has {length} bytes, not {len(data)}")


def require_format(asked: str | None, offered: list[str], what: str) -> None:
    if asked not in (None, *offered):
        choices = ", ".join(offered)
        raise Error(f"the reference has no format {asked!r} for {what}; choose from: {choices}")
