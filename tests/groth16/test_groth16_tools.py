"""Poseidon from circomlib, proved by each of amcl and snarkjs and verified by the other."""

import json
import subprocess

import pytest

from amcl import groth16
from support import ROOT, python, with_node_packages

pytestmark = pytest.mark.slow
POWER = 8  # 240 constraints and 3 rows for the public wires


@pytest.fixture(scope="module")
def tools(tmp_path_factory):
    return with_node_packages(tmp_path_factory, ROOT / "tests/groth16/tools")


def node(*arguments):
    result = subprocess.run(["node", *map(str, arguments)], capture_output=True, text=True)
    return result.returncode, result.stdout + result.stderr


def snarkjs(words):
    return node("node_modules/snarkjs/build/cli.cjs", *words.split())


def amcl(words):
    result = python("-m", "amcl", *words.split())
    return result.returncode, result.stdout + result.stderr


def succeeds(result):
    assert result[0] == 0, result[1]
    return result[1]


@pytest.mark.parametrize("curve", ["bn128", "bls12381"])
def test_each_accepts_the_others_keys_and_proofs(tools, monkeypatch, curve):
    monkeypatch.chdir(tools)
    (tools / "input.json").write_text(json.dumps({"salt": 1, "secret": 2}))
    options = f"--r1cs --wasm --O2 --prime {curve} -l node_modules".split()
    succeeds(node("node_modules/circom2/cli.js", "preimage.circom", *options))
    succeeds(node("ceremony.cjs", curve, POWER, "preimage"))

    succeeds(amcl("groth16 prove circuit.zkey witness.wtns proof.json public.json"))
    verify = "groth16 verify verification_key.json public.json proof.json"
    assert "OK" in succeeds(snarkjs(verify))
    digest, salt = groth16.load_public_values("public.json")
    groth16.save_public_values("public.json", [digest + 1, salt])
    assert snarkjs(verify)[0] == amcl(verify)[0] == 1

    key = groth16.setup(groth16.R1CS.load("preimage.r1cs"))
    key.save("ours.zkey")
    key.verifying_key.save("verification_key.json")
    succeeds(snarkjs("groth16 prove ours.zkey witness.wtns proof.json public.json"))
    assert groth16.load_public_values("public.json") == [digest, 1]
    assert succeeds(amcl(verify)) == f"valid on {key.curve.name}\n"
    assert "OK" in succeeds(snarkjs(verify))


def test_circoms_files_for_bls12_377_are_proved(tools, monkeypatch):
    """snarkjs computes the witness, but has no such curve to prove on."""
    monkeypatch.chdir(tools)
    (tools / "input.json").write_text(json.dumps({"k": 5, "x": -3}))
    options = ["--r1cs", "--wasm", "--prime", "bls12377"]
    succeeds(node("node_modules/circom2/cli.js", "cubic.circom", *options))
    succeeds(snarkjs("wtns calculate cubic_js/cubic.wasm input.json witness.wtns"))
    key = groth16.setup(groth16.R1CS.load("cubic.r1cs"))
    key.save("ours.zkey")
    key.verifying_key.save("key.json")
    succeeds(amcl("groth16 prove ours.zkey witness.wtns proof.json public.json"))
    assert groth16.load_public_values("public.json") == [key.curve.r - 125, 5]
    assert (
        succeeds(amcl("groth16 verify key.json public.json proof.json")) == "valid on bls12_377\n"
    )
