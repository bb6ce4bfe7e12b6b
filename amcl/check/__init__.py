"""Finding the bugs in another implementation, by asking it what amcl knows the answer to."""

from importlib import import_module
from typing import TYPE_CHECKING

from .adapters import serve
from .campaign import Interrupted, run
from .failures import Failure, OracleError
from .identification import identify
from .report import Report, Reports
from .several import replay, run_curves
from .vectors import vector_lines

__all__ = [
    "Failure",
    "Interrupted",
    "OracleError",
    "Report",
    "Reports",
    "identify",
    "replay",
    "run",
    "run_curves",
    "serve",
    "vector_lines",
]

if TYPE_CHECKING:
    from . import strategies as strategies
else:

    def __getattr__(name: str) -> object:
        if name == "strategies":
            return import_module(f"{__name__}.strategies")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
