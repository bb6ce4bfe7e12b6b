"""FQ, FQP, FQ2 and FQ12: with no modulus, and for each curve, plain and optimised."""

import sys as _sys
from types import ModuleType as _Module
from typing import Any as _Any

from . import field_elements, optimized_field_elements
from .field_elements import FQ as FQ
from .field_elements import FQ2 as FQ2
from .field_elements import FQ12 as FQ12
from .field_elements import FQP as FQP
from .field_properties import field_properties as field_properties

optimized_FQ, optimized_FQP = optimized_field_elements.FQ, optimized_field_elements.FQP
optimized_FQ2, optimized_FQ12 = optimized_field_elements.FQ2, optimized_field_elements.FQ12


def _fields_of(prefix: str, kind: _Module) -> tuple[_Any, ...]:
    properties = field_properties[prefix.removeprefix("optimized_")]

    def field(name: str, *bases: type, **constants: object) -> type:
        constants |= {"field_modulus": properties["field_modulus"], "__module__": __name__}
        return type(f"{prefix}_{name}", (getattr(kind, name), *bases), constants)

    fqp = field("FQP")
    fq2 = field("FQ2", fqp, FQ2_MODULUS_COEFFS=properties["fq2_modulus_coeffs"])
    fq12 = field("FQ12", fqp, FQ12_MODULUS_COEFFS=properties["fq12_modulus_coeffs"])
    return field("FQ"), fqp, fq2, fq12


bn128_FQ, bn128_FQP, bn128_FQ2, bn128_FQ12 = _fields_of("bn128", field_elements)
bls12_381_FQ, bls12_381_FQP, bls12_381_FQ2, bls12_381_FQ12 = _fields_of("bls12_381", field_elements)
optimized_bn128_FQ, optimized_bn128_FQP, optimized_bn128_FQ2, optimized_bn128_FQ12 = _fields_of(
    "optimized_bn128", optimized_field_elements
)
(
    optimized_bls12_381_FQ,
    optimized_bls12_381_FQP,
    optimized_bls12_381_FQ2,
    optimized_bls12_381_FQ12,
) = _fields_of("optimized_bls12_381", optimized_field_elements)


class _Package(_Module):
    """`field_properties` names both a submodule and its dict, and here it must stay the dict.

    Python would bind the submodule again when it is first imported under py_ecc's name.
    """

    def __setattr__(self, name: str, value: object) -> None:
        if name != "field_properties" or not isinstance(value, _Module):
            super().__setattr__(name, value)


_sys.modules[__name__].__class__ = _Package
