"""The cache gives the reference's own answers, and only to the same question."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from oracle_cache import REFERENCE, OracleCache

import amcl_reference
from amcl_reference.fields import FieldElement
from support import output_of


@pytest.fixture(scope="module", autouse=True)
def _kept_answers():
    """Overrides the folder's fixture, so that the reference starts bare."""


def answers():
    """Many of the questions differ only in their curve, their field or a sign."""
    found = []
    for E in map(amcl_reference.curve, ["p256", "secp256k1", "ed25519", "curve25519"]):
        found += [P * k for P in (E.G.generator, -E.G.generator) for k in (2**40, 2**40 + 1)]
        found += [x**n for x in (E.Fp(3), E.Fr(3)) for n in (2**40, -(2**40))]
        found += [E.Fp(9).sqrt(), E.Fr(9).sqrt(), E.G.identity * 2**40]
    for E in map(amcl_reference.curve, ["toy_bn103", "toy_ss59"]):
        P, Q = E.G1.generator, E.G2.generator
        found += [*(E.pairing(A, B) for A in (P, -P) for B in (Q, -Q)), E.Fp2(3, 1) ** 2**40]
    return found


def test_cold_and_warm_answers_are_the_references(tmp_path, monkeypatch):
    expected = answers()
    with closing(OracleCache(tmp_path)) as cache, monkeypatch.context() as patch:
        cache.install(patch)
        assert answers() == expected
    monkeypatch.setattr(FieldElement, "sqrt", lambda x: pytest.fail("it was computed again"))
    with closing(OracleCache(tmp_path)) as cache:
        cache.install(monkeypatch)
        assert answers() == expected


def test_a_change_to_the_reference_forgets_the_answers(tmp_path):
    copy = shutil.copytree(REFERENCE, tmp_path / "reference")

    def answer(computed):
        with closing(OracleCache(tmp_path / "cache", copy)) as cache:
            return cache.answer("question", lambda: computed)

    assert [answer("first"), answer("second")] == ["first", "first"]
    with (copy / "forms/edwards.py").open("a") as source:
        source.write("\n")
    assert answer("third") == "third"


def test_processes_may_fill_one_cache_at_once(tmp_path):
    program = f"""
import pathlib, sys
sys.path.append({str(Path(__file__).parent)!r})
from oracle_cache import OracleCache
cache = OracleCache(pathlib.Path({str(tmp_path)!r}))
print(sum(cache.answer(n, lambda: n * n) for n in range(500)))
"""
    with ThreadPoolExecutor(3) as pool:
        assert set(pool.map(output_of, [program] * 3)) == {str(sum(n * n for n in range(500)))}
