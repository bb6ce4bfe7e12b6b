"""BLS: every curve, every mode, and the attacks that each mode stops."""

import pytest

import amcl
from amcl.bls import Scheme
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
    assert scheme.pop_verify(pk.to_bytes(compressed=False), scheme.pop_prove(5))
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
        (lambda: Scheme(dst=b""), "must not be empty"),
        (lambda: Scheme(dst=Scheme().pop_dst), "must differ"),
        (lambda: Scheme().keygen(bytes(31)), "at least 32 bytes, not 31"),
        (lambda: Scheme().sign(0, b"m"), "from 1 to r - 1"),
        (lambda: Scheme().aggregate([]), "no signatures"),
        (lambda: Scheme().aggregate([b"junk"]), "96 or 192 bytes"),
        (lambda: Scheme(mode="aug").pop_prove(1), 'mode="pop"'),
        (lambda: Scheme(mode="basic").pop_verify(b"", b""), 'mode="pop"'),
        (lambda: Scheme(mode="basic").fast_aggregate_verify([], b"", b""), 'mode="pop"'),
    ],
)
def test_wrong_use_is_an_error(call, cause):
    with pytest.raises(amcl.Error, match=cause):
        call()
