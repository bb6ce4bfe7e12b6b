"""The cases themselves: their answers and families, and the files and strategies made of them."""

import json

import pytest
from correct import ON_ANY_CURVE, Correct
from hypothesis import given

import amcl
from amcl.check import strategies, vector_lines
from amcl.check.cases import schedule
from amcl.check.conventions import Convention
from amcl.check.operations import operations
from amcl.check.oracle import answer
from amcl.check.target import Target
from amcl.check.wire import from_json, to_json
from amcl.cli import main
from support import ROOT

ALWAYS_REFUSED = ["x + p", "off the curve", "too long", "p and above"]
# The first needs a format with both coordinates, and the second a cofactor.
ANOTHER_CURVE, OUTSIDE = "of order r on another curve", "outside the subgroup"
ORDER_2 = "points of order 2"
ALSO_REFUSED = {
    "bls12_381": [ANOTHER_CURVE, OUTSIDE],
    "alt_bn128": [ANOTHER_CURVE],
    "p521": [ANOTHER_CURVE],
    "secp256k1": [ANOTHER_CURVE],
    "ed448": [OUTSIDE, ORDER_2],
    "curve448": [OUTSIDE],
    "numsp256t1": [OUTSIDE, ORDER_2],
    "bls12_377": [ANOTHER_CURVE, OUTSIDE, ORDER_2],
    "ss512": [OUTSIDE, ORDER_2],
    "baby_jubjub": [OUTSIDE, ORDER_2],
    "pallas": [],
}
CURVES = [*ALSO_REFUSED]


def agree(target, op, case):
    question = target, operations(target)[op], case, Convention()
    assert answer(*question) == answer(*question, by_reference=True), (op, case)


# The reference takes a second over each of these, and their code is the same on other curves.
ON_BLS12_381 = ("bls.verify", "bls.aggregate_verify", "bls.fast_aggregate_verify", "bls.pop_verify")


@pytest.mark.parametrize(
    "curve", [*CURVES, "p256", "ed25519", "curve25519", "ristretto255", "toy_bls727", "toy_ss59"]
)
@pytest.mark.parametrize(
    "whole",
    [pytest.param(False, marks=pytest.mark.slow), pytest.param(True, marks=pytest.mark.exhaustive)],
)
def test_the_reference_confirms_a_case_of_each_family(curve, whole):
    target = Target.of(curve)
    for op in operations(target):
        is_repeat = op.startswith(ON_ANY_CURVE) and curve != "p256"
        is_repeat |= op.startswith("bbs_shake.verify")  # the other suite has the same families
        is_costly = op in ON_BLS12_381 and curve not in ("bls12_381", "toy_bls727")
        if whole or not (is_repeat or is_costly):
            cases = schedule(target, 0, op)
            for number, family in enumerate(cases.families):
                agree(target, op, cases.draw(family, 0, number))


@pytest.mark.parametrize(
    ("curve", "format"),
    [(name, f) for name in ("bls12_381", "alt_bn128") for f in amcl.curve(name).G1.formats()],
)
@pytest.mark.parametrize(
    "op",
    ["g1.encode", *(pytest.param(op, marks=pytest.mark.slow) for op in ("g1.decode", "g2.decode"))],
)
def test_the_reference_knows_every_format(curve, format, op):
    target = Target.of(curve, format)
    assert target.reference.G1.formats() == target.core.G1.formats()
    assert target.reference.G2.formats() == target.core.G2.formats()
    if (format, op) == ("sec1", "g2.decode"):  # SEC 1 has no points over Fp2
        assert op not in operations(target)
        return
    for number in range(40):
        agree(target, op, schedule(target, 0, op)[number])


def vectors(*arguments, **options):
    return json.loads("".join(vector_lines(*arguments, **options)))


def by_family(listed, verdict):
    """A plain dict, so that a family that is gone or renamed is an error."""
    verdicts = {}
    for case in listed["cases"]:
        verdicts.setdefault(case["family"], set()).add(verdict(case))
    return verdicts


@pytest.mark.parametrize("curve", CURVES)
def test_spoilt_encodings_are_all_refused(curve):
    verdicts = by_family(vectors(curve, ops="g1.decode"), lambda case: "rejected" in case)
    for family in ALWAYS_REFUSED + ALSO_REFUSED[curve]:
        assert verdicts[family] == {True}, family
    assert verdicts["random"] == {False}


@pytest.mark.parametrize("curve", ["secp256k1", "p521", "pallas", "jubjub", "ed448", "ss512"])
def test_spoilt_encodings_are_refused_wherever_arkworks_puts_its_flags(curve):
    listed = vectors(curve, ops="g1.decode", format="arkworks")
    verdicts = by_family(listed, lambda case: "rejected" in case)
    assert [verdicts[family] for family in ALWAYS_REFUSED] == [{True}] * len(ALWAYS_REFUSED)
    assert verdicts["random"] == verdicts["the format's other form"] == {False}


@pytest.mark.parametrize(("curve", "count"), [("bls12_377", 3), ("ss512", 1), ("jubjub", 1)])
def test_every_point_of_order_2_is_tried(curve, count):
    E, cases = amcl.curve(curve), vectors(curve, ops="g1.decode")["cases"]
    points = {E.Point.from_bytes(*from_json(c["args"])) for c in cases if c["family"] == ORDER_2}
    assert sum((2 * P).is_identity() and not P.is_identity() for P in points) == count


def test_a_map_is_tried_where_it_reaches_order_2():
    E, cases = amcl.curve("bls12_377"), vectors("bls12_377", ops="g1.map")["cases"]
    inputs = [E.Fp(*from_json(case["args"])) for case in cases if case["family"] == ORDER_2]
    assert inputs
    assert all((2 * E.Point.map_to_curve(u)).is_identity() for u in inputs)


def test_ristretto255_is_written_as_its_bytes():
    listed = vectors("ristretto255", ops="g1.double", cases=3)
    identity, _, generator = listed["cases"]
    assert (listed["point_format"], identity["result"]) == ("rfc9496", "00" * 32)
    # RFC 9496, appendix A.1.
    assert generator["args"][0].startswith("e2f2ae0a6abc4e71")
    assert generator["result"].startswith("6a493210f7499cd1")


@pytest.mark.parametrize(
    ("curve", "op"),
    [("ss512", "g2.mul"), ("ss512", "fp12"), ("ristretto255", "g1.map"), ("jubjub", "eddsa")],
)
def test_an_operation_that_a_curve_lacks_is_refused(curve, op):
    with pytest.raises(amcl.Error, match=f"'{curve}' has no operation '{op}'"):
        vectors(curve, ops=op)


def test_x_plus_p_would_decode_if_it_were_reduced():
    E = amcl.curve("bls12_381")
    cases = [c for c in vectors(ops="g1.decode")["cases"] if c["family"] == "x + p"]
    numbers = [int(case["args"][0], 16) for case in cases if len(case["args"][0]) == 96]
    assert numbers
    assert not any(E.G1.from_bytes((n - E.p).to_bytes(48, "big")).is_identity() for n in numbers)


def test_signature_families_have_the_verdicts_that_they_aim_at():
    verdicts = by_family(vectors("p256", ops="ecdsa.verify"), lambda case: case["result"])
    valid = {family for family, seen in verdicts.items() if seen == {True}}
    assert valid >= {"P + P", "an x above r", "edge digests", "edge values of s", "random"}
    assert verdicts["s + r"] == verdicts["P - P"] == verdicts["the first half plus r"] == {False}


def test_arguments_keep_the_protocols_limits():
    E = amcl.curve("bls12_381")
    cases = vectors(ops="fp.mul,fp.add,g1.mul", cases=1500)["cases"]
    assert {case["op"] for case in cases} == {"fp.mul", "fp.add", "g1.mul"}
    for case in cases:
        args = from_json(case["args"])
        if case["op"] == "g1.mul":
            assert 0 <= args[1] < 1 << 256
        else:
            assert all(0 <= n < E.p for n in args)


def test_a_seed_fixes_the_cases():
    first, again, other = (vectors(seed=seed, ops="g1", cases=20) for seed in (1, 1, 2))
    assert first == again
    assert first["cases"] != other["cases"]


def test_vectors_of_version_1_are_still_right():
    stored = json.loads((ROOT / "tests/stored/vectors_v1.json").read_bytes())
    adapter = Correct(stored["curve"], stored["point_format"], stored["convention"])
    assert (stored["format"], stored["version"]) == ("amcl vectors", 1)
    assert stored.keys() == vectors(cases=1, ops="fp").keys()
    assert {"rejected" in case for case in stored["cases"]} == {True, False}
    for case in stored["cases"]:
        method, args = getattr(adapter, case["op"].replace(".", "_")), from_json(case["args"])
        if "rejected" in case:
            with pytest.raises((ValueError, ZeroDivisionError)):
                method(*args)
        else:
            assert to_json(method(*args)) in [case["result"], *case.get("also", [])]


def test_the_command_writes_a_convention(tmp_path):
    options = [
        "--curve",
        "bls12_381",
        "--ops",
        "pairing",
        "--cases",
        "1",
        "-o",
        str(tmp_path / "v"),
    ]
    assert main(["vectors", *options, "--convention", "textbook"]) == 0
    written = (tmp_path / "v").read_bytes()
    assert json.loads(written)["cases"][0]["result"][0].startswith("0x11619b45")
    assert main(["vectors", *options, "--convention", "nobody's"]) == 2
    assert (tmp_path / "v").read_bytes() == written


@given(strategies.cases("fp.inv", "p256"))
def test_a_strategy_gives_answers(case):
    [a], results = case
    assert results == ([pow(a, -1, amcl.curve("p256").p)] if a else [])


@given(strategies.points("g2"), strategies.scalars(), strategies.field_elements("fp2"))
def test_strategies_give_plain_values(point, k, element):
    E = amcl.curve("bls12_381")
    assert point is None or not E.G2(*point).is_identity()
    assert 0 <= k < 1 << 256
    assert list(E.Fp2(*element).coeffs) == element
