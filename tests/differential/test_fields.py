"""The core's fields against the reference's."""

import operator

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import amcl
import amcl_reference
from support import each, fewer, residues

every_field = each("Fp", "Fr", "Fp2", "Fp4", "Fp12")
extensions = each("Fp2", "Fp4", "Fp12")
ARITHMETIC = [operator.add, operator.sub, operator.mul, operator.truediv]


def draw(data, E, name):
    """One element, in the core and in the reference."""
    ours, theirs = getattr(E, name), getattr(amcl_reference.curve(E.name), name)
    coeffs = data.draw(st.tuples(*[residues(ours.modulus)] * ours.degree))
    return ours.from_coeffs(coeffs), theirs.from_coeffs(coeffs)


def outcome(function, *arguments):
    try:
        return function(*arguments).coeffs
    except ZeroDivisionError:
        return "division by zero"


@every_field
@given(st.data())
def test_arithmetic(E, name, data):
    (a, x), (b, y) = draw(data, E, name), draw(data, E, name)
    for operation in ARITHMETIC:
        assert outcome(operation, a, b) == outcome(operation, x, y)
        assert outcome(operation, a, a) == outcome(operation, x, x)
    assert (-a).coeffs == (-x).coeffs
    assert outcome(type(a).inverse, a) == outcome(type(x).inverse, x)
    assert (a == b, bool(a), hash(a), repr(a)) == (x == y, bool(x), hash(x), repr(x))


@every_field
@fewer(4)
@given(st.data(), st.integers())
def test_arithmetic_with_ints(E, name, data, n):
    a, x = draw(data, E, name)
    for operation in ARITHMETIC:
        assert outcome(operation, a, n) == outcome(operation, x, n)
        assert outcome(operation, n, a) == outcome(operation, n, x)


@every_field
@fewer(4)
@given(st.data(), st.integers(-3, 20) | st.integers(-(2**400), 2**400))
def test_powers(E, name, data, exponent):
    a, x = draw(data, E, name)
    assert outcome(pow, a, exponent) == outcome(pow, x, exponent)


@each("Fp", "Fr", "Fp2")
@fewer(3)
@given(st.data())
def test_square_roots(E, name, data):
    a, x = draw(data, E, name)
    assert (a * a).sqrt().coeffs == (x * x).sqrt().coeffs
    assert a.is_square() == x.is_square()
    if not x.is_square():
        with pytest.raises(amcl.Error, match="not a square"):
            a.sqrt()


@each("Fp4", "Fp12")
@fewer(20)
@given(st.data())
def test_squares_high_in_the_tower(E, name, data):
    a, x = draw(data, E, name)
    assume(a)
    assert a.is_square() == x.is_square()


@extensions
@fewer(2)
@given(st.data(), st.integers(-13, 13))
def test_frobenius_and_conjugate(E, name, data, n):
    a, x = draw(data, E, name)
    assert a.frobenius(n).coeffs == x.frobenius(n).coeffs
    assert a.conjugate().coeffs == x.conjugate().coeffs


@extensions
@fewer(10)
@given(st.data())
def test_constructors_climb_the_tower(E, name, data):
    subfield, parts = {"Fp2": ("Fp", 2), "Fp4": ("Fp2", 2), "Fp12": ("Fp4", 3)}[name]
    ours, theirs = zip(*(draw(data, E, subfield) for _ in range(parts)), strict=True)
    R = amcl_reference.curve(E.name)
    assert getattr(E, name)(*ours).coeffs == getattr(R, name)(*theirs).coeffs


@every_field
@fewer(4)
@given(st.data())
def test_bytes(E, name, data):
    a, x = draw(data, E, name)
    assert a.to_bytes() == x.to_bytes()
    assert type(a).from_bytes(x.to_bytes()) == a
