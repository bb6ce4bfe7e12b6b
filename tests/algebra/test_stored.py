"""Pickles that were once written must always load. Add files to tests/stored; change none."""

import base64
import pickle

import pytest

import amcl
import amcl_reference
from support import ROOT, TINY


def values(E):
    P, Q = 7 * E.G1.generator, 9 * E.G2.generator
    fields = [E.Fp(-1), E.Fr(-2), E.Fp2(3, 4), E.Fp4(5, 6), E.Fp12(7, 8, 9)]
    return [E, *fields, P, Q, E.G1.identity, E.Point(P), E.TwistPoint(Q), E.pairing(P, Q)]


def values_of_other_forms(library):
    W, E, M = (library.curve(name) for name in ("p256", "ed25519", "curve25519"))
    identities = [curve.G.identity for curve in (W, E, M)]
    return [
        *identities,
        *(7 * curve.G.generator for curve in (W, E, M)),
        M.Point(0),
        E.Point(0, E.p - 1),
    ]


def value_of_a_built_curve():
    with pytest.warns(amcl.WeakCurveWarning):
        return amcl.toolkit.build(TINY["edwards"], word_bits=32, checked=True).G.generator


def load(name):
    return pickle.loads(base64.b64decode((ROOT / "tests/stored" / name).read_bytes()))


def test_version_1_of_the_core():
    assert load("core_v1.b64") == values(amcl.curve("bls12_381"))


def test_version_1_of_the_reference():
    assert load("reference_v1.b64") == values(amcl_reference.curve("toy_bn103"))


def test_version_1_of_other_forms():
    assert load("forms_v1.b64") == [
        values_of_other_forms(amcl),
        values_of_other_forms(amcl_reference),
    ]


@pytest.mark.filterwarnings("ignore::amcl.WeakCurveWarning")
def test_version_1_of_a_built_curve():
    assert load("built_v1.b64") == value_of_a_built_curve()
