"""Keys and ciphertexts as bytes that are safe to load. docs/formats.md describes them."""

from .reading import loads
from .writing import dumps

__all__ = ["dumps", "loads"]
