"""A vector back end is a lanes header and one row of the table."""

import re
import shutil
from types import SimpleNamespace

import amcl
from amcl._native import available_backends, library, load_core
from amcl.toolkit import backends, generate
from amcl.toolkit.backends import BUILT_IN_BACKENDS, Backend
from amcl.toolkit.compiler import CSRC, compile_library
from amcl.toolkit.rsa_builds import machine_files
from support import ROOT

LANES = '#define PLAIN_LANES 2\n#include "lanes_plain.h"\n'
# The second is for a processor that this is not, so it needs no header here.
NEW_ROWS = Backend("new", "lanes_new.h", "__STDC__"), Backend("far", "lanes_far.h", "__far__")


def test_a_header_and_a_row_make_a_back_end(tmp_path, monkeypatch):
    csrc = shutil.copytree(CSRC, tmp_path / "csrc", ignore=shutil.ignore_patterns("generated"))
    (csrc / "generated").mkdir()
    (csrc / "vector/lanes_new.h").write_text(LANES)
    monkeypatch.setattr(generate, "BUILT_IN_BACKENDS", NEW_ROWS)
    for row in NEW_ROWS:
        monkeypatch.setitem(backends.VECTOR_BACKENDS, row.name, row)
    monkeypatch.setattr(generate, "BUILT_IN", ["alt_bn128"])
    monkeypatch.setattr(generate, "ON_VECTORS", ["alt_bn128"])
    generated = generate.generated_files().items()
    files = {path.name: text for path, text in generated if path.parts[0] == "csrc"}
    files |= machine_files()
    built = library.OtherBuild(path := compile_library(files, ["-DAMCL_ROLLED"], csrc))

    names = [library.ffi.string(built.amcl_backend_name(code)) for code in range(3)]
    assert names == [b"portable", b"new", b"far"]
    assert not built.amcl_backend_name(3)
    assert [built.amcl_backend_available(code) for code in range(4)] == [1, 1, 0, 0]
    core = load_core(path, "amcl_alt_bn128_new", "new")
    assert built.amcl_find_curve(b"alt_bn128", 1) == core.descriptor
    assert built.amcl_find_rsa_lanes(1) == built.pointer("amcl_rsa_lanes *", "amcl_rsa_new")

    G, group = amcl.curve("alt_bn128").G1.generator, core.subgroup("g1", core.field("fp"))
    point = group.mul_integer(group.decode(G.to_bytes("sec1"), "SEC1"), 3**99)
    assert group.encode(point, "SEC1", False) == (3**99 * G).to_bytes("sec1", compressed=False)


def test_the_package_has_the_back_ends_of_the_table():
    names = ["portable", *(backend.name for backend in BUILT_IN_BACKENDS)]
    assert list(library.BACKENDS) == names


def test_the_fastest_back_end_comes_first_unless_it_is_on_request(monkeypatch):
    monkeypatch.setattr(library, "lib", SimpleNamespace(amcl_backend_available=lambda code: 1))
    assert available_backends() == ["avx512", "avx2", "portable", "neon"]


def test_nothing_else_in_the_build_names_a_back_end():
    paths = [ROOT / "setup.py", ROOT / "Makefile", *(ROOT / "csrc").rglob("*.[ch]")]
    paths += [path for part in ("_native", "toolkit") for path in ROOT.glob(f"amcl/{part}/*.py")]
    names = re.compile("|".join(backend.name for backend in BUILT_IN_BACKENDS), re.IGNORECASE)
    naming = {
        path.name
        for path in paths
        if path.parent.name != "generated" and names.search(path.read_text(encoding="utf-8"))
    }
    headers = {backend.lanes for backend in BUILT_IN_BACKENDS}
    # These name a feature or a system header, and are no part of a back end.
    for_aes_and_sha = {"instructions.c", "aes_arm.h", "sha256_arm.h"}
    for_aes_and_sha |= {"aes_vaes.c", "aes_vaes512.c", "aes_vaes.h"}
    # The last names processors' features, which are spelled alike, and has a test of its own.
    assert naming - headers - for_aes_and_sha == {"backends.py", "_on_request.py", "x86_features.h"}
