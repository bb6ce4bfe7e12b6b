"""The prime and the modulus polynomials of each curve."""

from typing import TypedDict

from .._towers import BLS12_381, BN128


class Curve_Field_Properties(TypedDict):
    field_modulus: int
    fq2_modulus_coeffs: tuple[int, ...]
    fq12_modulus_coeffs: tuple[int, ...]


Field_Properties = dict[str, Curve_Field_Properties]

field_properties: Field_Properties = {
    name: {
        "field_modulus": tower.curve.p,
        "fq2_modulus_coeffs": (1, 0),
        "fq12_modulus_coeffs": tower.fq12_modulus,
    }
    for name, tower in (("bn128", BN128), ("bls12_381", BLS12_381))
}
