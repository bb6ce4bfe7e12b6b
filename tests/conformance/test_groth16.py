"""examples/groth16_verify.py, as its users run it."""

import json
import shutil

import pytest

import amcl
from support import ROOT, python

R, P = amcl.curve("alt_bn128").r, amcl.curve("alt_bn128").p


def verify(folder):
    result = python(ROOT / "examples/groth16_verify.py", folder)
    assert "Traceback" not in result.stderr
    return result.returncode, result.stdout + result.stderr


def edit(path, change):
    path.write_text(json.dumps(change(json.loads(path.read_bytes()))))


@pytest.fixture
def sample(tmp_path):
    return shutil.copytree(ROOT / "examples/groth16_sample", tmp_path / "my proof")


@pytest.mark.parametrize("name", ["bn128", "bls12381"])
def test_a_proof_from_snarkjs_verifies_until_an_input_changes(shared, tmp_path, name):
    folder = tmp_path / name
    folder.mkdir()
    for path in (shared / "vectors/groth16" / name).iterdir():
        shutil.copyfile(path, folder / path.name)
    assert verify(folder)[0] == 0
    edit(folder / "public.json", lambda public: [str(int(public[0]) + 1), *public[1:]])
    assert verify(folder) == (1, "invalid: the pairing equation does not hold\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_sample_verifies_however_it_was_saved(sample, encoding):
    for path in sample.iterdir():
        path.write_text(path.read_text(), encoding=encoding, newline="\r\n")
    assert verify(sample) == (0, "valid on alt_bn128\n")


@pytest.mark.parametrize("spell", [int, lambda text: hex(int(text))])
def test_numbers_may_be_bare_or_hexadecimal(sample, spell):
    edit(sample / "public.json", lambda public: [spell(x) for x in public])
    assert verify(sample)[0] == 0


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("public", lambda xs: xs[::-1], "does not hold"),
        ("public", lambda xs: [str(int(xs[0]) + R), xs[1]], "out of range"),
        ("public", lambda xs: [str(int(xs[0]) - R), xs[1]], "out of range"),
        ("public", lambda xs: ["9" * 5000, xs[1]], "out of range"),
        ("proof", lambda d: d | {"curve": "bls12381"}, "the key is on alt_bn128"),
        ("public", lambda xs: [*xs, "0"], "takes 2 public inputs, not 3"),
        ("proof", lambda d: d | {"pi_a": d["pi_c"]}, "does not hold"),
        ("proof", lambda d: d | {"pi_a": ["0", "1", "0"]}, "does not hold"),
        ("proof", lambda d: d | {"pi_a": ["1", "1", "1"]}, "pi_a: the point is not on the curve"),
        ("proof", lambda d: d | {"pi_c": [str(P + 1), "2", "1"]}, "out of range"),
    ],
)
def test_an_invalid_proof_exits_1(sample, name, change, cause):
    edit(sample / f"{name}.json", change)
    status, output = verify(sample)
    assert status == 1
    assert cause in output


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("public", lambda xs: {"inputs": xs}, "must be a list"),
        ("public", lambda xs: [1.5, xs[1]], "1.5 is not an integer"),
        ("public", lambda xs: [True, xs[1]], "True is not an integer"),
        ("proof", lambda d: d | {"pi_a": [-5, 123, 0]}, "[0, 1, 0] for the identity"),
        ("proof", lambda d: [], "JSON object"),
        ("proof", lambda d: {"pi_a": d["pi_a"]}, "'pi_b' is missing"),
        ("proof", lambda d: d | {"pi_b": d["pi_a"]}, "a part of pi_b must be a list of 2"),
        ("proof", lambda d: d | {"protocol": "plonk"}, "'plonk', not groth16"),
        ("verification_key", lambda d: d | {"curve": "bw6_761"}, "no curve is named"),
        ("verification_key", lambda d: d | {"IC": []}, "nPublic + 1 points"),
        ("verification_key", lambda d: d | {"vk_alpha_1": [1, 1, 1]}, "not on the curve"),
    ],
)
def test_a_malformed_file_exits_2(sample, name, change, cause):
    edit(sample / f"{name}.json", change)
    status, output = verify(sample)
    assert status == 2
    assert f"{name}.json" in output
    assert cause in output


@pytest.mark.parametrize(
    "content", [None, b"", b"{", b"\xff\xfe\xfd", b"[" * 100_000], ids=range(5)
)
def test_a_missing_or_broken_file_exits_2(sample, content):
    path = sample / "proof.json"
    path.unlink() if content is None else path.write_bytes(content)
    status, output = verify(sample)
    assert status == 2
    assert "proof.json" in output


def test_a_broken_installation_is_not_an_invalid_proof(sample):
    script = ROOT / "examples/groth16_verify.py"
    for result in (
        python("-I", "-S", script, sample),
        python(script, sample, env={"AMCL_BACKEND": "x"}),
    ):
        assert result.returncode == 2
        assert "cannot load amcl" in result.stderr
