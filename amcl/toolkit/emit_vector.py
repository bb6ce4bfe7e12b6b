"""The constants of one curve on the vector back ends."""

from collections.abc import Callable, Iterator
from dataclasses import asdict

from amcl_reference.params import CurveParams

from .._bulk_constants import bulk_field
from .c_syntax import INDENT, NOTICE, Literals, array, braced, define, hexadecimal, nested
from .constants import Constants
from .moduli import coordinate_modulus
from .residues import HALF_LANES, IMPORT_BITS, LANE_BITS, choose_residues, padded


def _lanes(*halves: list[int] | list[float]) -> list[str]:
    lanes = [lane for half in halves for lane in padded(half)]
    return [lane.hex() if isinstance(lane, float) else f"{lane}.0" for lane in lanes]


def bulk_fp(p: int) -> Iterator[str]:
    field = bulk_field(p)
    yield define("BULK_DIGITS", field.digits)
    yield "__attribute__((unused)) static const amcl_bulk_field BULK_FP = {"
    for name, value in asdict(field).items():
        numbers = value if isinstance(value, list) else [value]
        literals = [x.hex() if isinstance(x, float) else str(x) for x in numbers]
        text = braced(literals, 2 * INDENT) if isinstance(value, list) else literals[0]
        yield f"{INDENT}.{name} = {text},"
    yield "};"


def residue_header(params: CurveParams, constants: Constants, stem: str) -> Iterator[str]:
    p, residues = params.p, choose_residues(params.p)
    layout = coordinate_modulus(params, 64).layout
    radix, bases = layout.montgomery_radix, (residues.m, residues.n)
    import_factor = residues.M**2 * pow(radix, -1, p)
    export_factor = radix**2 * pow(residues.M, -1, p)

    def per_lane(function: Callable[[int], float]) -> list[str]:
        return _lanes(*([function(m) for m in base] for base in bases))

    def literal(x: int) -> list[str]:
        return _lanes(*residues.element(x))

    tables: dict[str, Literals] = {
        "LANE_SCALE": per_lane(lambda m: m / 2**LANE_BITS),
        "LANE_SHORTFALL": per_lane(lambda m: (2**LANE_BITS - m) / m),
        "LANE_OFFSET": per_lane(lambda m: float(3 * m * 2 ** (LANE_BITS + 1))),
        "OVERFLOW_FRACTIONS": _lanes([float(f) for f in residues.fractions]),
        "EXTEND_TO_N": [_lanes(row) for row in residues.to_n],
        "EXTEND_TO_M": [_lanes(row) for row in residues.to_m],
        "IMPORT": [
            _lanes(*residues.halves((import_factor << shift) % p, scale_power=2))
            for shift in range(0, p.bit_length(), IMPORT_BITS)
        ],
        "RESIDUE_ONE": literal(1),
        **{name: nested(values, literal) for name, values in constants.elements.items()},
    }
    yield f"/* The constants of the vector back ends. {NOTICE} */"
    yield '#include "../include/amcl.h"'
    yield f'#include "{stem}.h"\n'
    yield from bulk_fp(p)
    yield define("HALF_LANES", HALF_LANES)
    yield define("RESIDUE_COUNT", len(residues.m))
    yield define("WIDE_WEIGHT_LIMIT", residues.wide_weight_limit)
    exports = [
        hexadecimal(layout.split(term * export_factor % p)) for term in residues.remainder_terms
    ]
    yield array("word", "EXPORT", exports)
    for name, values in tables.items():
        yield array("double __attribute__((aligned(64)))", name, values)
