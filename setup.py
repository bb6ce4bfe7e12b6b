"""Builds the extensions. Everything else about the package is in pyproject.toml."""

import os
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from cffi import FFI
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

CSRC = Path("csrc")
DECLARATIONS = (
    "descriptors",
    "codec",
    "compound",
    "polynomial",
    "symmetric",
    "schemes",
    "mpin",
    "rsa",
    "x509",
)
LIMITED_API = ("Py_LIMITED_API", "0x030A0000")
GCC_FLAGS = ["-O2", "-g0", "-fvisibility=hidden"]


def write_bindings(path: Path) -> None:
    ffi = FFI()
    for name in DECLARATIONS:
        ffi.cdef((CSRC / "include" / f"amcl_{name}.h").read_text(encoding="utf-8"))
    ffi.set_source("amcl._core", '#include "amcl.h"')
    path.parent.mkdir(parents=True, exist_ok=True)
    ffi.emit_c_code(str(path))


class BuildCore(build_ext):
    def build_extension(self, ext: Extension) -> None:
        if ext is core:
            self.prepare_core(ext)
        elif ext in checked and self.compiler.compiler_type != "msvc":
            # Python's own flags include -fwrapv, which the core must not come to rely on.
            ext.extra_compile_args = ["-O1", "-g0", "-fno-wrapv"]
        super().build_extension(ext)

    def get_export_symbols(self, ext: Any) -> Any:
        """A checked build is a plain library, with no module's entry point."""
        if ext in checked:
            return ext.export_symbols
        return super().get_export_symbols(ext)  # type: ignore[no-untyped-call]

    def prepare_core(self, ext: Extension) -> None:
        bindings = Path(self.build_temp, "_core.c")
        write_bindings(bindings)
        sources = [*ext.sources, bindings]
        if self.compiler.compiler_type != "msvc":
            ext.extra_compile_args = GCC_FLAGS
        is_x86_64 = sysconfig.get_platform().endswith("x86_64") and sys.maxsize > 2**32
        if self.compiler.compiler_type != "msvc" and is_x86_64:
            ext.define_macros.append(("AMCL_X86_VECTORS", "1"))
        else:
            sources = [source for source in sources if "_avx" not in Path(source).name]
        ext.sources = [*map(str, sources)]
        self.compile_in_parallel()

    def compile_in_parallel(self) -> None:
        compile_in_turn = self.compiler.compile

        def compile_all(sources: list[str], **options: Any) -> list[str]:
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                built = pool.map(lambda source: compile_in_turn([source], **options), sources)
                return [name for names in built for name in names]

        setattr(self.compiler, "compile", compile_all)  # noqa: B010


core = Extension(
    "amcl._core",
    sources=sorted(path.as_posix() for path in CSRC.rglob("*.c")),
    depends=sorted(path.as_posix() for path in CSRC.rglob("*.h")),
    include_dirs=[str(CSRC / "include")],
    define_macros=[LIMITED_API, ("AMCL_PRECOMPUTE", "1")],
    py_limited_api=True,
)
direct = Extension(
    "amcl._direct", ["amcl/_direct.c"], define_macros=[LIMITED_API], py_limited_api=True
)
# What the notebooks trace, so that they need no compiler.
checked = [
    Extension(
        f"amcl.toolkit._bn254n_checked_{word_bits}",
        sources=["csrc/generated/bn254n.c", "amcl/toolkit/checked_hooks.c"],
        depends=core.depends,
        include_dirs=[str(CSRC)],
        define_macros=[("AMCL_CHECKED", "1"), ("AMCL_WORD_BITS", str(word_bits))],
        export_symbols=["amcl_bn254n", "amcl_checked_trace"],
        py_limited_api=True,
    )
    for word_bits in (16, 32, 64)
]

setup(
    ext_modules=[core, direct, *checked],
    cmdclass={"build_ext": BuildCore},
    options={"bdist_wheel": {"py_limited_api": "cp310"}},
)
