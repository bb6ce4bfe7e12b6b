"""The command line, and the examples in the documentation."""

import doctest
import re

import pytest

import amcl
import amcl_reference
from amcl.cli import main
from support import ROOT, output_of, python

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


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


def test_no_command_gives_the_usage():
    result = python("-m", "amcl")
    assert result.returncode == 2
    assert "usage: amcl" in result.stderr


def examples(page):
    return re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda p: p.name)
def test_the_examples_of_a_page_run(page):
    assert output_of("\n".join([*examples(page), "print('done')"])).endswith("done")


@pytest.mark.parametrize("package", [amcl, amcl_reference])
def test_the_example_in_a_packages_docstring(package):
    failed, attempted = doctest.testmod(package)
    assert attempted > failed == 0
