"""Compiles C against the core's templates into a shared library, and caches the result."""

import hashlib
import json
import os
import platform
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from .backends import EXACT_FLOAT_FLAGS

_PACKAGE = Path(__file__).resolve().parent.parent
CSRC = _PACKAGE / "csrc" if (_PACKAGE / "csrc").is_dir() else _PACKAGE.parent / "csrc"
"""The core's sources: inside an installed package, or beside it in a checkout."""


class CompilerError(RuntimeError):
    """There is no C compiler or no place for its output, or it failed."""


def cache_folder() -> Path:
    if chosen := os.environ.get("AMCL_CACHE"):
        return Path(chosen).absolute()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "amcl").absolute()


def compile_library(files: Mapping[str, str], flags: Sequence[str], csrc: Path = CSRC) -> Path:
    """Compile every .c among `files`, which maps a name to its text, into one library."""
    # -O0 undoes an -Ofast in CC, where `flags` has no level of its own.
    command = [*shlex.split(os.environ.get("CC") or "cc"), "-std=c99", "-fPIC", "-shared", "-O0"]
    command += [*flags, *EXACT_FLOAT_FLAGS]
    library = cache_folder() / f"{_fingerprint(files, command, csrc)}.so"
    if library.exists():
        return library
    try:
        library.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        workplace = tempfile.TemporaryDirectory(prefix="building-", dir=library.parent)
    except OSError as error:
        raise CompilerError(
            f"cannot write the cache ({error}); name a folder in AMCL_CACHE"
        ) from None
    # A library gets its name only when it is whole, so a rival or a killed build does no harm.
    with workplace as folder:
        for name, text in files.items():
            Path(folder, name).write_text(text, encoding="utf-8")
        sources = [name for name in files if name.endswith(".c")]
        includes = f"-I{csrc}", f"-I{csrc / 'generated'}"
        _run([*command, *includes, *sources, "-lm", "-o", "out.so"], folder)
        Path(folder, "out.so").replace(library)
    return library


def _fingerprint(files: Mapping[str, str], command: Sequence[str], csrc: Path) -> str:
    templates = {
        path.relative_to(csrc).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in csrc.rglob("*.[ch]")
    }
    inputs = [sys.platform, platform.machine(), command, dict(files), templates]
    return hashlib.sha256(json.dumps(inputs, sort_keys=True).encode()).hexdigest()[:32]


def _run(command: list[str], folder: str) -> None:
    try:
        result = subprocess.run(command, cwd=folder, capture_output=True, errors="replace")
    except FileNotFoundError:
        raise CompilerError(
            f"building a curve needs a C compiler, and {command[0]!r} was not found. Install gcc "
            "or clang (`apt install gcc libc6-dev`, `xcode-select --install`), or name yours in CC"
        ) from None
    if result.returncode != 0:
        raise CompilerError(f"{shlex.join(command)} failed:\n{result.stderr}")
