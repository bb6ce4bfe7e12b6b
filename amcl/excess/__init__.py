"""Watching the excesses of the real C code, through the hook of a checked build."""

from .steps import Step
from .tracer import Trace, trace

__all__ = ["Step", "Trace", "trace"]
