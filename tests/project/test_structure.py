"""The rules that keep the source small and layered."""

import ast
import re
import sys

import pytest

from amcl.toolkit.generate import generated_files
from support import ROOT

CSRC = ROOT / "csrc"
C_FILES = sorted(CSRC.rglob("*.[ch]"))
CURVE_LAYERS = ["include", "base", "field", "group", "pairing", "bulk", "vector", "generated"]
MAY_INCLUDE = {layer: CURVE_LAYERS[: i + 1] for i, layer in enumerate(CURVE_LAYERS)}
MAY_INCLUDE["vector"] += ["symmetric", "rsa"]
MAY_INCLUDE["bulk"] = ["include", "base", "bulk"]
MAY_INCLUDE["symmetric"] = ["include", "base", "symmetric"]
MAY_INCLUDE["schemes"] = ["include", "base", "schemes"]
MAY_INCLUDE["rsa"] = ["include", "base", "rsa"]
MAY_INCLUDE["x509"] = ["include", "base", "x509"]
MAY_INCLUDE["firmware"] = ["base", "schemes", "rsa", "firmware"]
SYSTEM_HEADERS = {"stdint.h", "stddef.h", "string.h"}


def code(path):
    return re.sub(r"/\*.*?\*/", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)


def imports(path):
    """Each module that a file imports; a relative one by its last name."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield "." + (node.module or "") if node.level else node.module.split(".")[0]


def test_c_depends_only_downward():
    for path in C_FILES:
        for name in re.findall(r'"([\w./]+\.h)"', code(path)):
            layer = (path.parent / name).resolve().parent.name
            assert layer in MAY_INCLUDE[path.parent.name], (path, name)


def test_the_portable_core_is_freestanding():
    for path in C_FILES:
        if path.parent.name != "vector":
            assert set(re.findall(r"#include <(.*)>", code(path))) <= SYSTEM_HEADERS, path
            assert not re.search(r"\b(__asm__|asm|_mm\w+|__builtin\w+|\w*alloc)\b", code(path)), (
                path
            )


def test_no_pointer_is_cast_to_a_field_element_or_a_lane():
    """Such a cast lets an index run from one member into the next, which C leaves undefined."""
    cast = re.compile(r"\((const )?(FE|SUBFIELD|fp\d*|fp\d*_wide|\w+\(wide\)|double) \*\)")
    assert [path.name for path in C_FILES if cast.search(code(path))] == []


def test_the_vector_back_end_has_no_instruction_in_assembly():
    statements = [s for path in C_FILES for s in re.findall(r'__asm__[^"]*"(.*?)"', code(path))]
    assert set(statements) == {""}


def test_the_vector_back_end_repeats_no_formula_but_the_products():
    text = "".join(code(path) for path in C_FILES if path.parent.name == "vector")
    defined = set(
        re.findall(r"^\w[\w ]* ((?:fp\d+|g[12t]|miller|final)_\w+)\(", text, re.MULTILINE)
    )
    fp2_products = {f"fp2_{name}" for name in ("wmul", "wsqr", "wmac", "wmsub")}
    their_parts = {"fp2_wdot", "fp2_wdot3", "fp2_wdot3_onto", "fp2_wrap", "fp12_mul_terms"}
    assert defined == fp2_products | {"fp12_mul", "fp12_sqr", "fp12_mul_line"} | their_parts


def test_the_core_is_under_ten_thousand_lines():
    counted = [path for path in C_FILES if path.parent.name not in ("generated", "vector", "bulk")]
    lines = sum(bool(line.strip()) for path in counted for line in code(path).splitlines())
    print(f"The core has {lines} lines of code.")
    assert 0 < lines < 10_000


def test_the_reference_needs_only_the_standard_library():
    for path in (ROOT / "reference").rglob("*.py"):
        outside = {name for name in imports(path) if not name.startswith(".")}
        assert outside <= sys.stdlib_module_names, path


def test_only_tools_import_the_reference_and_only_one_package_the_extensions():
    for path in (ROOT / "amcl").rglob("*.py"):
        part, imported = path.relative_to(ROOT / "amcl").parts[0], set(imports(path))
        is_tool = part in ("toolkit", "check", "export", "cli", "compat")
        assert is_tool or "amcl_reference" not in imported, path
        assert part == "_native" or not imported & {"cffi", "ctypes", "._core", "._direct"}, path


@pytest.fixture(scope="module")
def generated():
    return generated_files()


def test_generated_files_are_up_to_date(generated):
    stale = [path for path, text in generated.items() if (ROOT / path).read_text("utf-8") != text]
    assert not stale, "run `make generate`"


def test_no_generated_file_is_left_over(generated):
    assert set((CSRC / "generated").iterdir()) <= {ROOT / path for path in generated}
