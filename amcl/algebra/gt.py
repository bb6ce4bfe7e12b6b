"""GT, where pairings land: the r-th roots of unity in Fp12, or in Fp2 on a symmetric curve."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar

from .._arguments import as_bytes, choose
from .._native import Refused, TargetGroup
from ..errors import DecodeError
from . import scalars
from .fields import is_integer
from .values import Value, number

if TYPE_CHECKING:
    from .._arguments import BytesLike
    from ..rng import Drbg
    from .pairing import PairingCurve
    from .tower import ExtensionElement


@cache
def _pairing_of_generators(curve: PairingCurve) -> GTElement:
    """It goes below `pairing`, so that `amcl.count` takes it for the constant that it is."""
    pair = curve._checked((curve.G1.generator, curve.G2.generator))
    return curve.GT._wrap(curve._target.pairing_product([pair], None))


class _Generator:
    """The default pairing of the two generators, computed on first use."""

    def __get__(self, instance: object, owner: type[GTElement]) -> GTElement:
        return _pairing_of_generators(owner.curve)


class GTElement(Value):
    """A member of GT, the group in which pairings lie. It takes the operators `*`, `/` and `**`.

    `GT(z)` checks an element of `GT.field`, which is Fp12, or Fp2 on a symmetric curve.
    """

    __slots__ = ()
    curve: ClassVar[PairingCurve]
    """The pairing curve that this group belongs to."""
    field: ClassVar[type[ExtensionElement]]
    """The class of the field that contains GT: Fp12, or Fp2 on a symmetric curve."""
    identity: ClassVar[GTElement]
    """The neutral member of the group, which is 1."""
    generator = _Generator()
    """The pairing of the generators of G1 and G2, in the default convention."""
    _group: ClassVar[TargetGroup]
    _formats: ClassVar[dict[str, str]]

    def __new__(cls, element: ExtensionElement | GTElement) -> GTElement:
        if isinstance(element, cls):
            return element
        if not isinstance(element, cls.field):
            rule = f"{cls._label()} takes an element of its {cls.field.__name__}"
            raise cls._wrong_type(rule, element)
        return cls._from_stored(element.to_bytes())

    @classmethod
    def random(cls, rng: Drbg | None = None) -> GTElement:
        """Draw a uniformly random member, from `rng` or else from the operating system."""
        return cls.generator ** cls.curve.Fr.random(rng=rng)

    def _to_field(self) -> ExtensionElement:
        return self.field._wrap(self._to_stored())

    @property
    def coeffs(self) -> tuple[int, ...]:
        """The coefficients of this member as an element of `GT.field`."""
        return self._to_field().coeffs

    def is_identity(self) -> bool:
        """Return whether this member is 1."""
        return self._group.is_identity(self._data)

    def __mul__(self, other: GTElement) -> GTElement:
        if type(other) is not type(self):
            return self._cannot("multiply", other)
        return self._wrap(self._group.add(self._data, other._data))

    def __rmul__(self, other: int) -> GTElement:
        """Take the 1 from which `math.prod` starts, and no other number."""
        return self if type(other) is int and other == 1 else NotImplemented

    def __truediv__(self, other: GTElement) -> GTElement:
        if type(other) is not type(self):
            return self._cannot("divide", other)
        return self._wrap(self._group.sub(self._data, other._data))

    def inverse(self) -> GTElement:
        """Return the member whose product with this one is 1."""
        return self._wrap(self._group.neg(self._data))

    def __pow__(self, exponent: scalars.Scalar) -> GTElement:
        """In constant time, except that an int of up to 32 bits reveals its length."""
        if scalars.is_foreign(exponent):
            return NotImplemented
        return self._wrap(scalars.multiple(self.curve, self._group, self._data, exponent))

    # Bytes and comparison

    @classmethod
    def formats(cls) -> list[str]:
        """List the names that `format=` accepts. The first is the default."""
        return list(cls._formats)

    @classmethod
    def _layout(cls, format: str | None) -> str:
        name = cls.formats()[0] if format is None else format
        return choose(cls._formats, name, f"{cls._label()} has no format")

    def to_bytes(self, format: str | None = None) -> bytes:
        """Encode the member, in one of the formats that `formats` lists."""
        return self._group.encode(self._data, self._layout(format))

    @classmethod
    def from_bytes(cls, data: BytesLike, format: str | None = None) -> GTElement:
        """Decode what `to_bytes` wrote. Bytes that are not a member of GT raise `DecodeError`."""
        layout = cls._layout(format)
        return cls._decode(lambda copy: cls._group.decode(copy, layout), as_bytes(data, "data"))

    def _to_stored(self) -> bytes:
        return self._group.to_coordinates(self._data)

    @classmethod
    def _from_stored(cls, data: bytes) -> GTElement:
        return cls._decode(cls._group.from_coordinates, data)

    @classmethod
    def _decode(cls, decoder: Callable[[bytes], bytes], data: bytes) -> GTElement:
        try:
            return cls._wrap(decoder(data))
        except Refused as refusal:
            label, length = cls._label(), cls.field.byte_length()
            causes = {
                "WRONG_LENGTH": f"an element of {label} has {length} bytes, not {len(data)}",
                "OUT_OF_RANGE": f"a coefficient of {label} is out of range: not below the modulus",
                "NOT_IN_SUBGROUP": f"the element is not in {label}, the subgroup of order r",
            }
            raise DecodeError(causes[refusal.cause]) from None

    def __eq__(self, other: Any) -> bool:
        if type(other) is type(self):
            return self._group.equal(self._data, other._data)
        return self._to_field() == other if is_integer(other) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._to_field())

    def _text(self, short: bool) -> str:
        if self.is_identity():
            return "GT.identity"
        numbers = [number(c, self.curve.p, short) for c in self.coeffs]
        return f"GT({numbers[0]}, ...)" if short else f"GT({', '.join(numbers)})"

    def _latex(self) -> str:
        return self._to_field()._latex()

    def _latex_alone(self) -> str:
        return rf"{self._latex()} \in G_T"
