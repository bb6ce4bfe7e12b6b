"""Rewrites a checkout's generated files: `python -m amcl.toolkit.generate`, from its root."""

from dataclasses import asdict
from pathlib import Path
from pprint import pformat
from typing import Any

from amcl_reference.params import CURVES, CurveParams

from .emit import NOTICE, curve_files
from .pairing_constants import cofactor_clearers

BUILT_IN = ("alt_bn128", "bls12_381", "bn254n")
ON_VECTORS = ("alt_bn128", "bls12_381")


def specification(params: CurveParams) -> dict[str, Any]:
    """What the Python algebra knows of a curve."""
    spec = asdict(params)
    del spec["source"]
    spec["cofactor_clearer"], spec["pairing"]["g2_cofactor_clearer"] = cofactor_clearers(params)
    return spec


def _catalogue() -> str:
    specs = pformat({name: specification(CURVES[name]) for name in BUILT_IN}, sort_dicts=False)
    rows = [CURVES[name] for name in BUILT_IN]
    pairing_names = [name for row in rows if row.pairing for name in (row.name, *row.aliases)]
    return (
        f'"""The built-in curves. {NOTICE}"""\n\n'
        "# ruff: noqa: E501\n"
        "from typing import Any, Literal\n\n"
        "# fmt: off\n"
        f"PairingName = Literal{pairing_names}\n\n"
        f"CURVES: dict[str, dict[str, Any]] = {specs}\n"
    )


def _curves_stub() -> str:
    lines = [f"# The types of amcl.curves. {NOTICE}\n"]
    if not all(CURVES[name].pairing for name in BUILT_IN):
        lines.append("from .algebra.curve import Curve")
    lines.append("from .algebra.pairing import PairingCurve\n")
    lines += [f"{name}: {'PairingCurve' if CURVES[name].pairing else 'Curve'}" for name in BUILT_IN]
    return "\n".join(lines) + "\n"


def _registry() -> str:
    lines = [f"/* The built-in curves. {NOTICE} */", '#include "../include/amcl.h"\n']
    lines += [f"extern const amcl_curve amcl_{name};" for name in BUILT_IN]
    lines += [f"extern const amcl_curve amcl_{name}_avx2;" for name in ON_VECTORS]
    lines.append("\n#define BUILT_IN_CURVES \\")
    for name in BUILT_IN:
        avx2 = f"amcl_{name}_avx2" if name in ON_VECTORS else f"amcl_{name}"
        lines.append(f'    {{"{name}", &amcl_{name}, IF_AVX2({avx2})}}, \\')
    lines.append('\n#include "../pairing/registry.h"')
    return "\n".join(lines) + "\n"


def generated_files() -> dict[Path, str]:
    """The text of every generated file, by its path in the checkout."""
    c_files = {"registry.c": _registry()}
    for name in BUILT_IN:
        c_files |= curve_files(CURVES[name], vector=name in ON_VECTORS)
    files = {Path("csrc/generated", name): text for name, text in c_files.items()}
    files[Path("amcl/algebra/_catalogue.py")] = _catalogue()
    files[Path("amcl/curves.pyi")] = _curves_stub()
    return files


def main() -> None:
    for path, text in generated_files().items():
        if not path.exists() or path.read_text(encoding="utf-8") != text:
            path.write_text(text, encoding="utf-8", newline="\n")
            print("wrote", path)


if __name__ == "__main__":
    main()
