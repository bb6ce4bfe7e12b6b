"""Known answers that need no folder of vectors, and the core against the reference."""

import pytest

import amcl_reference
from amcl.bbs import Suite
from amcl.hashes import expand_message
from amcl_reference.schemes import bbs as reference
from support import Injected, flipped

unhex = bytes.fromhex

# From the draft's test vectors.
KEY_MATERIAL = b"this-IS-just-an-Test-IKM-to-generate-$e(r@t#-key"
KEY_INFO = b"this-IS-some-key-metadata-to-be-used-in-test-key-gen"
SECRET_KEYS = {
    "sha256": unhex("60e55110f76883a13d030b2f6bd11883422d5abde717569fc0731f51237169fc"),
    "shake_256": unhex("2eee0f60a8a3a8bec0ee942bfd46cbdae9a0738ee68f5a64e7238311cf09a079"),
}
MESSAGE = unhex("9872ad089e452c7b6e283dfac2a80d58e8d0ff71cc4d5e310a1debdda4a45f02")
HEADER = unhex("11223344556677889900aabbccddeeff")
NONCE = unhex("bed231d880675ed101ead304512e043ade9958dd0241ea70b4b3957fba941501")
SEED = b"3.141592653589793238462643383279"
PROOF = unhex(
    "94916292a7a6bade28456c601d3af33fcf39278d6594b467e128a3f83686a104ef2b2fcf72df0215"
    "eeaf69262ffe8194a19fab31a82ddbe06908985abc4c9825788b8a1610942d12b7f5debbea898529"
    "6361206dbace7af0cc834c80f33e0aadaeea5597befbb651827b5eed5a66f1a959bb46cfd5ca1a81"
    "7a14475960f69b32c54db7587b5ee3ab665fbd37b506830a49f21d592f5e634f47cee05a025a2f8f"
    "94e73a6c15f02301d1178a92873b6e8634bafe4983c3e15a663d64080678dbf29417519b78af042b"
    "e2b3e1c4d08b8d520ffab008cbaaca5671a15b22c239b38e940cfeaa5e72104576a9ec4a6fad78c5"
    "32381aeaa6fb56409cef56ee5c140d455feeb04426193c57086c9b6d397d9418"
)
SIGNATURES = {
    "sha256": unhex(
        "84773160b824e194073a57493dac1a20b667af70cd2352d8af241c77658da5253aa8458317cca0ea"
        "e615690d55b1f27164657dcafee1d5c1973947aa70e2cfbb4c892340be5969920d0916067b4565a0"
    ),
    # This one was made by npm's @digitalbazaar/bbs-signatures 3.0.0, from the draft's inputs.
    "shake_256": unhex(
        "b9a622a4b404e6ca4c85c15739d2124a1deb16df750be202e2430e169bc27fb71c44d98e6d407920"
        "33e1c452145ada95030832c5dc778334f2f1b528eced21b0b97a12025a283d78b7136bb9825d04ef"
    ),
}


@pytest.mark.parametrize("hash", SECRET_KEYS)
def test_a_known_key_and_signature(hash):
    bbs = Suite(hash)
    sk = bbs.keygen(KEY_MATERIAL, KEY_INFO, bbs.ciphersuite_id + b"H2G_HM2S_KEYGEN_DST_")
    assert sk == SECRET_KEYS[hash]
    assert bbs.sign(sk, [MESSAGE], HEADER) == SIGNATURES[hash]


def test_a_known_proof():
    bbs = Suite("sha256")
    pk = bbs.public_key(SECRET_KEYS["sha256"])
    dst = bbs.ciphersuite_id + b"H2G_HM2S_MOCK_RANDOM_SCALARS_DST_"
    data = expand_message(SEED, dst, 5 * 48)
    rng = Injected(*(int.from_bytes(data[at : at + 48], "big") for at in range(0, len(data), 48)))
    assert bbs.prove(pk, [MESSAGE], SIGNATURES["sha256"], [0], HEADER, NONCE, rng) == PROOF
    assert bbs.verify_proof(pk, {0: MESSAGE}, PROOF, HEADER, NONCE)


@pytest.mark.parametrize(
    ("hash", "messages", "disclose"), [("sha256", [b"a", b"", b"c"], [1]), ("shake_256", [], [])]
)
def test_the_reference_gives_the_same_bytes(hash, messages, disclose):
    E = amcl_reference.curve("bls12_381")
    ours, plain = Suite(hash), reference.Suite(E, hash)
    sk, number = ours.keygen(KEY_MATERIAL, KEY_INFO), plain.keygen(KEY_MATERIAL, KEY_INFO)
    assert int.from_bytes(sk, "big") == number
    pk, sig = ours.public_key(sk), ours.sign(sk, messages, HEADER)
    assert plain.sign(number, messages, HEADER) == sig

    draws = [2**384 - 1, E.r - 1, E.r + 1, 2**192, 2**192 - 1, 3**240, 5**160]
    draws = draws[: 5 + len(messages) - len(disclose)]
    proof = ours.prove(pk, messages, sig, disclose, HEADER, NONCE, Injected(*draws))
    assert plain.prove(pk, messages, sig, disclose, draws, HEADER, NONCE) == proof


@pytest.mark.slow
@pytest.mark.parametrize("hash", SECRET_KEYS)
def test_the_reference_gives_the_same_verdicts(hash):
    ours, plain = Suite(hash), reference.Suite(amcl_reference.curve("bls12_381"), hash)
    pk, messages = ours.public_key(SECRET_KEYS[hash]), [b"a", b"b"]
    sig = ours.sign(SECRET_KEYS[hash], messages, HEADER)
    proof = ours.prove(pk, messages, sig, [1], HEADER, NONCE)
    false_proof = plain.prove(pk, messages, flipped(sig), [1], range(1, 7), HEADER, NONCE)
    signatures = [sig, flipped(sig), sig[:-1], sig[:48] + bytes(32)]
    proofs = [proof, flipped(proof), false_proof, proof[:-1], proof[:-32], b""]
    for bbs in ours, plain:
        assert [x for x in signatures if bbs.verify(pk, messages, x, HEADER)] == [sig]
        assert [x for x in proofs if bbs.verify_proof(pk, {1: b"b"}, x, HEADER, NONCE)] == [proof]
        assert not bbs.verify_proof(pk, {2: b"b"}, proof, HEADER, NONCE)
