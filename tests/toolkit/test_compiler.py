"""Whatever CC says and whatever the cache holds, a build is right or fails with its reason."""

import shutil
import subprocess

import pytest

import amcl
from amcl._native import available_backends
from amcl.toolkit.compiler import CompilerError, compile_library
from support import ROOT, output_of, python

PROBE = {"probe.c": "double rounded(double a) { return (a + 0x1.8p52) - 0x1.8p52; }\n"}
RUN_PROBE = """
import ctypes, sys
rounded = ctypes.CDLL({!r}).rounded
rounded.restype = ctypes.c_double
print(rounded(ctypes.c_double(2.25)), sys.float_info.min / 2 > 0)
"""
INEXACT = [
    f"{compiler} {flags}"
    for compiler in ("gcc", "clang")
    for flags in (
        "-funsafe-math-optimizations",
        "-Ofast -fno-finite-math-only",
        "-ffast-math",
        "-fassociative-math -fno-signed-zeros -fno-trapping-math",
    )
]
ON_VECTORS = """
import amcl
E = amcl.toolkit.build("alt_bn128", backend={!r})
print((3**99 * E.G1.generator).to_bytes().hex())
"""


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("AMCL_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def require_compiler(command):
    if not shutil.which(program := command.split()[0]):
        pytest.skip(f"there is no {program}")


def require_exact(library):
    """It rounds as it was written to, and loading it leaves Python's own tiny floats alone."""
    assert output_of(RUN_PROBE.format(str(library))) == "2.0 True"


def script(path, text, mode=0o755):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)
    path.chmod(mode)


DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 3],
    "partly zeroed": lambda data: data[:1024] + bytes(len(data) - 2048) + data[-1024:],
    "one bit": lambda data: data[:-1] + bytes([data[-1] ^ 1]),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_library_is_built_again(cache, damage):
    library = compile_library(PROBE, ["-O2"])
    whole = library.read_bytes()
    library.write_bytes(DAMAGE[damage](whole))
    rebuilt = compile_library(PROBE, ["-O2"])
    assert rebuilt.read_bytes() == whole
    assert list(cache.iterdir()) == [rebuilt]


@pytest.mark.parametrize("command", ["./mycc", "tools/../mycc", "sh ./mycc", "cc -include extra.h"])
def test_a_relative_path_in_cc_starts_at_the_callers_folder(cache, tmp_path, monkeypatch, command):
    script(tmp_path / "mycc", '#!/bin/sh\nexec cc "$@"\n')
    (tmp_path / "tools").mkdir()
    (tmp_path / "extra.h").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CC", command)
    require_exact(compile_library(PROBE, ["-O2"]))


def test_one_relative_cc_in_two_folders_is_two_compilers(cache, tmp_path, monkeypatch):
    monkeypatch.setenv("CC", "./mycc")
    for name in ("first", "second"):
        script(tmp_path / name / "mycc", f'#!/bin/sh\nexec cc -Drounded={name} "$@"\n')
        monkeypatch.chdir(tmp_path / name)
        assert name.encode() in compile_library(PROBE, []).read_bytes()


@pytest.mark.parametrize(
    ("text", "mode", "reason"),
    [
        ('#!/bin/sh\nexec cc "$@"\n', 0o644, r"mycc' is not executable \(Permission denied\)"),
        ("no program\n", 0o755, r"mycc' is not executable \(Exec format error\)"),
        ("#!/no/such/shell\n", 0o755, "the interpreter that it asks for was not found"),
        ("#!/bin/sh\n", 0o755, "wrote no library"),
    ],
)
def test_a_cc_that_cannot_compile_is_explained(cache, tmp_path, monkeypatch, text, mode, reason):
    script(tmp_path / "mycc", text, mode)
    monkeypatch.setenv("CC", str(tmp_path / "mycc"))
    with pytest.raises(CompilerError, match=reason):
        compile_library(PROBE, [])


def test_a_cc_with_an_open_quote_is_explained(cache, monkeypatch):
    monkeypatch.setenv("CC", "cc '-O2")
    with pytest.raises(CompilerError, match=r"CC is not a command.*quotation"):
        compile_library(PROBE, [])


@pytest.mark.parametrize("flags", [["-O2"], []], ids=["with a level", "with none"])
@pytest.mark.parametrize("command", INEXACT)
def test_the_toolkit_undoes_inexact_flags(cache, monkeypatch, command, flags):
    require_compiler(command)
    monkeypatch.setenv("CC", command)
    require_exact(compile_library(PROBE, flags))


@pytest.mark.parametrize("command", ["gcc -Werror", "clang -Werror"])
def test_the_toolkits_own_flags_draw_no_warning(cache, monkeypatch, command):
    require_compiler(command)
    monkeypatch.setenv("CC", command)
    require_exact(compile_library(PROBE, ["-O2"]))


@pytest.mark.parametrize(
    ("compiler", "in_cc", "in_cflags"),
    [("gcc", "-funsafe-math-optimizations", "-Ofast"), ("clang", "-Ofast", "-ffast-math")],
)
def test_setup_undoes_inexact_flags(tmp_path, compiler, in_cc, in_cflags):
    """A recorder takes the compiler's place, and the flags that it saw then build the probe."""
    require_compiler(compiler)
    pytest.importorskip("setuptools")
    recorder, log = tmp_path / "recorder", tmp_path / "log"
    script(recorder, f'#!/bin/sh\necho "$@" >> "{log}"\n')
    folders = "--build-temp", tmp_path / "temp", "--build-lib", tmp_path / "lib"
    env = {"CC": f"{recorder} {in_cc}", "CFLAGS": in_cflags}
    result = python("setup.py", "-q", "build_ext", *folders, env=env, cwd=ROOT)
    assert result.returncode == 0, result.stderr

    def flags_of(word):
        lines = (line.split() for line in log.read_text().splitlines() if word in line)
        return {tuple(w for w in line if w.startswith(("-f", "-O", "-shared"))) for line in lines}

    [compiling], linkings = flags_of("-c csrc/generated/bls12_381"), flags_of("-shared")
    (tmp_path / "probe.c").write_text(PROBE["probe.c"])
    visible = "-fvisibility=default"
    subprocess.run([compiler, *compiling, visible, "-c", "probe.c"], cwd=tmp_path, check=True)
    assert linkings
    for linking in linkings:
        subprocess.run([compiler, *linking, "probe.o", "-o", "probe.so"], cwd=tmp_path, check=True)
        require_exact(tmp_path / "probe.so")


def on_vectors(command):
    """Rolled loops compile sooner."""
    require_compiler(command)
    backend = next(name for name in (*available_backends(), "plain_4") if name != "portable")
    return python("-c", ON_VECTORS.format(backend), env={"CC": f"{command} -DAMCL_ROLLED"})


@pytest.mark.parametrize(
    "command",
    [INEXACT[0], *(pytest.param(INEXACT[i], marks=pytest.mark.slow) for i in (1, 4, 5))],
)
def test_inexact_flags_give_right_points_on_vectors(command):
    result, right = on_vectors(command), 3**99 * amcl.curve("alt_bn128").G1.generator
    assert result.stdout.strip() == right.to_bytes().hex(), result.stderr


def test_a_back_end_that_was_compiled_wrongly_is_refused():
    """Nothing undoes this flag, which cuts the constants of the lanes to 24 bits."""
    result = on_vectors("gcc -fsingle-precision-constant")
    assert (result.returncode, result.stdout) == (1, "")
    assert "BackendError" in result.stderr
    assert "gave a wrong answer" in result.stderr
