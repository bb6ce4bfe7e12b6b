"""What only Windows does. tests/windows.args names the other tests that reach its own code."""

import ctypes
import os
import re
import shutil
import sys
import sysconfig
from pathlib import Path

import pytest

import amcl
from amcl import check
from amcl._files import PRIVATE, create_file, replace_file
from amcl._native import available_backends, word_bits
from amcl.check.process import CommandAdapter
from amcl.toolkit import compiler
from amcl.toolkit.backends import BUILT_IN_BACKENDS
from permissions import access_rules, is_private
from support import output_of

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="this is not Windows")

PACKAGE = Path(amcl.__file__).parent
ECHO = """
import json, sys
for line in sys.stdin:
    print(json.dumps({"id": json.loads(line)["id"], "result": sys.argv[1:]}), flush=True)
"""


def test_the_wheel_has_64_bit_words_and_five_modules_with_no_litter():
    assert word_bits() == 64
    built = [path for path in PACKAGE.rglob("*") if path.suffix in (".pyd", ".pdb", ".lib")]
    assert sorted(path.name.split(".")[0] for path in built) == [
        *(f"_bn254n_checked_{bits}" for bits in (16, 32, 64)),
        "_core",
        "_direct",
    ]


def test_the_modules_need_only_windows_and_pythons_stable_dll():
    has_no_gil = sysconfig.get_config_var("Py_GIL_DISABLED")
    python = f"python3{sys.version_info.minor}t" if has_no_gil else "python3"
    needed = {
        name.decode().lower()
        for path in PACKAGE.rglob("*.pyd")
        for name in re.findall(rb"([\w-]+)\.dll\0", path.read_bytes())
    }
    assert {name for name in needed if not name.startswith("api-ms-win-crt-")} == {
        "kernel32",
        python,
    }


def test_every_back_end_that_the_processor_runs_is_found():
    if flags := os.environ.get("LINUX_CPU_FLAGS"):  # under wine
        features = set(flags.split())
    else:
        has = ctypes.windll.kernel32.IsProcessorFeaturePresent
        features = {
            name for name, code in (("avx2", 40), ("fma", 40), ("avx512f", 41)) if has(code)
        }
    on_x86 = [each for each in BUILT_IN_BACKENDS if each.architecture == "__x86_64__"]
    expected = {each.name for each in on_x86 if features.issuperset(each.features)}
    assert set(available_backends()) == {"portable", *expected}


def test_a_replaced_file_keeps_its_access_list(tmp_path):
    public, private = tmp_path / "public", tmp_path / "private"
    create_file(public, [b"old"])
    create_file(private, [b"old"], PRIVATE)
    before = access_rules(public), access_rules(private)
    for path in (public, private):
        replace_file(path, [b"new\n"])
        assert path.read_bytes() == b"new\n"
    entries = [re.findall(r"\(.*\)", each) for each in before]
    assert [re.findall(r"\(.*\)", access_rules(path)) for path in (public, private)] == entries
    assert (is_private(public), is_private(private)) == (False, True)


@pytest.mark.skipif("LINUX_CPU_FLAGS" in os.environ, reason="wine keeps an access list as a mode")
def test_a_private_file_inherits_nothing(tmp_path):
    create_file(path := tmp_path / "private", [b""], PRIVATE)
    assert access_rules(path).startswith("D:P")


def test_an_error_in_making_a_private_file_names_its_path(tmp_path):
    with pytest.raises(FileNotFoundError) as caught:
        create_file(path := tmp_path / "absent" / "token", [b""], PRIVATE)
    assert caught.value.filename == str(path)


@pytest.fixture
def batch_file(tmp_path, monkeypatch):
    """A command on PATH like npx, which is a batch file in a folder with a space in its name."""
    (folder := tmp_path / "my tools").mkdir()
    (folder / "echo.py").write_text(ECHO)
    (folder / "adapter.cmd").write_text(f'@"{sys.executable}" -S "%~dp0echo.py" %*\n')
    monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)
    return "adapter"


def test_a_batch_file_is_found_as_a_shell_would_find_it(batch_file):
    adapter = CommandAdapter([batch_file, "two words", "C:\\a\\b"], 60)
    try:
        assert adapter.ask({"id": 1})["result"] == ["two words", "C:\\a\\b"]
    finally:
        adapter.close()


@pytest.mark.parametrize("word", ["a&b", "a|b", "%PATH%", 'a"b', "a>b", "a^b", "a\nb"])
def test_a_batch_file_gets_no_word_that_cmd_would_obey(batch_file, word):
    with pytest.raises(amcl.Error, match=r"cmd\.exe runs a batch file"):
        check.run([batch_file, word], "p256", ops="fp.add", cases=1)


def test_a_trailing_dot_does_not_hide_a_batch_file(batch_file):
    with pytest.raises(amcl.Error, match=r"cmd\.exe runs a batch file"):
        check.run([shutil.which(batch_file) + ".", "a&b"], "p256", ops="fp.add", cases=1)


def test_a_negative_status_is_no_exception():
    from amcl.check.windows_child import describe_exit

    assert describe_exit(0xFFFFFFFF) == "it exited with status 4294967295"
    assert describe_exit(0xC0000005) == "it ended with the exception 0xC0000005"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (r"C:\tools\gcc.exe -O1", [r"C:\tools\gcc.exe", "-O1"]),
        (r'"C:\Program Files\gcc" -I"a b\c"', [r"C:\Program Files\gcc", r"-Ia b\c"]),
        (r"C:\Users\O'Neil\#1\gcc", [r"C:\Users\O'Neil\#1\gcc"]),
    ],
)
def test_cc_is_read_as_windows_writes_it(monkeypatch, text, words):
    monkeypatch.setenv("CC", text)
    assert compiler._compiler() == words


def test_cc_may_be_a_path_with_spaces_and_no_quotes(tmp_path, monkeypatch):
    (path := tmp_path / "my gcc.exe").touch()
    monkeypatch.setenv("CC", str(path))
    assert compiler._compiler() == [str(path)]


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.delenv("CC", raising=False)
    monkeypatch.setenv("AMCL_CACHE", str(folder := tmp_path / "my cache"))
    return folder


def test_with_no_compiler_the_toolkit_says_which_to_install(cache, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(compiler, "find_spec", lambda name: None)
    with pytest.raises(compiler.CompilerError, match="pip install ziglang"):
        compiler.compile_library({"empty.c": "int x;"}, [])


@pytest.mark.parametrize("options", [{}, {"word_bits": 32, "checked": True}], ids=str)
def test_the_toolkit_builds_and_loads_a_curve(cache, options):
    program = f"""
import amcl
print((3**99 * amcl.toolkit.build("p256", **{options}).G.generator).to_bytes().hex())
"""
    assert output_of(program) == (3**99 * amcl.curve("p256").G.generator).to_bytes().hex()
    assert [path.suffix for path in cache.iterdir()] == [".dll"]


def test_a_rivals_loaded_library_is_used_and_not_replaced(cache, monkeypatch):
    files = {"answer.c": "int answer(void) { return 42; }"}
    library = compiler.compile_library(files, ["-O2"])
    library.rename(spare := cache / "spare")

    def build_while_a_rival_finishes(command, output):
        for place in (output, library):
            shutil.copy(spare, place)
        assert ctypes.CDLL(str(library)).answer() == 42

    monkeypatch.setattr(compiler, "_run", build_while_a_rival_finishes)
    assert compiler.compile_library(files, ["-O2"]) == library
