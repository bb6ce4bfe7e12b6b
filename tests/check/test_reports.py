"""What a report says, and that an adapter's text stays text in each of its forms."""

import pickle
import shlex
import sys
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from correct import Correct
from markdown_it import MarkdownIt

import amcl
from amcl import check
from amcl.check import core_schemes, reference_schemes
from amcl.check.operations import operations
from amcl.check.target import Target
from amcl.cli import main
from support import ROOT, TINY

p = amcl.curve("bls12_381").p
MARKUP = "\n```\n````\n# big <img src=x> ]]> </failure> [a](b) | & @you \x1b[2J \0 \ud800 \ufffe"


def first_failure(op, method, curve="bls12_381"):
    adapter = SimpleNamespace(**{op.replace(".", "_"): method})
    return check.run(adapter, curve, ops=op, cases=20).failures[0]


def refuse(*args):
    raise ValueError(MARKUP)


def crash_at_1(a):
    return {}[MARKUP] if a == 1 else Correct().fp_inv(a)


@pytest.mark.parametrize(
    ("op", "method", "why", "clause"),
    [
        ("fp.add", lambda a, b: a + b, "not reduced mod p", "SEC 1, section 2.1.1"),
        ("fp.sqrt", lambda a: pow(a, (p + 1) // 4, p), "is not a square", "protocol"),
        ("g1.encode", lambda P: Correct().g1_encode(P)[1:], "47 bytes, not 48", "Zcash"),
        ("g1.hash", lambda msg, dst: None, "The answer is wrong. The result is hash", "RFC 9380"),
        ("g1.add", lambda P, Q: Correct().g1_add(P or refuse(), Q), "the identity", "2.2.1"),
        ("fp.inv", crash_at_1, "needs one reply", "protocol"),
    ],
)
def test_a_failure_says_why_and_by_which_clause(op, method, why, clause):
    failure = first_failure(op, method)
    assert why in failure.why
    assert clause in failure.clause


@pytest.mark.parametrize("curve", ["bls12_381", "alt_bn128", "secp256k1", "ed25519", "curve25519"])
def test_every_operation_has_a_rule(curve):
    assert [op.name for op in operations(Target.of(curve)).values() if not op.rule] == []


@pytest.fixture(scope="module")
def hostile():
    """Markup in the curve's name, in a refusal and in a traceback."""

    def add(a, b):
        raise RuntimeError(MARKUP)

    adapter = SimpleNamespace(fp_mul=refuse, fp_add=add, fp_sub=lambda a, b: (a - b) % 97)
    curve = TINY["any a"] | {"name": "<b>*x*_ | `c` _y_ \x1b"}
    return check.run(adapter, curve, ops="fp,g1", require="fp.inv", cases=8)


def test_a_replay_asks_for_the_parameters_of_a_curve_of_ones_own(hostile):
    with pytest.raises(amcl.Error, match="is not published; give its parameters with --spec"):
        check.replay(Correct(), hostile)


def test_markdown_keeps_text_as_text(hostile):
    html = MarkdownIt("commonmark").enable("table").render(hostile.to_markdown())
    for tag in ("<img", "<h1", "<a ", "<b>", "<em>", "\x1b"):
        assert tag not in html
    assert html.count("<pre>") == html.count("<code") == len(hostile.failures)
    assert "&lt;b&gt;*x*_ | `c` _y_" in html
    assert "&lt;img src=x&gt;" in html
    assert html.count("<tr>") == 4


def test_junit_keeps_text_as_text(hostile):
    [suite] = ElementTree.fromstring(hostile.to_junit().encode())
    cases = {case.get("name"): [child.tag for child in case] for case in suite.iter("testcase")}
    assert [cases[f"fp.{name}"] for name in ("add", "mul", "inv")] == [["failure"]] * 3
    assert (cases["fp.sub"], cases["g1.add"]) == ([], ["skipped"])
    assert (suite.get("tests"), suite.get("failures")) == (str(len(cases)), "3")
    assert "</failure>" in suite.find("testcase[@name='fp.mul']/failure").text


def test_junit_has_an_error_if_no_case_ran():
    suites = ElementTree.fromstring(check.run(object(), ops="fp.add", cases=1).to_junit().encode())
    assert "supports none" in suites.find(".//error").get("message")


def test_lines_fit_a_terminal_and_unsupported_operations_take_one(hostile):
    adapter = SimpleNamespace(pairing=lambda P, Q: Correct().pairing(P, Q) if P else [2] * 12)
    for report in (hostile, check.run(adapter, ops="pairing,gt.mul", cases=10)):
        assert max(map(len, str(report).splitlines())) <= 80
        assert str(report).encode().count(b"\x1b") == 0
    assert "\nUnsupported: fp.inv, fp.sqrt, g1.\n" in str(hostile)


def test_every_failing_family_is_named():
    report = check.run(SimpleNamespace(fp_inv=lambda a: 5), ops="fp.inv", cases=200)
    families, text = report.operations["fp.inv"]["families"], " ".join(str(report).split())
    assert len(families) > len(report.failures)
    assert [family for family in families if f"'{family}'" not in text] == []


def test_the_printed_command_repeats_the_run(tmp_path, capsys):
    adapter = [sys.executable, "-S", str(ROOT / "tests/check/faulty.py"), str(p), "refuse"]
    options = ["--curve", "bls12_381", "--seed", "3", "--cases", "100", "--ops", "fp.add"]
    options += ["--format", "evm", "--allow", "fp.inv:special values"]
    files = ["--markdown", str(tmp_path / "r.md"), "--junit", str(tmp_path / "r.xml")]
    assert main(["check", *options, *files, "--", *adapter]) == 1
    text = capsys.readouterr().out
    command, _, verdict = text.partition("\n$ ")[2].partition(f"\namcl {amcl.__version__}, ")
    assert verdict.startswith("bls12_381, seed 3")
    assert (main(shlex.split(command.replace("\\\n", ""))[1:]), capsys.readouterr().out) == (
        1,
        text,
    )
    assert command in (tmp_path / "r.md").read_text(encoding="utf-8")
    assert ElementTree.parse(tmp_path / "r.xml").find("testsuite").get("failures") == "1"


def test_a_failure_is_still_a_tuple_of_nine():
    failure = pickle.loads(pickle.dumps(first_failure("fp.add", lambda a, b: a + b)))
    assert (len(failure), failure == check.Failure(*failure)) == (9, True)
    assert "not reduced" in failure.why


def test_requiring_a_first_part_does_not_require_what_joined_it():
    table = operations(Target.of("bls12_381"))
    first = {op.replace(".", "_") for op in table if not table[op].is_addition}
    adapter = SimpleNamespace(**{name: getattr(Correct(), name) for name in first})
    report = check.run(adapter, ops="gt", require="gt,g1,fr,bls", cases=1)
    assert (report.ok, report.total("unsupported") > 4) == (True, True)
    assert check.run(adapter, ops="gt", require="gt.decode", cases=1).missing == ["gt.decode"]


def test_the_answers_keep_their_first_names():
    E = Target.of("bls12_381")
    assert core_schemes.bls_sign(E.core, 5, b"") == reference_schemes.bls_sign(E.reference, 5, b"")


def test_the_verdict_on_many_curves_fits_a_terminal():
    text = str(check.run_curves(object(), amcl.curve_names()[:12], ops="fp.add", cases=1))
    assert "Did not pass: " in text
    assert max(map(len, text.splitlines())) <= 80


def test_an_operation_that_ctrl_c_kept_from_running_is_not_called_unsupported():
    def add(a, b):
        if not a:
            raise KeyboardInterrupt
        return (a + b) % p

    adapter = SimpleNamespace(fp_add=add, fp_mul=Correct().fp_mul)
    with pytest.raises(check.Interrupted) as caught:
        check.run_curves(adapter, ["bls12_381"], ops="fp.add,fp.mul")
    text = str(caught.value.reports)
    assert ("Interrupted" in text, "Unsupported" in text) == (True, False)


def test_a_path_in_a_report_is_no_terminal_escape(tmp_path):
    report = check.run(SimpleNamespace(fp_inv=lambda a: 5), ops="fp.inv", cases=1)
    report.failures[0].request["setup"] = str(tmp_path / "\x1b[2J")
    with pytest.raises(amcl.Error, match="cannot read the KZG setup") as caught:
        check.replay(Correct(), report)
    assert "\x1b" not in str(caught.value)


@pytest.mark.parametrize("length", [2**50, 2**64])
def test_a_length_that_no_run_asks_for_is_refused_in_a_replay(length):
    adapter = SimpleNamespace(sha3_shake128=lambda msg, length: b"")
    report = check.run(adapter, ops="sha3.shake128", cases=1)
    report.failures[0].args[1] = hex(length)
    with pytest.raises(amcl.Error, match="is not a whole report"):
        check.replay(adapter, report)
