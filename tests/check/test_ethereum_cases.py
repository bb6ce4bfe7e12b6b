"""The check's operations for Ethereum: the precompiles and KZG."""

import sys

import pytest
from correct import Correct

import amcl
from amcl import check
from amcl.check.cases import schedule
from amcl.check.conventions import Convention
from amcl.check.operations import operations, select
from amcl.check.oracle import answer
from amcl.check.subjects.evm import CALLS
from amcl.check.target import Target
from support import ROOT, built

ADAPTERS = ROOT / "examples/adapters"
CALLED = [(curve, f"evm.{row[0]}") for curve, rows in CALLS.items() for row in rows]
ON_BLOBS = ["commit", "prove", "prove_blob", "verify_blob", "verify_blob_batch"]
ON_BLOBS += ["compute_cells", "verify_cell_batch"]
E = amcl.curve("bls12_381")

# A part of a family's name, and a part of the reason why each of its cases is refused.
CAUSES = {
    "x + p, for the zero": "the identity flag",
    "x + p": "out of range",
    "p for 0": "out of range",
    "stray flag bits": "out of range",
    "padding that": "padding",
    "off the curve": "not on the curve",
    "another curve": "not on the curve",
    "nearly the identity": "invalid",
    "outside the subgroup": "not in the subgroup",
    "at r and above": "out of range",
    "wrong flags": "flag",
    "that is too": "bytes, not",
    "uncompressed": "bytes, not",
    "wrong version": "versioned hash",
    "128 and above": "from 0 to 127",
    "unequal lengths": "same number",
    "with a bad point": "not on the curve",
}
NO_SIGNER = ("v of", "another v", "v with", " of 0", "and above", "r + n", "no point's", "identity")
NO_SIGNER += ("empty", "short input")


@pytest.fixture(scope="module")
def setup_file(tmp_path_factory):
    setup = amcl.kzg.Setup.insecure(0x1234567890ABCDEF1234567890ABCDEF)
    points = [*setup.g1_lagrange, *setup.g2_monomial, *setup.g1_monomial]
    path = tmp_path_factory.mktemp("kzg") / "trusted_setup.txt"
    path.write_text("\n".join(["4096", "65", *(bytes(P).hex() for P in points)]))
    return path


def outcomes(target, op):
    """The family of each edge case, and its result or the error that refuses it."""
    cases, compute = schedule(target, 0, op), operations(target)[op].compute
    assert len({family.name for family in cases.families}) == len(cases.families)
    for family in cases.families:
        for k in range(family.share):
            args = cases.draw(family, k, k).args
            try:
                yield family.name, compute(target.core, *args)
            except amcl.Error as error:
                yield family.name, error


def assert_aims(target, op):
    is_opening = op == "evm.point_evaluation" or "verify" in op
    for family, outcome in outcomes(target, op):
        causes = [cause for part, cause in CAUSES.items() if part in family]
        is_misfit = any(part in family for part in (" input", "two calls", "broken"))
        is_false = any(part in family for part in ("wrong", "swapped", "P + P"))
        if op in ("evm.g1add", "evm.g2add") and "outside" in family:
            assert isinstance(outcome, bytes), family
        elif causes:
            assert isinstance(outcome, amcl.Error), family
            assert causes[0] in str(outcome), family
        elif is_misfit and target.name == "bls12_381" and "inputs" not in family:
            assert "the input " in str(outcome), family
        elif is_opening and is_false:
            assert outcome is False or "does not open" in str(outcome), family
        elif not is_misfit:
            assert outcome, family
            assert not isinstance(outcome, amcl.Error), family


@pytest.mark.parametrize(("curve", "op"), [*CALLED[1:], ("bls12_381", "kzg.verify_proof")])
def test_each_family_has_the_outcome_that_it_aims_at(curve, op):
    assert_aims(Target.of(curve), op)


@pytest.mark.slow
@pytest.mark.parametrize("name", ON_BLOBS)
def test_each_family_of_blobs_has_the_outcome_that_it_aims_at(setup_file, name):
    assert_aims(Target.of(E, kzg_setup=setup_file), f"kzg.{name}")


def test_ecrecover_has_a_signer_where_its_family_says():
    for family, output in outcomes(Target.of("secp256k1"), "evm.ecrecover"):
        assert len(output) == (0 if any(part in family for part in NO_SIGNER) else 32), family


def test_some_inputs_map_to_the_identity():
    found = outcomes(Target.of(E), "evm.map_fp_to_g1")
    assert {out for family, out in found if "to the identity" in family} == {bytes(128)}


@pytest.mark.parametrize("curve", CALLS)
def test_a_right_adapter_passes(curve):
    ops = "evm,kzg" if curve == "bls12_381" else "evm"
    report = check.run(Correct(curve), curve, ops=ops, require=ops, cases=10)
    assert report.ok


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=pytest.mark.exhaustive) for name in ON_BLOBS]
)
def test_the_reference_confirms_each_family_of_blobs(setup_file, name):
    target, op = Target.of(E, kzg_setup=setup_file), f"kzg.{name}"
    cases = schedule(target, 0, op)
    for number, family in enumerate(cases.families):
        assert_confirmed(target, op, cases.draw(family, 0, number))


@pytest.mark.slow
@pytest.mark.parametrize("name", ON_BLOBS)
def test_the_reference_confirms_a_uniform_case_of_blobs(setup_file, name):
    target, op = Target.of(E, kzg_setup=setup_file), f"kzg.{name}"
    assert_confirmed(target, op, schedule(target, 0, op).probe(0))


def assert_confirmed(target, op, case):
    question = target, operations(target)[op], case, Convention()
    assert answer(*question) == answer(*question, by_reference=True), case.family


def test_blobs_need_a_setup():
    assert select(Target.of(E), "kzg") == ["kzg.verify_proof"]


@pytest.mark.slow
def test_only_requests_on_blobs_name_the_setup(setup_file):
    found = operations(Target.of(E, kzg_setup=setup_file))
    named = {name for name, op in found.items() if op.options.get("setup") == str(setup_file)}
    assert named == {f"kzg.{name}" for name in ON_BLOBS}


@pytest.mark.parametrize(("text", "cause"), [(None, "cannot read"), ("4096\n65\n", "line 2")])
def test_a_bad_setup_is_refused_before_the_run(tmp_path, text, cause):
    path = tmp_path / "setup.txt"
    if text:
        path.write_text(text)
    with pytest.raises(amcl.Error, match=cause):
        check.run(Correct(), ops="kzg", kzg_setup=path)


def _without_zero_terms(data):
    terms = (data[at : at + 160] for at in range(0, len(data), 160))
    return b"".join(bytes(160) if term[128:] == bytes(32) else term for term in terms)


def _with_z_reduced(data):
    return data[:32] + bytes(E.Fr(int.from_bytes(data[32:64], "big"))) + data[64:]


# What a faulty library does to its input, and a family that must notice.
PLANTED = [
    ("evm.ecrecover", lambda d: d[:32] + bytes(31) + d[63:], "v with high bytes"),
    ("evm.ecmul", lambda d: d[:64] + d[64:96].rjust(32, b"\0"), "a scalar that is cut short"),
    ("evm.g1msm", _without_zero_terms, "outside the subgroup, times 0"),
    ("evm.map_fp_to_g1", lambda d: bytes(16) + d[16:], "padding that is not zero"),
    ("evm.point_evaluation", _with_z_reduced, "z at r and above"),
    ("evm.point_evaluation", lambda d: d.ljust(192, b"\0"), "short input"),
]


@pytest.mark.parametrize(("op", "mistake", "family"), PLANTED)
def test_a_planted_fault_shows_in_its_family(op, mistake, family):
    target = Target.of(next(curve for curve, name in CALLED if name == op))
    cases, operation = schedule(target, 0, op), operations(target)[op]

    def differs(case):
        mistaken = case._replace(args=[mistake(*case.args)])
        right, got = (answer(target, operation, each, Convention()) for each in (case, mistaken))
        return right != got

    def is_found(name):
        return any(differs(cases[n]) for n in range(cases.default_count) if cases.family(n) == name)

    assert is_found(family)
    assert not is_found("random")


@pytest.fixture(scope="module")
def go_ethereum(tmp_path_factory):
    command = "go", "build", "-o", "adapter"
    return [built(tmp_path_factory, ADAPTERS / "go_ethereum", *command) / "adapter"]


@pytest.mark.slow
@pytest.mark.parametrize("curve", CALLS)
def test_go_ethereum(go_ethereum, curve):
    # Its first point evaluation loads the whole setup.
    report = check.run(go_ethereum, curve, ops="evm", require="evm", timeout=120)
    assert (report.ok, report.failures) == (True, [])


@pytest.mark.slow
def test_ckzg(shared):
    pytest.importorskip("ckzg")
    setup = shared / "vectors/kzg/trusted_setup.txt"
    command = [sys.executable, ADAPTERS / "ckzg_adapter.py", setup]
    report = check.run(command, ops="kzg", require="kzg", kzg_setup=setup, cases=12, timeout=120)
    assert (report.ok, report.failures) == (True, [])
