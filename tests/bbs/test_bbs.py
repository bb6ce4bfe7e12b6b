"""BBS signatures: what must verify, what must not, and bad input."""

import base64
import itertools
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

import amcl
import amcl_reference
from amcl import DecodeError, Error
from amcl.bbs import MAX_MESSAGES, Suite
from amcl.curves import bls12_381 as E
from amcl.rng import Drbg
from amcl_reference.schemes import bbs as reference
from support import ROOT, Injected, flipped

bbs = Suite()
MESSAGES = [b"name", b"", b"born", b"town"]
SHOWN = {0: b"name", 2: b"born"}
SK = bbs.keygen(bytes(32))
PK, OTHER_PK = bbs.public_key(SK), bbs.public_key(bbs.keygen(bytes(33)))
SIG = bbs.sign(SK, MESSAGES)
PROOF = bbs.prove(PK, MESSAGES, SIG, [0, 2], rng=Drbg(b"seed"))


def replaced(data, at, part):
    return data[:at] + part + data[at + len(part) :]


def bad_points(good, group, whole_curve):
    outside = whole_curve.map_to_curve(whole_curve.field(7))
    return {
        "the identity": bytes(group.identity),
        "outside the subgroup": bytes(outside),
        "x is too large": b"\x9f" + b"\xff" * (len(good) - 1),
        "no flag of compression": flipped(good, 0, 0x80),
    }


def bad_scalars(good):
    unreduced = int.from_bytes(good, "big") + E.r
    return [n.to_bytes(32, "big") for n in (0, E.r, unreduced, 2**256 - 1)]


BAD_KEYS = bad_points(PK, E.G2, E.TwistPoint) | {
    "empty": b"",
    "short": PK[:-1],
    "long": PK + b"\0",
    "uncompressed": E.G2.from_bytes(PK).to_bytes(compressed=False),
}
BAD_POINTS = bad_points(SIG[:48], E.G1, E.Point)
BAD_SIGNATURES = [
    *(point + SIG[48:] for point in BAD_POINTS.values()),
    *(SIG[:48] + scalar for scalar in bad_scalars(SIG[48:])),
    *(b"", SIG[:-1], SIG + b"\0"),
]


@pytest.mark.parametrize("hash", ["sha256", "shake_256"])
@pytest.mark.parametrize("count", range(4))
def test_any_of_the_messages_can_be_disclosed(hash, count):
    suite, messages = Suite(hash), MESSAGES[:count]
    sig = suite.sign(SK, messages, header=b"h")
    assert suite.verify(PK, messages, sig, header=b"h") is True
    for size in range(count + 1):
        for chosen in itertools.combinations(range(count), size):
            proof = suite.prove(PK, messages, sig, chosen, b"h", b"n")
            assert len(proof) == 272 + 32 * (count - size)
            shown = {i: messages[i] for i in chosen}
            assert suite.verify_proof(PK, shown, proof, b"h", b"n") is True


def test_indices_come_in_any_order_and_arguments_in_any_container():
    messages = (bytearray(message) for message in MESSAGES)
    pk, sig = memoryview(PK), bytearray(SIG)
    assert bbs.prove(pk, messages, sig, iter([2, 0]), rng=Drbg(b"seed")) == PROOF
    assert bbs.verify_proof(pk, {2: memoryview(b"born"), 0: b"name"}, bytearray(PROOF))
    assert bbs.sign(memoryview(SK), iter(MESSAGES), bytearray()) == SIG


def test_keys_and_proofs_are_fresh_and_by_default_nothing_is_disclosed():
    assert bbs.keygen() != bbs.keygen()
    first, second = (bbs.prove(PK, MESSAGES, SIG) for _ in range(2))
    assert bbs.verify_proof(PK, {}, first)
    assert not any(first[at : at + 16] in second + SIG for at in range(0, len(first), 16))


def test_a_signature_holds_for_nothing_else():
    for messages in MESSAGES[:-1], [*MESSAGES, b""], MESSAGES[::-1], [b"Name", *MESSAGES[1:]]:
        assert bbs.verify(PK, messages, SIG) is False
        with pytest.raises(Error, match="the signature is not valid"):
            bbs.prove(PK, messages, SIG)
    assert not bbs.verify(PK, MESSAGES, SIG, b"header")
    assert not bbs.verify(OTHER_PK, MESSAGES, SIG)
    assert not bbs.verify(PK, MESSAGES, flipped(SIG))
    assert not Suite("shake_256").verify(PK, MESSAGES, SIG)


def test_a_proof_holds_for_nothing_else():
    assert bbs.verify_proof(PK, SHOWN, PROOF)
    for shown in {0: b"born", 2: b"name"}, {0: b"name", 3: b"born"}, {0: b"name"}, SHOWN | {1: b""}:
        assert bbs.verify_proof(PK, shown, PROOF) is False
    assert not bbs.verify_proof(PK, SHOWN, PROOF, header=b"h")
    assert not bbs.verify_proof(PK, SHOWN, PROOF, presentation_header=b"n")
    assert not bbs.verify_proof(OTHER_PK, SHOWN, PROOF)
    assert not Suite("shake_256").verify_proof(PK, SHOWN, PROOF)
    for at in 0, 48, 96:
        assert not bbs.verify_proof(PK, SHOWN, flipped(PROOF, at, 0x20))  # the point's negative
    for at in range(175, len(PROOF), 32):
        assert not bbs.verify_proof(PK, SHOWN, flipped(PROOF, at))


def test_a_proof_of_a_false_signature_is_refused():
    """Its challenge is right, so only the pairing can tell."""
    plain = reference.Suite(amcl_reference.curve("bls12_381"))
    sig = bbs.sign(SK, [])
    assert bbs.verify_proof(PK, {}, plain.prove(PK, [], sig, [], [2, 3, 4, 5, 6]))
    assert not bbs.verify_proof(PK, {}, plain.prove(PK, [], flipped(sig), [], [2, 3, 4, 5, 6]))


def test_a_proof_with_identities_is_refused():
    """With r1 = 0 both sides of the pairing are 1, so anyone could make it."""
    plain = reference.Suite(amcl_reference.curve("bls12_381"))
    assert not bbs.verify_proof(PK, {}, plain.prove(PK, [], SIG, [], [0, 3, 4, 5, 6]))


def test_the_key_0_signs_nothing():
    plain = reference.Suite(amcl_reference.curve("bls12_381"))
    assert not bbs.verify(plain.public_key(0), [], plain.sign(0, []))


@pytest.mark.parametrize("name", BAD_KEYS)
def test_a_malformed_public_key(name):
    assert bbs.verify(BAD_KEYS[name], MESSAGES, SIG) is False
    assert bbs.verify_proof(BAD_KEYS[name], SHOWN, PROOF) is False
    with pytest.raises(DecodeError, match="the public key"):
        bbs.prove(BAD_KEYS[name], MESSAGES, SIG)


@pytest.mark.parametrize("sig", BAD_SIGNATURES, ids=range(len(BAD_SIGNATURES)))
def test_a_malformed_signature(sig):
    assert bbs.verify(PK, MESSAGES, sig) is False
    with pytest.raises(DecodeError, match="the signature"):
        bbs.prove(PK, MESSAGES, sig)


def test_a_malformed_proof():
    proofs = [PROOF[:length] for length in range(len(PROOF))] + [PROOF + b"\1", PROOF + PROOF[-32:]]
    proofs += [replaced(PROOF, at, point) for at in (0, 48, 96) for point in BAD_POINTS.values()]
    for at in range(144, len(PROOF), 32):
        proofs += [replaced(PROOF, at, scalar) for scalar in bad_scalars(PROOF[at : at + 32])]
    for shown in SHOWN, {}:
        assert {bbs.verify_proof(PK, shown, proof) for proof in proofs} == {False}


def test_an_index_out_of_range():
    for i in -1, -2, 4, 2**64, 10**5000:
        assert bbs.verify_proof(PK, {0: b"name", i: b"born"}, PROOF) is False
        assert bbs.verify_proof(PK, SHOWN | {i: b"more"}, PROOF) is False
        with pytest.raises(Error, match="disclosed item 1: its index is out of range") as caught:
            bbs.prove(PK, MESSAGES, SIG, [0, i])
        assert caught.value.index == 1


def test_a_malformed_secret_key():
    for sk in *bad_scalars(SK), b"", SK[1:], SK + b"\0":
        for call in bbs.public_key, lambda sk: bbs.sign(sk, []):
            with pytest.raises(DecodeError, match="the secret key"):
                call(sk)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Suite("sha512"), "no suite 'sha512'; choose from: sha256, shake_256"),
        (lambda: bbs.keygen(b""), "key_material needs 32 bytes, not 0"),
        (lambda: bbs.keygen(bytes(31)), "key_material needs 32 bytes, not 31"),
        (lambda: bbs.keygen(key_info=bytes(65536)), "key_info must be from 0 to 65,535"),
        (lambda: bbs.keygen(key_dst=b""), "key_dst must be from 1 to 255"),
        (lambda: bbs.keygen(key_dst=bytes(256)), "key_dst must be from 1 to 255"),
        (lambda: bbs.prove(PK, MESSAGES, SIG, [2, 0, 2]), "item 2: message 2 is named twice"),
        (lambda: bbs.prove(PK, MESSAGES, SIG, rng=Injected(1, 2, E.r)), "rng is broken"),
    ],
)
def test_a_bad_argument_is_named(call, message):
    with pytest.raises(Error, match=message):
        call()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Suite(None), "as a str"),
        (lambda: bbs.keygen(32), "key_material must be bytes-like"),
        (lambda: bbs.sign(5, []), "the secret key must be bytes-like"),
        (lambda: bbs.sign(SK, b"one message"), "an iterable of messages, not one bytes"),
        (lambda: bbs.sign(SK, {b"a", b"b"}), "a set has none"),
        (lambda: bbs.sign(SK, None), "an iterable of messages, not NoneType"),
        (lambda: bbs.sign(SK, [b"", "text"]), "message 1: it must be bytes-like"),
        (lambda: bbs.sign(SK, [], "text"), "header must be bytes-like"),
        (lambda: bbs.verify(PK.hex(), MESSAGES, SIG), "the public key must be bytes-like"),
        (lambda: bbs.verify(b"", MESSAGES, None), "the signature must be bytes-like"),
        (lambda: bbs.verify(PK, SIG, MESSAGES), "the signature must be bytes-like"),
        (lambda: bbs.verify(b"", SHOWN, SIG), "an iterable of messages, not one dict"),
        (lambda: bbs.prove(PK, MESSAGES, SIG, 2), "an iterable of disclosed items, not int"),
        (lambda: bbs.prove(PK, MESSAGES, SIG, [False, True]), "item 0: .* an int, not bool"),
        (lambda: bbs.prove(PK, MESSAGES, SIG, [0, b"born"]), "item 1: .* an int, not bytes"),
        (lambda: bbs.prove(PK, MESSAGES, SIG, presentation_header=1), "presentation_header must"),
        (lambda: bbs.prove(PK, MESSAGES, SIG, rng=7), "rng is an amcl.rng.Drbg"),
        (lambda: bbs.verify_proof(PK, MESSAGES, PROOF), "disclosed is a dict by index, not list"),
        (lambda: bbs.verify_proof(PK, {"0": b""}, b""), "item 0: its index must be an int"),
        (lambda: bbs.verify_proof(PK, {0: "name"}, b""), "item 0: its message must be bytes-like"),
        (lambda: bbs.verify_proof(PK, SHOWN, PROOF.hex()), "the proof must be bytes-like"),
    ],
)
def test_a_wrong_type_is_named(call, message):
    with pytest.raises(TypeError, match=message):
        call()


def test_the_most_messages():
    messages = [b"%d" % i for i in range(MAX_MESSAGES)]
    sig = bbs.sign(SK, messages)
    assert bbs.verify(PK, messages, sig)
    proof = bbs.prove(PK, messages, sig, range(1, MAX_MESSAGES))
    assert bbs.verify_proof(PK, dict(enumerate(messages[1:], 1)), proof)


def test_more_messages_are_refused_before_any_generator_is_made(monkeypatch):
    monkeypatch.delattr(Suite, "_generators")
    endless = itertools.repeat(b"")
    for call in lambda: bbs.sign(SK, endless), lambda: bbs.prove(PK, endless, SIG):
        with pytest.raises(Error, match="at most 4,096 messages"):
            call()
    assert bbs.verify(PK, endless, SIG) is False
    assert bbs.verify_proof(PK, SHOWN, PROOF + PROOF[-32:] * (MAX_MESSAGES - 3)) is False
    assert bbs.verify_proof(PK, dict.fromkeys(range(MAX_MESSAGES + 1), b""), PROOF) is False


def test_secrets_reach_only_the_constant_time_sum(monkeypatch):
    msm, flags = amcl.algebra.points.sum_of_multiples, []

    def watched(points, scalars, secret, *others):
        flags.append(secret)
        return msm(points, scalars, secret, *others)

    monkeypatch.setattr(amcl.algebra.points, "sum_of_multiples", watched)
    assert bbs.verify(PK, MESSAGES, bbs.sign(SK, MESSAGES))
    bbs.prove(PK, MESSAGES, SIG, [0])
    assert set(flags) == {True}


def test_threads_that_extend_the_generators_agree(monkeypatch):
    jobs = [(Suite(hash), n) for n in (9, 0, 40, 3, 25, 41) for hash in ("sha256", "shake_256")]
    expected = [suite.sign(SK, [b""] * n) for suite, n in jobs]
    monkeypatch.setattr(amcl.bbs, "_known_generators", {})
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda job: job[0].sign(SK, [b""] * job[1]), jobs)) == expected


def test_a_suite_is_an_immutable_value():
    suites = [Suite("sha256"), Suite("shake_256")]
    assert len({bbs, *suites}) == 2
    assert pickle.loads(pickle.dumps(suites)) == suites
    assert pickle.loads(base64.b64decode((ROOT / "tests/stored/bbs_v1.b64").read_bytes())) == suites
    with pytest.raises(AttributeError):
        bbs.hash = "shake_256"
