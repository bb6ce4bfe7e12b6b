"""Builds for other word sizes, which assert every bound as they run."""

import pickle
import shutil

import pytest

import amcl
import amcl_reference
from amcl._native import available_backends
from support import ROOT, python

BUILDS = [("bn254n", 16), ("bn254n", 32), ("bn254n", 64), ("bls12_381", 32), ("bls12_381", 64)]


@pytest.mark.parametrize(("name", "word_bits"), BUILDS)
def test_a_checked_pairing_equals_the_references(name, word_bits):
    ours, theirs = amcl.toolkit.build(name, word_bits, checked=True), amcl_reference.curve(name)
    values = [E.pairing(3**99 * E.G1.generator, 5**99 * E.G2.generator) for E in (ours, theirs)]
    assert values[0].coeffs == values[1].coeffs


@pytest.mark.parametrize(
    ("word_bits", "backend", "reason"),
    [(32, "portable", "a normalisation is missing"), (64, "avx2", "a fold or flush is missing")],
)
def test_without_one_normalisation_the_checked_build_stops(tmp_path, word_bits, backend, reason):
    if backend not in available_backends():
        pytest.skip("this processor has no AVX2")
    ignored = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "amcl", tmp_path / "amcl", ignore=ignored)
    formulas = shutil.copytree(ROOT / "csrc", tmp_path / "csrc") / "group/projective.h"
    source = formulas.read_text()
    assert source.count("F(sub_prep)(r, r, b);") == 1
    formulas.write_text(source.replace("F(sub_prep)(r, r, b);", "F(sub)(r, r, b);"))
    program = f"""
import amcl
amcl.toolkit.build("bls12_381", {word_bits}, True, {backend!r}).GT.generator
"""
    result = python("-c", program, cwd=tmp_path)
    assert result.returncode != 0
    assert "amcl checked build" in result.stderr
    assert reason in result.stderr


def test_values_of_two_builds_mix_only_as_bytes():
    E, other = amcl.curve("bn254n"), amcl.toolkit.build("bn254n", 32, checked=True)
    P = other.G1.generator
    for mix in (
        lambda: P + E.G1.generator,
        lambda: E.pairing(P, E.G2.generator),
        lambda: E.Fr(2) * P,
    ):
        with pytest.raises(TypeError, match="pass bytes"):
            mix()
    assert E.G1.from_bytes(P.to_bytes()) == E.G1.generator
    assert pickle.loads(pickle.dumps(P)) == P


@pytest.mark.slow
@pytest.mark.parametrize("backend", available_backends())
def test_a_pickle_returns_to_its_build(backend):
    P = amcl.toolkit.build("bls12_381", checked=True, backend=backend).G1.generator
    assert pickle.loads(pickle.dumps(P)) == P
