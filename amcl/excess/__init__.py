"""Watching the excesses of the real C code, through the hook of a checked build."""

from .tracer import Step, Trace, trace

__all__ = ["Step", "Trace", "trace"]
