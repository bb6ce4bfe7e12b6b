"""What the two FQP classes share."""

from __future__ import annotations

from collections.abc import Sequence
from operator import add, neg, sub
from typing import TYPE_CHECKING, Any, ClassVar, SupportsInt

from ..utils import prime_field_inv
from ._polynomials import inverse, power, product
from ._prime import whole

if TYPE_CHECKING:
    from typing_extensions import Self


def _refusal(expected: str, value: object) -> TypeError:
    return TypeError(f"Expected {expected} object, but got object of type {type(value)}")


class Extension:
    """Polynomials over the integers mod `field_modulus`, taken mod x^degree + `modulus_coeffs`."""

    degree: int = 0
    field_modulus: int
    coeffs: tuple[Any, ...]
    _kind: ClassVar[type[Extension]]
    """The plain FQP or the optimised one. The two do not mix."""
    _scalars: ClassVar[tuple[type[SupportsInt], ...]]
    _factors: ClassVar[str]
    """What it can be multiplied by, for messages."""

    def __init__(self, coeffs: Sequence[Any], modulus_coeffs: Sequence[Any] = ()) -> None:
        try:
            p = self.field_modulus
        except AttributeError:
            raise AttributeError("Field Modulus hasn't been specified") from None
        if len(coeffs) != len(modulus_coeffs):
            raise Exception("coeffs and modulus_coeffs aren't of the same length")
        self.coeffs = self._stored(coeffs, p)
        self.modulus_coeffs = tuple(modulus_coeffs)
        self.degree = len(coeffs)

    @staticmethod
    def _stored(coeffs: Sequence[Any], p: int) -> tuple[Any, ...]:
        raise NotImplementedError

    def _ints(self) -> list[int]:
        return [*map(int, self.coeffs)]

    def _named_modulus(self, name: str) -> Sequence[int]:
        try:
            modulus: Sequence[int] = getattr(self, name)
        except AttributeError:
            field = name.partition("_")[0]
            raise AttributeError(f"{field} Modulus Coeffs haven't been specified") from None
        return modulus

    def __add__(self, other: Self) -> Self:
        if not isinstance(other, type(self)):
            raise _refusal("an FQP", other)
        return type(self)([*map(add, self._ints(), other._ints())])

    def __sub__(self, other: Self) -> Self:
        if not isinstance(other, type(self)):
            raise _refusal("an FQP", other)
        return type(self)([*map(sub, self._ints(), other._ints())])

    def __neg__(self) -> Self:
        return type(self)([*map(neg, self.coeffs)])

    def __mul__(self, other: Any) -> Self:
        if isinstance(other, self._kind) and other.degree == self.degree:
            modulus, p = self.modulus_coeffs, self.field_modulus
            return type(self)(product(self._ints(), other._ints(), modulus, p))
        if not isinstance(other, self._scalars):
            raise _refusal(self._factors, other)
        n = int(other)
        return type(self)([c * n for c in self._ints()])

    def __rmul__(self, other: int) -> Self:
        return self * other

    def __div__(self, other: Any) -> Self:
        if isinstance(other, type(self)):
            return self * other.inv()
        if not isinstance(other, self._scalars):
            raise _refusal(self._factors, other)
        scale = prime_field_inv(int(other), self.field_modulus)
        return type(self)([c * scale for c in self._ints()])

    __truediv__ = __div__

    def __pow__(self, other: int) -> Self:
        if type(other) is not int:
            other = whole(other)
        if not other:
            return type(self)([1] + [0] * (self.degree - 1))
        return type(self)(power(self._ints(), other, self.modulus_coeffs, self.field_modulus))

    def inv(self) -> Self:
        return type(self)(inverse(self._ints(), self.modulus_coeffs, self.field_modulus))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, type(self)):
            raise _refusal("an FQP", other)
        return tuple(self.coeffs) == tuple(other.coeffs)

    def __repr__(self) -> str:
        return repr(self.coeffs)

    @classmethod
    def one(cls) -> Self:
        return cls([1] + [0] * (cls.degree - 1))

    @classmethod
    def zero(cls) -> Self:
        return cls([0] * cls.degree)
