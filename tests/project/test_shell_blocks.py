"""The manual's blocks of shell, C and JavaScript. test_commands.py runs those of Python."""

import os
import shutil
import sys
from pathlib import Path

import pytest
from devices import run
from manual_pages import PAGES, blocks

from amcl import export
from support import ROOT

# Other steps of CI build and install the checkout, so here those commands are dry runs.
# A benchmark would take an hour, and a notebook's server would never end.
DRY_RUNS = """
make() { case "$*" in "-C crypto"*) command make "$@" ;; *) command make -n "$@" ;; esac; }
pip() { [ "$1" = download ] || set -- "$@" --dry-run --no-deps; python -m pip -q "$@"; }
jupyter() { [ "$1" = lab ] && ls "$2"/*.ipynb; }
.venv/bin/python() { ls "$@" && PYTHONSAFEPATH= python "$1" --help; }
"""
PROGRAMS = {
    "program.py": "from py_ecc.bls import G2Basic\nassert len(G2Basic.SkToPk(5)) == 48\n",
    "scheme.py": "from charm.toolbox.pairinggroup import *\nPairingGroup('SS512').random(G1)\n",
    "adapter": f"#!/bin/sh\nexec '{sys.executable}' '{ROOT}/tests/project/small_adapter.py'\n",
}


def each_block(language):
    found = [(page, i, code) for page in PAGES for i, code in enumerate(blocks(page, language))]
    return pytest.mark.parametrize(
        "code", [pytest.param(code, id=f"{page.stem}-{i + 1}") for page, i, code in found]
    )


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A clone, with the files that the pages suppose a reader to have."""
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    run("git", "clone", "-q", ROOT, clone := tmp_path / "clone")
    # The checkout may be shallow, and a page names the commit before the last.
    author = "-c", "user.name=test", "-c", "user.email=test@example.invalid"
    run("git", *author, "commit", "-qm", "A second commit", "--allow-empty", cwd=clone)
    shutil.copytree(ROOT / "tests/stored/groth16_v1/alt_bn128", clone, dirs_exist_ok=True)
    for name, text in PROGRAMS.items():
        (clone / name).write_text(text)
        (clone / name).chmod(0o755)
    # Python must import the built package, and not the clone's sources.
    monkeypatch.setenv("PYTHONSAFEPATH", "1")
    return clone


def test_every_block_is_of_a_kind_that_is_tested_or_is_plain_text():
    kinds = "python", "sh", "console", "c", "js", "text"
    assert [page.name for page in PAGES if blocks(page) != blocks(page, *kinds)] == []


@pytest.mark.firmware
@each_block("sh")
def test_a_shell_block_succeeds(folder, code):
    if "--replay" in code:
        # The adapter has a fault to replay, and a check that finds one exits with 1.
        code = 'amcl() { command amcl "$@" || [ $? = 1 ]; }\n' + code + "grep -q '<testcase' *.xml"
    run("bash", "-ec", DRY_RUNS + code.replace(" && ", "\n"), cwd=folder)


@pytest.mark.firmware
@each_block("console")
def test_a_command_prints_what_is_shown(folder, code):
    command, shown = code.removeprefix("$ ").split("\n", 1)
    printed = run("bash", "-c", f"{command} 2> /dev/null || true", cwd=folder)
    assert printed.split() == shown.split()


@pytest.mark.firmware
@each_block("c")
def test_a_block_of_c_runs_in_an_export(tmp_path, code):
    export.write(tmp_path, "p256")
    start = '#include "amcl.h"\nconst uint8_t seed[48] = {1}, digest[32] = {2};\nint main(void) {\n'
    (tmp_path / "example.c").write_text(start + code + "}\n")
    assert "warning" not in run("make", "-j2", "build/example", cwd=tmp_path)
    run(tmp_path / "build/example")


@pytest.mark.firmware
@each_block("js")
def test_a_block_of_javascript_is_an_adapter_that_passes(folder, code):
    (folder / "adapter.js").write_text(code)
    command = "amcl check --curve ed25519 --require fp.mul --ops fp -- node adapter.js"
    assert " 0 failed" in run(*command.split(), cwd=folder)
