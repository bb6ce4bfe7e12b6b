"""The core's pairing and GT against the reference's."""

import pytest
from hypothesis import strategies as st

import amcl
import amcl_reference
from cases import Inputs, cases
from edges import FEW_MULTIPLIERS, coefficients, multipliers, ordinary
from support import PAIRING_CURVES, Slow, curve_fixture

E = curve_fixture([*PAIRING_CURVES, "bls383", "bls12_377", "ss512", Slow("ss1536")])


def reference_generator(E):
    return amcl_reference.curve(E.name).GT.generator


def logarithms(E):
    """Of a pair of points. The generators' pairing is in `test_conventions`."""
    named = {"ordinary": (ordinary(E.r), ordinary(E.r, 1))}
    named |= {"G1's identity": (0, 5), "G2's identity": (5, 0), "both identities": (0, 0)}
    uniform = st.randoms(use_true_random=True).map(lambda rng: rng.randrange(E.r))
    return Inputs(named, st.tuples(uniform, uniform))


@cases(logs=logarithms, fewer=20)
def test_pairing(E, logs):
    R, (a, b) = amcl_reference.curve(E.name), logs
    ours = E.pairing(a * E.G1.generator, b * E.G2.generator)
    assert ours.coeffs == R.pairing(a * R.G1.generator, b * R.G2.generator).coeffs


@cases(
    a=lambda E: multipliers(E.r).only(*FEW_MULTIPLIERS),
    b=lambda E: multipliers(E.r, 1).only(*FEW_MULTIPLIERS),
    fewer=2,
)
def test_pairing_is_bilinear(E, a, b):
    assert E.pairing(a * E.G1.generator, b * E.G2.generator) == E.GT.generator ** (a * b)


def test_conventions(E):
    R = amcl_reference.curve(E.name)
    f = R.miller_loop(R.G1.generator, R.G2.generator)
    P, Q = E.G1.generator, E.G2.generator
    for convention in E.conventions():
        expected = R.final_exp(f, convention).coeffs
        assert E.pairing(P, Q, convention).coeffs == expected
        assert E.final_exp(E.miller_loop(P, Q), convention).coeffs == expected


def dense_elements(E):
    """The final exponentiation sends a subfield to 1, so most draws of a sparse one say little."""
    field = E.GT.field
    inputs = coefficients(field).only(
        "every coefficient -1", "1", "the last coefficient alone, odd"
    )
    return Inputs(inputs.named, inputs.drawn.filter(lambda c: sum(map(bool, c)) > field.degree / 2))


@cases(coeffs=dense_elements, fewer=20)
def test_final_exp_of_any_element(E, coeffs):
    R = amcl_reference.curve(E.name)
    ours = E.final_exp(E.GT.field.from_coeffs(coeffs))
    assert ours.coeffs == R.final_exp(R.GT.field.from_coeffs(coeffs)).coeffs


@pytest.mark.parametrize("count", [0, 1, 2, 3, 8, 9, 17])
def test_product_of_pairings(E, count):
    logs = [((3 * i + 1) % 7, (i * i + 2) % 6) for i in range(count)]
    pairs = [(a * E.G1.generator, b * E.G2.generator) for a, b in logs]
    total = sum(a * b for a, b in logs)
    assert E.multi_pairing(pairs).coeffs == (reference_generator(E) ** total).coeffs
    assert E.pairing_check([*pairs, (-total * E.G1.generator, E.G2.generator)])
    assert not E.pairing_check([*pairs, ((1 - total) * E.G1.generator, E.G2.generator)])


def members(E, log):
    """Of the reference's GT."""
    named = {"ordinary": log, "identity": 0, "generator": 1, "the generator's inverse": -1}
    return Inputs(named, st.sampled_from([*named.values()])).map(reference_generator(E).__pow__)


@cases(
    x=lambda E: members(E, 0xDECADE**9),
    y=lambda E: members(E, 0xFACADE**9),
    k=lambda E: multipliers(E.r).only(*FEW_MULTIPLIERS),
    fewer=3,
    reaching={"a long power that is not 1"},
)
def test_gt(E, x, y, k):
    g, h = E.GT.from_bytes(x.to_bytes()), E.GT.from_bytes(y.to_bytes())
    assert (g**k).coeffs == (g ** E.Fr(k)).coeffs == (x**k).coeffs
    assert (g * h).coeffs == (x * y).coeffs
    assert (g / h).coeffs == (x / y).coeffs
    assert g.inverse().coeffs == x.inverse().coeffs
    assert (g == h, g.is_identity(), hash(g), repr(g)) == (x == y, x == 1, hash(x), repr(x))
    for format in {"cfrg", "arkworks", "gnark"} & {*E.GT.formats()}:
        assert g.to_bytes(format) == x.to_bytes(format)
        assert E.GT.from_bytes(x.to_bytes(format), format) == g
    assert (g * g.inverse(), g / g, g == g**1) == (E.GT.identity, E.GT.identity, True)
    return "a long power that is not 1" if x != 1 and 2**128 < k < E.r - 2**128 else None


@cases(k=lambda E: multipliers(E.r), fewer=4)
def test_a_power_in_gt_is_the_power_in_its_field(E, k):
    """The first splits its exponent and takes signed windows. The second does neither."""
    g = E.GT.generator
    assert (g**k).coeffs == (g ** E.Fr(k)).coeffs == (E.GT.field(g) ** (k % E.r)).coeffs


def test_cyclotomic_elements_of_another_order_are_not_in_gt(E):
    field = E.GT.field
    easy_part = E.p - 1 if E.family == "SS" else (E.p**6 - 1) * (E.p**2 + 1)
    z = field.from_coeffs(range(1, 1 + field.degree)) ** easy_part
    for outsider in (z, z**E.r):
        with pytest.raises(amcl.DecodeError, match="subgroup"):
            E.GT(outsider)


def test_the_reference_reads_the_cores_gt_and_refuses_what_it_does(E):
    R = amcl_reference.curve(E.name)
    for format in {"cfrg", "arkworks", "gnark"} & {*E.GT.formats()}:
        data = E.GT.generator.to_bytes(format)
        assert R.GT.from_bytes(data, format) == R.GT.generator
        for bad in (data[1:], data + b"\0", b"\xff" * len(data), bytes(len(data))):
            for library, curve in ((amcl, E), (amcl_reference, R)):
                with pytest.raises(library.DecodeError):
                    curve.GT.from_bytes(bad, format)
