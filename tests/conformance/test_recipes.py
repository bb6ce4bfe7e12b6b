"""The short recipes in examples/, and KZG on Ethereum's real setup."""

import runpy
from collections import Counter
from contextlib import suppress
from itertools import combinations
from types import SimpleNamespace

import pytest

import amcl
from support import ROOT, python, vectors

OUTPUTS = {
    "kzg": ["f(2) = 109: True", "f(2) = 110: False"],
    "threshold_bls": [
        "signers [1, 2, 3]: True",
        "signers [2, 4, 5]: True",
        "signers [1, 5]: False",
    ],
    "boneh_franklin": ["a@example.com reads: attack at dawn", "b@example.com cannot read it"],
    "boneh_franklin_symmetric": [
        "a@example.com reads: attack at dawn",
        "b@example.com cannot read it",
    ],
    "attribute_encryption": [
        "Encrypting to (2, ['cardiology', (1, ['doctor', 'nurse'])]) gives 1,268 bytes, and takes:",
        *("G1 mul           4", "G1 hash          3", "G2 mul           3", "GT pow           1"),
        "A key for ['cardiology', 'nurse'] reads: the patient's chart. That takes:",
        *("pairing          5", "final exp        1", "G1 mul           4"),
        "A key for ['doctor', 'nurse'] cannot read it",
    ],
    "joux": ["three parties, 1 key"],
    "joux_symmetric": ["three parties, 1 key", "it is e(P, P)^abc: True"],
}
E = amcl.curve("bls12_381")


@pytest.mark.parametrize("name", OUTPUTS)
def test_a_recipe(name):
    assert python(ROOT / f"examples/{name}.py").stdout.splitlines() == OUTPUTS[name]


def test_attribute_encryption_opens_to_just_the_keys_that_satisfy_the_policy():
    abe = SimpleNamespace(**runpy.run_path(str(ROOT / "examples/attribute_encryption.py")))
    public, master = abe.setup()
    ciphertext = abe.encrypt(public, (2, ["a", "b", (2, ["c", "d"])]), b"text")

    def opens(key):
        with suppress(amcl.DecryptionError):
            return abe.decrypt(key, ciphertext) == b"text"

    sets = ["".join(chosen) for n in range(5) for chosen in combinations("abcd", n)]
    keys = {attributes: abe.keygen(master, [*attributes]) for attributes in sets}
    assert [s for s in sets if opens(keys[s])] == ["ab", "abc", "abd", "acd", "bcd", "abcd"]
    assert not opens((keys["a"][0], keys["a"][1] | keys["b"][1]))


def test_kzg_on_ethereums_setup(shared):
    recipe = runpy.run_path(str(ROOT / "examples/kzg.py"))
    setup = recipe["Setup"].from_ethereum(shared / "vectors/kzg/trusted_setup.txt")

    def verdict(given):
        kinds = {"commitment": E.G1, "z": E.Fr, "y": E.Fr, "proof": E.G1}
        try:
            return setup.verify(*(kinds[k].from_bytes(bytes.fromhex(given[k][2:])) for k in kinds))
        except amcl.DecodeError:
            return None

    cases = vectors(shared, "kzg/verify_kzg_proof")
    assert [verdict(case["input"]) for case in cases] == [case["output"] for case in cases]
    assert Counter(case["output"] for case in cases) == {True: 14, False: 13, None: 12}

    blobs = vectors(shared, "kzg/blob_to_kzg_commitment")
    assert len(blobs) == 2
    for case in blobs:
        f = recipe["blob_polynomial"](bytes.fromhex(case["input"]["blob"][2:]))
        assert "0x" + bytes(commitment := setup.commit(f)).hex() == case["output"]
    assert setup.verify(commitment, 5, f(5), setup.prove(f, 5))


def test_kzg_reads_a_setup_of_any_size_into_a_list(tmp_path):
    Setup = runpy.run_path(str(ROOT / "examples/kzg.py"))["Setup"]
    powers, in_g2 = [5**i * E.G1.generator for i in range(4)], [E.G2.generator, 5 * E.G2.generator]
    points = [*[E.G1.identity] * 4, *in_g2, *powers]  # the Lagrange basis is not read
    path = tmp_path / "setup.txt"
    path.write_text("\n".join(["4", "2", *(bytes(point).hex() for point in points)]))
    assert Setup.from_ethereum(path) == (powers, in_g2[1])
    assert type(Setup.insecure(4).powers) is list
