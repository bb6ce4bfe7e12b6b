"""The adapters in examples/adapters, on the real libraries. Each disagreement is a known one."""

import sys

import pytest

import amcl
from amcl import check
from amcl.check.wire import from_json, plain
from support import ROOT, built, with_node_packages

ADAPTERS = ROOT / "examples/adapters"
CUBED = ["milagro", "blst", "arkworks", "mcl", "gnark"]
TOWER = "fp,fr,fp2,fp12,pairing,pairing_check,final_exp,gt"
GROUP = "g1.add,g1.double,g1.mul,g1.lincomb,g1.encode,g1.decode"
pytestmark = pytest.mark.slow


def failing(report):
    assert report.total("passed") > 0
    assert report.total("skipped") == 0
    return {(failure.op, failure.kind) for failure in report.failures}


def test_py_ecc():
    command = [sys.executable, ADAPTERS / "py_ecc_adapter.py"]
    report = check.run(command, cases=6, ops="fp,fp2,fp12,g1,g2,pairing,final_exp,bls.sign")
    ops = {"fp.inv", "fp2.inv", "fp12.inv"}
    assert failing(report) - {("g2.decode", "wrongly accepted")} == {
        (op, "wrongly accepted") for op in ops
    }
    assert report.failures[0][3:6] == (["0x0"], "rejected", "0x0")
    assert report.conventions == ["py_ecc"]
    report = check.run(command, "alt_bn128", cases=2, ops="pairing,g2")
    assert (report.ok, report.conventions) == (True, ["milagro", "textbook", "py_ecc"])


def test_py_arkworks():
    pytest.importorskip("py_arkworks_bls12381")
    report = check.run([sys.executable, ADAPTERS / "py_arkworks_adapter.py"])
    lax = {("g1.decode", "wrongly accepted"), ("g2.decode", "wrongly accepted")}
    assert failing(report) == lax | {("g1.map", "wrong result")}
    assert report.operations["g1.map"]["families"] == {"inputs that map to the identity": 3}
    assert report.failures[0].args == ["c0" + "00" * 46 + "01"]
    assert report.conventions == CUBED


@pytest.fixture(scope="module")
def gnark(tmp_path_factory):
    command = "go", "build", "-o", "adapter"
    return [built(tmp_path_factory, ADAPTERS / "gnark", *command) / "adapter"]


@pytest.fixture(scope="module")
def arkworks(tmp_path_factory):
    command = "cargo", "build", "--quiet", "--release", "--locked"
    folder = built(tmp_path_factory, ADAPTERS / "arkworks", *command)
    return [folder / "target/release/arkworks-adapter"]


@pytest.fixture(scope="module")
def noble(tmp_path_factory):
    return ["node", with_node_packages(tmp_path_factory, ADAPTERS / "noble") / "adapter.js"]


def sampled(command, curve, required, format=None, cases=150):
    """The families take turns, so a few cases sample them all."""
    report = check.run(command, curve, ops=required, require=required, format=format, cases=cases)
    assert report.missing == []
    return report


def test_gnark_crypto(gnark):
    report = check.run(gnark)
    assert failing(report) == {("pairing_check", "wrongly rejected")}
    assert (report.failures[0].args, report.conventions) == ([[]], CUBED)


def test_gnark_crypto_on_bls12_377(gnark):
    report = sampled(gnark, "bls12_377", f"{TOWER},g1,g2", "gnark")
    assert failing(report) == {("pairing_check", "wrongly rejected")}
    assert (report.failures[0].args, report.conventions) == ([[]], CUBED)


def test_gnark_crypto_on_grumpkin(gnark):
    assert failing(sampled(gnark, "grumpkin", "fp,fr,g1", "gnark")) == set()


def test_arkworks(arkworks):
    report = check.run(arkworks)
    assert failing(report) == {("gt.pow", "wrong result")}
    assert (report.failures[0].args[1], report.conventions) == (hex(2**64 - 1), CUBED)


def test_arkworks_on_bls12_377(arkworks):
    report = sampled(arkworks, "bls12_377", f"{TOWER},{GROUP},g1.msm,g2", "arkworks")
    assert failing(report) == {
        ("g1.decode", "wrongly accepted"),
        ("g2.decode", "wrongly accepted"),
        ("gt.pow", "wrong result"),
    }
    assert all(failure.got is None for failure in report.failures if failure.op != "gt.pow")
    assert report.conventions == CUBED


@pytest.mark.parametrize("curve", ["pallas", "vesta", "grumpkin", "secp256k1", "jubjub"])
def test_arkworks_on_a_plain_curve(arkworks, curve):
    report = sampled(arkworks, curve, f"fp,fr,{GROUP},g1.msm", "arkworks")
    assert failing(report) == {("g1.decode", "wrongly accepted")}
    identity = plain(amcl.curve(curve).G.identity)
    for failure in report.failures:
        # It overlooks stray bits in the identity, and in a 33rd byte that holds only flags.
        data, point = from_json([failure.args[0], failure.got])
        assert point == identity or data[32] & 0x3F


def test_noble_curves(noble):
    report = check.run(noble, cases=25)
    assert failing(report) == {("pairing", "wrongly rejected"), ("bls.verify", "wrong result")}
    assert report.conventions == CUBED
    families = {failure.family for failure in report.failures if failure.op == "bls.verify"}
    assert families == {"a key in the other form"}
    assert failing(check.run(noble, "p256", cases=100)) == {("g1.encode", "wrongly rejected")}
    assert check.run(noble, "ed25519", cases=100).ok
    assert check.run(noble, "curve25519", ops="ecdh").ok


@pytest.mark.parametrize(
    ("curve", "format", "more"),
    [
        ("jubjub", "zcash", ""),
        ("baby_jubjub", "rfc8032", ""),
        ("ristretto255", "rfc9496", ",g1.hash,g1.from_uniform_bytes"),
    ],
)
def test_noble_curves_on_edwards_curves(noble, curve, format, more):
    assert failing(sampled(noble, curve, f"fp,fr,{GROUP}{more}", format, cases=40)) == set()
    assert check.run(noble, curve, ops="g1.decode", format=format).ok


@pytest.mark.parametrize("curve", ["brainpoolp384r1", "brainpoolp512r1"])
def test_noble_curves_on_brainpool(noble, curve):
    report = sampled(noble, curve, f"fp,fr,{GROUP},ecdsa,ecdh", cases=20)
    assert failing(report) == {("g1.encode", "wrongly rejected")}
    assert [failure.args for failure in report.failures] == [[None]]
