"""The tables of a generator's multiples that csrc/group/fixed_base.h and combination.h read."""

from collections.abc import Iterator
from itertools import accumulate
from typing import Any

import amcl_reference
from amcl_reference.params import CurveParams

from .c_syntax import array, define, hexadecimal
from .moduli import coordinate_modulus

WIDTH = 5
SPACING = 4
"""A row serves this many windows. That makes the table a quarter as long, for 15 doublings."""
ODD_WIDTH = 8
"""Of the windows in a signature's verification. It is the widest whose digits fit a byte."""


def table_lines(params: CurveParams) -> Iterator[str]:
    curve = amcl_reference.from_params(params)
    rows, entries = params.r.bit_length() // WIDTH // SPACING + 1, 1 << (WIDTH - 1)
    size, radix = curve.Fp.byte_length(), coordinate_modulus(params, 64).radix

    def held(*values: Any) -> bytes:
        return b"".join((int(x) * radix % params.p).to_bytes(size, "big") for x in values)

    def progression(first: Any, step: Any, count: int) -> Iterator[str]:
        for point in accumulate([step] * (count - 1), initial=first):
            yield "{" + ",".join(map(str, held(*point._coordinates()))) + "},"

    yield define("TABLE_WIDTH", WIDTH)
    yield define("TABLE_SPACING", SPACING)
    yield array("uint8_t", "G1_TABLE_ONE", hexadecimal(held(1)))
    yield f"static const uint8_t G1_TABLE[{rows}][{entries}][{2 * size}] = {{"
    generator = base = curve.G.generator
    for _ in range(rows):
        yield from ("{", *progression(base, base, entries), "},")
        base *= 1 << (WIDTH * SPACING)
    yield "};"
    if not params.pairing and params.form != "ristretto":
        yield "#if AMCL_WORD_BITS == 64"
        yield define("TABLE_ODD_WIDTH", ODD_WIDTH)
        yield f"static const uint8_t G1_TABLE_ODD[][{2 * size}] = {{"
        yield from progression(generator, 2 * generator, 1 << (ODD_WIDTH - 2))
        yield "};\n#endif"
