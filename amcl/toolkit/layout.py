"""How a modulus is cut into digits."""

from dataclasses import dataclass

WORD_SIZES = (64, 32, 16)

# What the formulas need of the lazy field; the checked build holds them to it.
LAZY_FIELD_EXCESS = 23
LAZY_MIN_BITS = 32
LAZY_MAX_DIGITS = {56: 64, 58: 14}


@dataclass(frozen=True)
class Layout:
    base_bits: int
    digits: int
    has_room: bool
    """Whether both excesses are large enough for the lazy field."""

    @property
    def montgomery_radix(self) -> int:
        return 1 << (self.base_bits * self.digits)

    def split(self, value: int) -> list[int]:
        """The digits of `value` mod R, least significant first."""
        return [(value >> (i * self.base_bits)) % (1 << self.base_bits) for i in range(self.digits)]


def _digits_for(bits: int, base_bits: int) -> int:
    return -(-bits // base_bits)


def tightest_layout(modulus_bits: int, word_bits: int) -> Layout:
    """The paper's choice: the largest base whose columns fit, with a field excess of at least 4."""
    for base_bits in range(word_bits - 3, 7, -1):
        digits = _digits_for(modulus_bits + 4, base_bits)
        if (digits + 2) << (2 * base_bits) < 1 << (2 * word_bits - 1):
            return Layout(base_bits, digits, has_room=False)
    raise ValueError(f"a {modulus_bits}-bit modulus is too large for {word_bits}-bit words")


def choose_layout(modulus_bits: int, word_bits: int) -> Layout:
    """On 64-bit words, a smaller base with room for the lazy field; elsewhere, the tightest."""
    if word_bits < 64 or modulus_bits < LAZY_MIN_BITS:
        return tightest_layout(modulus_bits, word_bits)
    roomy = [
        Layout(base_bits, digits, has_room=True)
        for base_bits, most in LAZY_MAX_DIGITS.items()
        if (digits := _digits_for(modulus_bits + LAZY_FIELD_EXCESS, base_bits)) <= most
    ]
    return min(roomy, key=lambda layout: (layout.digits, layout.base_bits))
