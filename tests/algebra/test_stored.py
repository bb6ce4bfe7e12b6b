"""Pickles that were once written must always load. Add files to tests/stored; change none."""

import base64
import pickle

import amcl
import amcl_reference
from support import ROOT


def values(E):
    P, Q = 7 * E.G1.generator, 9 * E.G2.generator
    fields = [E.Fp(-1), E.Fr(-2), E.Fp2(3, 4), E.Fp4(5, 6), E.Fp12(7, 8, 9)]
    return [E, *fields, P, Q, E.G1.identity, E.Point(P), E.TwistPoint(Q), E.pairing(P, Q)]


def load(name):
    return pickle.loads(base64.b64decode((ROOT / "tests/stored" / name).read_bytes()))


def test_version_1_of_the_core():
    assert load("core_v1.b64") == values(amcl.curve("bls12_381"))


def test_version_1_of_the_reference():
    assert load("reference_v1.b64") == values(amcl_reference.curve("toy_bn103"))
