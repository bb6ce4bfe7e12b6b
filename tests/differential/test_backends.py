"""Each vector back end against the portable one, in one process. tests/digits has the lanes."""

import pickle

import pytest

import amcl
from amcl import _native
from amcl.algebra._catalogue import CURVES
from amcl.algebra.assemble import assemble
from amcl.toolkit.backends import BUILT_IN_BACKENDS
from amcl.toolkit.catalogue import ON_VECTORS
from cases import cases
from edges import FEW_MULTIPLIERS, coefficients, multipliers
from support import output_of, python

VECTOR_BUILDS = [(name, backend.name) for name in ON_VECTORS for backend in BUILT_IN_BACKENDS]


@pytest.fixture(scope="module", params=VECTOR_BUILDS, ids="-".join)
def both(request):
    name, vector = request.param
    if vector not in _native.available_backends():
        pytest.skip(f"this processor has no {vector}")
    recipe = amcl.curve(name)._recipe
    cores = [_native.find_core(name, backend) for backend in ("portable", vector)]
    assert cores[0].descriptor.pairing != cores[1].descriptor.pairing
    return [assemble(CURVES[name], core, recipe) for core in cores]


@cases(
    a=lambda both: multipliers(both[0].r).only(*FEW_MULTIPLIERS),
    b=lambda both: multipliers(both[0].r, 1).only(*FEW_MULTIPLIERS),
    c=lambda both: multipliers(both[0].r, 2),
)
def test_whole_operations_give_the_same_bytes_and_pickles(both, a, b, c):
    def results(E):
        P, Q = a * E.G1.generator, b * E.G2.generator
        g = E.multi_pairing([(P, Q), (E.G1.generator, Q)])
        sums = [type(X).msm([X, -X, 2 * X] * 5, [a, b, c] * 5) for X in (P, Q)]
        values = [c * P, c * Q, g, g**c, E.miller_loop(P, Q), *sums]
        values += [type(X).hash_to_curve(bytes(X), b"tag") for X in (P, Q)]
        return [(value.to_bytes(), pickle.dumps(value)) for value in values]

    assert results(both[0]) == results(both[1])


@cases(coeffs=lambda both: coefficients(both[0].Fp12).filter(any))
def test_final_exp_of_extreme_coefficients_is_the_same(both, coeffs):
    portable, vector = (E.final_exp(E.Fp12.from_coeffs(coeffs)).coeffs for E in both)
    assert portable == vector


@pytest.mark.parametrize("name", _native.available_backends())
def test_the_environment_forces_a_back_end(name):
    assert output_of("import amcl; print(amcl.backend())", env={"AMCL_BACKEND": name}) == name


def test_the_fastest_back_end_is_the_default():
    chosen = output_of("import amcl; print(amcl.backend())", env={"AMCL_BACKEND": ""})
    assert chosen == _native.available_backends()[0]


def test_an_unknown_back_end_is_a_clear_error():
    result = python("-m", "amcl", "demo", env={"AMCL_BACKEND": "quantum"})
    assert result.returncode == 2
    assert "AMCL_BACKEND is 'quantum'" in result.stderr
    assert "portable" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize(("name", "vector"), VECTOR_BUILDS)
def test_a_built_in_back_end_that_multiplies_wrongly_is_refused(monkeypatch, name, vector):
    if vector not in _native.available_backends():
        pytest.skip(f"this processor has no {vector}")
    # All zeros is what inexact lanes may give, and as a projective point it equals any other.
    monkeypatch.setattr(_native.Group, "mul_integer", lambda self, a, k: bytes(self.size))
    with pytest.raises(amcl.BackendError, match=f"{vector} .* wrong answer.*AMCL_BACKEND=portable"):
        _native.find_core(name, vector)
    assert _native.find_core(name, "portable").descriptor
