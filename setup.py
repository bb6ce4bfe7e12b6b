"""Builds the extensions. Everything else about the package is in pyproject.toml."""

import os
import re
import runpy
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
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
    "bulk",
    "symmetric",
    "schemes",
    "mpin",
    "rsa",
    "x509",
)
# A free-threaded Python has no stable ABI, so it needs a wheel of its own.
IS_ABI3 = not sysconfig.get_config_var("Py_GIL_DISABLED")
LIMITED_API = [("Py_LIMITED_API", "0x030A0000")] if IS_ABI3 else []
IS_WASM = sysconfig.get_platform().endswith("wasm32")
# WebAssembly has 32-bit addresses, which would choose 32-bit words, but it multiplies 64 bits.
WORDS = [("AMCL_WORD_BITS", "64")] if IS_WASM else []
# Or else the checked builds, which export the same names, would all write the first one's trace.
# Above -O1, the link runs wasm-opt, and the one that conda-forge has is too old for it.
LINK_FLAGS = ["-Wl,-Bsymbolic", "-O1"] if IS_WASM else []
*_, LEVEL = "-O2", *re.findall(r"(?<!\S)-O\w*", os.environ.get("CFLAGS", ""))
EXACT_FLAGS = [
    LEVEL.replace("-Ofast", "-O3"),
    *runpy.run_path("amcl/toolkit/backends.py")["EXACT_FLOAT_FLAGS"],
]
# Loops are aligned because where a short one falls can change a time by a few percent. Some Pythons
# pass on -flto, which doubles the build's time, and under which constant time has not been checked.
GCC_FLAGS = [*EXACT_FLAGS, "-g0", "-fvisibility=hidden", "-falign-loops=32", "-fno-lto"]
# Without this, MSVC has no `restrict`, and its preprocessor does not follow the standard.
MSVC_FLAGS = ["/std:c11"]
# MSVC has no 128-bit integer, so zig's clang builds for Windows unless AMCL_COMPILER is "msvc".
ZIG_CC = [sys.executable, "-m", "ziglang", "cc", "-target", "x86_64-windows-gnu", "-mcpu=baseline"]
# Unasked, zig would add debugging information and spend a register on a frame pointer.
ZIG_FLAGS = [LEVEL, "-g0", "-fomit-frame-pointer", "-DNDEBUG"]
# An older pyconfig.h tells only MSVC that sizes have 64 bits, and none says that the GIL is off.
ZIG_MACROS = ["-DMS_WIN64=", *([] if IS_ABI3 else ["-DPy_GIL_DISABLED=1"])]
PYTHON_DLL = "python3" if IS_ABI3 else f"python3{sys.version_info.minor}t"


def write_bindings(path: Path) -> None:
    ffi = FFI()
    for name in DECLARATIONS:
        ffi.cdef((CSRC / "include" / f"amcl_{name}.h").read_text(encoding="utf-8"))
    ffi.set_source("amcl._core", '#include "amcl.h"')
    path.parent.mkdir(parents=True, exist_ok=True)
    ffi.emit_c_code(str(path))


def zig_is_wanted() -> bool:
    chosen = os.environ.get("AMCL_COMPILER") or "zig"
    if chosen not in ("zig", "msvc"):
        raise SystemExit(f"AMCL_COMPILER is {chosen!r}; unset it, or choose zig or msvc")
    return chosen == "zig" and sysconfig.get_platform() == "win-amd64"


class BuildCore(build_ext):
    is_zig = False

    @property
    def is_msvc(self) -> bool:
        return bool(self.compiler.compiler_type == "msvc")

    @property
    def has_64_bit_words(self) -> bool:
        """Their products need a 128-bit integer. csrc/base/word.h makes the same choice."""
        return not self.is_msvc and sys.maxsize > 2**32

    def use_zig(self) -> None:
        from distutils.ccompiler import new_compiler  # setuptools provides it

        if not find_spec("ziglang"):
            raise SystemExit("this build needs `pip install ziglang`, or else AMCL_COMPILER=msvc")
        zig: Any = new_compiler(compiler="unix")
        # Or else zig would leave a .pdb and a .lib beside each module, and so in the wheel.
        no_litter = ["-s", f"-Wl,--out-implib,{Path(self.build_temp, 'unused.lib')}"]
        zig.set_executable("compiler_so", [*ZIG_CC, *ZIG_FLAGS, *ZIG_MACROS])
        zig.set_executable("linker_so", [*ZIG_CC, "-shared", *no_litter])
        zig.set_include_dirs(self.include_dirs)
        zig.set_library_dirs(self.library_dirs)
        self.compiler, self.is_zig = zig, True

    def get_libraries(self, ext: Any) -> Any:
        """setuptools would tie an abi3 module to this version's DLL."""
        if self.is_zig:
            return [] if ext in checked.values() else [PYTHON_DLL]
        return super().get_libraries(ext)

    def build_extensions(self) -> None:
        if self.is_msvc and zig_is_wanted():
            self.use_zig()
        if not self.has_64_bit_words:
            self.extensions = [ext for ext in self.extensions if ext is not checked[64]]
        if self.is_msvc and not self.compiler.initialized:
            # Or else each thread's first compilation would race to do it.
            self.compiler.initialize()
        super().build_extensions()

    def build_extension(self, ext: Extension) -> None:
        if self.is_msvc:
            ext.extra_compile_args = MSVC_FLAGS
        elif ext is core:
            ext.extra_compile_args = GCC_FLAGS
        elif ext in checked.values():
            # Python's own flags include -fwrapv, which the core must not come to rely on.
            ext.extra_compile_args = ["-O1", "-g0", "-fno-wrapv"]
        if not self.is_msvc:
            ext.extra_link_args = [*EXACT_FLAGS, *LINK_FLAGS]
        if ext is core:
            self.prepare_core(ext)
        super().build_extension(ext)

    def get_export_symbols(self, ext: Any) -> Any:
        """A checked build is a plain library, with no module's entry point."""
        if ext in checked.values():
            return ext.export_symbols
        return super().get_export_symbols(ext)  # type: ignore[no-untyped-call]

    def prepare_core(self, ext: Extension) -> None:
        bindings = Path(self.build_temp, "_core.c")
        write_bindings(bindings)
        ext.sources = [*ext.sources, str(bindings)]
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
    define_macros=[*LIMITED_API, *WORDS, ("AMCL_PRECOMPUTE", "1")],
    py_limited_api=IS_ABI3,
)
direct = Extension(
    "amcl._direct", ["amcl/_direct.c"], define_macros=[*LIMITED_API], py_limited_api=IS_ABI3
)
# What the notebooks trace, so that they need no compiler.
checked = {
    word_bits: Extension(
        f"amcl.toolkit._bn254n_checked_{word_bits}",
        sources=["csrc/generated/bn254n.c", "amcl/toolkit/checked_hooks.c"],
        depends=core.depends,
        include_dirs=[str(CSRC)],
        define_macros=[("AMCL_CHECKED", "1"), ("AMCL_WORD_BITS", str(word_bits))],
        export_symbols=["amcl_bn254n", "amcl_checked_trace"],
        py_limited_api=IS_ABI3,
    )
    for word_bits in (16, 32, 64)
}

setup(
    ext_modules=[core, direct, *checked.values()],
    cmdclass={"build_ext": BuildCore},
    options={"bdist_wheel": {"py_limited_api": "cp310"} if IS_ABI3 else {}},
)
