"""The table of a generator's multiples that csrc/group/fixed_base.h reads."""

from collections.abc import Iterator
from typing import SupportsInt

import amcl_reference
from amcl_reference.params import CurveParams

from .c_syntax import array, define, hexadecimal
from .moduli import coordinate_modulus

WIDTH = 5
SPACING = 4
"""A row serves this many windows. That makes the table a quarter as long, for 15 doublings."""


def table_lines(params: CurveParams) -> Iterator[str]:
    curve = amcl_reference.from_params(params)
    rows, entries = params.r.bit_length() // WIDTH // SPACING + 1, 1 << (WIDTH - 1)
    size, radix = curve.Fp.byte_length(), coordinate_modulus(params, 64).radix

    def held(*values: SupportsInt) -> bytes:
        return b"".join((int(x) * radix % params.p).to_bytes(size, "big") for x in values)

    yield define("TABLE_WIDTH", WIDTH)
    yield define("TABLE_SPACING", SPACING)
    yield array("uint8_t", "G1_TABLE_ONE", hexadecimal(held(1)))
    yield f"static const uint8_t G1_TABLE[{rows}][{entries}][{2 * size}] = {{"
    base = curve.G.generator
    for _ in range(rows):
        yield "{"
        multiple = base
        for _ in range(entries):
            yield "{" + ",".join(map(str, held(*multiple._coordinates()))) + "},"
            multiple += base
        yield "},"
        base *= 1 << (WIDTH * SPACING)
    yield "};"
