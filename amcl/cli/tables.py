"""`amcl curves` and `amcl radix`."""

from collections.abc import Sequence

from ..algebra._catalogue import CURVES


def _print_table(rows: Sequence[Sequence[object]]) -> None:
    """Numbers go to the right of their column, and words to the left."""
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    sides = [">" if isinstance(cell, int) else "<" for cell in rows[-1]]
    for row in rows:
        cells = zip(row, sides, widths, strict=True)
        print("  ".join(f"{cell:{side}{width}}" for cell, side, width in cells).rstrip())


def print_curves() -> None:
    rows = [
        (
            name,
            spec.form,
            spec.p.bit_length(),
            spec.modulus_type,
            spec.security_bits,
            spec.pairing.family if spec.pairing else "",
        )
        for name, spec in CURVES.items()
    ]
    _print_table([("name", "form", "bits", "modulus", "security", "pairing"), *rows])


def print_radix(modulus_bits: int, word_sizes: Sequence[int], min_field_excess: int) -> None:
    from ..toolkit import radix

    for word_bits in word_sizes:
        chosen = radix(modulus_bits, word_bits, min_field_excess)
        print(
            f"{modulus_bits} bits on {word_bits}-bit words: "
            f"{chosen.digits} digits of {chosen.base_bits} bits, "
            f"word excess {chosen.word_excess}, field excess {chosen.field_excess}\n"
            f"  Not larger: {chosen.why_not_larger}."
        )
