"""The cases of ECDSA, EdDSA, ECDH, RSA and the symmetric operations, and faults that they find."""

import hashlib
import hmac
from functools import cache

import pytest
from correct import Correct

import amcl
from amcl import check
from amcl.check.cases import schedule
from amcl.check.conventions import Convention
from amcl.check.operations import operations, select
from amcl.check.oracle import answer
from amcl.check.subjects import ec, rsa, symmetric
from amcl.check.subjects.operation import PROTOCOL, Violation
from amcl.check.target import Target
from amcl_reference.schemes import gcm

SYMMETRIC = "sha2,sha3,hmac,hkdf,aes_gcm"
right = Correct("secp256k1")


@cache
def cases_of(curve, op):
    cases, by_family = schedule(Target.of(curve), 0, op), {}
    for number in range(cases.default_count):
        by_family.setdefault(cases.family(number), []).append(cases[number])
    return by_family


def outcome(curve, op, case):
    """True for any result but False, or else the words of the refusal."""
    target = Target.of(curve)
    try:
        return operations(target)[op].compute(target.core, *case.args) is not False
    except Violation as violation:
        return str(violation)


def outcomes(curve, op):
    return {
        family: {outcome(curve, op, case) for case in cases}
        for family, cases in cases_of(curve, op).items()
    }


def either(words):
    return {words.format(half) for half in "rs"}


def anywhere(words):
    return {words.format(part) for part in ("r", "s", "the sequence")}


@pytest.mark.parametrize("curve", ["p256", "ed25519", "curve448"])
def test_each_operation_states_its_rule(curve):
    found = [op for each in (ec, rsa, symmetric) for op in each.operations(Target.of(curve))]
    assert len(found) > 20
    assert [op.name for op in found if not op.rule.endswith(".") or op.clause == PROTOCOL] == []


def test_the_right_adapter_passes():
    report = check.run(right, "secp256k1", ops=f"ecdsa,{SYMMETRIC}", cases=20)
    assert report.ok, report
    assert report.total("passed") == 20 * 22


@pytest.mark.slow
@pytest.mark.parametrize(
    ("curve", "ops"),
    [
        ("secp256k1", f"ecdsa,ecdh,rsa,{SYMMETRIC}"),
        ("p521", "ecdsa.sign_der"),
        ("ed25519", "eddsa"),
        ("ed448", "eddsa"),
        ("curve25519", "ecdh"),
        ("curve448", "ecdh"),
    ],
)
def test_the_reference_confirms_each_outcome_of_each_family(curve, ops):
    target = Target.of(curve)
    for op in select(target, ops):
        for cases in cases_of(curve, op).values():
            for case in {outcome(curve, op, case): case for case in cases}.values():
                question = target, operations(target)[op], case, Convention()
                assert answer(*question) == answer(*question, by_reference=True), (op, case)


@pytest.mark.parametrize("curve", ["secp256k1", pytest.param("p521", marks=pytest.mark.slow)])
def test_der_is_spoilt_as_each_family_says(curve):
    found = outcomes(curve, "ecdsa.verify_der")
    expected = {
        "halves of each width": {True},
        "edge halves with edge digests": {True},
        "edge keys": {True},
        "a missing zero byte": either("{} is negative"),
        "negative numbers": either("{} is negative"),
        "needless zero bytes": either("{} has a needless first byte"),
        "numbers that overflow": either("{} is not below the group's order"),
        "an indefinite length": anywhere("{} has an indefinite length"),
        "lengths with leading zeros": anywhere("the length of {} has a leading zero"),
        "wrong tags": anywhere("{} has a wrong tag"),
        "bytes after s": {"the sequence has bytes after s"},
        "bytes after the sequence": {"the signature has bytes after its sequence"},
        "a digest with another end": {False},
    }
    assert {family: found[family] for family in expected} == expected
    assert found["lengths in the long form"] >= anywhere(
        "the length of {} is needlessly in the long form"
    )


def test_recovery_fails_as_each_family_says():
    found = outcomes("secp256k1", "ecdsa.recover")
    expected = {
        "every v": {True},
        "an x above r": {True},
        "P + P": {True},
        "a v above 3": {"v is above 3"},
        "an x above p": {"the x that r and v give is not below p"},
        "x + p as the first half": {"the x that r and v give is not below p"},
        "no such point": {"no point has the x that r and v give"},
        "the identity as the key": {"the key would be the identity"},
    }
    assert {family: found[family] for family in expected} == expected
    assert {case.args[2] for case in cases_of("secp256k1", "ecdsa.recover")["every v"]} == {
        *range(4)
    }


@pytest.mark.parametrize(
    ("curve", "op", "family", "expected"),
    [
        ("p256", "ecdh", "x + p", "a coordinate of the key is not below p"),
        ("p256", "ecdh", "of order r on another curve", "the key is not on the curve"),
        ("ed25519", "eddsa.verify", "s + r", "s is not below the group's order"),
        ("ed25519", "eddsa.verify", "a last zero cut", "the signature is shorter than 64 bytes"),
        ("p256", "rsa.verify", "bytes after the digest", "there are bytes after the digest"),
        ("p256", "rsa.pss_verify", "a wrong separator", "the byte before the salt is not 1"),
        ("p256", "rsa.pss_verify", "salts that look like padding", True),
        ("p256", "rsa.decrypt", "no separator", "nothing ends the padding"),
        ("p256", "rsa.decrypt", "plaintexts that look like padding", True),
        ("p256", "hkdf.sha384", "the longest outputs", True),
        ("p256", "hkdf.sha384", "more than 255 blocks", "the length is more than 255 digests"),
        ("p256", "aes_gcm.decrypt", "an empty nonce", "the nonce is empty"),
    ],
)
def test_a_family_has_the_outcome_that_it_aims_at(curve, op, family, expected):
    cases = schedule(Target.of(curve), 0, op)
    [found] = [each for each in cases.families if each.name == family]
    drawn = [cases.draw(found, k, k) for k in range(found.share)]
    assert {outcome(curve, op, case) for case in drawn} == {expected}


@pytest.mark.parametrize("curve", ["p256", "curve25519"])
def test_shared_secrets_have_zero_bytes_at_either_end(curve):
    cases = cases_of(curve, "ecdh")["results with zero bytes"]
    shared = [Correct(curve).ecdh(*case.args) for case in cases]
    assert any(each.startswith(b"\0\0") for each in shared)
    assert any(each.endswith(b"\0\0") for each in shared)


@pytest.mark.parametrize("curve", ["p256", "secp256k1"])
def test_y_plus_p_would_decode_if_it_were_reduced(curve):
    E, [case] = amcl.curve(curve), cases_of(curve, "g1.decode")["y + p"]
    x, y = divmod(int.from_bytes(case.args[0][1:], "big"), 2**256)
    assert int(E.G(x, y - E.p).y) < 100


def test_the_references_gcm_is_openssls():
    aead = pytest.importorskip("cryptography.hazmat.primitives.ciphers.aead")
    by_family = cases_of("p256", "aes_gcm.encrypt")
    for case in by_family["key sizes"] + by_family["a counter that wraps"][:3]:
        key, *rest = case.args
        assert gcm.encrypt(*case.args) == aead.AESGCM(key).encrypt(*rest)


def a_digest_is_measured_as_a_number(key, digest, sig):
    return right.ecdsa_verify(key, digest.lstrip(b"\0")[:32].rjust(32, b"\0"), sig)


def v_is_masked(digest, sig, v):
    return right.ecdsa_recover(digest, sig, v & 3)


def a_key_of_one_block_is_hashed(key, msg):
    return hmac.digest(hashlib.sha256(key).digest() if len(key) >= 64 else key, msg, "sha256")


def the_last_block_is_refused(secret, salt, info, length):
    if length >= 255 * 32:
        raise ValueError
    return right.hkdf_sha256(secret, salt, info, length)


def the_counter_has_128_bits(key, nonce, plaintext, aad):
    sealed = right.aes_gcm_encrypt(key, nonce, plaintext, aad)
    first = amcl.aes.ECB(key).decrypt(right.aes_gcm_encrypt(key, nonce, bytes(16), b"")[:16])
    return amcl.aes.CTR(key).encrypt(first, plaintext) + sealed[-16:]


def a_short_tag_is_compared_as_far_as_it_goes(key, nonce, data, aad):
    if len(data) < 16 and right.aes_gcm_encrypt(key, nonce, b"", aad).startswith(data):
        return b""
    return right.aes_gcm_decrypt(key, nonce, data, aad)


@pytest.mark.parametrize(
    ("op", "fault", "families"),
    [
        ("ecdsa.verify", a_digest_is_measured_as_a_number, {"long digests with leading zeros"}),
        pytest.param("ecdsa.recover", v_is_masked, {"a v above 3"}, marks=pytest.mark.slow),
        (
            "hmac.sha256",
            a_key_of_one_block_is_hashed,
            {"keys around a block", "keys of one byte repeated", "keys with a zero at either end"},
        ),
        ("hkdf.sha256", the_last_block_is_refused, {"the longest outputs"}),
        ("aes_gcm.encrypt", the_counter_has_128_bits, {"a counter that wraps"}),
        (
            "aes_gcm.decrypt",
            a_short_tag_is_compared_as_far_as_it_goes,
            {"a short tag", "a tag with its last zero cut"},
        ),
    ],
)
def test_a_planted_fault_is_found_in_its_families(op, fault, families):
    adapter = type("Planted", (), {op.replace(".", "_"): staticmethod(fault)})()
    report = check.run(adapter, "secp256k1", ops=op)
    assert set(report.operations[op]["families"]) == families
