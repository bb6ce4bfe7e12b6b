"""elliptic and Bouncy Castle, through their adapters. Each disagreement is a known one."""

import hashlib
import os
import shutil
import subprocess

import pytest

from amcl import check
from support import ROOT, built, with_node_packages

ADAPTERS = ROOT / "examples/adapters"
LONG_AND_LOW = "long digests with leading zeros"
pytestmark = pytest.mark.slow


def failing(command, curve, ops, cases=None):
    """The families that fail, by operation."""
    report = check.run(command, curve, ops=ops, require=ops, cases=cases)
    assert (report.missing, report.total("skipped")) == ([], 0)
    return {op: {*row["families"]} for op, row in report.operations.items() if row["families"]}


@pytest.fixture(scope="module")
def elliptic(tmp_path_factory):
    return ["node", with_node_packages(tmp_path_factory, ADAPTERS / "elliptic") / "adapter.js"]


@pytest.fixture(scope="module")
def bouncycastle(tmp_path_factory):
    if not shutil.which("javac"):
        pytest.skip("javac is not installed")
    jar = "-Dartifact=org.bouncycastle:bcprov-jdk18on:1.87"
    fetch = "mvn", "-B", "-q", "dependency:copy", jar, "-DoutputDirectory=target"
    folder = built(tmp_path_factory, ADAPTERS / "bouncycastle", *fetch)
    digest, path = (folder / "bcprov.sha256").read_text().split()
    assert hashlib.sha256((folder / path).read_bytes()).hexdigest() == digest
    subprocess.run(["javac", "-cp", path, "-d", "target", "Adapter.java"], cwd=folder, check=True)
    return ["java", "-cp", f"{folder / 'target'}{os.pathsep}{folder / path}", "Adapter"]


@pytest.mark.parametrize("curve", ["secp256k1", "p256"])
def test_elliptic_cuts_a_long_digest_at_the_wrong_bit(elliptic, curve):
    found = failing(elliptic, curve, "ecdsa.sign,ecdsa.verify", cases=40)
    assert found == {"ecdsa.sign": {LONG_AND_LOW}, "ecdsa.verify": {LONG_AND_LOW}}


def test_elliptic_reads_a_negative_half_as_positive(elliptic):
    assert failing(elliptic, "secp256k1", "ecdsa.verify_der") == {
        "ecdsa.verify_der": {LONG_AND_LOW, "a missing zero byte", "negative numbers"}
    }


def test_elliptic_recovers_without_cutting_the_digest_or_checking_ranges(elliptic):
    assert failing(elliptic, "secp256k1", "ecdsa.recover")["ecdsa.recover"] == {
        *(LONG_AND_LOW, "digest lengths", "edge digests of other lengths"),
        *("edge halves with edge digests", "P + P and P - P with a long digest"),
        *("halves that are 0 or r", "s + r", "the first half plus r", "the identity as the key"),
    }


def test_elliptic_reduces_coordinates(elliptic):
    unreduced = {"x + p", "y + p", "p and above"}
    assert failing(elliptic, "p256", "g1.decode,ecdh", cases=200) == {
        "g1.decode": unreduced,
        "ecdh": unreduced,
    }


def test_elliptic_on_ed25519(elliptic):
    lax = {"s + r", "s + r with an empty message", "a wrong length", "a last zero cut"}
    assert failing(elliptic, "ed25519", "g1.decode,eddsa", cases=130) == {
        "g1.decode": {"x + p", "too long", "too short"},
        "eddsa.verify": lax,
        "eddsa.verify_strict": lax | {"an R that is not canonical"},
    }


def test_elliptics_unreduced_point_is_still_unreduced_in_the_report(elliptic):
    failures = check.run(elliptic, "ed25519", ops="g1.decode").failures
    [failure] = [each for each in failures if each.family == "x + p"]
    assert int.from_bytes(bytes.fromhex(failure.args[0]), "little") % 2**255 >= 2**255 - 19
    assert "not below the modulus" in failure.why


def test_bouncy_castle_takes_rsa_input_that_is_too_short(bouncycastle):
    ops = "rsa.verify", "rsa.pss_verify", "rsa.decrypt"
    found = failing(bouncycastle, "p256", "rsa", cases=60)
    assert found == {op: {"a leading zero, kept or cut"} for op in ops}


@pytest.mark.parametrize(
    ("curve", "ops", "cases"),
    [
        ("p256", "sha2,sha3,hmac,hkdf,aes_gcm", None),
        ("p256", "ecdsa.sign,ecdsa.sign_der,ecdsa.verify,ecdsa.verify_der,ecdh", 150),
        ("ed25519", "eddsa", 100),
        ("curve25519", "ecdh", 100),
    ],
)
def test_bouncy_castle_agrees(bouncycastle, curve, ops, cases):
    assert failing(bouncycastle, curve, ops, cases) == {}
