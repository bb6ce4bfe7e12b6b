"""Which of the three reductions a prime gets."""

from dataclasses import dataclass
from itertools import count

from amcl_reference.params import CurveParams, PairingParams

from .constants import LARGEST_SMALL_MULTIPLE
from .layout import Layout, choose_layout, paper_layout

PSEUDO_MERSENNE, MONTGOMERY_FRIENDLY, GENERAL = "pseudo-Mersenne", "Montgomery-friendly", "general"

# Edwards and Montgomery formulas never hold more than 2^5 moduli in an element. They multiply at
# most 12 units by each other, of which the second factor has at most 3.
WRAPPING_EXCESS = 5


def split_twos(n: int) -> tuple[int, int]:
    """The s and the odd q with n = 2^s q."""
    s = (n & -n).bit_length() - 1
    return s, n >> s


def least_non_square(p: int, sign: int = 1) -> int:
    """The least n > 0 for which sign * n has no root mod p."""
    return next(n for n in count(1) if pow(sign * n, p // 2, p) == p - 1)


def root_of_unity(p: int) -> int:
    """The c of field/sqrt.h, whose order is the largest power of 2 that divides p - 1."""
    return pow(least_non_square(p), split_twos(p - 1)[1], p)


def modulus_type(p: int) -> str:
    """By the prime's shape: 2^n - c or k 2^n - 1, where c or k is under a quarter of its length."""
    bits = p.bit_length()
    if 4 * ((1 << bits) - p).bit_length() < bits:
        return PSEUDO_MERSENNE
    return MONTGOMERY_FRIENDLY if 4 * split_twos(p + 1)[1].bit_length() < bits else GENERAL


@dataclass(frozen=True)
class Modulus:
    """A prime on one word size. With no offset and no zero digits, its reduction is general."""

    p: int
    layout: Layout
    offset: int = 0
    """The c of 2^n - c, if the reduction is pseudo-Mersenne."""
    zero_digits: int = 0
    """How many low digits of p + 1 are 0, if the reduction is Montgomery-friendly."""
    wraps: bool = False
    """Whether a pseudo-Mersenne product folds as it is made."""

    @property
    def fuses(self) -> bool:
        """Whether the reduction can take a product's columns as they are made."""
        return self.layout.has_room and (self.wraps or not self.offset or _can_fold_columns(self))

    @property
    def shifts(self) -> list[int]:
        """For each digit of p + 1 below the top one, s if it is 2^s, and otherwise 0."""
        *digits, _ = self.layout.split(self.p + 1)
        return [d.bit_length() - 1 if d.bit_count() == 1 else 0 for d in digits] + [0]

    @property
    def radix(self) -> int:
        """The R for which x is held as x R."""
        return 1 if self.offset else self.layout.montgomery_radix

    def digits_of(self, x: int) -> list[int]:
        return self.layout.split(x * self.radix % self.p)


def _can_fold(p: int, layout: Layout, word_bits: int) -> bool:
    """Whether the words of pseudo_mersenne.h hold their values, and its result is within 2 p."""
    c, excess = (1 << p.bit_length()) - p, layout.base_bits * layout.digits - p.bit_length()
    if layout.digits < 3 or excess >= layout.base_bits:
        return False
    # The most that a digit of a wide holds, in normalised digits. An eager wide is normalised.
    units = 1 << (word_bits - 1 - layout.base_bits) if layout.has_room else 1
    # top >> top_bits: c from the upper half, `units` from the lower, and 2 for the carries.
    above = (c + units + 2) << excess
    # What the columns below the top two carry into them, after those were cut to BITS bits.
    late_carry = ((c << excess) + 2) * units << (layout.base_bits * (layout.digits - 2))
    return above < 1 << (word_bits - 1) and above * c + late_carry < p // 2


def _can_fold_columns(modulus: Modulus) -> bool:
    """As _can_fold, on 64-bit words, when each lower column may fill a double word."""
    bits, layout = modulus.p.bit_length(), modulus.layout
    terms = 1 << (127 - 2 * layout.base_bits)
    above = (modulus.offset + terms + 3) << (layout.base_bits * layout.digits - bits)
    late_carry = 1 << (127 + layout.base_bits * (layout.digits - 3))
    return above < 1 << 63 and above * modulus.offset + late_carry < modulus.p // 2


def _wrapping_layout(p: int, layout: Layout) -> Layout | None:
    """The smallest base of as many digits, if that meets the bounds of fused.h on 64-bit words."""
    bits, digits = p.bit_length(), layout.digits
    base_bits = -(-(bits + WRAPPING_EXCESS) // digits)
    excess = base_bits * digits - bits
    scaled_digit = 3 * ((1 << bits) - p) << (excess + base_bits)
    top_column = (12 * digits + 1) << (excess + base_bits)
    late_carry_bits = 127 + base_bits * (digits - 3)
    tight = Layout(base_bits, digits, has_room=True)
    fits = max(scaled_digit, top_column) < 1 << 63 and late_carry_bits < bits - 2
    return tight if layout.has_room and fits and _can_fold(p, tight, 64) else None


def _montgomery(p: int, layout: Layout) -> Modulus:
    """Skipping the zero digits of p + 1 pays if it leaves fewer products than the general way."""
    zero_digits = split_twos(p + 1)[0] // layout.base_bits
    dear_digits = sum(digit & (digit - 1) != 0 for digit in layout.split(p + 1))
    is_sparse = modulus_type(p) == MONTGOMERY_FRIENDLY or 2 * dear_digits <= layout.digits
    return Modulus(p, layout, zero_digits=zero_digits if is_sparse else 0)


def formulas(params: CurveParams) -> str:
    """Multiples of 2 and 3 skip their carries, so a pairing is frugal if xi and b need none."""
    if not isinstance(pairing := params.pairing, PairingParams):
        return "symmetric pairing" if pairing else params.form.replace("ristretto", "edwards")
    if pairing.i_squared != -1:
        return "general pairing"
    return "frugal pairing" if pairing.xi[0] == 1 and params.b % params.p > 2 else "pairing"


def _largest_multiple(params: CurveParams) -> int:
    """Of the tower's constants, by which it multiplies with no reduction."""
    pairing = params.pairing
    return max(pairing.xi[0], -pairing.i_squared) if isinstance(pairing, PairingParams) else 0


def coordinate_modulus(params: CurveParams, word_bits: int) -> Modulus:
    p = params.p
    layout = choose_layout(p.bit_length(), word_bits, formulas(params))
    if (multiple := _largest_multiple(params)) > LARGEST_SMALL_MULTIPLE:
        # The lazy field has no room for it. The eager one needs only an excess that holds it.
        layout = paper_layout(p.bit_length(), word_bits, multiple.bit_length())
    # The tower adds to the upper half of a product, which only Montgomery's reduction allows.
    if (
        not params.pairing
        and modulus_type(p) == PSEUDO_MERSENNE
        and _can_fold(p, layout, word_bits)
    ):
        tight = None if params.form == "weierstrass" else _wrapping_layout(p, layout)
        return Modulus(p, tight or layout, offset=(1 << p.bit_length()) - p, wraps=bool(tight))
    return _montgomery(p, layout)


def scalar_modulus(params: CurveParams, word_bits: int) -> Modulus:
    return _montgomery(params.r, choose_layout(params.r.bit_length(), word_bits, "scalar"))
