"""Polynomials and transforms against the reference."""

import random

import pytest
from bulk_fields import plain
from hypothesis import strategies as st

import amcl
import amcl_reference
from amcl.algebra.polynomials import _FEW_POINTS, _SHORT_DIVISION, _SHORT_FACTOR
from cases import Inputs, cases, listed
from edges import numbers, ordinary
from support import residues

# r - 1 has 32 factors of two, 4, 2 and 1.
CURVES = pytest.mark.parametrize("E", ["bls12_381", "p256", "ed25519", "ed448"], indirect=True)


def ints(values):
    return [int(value) for value in values]


def usual(E, length, first=0):
    return [ordinary(E.r, first + i) for i in range(length)]


def polynomials(E, length):
    """Long ones may be multiplied by transforms."""
    named = {
        "ordinary": usual(E, length, length),
        "zero": [],
        "constant": [E.r - 1],
        "leading zeros": [*usual(E, 3), 0, 0],
        "a power of x": [0] * 19 + [1],
        "every coefficient -1": [E.r - 1] * 24,
        "edge cases": [*numbers(E.r).named.values()],
    }
    short, long = (st.lists(residues(E.r), min_size=n, max_size=24) for n in (0, 18))
    return Inputs(named, short | long)


def constants(E):
    return numbers(E.r).only("ordinary", "0", "1", "-1")


@CURVES
@cases(a=lambda E: polynomials(E, 24), b=lambda E: polynomials(E, 18), k=constants, fewer=2)
def test_arithmetic(E, a, b, k):
    def results(curve):
        f, g, c = curve.Poly(a), curve.Poly(b), curve.Fr(k)
        found = [f + g, f - g, f * g, -f, c + f, k - f, c - f, c * f, f * k, curve.Poly(b[:3]) ** 3]
        found += [f - f, f * f]
        return [ints(h.coeffs) for h in [*found, *(divmod(f, g) if g else ())]], int(f(c)), f.degree

    assert results(E) == results(amcl_reference.curve(E.name))


@CURVES
@pytest.mark.parametrize(("m", "n"), [(300, 140), (257, 17), (129, 129)])
def test_long_products_and_quotients(E, m, n):
    rng = random.Random(m)
    f, g, h = (E.Poly(rng.randrange(E.r) for _ in range(size)) for size in (m, n, n - 1))
    x = rng.randrange(E.r)
    assert (f * g)(x) == f(x) * g(x)
    assert divmod(f * g + h, g) == (f, h)


def graphs(E):
    """Each maps distinct x's to their y's."""
    named = {
        "ordinary": dict(zip(usual(E, 7, 1), usual(E, 7, 8), strict=True)),
        "no point": {},
        "one point": {5: 7},
        "edge cases": {0: E.r - 1, 1: 0, E.r - 1: 1, E.r // 2: E.r // 2},
        "every y 0": {1: 0, 2: 0, 3: 0},
    }
    return Inputs(named, st.dictionaries(residues(E.r), residues(E.r), max_size=7))


@CURVES
@cases(graph=graphs, at=constants, fewer=4)
def test_many_elements_at_once(E, graph, at):
    xs, ys = [*graph], [*graph.values()]

    def results(curve):
        found = [curve.Poly.interpolate(xs, ys).coeffs, curve.Poly.from_roots(xs).coeffs]
        found += [curve.Fr.lagrange(xs, point) for point in [at, *xs[:1]]]
        return [*map(ints, found), ints(curve.Fr.batch_inverse(filter(None, xs)))]

    assert results(E) == results(amcl_reference.curve(E.name))


def columns(E):
    """Of 32 values, of which a shorter transform takes the first."""
    named = {"ordinary": usual(E, 32), "zeros": [0] * 32, "every value -1": [E.r - 1] * 32}
    return Inputs(named, st.lists(residues(E.r), min_size=32, max_size=32))


@CURVES
@cases(
    n=lambda E: listed(*(n for n in (32, 16, 4, 2, 1) if (E.r - 1) % n == 0)),
    column=columns,
    inverse=listed(False, True),
    crossed=True,
    fewer=4,
)
def test_the_ntt(E, n, column, inverse):
    values, R = column[:n], amcl_reference.curve(E.name)
    assert ints(E.Fr.ntt(values, inverse)) == ints(R.Fr.ntt(values, inverse))


@pytest.mark.parametrize("E", ["bls12_381"], indirect=True)
def test_an_ntt_of_many_levels(E):
    """The largest values make the largest sums."""
    n = 1 << 11
    values = [E.r - 1 - i % 3 for i in range(n)]
    transformed, root = E.Fr.ntt(values), E.Fr.root_of_unity(n)
    assert [transformed[i] for i in (0, 1, n - 1)] == [E.Poly(values)(root**i) for i in (0, 1, -1)]
    assert E.Fr.ntt(transformed, inverse=True) == values


@CURVES
@cases(
    a=lambda E: polynomials(E, 24), b=lambda E: polynomials(E, 3).only("ordinary", "zero"), fewer=8
)
def test_values_derivatives_and_compositions(E, a, b):
    def results(curve):
        f, g = curve.Poly(a), curve.Poly(b[:3])
        found = [f.evaluate(iter(b)), f.evaluate(curve.Fr.vector(a[:5])), f.derivative(), f.vector]
        return plain([*found, f(g), g(f), f(g - g + 2), f[0], f[2], f[len(a)], f[10**30]])

    assert results(E) == results(amcl_reference.curve(E.name))


# Their p - 1 has 32 factors of two, 7 and 1. With 7, Karatsuba's pieces go on to transforms.
FIELDS = pytest.mark.parametrize("p", [2**64 - 2**32 + 1, 2**61 + 11 * 2**7 + 1, 2**61 - 1])


def uniform(p, *lengths):
    rng = random.Random(str(lengths))
    return [[rng.randrange(1, p) for _ in range(length)] for length in lengths]


def value_at(x, coeffs, p):
    """A wrong polynomial of degree d has the right value at no more than d of the 2^61 x's."""
    R = amcl_reference.field(p)
    return int(R.Poly(map(int, coeffs))(x))


@FIELDS
@pytest.mark.parametrize("m", [_SHORT_FACTOR, _SHORT_FACTOR + 1, 64, 65, 129])
@pytest.mark.parametrize("n", [_SHORT_FACTOR + 1, 64, 65, 400])
def test_products_on_both_sides_of_each_threshold(p, m, n):
    F, (a, b, [x]) = amcl.field(p), uniform(p, m, n, 1)
    product = F.Poly(a) * F.Poly(b)
    assert product.degree == m + n - 2
    assert value_at(x, product.coeffs, p) == value_at(x, a, p) * value_at(x, b, p) % p


@FIELDS
@pytest.mark.parametrize("quotient", [_SHORT_DIVISION - 1, _SHORT_DIVISION, 600])
@pytest.mark.parametrize("degree", [_SHORT_DIVISION - 1, _SHORT_DIVISION, 600])
def test_quotients_on_both_sides_of_each_threshold(p, quotient, degree):
    Poly = amcl.field(p).Poly
    q, g, rest = map(Poly, uniform(p, quotient, degree + 1, degree))
    assert divmod(q * g + rest, g) == (q, rest)
    # Read backward, these start with zeros.
    q, g = Poly([0] * (quotient - 1) + [3]), Poly([0] * degree + [5])
    assert divmod(q * g + 1, g) == (q, 1)


@FIELDS
@pytest.mark.parametrize("n", [2, 3, 4, 12, 13, 29])
def test_trees_of_points(p, n, monkeypatch):
    """Their leaves are made small, so that the reference can follow."""
    monkeypatch.setattr("amcl.algebra.polynomials._FEW_POINTS", 3)
    xs, ys, coeffs = uniform(p, n, n, 14)

    def results(F):
        f, long = F.Poly(coeffs), F.Poly(coeffs * 3)
        found = [f.evaluate(xs), long.evaluate(xs), f.evaluate(xs[:1] * n), F.Poly.from_roots(xs)]
        return plain(
            [*found, F.lagrange(F.vector(xs[:13]), 5), F.Poly.interpolate(xs[:13], ys[:13])]
        )

    assert results(amcl.field(p)) == results(amcl_reference.field(p))
    with pytest.raises(amcl.Error, match="two of the xs are equal"):
        amcl.field(p).lagrange([*xs, xs[0]])


@FIELDS
@pytest.mark.parametrize("n", [_FEW_POINTS, _FEW_POINTS + 1])
def test_interpolation_on_both_sides_of_its_threshold(p, n):
    F, (xs, coeffs, [at]) = amcl.field(p), uniform(p, n, n, 1)
    ys = F.Poly(coeffs).evaluate(F.vector(xs))
    assert F.Poly.interpolate(xs, ys) == F.Poly(coeffs)
    assert ys.dot(F.lagrange(xs, at)) == value_at(at, coeffs, p)


@pytest.mark.slow
@FIELDS
@pytest.mark.parametrize("n", [4 * _FEW_POINTS, 4 * _FEW_POINTS + 1])
def test_evaluation_on_both_sides_of_its_threshold(p, n):
    F, (xs, coeffs) = amcl.field(p), uniform(p, n, n + 1)
    values = F.Poly(coeffs).evaluate(xs)
    assert values == [*map(F.Poly(coeffs), xs)]
    assert values[-1] == value_at(xs[-1], coeffs, p)


@pytest.mark.parametrize("p", [3, 17])
def test_a_polynomial_may_be_longer_than_its_field(p):
    a, b = uniform(p, 60, 50)

    def results(F):
        f, g = F.Poly(a), F.Poly(b)
        found = [f * g, f.derivative(), f.evaluate(range(p)), F.Poly.from_roots(range(p))]
        return plain([*found, F.Poly.interpolate(range(p), a[:p]), F.Poly([1, 1]) ** p])

    assert results(amcl.field(p)) == results(amcl_reference.field(p))
