"""The fields of the projective modules. The coefficients of an FQP are ints."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NoReturn, TypeVar

from ..utils import deg, prime_field_inv
from ._extension import Extension
from ._prime import new_kind

T_FQ = TypeVar("T_FQ", bound="FQ")
T_FQP = TypeVar("T_FQP", bound="FQP")
T_FQ2 = TypeVar("T_FQ2", bound="FQ2")
T_FQ12 = TypeVar("T_FQ12", bound="FQ12")


def _no_remainder(self: object, other: object) -> NoReturn:
    raise NotImplementedError("Modulo Operation not yet supported by fields")


class FQ(new_kind()):  # type: ignore[misc]
    """An integer `n` mod the `field_modulus` that a subclass gives."""

    __mod__ = _no_remainder

    @cached_property
    def sgn0(self) -> int:
        return int(self.n % 2)


IntOrFQ = int | FQ


def mod_int(x: IntOrFQ, n: int) -> int:
    if isinstance(x, int):
        return x % n
    if isinstance(x, FQ):
        return int(x) % n
    raise TypeError(f"Only int and T_FQ types are accepted: got {type(x)}")


class FQP(Extension):
    _scalars, _factors = (int,), "an int or FQP"
    __mod__ = _no_remainder

    @staticmethod
    def _stored(coeffs: Sequence[Any], p: int) -> tuple[Any, ...]:
        """Coefficients that are given as FQ stay so."""
        return tuple([c % p for c in coeffs] if isinstance(coeffs[0], int) else coeffs)

    @cached_property
    def mc_tuples(self) -> list[tuple[int, int]]:
        return [(i, c) for i, c in enumerate(self.modulus_coeffs) if c]

    @cached_property
    def sgn0(self) -> int:
        """The parity of the first coefficient that is not 0, as in RFC 9380."""
        for c in self.coeffs:
            if c != 0:
                return int(c) % 2
        return 0

    def optimized_poly_rounded_div(self, a: Sequence[Any], b: Sequence[Any]) -> list[int]:
        """As in py_ecc, only the leading term is sure to be the quotient's."""
        top, rest, result, p = deg(b), list(a), [0] * len(a), self.field_modulus
        scale = prime_field_inv(int(b[top]), p)
        for i in range(deg(a) - top, -1, -1):
            result[i] = int(rest[top + i] * scale)
            for j in range(top + 1):
                rest[i + j] -= result[j]
        return [c % p for c in result[: deg(result) + 1]]


FQP._kind = FQP


class FQ2(FQP):
    degree = 2
    FQ2_MODULUS_COEFFS: Sequence[int]

    def __init__(self, coeffs: Sequence[Any]) -> None:
        super().__init__(coeffs, self._named_modulus("FQ2_MODULUS_COEFFS"))


class FQ12(FQP):
    degree = 12
    FQ12_MODULUS_COEFFS: Sequence[int]

    def __init__(self, coeffs: Sequence[Any]) -> None:
        super().__init__(coeffs, self._named_modulus("FQ12_MODULUS_COEFFS"))
