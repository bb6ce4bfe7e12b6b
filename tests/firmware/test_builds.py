"""An export, built on this machine as its README says."""

import re

import pytest
from devices import DEVICES, Device, Library, newest_clang, run

import amcl
from amcl import export
from support import TINY, TINY_WITH_PAIRINGS

pytestmark = pytest.mark.firmware

SMALL = TINY | TINY_WITH_PAIRINGS
SECP192R1 = {
    "name": "Secp192r1",
    "form": "weierstrass",
    "p": 2**192 - 2**64 - 1,
    "a": -3,
    "b": 0x64210519E59C80E70FA7E9AB72243049FEB8DEECC146B9B1,
    "r": 0xFFFFFFFFFFFFFFFFFFFFFFFF99DEF836146BC9B1B4D22831,
    "cofactor": 1,
    "generator": (
        0x188DA80EB03090F67CBF20EB43A18800F4FF0AFD82FF1012,
        0x07192B95FFC8DA78631011ED6B24CDD573F977A11E794811,
    ),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    export.write(folder := tmp_path_factory.mktemp("an export"), ["p256", "bn254n"], 2048)
    return folder


def require_passes(folder, count, *options):
    output = Library(folder, Device("gcc"), *options).emulate(folder / "self_test.c")
    assert re.findall(r": (.*)", output) == ["passed"] * count


def test_make_and_the_example(folder):
    assert "warning" not in run("make", "-C", folder, "-j2", "all")
    assert run("make", "-sC", folder, "test") == "p256: passed\nbn254n: passed\nrsa2048: passed\n"
    assert run(folder / "build/example") == "Both parties have the same point.\n"


def test_make_starts_again_for_another_compiler(folder):
    run("make", "-C", folder, "-j2", "library")
    cross = "CC=arm-none-eabi-gcc", "AR=arm-none-eabi-ar", "CFLAGS=--specs=picolibc.specs"
    run("make", "-C", folder, target := "build/src/base/bytes.o", *cross)
    assert "elf32-littlearm" in run("arm-none-eabi-objdump", "-f", folder / target)
    assert run("make", "--no-print-directory", "-C", folder, target, *cross) == ""


def test_cmake_and_the_example_of_rsa(tmp_path):
    export.write(tmp_path, rsa_bits=2048, word_bits=64)
    run("cmake", "-S", tmp_path, "-B", tmp_path / "build")
    assert "-Os" in (tmp_path / "build/CMakeFiles/amcl.dir/flags.make").read_text()
    assert "warning" not in run("cmake", "--build", tmp_path / "build", "-j2")
    assert "100% tests passed" in run("ctest", "--test-dir", tmp_path / "build")
    assert run(tmp_path / "build/example") == "The message came back.\n"


def shown_by(library):
    return {line.split()[2] for line in run("nm", "-D", "--defined-only", library).splitlines()}


def test_the_shared_library_shows_only_the_names_of_the_header(folder):
    header = re.sub(r"/\*.*?\*/", "", (folder / "amcl.h").read_text(), flags=re.DOTALL)
    declared = set(re.findall(r"\b(amcl_\w+)\(", header))
    declared |= {"amcl_sha256", "amcl_sha384", "amcl_sha512"}
    assert "warning" not in run("make", "-C", folder, "-j2", "shared")
    assert shown_by(folder / "build/libamcl.so") == declared
    for program, output in (("example", "same point"), ("self_test", "rsa2048: passed")):
        linking = f"-L{folder}/build", "-lamcl", f"-Wl,-rpath,{folder}/build"
        run("gcc", folder / f"{program}.c", *linking, "-o", linked := folder / "build/linked")
        assert "libamcl.so" in run("ldd", linked)
        assert output in run(linked)


def test_cmake_builds_the_shared_library(tmp_path):
    export.write(tmp_path, "c1665")
    run("cmake", "-S", tmp_path, "-B", tmp_path / "build")
    run("cmake", "--build", tmp_path / "build", "-j2", "--target", "amcl_shared")
    shown = shown_by(tmp_path / "build/libamcl.so")
    assert shown == set(re.findall(r"amcl_\w+", (tmp_path / "symbols/amcl.map").read_text()))


def test_each_declaration_agrees_with_its_definition(tmp_path):
    export.write(tmp_path, ["bn254n", "ed25519", "curve25519", "ss512"], 2048)
    for name in ("bn254n", "ed25519", "curve25519", "ss512", "rsa2048"):
        source = tmp_path / f"src/generated/{name}.c"
        assert run("gcc", "-fsyntax-only", "-include", tmp_path / "amcl.h", source) == ""


def test_it_is_included_from_cpp(folder, tmp_path):
    run("make", "-C", folder, "-j2", "library")
    (source := tmp_path / "main.cpp").write_text(
        '#include "amcl.h"\n#include "amcl.h"\nint main() { return amcl_p256_self_test(); }\n'
    )
    strict = "-std=c++11", "-pedantic", "-Wall", "-Wextra", "-Werror", f"-I{folder}"
    run("g++", *strict, source, folder / "build/libamcl.a", "-o", tmp_path / "main")
    assert run(tmp_path / "main") == ""


def test_the_descriptors_keep_their_first_names(folder, tmp_path):
    (source := tmp_path / "names.c").write_text(
        """#include "amcl.h"
        const amcl_clearer *clearer(const amcl_curve *c) { return c->g1_clearer; }
        const amcl_lifter *lifter(const amcl_curve *c) { return c->g2_lifter; }
        const amcl_backend backends[] = {AMCL_BACKEND_AVX2, AMCL_BACKEND_AVX512};
        typedef char no_member_follows_p2[
            offsetof(amcl_ecies, p2) + sizeof(amcl_bytes) == sizeof(amcl_ecies) ? 1 : -1];
        const amcl_preparer *prepared(const amcl_curve *c) { return c->preparer; }"""
    )
    assert run("gcc", "-std=c99", "-Werror", "-fsyntax-only", f"-I{folder}", source) == ""


def test_it_has_no_heap_and_no_writable_global(folder):
    """A Library compiles with -Wvla -Werror, which rules out variable-length arrays."""
    objects = Library(folder, DEVICES["Cortex-M4"], "-Os", "-DAMCL_PRECOMPUTE=1").objects
    run("arm-none-eabi-ld", "-r", *objects, "-o", whole := folder / "build/whole.o")
    needed = {line.split()[1] for line in run("arm-none-eabi-nm", "-u", whole).splitlines()}
    of_the_compiler = {name for name in needed if name.startswith("__aeabi_")}
    assert needed - of_the_compiler == {"memcmp", "memcpy", "memmove", "memset"}
    code, data, bss = map(int, run("arm-none-eabi-size", whole).splitlines()[1].split()[:3])
    assert (code > 0, data, bss) == (True, 0, 0)


def test_a_broken_core_fails_the_self_test(tmp_path):
    export.write(tmp_path, "c1665")
    window = tmp_path / "src/group/window.h"
    window.write_text(window.read_text().replace("G(cneg)(r, negative);", ""))
    with pytest.raises(RuntimeError, match=r"c1665: FAILED at line \d+"):
        require_passes(tmp_path, 1, "-O1")


def test_the_newest_clang_has_no_warning(folder):
    assert Library(folder, Device(newest_clang()), "-O0").objects


@pytest.mark.parametrize(
    ("curves", "rsa_bits", "word_bits"),
    [
        ([SECP192R1, "ed448", "curve448", "mf254m", "p521"], 3072, 32),
        (["alt_bn128", "secp256k1", "mf254e"], 2304, 64),
        (["bls12_381", "curve25519"], 2048, 16),
    ],
)
def test_other_curves_and_sizes(tmp_path, curves, rsa_bits, word_bits):
    export.write(tmp_path, curves, rsa_bits, word_bits)
    require_passes(tmp_path, len(curves) + 1, "-O1", "-DAMCL_ROLLED", "-DAMCL_PRECOMPUTE=1")


@pytest.mark.parametrize(
    ("curves", "word_bits"),
    [(["bls12_377", "pallas"], 32), (["ss512"], 16), (["baby_jubjub", "ristretto255"], 64)],
    ids=["another tower", "a symmetric pairing", "no Weierstrass curve"],
)
def test_other_kinds_of_curve(tmp_path, curves, word_bits):
    export.write(tmp_path, curves, None, word_bits)
    require_passes(tmp_path, len(curves), "-O1", "-DAMCL_ROLLED", "-DAMCL_PRECOMPUTE=1")


@pytest.mark.exhaustive
@pytest.mark.filterwarnings("ignore::amcl.WeakCurveWarning")
@pytest.mark.parametrize("word_bits", [16, 32, 64])
@pytest.mark.parametrize("name", [*amcl.curve_names(), *SMALL])
def test_every_curve_alone(tmp_path, name, word_bits):
    curve = SMALL[name] | {"name": "tiny"} if name in SMALL else name
    export.write(tmp_path, [curve], None, word_bits)
    require_passes(tmp_path, 1, "-Os")
