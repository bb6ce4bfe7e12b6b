"""The adapter for Cloudflare's circl. Each disagreement is a known one."""

import subprocess

import pytest

from amcl import check
from support import ROOT, built

pytestmark = pytest.mark.slow
OTHER_FORMS = {"a key in the other form", "a signature in the other form"}


@pytest.fixture(scope="module")
def circl(tmp_path_factory):
    command = "go", "build", "-o", "adapter"
    return [built(tmp_path_factory, ROOT / "examples/adapters/circl", *command) / "adapter"]


def failing(circl, ops, **options):
    report = check.run(circl, ops=ops, require=ops, **options)
    assert (report.missing, report.total("skipped")) == ([], 0)
    return report, {
        op: {*row["families"]} for op, row in report.operations.items() if row["families"]
    }


@pytest.mark.parametrize("keys", ["G1", "G2"])
def test_bls(circl, keys):
    assert failing(circl, "bls,bls.keygen", bls="basic", bls_keys=keys)[1] == {
        "bls.verify": OTHER_FORMS,
        "bls.aggregate": {"P + P, P - P and the identity", "the other form"},
        "bls.aggregate_verify": OTHER_FORMS,
    }


def test_hashing(circl):
    assert failing(circl, "expand_message,g1.encode_to_curve,g2.encode_to_curve")[1] == {}


def test_algebra(circl):
    names = "add", "double", "mul", "lincomb", "encode", "decode", "hash"
    ops = [f"{g}.{name}" for g in ("g1", "g2") for name in names]
    ops += ["fr.add", "fr.sub", "fr.mul", "fr.inv", "gt.mul", "gt.pow"]
    ops += ["fp", "fp2", "fp12", "pairing", "pairing_check", "final_exp"]
    report, families = failing(circl, ops, cases=25)
    assert set(families) == {"fp.inv", "fr.inv", "fp2.inv", "fp12.inv"}
    for failure in report.failures:
        assert failure.args in (["0x0"], [["0x0"] * 2], [["0x0"] * 12])


def test_gt_is_read_with_no_check_of_membership_or_of_trailing_bytes(circl):
    families = failing(circl, "gt.decode", format="gnark")[1]["gt.decode"]
    assert families == {
        *("zero", "any element of the field", "unitary but not cyclotomic", "one bit flipped"),
        *("cyclotomic but outside the subgroup", "a factor of small order", "too long"),
        "1 with a stray coefficient",
    }


ZERO, IDENTITY = "*.inv:special values", "bls.aggregate:P + P, P - P and the identity"
GATE = {"ops": "*.inv,bls.verify,bls.aggregate", "bls": "basic", "cases": 300}


def test_each_difference_takes_one_allowance(circl):
    report = check.run(circl, allow=[ZERO, IDENTITY], **GATE)
    assert {failure.family for failure in report.failures} == OTHER_FORMS | {"the other form"}
    assert check.run(circl, allow=[ZERO, IDENTITY, "bls:*other form"], seed=1, **GATE).ok
    assert check.run(circl, baseline=report, seed=2, **GATE).ok


def test_a_fault_planted_in_circl_fails_the_gate(tmp_path_factory):
    folder = built(tmp_path_factory, ROOT / "examples/adapters/circl", "go", "mod", "vendor")
    source = folder / "vendor/github.com/cloudflare/circl/ecc/bls12381/ff/fp.go"
    start = "func (z *Fp) Inv(x *Fp) {"
    # A test for 0 that looks only at the lowest limb.
    source.write_text(
        source.read_text().replace(start, start + "if x.i[0] == 0 { *z = Fp{}; return }")
    )
    subprocess.run(["go", "build", "-o", "adapter"], cwd=folder, check=True)
    report = check.run([folder / "adapter"], ops="fp.inv", allow=ZERO)
    assert {(each.op, each.kind) for each in report.failures} == {("fp.inv", "wrong result")}
    assert ["0x0"] in [each.args for each in report.allowed]
