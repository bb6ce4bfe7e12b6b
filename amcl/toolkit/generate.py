"""Rewrites a checkout's generated files: `python -m amcl.toolkit.generate`, from its root."""

import json
from itertools import product
from pathlib import Path
from pprint import pformat

from amcl_reference.params import CURVES, CurveParams

from .backends import BUILT_IN_BACKENDS
from .c_syntax import NOTICE
from .catalogue import BUILT_IN, ON_VECTORS, WITH_TABLES, description
from .emit import curve_files
from .emit_backends import BULK_SIZES, bulk_name, bulk_source, registry_source, rsa_source


def _kind(row: CurveParams) -> str:
    if not row.pairing:
        return "RistrettoCurve" if row.form == "ristretto" else "Curve"
    return "SymmetricCurve" if row.pairing.family == "SS" else "PairingCurve"


def _names(rows: list[CurveParams], kind: str) -> list[str]:
    return [name for row in rows if _kind(row) == kind for name in (row.name, *row.aliases)]


def _catalogue() -> str:
    specs = "".join(f"    {name!r}: {description(CURVES[name])!r},\n" for name in BUILT_IN)
    rows = [CURVES[name] for name in BUILT_IN]
    others = [row for row in CURVES.values() if row not in rows]
    on_demand = {row.name: row.aliases for row in others}
    return (
        f'"""The built-in curves. {NOTICE}"""\n\n'
        "# ruff: noqa: E501\n"
        "from typing import Literal\n\n"
        "from .specification import CurveSpec, HashSuite, PairingSpec, SymmetricSpec\n\n"
        "# fmt: off\n"
        f"PairingName = Literal{_names(rows, 'PairingCurve')}\n\n"
        f"SymmetricName = Literal{_names(rows, 'SymmetricCurve')}\n\n"
        f"OnDemandPairingName = Literal{_names(others, 'PairingCurve')}\n\n"
        f"ON_DEMAND = {pformat(on_demand)}\n\n"
        f"CURVES = {{\n{specs}}}\n"
    )


def _on_request() -> str:
    names = [backend.name for backend in BUILT_IN_BACKENDS if backend.on_request]
    return (
        f'"""The back ends that are never the default. {NOTICE}"""\n\n'
        f"ON_REQUEST: list[str] = {json.dumps(names)}\n"
    )


def _curves_stub() -> str:
    lines = [f"# The types of amcl.curves. {NOTICE}\n"]
    lines.append("from .algebra.curve import Curve, RistrettoCurve")
    lines.append("from .algebra.pairing import PairingCurve, SymmetricCurve\n")
    lines += [f"{name}: {_kind(CURVES[name])}" for name in BUILT_IN]
    return "\n".join(lines) + "\n"


def generated_files() -> dict[Path, str]:
    """The text of every generated file, by its path in the checkout."""
    registry = registry_source(BUILT_IN_BACKENDS, BUILT_IN, ON_VECTORS)
    c_files = {"registry.c": "\n".join(registry) + "\n"}
    for digits, backend in product(BULK_SIZES, (None, *BUILT_IN_BACKENDS)):
        stem = bulk_name(digits).removeprefix("amcl_") + (f"_{backend.name}" if backend else "")
        c_files[f"{stem}.c"] = "\n".join(bulk_source(digits, backend)) + "\n"
    for backend in BUILT_IN_BACKENDS:
        c_files[f"rsa_{backend.name}.c"] = "\n".join(rsa_source(backend)) + "\n"
    for name in BUILT_IN:
        vectors = [backend.name for backend in BUILT_IN_BACKENDS if name in ON_VECTORS]
        c_files |= curve_files(CURVES[name], name, vectors=vectors, table=name in WITH_TABLES)
    files = {Path("csrc/generated", name): text for name, text in c_files.items()}
    files[Path("amcl/algebra/_catalogue.py")] = _catalogue()
    files[Path("amcl/_native/_on_request.py")] = _on_request()
    files[Path("amcl/curves.pyi")] = _curves_stub()
    return files


def main() -> None:
    for path, text in generated_files().items():
        if not path.exists() or path.read_text(encoding="utf-8") != text:
            path.write_text(text, encoding="utf-8", newline="\n")
            print("wrote", path)


if __name__ == "__main__":
    main()
