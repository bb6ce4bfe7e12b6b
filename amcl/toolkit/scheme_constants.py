"""What the schemes need: generators, cofactors, and the maps of RFC 9380."""

from typing import Any

import amcl_reference
from amcl_reference.hashing.maps import MONTGOMERY_J, element
from amcl_reference.hashing.suites import Suite, suite_of
from amcl_reference.params import CurveParams, PairingParams

from .constants import Constants, Elements
from .moduli import root_of_unity

Polynomial = list[Any]
"""Coefficients, from the constant term up."""


def groups_of(params: CurveParams) -> dict[str, Any]:
    """The reference's type for the whole of each curve, by the prefix of its constants."""
    curve = amcl_reference.from_params(params)
    has_twist = isinstance(params.pairing, PairingParams)
    return {"G1": curve.G.ambient} | ({"G2": curve.TwistPoint} if has_twist else {})


def _svdw(group: Any, z: Any) -> dict[str, Any]:
    g, h = group._y_squared(z), 3 * z * z + 4 * group.a
    return {"CUBIC": [group.b, group.a, 0, 1], "C": [g, -z / 2, (-g * h).sqrt(), -4 * g / h]}


def _sswu(group: Any, suite: Suite, z: Any) -> dict[str, Any]:
    a, b, tables = group.a, group.b, {}
    if isogeny := suite.isogeny:
        a, b = element(group.field, isogeny.a), element(group.field, isogeny.b)
        tables["RATIOS"] = [isogeny.x_num, isogeny.x_den, isogeny.y_num, isogeny.y_den]
    x = b / (z * a)
    if isogeny and not (x**3 + a * x + b).is_square():
        # bls12_377's z gives 0 no image. The one pole of its isogeny sends it to the identity.
        constant, slope = (element(group.field, c) for c in isogeny.x_den)
        x = -constant / slope
    return tables | {"CUBIC": [b, a, 0, 1], "C": [-b / a, x]}


def _edwards_ratios(curve_id: str, j: Any, k: Any) -> list[Polynomial]:
    """The Edwards y, and the Edwards x over the cubic's y. The cubic stands for y^2 in both."""
    if curve_id == "edwards448":
        return [
            [0, -1, 4, 4 * j + 2, 4, -1],
            [0, -1, -2 * j, -6, -2 * j, -1],
            [-4, 0, 4],
            [1, 4, 4 * j - 2, 4, 1],
        ]
    scale = (-j - 2).sqrt() if curve_id == "edwards25519" else 1
    return [[-1, k], [1, k], [0, scale], [0, 1 / k**2, j / k, 1]]


def _elligator(group: Any, suite: Suite) -> dict[str, Any]:
    j, k, tables = group.a, group.b, {}
    if group.curve.form == "edwards":
        j, k = 2 * (group.a + group.b) / (group.a - group.b), 4 / (group.a - group.b)
        if suite.curve_id in MONTGOMERY_J:
            j, k = group.field(MONTGOMERY_J[suite.curve_id]), group.field(1)
        tables["RATIOS"] = _edwards_ratios(suite.curve_id, j, k)
    return tables | {"CUBIC": [0, 1 / k**2, j / k, 1], "C": [-j / k]}


def _ristretto(d: Any) -> dict[str, Any]:
    return {"C": [(1 / (-1 - d)).sqrt(), -(-d - 1).sqrt(), 1 - d * d, (d - 1) ** 2]}


def _map_constants(prefix: str, group: Any) -> Constants:
    suite, field = suite_of(group), group.field
    if suite.z is None:
        return Constants({f"{prefix}_HAS_MAP": False}, {})

    def coefficients(value: Any) -> Elements:
        if isinstance(value, list):
            return tuple(map(coefficients, value))
        coeffs: tuple[int, ...] = (value if type(value) is field else element(field, value)).coeffs
        return coeffs if field.degree > 1 else coeffs[0]

    z = element(field, suite.z)
    if suite.map == "SVDW":
        tables = _svdw(group, z)
    elif suite.map == "R255MAP":
        tables = _ristretto(group.b)
    else:
        tables = _sswu(group, suite, z) if suite.map == "SSWU" else _elligator(group, suite)
    terms = max(map(len, tables.get("RATIOS", [])), default=0)
    if terms:
        tables["RATIOS"] = [[*ratio] + [0] * (terms - len(ratio)) for ratio in tables["RATIOS"]]
    elements = {name: coefficients(value) for name, value in (tables | {"Z": z}).items()}
    if suite.map != "SVDW":
        norm = group.curve.Fp((z if field.degree == 1 else z * z.conjugate()).coeffs[0])
        elements["ROOT"] = int((norm * root_of_unity(field.modulus)).sqrt())
    flags = {"HAS_MAP": 1, "MAP_TERMS": terms}
    flags |= {f"MAP_IS_{name}": suite.map == name for name in ("SVDW", "SSWU")}
    return Constants(
        {f"{prefix}_{name}": value for name, value in flags.items()},
        {f"{prefix}_MAP_{name}": value for name, value in elements.items()},
    )


def scheme_constants(params: CurveParams) -> Constants:
    constants = Constants({}, {})
    for prefix, group in groups_of(params).items():
        generator = b"".join(map(bytes, group.subgroup.generator._key()))
        constants |= _map_constants(prefix, group)
        constants.strings[f"{prefix}_GENERATOR"] = generator
    if not isinstance(params.pairing, PairingParams):
        bits = constants.flags["G1_COFACTOR_BITS"] = params.cofactor.bit_length()
        constants.strings["G1_COFACTOR"] = params.cofactor.to_bytes((bits + 7) // 8, "big")
    return constants
