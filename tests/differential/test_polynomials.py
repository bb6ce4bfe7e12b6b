"""Polynomials and transforms against the reference."""

import random

import pytest
from hypothesis import strategies as st

import amcl_reference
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
