"""Elements of finite fields: what holds in all of them, then the integers mod a prime."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from operator import index
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn, SupportsIndex, TypeVar

from .._arguments import as_bytes, random_bytes
from .._batches import require_many
from .._native import Field, Operation, Refused, blank_like, equal
from ..errors import DecodeError, Error
from ..hashes import expand_message
from . import display
from .values import Value, number

if TYPE_CHECKING:
    import typing_extensions
    from typing_extensions import Self

    from .._arguments import BytesLike
    from ..rng import Drbg
    from .prime_fields import ModularElement
    from .scalar_field import ScalarElement

    # With the default, a bare `amcl.Poly` or `amcl.Vector` is one over Fr.
    F = typing_extensions.TypeVar("F", bound=ModularElement, default=ScalarElement)
else:
    F = TypeVar("F")


# Reducing a number this much longer than the modulus leaves a bias below 2^-128.
SPARE_RANDOM_BYTES = 16
_LONGEST_REPR = 200


def is_integer(value: object) -> bool:
    """Whether it is an int, or stands for one as NumPy's integers do. An array of them does not."""
    if not hasattr(type(value), "__index__"):
        return False
    try:
        index(value)  # type: ignore[arg-type]
    except TypeError:
        return False
    return True


class FieldElement(Value):
    """An element of the field of modulus^degree elements. In arithmetic, an int is reduced."""

    __slots__ = ()
    modulus: ClassVar[int]
    """The prime that the coefficients are reduced by: r in Fr, and p in the other fields."""
    degree: ClassVar[int]
    """The number of coefficients in an element. The field has `modulus ** degree` elements."""
    _field: ClassVar[Field]

    @classmethod
    def from_coeffs(cls, coeffs: Iterable[SupportsIndex]) -> Self:
        """Make an element from its coefficients, in the order of `coeffs`. Each is reduced."""
        require_many(coeffs, "coefficient")
        reduced = [index(c) % cls.modulus for c in coeffs]
        if len(reduced) != cls.degree:
            raise Error(f"{cls._label()} has {cls.degree} coefficients, not {len(reduced)}")
        width = cls._field.size // cls.degree
        return cls._wrap(b"".join([c.to_bytes(width, "big") for c in reduced]))

    @classmethod
    def _embed(cls, n: Any) -> bytes:
        width = cls._field.size // cls.degree
        return (index(n) % cls.modulus).to_bytes(width, "big").ljust(cls._field.size, b"\0")

    @classmethod
    def random(cls, nonzero: bool = False, rng: Drbg | None = None) -> Self:
        """Draw a uniformly random element, from `rng` or else from the operating system.

        With `nonzero=True`, the result is never 0.
        """
        length = cls._field.size // cls.degree + SPARE_RANDOM_BYTES
        while True:
            draws = [random_bytes(length, rng) for _ in range(cls.degree)]
            # The core reduces in constant time, which Python's ints do not.
            prime_field = cls._field if cls.degree == 1 else cls.curve.Fp._field
            element = cls._wrap(b"".join(map(prime_field.reduce, draws)))
            if element or not nonzero:
                return element

    @property
    def coeffs(self) -> tuple[int, ...]:
        """The coefficients as ints, in the order in which the constructor takes its parts."""
        data = self.to_bytes()
        width = len(data) // self.degree
        return tuple(int.from_bytes(data[i : i + width], "big") for i in range(0, len(data), width))

    # Arithmetic

    def __add__(self, other: Self | int) -> Self:
        return self._combine("add", self._field.add, other)

    def __sub__(self, other: Self | int) -> Self:
        return self._combine("subtract", self._field.sub, other)

    def __mul__(self, other: Self | int) -> Self:
        if type(other) is type(self):
            # Inline, since a Python call takes as long as the product does.
            product: Self = blank_like(self)
            product._data = self._field.mul(self._data, other._data)
            return product
        if isinstance(other, Scalable):
            return NotImplemented
        return self._combine("multiply", self._field.mul, other)

    def __truediv__(self, other: Self | int) -> Self:
        return self._combine("divide", self._divide, other)

    def __radd__(self, other: int) -> Self:
        return self._combine("add", self._field.add, other, reflected=True)

    def __rsub__(self, other: int) -> Self:
        return self._combine("subtract", lambda a, b: self._field.sub(b, a), other, reflected=True)

    def __rmul__(self, other: int) -> Self:
        return self._combine("multiply", self._field.mul, other, reflected=True)

    def __rtruediv__(self, other: int) -> Self:
        return self._combine("divide", lambda a, b: self._divide(b, a), other, reflected=True)

    def _combine(
        self, verb: str, operation: Operation, other: object, reflected: bool = False
    ) -> Self:
        if type(other) is type(self):
            data = other._data
        elif is_integer(other):
            data = self._embed(other)
        else:
            return self._cannot(verb, other, reflected)
        result: Self = blank_like(self)
        result._data = operation(self._data, data)
        return result

    def _divide(self, a: bytes, b: bytes) -> bytes:
        try:
            return self._field.div(a, b)
        except Refused:
            raise self._no_inverse() from None

    def _no_inverse(self) -> ZeroDivisionError:
        return ZeroDivisionError(f"0 has no inverse in {self._label()}")

    def __neg__(self) -> Self:
        return self._wrap(self._field.neg(self._data))

    def __pos__(self) -> Self:
        return self

    def inverse(self) -> Self:
        """Return 1 divided by this element. The inverse of 0 raises `ZeroDivisionError`."""
        try:
            return self._wrap(self._field.invert(self._data))
        except Refused:
            raise self._no_inverse() from None

    def __pow__(self, exponent: int) -> Self:
        """The time taken depends on the exponent, but not on the base."""
        if not is_integer(exponent):
            return NotImplemented
        try:
            return self._wrap(self._field.pow(self._data, self._shortest_exponent(index(exponent))))
        except Refused:
            raise self._no_inverse() from None

    @classmethod
    def _shortest_exponent(cls, n: int) -> int:
        """A nonzero exponent stays nonzero and keeps its sign, which matters to a base of 0."""
        size: int = (abs(n) - 1) % (cls.modulus**cls.degree - 1) + 1 if n else 0
        return -size if n < 0 else size

    def is_square(self) -> bool:
        """Return whether the element has a square root in its field. Zero counts as a square."""
        half_order: int = (self.modulus**self.degree - 1) // 2
        return self**half_order != self.modulus - 1

    # Bytes

    @classmethod
    def byte_length(cls) -> int:
        """Return the number of bytes that `to_bytes` writes."""
        return cls._field.size

    def to_bytes(self) -> bytes:
        """Encode each coefficient in turn, big-endian, in as many bytes as the modulus takes."""
        return self._data

    @classmethod
    def from_bytes(cls, data: BytesLike) -> Self:
        """Decode what `to_bytes` wrote.

        A wrong length, or a coefficient that is not below the modulus, raises `DecodeError`.
        """
        data = as_bytes(data, "data")
        try:
            cls._field.validate(data)
        except Refused as refusal:
            if refusal.cause == "OUT_OF_RANGE":
                raise DecodeError(
                    f"a value is out of range for {cls._label()}: not below the modulus"
                ) from None
            raise DecodeError(
                f"an element of {cls._label()} has {cls.byte_length()} bytes, not {len(data)}"
            ) from None
        return cls._wrap(data)

    @classmethod
    def _from_stored(cls, data: bytes) -> Self:
        return cls.from_bytes(data)

    # Comparison: an element equals its canonical int, where it has one

    def _key(self) -> int | tuple[int, ...]:
        coeffs = self.coeffs
        return coeffs if any(coeffs[1:]) else coeffs[0]

    def __eq__(self, other: Any) -> bool:
        if type(other) is type(self):
            return equal(self._data, other._data)
        return self._key() == index(other) if is_integer(other) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __bool__(self) -> bool:
        return not equal(self._data, bytes(self._field.size))

    def _text(self, short: bool) -> str:
        numbers = [number(c, self.modulus, short) for c in self.coeffs]
        if short and sum(map(len, numbers)) > _LONGEST_REPR:
            numbers[4:] = ["..."]
        return f"{type(self).__name__}({', '.join(numbers)})"

    def _latex(self) -> str:
        return display.element(self.coeffs, self.modulus)

    @classmethod
    def _latex_of_field(cls) -> str:
        letter = "r" if cls.curve and cls.modulus != cls.curve.p else "p"
        return display.field(letter, cls.modulus, cls.degree)

    def _latex_alone(self) -> str:
        return rf"{self._latex()} \in {self._latex_of_field()}"


class Scalable(Value):
    """A value that a scalar multiplies from the left, and that judges the scalar itself."""

    __slots__ = ()


class RootedElement(FieldElement):
    """An element of a field in which the core takes square roots."""

    __slots__ = ()

    def sqrt(self) -> Self:
        """Return the square root whose first nonzero coefficient is even, or raise `Error` if there
        is no root.
        """
        try:
            return self._wrap(self._field.sqrt(self._data))
        except Refused:
            raise Error(f"{self!r} is not a square in {self._label()}") from None


class PrimeFieldElement(RootedElement):
    """An integer mod a prime. `str` and `format` write it as they write its int."""

    __slots__ = ()
    degree = 1
    """The number of coefficients in an element, which is 1 in a prime field."""

    def __new__(cls, value: PrimeFieldElement | int = 0) -> Self:
        if isinstance(value, PrimeFieldElement) and value.modulus == cls.modulus:
            return value if isinstance(value, cls) else cls._wrap(value._data)
        if not is_integer(value):
            raise cls._wrong_type(f"{cls._label()} takes an int", value)
        return cls._wrap(cls._embed(value))

    @classmethod
    def hash(
        cls, msg: BytesLike, dst: BytesLike, hash: str = "sha256", length: int | None = None
    ) -> Self:
        """Hash a message to an element, by hash_to_field of RFC 9380. `dst` is a tag that names the
        purpose of the hash.

        The message is expanded to `length` bytes, which are then reduced. By default they exceed
        the modulus by the curve's security level, or in a field of `amcl.field` by 128 bits, which
        leaves no bias.
        """
        k = cls._security_bits()
        if length is None:
            length = (cls.modulus.bit_length() + k + 7) // 8
        if not (uniform := expand_message(as_bytes(msg, "msg"), dst, length, hash, k)):
            raise Error("length must not be 0")
        return cls._wrap(cls._field.reduce(uniform))

    @classmethod
    def _security_bits(cls) -> int:
        return cls.curve.G._hasher.security_bits

    def __int__(self) -> int:
        return int.from_bytes(self._data, "big")

    def _key(self) -> int:
        return int(self)

    def __str__(self) -> str:
        return str(int(self))

    def __format__(self, format_spec: str) -> str:
        return format(int(self), format_spec)

    def _latex_alone(self) -> str:
        digits = display.residue(int(self), self.modulus, is_alone=True)
        return rf"{digits} \in {self._latex_of_field()}"

    def _sympy_(self) -> NoReturn:
        """Or else SymPy would turn it into an Integer, and go on without the modulus."""
        raise sys.modules["sympy"].SympifyError(self)
