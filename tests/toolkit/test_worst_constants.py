"""A checked build's bounds do not depend on the data, but they do on a curve's small constants, on
its number of digits and on its field excess. These builds pair the worst of each that the toolkit
allows. Their results are nonsense: the test is that no bound fails.
"""

import re
import shutil

import pytest

from amcl.toolkit import compiler, layout
from amcl.toolkit.emit import curve_files
from amcl_reference.params import CURVES
from support import ROOT, python

EXERCISE = """
import sys
from amcl._native import load_core
core = load_core(sys.argv[1], "amcl_worst")
k, groups = bytes(range(core.field("fr").size)), [core.subgroup("g1", core.field("fp"))]
if core._curve.pairing:
    groups += [core.subgroup("g2", core.field("fp2")), core.target_group()]
    groups[2].pairing_product([groups[0].identity()], [groups[1].identity()], None)
for group in groups:
    group.in_subgroup(group.mul(group.identity(), k))
    group.to_coordinates(group.identity())
"""

CASES = [
    ("bls12_381", {"XI": 3, "G1_SMALL_B3": 3, "G2_SMALL_B3": 3}),
    (
        "bls12_381",
        {"XI": 15, "G1_SMALL_B3": 15, "G2_SMALL_B3": 15, "TWIST_IS_M": 0, "FAMILY_IS_BN": 1},
    ),
    ("p384", {"G1_SMALL_B3": 3}),
    ("p384", {"G1_SMALL_B3": 15}),
    ("p384", {"G1_SMALL_B3": 15, "G1_A_IS_ZERO": 1}),
    ("p384", {"G1_A_IS_MINUS_3": 0}),
    ("ed448", {}),
    ("curve448", {}),
]


def replaced(text, pattern, replacement):
    text, count = re.subn(pattern, replacement, text)
    assert count
    return text


@pytest.mark.parametrize(("name", "flags"), CASES)
def test_the_lazy_field_has_room(tmp_path, name, flags):
    params = CURVES[name]
    files = curve_files(params, "worst", vector=False, table=False)
    assert "#define FP_BASE_BITS 58" in files["worst.h"]
    for flag, value in flags.items():
        files["worst.h"] = replaced(files["worst.h"], rf"(#define {flag}) \d+", rf"\1 {value}")
    files["hooks.c"] = (ROOT / "amcl/toolkit/checked_hooks.c").read_text()

    csrc = shutil.copytree(ROOT / "csrc", tmp_path / "csrc")
    least_excess = layout.LAZY_EXCESS["pairing" if params.pairing else params.form]
    lazy = (csrc / "field/lazy.h").read_text()
    lazy = replaced(lazy, r"#define ROOM .*", f"#define ROOM ((int64_t)1 << {least_excess})")
    lazy = replaced(lazy, r"units \* DIGITS <", f"units * {layout.LAZY_MAX_DIGITS[58]} <")
    (csrc / "field/lazy.h").write_text(lazy)

    result = python("-c", EXERCISE, compiler.compile_library(files, ["-DAMCL_CHECKED"], csrc))
    assert (result.returncode, result.stderr) == (0, "")
