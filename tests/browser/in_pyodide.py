"""Pyodide starts no thread and no process. .ci/platforms/browser runs this inside it."""

import subprocess
import sys
from threading import Thread

import pytest

import amcl
from amcl import groth16
from amcl._batches import in_threads
from amcl.cli import main
from support import ROOT

E = amcl.curve("bls12_381")
P = E.G1.generator
POINTS = P.batch_mul(range(1, 201))
ENCODED = [bytes(point) for point in POINTS]
CIRCUIT = ROOT / "tests/stored/groth16_v1/bls12_381"


def test_this_is_a_platform_with_neither():
    with pytest.raises(RuntimeError):
        Thread().start()
    with pytest.raises(OSError, match="processes"):
        subprocess.run([sys.executable])


CALLS = {
    "batch_mul": lambda n: P.batch_mul(range(200), threads=n),
    "batch_from_bytes": lambda n: E.G1.batch_from_bytes(ENCODED, threads=n),
    "vector_from_bytes": lambda n: E.G1.vector_from_bytes(b"".join(ENCODED), threads=n),
    "batch_hash_to_curve": lambda n: E.G1.batch_hash_to_curve(ENCODED, b"test", threads=n),
    "msm": lambda n: E.G1.msm(POINTS, range(200), threads=n),
    "secret msm": lambda n: E.G1.msm(POINTS, range(200), secret=True, threads=n),
    "times": lambda n: E.G1.vector(POINTS).times(range(200), threads=n),
    "ntt of points": lambda n: E.G1.ntt(POINTS[:128], threads=n),
    "ntt": lambda n: E.Fr.ntt(range(1 << 15), threads=n),
}


@pytest.mark.parametrize("name", CALLS)
def test_the_caller_does_the_work_of_threads(name, monkeypatch):
    tried, start = [], Thread.start
    monkeypatch.setattr(Thread, "start", lambda thread: (tried.append(thread), start(thread)))
    assert CALLS[name](3) == CALLS[name](1)
    assert tried


def test_the_first_parts_error_is_the_one_that_is_raised():
    with pytest.raises(KeyError, match="first"):
        in_threads({}.__getitem__, ["first", "second"])


def test_bls_verifies_with_threads():
    scheme = amcl.bls.Scheme(E)
    secrets, messages = range(1, 13), ENCODED[:12]
    keys = [scheme.public_key(secret) for secret in secrets]
    signatures = list(map(scheme.sign, secrets, messages))
    assert scheme.batch_verify(keys, messages, signatures, threads=3)
    assert scheme.aggregate_verify(keys, messages, scheme.aggregate(signatures), threads=3)
    assert not scheme.batch_verify(keys, messages, signatures[::-1], threads=3)


def test_groth16_proves_with_threads():
    system = groth16.R1CS(E, [({i: 1}, {i: 1}, {i + 1: 1}) for i in range(1, 131)], 132, 1)
    key = groth16.setup(system, threads=2)
    proof = groth16.prove(key, [1, *(pow(3, 2**i, E.r) for i in range(131))], threads=2)
    assert groth16.verify(key.verifying_key, [3], proof)
    assert not groth16.verify(key.verifying_key, [4], proof)


def test_kzg_proves_with_threads():
    setup, blob = amcl.kzg.Setup.insecure(5), E.Fr.vector(range(4096)).to_bytes()
    commitment = setup.blob_to_kzg_commitment(blob, threads=2)
    proof = setup.compute_blob_kzg_proof(blob, commitment, threads=2)
    assert setup.verify_blob_kzg_proof_batch([blob] * 2, [commitment] * 2, [proof] * 2, threads=2)
    assert not setup.verify_blob_kzg_proof(blob, commitment, commitment)


def test_a_message_long_enough_for_a_thread_is_signed():
    key, message = amcl.eddsa.PrivateKey.generate("ed25519"), bytes(5 << 20)
    signature = key.sign(message)
    assert key.public_key.verify(message, signature)
    assert not key.public_key.verify(message + b"!", signature)


def test_randomness_differs_and_may_be_longer_than_one_request_to_the_browser():
    assert len({int(E.Fr.random()) for _ in range(100)}) == 100
    assert len(set(map(int, E.Fr.random_vector(5000)))) == 5000


def test_an_object_is_checked():
    class Careless:
        def fp_add(self, a, b):
            return (a + b) % E.p

        def fp_sub(self, a, b):
            return abs(a - b)

    assert amcl.check.run(Careless(), "bls12_381", ops="fp.add", require="fp.add").ok
    assert not amcl.check.run(Careless(), "bls12_381", ops="fp.sub").ok


@pytest.mark.parametrize("options", [[], ["--jobs", "2"]])
def test_checking_a_command_says_why_it_cannot(options, capsys):
    assert main(["check", "--curve", "p256", *options, "--", "adapter"]) == 2
    assert "a browser" in capsys.readouterr().err


@pytest.mark.parametrize("curve", ["p256", "bn454"])
@pytest.mark.parametrize("checked", [False, True])
def test_building_says_that_there_is_no_compiler(curve, checked):
    with pytest.raises(amcl.toolkit.CompilerError, match="a browser has none"):
        amcl.toolkit.build(curve, checked=checked)


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("demo", "reference"),
        ("info", "64 bits"),
        ("curves", "bls12_381"),
        ("notebooks lessons", "1-digits"),
        ("export --curve bn254n firmware", "Wrote firmware"),
        ("vectors --curve p256 --ops fp.add --cases 1", "fp.add"),
    ],
)
def test_a_command_runs(command, expected, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(command.split()) == 0
    assert expected in capsys.readouterr().out


def test_a_file_is_written_and_replaced(tmp_path):
    files = [str(CIRCUIT / "circuit.zkey"), str(CIRCUIT / "witness.wtns")]
    proof, public = str(tmp_path / "proof.json"), str(tmp_path / "public.json")
    for _ in range(2):
        assert main(["groth16", "prove", *files, proof, public]) == 0
    assert main(["groth16", "verify", str(CIRCUIT / "verification_key.json"), public, proof]) == 0
