"""The functions that pickles name. None may ever leave, or change what its arguments mean.

A new layout gets a new function, and docs/formats.md describes its bytes. Only `pickle` imports
this module, so it may name the toolkit.
"""

from .any_field import field_v1
from .lookup import curve_v1
from .prepared import prepared_v1
from .sparse import sparse_matrix_v1
from .values import load_v1, value_v1

__all__ = ["curve_v1", "field_v1", "load_v1", "prepared_v1", "sparse_matrix_v1", "value_v1"]


def __getattr__(name: str) -> object:
    """The toolkit is slow to import, and most pickles do without it."""
    if name == "built_curve_v1":
        from ..toolkit import builds

        return builds.built_curve_v1
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
