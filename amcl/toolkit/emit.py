"""The C files of one curve. They hold constants and includes: no code, and no user's text."""

from collections.abc import Callable, Iterator, Sequence

from amcl_reference.params import CurveParams

from .backends import VECTOR_BACKENDS
from .c_syntax import NOTICE, array, define, hexadecimal, nested
from .constants import Constants, group_constants
from .emit_backends import instance_source
from .emit_vector import residue_header
from .endomorphisms import plain_endomorphism
from .layout import WORD_SIZES
from .moduli import Modulus, coordinate_modulus, root_of_unity, scalar_modulus, split_twos
from .pairing_constants import pairing_constants
from .scheme_constants import scheme_constants
from .tables import table_lines

_TEMPLATES = {
    None: "group/plain_curve.h",
    "BN": "pairing/portable.h",
    "BLS12": "pairing/portable.h",
    "SS": "pairing/symmetric.h",
}
# Above this, unrolled loops would take most of a minute to compile, and outgrow the caches.
_MOST_UNROLLED_BITS = 1024


def _chunk_bytes(p: int) -> int:
    return max(1, (p.bit_length() - 1) // 8)


def _field(prefix: str, p: int) -> Iterator[str]:
    two_adicity, odd = split_twos(p - 1)
    exponent = (odd - 1) // 2
    length = max(1, (exponent.bit_length() + 7) // 8)
    yield define(f"{prefix}_BITS", p.bit_length())
    yield define(f"{prefix}_TWO_ADICITY", two_adicity)
    yield define(f"{prefix}_CHUNK_BYTES", _chunk_bytes(p))
    yield array("uint8_t", f"{prefix}_SQRT_EXPONENT", hexadecimal(exponent.to_bytes(length, "big")))


def _field_digits(prefix: str, modulus: Modulus) -> Iterator[str]:
    p, layout = modulus.p, modulus.layout
    yield define(f"{prefix}_BASE_BITS", layout.base_bits)
    yield define(f"{prefix}_DIGIT_COUNT", layout.digits)
    yield define(f"{prefix}_HAS_ROOM", layout.has_room)
    yield define(f"{prefix}_OFFSET", modulus.offset)
    yield define(f"{prefix}_WRAPS", modulus.wraps)
    yield define(f"{prefix}_FUSES", modulus.fuses)
    yield define(f"{prefix}_ZERO_DIGITS", modulus.zero_digits)
    if modulus.zero_digits:
        yield array("uint8_t", f"{prefix}_SHIFTS", [*map(str, modulus.shifts)])
    yield define(f"{prefix}_MONTGOMERY_FACTOR", pow(-p, -1, 1 << layout.base_bits))
    yield array("word", f"{prefix}_MODULUS", hexadecimal(layout.split(p)))
    for name, x in {
        "ONE": 1,
        "HALF": (p + 1) // 2,
        "R_SQUARED": modulus.radix,
        "CHUNK_SHIFT": 256 ** _chunk_bytes(p),
        "ROOT_OF_UNITY": root_of_unity(p),
    }.items():
        yield array("word", f"{prefix}_{name}", hexadecimal(modulus.digits_of(x)))


def _for_each_word_size(
    section: Callable[[int], Iterator[str]], word_sizes: Sequence[int]
) -> Iterator[str]:
    for word_bits in word_sizes:
        yield f"\n#if AMCL_WORD_BITS == {word_bits}"
        yield from section(word_bits)
        yield "#endif"


def _header(
    params: CurveParams, constants: Constants, stem: str, table: bool, word_sizes: Sequence[int]
) -> Iterator[str]:
    def digits(word_bits: int) -> Iterator[str]:
        scalar = scalar_modulus(params, word_bits)
        yield from _field_digits("FP", coordinate_modulus(params, word_bits))
        yield from _field_digits("FR", scalar)
        for group, split in constants.splits.items():
            basis = [x for row in split.basis for x in row]
            rounding = [round(share * scalar.layout.montgomery_radix) for share in split.shares]
            for name, values in (("BASIS", basis), ("ROUNDING", rounding)):
                rows = [hexadecimal(scalar.layout.split(x)) for x in values]
                yield array("word", f"{group}_SPLIT_{name}", rows)

    yield f"/* The constants of every back end. {NOTICE} */"
    if params.p.bit_length() > _MOST_UNROLLED_BITS:
        yield define("AMCL_ROLLED", 1)
    yield '#include "../base/word.h"\n'
    yield f"#define PORTABLE_INSTANCE amcl_{stem}"
    yield f"#define G1_HAS_TABLE {'AMCL_PRECOMPUTE' if table else 0}"
    if table:
        yield f'#if G1_HAS_TABLE\n#include "{stem}_table.h"\n#endif'
    yield from (define(name, value) for name, value in constants.flags.items())
    for group, split in constants.splits.items():
        yield define(f"{group}_SPLIT_COUNT", len(split.basis))
        yield define(f"{group}_SPLIT_BITS", split.bits)
    for name, values in constants.signed_digits.items():
        yield array("int8_t", name, [*map(str, values)])
    yield from _field("FP", params.p)
    yield from _field("FR", params.r)
    yield from _for_each_word_size(digits, word_sizes)


def _source(
    params: CurveParams, constants: Constants, stem: str, word_sizes: Sequence[int]
) -> Iterator[str]:
    def elements(word_bits: int) -> Iterator[str]:
        modulus = coordinate_modulus(params, word_bits)
        for name, values in constants.elements.items():
            yield array("word", name, nested(values, lambda x: hexadecimal(modulus.digits_of(x))))

    yield f"/* The curve on the portable back end. {NOTICE} */"
    yield f'#include "{stem}.h"'
    for name, string in constants.strings.items():
        yield array("uint8_t", name, hexadecimal(string))
    yield from _for_each_word_size(elements, word_sizes)
    yield f'\n#include "../{_TEMPLATES[params.pairing.family if params.pairing else None]}"'


def curve_files(
    params: CurveParams,
    stem: str,
    *,
    vectors: Sequence[str],
    table: bool,
    word_sizes: Sequence[int] = WORD_SIZES,
) -> dict[str, str]:
    """The text of each file, by its name. `stem` starts those names, and ends the symbol's."""
    constants = group_constants(params)
    constants |= pairing_constants(params) if params.pairing else plain_endomorphism(params)
    constants |= scheme_constants(params)
    files = {
        f"{stem}.h": _header(params, constants, stem, table, word_sizes),
        f"{stem}.c": _source(params, constants, stem, word_sizes),
    }
    if table:
        files[f"{stem}_table.h"] = iter([f"/* {NOTICE} */", *table_lines(params)])
    if vectors:
        files[f"{stem}_residues.h"] = residue_header(params, constants, stem)
    for name in vectors:
        files[f"{stem}_{name}.c"] = instance_source(
            VECTOR_BACKENDS[name], [f'#include "{stem}_residues.h"'], "../vector/curve.h"
        )
    return {name: "\n".join(lines) + "\n" for name, lines in files.items()}
