"""The RSA machine at another word size or block size, or on other lanes, for tests and
benchmarks."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from .backends import Backend
from .compiler import CSRC, compile_library
from .emit_backends import rsa_source

_NEEDED = ("base/bytes.c", "symmetric/hash.c", "symmetric/hmac.c", "symmetric/drbg.c")


def machine_files() -> dict[str, str]:
    """What an instance on lanes must be linked with, too."""
    sources = [*_NEEDED, *(f"rsa/{path.name}" for path in sorted(CSRC.glob("rsa/*.c")))]
    return {source.replace("/", "_"): f'#include "{source}"\n' for source in sources}


def compile_rsa(checked: bool = False, **macros: int) -> Path:
    """Each macro is named without its prefix, as in WORD_BITS=32 or RSA_BLOCK_BITS=512."""
    flags = ["-O2", *(f"-DAMCL_{name}={int(value)}" for name, value in macros.items())]
    return compile_library(machine_files(), flags, checked=checked)


def compile_rsa_lanes(backends: Iterable[Backend], probe: str, others: Mapping[str, str]) -> Path:
    """The machine, other files, and `amcl_rsa_NAME` for each back end. The probe follows each
    instance, and so may use its static names."""
    instances = {f"{each.name}.c": "\n".join([*rsa_source(each), probe]) for each in backends}
    return compile_library({**machine_files(), **instances, **others}, ["-O1", "-DAMCL_ROLLED"])
