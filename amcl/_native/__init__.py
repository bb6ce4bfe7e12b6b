"""The C core, as Python objects. Nothing outside this package touches cffi.

Each call through cffi releases the GIL. C trusts its arguments, so callers pass only values that
the same field or group gave them, and outside bytes are measured before they cross.
"""

from .algebra import (
    Core,
    Field,
    Group,
    Operation,
    Pair,
    PointGroup,
    Subgroup,
    TargetGroup,
    WholeCurve,
)
from .arrays import MOST_ITEMS, Array
from .instructions import chosen_instructions
from .library import Refused, available_backends, backend, blank_like, equal, word_bits
from .loading import find_core, load_core

__all__ = [
    "MOST_ITEMS",
    "Array",
    "Core",
    "Field",
    "Group",
    "Operation",
    "Pair",
    "PointGroup",
    "Refused",
    "Subgroup",
    "TargetGroup",
    "WholeCurve",
    "available_backends",
    "backend",
    "blank_like",
    "chosen_instructions",
    "equal",
    "find_core",
    "load_core",
    "word_bits",
]
