"""What field elements and group elements have in common.

Each curve gets its own subclass of every kind of value, such as its own Fp and its own Fr. Two
values mix only if they have the same type, which is what keeps the wrong bytes from reaching C.
"""

from __future__ import annotations

import copyreg
from typing import TYPE_CHECKING, Any, ClassVar, cast

from ..errors import DecodeError
from . import display
from .specification import stored

if TYPE_CHECKING:
    from typing_extensions import Self

    from .curve import Curve


_TYPES_V1 = ("Fp", "Fr", "Fp2", "Fp4", "Fp12", "G", "G1", "G2", "GT", "Point", "TwistPoint", "Poly")


class ValueType(type):
    """The types of a curve are as fixed as their values, and pickle as they do."""

    def __init__(cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any]) -> None:
        if any("curve" in vars(base) for base in bases):
            raise TypeError(f"{bases[0].__name__} cannot be subclassed; wrap its values instead")
        super().__init__(name, bases, namespace)

    def __setattr__(cls, name: str, value: object) -> None:
        # typing.Generic sets __parameters__ on each new subclass.
        if name != "__parameters__" and any(name in vars(base) for base in cls.__mro__):
            raise AttributeError(f"{cls.__name__}.{name} cannot be changed")
        super().__setattr__(name, value)

    def __delattr__(cls, name: str) -> None:
        raise AttributeError(f"{cls.__name__}.{name} cannot be deleted")


def _reduce_type(cls: ValueType) -> Any:
    return vars(cls).get("_recipe", cls.__name__)


copyreg.pickle(ValueType, _reduce_type)


class Value(metaclass=ValueType):
    """An immutable member of one of a curve's fields or groups."""

    __slots__ = ("_data",)
    _data: bytes
    curve: ClassVar[Curve]
    """The curve that this type belongs to. It is None in a field made by `amcl.field`."""

    @classmethod
    def _specialise(cls, curve: Curve, name: str, **constants: object) -> type[Self]:
        """Make the subclass that `curve` offers as its attribute `name`."""
        namespace: dict[str, object] = {
            "__slots__": (),
            "__module__": "amcl",
            "__doc__": cls.__doc__,
            "curve": curve,
        }
        namespace["_recipe"] = getattr, (curve, name)  # how the type itself pickles
        made = cast("type[Self]", ValueType(name, (cls,), namespace | constants))
        made._complete()
        return made

    @classmethod
    def _belonging_to(cls, owner: type[Value], name: str, **constants: object) -> Any:
        """Make the subclass that a field or a group offers as its attribute `name`."""
        return cls._specialise(owner.curve, name, _recipe=(getattr, (owner, name)), **constants)

    @classmethod
    def _complete(cls) -> None:
        """Give a new subclass the attributes that are made from it."""

    @classmethod
    def _answers_for(cls, left: type) -> bool:
        """Whether it does the arithmetic when a value of that type stands on its left."""
        return False

    @classmethod
    def _wrap(cls, data: bytes) -> Self:
        value = object.__new__(cls)
        value._data = data
        return value

    @classmethod
    def _label(cls) -> str:
        """The type's name in messages, such as "bls12_381 G1"."""
        return f"{cls.curve.name} {cls.__name__}"

    @classmethod
    def _wrong_type(cls, expectation: str, value: object) -> TypeError:
        return wrong_type(cls.curve, expectation, value)

    def _cannot(self, verb: str, other: object, reflected: bool = False) -> Self:
        """Refuse another of our values, and leave a foreign type the chance to answer."""
        if isinstance(other, Value) and (reflected or not other._answers_for(type(self))):
            left, right = (other, self) if reflected else (self, other)
            joint, hint = "by" if verb == "divide" else "and", _build_hint(self.curve, other)
            raise TypeError(f"cannot {verb} {left._label()} {joint} {right._label()}{hint}")
        return cast("Self", NotImplemented)

    def to_bytes(self) -> bytes:
        """Encode the value. `bytes(value)` does the same."""
        raise NotImplementedError

    def __bytes__(self) -> bytes:
        return self.to_bytes()

    def _to_stored(self) -> bytes:
        return self.to_bytes()

    @classmethod
    def _from_stored(cls, data: bytes) -> Self:
        raise NotImplementedError

    def __reduce__(self) -> tuple[Any, ...]:
        return load_v1, (self.curve, type(self).__name__, self._to_stored())

    def _text(self, short: bool) -> str:
        raise NotImplementedError

    def __repr__(self) -> str:
        return self._text(short=True)

    def __str__(self) -> str:
        return self._text(short=False)

    def _latex(self) -> str:
        """The value as it is written inside a formula."""
        raise NotImplementedError

    def _latex_alone(self) -> str:
        """The value on a line of its own, which has room to say where it lies."""
        return self._latex()

    def _repr_latex_(self) -> str:
        return display.line(self._latex_alone(), self._to_stored)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self


@stored
def load_v1(owner: Curve, type_name: str, data: bytes) -> Any:
    if type_name not in _TYPES_V1 or not hasattr(owner, type_name):
        raise DecodeError(f"{owner.name} has no type named {type_name!r}")
    return getattr(owner, type_name)._from_stored(data)


@stored
def value_v1(kind: type[Value], data: bytes) -> Any:
    return kind._from_stored(data)


def _build_hint(curve: Curve, *values: object) -> str:
    others = (value.curve for value in values if isinstance(value, Value))
    # A field of `amcl.field` has no curve.
    if any(curve and other and other is not curve and other.name == curve.name for other in others):
        return "; values of two builds of one curve do not mix, so pass bytes between them"
    return ""


def wrong_type(curve: Curve, expectation: str, *values: object) -> TypeError:
    names = (v._label() if isinstance(v, Value) else type(v).__name__ for v in values)
    return TypeError(f"{expectation}, not {' and '.join(names)}{_build_hint(curve, *values)}")


def number(n: int, modulus: int, short: bool) -> str:
    """In full, or else briefly: as a small number of either sign, or by its ends and its size."""
    if not short or n < 1 << 64:
        return str(n)
    if modulus - n < 1 << 64:
        return str(n - modulus)
    return f"{hex(n)[:10]}..{hex(n)[-4:]} ({n.bit_length()} bits)"
