"""What can be known of a build with MSVC where there is none: its commands, and the C it reads."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from shutil import which

import pytest

from support import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="not Linux")]

RECORDER = f"""#!{sys.executable} -S
import json, sys
with open(sys.argv[0] + ".log", "a") as log:
    log.write(json.dumps(sys.argv[1:]) + "\\n")
"""
# Clang knows MSVC's options and macros. This takes away what it has and MSVC has not.
AS_MSVC = [
    *("--target=x86_64-pc-windows-msvc", "/Zs", "/X", "/WX"),
    *("/U__clang__", "/U__SIZEOF_INT128__", "/clang:-pedantic", "-Wvla"),
    *("-Qunused-arguments", "-Wno-unused-function"),
]
GCCS_WORDS = re.compile(r"\b__(?:builtin_\w+|attribute__|int128|thread|typeof__)\b")
# Microsoft's headers are not here.
RUNTIME = {
    "string.h": """#include <stddef.h>
        void *memcpy(void *, const void *, size_t), *memmove(void *, const void *, size_t);
        void *memset(void *, int, size_t);
        int memcmp(const void *, const void *, size_t), strcmp(const char *, const char *);
    """,
    "stdio.h": "extern struct file *stderr;\nint fprintf(struct file *, const char *, ...);\n",
    "stdlib.h": "void abort(void);\n",
}


def build(folder, compiler):
    for tool in ("cl.exe", "link.exe"):
        (folder / tool).write_text(RECORDER)
        (folder / tool).chmod(0o755)
    windows = {"_PYTHON_HOST_PLATFORM": "win-amd64", "DISTUTILS_USE_SDK": "1", "PATH": str(folder)}
    return subprocess.run(
        [sys.executable, "setup.py", "build_ext", "--compiler=msvc", "-b", folder, "-t", folder],
        cwd=ROOT,
        env=os.environ | windows | {"AMCL_COMPILER": compiler},
        capture_output=True,
        text=True,
    )


@pytest.fixture(scope="module")
def commands(tmp_path_factory):
    result = build(folder := tmp_path_factory.mktemp("msvc"), "msvc")
    assert result.returncode == 0, result.stderr
    return {
        tool: list(map(json.loads, (folder / f"{tool}.exe.log").read_text().splitlines()))
        for tool in ("cl", "link")
    }


def test_every_module_is_linked_but_the_one_with_64_bit_words(commands):
    outputs = [word for words in commands["link"] for word in words if word.startswith("/OUT:")]
    names = sorted(Path(word).name.split(".")[0] for word in outputs)
    assert names == ["_bn254n_checked_16", "_bn254n_checked_32", "_core", "_direct"]


def test_no_option_is_gccs(commands):
    for words in commands["cl"]:
        assert "/std:c11" in words
    for words in commands["cl"] + commands["link"]:
        assert not [word for word in words if word.startswith(("-O", "-f", "-g", "-W"))]


@pytest.mark.skipif(not which("clang"), reason="there is no clang")
def test_the_core_needs_no_extension_of_gccs(commands, tmp_path):
    for name, text in RUNTIME.items():
        (tmp_path / name).write_text(text)
    text = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("csrc/**/*.[ch]"))
    options = [*AS_MSVC, "/imsvc", tmp_path, *{f"/D{w}=@" for w in GCCS_WORDS.findall(text)}]
    # Only these two include Python.h.
    ours = [words for words in commands["cl"] if not {"_core.c", "_direct.c"} & file_names(words)]
    assert len(ours) > len(list(ROOT.glob("csrc/**/*.c")))
    for words in ours:
        command = ["clang", "--driver-mode=cl", *words, *options]
        result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
        assert result.returncode == 0, result.stderr


def file_names(words):
    return {Path(word).name for word in words}


def test_an_unknown_compiler_is_refused(tmp_path):
    assert "choose zig or msvc" in build(tmp_path, "gcc").stderr
