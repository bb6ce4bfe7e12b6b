"""Polynomials and transforms against the reference."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import amcl_reference
from support import fewer, residues

# r - 1 has 32 factors of two, 4, 2 and 1.
CURVES = pytest.mark.parametrize("E", ["bls12_381", "p256", "ed25519", "ed448"], indirect=True)


def ints(values):
    return [int(value) for value in values]


def lists(E, **sizes):
    return st.lists(residues(E.r), **sizes)


@CURVES
@fewer(2)
@given(st.data())
def test_arithmetic(E, data):
    a, b = (
        data.draw(lists(E, min_size=data.draw(st.sampled_from([0, 18])), max_size=24)) for _ in "ab"
    )
    k = data.draw(residues(E.r))

    def results(curve):
        f, g, c = curve.Poly(a), curve.Poly(b), curve.Fr(k)
        found = [f + g, f - g, f * g, -f, c + f, k - f, c - f, c * f, f * k, curve.Poly(b[:3]) ** 3]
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


@CURVES
@fewer(4)
@given(st.data())
def test_many_elements_at_once(E, data):
    xs, at = data.draw(lists(E, max_size=7, unique=True)), data.draw(residues(E.r))
    ys = data.draw(lists(E, min_size=len(xs), max_size=len(xs)))

    def results(curve):
        found = [curve.Poly.interpolate(xs, ys).coeffs, curve.Poly.from_roots(xs).coeffs]
        found += [curve.Fr.lagrange(xs, point) for point in [at, *xs[:1]]]
        return [*map(ints, found), ints(curve.Fr.batch_inverse(filter(None, xs)))]

    assert results(E) == results(amcl_reference.curve(E.name))


@CURVES
@fewer(4)
@given(st.data(), st.booleans())
def test_the_ntt(E, data, inverse):
    n = data.draw(st.sampled_from([n for n in (1, 2, 4, 16, 32) if (E.r - 1) % n == 0]))
    values, R = data.draw(lists(E, min_size=n, max_size=n)), amcl_reference.curve(E.name)
    assert ints(E.Fr.ntt(values, inverse)) == ints(R.Fr.ntt(values, inverse))


@pytest.mark.parametrize("E", ["bls12_381"], indirect=True)
def test_an_ntt_of_many_levels(E):
    """The largest values make the largest sums."""
    n = 1 << 11
    values = [E.r - 1 - i % 3 for i in range(n)]
    transformed, root = E.Fr.ntt(values), E.Fr.root_of_unity(n)
    assert [transformed[i] for i in (0, 1, n - 1)] == [E.Poly(values)(root**i) for i in (0, 1, -1)]
    assert E.Fr.ntt(transformed, inverse=True) == values
