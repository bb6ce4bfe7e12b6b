"""The core's fields against the reference's."""

import operator
from heapq import nlargest
from itertools import count, product

import pytest
from hypothesis import strategies as st

import amcl
import amcl_reference
from cases import Inputs, cases, listed
from edges import coefficients
from support import each, montgomery_radixes

every_field = each("Fp", "Fr", "Fp2", "Fp4", "Fp12")
extensions = each("Fp2", "Fp4", "Fp12")
ARITHMETIC = [operator.add, operator.sub, operator.mul, operator.truediv]


def elements(E, name, index=0):
    """Each is one element, in the core and in the reference."""
    ours, theirs = getattr(E, name), getattr(amcl_reference.curve(E.name), name)
    return coefficients(ours, index).map(lambda c: (ours.from_coeffs(c), theirs.from_coeffs(c)))


def firsts(E, name):
    return elements(E, name)


def seconds(E, name):
    return elements(E, name, 1)


def few(E, name):
    return elements(E, name).only("ordinary", "0", "1", "-1")


def outcome(function, *arguments):
    try:
        return function(*arguments).coeffs
    except ZeroDivisionError:
        return "division by zero"


@every_field
@cases(first=firsts, second=seconds)
def test_arithmetic(E, name, first, second):
    (a, x), (b, y) = first, second
    for operation in ARITHMETIC:
        assert outcome(operation, a, b) == outcome(operation, x, y)
        assert outcome(operation, a, a) == outcome(operation, x, x)
    assert (-a).coeffs == (-x).coeffs
    assert outcome(type(a).inverse, a) == outcome(type(x).inverse, x)
    assert (a == b, bool(a), hash(a), repr(a)) == (x == y, bool(x), hash(x), repr(x))


@each("Fp", "Fr", "Fp2")
def test_every_pair_of_edge_cases(E, name):
    for (a, x), (b, y) in product(elements(E, name).named.values(), repeat=2):
        ours, theirs = (a + b, a - b, a * b), (x + y, x - y, x * y)
        assert [c.coeffs for c in ours] == [c.coeffs for c in theirs], (x, y)


def division_steps(p, g):
    """How many of Bernstein and Yang's steps the core needs to invert g. Its delta is doubled."""
    delta, f, steps = 1, p, 0
    while g:
        swaps = delta > 0 and g % 2
        delta, f, g = (
            (2 - delta, g, (g - f) // 2) if swaps else (2 + delta, f, (g + g % 2 * f) // 2)
        )
        steps += 1
    return steps


def slow_to_invert(p):
    """Step k depends only on the bits of g up to k. So choose them in turn, and keep the choices
    that leave the matrix (u, v, q, r) of the steps largest, and delta near 0.
    """
    beam = [(0, 1, 1, 0, 0, 1)]
    for k in range(p.bit_length()):
        grown = []
        for (low, delta, u, v, q, r), bit in product(beam, (0, 1)):
            g = low | bit << k
            odd = (q * p + r * g) >> k & 1
            if delta > 0 and odd:
                grown.append((g, 2 - delta, 2 * q, 2 * r, q - u, r - v))
            else:
                grown.append((g, 2 + delta, 2 * u, 2 * v, q + odd * u, r + odd * v))
        beam = nlargest(200, grown, lambda s: sum(m * m for m in s[2:]) >> abs(s[1] - 1) * 3 // 4)
    return max((g for g, *_ in beam if g < p), key=lambda g: division_steps(p, g))


@each("Fp", curves=["bls12_381", "p521"])
def test_an_element_that_takes_many_steps_to_invert(E, name):
    """A uniform element takes about 2.02 steps for each bit, and the limit is 2.30."""
    g = slow_to_invert(E.p)
    assert division_steps(E.p, g) > 2.13 * E.p.bit_length()
    for radix in {1, *montgomery_radixes(E.p)}:
        x = g * pow(radix, -1, E.p) % E.p
        assert E.Fp(x).inverse() == pow(x, -1, E.p)


def ints(E, name):
    p = getattr(E, name).modulus
    named = {"ordinary": 12345, "0": 0, "-1": -1, "p": p, "p + 1": p + 1, "long": -(p**3) // 7}
    return Inputs(named, st.integers())


@every_field
@cases(element=few, n=ints, fewer=4)
def test_arithmetic_with_ints(E, name, element, n):
    a, x = element
    for operation in ARITHMETIC:
        assert outcome(operation, a, n) == outcome(operation, x, n)
        assert outcome(operation, n, a) == outcome(operation, n, x)


def exponents(E, name):
    named = {"ordinary": 0x1B3D, "0": 0, "1": 1, "-1": -1, "all ones": 2**72 - 1, "sparse": 2**72}
    named["p - 1"] = getattr(E, name).modulus - 1
    return Inputs(named, st.integers(-3, 20) | st.integers(-(2**400), 2**400))


@every_field
@cases(element=firsts, exponent=exponents, fewer=4)
def test_powers(E, name, element, exponent):
    a, x = element
    assert outcome(pow, a, exponent) == outcome(pow, x, exponent)


@every_field
def test_powers_of_zero(E, name):
    a, x = elements(E, name).named["0"]
    assert [outcome(pow, a, n) for n in (0, -1)] == [outcome(pow, x, n) for n in (0, -1)]


def and_a_non_square(inputs, E, name):
    ours, theirs = getattr(E, name), getattr(amcl_reference.curve(E.name), name)
    # Each element of a subfield is a square, so a candidate has every coefficient.
    candidates = ([n, *range(1, ours.degree)] for n in count(2))
    found = next(c for c in candidates if not theirs.from_coeffs(c).is_square())
    named = {"no square": (ours.from_coeffs(found), theirs.from_coeffs(found))}
    return Inputs(inputs.named | named, inputs.drawn)


@each("Fp", "Fr", "Fp2")
@cases(
    element=lambda E, name: and_a_non_square(elements(E, name), E, name),
    fewer=3,
    reaching={True, False},
)
def test_square_roots(E, name, element):
    a, x = element
    assert (a * a).sqrt().coeffs == (-x if x.is_odd() else x).coeffs
    is_square = x.is_square()
    assert a.is_square() == is_square
    if not is_square:
        with pytest.raises(amcl.Error, match="not a square"):
            a.sqrt()
    return is_square


def of_each_even_order(field):
    """Each is the square of the one before, and has half its order. The first is no square, and
    the last has odd order.
    """
    size = field.modulus**field.degree - 1
    steps = (size & -size).bit_length() - 1
    candidates = (field.from_coeffs([n, 1][: field.degree]) for n in count(2))
    x = next(x for x in candidates if x ** (size // 2) != 1)
    return [x**2**n for n in range(steps + 1)]


def check_root(root):
    square = root * root
    assert square.is_square()
    is_odd = next(filter(None, root.coeffs)) % 2
    assert square.sqrt() == (-root if is_odd else root)


@each("Fp", "Fr", "Fp2")
def test_a_square_root_that_starts_at_each_step(E, name):
    """A uniform element is a 2^n-th power once in 2^n draws, and p - 1 may have 46 twos."""
    field = getattr(E, name)
    roots = of_each_even_order(field)
    for root in roots:
        check_root(root)
        assert not (roots[0] * root * root).is_square()
        with pytest.raises(amcl.Error, match="not a square"):
            (roots[0] * root * root).sqrt()


@each("Fp2")
def test_a_square_root_in_fp2_whose_roots_in_fp_start_at_each_step(E, name):
    for x in of_each_even_order(E.Fp):
        for root in (E.Fp2(x, 0), E.Fp2(0, x), E.Fp2(x, 1), E.Fp2(1, x)):
            check_root(root)
        assert E.Fp2(x).sqrt() ** 2 == E.Fp2(x)


@each("Fp", "Fr", "Fp2")
def test_the_reference_takes_the_same_root(E, name):
    a, x = elements(E, name).named["ordinary"]
    assert (a * a).sqrt().coeffs == (x * x).sqrt().coeffs


@each("Fp4", "Fp12")
@cases(element=lambda E, name: elements(E, name).only("ordinary", "0"), fewer=20)
def test_squares_high_in_the_tower(E, name, element):
    a, x = element
    assert a.is_square() == x.is_square()
    assert (a * a).is_square()


@each("Fp4", "Fp12")
def test_the_top_of_the_tower_is_no_square(E, name):
    """The norm of t or w in Fp2 is -xi, which is no square there."""
    assert not getattr(E, name)(0, 1).is_square()


@extensions
@cases(element=firsts, n=listed(*range(1, 14), 0, -1, drawn=st.integers(-13, 13)), fewer=2)
def test_frobenius_and_conjugate(E, name, element, n):
    a, x = element
    assert a.frobenius(n).coeffs == x.frobenius(n).coeffs
    assert a.conjugate().coeffs == x.conjugate().coeffs


@extensions
@cases(coeffs=lambda E, name: coefficients(getattr(E, name)), fewer=10)
def test_constructors_climb_the_tower(E, name, coeffs):
    def built(curve):
        subfield = getattr(curve, {"Fp2": "Fp", "Fp4": "Fp2", "Fp12": "Fp4"}[name])
        starts = range(0, len(coeffs), subfield.degree)
        parts = (subfield.from_coeffs(coeffs[at : at + subfield.degree]) for at in starts)
        return getattr(curve, name)(*parts).coeffs

    assert built(E) == built(amcl_reference.curve(E.name))


@every_field
@cases(element=firsts, fewer=4)
def test_bytes(E, name, element):
    a, x = element
    assert a.to_bytes() == x.to_bytes()
    assert type(a).from_bytes(x.to_bytes()) == a
