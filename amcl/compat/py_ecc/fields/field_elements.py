"""The fields of the affine modules. The coefficients of an FQP are FQ."""

from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar

from ..utils import deg, poly_rounded_div, prime_field_inv  # noqa: F401
from ._extension import Extension
from ._prime import new_kind

T_FQ = TypeVar("T_FQ", bound="FQ")
T_FQP = TypeVar("T_FQP", bound="FQP")
T_FQ2 = TypeVar("T_FQ2", bound="FQ2")
T_FQ12 = TypeVar("T_FQ12", bound="FQ12")


class FQ(new_kind()):  # type: ignore[misc]
    """An integer `n` mod the `field_modulus` that a subclass gives."""


IntOrFQ = int | FQ
int_types_or_FQ = (int, FQ)


@cache
def _coefficient_class(p: int) -> type[FQ]:
    def reduce(self: FQ) -> tuple[Any, ...]:
        return _coefficient, (self.n, p)

    return type("FQP_corresponding_FQ_class", (FQ,), {"field_modulus": p, "__reduce__": reduce})


def _coefficient(n: int, p: int) -> FQ:
    return _coefficient_class(p)(n)


class FQP(Extension):
    _scalars, _factors = int_types_or_FQ, "an int or FQ object or FQP"

    @staticmethod
    def _stored(coeffs: Sequence[Any], p: int) -> tuple[Any, ...]:
        return tuple(map(_coefficient_class(p), coeffs))

    def _ints(self) -> list[int]:
        return [c.n for c in self.coeffs]

    @property
    def FQP_corresponding_FQ_class(self) -> type[FQ]:
        return _coefficient_class(self.field_modulus)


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
