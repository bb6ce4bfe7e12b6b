"""Storing keys, ciphertexts and other values as bytes that are safe to load.

docs/formats.md describes the bytes.
"""

from .reading import loads
from .writing import dumps

__all__ = ["dumps", "loads"]
