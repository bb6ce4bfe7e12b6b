"""The text of every file of an export."""

import re
from collections.abc import Iterator, Mapping, Sequence

from amcl_reference.params import CurveParams

from .. import __version__
from ..errors import Error
from ..toolkit.c_syntax import define
from ..toolkit.compiler import CSRC
from ..toolkit.moduli import coordinate_modulus
from . import bindings
from .parts import Part, curve_part, rsa_part
from .symbols import symbol_lists
from .templates import filled, read

_LAYERS = (
    "include",
    "base",
    "field",
    "group",
    "pairing",
    "symmetric",
    "schemes",
    "x509",
    "firmware",
)
_MOST_BLOCK_BITS = {16: 1024, 32: 2048, 64: 1024}


def _config(curves: Sequence[CurveParams], rsa_bits: int | None, word_bits: int) -> Iterator[str]:
    digits = max((coordinate_modulus(each, word_bits).layout.digits for each in curves), default=0)
    field_bytes = max(((each.p.bit_length() + 7) // 8 for each in curves), default=0)
    yield "/* The choices of this export. The generated constants and amcl.h depend on them. */"
    yield define("AMCL_WORD_BITS", word_bits)
    yield define("AMCL_MAX_FIELD_BYTES", max(32, field_bytes))
    yield define("AMCL_MAX_STORED_BYTES", max(32, digits * word_bits // 8))
    yield "#define AMCL_MSM_FEW_POINTS SIZE_MAX"
    yield define("AMCL_HAS_WEIERSTRASS", any(each.form == "weierstrass" for each in curves))
    yield define("AMCL_HAS_OTHER_FORMS", any(each.form != "weierstrass" for each in curves))
    if rsa_bits:
        block_bits = rsa_bits // 2
        while block_bits > _MOST_BLOCK_BITS[word_bits]:
            block_bits //= 2
        yield define("AMCL_RSA_MAX_BITS", rsa_bits)
        yield define("AMCL_RSA_BLOCK_BITS", block_bits)
        yield define("AMCL_RSA_BALANCED", 1)


def _require_free_names(parts: Sequence[Part], sources: Mapping[str, str]) -> None:
    """A part's identifiers and files start with its name, and so do some of the core's."""
    taken = set(re.findall(r"\bamcl_([a-z0-9]+)", " ".join(sources.values()).lower()))
    for part in parts:
        others = (other.name for other in parts if other is not part)
        if part.name.split("_")[0] in taken or any(
            f"{part.name}_".startswith(f"{name}_") for name in others
        ):
            raise Error(f"in C, the name {part.name} would clash with others; rename the curve")


def contents(
    curves: Sequence[CurveParams], rsa_bits: int | None, word_bits: int, language: str
) -> dict[str, str]:
    parts = [curve_part(each, word_bits) for each in curves]
    parts += [rsa_part(rsa_bits)] if rsa_bits else []
    files = {
        f"src/{layer}/{path.name}": path.read_text(encoding="utf-8")
        for layer in (*_LAYERS, *(["rsa"] if rsa_bits else []))
        for path in (CSRC / layer).glob("*.[ch]")
    }
    _require_free_names(parts, files)
    files["src/include/amcl_config.h"] = "\n".join(_config(curves, rsa_bits, word_bits)) + "\n"
    for part in parts:
        files |= {f"src/generated/{name}": text for name, text in part.files.items()}
    values = {
        "version": __version__,
        "word_bits": word_bits,
        "names": ", ".join(part.name for part in parts),
        "declarations": "\n".join(line for part in parts for line in part.api.header),
        "self_tests": " ".join(f"X({part.name})" for part in parts),
        "name": parts[0].name,
        "NAME": parts[0].name.upper(),
    }
    for name in ("amcl.h", "README.md"):
        files[name] = filled(name, values)
    files["example.c"] = filled("example_curve.c" if curves else "example_rsa.c", values)
    for name in ("Makefile", "CMakeLists.txt", "self_test.c", "entropy.h", "LICENSE"):
        files[name] = read(name)
    functions = [symbol for part in parts for symbol in part.api.symbols]
    if language == "c":
        return files | symbol_lists(functions)
    files |= symbol_lists([*functions, bindings.bridge.SYMBOL]) | bindings.bridge_files(parts)
    return bindings.package(language, parts, files, values)
