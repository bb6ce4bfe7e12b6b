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
"""A row serves this many windows. That makes the table a quarter as long, for 15 doublings.
On 64-bit words, which have memory to spare, a curve for signatures has twice the rows."""
ODD_WIDTH = 8
"""Of the windows in a signature's verification. It is the widest whose digits fit a byte."""


def _on_long_words(*lines: str) -> tuple[str, ...]:
    return "#if AMCL_WORD_BITS == 64", *lines, "#endif"


def table_lines(params: CurveParams) -> Iterator[str]:
    curve = amcl_reference.from_params(params)
    entries = 1 << (WIDTH - 1)
    size, radix = curve.Fp.byte_length(), coordinate_modulus(params, 64).radix

    def held(*values: Any) -> bytes:
        return b"".join((int(x) * radix % params.p).to_bytes(size, "big") for x in values)

    def progression(first: Any, step: Any, count: int) -> Iterator[str]:
        for point in accumulate([step] * (count - 1), initial=first):
            yield "{" + ",".join(map(str, held(*point._coordinates()))) + "},"

    signs = not params.pairing and params.form != "ristretto"
    spacing = SPACING // 2 if signs else SPACING
    yield define("TABLE_WIDTH", WIDTH)
    yield f"#define TABLE_SPACING (AMCL_WORD_BITS == 64 ? {spacing} : {SPACING})"
    yield array("uint8_t", "G1_TABLE_ONE", hexadecimal(held(1)))
    yield f"static const uint8_t G1_TABLE[][{entries}][{2 * size}] = {{"
    generator = base = curve.G.generator
    for window in range(0, params.r.bit_length() // WIDTH + 1, spacing):
        row = "{", *progression(base, base, entries), "},"
        yield from _on_long_words(*row) if window % SPACING else row
        base *= 1 << (WIDTH * spacing)
    yield "};"
    if signs:
        yield from _on_long_words(
            define("TABLE_ODD_WIDTH", ODD_WIDTH),
            f"static const uint8_t G1_TABLE_ODD[][{2 * size}] = {{",
            *progression(generator, 2 * generator, 1 << (ODD_WIDTH - 2)),
            "};",
        )
