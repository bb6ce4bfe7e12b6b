"""Turns a curve's published parameters into the constants of the C core, and compiles them."""

from .builds import build
from .compiler import CompilerError

__all__ = ["CompilerError", "build"]
