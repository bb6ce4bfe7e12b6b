"""Our values beside Python's own types, NumPy's and SymPy's, in the core and the reference."""

import operator
import re

import numpy
import pytest
import sympy

import amcl
from support import LIBRARIES


@pytest.fixture(params=LIBRARIES.values(), ids=LIBRARIES)
def library(request):
    return request.param


@pytest.fixture
def E(library):
    return library.curve("alt_bn128")


@pytest.mark.parametrize("integer", [sympy.Integer, numpy.int64])
@pytest.mark.parametrize("apply", [operator.add, operator.sub, operator.mul, operator.truediv])
def test_another_librarys_integer_is_reduced_on_either_side(E, integer, apply):
    for x in (E.Fr(-1), E.Fp(5), E.Fp2(-1, 3)):
        for got, right in (
            (apply(integer(2), x), apply(2, x)),
            (apply(x, integer(2)), apply(x, 2)),
        ):
            assert type(got) is type(x)
            assert got == right


@pytest.mark.parametrize("integer", [sympy.Integer, numpy.int64])
def test_another_librarys_integer_serves_wherever_an_int_does(E, integer):
    two, P = integer(2), E.G1.generator
    assert E.Fr(two) == 2 == E.Poly([two])
    assert two == E.Fr(2) == two
    assert (two * P, P * two, E.Fr(3) ** two) == (P + P, P + P, 9)
    assert two * E.Poly([1, -1]) == E.Poly([2, -2])


def test_sympy_cannot_take_an_element_for_a_plain_number(E):
    for other in (sympy.Rational(1, 2), sympy.Symbol("x")):
        with pytest.raises(TypeError):
            other * E.Fr(-1)


def test_an_array_may_stand_on_either_side(E):
    array = numpy.array([1, 2])
    for x in (E.Fr(5), E.Fp2(5, 1), E.G1.generator, E.Poly([5, 1])):
        assert list(x * array) == list(array * x) == [x, 2 * x]
    assert E.Fr(5) != numpy.array(1.5) != E.Poly([1])
    assert list(E.Fr(5) ** array) == [5, 25]
    assert list(E.Fr(6) / array - array) == [5, 1]


def test_an_element_is_written_as_its_int(E):
    assert str(E.Fr(-1)) == f"{E.Fr(-1)}" == str(E.r - 1)
    assert f"{E.Fr(255):x} {E.Fp(5):#06b} {E.Fr(1000):,}" == "ff 0b0101 1,000"


def test_str_leaves_out_no_digit(E):
    P, Q, big = 2 * E.G1.generator, E.G2.generator, 3**100
    assert str(P) == f"G1({int(P.x)}, {int(P.y)})"
    assert str(Q) == f"G2(Fp2{Q.x.coeffs}, Fp2{Q.y.coeffs})"
    assert str(E.Poly([big] * 5)) == f"Poly({[big] * 5})"
    assert str(E.GT.generator) == f"GT{E.GT.generator.coeffs}"


def test_repr_is_short_but_shows_a_values_size(E):
    assert repr(E.Fr(-1)) == "Fr(-1)"
    assert repr(E.Poly([-7, 1])) == "Poly([-7, 1])"
    assert repr(-E.G1.generator) == "G1(1, -2)"
    assert repr(E.Fr(2**100)) == "Fr(0x10000000..0000 (101 bits))"
    assert repr(E.Fr(2**200)) == "Fr(0x10000000..0000 (201 bits))"


CALLS_ON_MANY = {
    "ntt": lambda E, items: E.Fr.ntt(items),
    "batch_inverse": lambda E, items: E.Fr.batch_inverse(items),
    "lagrange": lambda E, items: E.Fr.lagrange(items),
    "from_roots": lambda E, items: E.Poly.from_roots(items),
    "Poly": lambda E, items: E.Poly(items),
    "interpolate xs": lambda E, items: E.Poly.interpolate(items, [1, 2]),
    "interpolate ys": lambda E, items: E.Poly.interpolate([1, 2], items),
    "from_coeffs": lambda E, items: E.Fp2.from_coeffs(items),
    "msm": lambda E, items: E.G1.msm([E.G1.generator] * 2, items),
    "batch_mul": lambda E, items: E.G1.generator.batch_mul(items),
    "a coordinate": lambda E, items: E.TwistPoint.lift_x(items),
}


@pytest.mark.parametrize(
    "items", [b"\1\2", bytearray(b"\1\2"), memoryview(b"\1\2"), {1: 5, 2: 6}], ids=type
)
@pytest.mark.parametrize("call", CALLS_ON_MANY.values(), ids=CALLS_ON_MANY)
def test_bytes_and_mappings_are_not_lists_of_numbers(E, call, items):
    with pytest.raises(TypeError):
        call(E, items)


def test_a_constant_polynomial_equals_its_element(E):
    f = E.Poly([3, 1, 4])
    remainder = f % E.Poly([-7, 1])
    assert remainder == f(7) == remainder
    assert hash(remainder) == hash(f(7))
    assert f != f(0)
    assert remainder != E.Fp(int(f(7)))


def test_a_power_too_large_to_hold_is_refused(library, E):
    with pytest.raises(library.Error, match="the limit on its degree is 67,108,864"):
        E.Poly([1, 2, 3]) ** 2**64
    assert E.Poly([3]) ** 2**64 == E.Fr(3) ** 2**64


def test_a_point_divides_by_a_scalar(E):
    for P in (E.G1.generator, E.G2.generator):
        assert 2 * (P / E.Fr(2)) == P == (6 * P) / 6
        with pytest.raises(ZeroDivisionError):
            P / 0


def test_a_refused_operation_names_its_operands_in_order():
    E = amcl.curve("alt_bn128")
    x, f, P, g = E.Fp(2), E.Poly([1]), E.G1.generator, E.GT.identity
    for mistake, message in [
        (lambda: P / x, "divide alt_bn128 G1 by alt_bn128 Fp"),
        (lambda: x / P, "divide alt_bn128 Fp by alt_bn128 G1"),
        (lambda: E.Point(P) / E.Fr(2), "divide alt_bn128 Point by alt_bn128 Fr"),
        (lambda: g + x, "add alt_bn128 GT and alt_bn128 Fp"),
        (lambda: g - f, "subtract alt_bn128 GT and alt_bn128 Poly"),
        (lambda: g + f, "add alt_bn128 GT and alt_bn128 Poly"),
    ]:
        with pytest.raises(TypeError, match=message):
            mistake()


def test_text_for_bytes_names_the_argument(E):
    for mistake, name in [
        (lambda: E.G1.hash_to_curve("text", b"d"), "msg"),
        (lambda: E.G1.encode_to_curve(b"text", "d"), "dst"),
        (lambda: E.Fr.hash("text", b"d"), "msg"),
        *[(lambda k=k: k.from_bytes("00"), "data") for k in (E.G1, E.GT, E.Fr, E.Poly)],
    ]:
        with pytest.raises(TypeError, match=f"^{name} must be bytes-like, not str"):
            mistake()


def test_coordinates_in_another_order_get_a_hint(library, E):
    P, Q = 2 * E.G1.generator, E.G2.generator
    with pytest.raises(library.DecodeError, match="real and imaginary parts of each coordinate"):
        E.G2(Q.x.coeffs[::-1], Q.y.coeffs[::-1])
    with pytest.raises(library.DecodeError, match="would be with x and y exchanged"):
        E.G1(P.y, P.x)
    with pytest.raises(library.DecodeError, match=r"not on the curve of alt_bn128 \w+$"):
        E.G1(P.x, P.x)


def test_bytes_with_the_real_parts_first_get_the_hint():
    G2 = amcl.curve("alt_bn128").G2
    with pytest.raises(amcl.DecodeError, match="real and imaginary parts of each coordinate"):
        G2.from_bytes(bytes(G2.generator.x) + bytes(G2.generator.y))


def test_no_message_puts_an_article_before_a_curves_name(library, E):
    for format in E.G1.formats():
        for length in (0, 1, 32, 33, 64, 65):
            try:
                E.G1.from_bytes(b"\x07" * length, format)
            except library.DecodeError as error:
                message = str(error)
                assert not re.search(r"\ba alt_bn128", message)
    assert "alt_bn128" in message


def test_the_ntt_takes_another_librarys_root(library):
    F = library.curve("bls12_381").Fr
    values, root = [2, 7, 1, 8, 2, 8, 1, 8], F(5) ** ((F.modulus - 1) // 8)
    transformed = F.ntt(values, root=root)
    # What snarkjs gives.
    assert (
        transformed[1]
        == 23674694431658770659612952115660802947967373701506253797663184111817857449850
    )
    assert F.ntt(transformed, inverse=True, root=root) == values
    assert F.ntt([5], root=1) == [5]
    for count, wrong in ((8, root**2), (4, root), (8, 0), (1, -1)):
        with pytest.raises(library.Error, match=f"the root must have order {count}"):
            F.ntt(values[:count], root=wrong)
