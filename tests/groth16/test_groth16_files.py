"""The files in tests/stored/groth16_v1, which circom and snarkjs wrote, whole and damaged."""

import base64
import json
import os
import pickle
import re
import shutil
import tracemalloc
from dataclasses import replace

import pytest
from groth16_support import (
    STORED,
    WITNESS,
    as_in_a_key,
    cubic,
    outside_its_group,
    patch,
    rewrite,
    sections_of,
    squarings,
    u32,
)

import amcl
from amcl import groth16
from amcl.cli import main
from amcl.groth16 import zkey
from support import Injected, flipped, python

KEY, CIRCUIT, WTNS = "circuit.zkey", "circuit.r1cs", "witness.wtns"
LOADERS = {KEY: groth16.ProvingKey.load, CIRCUIT: groth16.R1CS.load, WTNS: groth16.load_witness}
PUBLIC = [(3**3 + 2 * 3) * (5 - 1) + 7, 5]
PROVE = ["prove", KEY, WTNS, "proof.json", "public.json"]
VERIFY = ["verify", "verification_key.json", "public.json", "proof.json"]
MOST = u32(2**32 - 1)
snarkjs_curves = pytest.mark.parametrize("name", ["alt_bn128", "bls12_381"])


@pytest.fixture
def name():
    return "alt_bn128"


@pytest.fixture
def folder(name, tmp_path, monkeypatch):
    copy = shutil.copytree(STORED / name, tmp_path / "my circuit")
    monkeypatch.chdir(copy)
    return copy


@pytest.fixture
def command(folder, capsys):
    def run(*arguments):
        status = main(["groth16", *map(str, arguments)])
        return status, "".join(capsys.readouterr())

    return run


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


# Whole files


@snarkjs_curves
def test_circoms_circuit_takes_circoms_witness(folder, name):
    system, witness = groth16.R1CS.load(CIRCUIT), groth16.load_witness(WTNS)
    assert (system.curve.name, len(system), system.wires, system.public) == (name, 3, 6, 2)
    assert [*map(int, witness)] == [1, *PUBLIC, 3, 9, 27]
    system.check(witness)


@snarkjs_curves
def test_snarkjs_key_is_written_back_with_every_byte(folder):
    groth16.ProvingKey.load(KEY, check=True).save("copy.zkey")
    assert sections_of(folder / "copy.zkey") == sections_of(folder / KEY)


@snarkjs_curves
def test_our_key_has_the_matrices_of_snarkjs_key(folder):
    groth16.setup(groth16.R1CS.load(CIRCUIT)).save("ours.zkey")
    assert sections_of(folder / "ours.zkey")[4] == sections_of(folder / KEY)[4]


@snarkjs_curves
def test_json_and_calldata_are_as_snarkjs_writes_them(folder):
    vk, proof = groth16.ProvingKey.load(KEY).verifying_key, groth16.Proof.load("proof.json")
    assert vk == groth16.VerifyingKey.load("verification_key.json")
    assert vk.to_json() == (folder / "verification_key.json").read_text()
    assert proof.to_json() == (folder / "proof.json").read_text()
    assert proof.calldata(PUBLIC) == (folder / "calldata.txt").read_text().strip()
    with pytest.raises(amcl.Error, match="out of range"):
        proof.calldata([vk.curve.r, 5])


@pytest.mark.parametrize("curve", ["bn128", "bls12381"])
def test_published_files(shared, command, curve):
    paths = [shared / "vectors/groth16" / curve / file for file in VERIFY[1:]]
    assert command("verify", *paths)[0] == 0
    key = groth16.VerifyingKey.load(paths[0])
    assert json.loads(key.to_json()) == json.loads(paths[0].read_bytes())


def test_the_files_of_bls12_377_which_snarkjs_lacks(folder, command):
    (key := groth16.setup(system := cubic("bls12_377"))).save(KEY)
    assert groth16.ProvingKey.load(KEY, system=system, check=True) == key
    key.verifying_key.save("verification_key.json")
    groth16.prove(key, WITNESS).save("proof.json")
    assert json.loads((folder / "proof.json").read_text())["curve"] == "bls12377"
    groth16.save_public_values("public.json", [35])
    assert command(*VERIFY) == (0, "valid on bls12_377\n")
    groth16.save_public_values("public.json", [36])
    assert command(*VERIFY)[0] == 1


@pytest.mark.parametrize(
    ("kind", "file"), [(groth16.Proof, "proof.json"), (groth16.VerifyingKey, VERIFY[1])]
)
def test_json_cannot_name_a_symmetric_curve(folder, kind, file):
    with pytest.raises(amcl.DecodeError, match="the symmetric ss512 has none"):
        kind.from_json((folder / file).read_text().replace("bn128", "ss512"))


def test_the_identity_in_json():
    E = amcl.curve("alt_bn128")
    proof = groth16.Proof(E.G1.identity, E.G2.identity, E.G1.generator)
    assert json.loads(proof.to_json())["pi_b"] == [["0", "0"], ["1", "0"], ["0", "0"]]
    assert groth16.Proof.from_json("\ufeff" + proof.to_json()) == proof


@pytest.mark.parametrize(("count", "public"), [(0, 0), (2, 3), (700, 2)])
def test_a_key_is_read_in_pieces_and_threads(folder, monkeypatch, count, public):
    monkeypatch.setattr(zkey, "_POINTS_AT_ONCE", 600)
    system, _ = squarings("alt_bn128", count, public)
    (key := groth16.setup(system)).save(KEY)
    assert groth16.ProvingKey.load(KEY, system=system, threads=2) == key
    assert groth16.ProvingKey.load(KEY) == replace(key, c=None)
    for place in (450, 650) if count == 700 else ():
        key.save(KEY)
        patch(folder / KEY, 5, 64 * place, u32(1))
        with pytest.raises(amcl.DecodeError, match=f"section 5: point {place}: "):
            groth16.ProvingKey.load(KEY, threads=2)


def pickled_values():
    key = groth16.setup(cubic(), Injected(2, 3, 5, 7, 11))
    return [cubic(), key, key.verifying_key, groth16.prove(key, WITNESS, Injected(13, 17))]


def test_version_1_of_pickles():
    data = base64.b64decode((STORED / "pickles.b64").read_bytes())
    assert pickle.loads(data) == pickled_values()


# Damaged files


def refusal(file):
    """The cause, which must come with the file's name and without a large allocation."""
    tracemalloc.start()
    try:
        with pytest.raises(amcl.Error, match=f"^{file}: ") as caught:
            LOADERS[file](file)
        assert tracemalloc.get_traced_memory()[1] < 8 << 20
    finally:
        tracemalloc.stop()
    return str(caught.value)


@pytest.mark.parametrize("file", LOADERS)
def test_a_file_that_is_cut_anywhere(folder, file):
    for length in reversed(range(4, os.path.getsize(file))):
        os.truncate(file, length)
        with pytest.raises(amcl.DecodeError, match=f"^{file}: it is cut short"):
            LOADERS[file](file)


@pytest.mark.parametrize("file", LOADERS)
@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: b"", "it is empty"),
        (lambda data: b'{"a": 1}', "it is not a ."),
        (lambda data: data + b"\n", "too long"),
        (lambda data: data[:4] + u32(3) + data[8:], "version 3"),
        (lambda data: data[:8] + MOST + data[12:], "claims 4,294,967,295 sections"),
        (lambda data: data[:16] + MOST + MOST + data[24:], "cut short"),
        (lambda data: data[:8] + u32(0), "section 1 is missing"),
        (lambda data: data[:8] + u32(2, 1, 0, 0, 1, 0, 0), "section 1 twice"),
        (lambda data: data[:8] + u32(1, 1, 0, 0), "section 1 ends too soon"),
    ],
)
def test_a_damaged_container(folder, file, change, cause):
    (folder / file).write_bytes(change((folder / file).read_bytes()))
    assert cause in refusal(file)


@pytest.mark.parametrize(
    ("file", "section", "at", "new", "cause"),
    [
        (WTNS, 1, 0, u32(8), "8 bytes each, not 32"),
        (WTNS, 1, 4, u32(3), "is not the order of"),
        (WTNS, 1, 36, MOST, "for 4,294,967,295 values"),
        (WTNS, 2, 64, 8 * MOST, "value 2: it is out of range"),
        (CIRCUIT, 1, 36, u32(2**30), "for 1,073,741,824 wires"),
        (CIRCUIT, 1, 40, u32(5), "number of public wires"),
        (CIRCUIT, 1, 60, MOST, "claims 4,294,967,295 constraints"),
        (CIRCUIT, 1, 60, u32(4), "constraint 3 runs past"),
        (CIRCUIT, 1, 60, u32(2), "follow the last of its 2 constraints"),
        (CIRCUIT, 2, 0, MOST, "constraint 0 runs past"),
        (CIRCUIT, 2, 4, u32(6), "constraint 0: it names wire 6"),
        (CIRCUIT, 2, 8, 8 * MOST, "coefficients of a: value 0: it is out of range"),
        (KEY, 1, 0, u32(2), "for PLONK, not Groth16"),
        (KEY, 2, 0, MOST, "4,294,967,295 bytes each"),
        (KEY, 2, 4, u32(3), "its field is not"),
        (KEY, 2, 72, MOST, "for 4,294,967,295 points"),
        (KEY, 2, 76, u32(6), "claims 6 public values"),
        (KEY, 2, 80, u32(2**27), "for 134,217,728 points"),
        (KEY, 2, 80, u32(2**28), "up to 134,217,728"),
        (KEY, 2, 80, u32(7), "power of 2"),
        (KEY, 2, 84, u32(1), "section 2: point 0: .*not on the curve"),
        (KEY, 4, 0, MOST, "for 4,294,967,295 coefficients"),
        (KEY, 4, 4, u32(2), "names matrix 2"),
        (KEY, 4, 8, u32(8), "row 8 is out of range"),
        (KEY, 4, 12, MOST, "column 4,294,967,295 is out of range"),
        (KEY, 4, 16, 8 * MOST, "section 4: value 0: it is out of range"),
        (KEY, 7, 128 * 3 + 96, 8 * MOST, "section 7: point 3: a coordinate is out of range"),
        *((KEY, n, 128, u32(1), f"section {n}: point .*not on the") for n in (3, 5, 6, 7, 8, 9)),
    ],
)
def test_a_damaged_section(folder, file, section, at, new, cause):
    patch(folder / file, section, at, new)
    assert re.search(cause, refusal(file))


@pytest.mark.parametrize("file", [CIRCUIT, WTNS])
def test_no_flipped_byte_raises_anything_but_our_error(folder, file):
    data, refused = (folder / file).read_bytes(), 0
    for at in range(len(data)):
        (folder / file).write_bytes(flipped(data, at, 0x80))
        try:
            LOADERS[file](file)
        except amcl.Error:
            refused += 1
    assert refused > 70


def test_custom_gates_are_refused(folder):
    rewrite(folder / CIRCUIT, sections_of(folder / CIRCUIT) | {4: u32(1), 5: u32(1)})
    assert "custom gates" in refusal(CIRCUIT)


@pytest.mark.parametrize(
    ("name", "section"),
    [("alt_bn128", 7), *(("bls12_381", n) for n in range(5, 10))],
)
def test_a_point_outside_its_group_never_reaches_a_proof(folder, name, section):
    E = amcl.curve(name)
    data = as_in_a_key(outside_its_group(E.TwistPoint if section == 7 else E.Point))
    patch(folder / KEY, section, 0, data)
    with pytest.raises(amcl.DecodeError, match=f"section {section}: point 0: .*subgroup"):
        groth16.ProvingKey.load(KEY, check=True)
    # With the second draw at 0, a fault in A does not spread to C.
    with pytest.raises(amcl.Error, match="a point outside its group"):
        groth16.prove(groth16.ProvingKey.load(KEY), groth16.load_witness(WTNS), Injected(2, 0))


@pytest.mark.parametrize("name", ["bls12_381"])
@pytest.mark.parametrize(("section", "at"), [(2, 100), (3, 96)])
def test_the_verifying_key_is_always_checked_in_full(folder, name, section, at):
    patch(folder / KEY, section, at, as_in_a_key(outside_its_group(amcl.curve(name).Point)))
    assert "subgroup" in refusal(KEY)


# The command


@snarkjs_curves
def test_the_command_proves_and_verifies(folder, command, name):
    assert command(*VERIFY) == (0, f"valid on {name}\n")
    theirs = groth16.Proof.load("proof.json")
    os.remove("public.json")
    assert command(*PROVE, "--threads", 2, "--check-key", "--r1cs", CIRCUIT) == (0, "")
    assert groth16.Proof.load("proof.json") != theirs
    assert json.loads((folder / "public.json").read_text()) == [*map(str, PUBLIC)]
    assert command(*VERIFY)[0] == 0
    for wrong, cause in ((6, "does not hold"), (5 + amcl.curve(name).r, "out of range")):
        groth16.save_public_values("public.json", [PUBLIC[0], wrong])
        status, output = command(*VERIFY)
        assert (status, cause in output) == (1, True)


def test_another_circuits_witness_is_refused_by_its_header(folder, command):
    header = sections_of(folder / WTNS)[1][:-4] + u32(7)
    rewrite(folder / WTNS, {1: header, 2: 7 * 8 * MOST})
    assert command(*PROVE) == (2, f"amcl: {WTNS}: it has 7 values, but the circuit has 6 wires\n")


def test_a_wrong_witness_writes_nothing(folder, command):
    patch(folder / WTNS, 2, 5 * 32, u32(28))
    before = contents(folder)
    for options, cause in (((), "is wrong for this key"), (("--r1cs", CIRCUIT), "constraint 1,")):
        status, output = command(*PROVE, *options)
        assert (status, cause in output, WTNS in output) == (2, True, True)
    assert contents(folder) == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((KEY, WTNS, KEY, "x"), "would overwrite the key"),
        ((KEY, WTNS, "x", f"./{WTNS}"), "would overwrite the witness"),
        ((KEY, WTNS, "x", CIRCUIT, "--r1cs", CIRCUIT), "would overwrite the circuit"),
        ((KEY, WTNS, "link", "x"), "would overwrite the key"),
        ((KEY, WTNS, "x", "./x"), "would overwrite the proof"),
        ((KEY, WTNS, "proof.json", "nowhere/x"), "nowhere"),
        ((WTNS, KEY, "x", "y"), "not a .zkey file; it is a .wtns file"),
        (("absent.zkey", WTNS, "x", "y"), "absent.zkey"),
        ((KEY, STORED / "bls12_381" / WTNS, "x", "y"), f"{WTNS} with {KEY}: the circuit is on"),
        ((KEY, WTNS, "x", "y", "--r1cs", STORED / "bls12_381" / CIRCUIT), "another circuit"),
        ((KEY, WTNS, "x", "y", "--threads", 0), "threads must be from 1"),
    ],
)
def test_a_mistaken_command_changes_no_file(folder, command, arguments, cause):
    os.link(KEY, "link")
    before = contents(folder)
    status, output = command("prove", *arguments)
    assert (status, cause in output) == (2, True), output
    assert contents(folder) == before


@pytest.mark.parametrize("at", [8, 48])
def test_a_circuit_of_the_same_size_is_not_taken_for_the_keys(folder, command, at):
    patch(folder / CIRCUIT, 2, at, u32(77))
    status, output = command(*PROVE, "--r1cs", CIRCUIT)
    assert (status, "the sizes agree, but not the constraints" in output) == (2, True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_reads_the_same_however_it_was_saved(folder, command, encoding):
    for path in folder.glob("*.json"):
        path.write_text(path.read_text(), encoding=encoding, newline="\r\n")
    assert command(*VERIFY)[0] == 0


@pytest.mark.parametrize("file", VERIFY[1:])
@pytest.mark.parametrize(("length", "cause"), [(0, "Expecting"), (9, ""), (2**27 + 1, "too large")])
def test_a_cut_or_oversized_json_file_exits_2(command, file, length, cause):
    os.truncate(file, length)
    status, output = command(*VERIFY)
    assert (status, output.startswith(f"amcl: {file}: "), cause in output) == (2, True, True)


def test_a_proof_outside_its_group_exits_1(folder, command):
    point = outside_its_group(amcl.curve("alt_bn128").TwistPoint)
    proof = json.loads((folder / "proof.json").read_text())
    proof["pi_b"][:2] = point.x.coeffs, point.y.coeffs
    (folder / "proof.json").write_text(json.dumps(proof))
    status, output = command(*VERIFY)
    assert (status, output.startswith("invalid: pi_b: "), "subgroup" in output) == (1, True, True)


def test_a_proofs_curve_may_be_given_by_name(folder):
    proof = groth16.Proof.load("proof.json")
    assert groth16.Proof.load("proof.json", "alt_bn128") == proof
    with pytest.raises(groth16.InvalidProofError, match="the key is on bls12_381"):
        groth16.Proof.from_json(proof.to_json(), curve="bls12_381")


@pytest.mark.parametrize("arguments", [PROVE, VERIFY])
def test_a_wrong_back_end_is_not_blamed_on_the_key(folder, arguments):
    result = python("-m", "amcl", "groth16", *arguments, env={"AMCL_BACKEND": "x"})
    assert (result.returncode, result.stderr.startswith("amcl: AMCL_BACKEND")) == (2, True)


def test_a_proving_key_is_not_taken_for_a_badly_encoded_verifying_key(command):
    assert command("verify", KEY, *VERIFY[2:])[1].startswith(f"amcl: {KEY}: it is not JSON: ")
