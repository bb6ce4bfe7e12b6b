"""py_ecc's and Charm's interfaces on amcl's core, so that their programs run unchanged."""

import sys

from .finder import Finder, is_replaced

__all__ = ["install"]


def install() -> None:
    """Make `import py_ecc` and `import charm` give amcl's versions from now on.

    A module that has imported one of them already keeps what it got. Where Charm's source is on
    the path, only its compiled modules are replaced.
    """
    if Finder not in sys.meta_path:
        for name in [*filter(is_replaced, sys.modules)]:
            del sys.modules[name]
        sys.meta_path.insert(0, Finder)
