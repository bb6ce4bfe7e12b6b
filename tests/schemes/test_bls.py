"""BLS: every curve, every mode, and the attacks that each mode stops."""

import hashlib
import json
import pickle
from contextlib import suppress
from functools import partial

import pytest

import amcl
import amcl_reference
from amcl.bls import Scheme
from amcl_reference.schemes import bls as plain
from support import Injected

PAIRING_NAMES = [name for name in amcl.curve_names() if hasattr(amcl.curve(name), "G2")]
MSGS = [b"one", b"two", b""]


@pytest.fixture(params=["G1", "G2"])
def keys(request):
    return request.param


def signers(scheme, msgs=MSGS):
    sks = [scheme.keygen() for _ in msgs]
    return [*map(scheme.public_key, sks)], [*map(scheme.sign, sks, msgs)]


@pytest.mark.parametrize("name", PAIRING_NAMES)
@pytest.mark.parametrize("mode", ["basic", "aug", "pop"])
def test_every_curve_and_mode(name, mode, keys):
    scheme = Scheme(name, mode, keys)
    pks, sigs = signers(scheme, MSGS[:2])
    assert type(pks[0]) is getattr(scheme.curve, keys)
    assert scheme.verify(bytes(pks[0]), MSGS[0], bytes(sigs[0]))
    assert not scheme.verify(pks[0], MSGS[1], sigs[0])
    assert scheme.aggregate_verify(iter(pks), iter(MSGS[:2]), scheme.aggregate(iter(sigs)))
    assert scheme.batch_verify(iter(pks), iter(MSGS[:2]), iter(sigs))


@pytest.mark.parametrize("name", ["bls12_377", "ss512"])
def test_another_tower_and_a_symmetric_pairing_sign_as_the_reference_does(name, keys):
    scheme, reference = Scheme(name, keys=keys), plain.Scheme(amcl_reference.curve(name), keys=keys)
    sk = scheme.keygen(bytes(32))
    assert int(sk) == reference.keygen(bytes(32))
    assert bytes(scheme.sign(5, b"m")) == bytes(reference.sign(5, b"m"))
    assert bytes(proof := scheme.pop_prove(5)) == bytes(reference.pop_prove(5))
    assert [scheme.pop_verify(scheme.public_key(k), proof) for k in (5, 6)] == [True, False]
    assert pickle.loads(pickle.dumps(scheme)) == scheme


@pytest.mark.parametrize(("name", "x"), [("bls12_377", -1), ("ss512", 0)])
def test_a_point_of_order_2_makes_no_second_key_or_signature(name, x):
    """The pairing is blind to it, so only the test of the subgroup can refuse it."""
    E = amcl.curve(name)

    def shifted(point):
        return bytes(E.Point(point) + E.Point(E.Fp(x), 0))

    short_keys, short_signatures = Scheme(E, keys="G1"), Scheme(E, keys="G2")
    assert not short_keys.verify(shifted(short_keys.public_key(5)), b"m", short_keys.sign(5, b"m"))
    pk, sig = short_signatures.public_key(5), short_signatures.sign(5, b"m")
    assert short_signatures.verify(pk, b"m", bytes(sig))
    assert not short_signatures.verify(pk, b"m", shifted(sig))


def test_the_drafts_tags():
    assert Scheme().dst == b"BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_"
    assert Scheme().pop_dst == b"BLS_POP_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_"
    assert Scheme(mode="basic", keys="G2").dst == b"BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_"


def test_a_rogue_key_forges_nothing(keys):
    """The rogue is 7 G less the victim's key, so the two add up to a key of the attacker's."""
    for mode in ("basic", "aug", "pop"):
        scheme = Scheme(mode=mode, keys=keys)
        victim = scheme.public_key(scheme.keygen())
        pks, forgery = [victim, scheme.public_key(7) - victim], scheme.sign(7, b"m")
        assert scheme.aggregate_verify(pks, [b"m", bytearray(b"m")], forgery) == (mode == "pop")
    assert not scheme.pop_verify(pks[1], scheme.pop_prove(7))


def test_a_signature_of_the_key_is_no_proof(keys):
    scheme = Scheme(keys=keys, dst=b"APP")
    pk = scheme.public_key(5)
    assert scheme.pop_verify(pk, scheme.pop_prove(5))
    assert not scheme.pop_verify(pk, scheme.sign(5, bytes(pk)))


@pytest.mark.parametrize("count", [2, 13])
def test_errors_do_not_cancel_in_a_batch(keys, count):
    scheme, msgs = Scheme(keys=keys), [bytes([i]) for i in range(count)]
    pks, sigs = signers(scheme, msgs)
    assert scheme.batch_verify(pks, msgs, sigs)
    sigs[:2] = sigs[0] + sigs[0].generator, sigs[1] - sigs[0].generator
    assert scheme.batch_verify(pks, msgs, sigs, Injected(*[1] * count))
    assert not scheme.batch_verify(pks, msgs, sigs)


def test_what_is_malformed_or_missing_is_false(keys):
    scheme = Scheme(keys=keys)
    pks, sigs = signers(scheme, [b"m"] * 2)
    no_key, no_sig, total = pks[0].identity, sigs[0].identity, scheme.aggregate(sigs)
    assert scheme.fast_aggregate_verify(pks, b"m", total)
    verdicts = [
        scheme.verify(no_key, b"m", no_sig),
        scheme.verify(b"junk", b"m", sigs[0]),
        scheme.verify(pks[0], b"m", bytes(pks[0])),
        scheme.pop_verify(no_key, no_sig),
        scheme.pop_verify(b"", sigs[0]),
        scheme.fast_aggregate_verify([], b"m", no_sig),
        scheme.fast_aggregate_verify([*pks, no_key], b"m", total),
        scheme.fast_aggregate_verify([*pks, b"junk"], b"m", total),
        scheme.fast_aggregate_verify([pks[0], -pks[0]], b"m", no_sig),
        scheme.aggregate_verify([], [], no_sig),
        scheme.aggregate_verify(pks, [b"m"], total),
        scheme.aggregate_verify(pks, [b"m"] * 3, total),
        scheme.batch_verify([], [], []),
        scheme.batch_verify(pks, [b"m"] * 2, sigs[:1]),
        scheme.batch_verify(pks, [b"m"] * 2, [sigs[0], b"junk"]),
    ]
    assert all(verdict is False for verdict in verdicts)


@pytest.mark.parametrize(("name", "compressed"), [("bls12_381", False), ("bn254n", True)])
def test_only_the_suites_own_bytes_are_valid(keys, name, compressed):
    def other(point):
        data = point.to_bytes(compressed=compressed)
        assert data != bytes(point) == bytes(type(point).from_bytes(data))
        return data

    def verdicts(key, signature):
        return {
            scheme.verify(key(pk), b"m", signature(sig)),
            scheme.pop_verify(key(pk), signature(scheme.pop_prove(5))),
            scheme.aggregate_verify([pk, key(pk)], [b"m"] * 2, signature(2 * sig)),
            scheme.fast_aggregate_verify([bytes(pk), key(pk)], b"m", signature(2 * sig)),
            scheme.batch_verify([key(pk)] * 2, [b"m"] * 2, [bytes(sig), signature(sig)]),
        }

    scheme = Scheme(name, keys=keys)
    pk, sig = scheme.public_key(5), scheme.sign(5, b"m")
    assert verdicts(bytes, bytes) == {True}
    assert verdicts(other, bytes) == verdicts(bytes, other) == {False}
    for first in (sig, bytes(sig)):
        with pytest.raises(amcl.DecodeError, match="signature 1: BLS takes only") as caught:
            scheme.aggregate([first, other(sig)])
        assert caught.value.index == 1


def test_the_reference_takes_only_the_suites_own_bytes():
    scheme, reference = Scheme("bn254n"), plain.Scheme(amcl_reference.curve("bn254n"))
    pk, sig, proof = scheme.public_key(5), scheme.sign(5, b"m"), scheme.pop_prove(5)
    assert reference.verify(bytes(pk), b"m", bytes(sig))
    assert not reference.verify(pk.to_bytes(compressed=True), b"m", bytes(sig))
    assert not reference.verify(bytes(pk), b"m", sig.to_bytes(compressed=True))
    assert not reference.pop_verify(pk.to_bytes(compressed=True), bytes(proof))


@pytest.mark.parametrize("op", ["verify", "aggregate_verify", "fast_aggregate_verify", "aggregate"])
def test_check_expects_the_other_form_to_be_refused(op):
    from amcl.check import reference_schemes
    from amcl.check.wire import from_json

    text = "".join(amcl.check.vector_lines("bn254n", ops=f"bls.{op}"))
    cases = [case for case in json.loads(text)["cases"] if "other form" in case["family"]]
    assert len({case["family"] for case in cases}) == (1 if op == "aggregate" else 2)
    confirm = partial(getattr(reference_schemes, f"bls_{op}"), amcl_reference.curve("bn254n"))
    for case in cases:
        assert case.get("rejected") or case["result"] is False
        with suppress(amcl_reference.Error):
            assert confirm(*from_json(case["args"])) is False


def test_a_salt_is_used_as_given():
    """The first key is blspy's."""
    ikm, salt = bytes(range(100, 132)), b"BLS-SIG-KEYGEN-SALT-"
    expected = 0x5E9DFFCEC2E03CE015B5EF1358F6A17F07B9EC08D85CB1069B5A264DE907B8C4
    ours, reference = Scheme(), plain.Scheme(amcl_reference.curve("bls12_381"))
    for scheme in (ours, reference):
        assert int(scheme.keygen(ikm, salt=salt)) == expected
        assert scheme.keygen(ikm, salt=hashlib.sha256(salt).digest()) == scheme.keygen(ikm)
    for other in (b"", bytes(range(200))):
        assert int(ours.keygen(ikm, b"i", salt=other)) == reference.keygen(ikm, b"i", other)


@pytest.mark.parametrize(
    ("hash", "name"),
    [
        ("keccak_256", "XMD:KECCAK-256"),
        ("sha512", "XMD:SHA-512"),
        ("sha3_256", "XMD:SHA3-256"),
        ("shake_128", "XOF:SHAKE128"),
    ],
)
def test_another_hash_takes_messages_to_the_curve_and_is_named_in_the_tags(hash, name):
    scheme = Scheme("alt_bn128", keys="G2", hash=hash)
    reference = plain.Scheme(amcl_reference.curve("alt_bn128"), keys="G2", hash=hash)
    assert scheme.dst == reference.dst == f"BLS_SIG_BN254G1_{name}_SVDW_RO_POP_".encode()
    assert bytes(scheme.sign(5, b"m")) == bytes(reference.sign(5, b"m"))
    assert bytes(scheme.pop_prove(5)) == bytes(reference.pop_prove(5))
    usual = Scheme("alt_bn128", "pop", "G2", scheme.dst, scheme.pop_dst)
    assert pickle.loads(pickle.dumps(scheme)) == scheme != usual
    assert Scheme(hash="sha256") == Scheme()


def test_a_secret_is_a_key_a_scalar_or_an_int():
    scheme = Scheme()
    sk = scheme.keygen(bytes(32))
    forms = sk, int(sk), scheme.curve.Fr(int(sk))
    assert len({scheme.sign(form, b"m") for form in forms}) == 1
    with pytest.raises(TypeError, match="not bn254n Fr"):
        scheme.sign(Scheme("bn254n").keygen(), b"m")
    with pytest.raises(TypeError, match="point of bls12_381 G1, or its bytes, not bls12_381 G2"):
        scheme.verify(scheme.sign(sk, b"m"), b"m", scheme.public_key(sk))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Scheme("p256"), "needs a pairing curve"),
        (lambda: Scheme(mode="nul"), "basic, aug, pop"),
        (lambda: Scheme(keys="GT"), "G1, G2"),
        (lambda: Scheme(hash="sha1"), "no hash 'sha1'; choose from: sha256"),
        (lambda: Scheme(dst=b""), "must not be empty"),
        (lambda: Scheme(dst=Scheme().pop_dst), "must differ"),
        (lambda: Scheme().keygen(bytes(31)), "at least 32 bytes, not 31"),
        (lambda: Scheme().sign(0, b"m"), "from 1 to r - 1"),
        (lambda: Scheme().aggregate([]), "no signatures"),
        (lambda: Scheme().aggregate([b"junk"]), "96 bytes, not 4"),
        (lambda: Scheme(mode="aug").pop_prove(1), 'mode="pop"'),
        (lambda: Scheme(mode="basic").pop_verify(b"", b""), 'mode="pop"'),
        (lambda: Scheme(mode="basic").fast_aggregate_verify([], b"", b""), 'mode="pop"'),
    ],
)
def test_wrong_use_is_an_error(call, cause):
    with pytest.raises(amcl.Error, match=cause):
        call()
