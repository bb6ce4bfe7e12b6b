"""Polynomials as values, and what they refuse, in both libraries."""

import pickle

import pytest

import amcl
from support import LIBRARIES


@pytest.fixture(params=LIBRARIES)
def library(request):
    return LIBRARIES[request.param]


@pytest.fixture
def bls(library):
    return library.curve("bls12_381")


def test_a_polynomial_is_a_value(bls):
    f = bls.Poly([3, 1, 4, 0])
    assert (f.coeffs, f(7), repr(f)) == ((3, 1, 4), 206, "Poly([3, 1, 4])")
    assert divmod(f, bls.Poly([-7, 1])) == (bls.Poly([29, 4]), 206)
    assert {f: 1}[pickle.loads(pickle.dumps(f))] == 1
    assert (bls.Poly([]), bls.Poly([]).degree, hash(bls.Poly([5]))) == (0, -1, 5)
    assert sum([f, f]) == 2 * f == f / bls.Fr(2).inverse()
    assert bls.Poly([0, 256]).degree == 1


def test_the_roots_are_those_of_other_libraries(library):
    for name, generator in (("bls12_381", 7), ("alt_bn128", 5)):
        E = library.curve(name)
        for n in (1, 3, 4096):
            assert E.Fr.root_of_unity(n) == pow(generator, (E.r - 1) // n, E.r)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda E: E.Fr.root_of_unity(2**33), "largest power of 2 is 4294967296"),
        (lambda E: E.Fr.root_of_unity(0), "must divide the modulus less 1"),
        (lambda E: E.Fr.root_of_unity(10177), "above 1,000"),
        (lambda E: E.Fr.ntt([1, 2, 3]), "power of 2 values.* not 3"),
        (lambda E: E.Fr.ntt([]), "not 0"),
        (lambda E: E.Fr.lagrange([1, E.r + 1]), "equal in bls12_381 Fr"),
        (lambda E: E.Poly.interpolate([1, 2], [3]), "2 xs but 1 ys"),
        (lambda E: E.Poly([1, 1]) / E.Poly([0, 1]), "leaves a remainder"),
        (lambda E: E.Poly([1, 1]) ** -1, "no negative powers"),
    ],
)
def test_bad_input_names_its_cause(library, bls, call, cause):
    with pytest.raises(library.Error, match=cause):
        call(bls)


def test_zero_divides_nothing(bls):
    for call in (
        lambda: divmod(bls.Poly([1]), bls.Poly([])),
        lambda: bls.Fr.batch_inverse([1, bls.r]),
    ):
        with pytest.raises(ZeroDivisionError):
            call()


def test_other_fields_do_not_mix(library, bls):
    f, other = bls.Poly([1, 2]), library.curve("bn254n")
    for value in (bls.Fp(1), other.Fr(1), other.Poly([1]), 1.5, bls.G1.generator):
        for call in (lambda v: f + v, lambda v: v * f, lambda v: f % v, f, lambda v: bls.Poly([v])):
            with pytest.raises(TypeError):
                call(value)


def test_the_zero_in_a_batch_is_named():
    with pytest.raises(ZeroDivisionError, match="value 2 is 0"):
        amcl.curve("p256").Fr.batch_inverse([1, 2, 0])


def test_nothing_is_taken_for_what_it_is_not(library, bls):
    f = bls.Poly([1, 2])
    for call in (
        lambda: bls.Poly(bytes(f)),
        lambda: f([1, 2]),
        lambda: bls.Poly.interpolate([1, 2], [f, f]),
        lambda: bls.Fr.root_of_unity(2.0),
    ):
        with pytest.raises(TypeError):
            call()
    with pytest.raises(library.DecodeError, match="never 0"):
        bls.Poly.from_bytes(bytes(f) + bytes(32))


def test_long_ones_stay_manageable(bls):
    assert bls.Poly([2]) ** bls.r == 2
    assert repr(bls.Poly(range(4096))) == "Poly([0, 1, 2, 3, ... of degree 4095])"
