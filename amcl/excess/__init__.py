"""Tracing how far the C code's numbers outgrow their digits and their modulus as it runs."""

from .steps import Step
from .tracer import Trace, trace

__all__ = ["Step", "Trace", "trace"]
