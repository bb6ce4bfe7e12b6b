"""A checked build's bounds do not depend on the data, but they do on a curve's small constants, on
its number of digits and on its field excess. These builds pair the worst of each that the toolkit
allows. Their results are nonsense: the test is that no bound fails.
"""

import re
import shutil

import pytest

from amcl.toolkit import compiler, layout, moduli
from amcl.toolkit.emit import curve_files
from amcl_reference.params import CURVES
from support import ROOT, python

EXERCISE = """
import sys
from amcl._native import load_core
core = load_core(sys.argv[1], "amcl_worst")
k, groups = bytes(range(core.field("fr").size)), [core.subgroup("g1", core.field("fp"))]
if core.descriptor.pairing:
    groups += [core.subgroup("g2", core.field("fp2")), core.target_group()]
    groups[2].pairing_product([(groups[0].identity(), groups[1].identity(), None)], None)
    core.field("fp2").sqrt(bytes(core.field("fp2").size))
for group in groups:
    group.in_subgroup(group.mul(group.identity(), k))
    group.to_coordinates(group.identity())
"""


def tower(xi, b3, is_bn, twist_is_m):
    flags = {"XI": xi, "FAMILY_IS_BN": is_bn, "TWIST_IS_M": twist_is_m}
    return flags | {"G1_SMALL_B3": b3, "G2_SMALL_B3": b3}


def general_tower(minus_i_squared, xi, b3, is_bn, twist_is_m):
    flags = {"MINUS_I_SQUARED": minus_i_squared, "G2_SMALL_B3": 0}
    return tower(xi, b3, is_bn, twist_is_m) | flags


CASES = [
    ("bls12_377", general_tower(15, 15, 15, 1, 1)),
    ("bls12_377", general_tower(15, 3, 3, 0, 0)),
    ("bls12_377", general_tower(3, 3, 3, 1, 0)),
    ("bls12_377", general_tower(3, 0, 3, 0, 1)),
    ("bls12_381", tower(1, 15, 0, 1) | {"G1_ORDER_IS_EVEN": 1}),
    ("bn254n", tower(1, 3, 0, 1) | {"G1_ORDER_IS_EVEN": 1}),
    ("ss512", {}),
    ("p384", {"G1_SMALL_B3": 3, "G1_ORDER_IS_EVEN": 1}),
    ("p384", {"G1_SMALL_B3": 15, "G1_ORDER_IS_EVEN": 1}),
    ("p384", {"G1_SMALL_B3": 15, "G1_A_IS_ZERO": 1, "G1_ORDER_IS_EVEN": 1}),
    ("ed448", {"G1_A_SIGN": 0}),
    ("bls12_381", tower(1, 15, 1, 1)),
    ("bls12_381", tower(1, 15, 0, 0)),
    ("bn254n", tower(3, 15, 1, 1)),
    ("bn254n", tower(1, 3, 0, 0)),
    ("bn254n", tower(15, 15, 0, 1)),
    ("bn254n", tower(15, 3, 1, 0)),
    ("p521", {"G1_SMALL_B3": 3}),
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
    files = curve_files(params, "worst", vectors=(), table=False)
    for flag, value in flags.items():
        files["worst.h"] = replaced(files["worst.h"], rf"(#define {flag}) \d+", rf"\1 {value}")
    files["hooks.c"] = (ROOT / "amcl/toolkit/checked_hooks.c").read_text()

    csrc = shutil.copytree(ROOT / "csrc", tmp_path / "csrc")
    least_excess, most_digits = layout.LAZY_NEEDS[moduli.formulas(params)]
    digits = most_digits[moduli.coordinate_modulus(params, 64).layout.base_bits]
    lazy = (csrc / "field/lazy.h").read_text()
    lazy = replaced(lazy, r"#define ROOM .*", f"#define ROOM ((int64_t)1 << {least_excess})")
    lazy = replaced(lazy, r"units \* DIGITS <", f"units * {digits} <")
    (csrc / "field/lazy.h").write_text(lazy)

    result = python("-c", EXERCISE, compiler.compile_library(files, ["-DAMCL_CHECKED"], csrc))
    assert result.returncode == 0, result.stderr
