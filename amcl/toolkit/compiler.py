"""Compiles C against the core's templates into a shared library, and caches the result."""

import hashlib
import json
import os
import platform
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from .backends import EXACT_FLOAT_FLAGS

_PACKAGE = Path(__file__).resolve().parent.parent
CSRC = _PACKAGE / "csrc" if (_PACKAGE / "csrc").is_dir() else _PACKAGE.parent / "csrc"
"""The core's sources: inside an installed package, or beside it in a checkout."""
_HOOKS = Path(__file__).with_name("checked_hooks.c")

_ZIG_TARGETS = {"win-amd64": "x86_64", "win-arm64": "aarch64", "win32": "x86"}
if sys.platform == "win32":
    # MinGW's clangs answer to these names too. LLVM's own `clang` wants MSVC's options.
    _ON_PATH: tuple[str, ...] = ("cc", "gcc")
    _SUFFIX = ".dll"
    # Python does not look on PATH for a library's libraries, such as libgcc. Zig obeys the last
    # of -static and -shared, and would make an archive.
    _LINKING: tuple[str, ...] = ("-s", "-static", "-shared")
    _ADVICE = "Run `pip install ziglang`, or install MinGW-w64's gcc (MSVC will not do)"
else:
    _ON_PATH = ("cc", "gcc", "clang")
    _SUFFIX, _LINKING = ".so", ("-lm",)
    _ADVICE = "Install gcc or clang (`apt install gcc libc6-dev`, `xcode-select --install`)"


class CompilerError(RuntimeError):
    """There is no C compiler or no place for its output, or it failed."""


def cache_folder() -> Path:
    if chosen := os.environ.get("AMCL_CACHE"):
        return Path(chosen).absolute()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "amcl").absolute()


def compile_library(
    files: Mapping[str, str], flags: Sequence[str], csrc: Path = CSRC, checked: bool = False
) -> Path:
    """Compile every .c among `files`, which maps a name to its text, into one library."""
    if checked:
        files = {**files, "hooks.c": _HOOKS.read_text(encoding="utf-8")}
        flags = [*flags, "-O1", "-DAMCL_CHECKED"]
    # -O0 undoes an -Ofast in CC, where `flags` has no level of its own.
    command = [*_compiler(), "-std=c99", "-fPIC", "-shared", "-O0", *flags, *EXACT_FLOAT_FLAGS]
    cache, fingerprint = cache_folder(), _fingerprint(files, command, csrc)
    try:
        if library := _cached(cache, fingerprint):
            return library
        cache.mkdir(mode=0o700, parents=True, exist_ok=True)
        # A library gets its name only when it is whole, so a rival or a killed build does no harm.
        with tempfile.TemporaryDirectory(
            "", "building-", cache, ignore_cleanup_errors=True
        ) as folder:
            for name, text in files.items():
                Path(folder, name).write_text(text, encoding="utf-8")
            sources = [str(Path(folder, name)) for name in files if name.endswith(".c")]
            # Only a checkout has generated/. Elsewhere, an include of ../LAYER goes by base/.
            includes = [f"-I{csrc / layer}" for layer in ("", "generated", "base")]
            _run(
                [*command, *includes, *sources, *_LINKING], output := Path(folder, f"out{_SUFFIX}")
            )
            try:
                return output.replace(cache / _library_name(fingerprint, output))
            except PermissionError:
                # Windows will not replace a library that a rival has built and loaded.
                if library := _cached(cache, fingerprint):
                    return library
                raise
    except OSError as error:
        raise CompilerError(
            f"cannot write the cache ({error}); name a folder in AMCL_CACHE"
        ) from None


def _compiler() -> list[str]:
    if sys.platform == "emscripten":
        raise CompilerError(
            "building a curve needs a C compiler, and a browser has none. The built-in curves and "
            "the checked builds of bn254n need no building; for others, install amcl on a computer"
        )
    try:
        words = _words(os.environ.get("CC", ""))
    except ValueError as error:
        raise CompilerError(f"CC is not a command that a shell could read: {error}") from None
    program, *options = words or _installed_compiler()
    # One relative path names different compilers in different folders, and the cache must know.
    return [str(Path(program).absolute()) if os.path.dirname(program) else program, *options]


def _words(command: str) -> list[str]:
    if sys.platform != "win32":
        return shlex.split(command)
    # There, a backslash or an apostrophe is part of a path, and `set CC=` keeps spaces unquoted.
    if os.path.isfile(command):
        return [command]
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters, lexer.escape, lexer.quotes = True, "", "", '"'
    return list(lexer)


def _installed_compiler() -> list[str]:
    """With none, it is the first name, whose libraries may still be in the cache."""
    on_path, zig = [[name] for name in _ON_PATH if shutil.which(name)], []
    if (package := find_spec("ziglang")) and package.origin:
        zig = [[sys.executable, os.path.dirname(package.origin), "cc", "-mcpu=baseline"]]
        if processor := _ZIG_TARGETS.get(sysconfig.get_platform()):
            zig[0] += ["-target", f"{processor}-windows-gnu"]
    # On Windows, gcc cannot build the vector back ends, and may be one for 32 bits.
    found = zig + on_path if sys.platform == "win32" else on_path + zig
    return found[0] if found else [_ON_PATH[0]]


def _library_name(fingerprint: str, library: Path) -> str:
    """It holds a hash of the contents, since loading a damaged library may crash the process."""
    return f"{fingerprint}-{hashlib.sha256(library.read_bytes()).hexdigest()[:32]}{_SUFFIX}"


def _cached(cache: Path, fingerprint: str) -> Path | None:
    """A damaged library is left for the next build to replace, in case a rival has done so."""
    for library in cache.glob(f"{fingerprint}-*{_SUFFIX}"):
        with suppress(OSError):
            if library.name == _library_name(fingerprint, library):
                return library
    return None


def _fingerprint(files: Mapping[str, str], command: Sequence[str], csrc: Path) -> str:
    templates = {
        path.relative_to(csrc).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in csrc.rglob("*.[ch]")
    }
    inputs = [sys.platform, platform.machine(), command, dict(files), templates]
    return hashlib.sha256(json.dumps(inputs, sort_keys=True).encode()).hexdigest()[:32]


def _run(command: list[str], output: Path) -> None:
    """In the caller's folder, where any relative path in CC starts."""
    program, command = command[0], [*command, "-o", str(output)]
    try:
        result = subprocess.run(command, capture_output=True, errors="replace")
    except FileNotFoundError:
        if Path(program).is_absolute() and Path(program).exists():
            problem = "the interpreter that it asks for was not found"
            raise CompilerError(f"the C compiler {program!r} cannot be run: {problem}") from None
        raise CompilerError(
            f"building a curve needs a C compiler, and {program!r} was not found. {_ADVICE}, "
            "or name yours in CC"
        ) from None
    except OSError as error:
        raise CompilerError(
            f"the C compiler {program!r} is not executable ({error.strerror}); make it so, or "
            "name another in CC"
        ) from None
    if result.returncode != 0:
        raise CompilerError(f"{shlex.join(command)} failed:\n{result.stderr}")
    if not output.exists():
        raise CompilerError(f"{program!r} wrote no library; name a C compiler in CC")
