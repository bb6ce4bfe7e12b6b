"""The layer's FQ and FQP against py_ecc's."""

import copy
from importlib import import_module

import pytest
from hypothesis import given
from hypothesis import strategies as st
from two_py_eccs import CURVES, OURS, assert_same, assert_same_error, each

KINDS = ["fields.field_elements", "fields.optimized_field_elements"]
numbers = st.integers(-3, 20) | st.integers(-(2**400), 2**400)
exponents = st.integers(0, 40)

PRIME = """(a + c, a - c, a * c, a / c, -a, a ** e, a + n, n + a, a - n, n - a, a * n, n * a, a / n,
    n / a, a == c, a != c, a == n, a < c, a <= c, a > n, a >= n, n < a, int(a), a.n, a.one(),
    a.zero(), bool(a), str(a), type(a)(c), sum([a, c]))"""
EXTENSION = """(a + c, a - c, a * c, a / c, -a, a ** e, a * n, n * a, a / n, a.inv(), a == c,
    a != c, a == a, a.degree, a.modulus_coeffs, a.one(), a.zero(), bool(a))"""


@pytest.mark.parametrize("curve", CURVES)
@given(m=numbers, n=numbers, e=exponents)
def test_prime_fields(curve, m, n, e):
    assert_same(curve, PRIME, "a, c = FQ(m), FQ(n)", m=m, n=n, e=e)


@pytest.mark.parametrize("curve", CURVES[1:3])
@pytest.mark.parametrize("degree", [2, 12])
@given(data=st.data(), n=numbers, e=exponents)
def test_extension_fields(curve, degree, data, n, e):
    x, y = (data.draw(st.lists(numbers, min_size=degree, max_size=degree)) for _ in "xy")
    assert_same(curve, EXTENSION, f"a, c = FQ{degree}(x), FQ{degree}(y)", x=x, y=y, n=n, e=e)


@pytest.mark.parametrize("curve", CURVES)
def test_edge_values(curve):
    p = import_module(f"{OURS}.{curve}").field_modulus
    for m, n, e in (0, 0, 0), (1, p, 1), (-1, -1, p), (0, 2, p - 1), (p + 1, True, 2):
        assert_same(curve, PRIME, "a, c = FQ(m), FQ(n)", m=m, n=n, e=e)
    for degree in 2, 12:
        zero, one, top = [0] * degree, [1] + [0] * (degree - 1), [0] * (degree - 1) + [-1]
        for x, y, e in (zero, zero, 0), (zero, one, 16), (top, zero, 15), (top, top, 17):
            setup = f"a, c = FQ{degree}(x), FQ{degree}(y)"
            assert_same(curve, EXTENSION, setup, x=x, y=y, n=0, e=e)
    for expression in each("""
        FQ(2) ** 2.0; FQ(-1) == -1; FQ(val=True).n; FQ2([FQ(1), FQ(2)]); FQ2((1, 2)).coeffs[0] + 1
        FQ2([FQ(1), FQ(2)]) * FQ2([3, 4]); FQ2([FQ(1), FQ(2)]) == FQ2([1, 2]); FQP([1, 2], [1, 0])
        (-FQ2([FQ(1), FQ(2)])).coeffs[0].n
        copy.copy(G2[0]); copy.deepcopy(G2); FQ2([1, 2]).__div__(3); FQ(2).__rdiv__(3)
    """):
        assert_same(curve, expression, copy=copy)


@pytest.mark.parametrize("curve", CURVES)
def test_errors(curve):
    for expression in each("""
        FQ(1.0); FQ(1) + 1.0; 1.0 - FQ(1); FQ(1) * G2[0]; FQ(1) / 'a'; 'a' / FQ(1); FQ(1) == None
        FQ(1) != None; FQ(1) < None; FQ(1) >= 1.0; FQ(2) ** FQ(3); FQ(2) ** None; FQ(1) % 2
        hash(FQ(1)); hash(G2[0]); [1][FQ(0)]; FQ2([1]); FQ2(1); G2[0] + 1; 1 + G2[0]; G2[0] - b12
        G2[0] * 1.0; G2[0] / 1.0; 1 / G2[0]; G2[0] == 1; G2[0] != b12; G2[0] % 2; FQP([1, 2])
        FQP.one()
    """):
        assert_same_error(curve, expression)


def test_the_plain_and_the_optimised_classes_differ_as_in_py_ecc():
    for expression in each("""
        bn128_FQ2([1, 2]) * bn128_FQ(2); bn128_FQ2([1, 2]) / bn128_FQ(2); bn128_FQ(bls12_381_FQ(-1))
        isinstance(optimized_bn128_FQ(1), FQ); issubclass(bn128_FQ2, bn128_FQP)
        bn128_FQ2([1, 2]).FQP_corresponding_FQ_class(-1); optimized_bn128_FQ12.one().mc_tuples
        [int(optimized_bn128_FQ2(c).sgn0) for c in ([0, 0], [0, 1], [2, 1], [1, 0])]
        optimized_bn128_FQ2.one().optimized_poly_rounded_div([7, 2, 3, 4, 5], [5, 3, 2, 0])
    """):
        assert_same("fields", expression)
    for expression in each("""
        optimized_bn128_FQ2([1, 2]) * optimized_bn128_FQ(2); optimized_bn128_FQ(1) + bn128_FQ(1)
        bn128_FQ2([1, 2]) * optimized_bn128_FQ2([1, 2]); bn128_FQ(1).sgn0; FQ(1); FQP([1], [1])
        FQ2([1, 2]); optimized_FQ12([1] * 12); optimized_field_elements.mod_int(1.0, 2)
    """):
        assert_same_error("fields", expression)


SUBCLASSES = """
class Scalar(FQ):
    field_modulus = p
    def __init__(self, value):
        super().__init__(value)
        self.was_built = True
    def __hash__(self):
        return self.n
class Cubic(FQP):
    field_modulus, degree = 7, 3
    def __init__(self, coeffs):
        self.mc_tuples = [(0, 2)]
        super().__init__(coeffs, (2, 0, 0))
class Quadratic(FQ2):
    field_modulus, FQ2_MODULUS_COEFFS = 101, (2, 0)
"""


@pytest.mark.parametrize("kind", KINDS)
@given(p=st.sampled_from([2, 7, 101, 2**61 - 1]), m=numbers, n=numbers, e=exponents)
def test_a_subclass_with_another_modulus(kind, p, m, n, e):
    setup = SUBCLASSES + "a, c = Scalar(m), Scalar(n)"
    assert_same(kind, f"{PRIME}, (a * c).was_built, len({{a, c}})", setup, p=p, m=m, n=n, e=e)


@pytest.mark.parametrize("kind", KINDS)
@given(x=st.tuples(numbers, numbers, numbers), n=numbers, e=exponents)
def test_a_subclass_with_another_polynomial(kind, x, n, e):
    for values in "a, c = Cubic(x), Cubic(x[::-1])", "a, c = Quadratic(x[:2]), Quadratic(x[1:])":
        assert_same(kind, EXTENSION, SUBCLASSES + values, p=7, x=x, n=n, e=e)


@pytest.mark.parametrize("curve", CURVES)
def test_a_negative_exponent_inverts(curve):
    m = import_module(f"{OURS}.{curve}")
    for x in m.FQ(5), m.G2[0], m.FQ12(range(12)):
        assert x**-1 * x == x**-20 * x**20 == x.one()
        assert x.zero() ** -1 == x.zero()
    with pytest.raises(TypeError, match="whole number"):
        m.FQ(2) ** 0.5


@given(a=st.lists(st.integers(-99, 99), min_size=4, max_size=6), top=st.integers(1, 9), n=numbers)
def test_utils(a, top, n):
    expression = "deg(a), poly_rounded_div(a, [5, 3, top]), prime_field_inv(n, 101)"
    assert_same("utils", expression, a=a, top=top, n=n)
