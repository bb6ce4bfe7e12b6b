"""The residue field against native ints and the portable field, with lanes at their bounds."""

import random
from itertools import product
from math import isqrt

import pytest
from digits_strategies import elements
from hypothesis import given, settings
from hypothesis import strategies as st
from lanes_support import TIGHT, Lanes, Operand, Wide

from amcl.toolkit.backends import BUILT_IN_BACKENDS
from amcl.toolkit.builds import runnable_backends
from amcl.toolkit.catalogue import ON_VECTORS

no_deadline = settings(deadline=None)

# An example takes hundreds of choices, too many to draw one by one, so Hypothesis draws the seed.
generators = st.randoms(use_true_random=True)

LANE_UNITS = 15
SQUARE_UNITS = 7
LOW_UNITS = 14

# The units of each product's factors, in sums that use all the square units.
FULL_SUMS = [
    [(1, 1)] * 7,
    [(7, 1)],
    [(1, 7)],
    [(2, 3), (1, 1)],
    [(2, 2), (3, 1)],
    [(1, 1), (2, 1), (1, 2), (2, 1)],
]
full_sums = st.sampled_from(FULL_SUMS)


BUILDS = [
    *product(ON_VECTORS, [backend.name for backend in BUILT_IN_BACKENDS]),
    *product(["bls12_381"], ["plain_2", "plain_8"]),
    ("alt_bn128", "plain_4"),
    ("bls12_377", "plain_8"),
]


@pytest.fixture(scope="module", params=BUILDS, ids="-".join)
def field(request):
    name, backend = request.param
    if backend not in runnable_backends():
        pytest.skip(f"this processor has no {backend}")
    return Lanes(name, backend)


class Products:
    """Factors for `count` products that share a wide's whole weight, and that all push each lane
    the same way, so that nothing cancels."""

    def __init__(self, field, rng, count):
        self.field, self.rng = field, rng
        weight = field.weight_limit // count
        left = rng.choice([1, isqrt(weight), weight])
        self.limits = [w * field.reduced_limit for w in (left, weight // left)]
        self.chosen = field.choose_lanes(rng, min(self.limits))
        self.direction = field.signs(rng)

    def factors(self, units, sign=1):
        left = self.field.signs(self.rng)
        right = [sign * s * d for s, d in zip(left, self.direction, strict=True)]
        a, b = (
            self.field.operand(self.rng, u, limit, signs, self.chosen)
            for u, limit, signs in zip(units, self.limits, (left, right), strict=True)
        )
        return a, b

    def add_to(self, wide, shape):
        for units in shape:
            sign = self.rng.choice([1, -1])
            wide.add_product(*self.factors(units, sign), sign)
        return wide

    def sum(self, shape):
        return self.add_to(Wide(self.field, *self.factors(shape[0])), shape[1:])

    def flushed(self, sign=1):
        """A flushed wide whose pinned lanes are as large as a residue can be."""
        field, rng = self.field, self.rng
        halves = {i: sign * self.direction[i] * field.largest_residue(i) for i in self.chosen}
        a, b = (
            field.spread(field.pinned(rng, pins, limit), 1, self.direction)
            for pins, limit in zip((halves, dict.fromkeys(halves, 1)), self.limits, strict=True)
        )
        wide = Wide(field, a, b)
        wide.flush()
        return wide

    def sum_of_flushed(self, count):
        wide = self.flushed()
        for sign in self.rng.choices([1, -1], k=count - 1):
            wide.add(self.flushed(sign), sign)
        return wide


def largest_wide(field):
    return (field.weight_limit - 1) * field.reduced_limit**2


def wide_of(field, rng, T):
    """A wide that holds any chosen T, as two products within the weight limit."""
    quotient, remainder = divmod(T, field.reduced_limit)
    a, b, c, d = (
        field.spread(X, 1, field.signs(rng)) for X in (quotient, field.reduced_limit, remainder, 1)
    )
    wide = Wide(field, a, b)
    wide.add_product(c, d)
    return wide


def values(field):
    """Numbers mod p whose portable digits are extreme, or which are so themselves."""
    portable = elements(field.portable)
    return portable.map(int) | portable.map(lambda a: int(a) * field.portable.R % field.p)


def assert_congruent(field, lanes, expected):
    differences = [(a - b) % m for a, b, m in zip(lanes, expected, field.moduli, strict=True)]
    assert not any(differences)


@no_deadline
@given(generators, st.integers(1, LANE_UNITS))
def test_operands_reach_their_bounds_and_stay_within_them(field, rng, units):
    a = field.operand(rng, units, field.reduced_limit)
    assert abs(a.X) <= field.reduced_limit
    assert field.solve(dict(enumerate(a.lanes)))[0] == a.X
    assert max(map(abs, a.lanes)) <= units * TIGHT
    assert sum(abs(lane) > units * 2**49 - 2**25 for lane in a.lanes) >= field.count - 1


@no_deadline
@given(generators, st.just(LANE_UNITS) | st.integers(1, LANE_UNITS))
def test_a_fold_leaves_each_residue_in_one_unit(field, rng, units):
    # A fold treats each lane alone, so here they can all be extreme at once.
    lanes = [sign * field.edge(rng, i, units) for i, sign in enumerate(field.signs(rng))]
    folded = field.tight_lanes(field.result("prep", Operand(None, lanes)))
    assert_congruent(field, folded, lanes)


@no_deadline
@given(generators, st.sampled_from([1, 2, 3, 4, 9, 12, 15]))
def test_a_small_multiple_that_fills_a_lane_leaves_one(field, rng, c):
    lanes = [sign * field.edge(rng, i, 15 // c) for i, sign in enumerate(field.signs(rng))]
    multiple = field.tight_lanes(field.result("mul_small", Operand(None, lanes), c))
    assert_congruent(field, multiple, [c * lane for lane in lanes])


@no_deadline
@given(generators, full_sums)
def test_a_full_sum_of_products_reduces(field, rng, shape):
    wide = Products(field, rng, len(shape)).sum(shape)
    assert field.reduce([wide]) == [wide.value]


@settings(no_deadline, max_examples=settings().max_examples // 4 + 1)
@given(generators, st.lists(full_sums, min_size=2, max_size=12))
def test_full_sums_reduce_in_a_batch_of_any_size(field, rng, shapes):
    wides = [Products(field, rng, len(shape)).sum(shape) for shape in shapes]
    assert field.reduce(wides) == [wide.value for wide in wides]


@no_deadline
@given(generators, full_sums, full_sums)
def test_a_flush_makes_room_for_another_full_sum(field, rng, first, second):
    products = Products(field, rng, len(first) + len(second))
    wide = products.sum(first)
    wide.flush()
    products.add_to(wide, second)
    assert field.reduce([wide]) == [wide.value]


@no_deadline
@given(generators, st.sampled_from([0, SQUARE_UNITS]) | st.integers(0, SQUARE_UNITS))
def test_flushed_wides_and_products_can_fill_the_low_part(field, rng, count):
    products = Products(field, rng, LOW_UNITS)
    wide = products.add_to(products.sum_of_flushed(LOW_UNITS - count), [(1, 1)] * count)
    assert field.reduce([wide]) == [wide.value]


@no_deadline
@given(generators, st.sampled_from([1, -1]))
def test_a_wide_of_the_greatest_weight_reduces(field, rng, sign):
    wide = wide_of(field, rng, sign * (largest_wide(field) - rng.randrange(field.M)))
    assert field.reduce([wide]) == [wide.value]


def test_an_extreme_quotient_reduces_whatever_its_signs(field):
    # One pattern of signs is the worst case of each sum in the first base extension.
    rng = random.Random(0)
    for signs in product([1, -1], repeat=field.count):
        pins = {i: signs[i] * field.largest_residue(i) for i in field.first_half}
        wide = wide_of(field, rng, field.pinned(rng, pins, largest_wide(field), power=2))
        assert field.reduce([wide]) == [wide.value], signs


def test_an_extreme_result_reduces_whatever_its_signs(field):
    # T = Z M reduces to Z itself, which so chooses the inputs of the second base extension.
    rng, limit = random.Random(0), min(largest_wide(field) // field.M, field.p)
    for free in field.second_half:
        chosen = [i for i in field.second_half if i != free]
        for signs in product([1, -1], repeat=len(chosen)):
            pins = {i: s * field.largest_residue(i) for i, s in zip(chosen, signs, strict=True)}
            wide = wide_of(field, rng, field.pinned(rng, pins, limit) * field.M)
            assert field.reduce([wide]) == [wide.value], pins


@no_deadline
@given(generators, st.sampled_from([1, 4, LANE_UNITS]))
def test_export_gives_the_portable_digits(field, rng, units):
    a = field.operand(rng, units, field.export_limit)
    expected = field.stored(field.value(a.X))
    assert field.result("store", a, size=len(expected)) == expected


@no_deadline
@given(generators)
def test_export_gives_the_bytes_of_the_value(field, rng):
    a = field.operand(rng, 1, field.export_limit)
    expected = field.value(a.X).to_bytes(field.byte_length, "big")
    assert field.result("to_bytes", a, size=len(expected)) == expected


@no_deadline
@given(st.data())
def test_import_of_portable_digits_gives_a_reduced_element(field, data):
    x = data.draw(values(field))
    assert field.reduced_value(field.result("load", field.stored(x))) == x


@no_deadline
@given(st.data())
def test_import_of_bytes_gives_a_reduced_element(field, data):
    x = data.draw(values(field))
    assert (
        field.reduced_value(field.result("from_bytes", x.to_bytes(field.byte_length, "big"))) == x
    )


@no_deadline
@given(generators, st.sampled_from([(1, 1), (2, 3), (7, 1)]))
def test_a_product_is_the_portable_fields(field, rng, units):
    a, b = Products(field, rng, 1).factors(units)
    r, stored = field.element(), [field.stored(field.value(x.X)) for x in (a, b)]
    field.call("mul", r, a, b)
    size = len(stored[0])
    assert field.result("store", r, size=size) == field.result("portable_mul", *stored, size=size)


multiples = st.sampled_from([0, 1, -1, 4096, -4096]) | st.integers(-4096, 4096)


@no_deadline
@given(generators, st.sampled_from([1, 4, LANE_UNITS]), multiples)
def test_every_multiple_of_p_is_zero(field, rng, units, k):
    assert field.call("is_zero", field.spread(k * field.p, units, field.signs(rng))) == -1


@no_deadline
@given(generators, st.sampled_from([1, 4, LANE_UNITS]), multiples)
def test_a_multiple_of_p_in_all_but_a_few_lanes_is_not_zero(field, rng, units, k):
    agreeing = field.choose_lanes(rng, field.reduced_limit)[: rng.choice([0, 1, field.count])]
    _, offset = field.solve(dict.fromkeys(agreeing, 0))
    X = k * field.p + (-offset if k > 0 else offset)
    assert field.call("is_zero", field.spread(X, units, field.signs(rng))) == 0
