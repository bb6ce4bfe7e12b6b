"""Faults that other curve libraries have had, ruled out in the core and in the reference."""

import os
import pickle
from fractions import Fraction

import pytest

from support import LIBRARIES, PAIRING_CURVES, output_of


@pytest.fixture(params=LIBRARIES)
def library(request):
    return LIBRARIES[request.param]


@pytest.fixture(params=PAIRING_CURVES)
def E(request, library):
    return library.curve(request.param)


@pytest.fixture(params=["G1", "G2"])
def group(request, E):
    return getattr(E, request.param)


def test_scalars_at_the_edges(E, group):
    G, huge = group.generator, 3**6310
    assert -1 * G == -G
    assert 0 * G == E.r * G == G - G == group.identity
    assert huge.bit_length() > 10_000
    assert huge * G == (huge % E.r) * G


def test_zero_has_no_inverse(E):
    for divide in (
        lambda: 1 / E.Fp(0),
        lambda: E.Fr(1) / E.r,
        lambda: E.Fp2(0, 0).inverse(),
        lambda: E.Fp4(1) / E.Fp4(0),
        lambda: E.Fp12(0) ** -1,
        lambda: E.Fp(0) ** (1 - E.p),
        lambda: E.final_exp(E.Fp12(0)),
    ):
        with pytest.raises(ZeroDivisionError):
            divide()


def test_powers_of_zero(E):
    assert E.Fp(0) ** 0 == 1
    assert E.Fp(0) ** (E.p - 1) == 0


def test_a_negative_power_is_an_inverse(E):
    z, g = E.Fp2(2, 3), E.GT.generator
    assert z**-1 * z == 1 != z**-1
    assert g**-1 * g == E.GT.identity != g**-1


def test_the_largest_scalar_keeps_its_value(E):
    assert int(E.Fr(E.r - 1)) == int(E.Fr(-1)) == E.r - 1


def test_an_element_equals_and_hashes_as_its_canonical_int_alone(E):
    assert len({1, E.Fr(1), E.Fr(E.r + 1)}) == 1
    assert E.Fr(-1) != -1
    assert E.Fr(1) != E.r + 1
    assert E.Fr(1) != E.Fp(1)
    assert E.Fr(1) != "1"


def test_scalars_work_on_either_side_and_points_sum(E, group):
    P = group.generator
    assert len({5 * P, P * 5, E.Fr(5) * P, P * E.Fr(5), sum([P] * 5)}) == 1


def test_mixing_types_is_a_type_error(library, E):
    other = library.curve("bn254n" if E.name != "bn254n" else "alt_bn128")
    P, g = E.G1.generator, E.GT.identity
    for mix in (
        lambda: E.G1.identity + 2,
        lambda: 2 + E.G1.identity,
        lambda: E.Fp(1) + E.Fr(1),
        lambda: E.Fr(1) * other.Fr(1),
        lambda: E.Fp2(1) * E.Fp(1),
        lambda: E.Fr(E.Fp(1)),
        lambda: E.Fr(1.0),
        lambda: E.Fr("1"),
        lambda: E.Fr(1) + Fraction(1, 2),
        lambda: P + other.G1.generator,
        lambda: P - E.G2.generator,
        lambda: P + E.Point(P),
        lambda: P * P,
        lambda: 2.0 * P,
        lambda: P * E.Fp(2),
        lambda: other.Fr(2) * P,
        lambda: E.G1(E.G2.generator),
        lambda: E.G1(other.G1.generator),
        lambda: E.G1.msm([E.G2.generator], [1]),
        lambda: E.G1.msm([P], [0.5]),
        lambda: E.G1.from_bytes("00"),
        lambda: E.Fr.from_bytes(32),
        lambda: g * other.GT.identity,
        lambda: g * 2,
        lambda: g**0.5,
        lambda: E.final_exp(g),
        lambda: E.pairing(other.G1.generator, other.G2.generator),
    ):
        with pytest.raises(TypeError):
            mix()


def test_one_point_by_two_routes(group):
    P = group.generator
    first, second = 6 * P, (P + P) + (5 * P - P)
    assert first == second
    assert hash(first) == hash(second)
    assert first.to_bytes() == second.to_bytes()


def test_scalars_of_a_point_outside_the_subgroup_are_not_reduced(library, E):
    xs = (E.Fp2(n, 1) for n in range(99))
    b = E.G2.generator.y**2 - E.G2.generator.x**3
    outsider = E.TwistPoint.lift_x(next(x for x in xs if (x**3 + b).is_square()))
    assert not (E.r * outsider).is_identity()
    assert not outsider.in_subgroup()
    for convert in (lambda: E.G2(outsider), lambda: E.G2(outsider.x, outsider.y)):
        with pytest.raises(library.DecodeError, match="subgroup"):
            convert()


def test_coordinates_are_checked_and_never_reduced(library, E):
    x, y = int(E.G1.generator.x), int(E.G1.generator.y)
    assert E.G1(x, y) == E.G1.generator
    for wrong, cause in [((x + E.p, y), "range"), ((x, y - E.p), "range"), ((0, 0), "curve")]:
        with pytest.raises(library.DecodeError, match=cause):
            E.G1(*wrong)


def test_the_identity_has_no_coordinates(group):
    for name in "xy":
        with pytest.raises(ValueError, match="identity"):
            getattr(group.identity, name)


def test_msm_at_the_edges(group):
    P, zero = group.generator, group.identity
    with pytest.raises(ValueError, match="3 points but 2 scalars"):
        group.msm([P] * 3, [1, 2])
    assert group.msm([], []) == zero
    assert group.msm(iter([P, P, -P, zero] * 4), iter([2, 3, 4, 5] * 4)) == 4 * P


def test_pairings_with_the_identity(E):
    assert E.pairing(E.G1.identity, E.G2.generator) == 1
    assert E.pairing(E.G1.generator, E.G2.identity) == E.GT.identity
    assert E.pairing_check([]) is True


def test_g1_comes_first(E):
    P, Q = E.G1.generator, E.G2.generator
    for pair in [(Q, P), (P, P)]:
        with pytest.raises(TypeError, match=r"asymmetric.*G1 comes first"):
            E.pairing(*pair)


def test_an_unknown_convention_or_format_lists_the_choices(library, E):
    with pytest.raises(library.Error, match=r"choose from.*textbook"):
        E.pairing(E.G1.generator, E.G2.generator, convention="mine")
    with pytest.raises(library.Error, match=r"choose from.*cfrg"):
        E.GT.identity.to_bytes("mine")


P381 = 0x1A0111EA397FE69A4B1BA7B6434BACD764774B84F38512BF6730D2A0F6B0F6241EABFFFEB153FFFFB9FEFFFFFFFFAAAB  # noqa: E501


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x80" + bytes(48), "bytes, not 49"),
        (b"\xc0" + bytes(46) + b"\x01", "other bits are not zero"),
        (b"\xe0" + bytes(47), "cannot have the sign flag"),
        ((P381 | 1 << 383).to_bytes(48, "big"), "out of range"),
        (b"\x80" + bytes(46) + b"\x01", "not on the curve"),
        (b"\x80" + bytes(46) + b"\x04", "not in the subgroup"),
        (b"\x11" * 48, "compression flag"),
        (b"", "bytes, not 0"),
    ],
)
def test_each_bad_g1_encoding_names_its_cause(library, data, cause):
    with pytest.raises(library.DecodeError, match=cause):
        library.curve("bls12_381").G1.from_bytes(data)


def test_bytes_outside_gt_are_refused(library, E):
    for element in (E.Fp12(2), E.Fp12(0)):
        with pytest.raises(library.DecodeError, match="not in"):
            E.GT.from_bytes(element.to_bytes())


def test_field_bytes_are_never_reduced_or_padded(library, E):
    length = len(E.Fr(0).to_bytes())
    with pytest.raises(library.DecodeError, match="out of range"):
        E.Fr.from_bytes(E.r.to_bytes(length, "big"))
    with pytest.raises(library.DecodeError, match=f"{length} bytes, not 1"):
        E.Fr.from_bytes(b"\x01")


def test_known_values_of_bls12_381(library):
    E = library.curve("bls12_381")
    P, Q = E.G1.generator, E.G2.generator
    assert P.to_bytes().hex().startswith("97f1d3a7")
    assert hex(E.pairing(P, Q, convention="textbook").coeffs[0]).startswith("0x11619b45")
    assert hex(E.pairing(P, Q).coeffs[0]).startswith("0x1250ebd8")


def test_the_evm_puts_the_imaginary_part_first(library):
    G2 = library.curve("alt_bn128").G2
    data = G2.generator.to_bytes()
    assert (data[:4].hex(), data[32:36].hex()) == ("198e9393", "1800deef")
    assert G2.from_bytes(data) == G2.generator


def test_curve_names(library):
    assert library.curve("bls12381") is library.curve("BLS12-381") is library.curve("bls12_381")
    for ambiguous in ("bn254", "BN256"):
        with pytest.raises(library.UnknownCurveError, match=r"alt_bn128.*bn254n"):
            library.curve(ambiguous)
    with pytest.raises(library.UnknownCurveError, match="did you mean bls12_381"):
        library.curve("bls12-318")


def test_a_dict_of_keys_loads_in_a_new_process(library):
    setup = f"import pickle, {library.__name__} as library; E = library.curve('bn254n')"
    keys = "{E.Fr(7): 7 * E.G1.generator, E.G2.generator: E.GT.identity, E.G1.identity: E}"
    stored = pickle.dumps(eval(keys, {"E": library.curve("bn254n")}))
    assert output_of(f"{setup}; print(pickle.loads({stored!r}) == {keys})") == "True"


@pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork here")
def test_forked_children_draw_different_values(library):
    draws = output_of(f"""
import os, {library.__name__} as library
E = library.curve("bn254n")
E.Fr.random()
for child in range(2):
    if os.fork() == 0:
        print(int(E.Fr.random()), E.G1.random().to_bytes().hex(), flush=True)
        os._exit(0)
    os.wait()
""")
    assert len(set(draws.split())) == 4


def test_a_pairing_needs_little_recursion_and_no_global_setting(library):
    assert "True" == output_of(f"""
import decimal, random, sys, warnings
sys.setrecursionlimit(200)
def state():
    limits = sys.getrecursionlimit(), getattr(sys, "get_int_max_str_digits", int)()
    return limits, random.getstate(), list(warnings.filters), decimal.getcontext().prec, sys.path[:]
before = state()
import {library.__name__} as library
g = library.curve("bls12_381").GT.generator
print(hex(g.coeffs[0]).startswith("0x1250ebd8") and state() == before)
""")  # noqa: SIM300
