"""From a curve's name, parameters or seed to compiled, checked arithmetic."""

from ..errors import InvalidCurveError, WeakCurveWarning
from .builds import build, parameters
from .compiler import CompilerError
from .layout import Radix, radix

__all__ = [
    "CompilerError",
    "InvalidCurveError",
    "Radix",
    "WeakCurveWarning",
    "build",
    "parameters",
    "radix",
]
