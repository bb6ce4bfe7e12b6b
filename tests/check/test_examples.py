"""The adapters in examples/adapters, on the real libraries. Each disagreement is a known one."""

import shutil
import subprocess
import sys

import pytest

from amcl import check
from support import ROOT

ADAPTERS = ROOT / "examples/adapters"
CUBED = ["milagro", "blst", "arkworks", "mcl"]
pytestmark = pytest.mark.slow


def built(tmp_path, folder, *command):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    ignored = shutil.ignore_patterns("target", "node_modules", "adapter")
    # The copies are dated now, so that cargo cannot take a kept build of other sources for theirs.
    copy = shutil.copytree(
        ADAPTERS / folder, tmp_path / folder, ignore=ignored, copy_function=shutil.copy
    )
    subprocess.run(command, cwd=copy, check=True)
    return copy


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
    assert failing(report) == {("g1.decode", "wrongly accepted"), ("g2.decode", "wrongly accepted")}
    assert report.failures[0].args == ["c0" + "00" * 46 + "01"]
    assert report.conventions == CUBED


def test_gnark_crypto(tmp_path):
    report = check.run([built(tmp_path, "gnark", "go", "build", "-o", "adapter") / "adapter"])
    assert failing(report) == {("pairing_check", "wrongly rejected")}
    assert (report.failures[0].args, report.conventions) == ([[]], CUBED)


def test_arkworks(tmp_path):
    folder = built(tmp_path, "arkworks", "cargo", "build", "--quiet", "--release", "--locked")
    report = check.run([folder / "target/release/arkworks-adapter"])
    assert failing(report) == {("gt.pow", "wrong result")}
    assert (report.failures[0].args[1], report.conventions) == (hex(2**64 - 1), CUBED)


def test_noble_curves(tmp_path):
    command = ["node", built(tmp_path, "noble", "npm", "ci", "--silent") / "adapter.js"]
    report = check.run(command, cases=25)
    assert failing(report) == {("pairing", "wrongly rejected"), ("bls.verify", "wrong result")}
    assert report.conventions == CUBED
    families = {failure.family for failure in report.failures if failure.op == "bls.verify"}
    assert families == {"a key in the other form"}
    assert failing(check.run(command, "p256", cases=100)) == {("g1.encode", "wrongly rejected")}
    assert check.run(command, "ed25519", cases=100).ok
    assert check.run(command, "curve25519", ops="ecdh").ok
