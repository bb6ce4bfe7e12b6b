"""The table of a generator's multiples that csrc/group/fixed_base.h reads."""

from collections.abc import Iterator

import amcl_reference
from amcl_reference.params import CurveParams

from .c_syntax import define

WIDTH = 5
SPACING = 4
"""A row serves this many windows. That makes the table a quarter as long, for 15 doublings."""


def table_lines(params: CurveParams) -> Iterator[str]:
    curve = amcl_reference.from_params(params)
    rows, entries = params.r.bit_length() // WIDTH // SPACING + 1, 1 << (WIDTH - 1)
    yield define("TABLE_WIDTH", WIDTH)
    yield define("TABLE_SPACING", SPACING)
    yield f"static const uint8_t G1_TABLE[{rows}][{entries}][{2 * curve.Fp.byte_length()}] = {{"
    base = curve.G.generator
    for _ in range(rows):
        yield "{"
        multiple = base
        for _ in range(entries):
            yield "{" + ",".join(map(str, b"".join(map(bytes, multiple._coordinates())))) + "},"
            multiple += base
        yield "},"
        base *= 1 << (WIDTH * SPACING)
    yield "};"
