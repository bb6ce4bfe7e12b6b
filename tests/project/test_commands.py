"""The command line, and the examples in the documentation."""

import doctest
import platform
import re
import sysconfig

import pytest
from manual_pages import PAGES, blocks

import amcl
import amcl_reference
from amcl.cli import main
from support import output_of, python


def test_the_demo_fits_a_screen_and_everything_agrees(tmp_path):
    result = python("-m", "amcl", "demo", cwd=tmp_path)
    lines = result.stdout.splitlines()
    assert result.returncode == 0
    assert len(lines) <= 24
    assert max(map(len, lines)) <= 80
    assert result.stdout.count(": yes") == 3


def test_the_demo_fails_if_the_reference_disagrees(monkeypatch, capsys):
    reference = amcl_reference.curve("bls12_381")
    monkeypatch.setattr(type(reference), "pairing", lambda E, P, Q: E.GT.identity)
    assert main(["demo"]) == 1
    assert "They agree: NO" in capsys.readouterr().out


def facts_of(output):
    return dict(re.split(r": +", line, maxsplit=1) for line in output.splitlines())


def test_info_gives_what_a_bug_report_needs(monkeypatch):
    monkeypatch.setenv("AMCL_BACKEND", "portable")
    facts = facts_of(python("-m", "amcl", "info").stdout)
    assert facts["amcl"] == amcl.__version__
    assert platform.python_version() in facts["Python"]
    assert sysconfig.get_platform() in facts["Platform"]
    assert facts["Back end"] == facts["AES, SHA"] == "portable"
    assert facts["Available"].endswith("portable")
    assert facts["Words"] == "64 bits"


def test_info_still_speaks_when_the_back_end_is_wrong(monkeypatch):
    monkeypatch.setenv("AMCL_BACKEND", "mmx")
    result = python("-m", "amcl", "info")
    assert facts_of(result.stdout)["Words"] == "64 bits"
    assert result.returncode == 2
    assert "AMCL_BACKEND is 'mmx'" in result.stderr


def test_no_command_gives_the_usage():
    result = python("-m", "amcl")
    assert result.returncode == 2
    assert "usage: amcl" in result.stderr


def examples(page):
    return blocks(page, "python")


def with_marks(page):
    builds_curves = page.name == "adding-a-curve.md"
    return pytest.param(page, id=page.name, marks=[pytest.mark.slow] * builds_curves)


@pytest.mark.parametrize("page", [with_marks(page) for page in PAGES if examples(page)])
def test_the_examples_of_a_page_run(page):
    assert output_of("\n".join([*examples(page), "print('done')"])).endswith("done")


@pytest.mark.parametrize("package", [amcl, amcl_reference])
def test_the_example_in_a_packages_docstring(package):
    failed, attempted = doctest.testmod(package)
    assert attempted > failed == 0


def test_curves_lists_each_built_in_curve(capsys):
    assert main(["curves"]) == 0
    header, *rows = (line.split() for line in capsys.readouterr().out.splitlines())
    assert header[:5] == ["name", "form", "bits", "modulus", "security"]
    assert [row[0] for row in rows] == amcl.curve_names()
    assert ["ed25519", "edwards", "255", "pseudo-Mersenne", "126"] in rows
    assert ["bls12_381", "weierstrass", "381", "general", "126", "BLS12"] in rows


def test_radix_gives_the_papers_example(capsys):
    assert main(["radix", "256", "--word-bits", "32"]) == 0
    output = capsys.readouterr().out
    assert "9 digits of 29 bits, word excess 2, field excess 5" in output
    assert "base 2^30" in output


def test_radix_refuses_nonsense(capsys):
    assert main(["radix", "0"]) == 2
    assert "modulus_bits must be positive" in capsys.readouterr().err
