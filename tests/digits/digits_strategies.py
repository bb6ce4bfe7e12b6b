"""Digits and field elements that aim at carries, borrows and the limits of both excesses."""

from fractions import Fraction
from functools import cache
from math import isqrt

from hypothesis import strategies as st

from amcl.toolkit.moduli import coordinate_modulus
from amcl_reference.digits import DigitField, Element, Layout, PseudoMersenneField
from amcl_reference.params import CURVES

# The general reduction, twice; then the pseudo-Mersenne, twice; and the Montgomery-friendly.
NAMES = ("bn254n", "bls12_381", "ms255e", "secp256k1", "mf254w")
BUILDS = [(name, word_bits) for name in NAMES for word_bits in (16, 32, 64)]


@cache
def field_of(name, word_bits):
    modulus = coordinate_modulus(CURVES[name], word_bits)
    kind = PseudoMersenneField if modulus.offset else DigitField
    return kind(modulus.p, Layout(word_bits, modulus.layout.base_bits, modulus.layout.digits))


def word_units(layout):
    """How many normalised numbers can be summed with no carry."""
    return 2 ** (layout.word_bits - 1 - layout.base_bits)


def factor_units(layout):
    """The most units in each factor for which digit differences and columns both fit."""
    column_units = 2 * word_units(layout) ** 2
    return min(word_units(layout) // 2, isqrt((column_units - 1) // layout.length))


@cache
def runs(length, low, high):
    """Lists in [low, high], mostly of its ends. Drawing bytes is much faster than drawing ints."""
    edges = [0, high, low, high, low, 1, high - 1, low + 1, max(low, -1)]

    def pick(chunk):
        if chunk[0] < 192:
            return edges[chunk[0] % len(edges)]
        return low + int.from_bytes(chunk[1:], "big") % (high - low + 1)

    mixed = st.binary(min_size=9 * length, max_size=9 * length).map(
        lambda data: [pick(data[i : i + 9]) for i in range(0, len(data), 9)]
    )
    patterns = [[high], [low], [high, low], [low, high], [0]]
    return mixed | st.sampled_from([(pattern * length)[:length] for pattern in patterns])


@cache
def signed_digits(layout, units, length=None):
    """Digits of either sign. The top one has a single unit, as in any value with room to grow."""
    largest = layout.base - 1
    lower = runs((length or layout.length) - 1, -units * largest, units * largest)
    return st.builds(lambda rest, top: rest + top, lower, runs(1, -largest, largest))


def unnormalised(layout, length=None):
    return signed_digits(layout, word_units(layout) - 1, length)


def factors(layout):
    return signed_digits(layout, factor_units(layout))


def double_length(layout):
    """DBIGs whose upper half still has room for the modulus that a reduction adds."""
    return unnormalised(layout, 2 * layout.length)


def reducible(field):
    """DBIGs that the field's reduction takes. Folding needs one within p 2^(base * length)."""
    layout = field.layout
    if not isinstance(field, PseudoMersenneField):
        return double_length(layout)
    units = word_units(layout) - 1 if layout.word_bits == 64 else 1
    top = layout.split(field.p)[-1] - units - 1
    lower = runs(2 * layout.length - 1, -units * (layout.base - 1), units * (layout.base - 1))
    return st.builds(lambda rest, last: rest + last, lower, runs(1, -top, top))


@cache
def bounds(field):
    """Bounds on either side of each point at which a sum, negation or product must reduce."""
    limit = field.bound_limit
    turns = [1, 3, isqrt(limit), limit // 3, limit // 2, limit // 2 + 1, limit]
    edges = sorted({b for turn in turns for b in (turn - 1, turn, turn + 1) if 1 <= b <= limit})
    return st.sampled_from(edges) | st.integers(1, limit)


@cache
def elements(field, units=1):
    """Elements of the eager field, whose digits lie in [1 - units, units] * (base - 1)."""
    layout, p = field.layout, field.p
    largest = layout.base - 1

    def build(bound, lower, place):
        end = bound * p
        if isinstance(place, int):
            value = [0, 1, p - 1, p, p + 1, end - p, end - 2, end - 1][place] % end
            return Element(field, _spread(layout, value, lower, units), bound)
        # The lower digits stay as drawn, and the top one puts the value near an end of its range.
        step, rest = layout.base ** (layout.length - 1), layout.value(lower)
        least, most = -(rest // step), (end - 1 - rest) // step
        if least > most:
            return Element(field, _spread(layout, rest % end, lower, units), bound)
        return Element(field, [*lower, least + int(Fraction(place) * (most - least))], bound)

    places = st.integers(0, 7) | st.sampled_from([0.0, 1.0]) | st.floats(0, 1)
    lower = runs(layout.length - 1, (1 - units) * largest, units * largest)
    return st.builds(build, bounds(field), lower, places)


def _spread(layout, value, hints, units):
    """Digits of `value`, each moved towards its hint by a borrow that `units` allows."""
    largest, digits = layout.base - 1, []
    for hint in hints:
        digit = hint - (hint - value) % layout.base
        if digit < (1 - units) * largest:
            digit += layout.base
        digits.append(digit)
        value = (value - digit) >> layout.base_bits
    return [*digits, value]
