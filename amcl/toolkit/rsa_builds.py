"""The RSA machine at another word size or block size, for tests and benchmarks."""

from pathlib import Path

from .compiler import CSRC, compile_library

_NEEDED = ("base/bytes.c", "symmetric/hash.c", "symmetric/hmac.c", "symmetric/drbg.c")


def compile_rsa(checked: bool = False, **macros: int) -> Path:
    """Each macro is named without its prefix, as in WORD_BITS=32 or RSA_BLOCK_BITS=512."""
    sources = [*_NEEDED, *(f"rsa/{path.name}" for path in sorted(CSRC.glob("rsa/*.c")))]
    files = {source.replace("/", "_"): f'#include "{source}"\n' for source in sources}
    flags = ["-O2", *(f"-DAMCL_{name}={int(value)}" for name, value in macros.items())]
    return compile_library(files, flags, checked=checked)
