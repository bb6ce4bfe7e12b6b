"""Curves that are compiled on demand."""

from pathlib import Path
from typing import Any

from ..algebra._catalogue import CURVES
from ..algebra.lookup import canonical_name
from ..algebra.stored import built_curve_v1
from ..errors import BackendError, Error
from .compiler import CSRC, compile_library
from .layout import WORD_SIZES

_HOOKS = Path(__file__).with_name("checked_hooks.c")
_built: dict[Path, Any] = {}


def build(curve: str, word_bits: int = 64, checked: bool = False, backend: str = "portable") -> Any:
    """A built-in curve, compiled for 16, 32 or 64-bit words. The result is cached on disk.

    A checked build proves the bounds of every operation as it runs, and stops the process if one
    could overflow. Values of two builds do not mix: pass bytes between them.
    """
    from .._native import available_backends, load_core
    from ..algebra.assemble import assemble

    name = canonical_name(curve)
    if word_bits not in WORD_SIZES:
        raise Error(f"word_bits is 16, 32 or 64, not {word_bits!r}")
    if backend not in available_backends():
        choices = ", ".join(available_backends())
        raise BackendError(f"the back end {backend!r} cannot run here; choose from: {choices}")
    unit = name if backend == "portable" else f"{name}_{backend}"
    if unit != name and (word_bits != 64 or not (CSRC / "generated" / f"{unit}.c").exists()):
        raise BackendError(f"{name} has no {backend} back end at {word_bits}-bit words")

    files = {f"{source}.c": f'#include "generated/{source}.c"\n' for source in (name, unit)}
    flags = ["-O2", f"-DAMCL_WORD_BITS={word_bits}"]
    if checked:
        files["hooks.c"] = _HOOKS.read_text(encoding="utf-8")
        flags = ["-O1", *flags[1:], "-DAMCL_CHECKED"]
    library = compile_library(files, flags)
    if library not in _built:
        options = {"word_bits": word_bits, "checked": checked, "backend": backend}
        core = load_core(library, f"amcl_{unit}")
        _built.setdefault(library, assemble(CURVES[name], core, (built_curve_v1, (name, options))))
    return _built[library]
