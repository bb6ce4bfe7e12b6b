"""What the two FQ classes share. It is plain ints, since a trip to C costs more than a product."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from ..utils import prime_field_inv

if TYPE_CHECKING:
    from typing_extensions import Self


def whole(number: Any) -> int:
    """A scalar or an exponent that is not an int, such as the float that `n / 2` gives."""
    if number % 1:
        raise TypeError(f"Expected a whole number, but got {number!r}")
    return int(number)


def _refuse(value: object) -> int:
    raise TypeError(f"Expected an int or FQ object, but got object of type {type(value)}")


class Prime:
    """Every result is made by the class of the left operand, so a subclass's `__init__` runs."""

    field_modulus: int
    n: int
    _kind: ClassVar[type[Prime]]
    """The plain FQ or the optimised one. The two do not mix."""

    def __init__(self, val: Any) -> None:
        try:
            modulus = self.field_modulus
        except AttributeError:
            raise AttributeError("Field Modulus hasn't been specified") from None
        if isinstance(val, int):
            self.n = val % modulus
        else:
            self.n = val.n if isinstance(val, self._kind) else _refuse(val)

    # Each operator reads its operand in line: a call for that would add a fifth to its time.

    def __add__(self, other: Any) -> Self:
        if type(other) is not int:
            other = other.n if type(other) is type(self) else self._n(other)
        return type(self)((self.n + other) % self.field_modulus)

    def __sub__(self, other: Any) -> Self:
        if type(other) is not int:
            other = other.n if type(other) is type(self) else self._n(other)
        return type(self)((self.n - other) % self.field_modulus)

    def __mul__(self, other: Any) -> Self:
        if type(other) is not int:
            other = other.n if type(other) is type(self) else self._n(other)
        return type(self)(self.n * other % self.field_modulus)

    def __radd__(self, other: Any) -> Self:
        return self + other

    def __rmul__(self, other: Any) -> Self:
        return self * other

    def __rsub__(self, other: Any) -> Self:
        n = other if type(other) is int else self._n(other)
        return type(self)((n - self.n) % self.field_modulus)

    def __div__(self, other: Any) -> Self:
        p = self.field_modulus
        return type(self)(self.n * prime_field_inv(self._n(other), p) % p)

    def __rdiv__(self, other: Any) -> Self:
        p = self.field_modulus
        return type(self)(self._n(other) * prime_field_inv(self.n, p) % p)

    __truediv__, __rtruediv__ = __div__, __rdiv__

    def __pow__(self, other: int) -> Self:
        n, p = self.n, self.field_modulus
        if type(other) is not int:
            other = whole(other)
        if other < 0:
            n, other = prime_field_inv(n, p), -other
        return type(self)(pow(n, other, p) if other > 1 else n if other else 1)

    def __neg__(self) -> Self:
        return type(self)(-self.n)

    def __eq__(self, other: Any) -> bool:
        if type(other) is not int:
            other = other.n if type(other) is type(self) else self._n(other)
        return self.n == other  # type: ignore[no-any-return]

    def __lt__(self, other: Any) -> bool:
        if type(other) is not int:
            other = other.n if type(other) is type(self) else self._n(other)
        return self.n < other  # type: ignore[no-any-return]

    def __le__(self, other: Any) -> bool:
        return self.n <= (other.n if type(other) is type(self) else self._n(other))

    def __gt__(self, other: Any) -> bool:
        return self.n > (other.n if type(other) is type(self) else self._n(other))

    def __ge__(self, other: Any) -> bool:
        return self.n >= (other.n if type(other) is type(self) else self._n(other))

    def _n(self, other: object) -> int:
        if isinstance(other, int):
            return other
        return other.n if isinstance(other, self._kind) else _refuse(other)

    def __repr__(self) -> str:
        return repr(self.n)

    def __int__(self) -> int:
        return self.n

    @classmethod
    def one(cls) -> Self:
        return cls(1)

    @classmethod
    def zero(cls) -> Self:
        return cls(0)
