"""Finding a curve's descriptors, and trying its vector back end before anything trusts it."""

from __future__ import annotations

import os

from ..errors import BackendError
from .algebra import Core
from .library import BACKENDS, OtherBuild, ffi, lib


def find_core(name: str, backend: str) -> Core:
    """A built-in curve, on a back end that is available."""
    curve = lib.amcl_find_curve(name.encode(), BACKENDS[backend])
    is_portable = curve == lib.amcl_find_curve(name.encode(), lib.AMCL_BACKEND_PORTABLE)
    return Core(curve) if is_portable else _tried(Core(curve), backend, "set AMCL_BACKEND=portable")


def load_core(library: os.PathLike[str], symbol: str, backend: str = "portable") -> Core:
    """A curve that was compiled on demand. Its library stays loaded."""
    build = OtherBuild(library)
    try:
        descriptor = build.pointer("const amcl_curve *", symbol)
    except ValueError:
        if backend == "portable":
            raise
        raise BackendError(
            f"the compiler left out the {backend} back end, as gcc does on Windows; "
            'use clang or zig, or pass backend="portable"'
        ) from None
    core = Core(descriptor, build)
    return core if backend == "portable" else _tried(core, backend, 'pass backend="portable"')


def _tried(core: Core, backend: str, way_out: str) -> Core:
    """Residues are exact only if the compiler kept every rounding, which no flag can promise."""
    if not all(_multiplies_right(core, *names) for names in (("g1", "fp"), ("g2", "fp2"))):
        raise BackendError(
            f"the {backend} back end gave a wrong answer, so its compiler did not keep floating "
            f"point exact; build it with no floating-point options in CC or CFLAGS, or {way_out}"
        )
    return core


def _multiplies_right(core: Core, name: str, field_name: str) -> bool:
    """A multiple runs on vectors, and goes through every operation of their lanes. A lone sum runs
    on integers, and so knows the answer."""
    field = core.field(field_name)
    group = core.subgroup(name, field)
    coordinates = ffi.buffer(getattr(core.descriptor, name).generator, 2 * field.size)[:]
    generator = group.whole_curve.from_coordinates(coordinates)
    multiple, known = group.mul_integer(generator, 11), group.sum([generator] * 11)
    # Not `equal`, to which a ruined (0 : 0 : 0) equals every point.
    return group.to_coordinates(multiple) == group.to_coordinates(known)
