"""The bulk kernels, checked or on other lanes or words, for tests."""

from pathlib import Path

from .._bulk_constants import UNROLLED_SIZES, bulk_field
from .backends import PLAIN_BACKENDS, VECTOR_BACKENDS
from .compiler import compile_library
from .emit_backends import bulk_name, bulk_source


def compile_bulk(
    modulus: int, backend: str = "portable", checked: bool = False, word_bits: int = 64
) -> tuple[Path, str]:
    """A library with the kernels for fields of this size, and the name of their descriptor."""
    digits, vector = bulk_field(modulus).digits, VECTOR_BACKENDS.get(backend)
    size = digits if digits in UNROLLED_SIZES else 0
    files = {"bulk.c": "\n".join(bulk_source(size, vector)) + "\n"}
    flags = ["-O2", f"-DAMCL_WORD_BITS={word_bits}"]
    if vector in PLAIN_BACKENDS:
        flags.append("-DAMCL_ROLLED")
    name = bulk_name(size) + (f"_{backend}" if vector else "")
    return compile_library(files, flags, checked=checked), name
