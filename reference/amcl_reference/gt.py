"""GT, where pairings land: the r-th roots of unity in Fp12, or in Fp2 on a symmetric curve."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar

from .errors import DecodeError
from .fields import PrimeFieldElement
from .values import BytesLike, Value, as_bytes, describe, is_integer, number, require_format

if TYPE_CHECKING:
    from .bilinear import BilinearCurve
    from .tower import ExtensionElement

T = TypeVar("T")

# The "cfrg" format follows the 2-3-2 tower, whose pairs multiply w^0, w^2, w^4, w^1, w^3, w^5.
_CFRG_ORDER = (0, 1, 8, 9, 6, 7, 4, 5, 2, 3, 10, 11)


class _ClassConstant(Generic[T]):
    """A class attribute that is computed on first use."""

    def __init__(self, compute: Callable[[type[GTElement]], T]) -> None:
        self._compute = cache(compute)

    def __get__(self, instance: object, owner: type[GTElement]) -> T:
        return self._compute(owner)


class GTElement(Value):
    """A member of GT. The group is written multiplicatively."""

    __slots__ = ("_root",)
    _root: ExtensionElement
    curve: ClassVar[BilinearCurve]
    """The pairing curve that this group belongs to."""
    field: ClassVar[type[ExtensionElement]]
    """The class of the field that contains GT: Fp12, or Fp2 on a symmetric curve."""

    identity: _ClassConstant[GTElement] = _ClassConstant(lambda GT: GT(GT.field.from_int(1)))
    """The neutral member of the group, which is 1."""
    generator: _ClassConstant[GTElement] = _ClassConstant(
        lambda GT: GT.curve.pairing(GT.curve.G1.generator, GT.curve.G2.generator)
    )
    """The pairing of the generators of G1 and G2."""

    def __new__(cls, element: ExtensionElement | GTElement) -> GTElement:
        if isinstance(element, cls):
            return element
        if not isinstance(element, cls.field):
            field = cls.field.__name__
            raise TypeError(
                f"{cls.label()} takes an element of its {field}, not {describe(element)}"
            )
        if element**cls.curve.r != 1:
            raise DecodeError(f"the element is not in {cls.label()}, the subgroup of order r")
        return cls._unchecked(element)

    @classmethod
    def _unchecked(cls, root: ExtensionElement) -> GTElement:
        member = object.__new__(cls)
        member._root = root
        return member

    @classmethod
    def random(cls) -> GTElement:
        """Draw a uniformly random member."""
        return cls.generator ** cls.curve.Fr.random()

    @property
    def coeffs(self) -> tuple[int, ...]:
        """The coefficients of this member as an element of `GT.field`."""
        return self._root.coeffs

    def is_identity(self) -> bool:
        """Return whether this member is 1."""
        return self._root == 1

    def __mul__(self, other: GTElement) -> GTElement:
        if type(other) is not type(self):
            return NotImplemented
        return self._unchecked(self._root * other._root)

    def __rmul__(self, other: int) -> GTElement:
        """Take the 1 from which `math.prod` starts, and no other number."""
        return self if type(other) is int and other == 1 else NotImplemented

    def __truediv__(self, other: GTElement) -> GTElement:
        return self * other.inverse() if type(other) is type(self) else NotImplemented

    def inverse(self) -> GTElement:
        """Return the member whose product with this one is 1."""
        return self._unchecked(self._root.inverse())

    def __pow__(self, exponent: PrimeFieldElement | int) -> GTElement:
        if not isinstance(exponent, self.curve.Fr) and not is_integer(exponent):
            return NotImplemented
        return self._unchecked(self._root ** (int(exponent) % self.curve.r))

    @classmethod
    def _layout(cls, format: str | None) -> tuple[tuple[int, ...], int]:
        """Which coefficient is written in each place, and -1 if its bytes are little-endian.

        gnark-crypto's order is cfrg's, backward.
        """
        formats = ["cfrg", "arkworks"] + ["gnark"] * ("gnark" in cls.curve.G1.formats())
        require_format(format, formats, cls.label())
        order = _CFRG_ORDER[: cls.field.degree]
        return order[::-1] if format == "gnark" else order, -1 if format == "arkworks" else 1

    def to_bytes(self, format: str | None = None) -> bytes:
        """Encode the coefficients, in the order that the format gives them."""
        order, step = self._layout(format)
        return b"".join(self.curve.Fp(self.coeffs[m]).to_bytes()[::step] for m in order)

    @classmethod
    def from_bytes(cls, data: BytesLike, format: str | None = None) -> GTElement:
        """Decode what `to_bytes` wrote. Bytes that are not a member of GT raise `DecodeError`."""
        order, step = cls._layout(format)
        written = cls.field.from_bytes(as_bytes(data)[::step]).coeffs[::step]
        return cls(cls.field.from_coeffs(written[order.index(m)] for m in range(len(order))))

    def __eq__(self, other: object) -> bool:
        if isinstance(other, GTElement):
            return self._root == other._root
        return self._root == other if is_integer(other) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._root)

    def _text(self, short: bool) -> str:
        if self.is_identity():
            return "GT.identity"
        numbers = [number(c, self.curve.p, short) for c in self.coeffs]
        return f"GT({numbers[0]}, ...)" if short else f"GT({', '.join(numbers)})"

    def _repr_latex_(self) -> str:
        return rf"${self._root._latex()} \in G_T$"
