"""The constants of a prime field for the bulk kernels, which take the modulus as data."""

from dataclasses import dataclass

DIGIT_BITS = 46
SPARE_BITS = 20
UNROLLED_SIZES = (2, 4, 6, 9)
"""Counts of digits that have kernels of their own. A larger field shares one with rolled loops."""


@dataclass(frozen=True)
class BulkField:
    """An amcl_bulk_field; csrc/include/amcl_bulk.h describes each member."""

    digits: int
    bytes: int
    modulus: list[float]
    one: list[float]
    r_squared: list[float]
    shares: list[float]
    inverse: float
    p_minus_2: list[int]


def _balanced(x: int, count: int) -> list[float]:
    digits, half = [], 1 << DIGIT_BITS - 1
    for _ in range(count):
        x, digit = divmod(x + half, 2 * half)
        digits.append(float(digit - half))
    return digits


def bulk_field(p: int) -> BulkField:
    least = -(-(p.bit_length() + SPARE_BITS) // DIGIT_BITS)
    n = next((size for size in UNROLLED_SIZES if size >= least), least)
    radix, length = 1 << DIGIT_BITS * n, (p.bit_length() + 7) // 8
    # A tiny share would change no estimate, and could be a denormal number, which is slow.
    places = (1 << DIGIT_BITS * i for i in range(n))
    return BulkField(
        digits=n,
        bytes=length,
        modulus=_balanced(p, n),
        one=_balanced(radix % p, n),
        r_squared=_balanced(radix**2 % p, n),
        shares=[place / p if place << 100 > p else 0.0 for place in places],
        inverse=_balanced(-pow(p, -1, 1 << DIGIT_BITS), 1)[0],
        p_minus_2=list((p - 2).to_bytes(length, "big")),
    )
