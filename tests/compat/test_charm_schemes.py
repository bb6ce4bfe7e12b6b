"""Charm's own schemes and tests, unchanged, from its published source."""

import json
import os
import re
from pathlib import Path

import pytest
from sdists import unpacked

from support import python

pytestmark = pytest.mark.slow

SCHEMES = """
    abenc_adapt_hybrid dabenc_adapt_hybrid ibenc_adapt_hybrid ibenc_adapt_identityhash
    kpabenc_adapt_hybrid pkenc_adapt_bchk05 pkenc_adapt_chk04 pksig_adapt_naor01 abenc_bsw07
    abenc_lsw08 abenc_maabe_rw15 abenc_unmcpabe_yahk14 abenc_waters09 abenc_yct14 dabe_aw11
    commit_gs08 groupsig_bgls04 groupsig_bgls04_var hibenc_bb04 hibenc_lew11 ibenc_CW13_z
    ibenc_bb03 ibenc_bf01 ibenc_ckrs09 ibenc_cllww12_z ibenc_lsw08 ibenc_sw05 ibenc_waters05
    ibenc_waters05_z ibenc_waters09 ibenc_waters09_z pk_vrf pksig_bls04 pksig_boyen pksig_chch
    pksig_chp pksig_cl04 pksig_cllww12_z pksig_cyh pksig_hess pksig_hw pksig_waters
    pksig_waters05 pksig_waters09 pre_mg07 pre_afgh06 pre_nal16
"""
# Charm's other tests of PairingGroup share their files with those of ECGroup and IntegerGroup.
UNIT_TESTS = (
    *("adapters", "schemes/abenc", "schemes/grpsig", "schemes/hibenc", "schemes/ibenc"),
    *("toolbox/secretshare_test.py", "toolbox/symcrypto_test.py", "vectors/test_bls_vectors.py"),
    "benchmark/benchmark_test.py::BenchmarkTest1",
    "benchmark/benchmark_test.py::BenchmarkTest3",
    "serialize/serialize_test.py::SerializeTest::testPairingGroup",
)


@pytest.fixture(scope="module")
def with_charm(tmp_path_factory):
    source = unpacked("charm-crypto-framework", "0.62", tmp_path_factory.mktemp("sdist"))
    path = os.pathsep.join(filter(None, [str(source), os.environ.get("PYTHONPATH")]))

    def run(*arguments):
        result = python("-m", "amcl.compat", *arguments, env={"PYTHONPATH": path}, cwd=source)
        assert result.returncode == 0, result.stdout + result.stderr
        return result

    return run


def test_the_doctests_of_every_pairing_scheme_pass(with_charm):
    result = with_charm(Path(__file__).with_name("charm_doctests.py"))
    counts = json.loads(result.stdout)
    passed = [name for name, (failed, tried) in counts.items() if tried > failed == 0]
    assert passed == list(counts), result.stderr
    assert [name.rpartition(".")[2] for name in passed] == SCHEMES.split()


def test_its_unit_tests_pass(with_charm):
    result = with_charm("-m", "pytest", "-q", *(f"charm/test/{name}" for name in UNIT_TESTS))
    assert re.search(r"^52 passed", result.stdout, re.MULTILINE), result.stdout


def test_its_own_pairing_group_takes_each_name(with_charm):
    program = """
from charm.toolbox.pairinggroup import PairingGroup
assert PairingGroup.__module__ == "charm.toolbox.pairinggroup"
for name in "SS512 BLS12-381 SS1024 MNT159 MNT201 MNT224 BN254 BN254".split():
    print(PairingGroup(name).Pairing.curve.name)
"""
    result = with_charm("-c", program)
    assert result.stdout.split() == ["ss512", "bls12_381", "ss1536", *["bn254n"] * 5]
    warned = re.findall(r"<string>:5: .* in place of (\w+)", result.stderr)
    assert warned == ["SS1024", "MNT159", "MNT201", "MNT224", "BN254"]
