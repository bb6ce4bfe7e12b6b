"""How a modulus is cut into digits."""

from dataclasses import dataclass

from ..errors import Error

WORD_SIZES = (64, 32, 16)

LAZY_MIN_BITS = 32

# What each kind of formula needs of the lazy field: a field excess, and for each base that suits
# it, the most digits. Checked builds of the worst cases hold the formulas to this.
LAZY_NEEDS = {
    "pairing": (23, {56: 28}),
    "frugal pairing": (23, {56: 28, 58: 7}),
    "general pairing": (27, {56: 28}),
    "symmetric pairing": (13, {56: 28}),
    "weierstrass": (13, {56: 28, 58: 12}),
    "edwards": (8, {56: 28, 58: 12}),
    "montgomery": (8, {56: 28, 58: 12}),
    "scalar": (8, {56: 28, 58: 12}),
}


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


@dataclass(frozen=True)
class Radix:
    """A number as `digits` digits of `base_bits` bits, and the bits that this leaves spare."""

    base_bits: int
    """The number of bits in each digit."""
    digits: int
    """The number of digits in a number."""
    word_excess: int
    """How many bits each word has to spare, beyond its digit and its sign."""
    field_excess: int
    """How many bits the top digit has to spare, beyond the length of the modulus."""
    why_not_larger: str
    """A sentence that says why a base of one more bit would fail."""


def _digits_for(bits: int, base_bits: int) -> int:
    return -(-bits // base_bits)


def radix(modulus_bits: int, word_bits: int, min_field_excess: int = 4) -> Radix:
    """Chooses as Scott does: the largest base whose products cannot overflow a double word."""
    if not all(isinstance(n, int) for n in (modulus_bits, word_bits, min_field_excess)):
        raise TypeError("modulus_bits, word_bits and min_field_excess are ints")
    if modulus_bits < 1 or min_field_excess < 0:
        raise Error("modulus_bits must be positive, and min_field_excess must not be negative")
    if not 4 <= word_bits <= 1024:
        raise Error(f"word_bits must be from 4 to 1024, not {word_bits}")
    reason = (
        f"base 2^{word_bits - 2} leaves a word excess of 1 bit, and sums of four terms need 2 bits"
    )
    for base_bits in range(word_bits - 3, 0, -1):
        digits = _digits_for(modulus_bits + min_field_excess, base_bits)
        if (digits + 2) << (2 * base_bits) < 1 << (2 * word_bits - 1):
            field_excess = digits * base_bits - modulus_bits
            return Radix(base_bits, digits, word_bits - 1 - base_bits, field_excess, reason)
        reason = (
            f"base 2^{base_bits} takes {digits} digits, so a column may reach {digits + 2} * "
            f"2^{2 * base_bits}, and a signed double word ends below 2^{2 * word_bits - 1}"
        )
    raise Error(f"a {modulus_bits}-bit modulus is too large for {word_bits}-bit words")


def paper_layout(modulus_bits: int, word_bits: int, min_field_excess: int = 4) -> Layout:
    tightest = radix(modulus_bits, word_bits, min_field_excess)
    return Layout(tightest.base_bits, tightest.digits, has_room=False)


def choose_layout(modulus_bits: int, word_bits: int, use: str) -> Layout:
    """On 64-bit words, a smaller base with room for the lazy field; elsewhere, Scott's."""
    if word_bits < 64 or modulus_bits < LAZY_MIN_BITS:
        return paper_layout(modulus_bits, word_bits)
    excess, most_digits = LAZY_NEEDS[use]
    roomy = [
        Layout(base_bits, digits, has_room=True)
        for base_bits, most in most_digits.items()
        if (digits := _digits_for(modulus_bits + excess, base_bits)) <= most
    ]
    return min(roomy, key=lambda layout: (layout.digits, layout.base_bits))
