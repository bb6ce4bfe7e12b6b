"""Writes the core as a self-contained folder: C for firmware, or a package for another language."""

import os
from collections.abc import Iterable
from operator import index
from pathlib import Path

from ..errors import Error
from ..toolkit import parameters
from ..toolkit.builds import Specification
from ..toolkit.layout import WORD_SIZES
from .bindings import LANGUAGES
from .contents import contents
from .folder import replaceable, write_folder

__all__ = ["write"]

_RSA_BITS = range(2048, 8193, 256)


def write(
    folder: str | os.PathLike[str],
    curves: Iterable[Specification] | str = (),
    rsa_bits: int | None = None,
    word_bits: int | None = None,
    language: str = "c",
) -> None:
    """What `amcl export` does. A curve is as for `toolkit.build`.

    The language is c, go, rust, java, javascript or csharp. By default a word has 32 bits in C and
    JavaScript, and 64 in the others. The folder must be new, empty, or an earlier export that
    nobody has changed.
    """
    if language != "c" and language not in LANGUAGES:
        raise Error(f"{language!r} is none of the languages c, {', '.join(LANGUAGES)}")
    if word_bits is None:
        word_bits = 32 if language == "c" else LANGUAGES[language].word_bits
    chosen = list(dict.fromkeys(map(parameters, [curves] if isinstance(curves, str) else curves)))
    if index(word_bits) not in WORD_SIZES:
        raise Error(f"a word has 16, 32 or 64 bits, not {word_bits}")
    if rsa_bits is not None and index(rsa_bits) not in _RSA_BITS:
        raise Error(f"RSA is exported at multiples of 256 bits from 2,048 to 8,192, not {rsa_bits}")
    if word_bits == 16 and rsa_bits not in (None, 2048):
        raise Error(f"with 16-bit words RSA has 2,048 bits, not {rsa_bits:,}")
    if not chosen and rsa_bits is None:
        raise Error("there is nothing to export: name a curve, or a size of RSA")
    target = Path(os.path.realpath(folder))
    replaceable(target)  # to refuse before the work as well as after it
    write_folder(target, contents(chosen, rsa_bits, word_bits, language))
