"""The command's output, when its reader leaves or its encoding is a legacy one."""

import os
import subprocess
import sys

import pytest

from support import python

ALWAYS_NULL = """
import json, sys
for line in sys.stdin:
    print(json.dumps({"id": json.loads(line)["id"], "result": None}), flush=True)
"""
WRONG_ADAPTER = "--", sys.executable, "-S", "-c", ALWAYS_NULL
CASES = "--curve", "p256", "--ops", "fp.add"


@pytest.mark.parametrize(
    ("arguments", "unbuffered", "status"),
    [
        (["vectors", *CASES], "", 0),
        (["vectors", *CASES, "--cases", "1"], "", 0),
        (["check", *CASES, "--cases", "1", *WRONG_ADAPTER], "1", 1),
        (["radix", "256"], "", 0),
        (["radix", "256"], "1", 2),
    ],
    ids=["long", "short", "a verdict", "finished", "cut short"],
)
def test_a_closed_pipe_ends_a_command_quietly(arguments, unbuffered, status):
    reading, writing = os.pipe()
    os.close(reading)
    command, env = [sys.executable, "-m", "amcl", *arguments], {"PYTHONUNBUFFERED": unbuffered}
    with open(writing, "wb") as pipe:
        result = subprocess.run(
            command, stdout=pipe, stderr=subprocess.PIPE, env=os.environ | env, text=True
        )
    complaints = [line for line in result.stderr.splitlines() if not line.endswith(" cases")]
    assert (result.returncode, complaints) == (status, [])


@pytest.mark.parametrize("code_page", ["cp437", "cp1252"])
def test_what_a_code_page_lacks_is_escaped(tmp_path, code_page):
    result = python("-m", "amcl", "notebooks", tmp_path / "ж", env={"PYTHONIOENCODING": code_page})
    assert (result.returncode, result.stderr) == (0, "")
    assert r"\u0436" in result.stdout
