"""An export as a shared library, called through ctypes."""

import ctypes

from devices import compile_all, run

from amcl import export


class Exported:
    def __init__(self, path):
        self.library = ctypes.CDLL(path)
        self.drbg = ctypes.create_string_buffer(256)
        hash = ctypes.byref(ctypes.c_char.in_dll(self.library, "amcl_sha256"))
        assert self.ask("drbg_init", self.drbg, hash, b"seed", 4)

    def ask(self, name, *arguments):
        sized = (ctypes.c_ssize_t(a) if isinstance(a, int) else a for a in arguments)
        return getattr(self.library, f"amcl_{name}")(*sized)

    def get(self, name, length, *arguments, is_void=False):
        """The output, or None if the call is refused. Nothing may be written past it."""
        out = ctypes.create_string_buffer(b"\xa5" * (length + 64))
        is_done = self.ask(name, out, *arguments) or is_void
        assert out.raw[length:-1] == b"\xa5" * 64
        return out.raw[:length] if is_done else None

    def get_sized(self, name, room, *arguments):
        """Likewise, from a function that reports how much it wrote."""
        length = ctypes.c_size_t()
        out = self.get(name, room, ctypes.byref(length), *arguments)
        return out and out[: length.value]


def build(folder, curves, rsa_bits=None):
    export.write(folder, curves, rsa_bits)
    sources = sorted(folder.glob("src/*/*.c"))
    objects = compile_all(sources, folder / "build", ["cc", "-O1", "-fPIC"], folder)
    run("cc", "-shared", "-Wl,-Bsymbolic", *objects, "-o", folder / "library.so")
    return Exported(str(folder / "library.so"))
