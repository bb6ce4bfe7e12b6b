"""Weil's and Tate's pairings, and the steps of Miller's loop."""

from functools import cache
from itertools import product

import pytest

import amcl_reference
from amcl_reference.forms.weierstrass import WeierstrassPoint
from amcl_reference.pairings import PairingCurve
from amcl_reference.tower import ExtensionElement

NAMES = ["weil", "tate", "pairing"]
LARGER = ["toy_bn103", "toy_bls727", "toy_bls7207"]


def check_pairs(curve, name, pairs):
    E = amcl_reference.curve(curve)
    pairing, P, Q = getattr(E, name), E.G1.generator, E.G2.generator
    g = pairing(P, Q)
    assert not g.is_identity()
    in_g1, in_g2, in_gt = cache(P.__mul__), cache(Q.__mul__), cache(g.__pow__)
    for a, b in pairs(E.r):
        assert pairing(in_g1(a), in_g2(b)) == in_gt(a * b % E.r), (a, b)


@pytest.mark.parametrize("name", NAMES)
def test_every_pair_on_the_smallest_curve(name):
    check_pairs("toy_bn19", name, lambda r: product(range(r), repeat=2))


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("curve", LARGER)
def test_some_pairs_on_the_others(curve, name):
    check_pairs(curve, name, lambda r: product([0, 2, r - 1], repeat=2))


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("curve", LARGER)
def test_every_pair_on_the_others(curve, name, monkeypatch):
    """The same sums, slopes and inverses recur in thousands of pairs, so they are remembered."""
    for owner, method in [
        (WeierstrassPoint, "_plus"),
        (WeierstrassPoint, "slope"),
        (ExtensionElement, "_reciprocal"),
        (PairingCurve, "untwist"),
    ]:
        monkeypatch.setattr(owner, method, cache(getattr(owner, method)))
    check_pairs(curve, name, lambda r: product(range(r), repeat=2))


@pytest.mark.parametrize("curve", ["toy_bn19", *LARGER])
def test_each_step_holds_its_multiple(curve):
    E = amcl_reference.curve(curve)
    steps = E.miller_steps(E.G1.generator, E.G2.generator)
    assert all(E.untwist(step.n * E.G2.generator) == step.T for step in steps)
    assert E.final_exp(steps[-1].f) == E.GT.generator
