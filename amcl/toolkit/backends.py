"""The table of vector back ends, from which every other list of them is generated or read.

docs/residues.md says how to add one. setup.py runs this file, so it imports nothing of amcl's.
"""

from typing import NamedTuple


class Backend(NamedTuple):
    name: str
    lanes: str
    """Its header in csrc/vector."""
    architecture: str = ""
    """The macro that a compiler defines for the processors that may have it."""
    features: tuple[str, ...] = ()
    """What it needs beyond their baseline, as gcc's `target` names it."""
    macros: tuple[tuple[str, int], ...] = ()
    """What its header needs defined."""
    on_request: bool = False
    """Whether the portable back end goes before it, so that only AMCL_BACKEND chooses it."""


BUILT_IN_BACKENDS = (
    Backend("neon", "lanes_neon.h", "__aarch64__", on_request=True),
    Backend("avx2", "lanes_avx2.h", "__x86_64__", ("avx2", "fma")),
    Backend("avx512", "lanes_avx512.h", "__x86_64__", ("avx512f",)),
)
"""From the slowest to the fastest. A processor's default is the last that it runs, leaving out
those on request."""

PLAIN_BACKENDS = tuple(
    Backend(f"plain_{lanes}", "lanes_plain.h", macros=(("PLAIN_LANES", lanes),))
    for lanes in (2, 4, 8)
)
"""For tests. They run anywhere, and are compiled only on demand."""

VECTOR_BACKENDS = {backend.name: backend for backend in (*BUILT_IN_BACKENDS, *PLAIN_BACKENDS)}

EXACT_FLOAT_FLAGS = (
    "-fno-fast-math",
    "-fno-unsafe-math-optimizations",
    "-ffp-contract=off",
    # clang 14 takes the second flag to ask for strict traps, which are slow. These undo that
    # with no warning.
    "-fno-trapping-math",
    "-Wno-unknown-warning-option",
    "-Wno-overriding-t-option",
)
"""These follow the user's flags, to undo any that let gcc or clang change how a double rounds.

The linker needs them too, and a level after any -Ofast. Otherwise it adds crtfastmath.o, which
makes the whole process flush tiny floats to zero.
"""
