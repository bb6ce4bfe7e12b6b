"""The RSA machine at another word size or block size, or on other lanes, for tests and
benchmarks."""

from pathlib import Path

from .backends import PLAIN_BACKENDS, VECTOR_BACKENDS
from .compiler import CSRC, compile_library
from .emit_backends import rsa_source

_NEEDED = ("base/bytes.c", "symmetric/hash.c", "symmetric/hmac.c", "symmetric/drbg.c")


def _machine_files() -> dict[str, str]:
    sources = [*_NEEDED, *(f"rsa/{path.name}" for path in sorted(CSRC.glob("rsa/*.c")))]
    return {source.replace("/", "_"): f'#include "{source}"\n' for source in sources}


def compile_rsa(checked: bool = False, **macros: int) -> Path:
    """Each macro is named without its prefix, as in WORD_BITS=32 or RSA_BLOCK_BITS=512."""
    flags = ["-O2", *(f"-DAMCL_{name}={int(value)}" for name, value in macros.items())]
    return compile_library(_machine_files(), flags, checked=checked)


def compile_rsa_lanes(backend: str, probe: str) -> Path:
    """The machine, `amcl_rsa_<backend>`, and C that may use that instance's static names."""
    vector = VECTOR_BACKENDS[backend]
    lanes = "\n".join([*rsa_source(vector), probe])
    flags = ["-O1", "-DAMCL_ROLLED"] if vector in PLAIN_BACKENDS else ["-O2"]
    return compile_library(_machine_files() | {"lanes.c": lanes}, flags)
