"""What the two FQ classes share. It is plain ints, since a trip to C costs more than a product."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..utils import prime_field_inv

if TYPE_CHECKING:
    from typing_extensions import Self


def whole(number: Any) -> int:
    """A scalar or an exponent that is not an int, such as the float that `n / 2` gives."""
    if number % 1:
        raise TypeError(f"Expected a whole number, but got {number!r}")
    return int(number)


def _as_int(value: object) -> int:
    if isinstance(value, int):
        return value
    raise TypeError(f"Expected an int or FQ object, but got object of type {type(value)}")


class Prime:
    """An integer `n` mod the `field_modulus` that a subclass gives."""

    field_modulus: int
    n: int


def new_kind() -> Any:
    """A base class whose values mix with ints and with each other, but with no other kind's.

    The plain FQ is one kind and the optimised FQ another. Each operator tests its operand in line,
    against a name of this scope, since a call or a class attribute would make it slower than
    py_ecc's. Results are made by calling the class, so that a subclass's `__init__` runs.
    """

    class Kind(Prime):
        def __init__(self, val: Any) -> None:
            try:
                p = self.field_modulus
            except AttributeError:
                raise AttributeError("Field Modulus hasn't been specified") from None
            if type(val) is int:
                self.n = val % p
            else:
                self.n = val.n if isinstance(val, Kind) else _as_int(val) % p

        def __add__(self, other: object) -> Self:
            n = other.n if isinstance(other, Kind) else _as_int(other)
            return type(self)((self.n + n) % self.field_modulus)

        def __sub__(self, other: object) -> Self:
            n = other.n if isinstance(other, Kind) else _as_int(other)
            return type(self)((self.n - n) % self.field_modulus)

        def __rsub__(self, other: object) -> Self:
            n = other.n if isinstance(other, Kind) else _as_int(other)
            return type(self)((n - self.n) % self.field_modulus)

        def __mul__(self, other: object) -> Self:
            n = other.n if isinstance(other, Kind) else _as_int(other)
            return type(self)(self.n * n % self.field_modulus)

        def __radd__(self, other: object) -> Self:
            return self + other

        def __rmul__(self, other: object) -> Self:
            return self * other

        def __truediv__(self, other: object) -> Self:
            n = other.n if isinstance(other, Kind) else _as_int(other)
            return type(self)(self.n * prime_field_inv(n, self.field_modulus) % self.field_modulus)

        def __rtruediv__(self, other: object) -> Self:
            n = other.n if isinstance(other, Kind) else _as_int(other)
            return type(self)(n * prime_field_inv(self.n, self.field_modulus) % self.field_modulus)

        __div__, __rdiv__ = __truediv__, __rtruediv__

        def __pow__(self, other: int) -> Self:
            n, p = self.n, self.field_modulus
            if type(other) is not int:
                other = whole(other)
            if other < 0:
                n, other = prime_field_inv(n, p), -other
            return type(self)(pow(n, other, p) if other > 1 else n if other else 1)

        def __neg__(self) -> Self:
            return type(self)(-self.n)

        def __eq__(self, other: object) -> bool:
            if isinstance(other, Kind):
                return self.n == other.n
            return self.n == (other if isinstance(other, int) else _as_int(other))

        def __lt__(self, other: object) -> bool:
            if isinstance(other, Kind):
                return self.n < other.n
            return self.n < (other if isinstance(other, int) else _as_int(other))

        def __le__(self, other: object) -> bool:
            return self.n <= (other.n if isinstance(other, Kind) else _as_int(other))

        def __gt__(self, other: object) -> bool:
            return self.n > (other.n if isinstance(other, Kind) else _as_int(other))

        def __ge__(self, other: object) -> bool:
            return self.n >= (other.n if isinstance(other, Kind) else _as_int(other))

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

    return Kind
