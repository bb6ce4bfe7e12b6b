"""`amcl info`: what a bug report needs."""

import platform
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import version

from .. import __version__


def _facts() -> Iterator[tuple[str, str]]:
    """What needs the core comes last, so that a broken one leaves the rest on the screen."""
    yield "amcl", __version__
    yield "Python", f"{platform.python_implementation()} {' '.join(sys.version.split())}"
    yield "Platform", f"{sysconfig.get_platform()}, {platform.system()} {platform.release()}"
    yield "cffi", version("cffi")

    from .._native import available_backends, backend, chosen_instructions, word_bits

    if sysconfig.get_config_var("Py_GIL_DISABLED") and sys.version_info >= (3, 13):
        yield "GIL", "on" if sys._is_gil_enabled() else "off"
    yield "Words", f"{word_bits()} bits"
    yield "Available", ", ".join(available_backends())
    yield "AES, SHA", ", ".join(chosen_instructions()) or "portable"
    yield "Back end", backend()


def print_info() -> None:
    for name, fact in _facts():
        print(f"{name + ':':11}{fact}")
