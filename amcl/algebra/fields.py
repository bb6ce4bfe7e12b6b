"""Elements of finite fields: what holds in all of them, then the integers mod a prime."""

from __future__ import annotations

import os
from collections.abc import Iterable
from operator import index
from typing import TYPE_CHECKING, Any, ClassVar, SupportsIndex, TypeVar

from .._native import Buffer, Field, Refused, to_bytes
from ..errors import DecodeError, Error
from .values import Value, abbreviate, as_bytes

if TYPE_CHECKING:
    from .values import BytesLike

F = TypeVar("F", bound="FieldElement")
R = TypeVar("R", bound="RootedElement")

# Reducing a number this much longer than the modulus leaves a bias below 2^-128.
_SPARE_RANDOM_BYTES = 16
_new = object.__new__


def is_integer(value: object) -> bool:
    """Whether it is an int, or stands for one as NumPy's integers do."""
    return hasattr(type(value), "__index__")


class FieldElement(Value):
    """An element of the field of modulus^degree elements. In arithmetic, an int is reduced."""

    __slots__ = ()
    modulus: ClassVar[int]
    degree: ClassVar[int]
    _field: ClassVar[Field]

    @classmethod
    def from_coeffs(cls: type[F], coeffs: Iterable[SupportsIndex]) -> F:
        """The element with these coefficients, in the order of `coeffs`, each reduced."""
        reduced = [index(c) % cls.modulus for c in coeffs]
        if len(reduced) != cls.degree:
            raise Error(f"{cls._label()} has {cls.degree} coefficients, not {len(reduced)}")
        width = cls._field.size // cls.degree
        data = b"".join([c.to_bytes(width, "big") for c in reduced])
        return cls._wrap(cls._field.from_reduced(data))

    @classmethod
    def _int_to_buffer(cls, n: Any) -> Buffer:
        width = cls._field.size // cls.degree
        return cls._field.from_reduced((index(n) % cls.modulus).to_bytes(width, "big"))

    @classmethod
    def random(cls: type[F], nonzero: bool = False) -> F:
        """A uniform element, from the operating system's generator."""
        length = cls._field.size // cls.degree + _SPARE_RANDOM_BYTES
        while True:
            draws = (int.from_bytes(os.urandom(length), "big") for _ in range(cls.degree))
            element = cls.from_coeffs(draws)
            if element or not nonzero:
                return element

    @property
    def coeffs(self) -> tuple[int, ...]:
        """The coefficients over the prime field: each part of the constructor's, in turn."""
        data = self.to_bytes()
        width = len(data) // self.degree
        return tuple(int.from_bytes(data[i : i + width], "big") for i in range(0, len(data), width))

    # Arithmetic. The case of two elements comes first and inline, since its overhead shows.

    def __add__(self: F, other: F | int) -> F:
        cls = type(self)
        if type(other) is not cls:
            return self._with_integer("add", self._field.add, other)
        result = _new(cls)
        result._buffer = self._field.add(self._buffer, other._buffer)
        return result

    def __sub__(self: F, other: F | int) -> F:
        cls = type(self)
        if type(other) is not cls:
            return self._with_integer("subtract", self._field.sub, other)
        result = _new(cls)
        result._buffer = self._field.sub(self._buffer, other._buffer)
        return result

    def __mul__(self: F, other: F | int) -> F:
        cls = type(self)
        if type(other) is not cls:
            if isinstance(other, Scalable):
                return NotImplemented
            return self._with_integer("multiply", self._field.mul, other)
        result = _new(cls)
        result._buffer = self._field.mul(self._buffer, other._buffer)
        return result

    def __truediv__(self: F, other: F | int) -> F:
        if type(other) is not type(self):
            return self._with_integer("divide", self._divide, other)
        return self._wrap(self._divide(self._buffer, other._buffer))

    def __radd__(self: F, other: int) -> F:
        return self._with_integer("add", self._field.add, other)

    def __rsub__(self: F, other: int) -> F:
        return self._with_integer("subtract", lambda a, b: self._field.sub(b, a), other)

    def __rmul__(self: F, other: int) -> F:
        return self._with_integer("multiply", self._field.mul, other)

    def __rtruediv__(self: F, other: int) -> F:
        return self._with_integer("divide", lambda a, b: self._divide(b, a), other)

    def _with_integer(self: F, verb: str, operation: Any, other: object) -> F:
        if not is_integer(other):
            return self._cannot(verb, other)  # type: ignore[no-any-return]
        return self._wrap(operation(self._buffer, self._int_to_buffer(other)))

    def _divide(self, a: Buffer, b: Buffer) -> Buffer:
        try:
            return self._field.div(a, b)
        except Refused:
            raise self._no_inverse() from None

    def _no_inverse(self) -> ZeroDivisionError:
        return ZeroDivisionError(f"0 has no inverse in {self._label()}")

    def __neg__(self: F) -> F:
        return self._wrap(self._field.neg(self._buffer))

    def __pos__(self: F) -> F:
        return self

    def inverse(self: F) -> F:
        try:
            return self._wrap(self._field.invert(self._buffer))
        except Refused:
            raise self._no_inverse() from None

    def __pow__(self: F, exponent: int) -> F:
        """The time taken depends on the exponent, but not on the base."""
        if not is_integer(exponent):
            return NotImplemented
        n = index(exponent)
        # A nonzero exponent stays nonzero and keeps its sign, which matters to a base of 0.
        size = (abs(n) - 1) % (self.modulus**self.degree - 1) + 1 if n else 0
        try:
            return self._wrap(self._field.pow(self._buffer, -size if n < 0 else size))
        except Refused:
            raise self._no_inverse() from None

    def is_square(self) -> bool:
        """Zero counts as a square."""
        return self ** ((self.modulus**self.degree - 1) // 2) != self.modulus - 1

    # Bytes

    @classmethod
    def byte_length(cls) -> int:
        return cls._field.size

    def to_bytes(self) -> bytes:
        """Each coefficient in turn, big-endian, at the width of the modulus."""
        return to_bytes(self._buffer)

    @classmethod
    def from_bytes(cls: type[F], data: BytesLike) -> F:
        data = as_bytes(data)
        try:
            return cls._wrap(cls._field.decode(data))
        except Refused as refusal:
            if refusal.cause == "OUT_OF_RANGE":
                raise cls._out_of_range() from None
            raise DecodeError(
                f"an element of {cls._label()} has {cls.byte_length()} bytes, not {len(data)}"
            ) from None

    @classmethod
    def _out_of_range(cls) -> DecodeError:
        return DecodeError(f"a value is out of range for {cls._label()}: not below the modulus")

    def _to_stored(self) -> bytes:
        return self.to_bytes()

    @classmethod
    def _from_stored(cls: type[F], data: bytes) -> F:
        return cls.from_bytes(data)

    # Comparison: an element equals its canonical int, where it has one

    def _key(self) -> int | tuple[int, ...]:
        coeffs = self.coeffs
        return coeffs if any(coeffs[1:]) else coeffs[0]

    def __eq__(self, other: object) -> bool:
        if type(other) is type(self):
            return self._field.equal(self._buffer, other._buffer)
        return self._key() == other if isinstance(other, int) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __bool__(self) -> bool:
        return not self._field.is_zero(self._buffer)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(abbreviate, self.coeffs))})"


class Scalable(Value):
    """A value that a scalar multiplies from the left, and that judges the scalar itself."""

    __slots__ = ()


class RootedElement(FieldElement):
    """An element of a field in which the core takes square roots."""

    __slots__ = ()

    def sqrt(self: R) -> R:
        """The square root whose first nonzero coefficient is even."""
        try:
            return self._wrap(self._field.sqrt(self._buffer))
        except Refused:
            raise Error(f"{self!r} is not a square in {self._label()}") from None


class PrimeFieldElement(RootedElement):
    """An integer mod a prime: a coordinate in Fp, or a scalar in Fr."""

    __slots__ = ()
    degree = 1

    def __new__(cls, value: PrimeFieldElement | int = 0) -> PrimeFieldElement:
        if isinstance(value, cls):
            return value
        if not is_integer(value):
            raise cls._wrong_type(f"{cls._label()} takes an int", value)
        return cls._wrap(cls._int_to_buffer(value))

    def __int__(self) -> int:
        return int.from_bytes(to_bytes(self._buffer), "big")

    def _key(self) -> int:
        return int(self)
