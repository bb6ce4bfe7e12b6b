"""Names for annotations."""

# ruff: noqa: F401

from typing import TypeVar

from .fields import (
    FQ,
    FQ2,
    FQ12,
    FQP,
    bls12_381_FQ,
    bls12_381_FQ2,
    bls12_381_FQ12,
    bls12_381_FQP,
    bn128_FQ,
    bn128_FQ2,
    bn128_FQ12,
    bn128_FQP,
    optimized_bls12_381_FQ,
    optimized_bls12_381_FQ2,
    optimized_bls12_381_FQ12,
    optimized_bls12_381_FQP,
    optimized_bn128_FQ,
    optimized_bn128_FQ2,
    optimized_bn128_FQ12,
    optimized_bn128_FQP,
)
from .fields import optimized_field_elements as _optimized

Optimized_FQ, Optimized_FQP = _optimized.FQ, _optimized.FQP
Optimized_FQ2, Optimized_FQ12 = _optimized.FQ2, _optimized.FQ12

PlainPoint2D = tuple[int, int]
PlainPoint3D = tuple[int, int, int]

Field = TypeVar("Field", bound=FQ | FQP)
Point2D = tuple[Field, Field] | None
Point3D = tuple[Field, Field, Field] | None
GeneralPoint = Point2D[Field] | Point3D[Field]

Optimized_Field = TypeVar("Optimized_Field", bound=_optimized.FQ | _optimized.FQP)
Optimized_Point2D = tuple[Optimized_Field, Optimized_Field]
Optimized_Point3D = tuple[Optimized_Field, Optimized_Field, Optimized_Field]
Optimized_GeneralPoint = Optimized_Point2D[Optimized_Field] | Optimized_Point3D[Optimized_Field]

FQ2_modulus_coeffs_type = tuple[int, int]
FQ12_modulus_coeffs_type = tuple[int, ...]
