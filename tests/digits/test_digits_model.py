"""The digit model against native ints."""

import doctest

import pytest
from digits_strategies import (
    BUILDS,
    double_length,
    elements,
    factors,
    field_of,
    reducible,
    unnormalised,
    word_units,
)
from hypothesis import given, settings
from hypothesis import strategies as st

from amcl_reference import digits
from amcl_reference.digits import DigitField, Element, Layout, negate_fp2

TINY = Layout(word_bits=8, base_bits=4, length=3)
FIELDS = [DigitField(101, TINY), DigitField(251, Layout(16, 13, 1))]
FIELDS += [field_of(*build) for build in BUILDS if field_of(*build).R != 1]
FOLDING = [field_of(*build) for build in BUILDS if field_of(*build).R == 1]

no_deadline = settings(deadline=None)


def with_digits(*kinds):
    """A field, then a list of digits of each kind."""
    return st.one_of(st.tuples(st.just(F), *(kind(F.layout) for kind in kinds)) for F in FIELDS)


def with_elements(*units):
    return st.one_of(st.tuples(st.just(F), *(elements(F, u) for u in units)) for F in FIELDS)


def assert_holds(element, x):
    """The element stands for x, and is within its bound, which is within the field excess."""
    F = element.field
    value = F.layout.value(element.digits)
    assert (value - x * F.R) % F.p == 0
    assert 0 <= value < element.bound * F.p
    assert element.bound <= F.bound_limit


def test_the_examples_in_the_docstrings_run():
    failed, attempted = doctest.testmod(digits)
    assert failed == 0 < attempted


@pytest.mark.parametrize(
    ("x", "expected"), [(0x123, [3, 2, 1]), (-1, [15, 15, -1]), (0x7FFF, [15, 15, 127])]
)
def test_the_top_digit_holds_the_sign_and_the_excess(x, expected):
    assert (TINY.split(x), TINY.value(expected)) == (expected, x)


@no_deadline
@given(with_digits(unnormalised))
def test_normalising_gives_the_digits_of_the_value(case):
    F, a = case
    assert F.layout.normalise(a) == F.layout.split(F.layout.value(a))


@no_deadline
@given(with_digits(factors, factors))
def test_the_column_trick_gives_the_product(case):
    F, a, b = case
    L = F.layout
    assert L.multiply(a, b) == L.split(L.value(a) * L.value(b), 2 * L.length)


@no_deadline
@given(with_digits(factors))
def test_squaring_gives_the_square(case):
    F, a = case
    L = F.layout
    assert L.square(a) == L.split(L.value(a) ** 2, 2 * L.length)


@pytest.mark.parametrize("F", FOLDING, ids=lambda F: f"{F.c}-{F.layout.word_bits}")
@no_deadline
@given(st.data())
def test_folding_gives_a_normalised_congruent_value_within_2_p(F, data):
    t = data.draw(reducible(F))
    r = F.reduce(t)
    value = F.layout.value(r)
    assert r == F.layout.split(value)
    assert (value - F.layout.value(t)) % F.p == 0
    assert (0 if min(t) >= 0 else -2 * F.p) <= value < 2 * F.p


@no_deadline
@given(with_digits(double_length))
def test_reduction_adds_the_multiple_of_p_that_makes_division_exact(case):
    F, t = case
    value = F.layout.value(t)
    q = -value * pow(F.p, -1, F.R) % F.R
    assert F.reduce(t) == F.layout.split((value + q * F.p) // F.R)


@no_deadline
@given(st.sampled_from(FIELDS), st.integers())
def test_an_int_survives_montgomery_form(F, x):
    assert_holds(F(x), x)
    assert int(F(x)) == x % F.p


@no_deadline
@given(with_elements(4))
def test_full_reduction_gives_the_least_residue(case):
    F, a = case
    assert a.reduced() == Element(F, F.layout.split(F.layout.value(a.digits) % F.p), 1)


@no_deadline
@given(with_elements(2, 2))
def test_a_sum_is_right_and_within_its_bound(case):
    _, a, b = case
    assert_holds(a + b, int(a) + int(b))


@no_deadline
@given(with_elements(2, 2))
def test_a_difference_is_right_and_within_its_bound(case):
    _, a, b = case
    assert_holds(a - b, int(a) - int(b))


@no_deadline
@given(with_elements(3))
def test_a_negation_is_right_and_within_its_bound(case):
    _, a = case
    assert_holds(-a, -int(a))


@no_deadline
@given(with_elements(1, 1))
def test_a_product_is_right_and_within_its_bound(case):
    _, a, b = case
    assert_holds(a * b, int(a) * int(b))


@no_deadline
@given(with_elements(1))
def test_a_square_is_right_and_within_its_bound(case):
    _, a = case
    assert_holds(a.square(), int(a) ** 2)


@no_deadline
@given(with_elements(1, 1))
def test_fp2_negation_negates_both_coefficients(case):
    _, a, b = case
    real, imaginary = negate_fp2(a, b)
    assert_holds(real, -int(a))
    assert_holds(imaginary, -int(b))


def test_fp2_negation_costs_one_base_negation(monkeypatch):
    subtract, negated = Element.__sub__, []
    monkeypatch.setattr(Element, "__sub__", lambda a, b: negated.append(int(b)) or subtract(a, b))
    F = FIELDS[0]
    negate_fp2(F(3), F(4))
    assert negated == [7]


@no_deadline
@given(with_elements(1, 1))
def test_bounds_do_not_depend_on_values(case):
    def bounds_from(a, b):
        return [x.bound for x in (a + b, a - b, -a, a * b, *negate_fp2(a, b))]

    F, a, b = case
    zeros = [Element(F, F(0).digits, x.bound) for x in (a, b)]
    assert bounds_from(a, b) == bounds_from(*zeros)


def test_a_running_sum_is_reduced_only_when_the_field_excess_is_full():
    F = field_of("bn254n", 16)
    total, seen = F(1), []
    for _ in range(F.bound_limit):
        total = (total + F(1)).normalised()
        seen.append(total.bound)
    assert seen == [*range(2, 2**F.field_excess), 1]


@pytest.mark.parametrize(("bound", "multiple"), [(1, 1), (2, 2), (3, 4), (4, 4), (5, 8)])
def test_negation_shifts_the_modulus_no_further_than_it_must(bound, multiple):
    F = field_of("bn254n", 32)
    negated = -Element(F, F.layout.split(5), bound)
    assert negated == Element(F, F.layout.split(multiple * F.p - 5), multiple + 1)


@pytest.mark.parametrize("build", BUILDS, ids=str)
def test_a_word_holds_exactly_its_excess_in_sums(build):
    L = field_of(*build).layout
    ones, total = [L.base - 1] * L.length, [0] * L.length
    for _ in range(word_units(L)):
        total = L.add(total, ones)
    with pytest.raises(OverflowError, match="a digit"):
        L.add(total, ones)


@pytest.mark.parametrize(
    "operation",
    [
        pytest.param(lambda: TINY.split(0x8000), id="top digit"),
        pytest.param(lambda: TINY.sub([-128, 0, 0], [1, 0, 0]), id="difference"),
        pytest.param(lambda: TINY.normalise([16, 127, 0]), id="carry"),
        pytest.param(lambda: TINY.scale([0, 0, 16], 8), id="multiple"),
        pytest.param(lambda: TINY.multiply([-64, 64, 0], [1, 0, 0]), id="karatsuba difference"),
        pytest.param(lambda: TINY.multiply([0, 0, 64], [0, 0, 32]), id="top of a product"),
        pytest.param(lambda: TINY.square([64, 0, 0]), id="doubled digit"),
        pytest.param(lambda: FIELDS[0].reduce([0, 0, 0, 0, 16, 127]), id="top of a reduction"),
    ],
)
def test_a_digit_that_leaves_its_word_is_an_error(operation):
    with pytest.raises(OverflowError, match=r"a digit .* 8 signed bits"):
        operation()


@pytest.mark.parametrize(
    "operation",
    [
        pytest.param(lambda F, a: F.layout.multiply(a, a), id="multiply"),
        pytest.param(lambda F, a: F.layout.square(a), id="square"),
        pytest.param(lambda F, a: F.reduce(F.layout.split(F.p, 2 * len(a))), id="reduce"),
    ],
)
def test_a_column_of_too_many_digits_is_an_error(operation):
    layout = Layout(word_bits=16, base_bits=13, length=40)
    F = DigitField(2**515 - 1, layout)
    with pytest.raises(OverflowError, match=r"a column .* 32 signed bits"):
        operation(F, F.modulus)


@pytest.mark.parametrize(("p", "reason"), [(100, "odd"), (1, "odd"), (2047, "field excess")])
def test_an_unfit_modulus_is_refused(p, reason):
    with pytest.raises(ValueError, match=reason):
        DigitField(p, TINY)


@pytest.mark.parametrize("shape", [(16, 15, 4), (16, 0, 4), (16, 13, 0)])
def test_an_unfit_layout_is_refused(shape):
    with pytest.raises(ValueError, match="needs a digit"):
        Layout(*shape)
