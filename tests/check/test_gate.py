"""Known differences pass on any seed, and anything new fails."""

import json
import sys
from types import SimpleNamespace

import pytest
from correct import Correct

import amcl
import amcl.evm
from amcl import check
from amcl.check.wire import from_json
from amcl.cli import main
from support import ROOT

E = amcl.curve("bls12_381")
p, r = E.p, E.r
ZERO = "fp.inv:special values"
STORED = ROOT / "tests/stored"


def inverter(*wrong_at):
    """It inverts 0 to 0, as many libraries do."""
    return SimpleNamespace(fp_inv=lambda a: pow(a, -1, p) + (a in wrong_at) if a else 0)


def run(adapter, **options):
    return check.run(adapter, **{"ops": "fp.inv"} | options)


def decoder(*lacks):
    """Of ed25519, without some of its checks."""
    ed = amcl.curve("ed25519")

    def decode(data):
        sign, y = divmod(int.from_bytes(data, "little"), 2**255)
        if "range" in lacks and len(data) == 32:
            data = (sign << 255 | y % ed.p).to_bytes(32, "little")
        if "too long" in lacks:
            data = data[:32]
        if "too short" in lacks:
            data = data.ljust(32, b"\0")
        P = (ed.Point if "subgroup" in lacks else ed.G).from_bytes(data)
        return [int(P.x), int(P.y)]

    return SimpleNamespace(g1_decode=decode)


def decoding(*lacks, **options):
    return check.run(decoder(*lacks), "ed25519", ops="g1.decode", **options)


def test_one_input_in_many_families_is_one_failure():
    report = run(inverter())
    [failure], row = report.failures, report.operations["fp.inv"]
    assert (row["distinct"], row["failed"] > 5) == (1, True)
    assert sorted([failure.family, *failure.also]) == list(row["families"]) != [failure.family]
    assert "(1 distinct input)" in str(report).replace("\n  ", " ")


@pytest.mark.parametrize(
    "allow", [ZERO, "fp.inv", "fp", "*.inv: special values", "fr,fp.inv:spec*"]
)
@pytest.mark.parametrize("seed", [0, 1])
def test_an_allowance_follows_its_fault_into_other_families(allow, seed):
    report = run(inverter(), allow=allow, seed=seed)
    [allowed] = report.allowed
    assert (report.status, report.failures, report.total("failed")) == (0, [], 0)
    assert (allowed.args, len(allowed.also) > 0) == (["0x0"], True)
    assert report.total("allowed") == run(inverter(), seed=seed).total("failed")
    assert "Allowed: fp.inv, wrongly accepted, in 'special values'" in str(report)


def test_an_allowance_does_not_hide_another_fault_of_its_operation():
    def invert(a):
        return 0 if a % 2**64 == 0 else pow(a, -1, p)

    report = run(SimpleNamespace(fp_inv=invert), allow=ZERO)
    assert (report.status, {failure.kind for failure in report.failures}) == (1, {"wrong result"})
    assert ["0x0"] in [failure.args for failure in report.allowed]


@pytest.mark.parametrize(
    ("known", "family", "new"),
    [
        ("range", "x + p", "subgroup"),
        ("subgroup", "outside the subgroup", "range"),
        ("too long", "too long", "too short"),
    ],
)
def test_a_decoder_that_loses_another_check_fails_again(known, family, new):
    for gate in ({"allow": f"g1.decode:{family}"}, {"baseline": decoding(known)}):
        assert all(decoding(known, seed=seed, **gate).ok for seed in range(4))
        assert decoding(known, new, seed=1, **gate).status == 1


def test_a_baseline_knows_each_input_that_every_seed_has():
    baseline = run(inverter(2))
    assert run(inverter(2), baseline=baseline, seed=1).ok
    report = run(inverter(2, p - 2), baseline=baseline, seed=1)
    assert {f.family for f in report.failures} == {"special values"}
    assert [from_json(failure.args) for failure in report.failures] == [[p - 2]]


def test_a_new_fault_that_shrinks_to_a_known_one_by_a_guess_is_new():
    def invert(a):
        return 7 if a == 1 or a % 2**64 == 2**64 - 1 else inverter().fp_inv(a)

    assert run(SimpleNamespace(fp_inv=invert), baseline=run(inverter(1))).status == 1


def test_a_pattern_of_bits_is_known_in_any_family():
    def multiply(P, k):
        return Correct().g1_mul(P, k + (k % 2**64 == 2**64 - 1))

    adapter = SimpleNamespace(g1_mul=multiply)
    [failure] = check.run(adapter, ops="g1.mul", cases=200).failures
    assert failure.also
    assert check.run(adapter, ops="g1.mul", cases=200, allow=f"g1.mul:{failure.family}").ok


def test_an_operation_that_is_plainly_broken_can_be_known():
    adapter = SimpleNamespace(fp_inv=lambda a: pow(a, -1, p) + 1)
    assert run(adapter, baseline=run(adapter), seed=1).ok
    assert run(adapter, allow=ZERO).status == 1


def test_a_report_with_allowances_is_the_next_baseline():
    assert run(inverter(), baseline=run(inverter(), allow=ZERO), seed=2).ok


def test_what_no_longer_occurs_is_listed_and_passes():
    report = run(Correct(), allow=[ZERO, "g1.add"], baseline=run(inverter()))
    assert (report.ok, report.no_longer_occur) == (True, (ZERO, f"{ZERO} (wrongly accepted)"))
    assert f"No longer occurs: {ZERO}." in str(report)
    assert run(inverter(), allow=ZERO, baseline=run(inverter())).no_longer_occur == ()


def test_a_baseline_must_be_of_the_same_curve_and_format():
    baseline = run(inverter(), format="evm", cases=5)
    with pytest.raises(amcl.Error, match="made with 'evm' for --format"):
        run(inverter(), baseline=baseline)
    with pytest.raises(amcl.Error, match="no report on 'p256'"):
        run(inverter(), curve="p256", baseline=baseline)


def test_shrinking_keeps_each_fault_in_its_family():
    report, ed = decoding("range", "subgroup"), amcl.curve("ed25519")
    named = {family for each in report.failures for family in (each.family, *each.also)}
    assert named == set(report.operations["g1.decode"]["families"]) > {"x + p", "p and above"}
    for failure in report.failures:
        is_unreduced = int.from_bytes(from_json(failure.args[0]), "little") % 2**255 >= ed.p
        assert ("not below the modulus" if is_unreduced else "outside the subgroup") in failure.why
        assert is_unreduced or failure.family not in ("x + p", "p and above")


def test_shrinking_does_not_slide_to_a_degenerate_argument():
    def multiply(P, k):
        return [1, 1] if P is None or k == 0 or k >> 255 else Correct().g1_mul(P, k)

    failures = check.run(SimpleNamespace(g1_mul=multiply), ops="g1.mul", cases=60).failures
    [failure] = [each for each in failures if each.family == "largest scalars"]
    P, k = from_json(failure.args)
    assert (P is not None, k) == (True, 1 << 255)


def test_a_replay_asks_only_what_failed():
    report = run(inverter(2))
    again, mended = (check.replay(each, report) for each in (inverter(2), inverter()))
    assert [f[:6] for f in again.reports[0].failures] == [f[:6] for f in report.failures]
    assert (mended.reports[0].total("passed"), mended.reports[0].total("failed")) == (1, 1)
    assert check.replay(inverter(), report, allow=ZERO).ok
    assert check.replay(Correct(), report).ok
    with pytest.raises(amcl.Error, match="no such failure"):
        check.replay(Correct(), report, ops="g1")


def test_a_replay_keeps_the_format_and_the_tower_order():
    def invert(f):
        return f if f.count(0) == 11 else Correct().fp12_inv(f[::-1])[::-1]

    adapter = SimpleNamespace(fp12_inv=invert, g1_encode=Correct().g1_encode)
    report = check.run(adapter, ops="fp12.inv,g1.encode", format="evm", cases=40)
    [again] = check.replay(adapter, report).reports
    assert {failure.op for failure in report.failures} == {"fp12.inv", "g1.encode"}
    assert [each.request for each in again.failures] == [each.request for each in report.failures]


def test_a_replay_under_an_unnamed_power():
    def pair(P, Q, is_mended=False):
        one = Correct().pairing(P, Q)
        return [2, *one[1:]] if P is None and not is_mended else Correct().gt_pow(one, 3**99)

    report = check.run(SimpleNamespace(pairing=pair), ops="pairing")
    assert report.conventions == ["an unnamed power"]
    assert check.replay(SimpleNamespace(pairing=pair), report).status == 1
    assert check.replay(SimpleNamespace(pairing=lambda P, Q: pair(P, Q, True)), report).ok


ALWAYS_0 = """
import json, sys
for line in sys.stdin:
    request = json.loads(line)
    p = dict(zip(sys.argv[1::2], map(int, sys.argv[2::2])))[request["curve"]]
    is_inverse = request["op"] == "fp.inv"
    reply = {"result": hex(pow(int(request["args"][0], 16), p - 2, p))} if is_inverse else {}
    print(json.dumps({"id": request["id"]} | (reply or {"unsupported": True})), flush=True)
"""
TWO = ["--", sys.executable, "-S", "-c", ALWAYS_0, "bls12_381", str(p)]
TWO += ["p256", str(amcl.curve("p256").p)]


def command(*words):
    return main(["check", "--cases", "12", *map(str, words), *TWO])


def test_several_curves_from_a_baseline_to_a_replay(tmp_path, capsys):
    path, both = tmp_path / "known.json", ("--curve", "bls12_381,p256", "--ops", "fp.inv,pairing")
    assert command(*both, "--json", path) == 1
    assert capsys.readouterr().out.endswith("Did not pass: bls12_381, p256.\n")
    reports = json.loads(path.read_bytes())["reports"]
    assert [list(each["operations"]) for each in reports] == [["fp.inv", "pairing"], ["fp.inv"]]
    assert command(*both, "--baseline", path, "--seed", 5) == 0
    assert command(*both, "--allow", ZERO, "--allow", "pairing") == 0
    assert command("--replay", path, "--curve", "p256", "--json", tmp_path / "one.json") == 1
    assert command("--curve", "p256", *both, "--baseline", tmp_path / "one.json") == 1
    assert capsys.readouterr().out.endswith("Did not pass: bls12_381.\n")


def test_no_output_is_written_over_a_baseline(tmp_path, capsys):
    (path := tmp_path / "known.json").write_text(text := run(inverter(), cases=5).to_json())
    assert command("--curve", "bls12_381", "--baseline", path, "--json", path) == 2
    assert ("would write over" in capsys.readouterr().err, path.read_text()) == (True, text)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_baseline_as_an_editor_saves_it(tmp_path, encoding):
    text = run(inverter(), cases=5).to_json()
    (tmp_path / "known.json").write_text(text, encoding, newline="\r\n")
    assert run(inverter(), cases=5, baseline=tmp_path / "known.json").ok


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: data.update(format="amcl vectors"), "is not a report"),
        (lambda data: data.update(version=2), "upgrade amcl"),
        (lambda data: data.pop("failures"), "it has no 'failures'"),
        (lambda data: data.update(curve=5), "where text belongs"),
        (lambda data: data["failures"][0].update(args=[]), "is not a whole report"),
        (lambda data: data["failures"][0].update(args=[None]), "is not a whole report"),
        (lambda data: data["failures"][0].update(args=["zz"]), "is not a whole report"),
        (lambda data: data["failures"][0].update(request=7), "is not a whole report"),
    ],
)
def test_a_spoilt_report_is_refused(tmp_path, change, cause):
    change(data := json.loads(run(inverter(), cases=5).to_json()))
    (path := tmp_path / "r.json").write_text(json.dumps(data))
    for use in (lambda: run(inverter(), baseline=path), lambda: check.replay(inverter(), path)):
        with pytest.raises(amcl.Error, match=cause):
            use()


@pytest.mark.parametrize("name", ["report_v1.json", "reports_v1.json"])
def test_a_stored_report_is_a_baseline_and_replays(name):
    assert run(inverter(), baseline=STORED / name, seed=3).ok
    assert run(inverter(2), baseline=STORED / name).status == 1
    statuses = [
        check.replay(each, STORED / name, ["bls12_381"]).status for each in (inverter(), Correct())
    ]
    assert statuses == [1, 0]


@pytest.mark.parametrize(
    ("curve", "op", "reply"),
    [("ed25519", "eddsa.verify", 5), ("alt_bn128", "evm.ecmul", b"")],
)
def test_a_broken_operation_is_known_whatever_its_cases_are(curve, op, reply):
    """The first has refusals for many reasons, and the second draws its points from a few."""
    adapter = SimpleNamespace(**{op.replace(".", "_"): lambda *args: reply})
    baseline = check.run(adapter, curve, ops=op)
    for seed in (0, 1):
        assert check.run(adapter, curve, ops=op, baseline=baseline, seed=seed).failures == []


def test_a_baseline_sees_a_fault_grow_wider_for_the_same_reason():
    def multiplier(is_checked):
        def multiply(data):
            k = int.from_bytes(data[64:96].ljust(32, b"\0"), "big")
            try:
                return amcl.evm.precompile(7, data)
            except amcl.DecodeError:
                if is_checked(k):
                    raise
                return bytes(64)

        return SimpleNamespace(evm_ecmul=multiply)

    options = {"curve": "alt_bn128", "ops": "evm.ecmul"}
    baseline = check.run(multiplier(lambda k: k != 0), **options)
    options |= {"baseline": baseline, "seed": 1}
    assert (baseline.status, check.run(multiplier(lambda k: k != 0), **options).status) == (1, 0)
    report = check.run(multiplier(lambda k: False), **options)
    assert "off the curve" in report.operations["evm.ecmul"]["families"]


def test_a_baseline_tells_one_empty_argument_from_another():
    def refuser(*places):
        def mac(*args):
            if not all(args[place] for place in places):
                raise ValueError
            return Correct().hmac_sha256(*args)

        return SimpleNamespace(hmac_sha256=mac)

    baseline = run(refuser(0), ops="hmac.sha256")
    for adapter, status in ((refuser(0), 0), (refuser(0, 1), 1)):
        assert run(adapter, ops="hmac.sha256", baseline=baseline, seed=1).status == status


def test_an_allowance_applies_to_the_curves_that_have_its_family():
    adapter, allow = decoder("subgroup"), "g1.decode:outside the subgroup"
    reports = check.run_curves(adapter, ["ed25519", "p256"], ops="g1.decode", allow=allow, cases=20)
    assert reports.reports[0].ok
    with pytest.raises(amcl.Error, match="has no family"):
        check.run_curves(adapter, ["ed25519", "p256"], allow="g1.decode:outside")
