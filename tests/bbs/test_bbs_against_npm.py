"""amcl and npm's @digitalbazaar/bbs-signatures each check what the other has made."""

import json
import subprocess

import pytest

from amcl.bbs import Suite
from support import ROOT, flipped, with_node_packages

pytestmark = pytest.mark.slow
NAMES = {"sha256": "BLS12-381-SHA-256", "shake_256": "BLS12-381-SHAKE-256"}
TEN = [bytes([i]) * 37 * i for i in range(10)]
# The messages, those disclosed, the header, and the presentation header.
CASES = {
    "no messages": ([], [], b"header", b"nonce"),
    "all empty": ([b"", b""], [1], b"", b""),
    "none disclosed": (TEN[:3], [], b"", b"nonce"),
    "all disclosed": (TEN[:3], [0, 1, 2], b"header", b""),
    "some disclosed": (TEN, [0, 4, 9], b"h" * 300, b"n" * 300),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return with_node_packages(tmp_path_factory, ROOT / "tests/bbs/peer")


def ask(folder, common, *calls):
    """The peer's result for each (function, arguments), which add to the common ones."""
    calls = [(name, common | arguments) for name, arguments in calls]
    text = json.dumps(calls, default=lambda data: {"hex": data.hex()})
    answer = subprocess.check_output(["node", folder / "peer.mjs"], input=text, text=True)
    return json.loads(answer, object_hook=lambda x: bytes.fromhex(x["hex"]) if "hex" in x else x)


@pytest.mark.parametrize("case", CASES)
@pytest.mark.parametrize("hash", NAMES)
def test_each_accepts_the_others_work_and_refuses_it_once_changed(folder, hash, case):
    bbs, (messages, disclose, header, nonce) = Suite(hash), CASES[case]
    seed = case.encode().ljust(32)
    pk = bbs.public_key(sk := bbs.keygen(seed))
    sig = bbs.sign(sk, messages, header)
    common = {
        "ciphersuite": NAMES[hash],
        "publicKey": pk,
        "messages": messages,
        "signature": sig,
        "header": header,
        "presentationHeader": nonce,
        "disclosedMessageIndexes": disclose,
        "disclosedMessages": [messages[i] for i in disclose],
    }
    keys, their_sig, their_proof = ask(
        folder,
        common,
        ("generateKeyPair", {"seed": seed}),
        ("sign", {"secretKey": sk}),
        ("deriveProof", {}),
    )
    assert keys == {"secretKey": sk, "publicKey": pk}
    assert their_sig == sig

    either = [{"header": header + b"!"}, {"publicKey": bbs.public_key(bbs.keygen(seed, b"other"))}]
    to_signature = [*either, {"signature": flipped(sig)}, {"messages": [*messages, b""]}]
    calls = [("verifySignature", change) for change in [{}, *to_signature]]
    expected = [True] + [False] * len(to_signature)
    for proof in their_proof, bbs.prove(pk, messages, their_sig, disclose, header, nonce):
        changes = [*either, {"presentationHeader": nonce + b"!"}, {"proof": flipped(proof, 175)}]
        if disclose:
            changes.append({"disclosedMessages": [messages[i] + b"!" for i in disclose]})
        calls += [("verifyProof", {"proof": proof} | change) for change in [{}, *changes]]
        expected += [True] + [False] * len(changes)

    def our_verdict(name, change):
        x = common | change
        if name == "verifySignature":
            return bbs.verify(x["publicKey"], x["messages"], x["signature"], x["header"])
        shown = dict(zip(disclose, x["disclosedMessages"], strict=True))
        headers = x["header"], x["presentationHeader"]
        return bbs.verify_proof(x["publicKey"], shown, x["proof"], *headers)

    assert [our_verdict(*call) for call in calls] == expected
    assert ask(folder, common, *calls) == expected
