"""`amcl adapter`: writes an adapter to start from, and a CI job that checks it."""

import os
import shlex
import sys
from argparse import Namespace
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from string import Template
from typing import NamedTuple

from .._arguments import choose
from .._files import create_file
from ..errors import Error

WORKFLOW = ".github/workflows/amcl-check.yml"
_FILES = Path(__file__).with_name("starter_files")


class Starter(NamedTuple):
    files: tuple[str, ...]
    """The first is the one to edit."""
    command: str
    build: str = ""
    toolchain: str = ""
    """The workflow's step that installs it, if the runner's own will not do."""


def _action(name: str, *inputs: str) -> str:
    return "\n".join([f"uses: actions/{name}", "        with:", *(" " * 10 + i for i in inputs)])


STARTERS = {
    "python": Starter(("adapter.py",), "python3 adapter.py"),
    "go": Starter(
        ("main.go", "go.mod"),
        "./adapter",
        "go build -o adapter .",
        _action("setup-go@v6", "go-version: stable"),
    ),
    "rust": Starter(
        ("src/main.rs", "Cargo.toml"), "target/release/adapter", "cargo build --release"
    ),
    "javascript": Starter(
        ("adapter.mjs",), "node adapter.mjs", "", _action("setup-node@v6", "node-version: lts/*")
    ),
    "java": Starter(
        ("Adapter.java", "Wire.java"),
        "java -cp classes Adapter",
        "javac -d classes Adapter.java Wire.java",
        _action("setup-java@v5", "distribution: temurin", 'java-version: "21"'),
    ),
    "c": Starter(("adapter.c", "wire.c", "wire.h", "Makefile"), "./adapter", "make"),
}


def _workflow(starter: Starter) -> str:
    steps = starter.toolchain, starter.build and f"run: {starter.build}"
    return Template((_FILES / "workflow.yml").read_text(encoding="utf-8")).substitute(
        steps="".join(f"      - {step}\n" for step in steps if step), command=starter.command
    )


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _create_all(files: Mapping[Path, str]) -> None:
    """Nothing is overwritten. After an error or Ctrl-C, whatever was made is taken away."""
    for path in files:
        if os.path.lexists(path):
            raise Error(f"{str(path)!r} exists already; move it, or name a new folder")
        for parent in path.parents:
            if os.path.lexists(parent) and not parent.is_dir():
                raise Error(f"{str(parent)!r} is a file, not a folder; name a new folder")
    with ExitStack() as undo:
        for path, text in files.items():
            for parent in reversed(path.parents):
                if not parent.is_dir():
                    parent.mkdir()
                    undo.callback(_remove_if_empty, parent)
            create_file(path, [text.encode()])
            undo.callback(path.unlink)
        undo.pop_all()


def _command_to_enter(folder: Path) -> str:
    """For PowerShell or a POSIX shell. No name becomes an option, a command or a control code."""
    name = os.path.join(os.curdir, folder)
    if sys.platform == "win32":
        quotes = "'\u2018\u2019\u201a\u201b"  # PowerShell takes them all alike
        return "cd -LiteralPath '" + "".join(c * (1 + (c in quotes)) for c in name) + "'"
    if name.isprintable():
        return f"cd {shlex.quote(name)}"
    escaped = (
        chr(byte) if 32 <= byte < 127 and byte not in b"'\\" else f"\\{byte:03o}"
        for byte in os.fsencode(name)
    )
    return f"cd $'{''.join(escaped)}'"


def run(arguments: Namespace) -> int:
    language, folder = arguments.language, arguments.folder
    starter = choose(STARTERS, language, "there is no starting adapter in")
    files = {name: (_FILES / language / name).read_text(encoding="utf-8") for name in starter.files}
    files[WORKFLOW] = _workflow(starter)
    _create_all({folder / name: text for name, text in files.items()})
    check = f"amcl check --curve bls12_381 -- {starter.command}"
    print(f"Wrote {', '.join(files)}. To check it:\n")
    for command in filter(None, (_command_to_enter(folder), starter.build, check)):
        print(f"    {command}")
    print(f"\nThen call your own library in {starter.files[0]}, at CALL YOUR LIBRARY HERE.")
    print(f"For CI, copy {WORKFLOW} to your repository, and set its working-directory.")
    return 0
