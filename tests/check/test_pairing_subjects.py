"""The checks of BLS, BBS, hashing, the bytes of GT and the NTT."""

from hashlib import sha256
from types import SimpleNamespace

import pytest
from correct import Correct

import amcl
from amcl import bbs, bls, check
from amcl.check.cases import schedule
from amcl.check.conventions import Convention
from amcl.check.operations import operations, select
from amcl.check.oracle import answer
from amcl.check.target import Target
from amcl.check.wire import load, plain
from amcl.hashes import expand_message
from amcl_reference.schemes import bbs as textbook_bbs

slow = pytest.mark.slow
E = amcl.curve("bls12_381")
OTHERS = "bbs,bbs_shake,expand_message,gt.decode,fr.ntt,fr.intt"
OTHERS += ",g1.encode_to_curve,g2.encode_to_curve"


def outcomes(target, op):
    """For each family, the verdicts of its default cases, or the words of their refusals."""
    operation, cases, found = operations(target)[op], schedule(target, 0, op), {}
    for number in range(cases.default_count):
        case = cases[number]
        args = [load(target.core, *each) for each in zip(operation.takes, case.args, strict=True)]
        try:
            outcome = operation.compute(target.core, *args) is not False
        except amcl.Error as error:
            outcome = str(error)
        found.setdefault(case.family, set()).add(outcome)
    return found


def assert_agreement(target, ops, names=None):
    for op in select(target, ops):
        cases = schedule(target, 0, op)
        for number, family in enumerate(cases.families):
            if names and family.name not in names:
                continue
            case = cases.draw(family, 0, number)
            question = target, operations(target)[op], case, Convention()
            assert answer(*question) == answer(*question, by_reference=True), (op, case)


@slow
@pytest.mark.parametrize(("mode", "keys"), [("basic", "G1"), ("aug", "G2"), ("pop", "G2")])
def test_right_bls_passes(mode, keys):
    suite = {"bls": mode, "bls_keys": keys}
    report = check.run(Correct(**suite), ops="bls", **suite)
    assert (report.ok, report.total("unsupported")) == (True, 0)
    assert ("bls.pop_verify" in report.operations) == (mode == "pop")


@slow
def test_a_right_adapter_passes_the_rest():
    report = check.run(Correct(), ops=OTHERS)
    assert (report.ok, report.total("unsupported")) == (True, 0)


@slow
@pytest.mark.parametrize(("mode", "keys"), [("basic", "G2"), ("aug", "G1")])
def test_the_reference_confirms_bls_in_other_suites(mode, keys):
    names = (
        "random",
        "repeated messages",
        "the identity as a key",
        "a message signed without its key",
    )
    assert_agreement(Target.of("bls12_381", bls=mode, bls_keys=keys), "bls", names)


@slow
@pytest.mark.parametrize("format", E.GT.formats()[1:])
def test_the_reference_confirms_each_format_of_gt(format):
    target = Target.of("bls12_381", format)
    assert_agreement(target, "gt.decode")
    assert outcomes(target, "gt.decode")["random"] == {True}


def test_a_request_names_only_what_is_not_the_default():
    def options(**suite):
        return operations(Target.of("bls12_381", **suite))["bls.sign"].options

    assert options() == {}
    assert options(bls="aug") == {"bls": "aug"}
    assert options(bls="basic", bls_keys="G2") == {"bls": "basic", "bls_keys": "G2"}


def test_a_curve_has_only_the_operations_that_fit_it():
    assert not {"fr.ntt", "gt.decode", "bbs.sign"} & {*operations(Target.of("ed25519"))}
    assert "gt.decode" not in operations(Target.of("bls12_381", "zcash"))
    assert "g1.encode_to_curve" not in operations(Target.of("ristretto255"))


def test_only_one_family_aggregates_the_identity():
    cases, identity = schedule(Target.of(E), 0, "bls.aggregate"), bytes(E.G2.identity)
    families = {
        case.family for n in range(cases.default_count) if identity in (case := cases[n]).args[0]
    }
    assert families == {"P + P, P - P and the identity"}


# The end of a family's name, and words of the reason that it aims at.
REASONS = {
    "outside the subgroup": "the subgroup",
    "of small order": "the subgroup",
    "that is too long": "too long",
    "that is too short": "too short",
    "x + p": "out of range",
    "a wrong flag": "flag",
    "the identity as a key": "is the identity",
    "stray bits as a key": "other bits are not zero",
    "unequal length": "differ in number",
    "plus r": "not below the group's order",
    "plus p": "out of range",
    "an index out of range": "not below the number",
    "short key material": "fewer than 32",
    "outputs that are too long": "length is above",
}
VALID = "random", "valid signatures", "message lengths", "zero bytes", "numbers of messages"
VALID += "messages that are nearly equal", "which messages are disclosed", "edge keys"
FALSE = "another message", "another mode's tag", "a signer left out", "signed by another key"
FALSE += "another header", "other messages", "the other suite", "other indexes", "a negated key"


@pytest.mark.parametrize(
    "op",
    [
        *("bls.verify", "bls.keygen", "bbs.verify", "gt.decode", "expand_message.sha512"),
        *(
            pytest.param(f"bls.{op}_verify", marks=slow)
            for op in ("aggregate", "fast_aggregate", "pop")
        ),
        *(pytest.param(f"{suite}.verify_proof", marks=slow) for suite in ("bbs", "bbs_shake")),
    ],
)
def test_each_family_has_the_verdict_that_it_aims_at(op):
    found, aimed = outcomes(Target.of(E), op), 0
    for family, seen in found.items():
        if family in VALID + FALSE:
            assert seen == {family in VALID}, family
        for ending, words in REASONS.items():
            if family.endswith(ending):
                aimed += 1
                assert all(words in str(outcome) for outcome in seen), family
    assert aimed


@slow
@pytest.mark.parametrize("mode", ["basic", "aug", "pop"])
def test_only_the_basic_mode_refuses_repeated_messages(mode):
    found = outcomes(Target.of(E, bls=mode), "bls.aggregate_verify")["repeated messages"]
    assert found == {"two messages are equal, in the basic mode" if mode == "basic" else True}


# Planted faults


def only_neighbours_are_compared(pks, msgs, sig):
    scheme = bls.Scheme(E, "pop", dst=bls.Scheme(E, "basic").dst)
    differ = all(msgs[i] != msgs[i - 1] for i in range(1, len(msgs)))
    return differ and scheme.aggregate_verify(pks, msgs, sig)


def only_the_sum_is_in_the_subgroup(pks, msg, sig):
    keys = [E.Point.from_bytes(pk) for pk in pks]
    if any(
        bytes(P) != pk or (E.cofactor * P).is_identity() for P, pk in zip(keys, pks, strict=True)
    ):
        return False
    return bls.Scheme(E).verify(bytes(sum(keys, E.Point.identity)), msg, sig)


def a_proof_may_have_the_tag_of_signatures(pk, proof):
    return bls.Scheme(E).pop_verify(pk, proof) or bls.Scheme(E).verify(pk, pk, proof)


def long_key_information_is_ignored(ikm, salt, key_info):
    return int(bls.Scheme(E).keygen(ikm, b"" if len(key_info) > 32 else key_info, salt=salt))


def a_tag_of_255_bytes_is_hashed(msg, dst, length):
    if len(dst) == 255:
        dst = sha256(b"H2C-OVERSIZE-DST-" + dst).digest()
    return expand_message(msg, dst, length)


def cyclotomic_is_enough(data):
    coeffs = E.Fp12.from_bytes(data).coeffs
    z = load(E, "fp12", coeffs)
    if not z or z.frobenius(4) * z != z.frobenius(2):
        raise ValueError
    return plain(z)


def zeros_at_the_end_are_dropped(root, values):
    result = plain(E.Fr.ntt(values, inverse=True, root=root))
    return result[:-1] if len(set(result)) > 1 and not result[-1] else result


def e_is_reduced(pk, sig, header, msgs):
    if len(sig) == 80:
        sig = sig[:48] + bytes(E.Fr(int.from_bytes(sig[48:], "big")))
    return bbs.Suite().verify(pk, msgs, sig, header)


def e_is_not_padded(sk, header, msgs):
    sig = bbs.Suite().sign(bytes(E.Fr(sk)), msgs, header)
    return sig[:48] + sig[48:].lstrip(b"\0")


def failing_families(op, function, **options):
    report = check.run(SimpleNamespace(**{op.replace(".", "_"): function}), ops=op, **options)
    return set(report.operations[op]["families"])


@pytest.mark.parametrize(
    ("op", "fault", "family"),
    [
        ("bls.keygen", long_key_information_is_ignored, "key information"),
        ("expand_message.sha256", a_tag_of_255_bytes_is_hashed, "tag lengths"),
        *(
            pytest.param(*row, marks=slow)
            for row in [
                (
                    "bls.fast_aggregate_verify",
                    only_the_sum_is_in_the_subgroup,
                    "keys outside the subgroup whose sum is in it",
                ),
                ("bls.pop_verify", a_proof_may_have_the_tag_of_signatures, "another mode's tag"),
                ("gt.decode", cyclotomic_is_enough, "cyclotomic but outside the subgroup"),
                ("fr.intt", zeros_at_the_end_are_dropped, "special results"),
                ("bbs.verify", e_is_reduced, "a scalar plus r"),
                ("bbs.sign", e_is_not_padded, "scalars with a leading zero"),
            ]
        ),
    ],
)
def test_a_fault_is_found_under_its_family(op, fault, family):
    found = failing_families(op, fault)
    assert family in found
    assert "random" not in found


@slow
def test_repeats_that_are_not_neighbours_are_found():
    found = failing_families("bls.aggregate_verify", only_neighbours_are_compared, bls="basic")
    assert found == {"repeated messages"}


@slow
@pytest.mark.parametrize(
    "family", ["Abar and Bbar as the identity", "a point outside the subgroup"]
)
def test_a_spoilt_proof_still_has_the_right_challenge(family):
    """So a verifier that lacks the one check would accept it."""
    cases, suite = schedule(Target.of(E), 0, "bbs.verify_proof"), textbook_bbs.Suite(E)
    [chosen] = [each for each in cases.families if each.name == family]
    for k in range(chosen.share):
        pk, proof, header, ph, msgs, indexes = cases.draw(chosen, k, k).args
        Abar, Bbar, D = (E.Point.from_bytes(proof[at : at + 48]) for at in (0, 48, 96))
        e_hat, r1_hat, r3_hat, m_hat, c = suite._scalars(proof[144:])
        m = dict(zip(indexes, map(suite.message_to_scalar, msgs), strict=True))
        Bv, domain, H = suite._commit(pk, header, 3, m)
        T1 = c * Bbar + e_hat * Abar + r1_hat * D
        T2 = E.Point(c * Bv + m_hat * H[1]) + r3_hat * D
        assert c == suite._challenge(m, (Abar, Bbar, D, T1, T2, domain), ph)
