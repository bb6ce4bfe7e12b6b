"""Finite fields: what holds in all of them, then the integers mod a prime."""

from __future__ import annotations

import secrets
import sys
from abc import abstractmethod
from collections.abc import Iterable
from operator import index
from typing import ClassVar, NoReturn, TypeVar

from . import display
from .errors import DecodeError, Error
from .hashing.expand import expand_message, uniform_length
from .hashing.suites import suite_of
from .values import BytesLike, Value, as_bytes, describe, is_integer, many, number, require_length

F = TypeVar("F", bound="FieldElement")
P = TypeVar("P", bound="PrimeFieldElement")
_LONGEST_REPR = 200


class FieldElement(Value):
    """An element of the field of modulus^degree elements: a vector of `degree` residues.

    Vectors add alike in every field. A subclass says how they multiply and invert.
    """

    __slots__ = ("_coeffs",)
    _coeffs: tuple[int, ...]
    modulus: ClassVar[int]
    """The prime that the coefficients are reduced by."""
    degree: ClassVar[int]
    """The number of coefficients in an element. The field has `modulus ** degree` elements."""

    @abstractmethod
    def _times(self: F, other: F) -> F: ...

    @abstractmethod
    def _reciprocal(self: F) -> F: ...

    @classmethod
    def from_coeffs(cls: type[F], coeffs: Iterable[int]) -> F:
        """The element with these coefficients, each taken mod the prime."""
        numbers = [index(c) for c in many(coeffs)]
        if len(numbers) != cls.degree:
            raise Error(f"{cls.label()} has {cls.degree} coefficients, not {len(numbers)}")
        return cls._reduced(numbers)

    @classmethod
    def _reduced(cls: type[F], coeffs: list[int]) -> F:
        element = object.__new__(cls)
        element._coeffs = tuple([c % cls.modulus for c in coeffs])
        return element

    @classmethod
    def from_canonical(cls: type[F], coeffs: Iterable[int]) -> F:
        """Like `from_coeffs`, for outside data, where reducing would hide a mistake."""
        coeffs = tuple(coeffs)
        if not all(map(is_integer, coeffs)):
            raise TypeError(f"the coefficients of {cls.label()} are ints")
        if not all(0 <= c < cls.modulus for c in coeffs):
            raise DecodeError(f"a value is out of range for {cls.label()}: not below the modulus")
        return cls.from_coeffs(coeffs)

    @classmethod
    def from_int(cls: type[F], n: int) -> F:
        """Return the element that the integer n stands for."""
        return cls._reduced([index(n)] + [0] * (cls.degree - 1))

    @classmethod
    def random(cls: type[F], nonzero: bool = False) -> F:
        """A uniform element, from the operating system's generator."""
        while True:
            element = cls.from_coeffs(secrets.randbelow(cls.modulus) for _ in range(cls.degree))
            if element or not nonzero:
                return element

    @property
    def coeffs(self) -> tuple[int, ...]:
        """The coefficients, as ints below the modulus."""
        return self._coeffs

    # Arithmetic

    def _operand(self: F, other: F | int) -> F | None:
        if type(other) is type(self) and not isinstance(other, int):
            return other
        return self.from_int(other) if is_integer(other) else None

    def __add__(self: F, other: F | int) -> F:
        if (b := self._operand(other)) is None:
            return NotImplemented
        return self._reduced([x + y for x, y in zip(self._coeffs, b._coeffs, strict=True)])

    def __neg__(self: F) -> F:
        return self._reduced([-c for c in self._coeffs])

    def __sub__(self: F, other: F | int) -> F:
        return NotImplemented if (b := self._operand(other)) is None else self + -b

    def __mul__(self: F, other: F | int) -> F:
        return NotImplemented if (b := self._operand(other)) is None else self._times(b)

    def __truediv__(self: F, other: F | int) -> F:
        return NotImplemented if (b := self._operand(other)) is None else self * b.inverse()

    def __radd__(self: F, other: int) -> F:
        return self.__add__(other)

    def __rsub__(self: F, other: int) -> F:
        return (-self).__add__(other)

    def __rmul__(self: F, other: int) -> F:
        return self.__mul__(other)

    def __rtruediv__(self: F, other: int) -> F:
        return NotImplemented if (a := self._operand(other)) is None else a / self

    def inverse(self: F) -> F:
        """Return 1 divided by this element. The inverse of 0 raises `ZeroDivisionError`."""
        if not self:
            raise ZeroDivisionError(f"0 has no inverse in {self.label()}")
        return self._reciprocal()

    def __pow__(self: F, exponent: int) -> F:
        """Square and multiply, from the top bit down."""
        if not is_integer(exponent):
            return NotImplemented
        exponent = index(exponent)
        base = self.inverse() if exponent < 0 else self
        power = self.from_int(1)
        for bit in f"{abs(exponent):b}":
            power = power * power
            if bit == "1":
                power = power * base
        return power

    # Square roots

    def is_square(self) -> bool:
        """Return whether the element has a square root, by Euler's criterion. Zero has one."""
        return not self or self ** ((self.modulus**self.degree - 1) // 2) == 1

    def is_odd(self) -> bool:
        """Whether the first nonzero coefficient is odd, which tells a from -a."""
        return next((c for c in self._coeffs if c), 0) % 2 == 1

    def sqrt(self: F) -> F:
        """The square root whose first nonzero coefficient is even, by Cipolla's method.

        In a field of q elements, find t such that d = t^2 - a has no root, and adjoin one, s.
        Then (t + s)^q = t - s, so (t + s)^(q + 1) = a, and half that power is a root of a.
        """
        if self == -self:
            return self
        if not self.is_square():
            raise Error(f"{self!r} is not a square in {self.label()}")
        t = self.random()
        while (d := t * t - self).is_square():
            t = self.random()
        u, v = self.from_int(1), self.from_int(0)  # the power so far is u + v*s
        for bit in f"{(self.modulus**self.degree + 1) // 2:b}":
            u, v = u * u + v * v * d, 2 * u * v
            if bit == "1":
                u, v = u * t + v * d, u + v * t
        return -u if u.is_odd() else u

    # Bytes: each coefficient in turn, big-endian, at the width of the modulus

    @classmethod
    def byte_length(cls) -> int:
        """Return the number of bytes that `to_bytes` writes."""
        return cls.degree * ((cls.modulus.bit_length() + 7) // 8)

    def to_bytes(self) -> bytes:
        """Encode each coefficient in turn, big-endian, in as many bytes as the modulus takes."""
        width = self.byte_length() // self.degree
        return b"".join(c.to_bytes(width, "big") for c in self._coeffs)

    @classmethod
    def from_bytes(cls: type[F], data: BytesLike) -> F:
        """Decode what `to_bytes` wrote. Any other bytes raise `DecodeError`."""
        data = as_bytes(data)
        require_length(data, cls.byte_length(), f"an element of {cls.label()}")
        width = len(data) // cls.degree
        starts = range(0, len(data), width)
        return cls.from_canonical(int.from_bytes(data[at : at + width], "big") for at in starts)

    # Comparison: an element equals its canonical int, where it has one

    def _key(self) -> int | tuple[int, ...]:
        return self._coeffs if any(self._coeffs[1:]) else self._coeffs[0]

    def __eq__(self, other: object) -> bool:
        if isinstance(other, FieldElement):
            return type(other) is type(self) and self._coeffs == other._coeffs
        return self._key() == index(other) if is_integer(other) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __bool__(self) -> bool:
        return any(self._coeffs)

    def _text(self, short: bool) -> str:
        numbers = [number(c, self.modulus, short) for c in self._coeffs]
        if short and sum(map(len, numbers)) > _LONGEST_REPR:
            numbers[4:] = ["..."]
        return f"{type(self).__name__}({', '.join(numbers)})"

    def _latex(self) -> str:
        return display.residue(self._coeffs[0], self.modulus)

    def _repr_latex_(self) -> str:
        letter = "p" if self.modulus == self.curve.p else "r"
        return rf"${self._latex()} \in {display.field(letter, self.modulus, self.degree)}$"


class PrimeFieldElement(FieldElement):
    """An integer mod a prime: a coordinate in Fp, or a scalar in Fr."""

    __slots__ = ()
    degree = 1
    """The number of coefficients in an element, which is 1 in a prime field."""

    def __new__(cls, value: PrimeFieldElement | int = 0) -> PrimeFieldElement:
        is_element = isinstance(value, PrimeFieldElement) and value.modulus == cls.modulus
        if not is_element and not is_integer(value):
            raise TypeError(f"{cls.label()} takes an int, not {describe(value)}")
        return cls.from_int(int(value))

    @classmethod
    def hash(
        cls: type[P],
        msg: BytesLike,
        dst: BytesLike,
        hash: str = "sha256",
        length: int | None = None,
    ) -> P:
        """Hash a message to an element by RFC 9380: expand it to `length` bytes,
        and reduce them.
        """
        k = cls._security_bits()
        if length is None:
            length = uniform_length(cls.modulus, k)
        return cls.from_int(
            int.from_bytes(
                expand_message(as_bytes(msg, "msg"), as_bytes(dst, "dst"), length, hash, k), "big"
            )
        )

    @classmethod
    def _security_bits(cls) -> int:
        return suite_of(cls.curve.G.ambient).security_bits

    def __int__(self) -> int:
        return self._coeffs[0]

    def __str__(self) -> str:
        return str(int(self))

    def __format__(self, format_spec: str) -> str:
        return format(int(self), format_spec)

    def _sympy_(self) -> NoReturn:
        """Or else SymPy would turn it into an Integer, and go on without the modulus."""
        raise sys.modules["sympy"].SympifyError(self)

    def _times(self: F, other: F) -> F:
        return self._reduced([self._coeffs[0] * other._coeffs[0]])

    def _reciprocal(self: F) -> F:
        return self._reduced([pow(self._coeffs[0], -1, self.modulus)])
