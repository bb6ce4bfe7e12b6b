"""The vectors of the CFRG's draft of BBS signatures."""

import pytest

import amcl_reference
from amcl.bbs import Suite
from amcl.hashes import expand_message
from amcl_reference.schemes import bbs as reference
from support import Injected, vectors

FOLDERS = {"sha256": "bbs/bls12-381-sha-256", "shake_256": "bbs/bls12-381-shake-256"}
both_suites = pytest.mark.parametrize("hash", FOLDERS)
unhex = bytes.fromhex


def read(shared, name, hash="sha256"):
    return vectors(shared, f"{FOLDERS[hash]}/{name}")


def plain(hash):
    return reference.Suite(amcl_reference.curve("bls12_381"), hash)


def mocked_numbers(shared, count, hash="sha256"):
    """What the draft draws in place of random bytes, before it is reduced."""
    case = read(shared, "mockedRng", hash)
    data = expand_message(unhex(case["seed"]), unhex(case["dst"]), 48 * count, hash)
    return [int.from_bytes(data[at : at + 48], "big") for at in range(0, len(data), 48)]


@both_suites
def test_keys(shared, hash):
    case, bbs = read(shared, "keypair", hash), Suite(hash)
    arguments = [unhex(case[name]) for name in ("keyMaterial", "keyInfo", "keyDst")]
    sk, pk = (unhex(case["keyPair"][name]) for name in ("secretKey", "publicKey"))
    assert (bbs.keygen(*arguments), bbs.public_key(sk)) == (sk, pk)
    assert plain(hash).keygen(*arguments) == int.from_bytes(sk, "big")


@both_suites
def test_generators(shared, hash):
    case, theirs = read(shared, "generators", hash), plain(hash)
    expected = [case["P1"], case["Q1"], *case["MsgGenerators"]]
    assert [bytes(P).hex() for P in Suite(hash)._generators(10)] == expected
    assert [bytes(P).hex() for P in (theirs.P1, *theirs.generators(11))] == expected


@both_suites
def test_scalars(shared, hash):
    ours, theirs = Suite(hash), plain(hash)
    case = read(shared, "h2s", hash)
    data, scalar = unhex(case["message"]), int(case["scalar"], 16)
    assert ours._hash_to_scalar(data) == theirs.hash_to_scalar(data) == scalar
    cases = read(shared, "MapMessageToScalarAsHash", hash)["cases"]
    assert len(cases) == 10
    for case in cases:
        data, scalar = unhex(case["message"]), int(case["scalar"], 16)
        assert ours._message_scalar(data) == theirs.message_to_scalar(data) == scalar
    expected = [int(x, 16) for x in read(shared, "mockedRng", hash)["mockedScalars"]]
    assert [n % theirs.E.r for n in mocked_numbers(shared, 10, hash)] == expected


@pytest.mark.parametrize("number", range(1, 11))
def test_signatures(shared, number):
    case, bbs = read(shared, f"signature/signature{number:03}"), Suite("sha256")
    sk, pk = (unhex(case["signerKeyPair"][name]) for name in ("secretKey", "publicKey"))
    messages = [*map(unhex, case["messages"])]
    sig, header = unhex(case["signature"]), unhex(case["header"])
    assert bbs.verify(pk, messages, sig, header) is case["result"]["valid"]
    if case["result"]["valid"]:
        assert bbs.sign(sk, messages, header) == sig


@pytest.mark.parametrize("number", range(1, 16))
def test_proofs(shared, number):
    case, bbs = read(shared, f"proof/proof{number:03}"), Suite("sha256")
    pk, sig, proof = (unhex(case[name]) for name in ("signerPublicKey", "signature", "proof"))
    headers = unhex(case["header"]), unhex(case["presentationHeader"])
    messages, disclose = [*map(unhex, case["messages"])], case["disclosedIndexes"]
    disclosed = {i: messages[i] for i in disclose}
    assert bbs.verify_proof(pk, disclosed, proof, *headers) is case["result"]["valid"]
    if case["result"]["valid"]:
        rng = Injected(*mocked_numbers(shared, 5 + len(messages) - len(disclose)))
        assert bbs.prove(pk, messages, sig, disclose, *headers, rng=rng) == proof
