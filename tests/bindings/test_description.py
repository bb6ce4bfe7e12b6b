"""The one description of an export's API, and the bridge that is made from it."""

import re

import pytest

from amcl import Error, export
from amcl.cli import main
from amcl.export import bindings
from amcl.export.bindings import LANGUAGES
from amcl.export.parts import curve_part, rsa_part
from amcl.toolkit import parameters
from support import ROOT

KINDS = ["bn254n", "p256", "ed25519", "curve25519", "ristretto255", "ss512"]


@pytest.mark.parametrize("name", [*KINDS, "rsa"])
def test_every_function_reaches_the_bindings(name):
    api = (rsa_part(2048) if name == "rsa" else curve_part(parameters(name), 64)).api
    called = " ".join(method.expression for method in api.methods.values())
    left = {
        each.removeprefix(f"amcl_{api.name}_") for each in api.symbols if f"{each}(" not in called
    }
    # A binding has the tests themselves, and the BLS functions that take every choice.
    of_one_mode = {"sign", "verify", "aggregate_verify", "pop_prove", "pop_verify"}
    of_keys = (
        {"secret_key_is_valid", "g1_is_key"} if "25519" in name or name == "ristretto255" else set()
    )
    assert left <= {"self_test", *(f"bls_{each}" for each in of_one_mode), *of_keys}


def test_the_released_declarations_are_all_still_there(tmp_path):
    def statements(header):
        code = re.sub(r"/\*.*?\*/|\\\n", " ", header, flags=re.DOTALL)
        found = re.findall(r"^#define .*|^(?:int|void) [^;]*", code, re.MULTILINE)
        return {" ".join(each.split()) for each in found}

    export.write(tmp_path, ["bn254n", "ed25519", "curve25519"], 2048)
    released = statements((ROOT / "tests/stored/amcl_v1.h.txt").read_text())
    assert len(released) > 100
    assert released - statements((tmp_path / "amcl.h").read_text()) == set()


@pytest.mark.parametrize(
    ("language", "config", "word_bits"),
    [("c", ".", 32), ("javascript", "c", 32), ("rust", "c", 64), ("go", "internal/core/c", 64)],
)
def test_the_default_size_of_a_word(tmp_path, language, config, word_bits):
    assert main(["export", "--curve", "c1665", "--language", language, str(tmp_path)]) == 0
    text = (tmp_path / config / "src/include/amcl_config.h").read_text()
    assert f"AMCL_WORD_BITS {word_bits}\n" in text


@pytest.mark.parametrize("language", LANGUAGES)
def test_one_command_gives_one_package(tmp_path, language):
    for name in "ab":
        export.write(tmp_path / name, "c1665", language=language)
    assert len({(tmp_path / name / ".amcl-export.json").read_text() for name in "ab"}) == 1


def test_what_a_tool_has_built_is_kept_and_passed_over(tmp_path):
    export.write(tmp_path, "c1665", language="rust")
    for name in (built := ("Cargo.lock", "amcl-0.1.0.tgz")):
        (tmp_path / name).touch()
    for _ in range(2):
        export.write(tmp_path, "c1665", language="go")
    assert all((tmp_path / name).exists() for name in built)


def test_an_unknown_language_is_refused(tmp_path):
    with pytest.raises(Error, match="'Go!' is none of the languages c, go, rust, java"):
        export.write(tmp_path / "new", "p256", language="Go!")
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["type"], "type would clash with a word"),
        (["public_key"], "public_key would clash with the type PublicKey"),
        (["my_test", "my"], "my_test would clash with the tests of my"),
        (["a_1", "a1"], "a1 would clash with the curve a_1"),
    ],
)
def test_a_name_that_a_language_cannot_take_is_refused(names, cause):
    part = curve_part(parameters("c1665"), 64)
    with pytest.raises(Error, match=cause):
        bindings.package("go", [part._replace(name=name) for name in names], {}, {})
