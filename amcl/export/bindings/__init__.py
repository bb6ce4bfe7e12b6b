"""Packages for other languages, each a binding over the C of an export."""

from collections.abc import Mapping, Sequence
from hashlib import sha256

from ...errors import Error
from ..folder import PRODUCTS
from ..parts import Part
from ..templates import copied, filled
from . import bridge
from .csharp import CSharp
from .go import Go
from .java import Java
from .javascript import JavaScript
from .language import Language, text
from .rust import Rust

LANGUAGES: dict[str, type[Language]] = {
    each.name: each for each in (Go, Rust, Java, JavaScript, CSharp)
}
_FILLED = (
    "README.md",
    "Cargo.toml",
    "pom.xml",
    "package.json",
    "src/code.js",
    "src/code.node.js",
    "Directory.Build.props",
)
# The keywords of the three languages in which a part's name stands in lower case, and the names of
# the packages' own files and of the classes that they use.
_RESERVED = """
abstract amcl arguments array arrays as async await become box break bytebuffer c call case catch
chan checks class code console const continue convert core crate debugger default defer delete do
dyn else enum error eval example exception expect export extends extern fallthrough false files
final finally fmt fn for func function gen go goto hex hexformat if impl implements import in index
init instanceof integer interface internal invalidexception key let lib list log loop macro main map
match mod move mut new null object objects override package path priv private program protected pub
public range ref return secret select self signature static std string struct subtle super supplier
support switch system test testdata testing this throw trait true try type typeof unhex unsafe
unsized use value var vendor virtual void where while with yield zeroize
"""


def _require_free_names(parts: Sequence[Part]) -> None:
    """Go and Java drop the _ from a name, and some file systems ignore its case."""
    taken = dict.fromkeys(_RESERVED.split(), "a word that a language or its package uses")
    for part in parts:
        taken |= {name.lower(): f"the type {name}" for name in (*part.api.types, *part.api.choices)}
        for ending in ("test", "tests"):
            taken[part.name.replace("_", "") + ending] = f"the tests of {part.name}"
    for part in parts:
        if other := taken.get(name := part.name.replace("_", "")):
            raise Error(f"in a binding, {part.name} would clash with {other}; rename the curve")
        taken[name] = f"the curve {part.name}"


def bridge_files(parts: Sequence[Part]) -> dict[str, str]:
    files = {f"src/bridge/{name}": content for name, content in copied("bridge").items()}
    return files | {"src/bridge/bridge.c": bridge.source([part.api for part in parts])}


def package(
    name: str, parts: Sequence[Part], core: Mapping[str, str], values: Mapping[str, object]
) -> dict[str, str]:
    """Every file of a language's package, around those of the core."""
    _require_free_names(parts)
    sources = [file for file in core if file.startswith("src/") and file.endswith(".c")]
    language = LANGUAGES[name](parts, sources)
    digest = sha256(repr(sorted(core.items())).encode()).hexdigest()[:16]
    values = {**values, "example": text(language.example()), "digest": digest}
    values["introduction"] = filled("introduction.md", values).rstrip()
    files = copied(name)
    files |= {file: filled(f"{name}/{file}", values) for file in _FILLED if file in files}
    files |= {file: text(lines) for file, lines in language.files()}
    files |= {f"{language.core_folder}/{file}": content for file, content in core.items()}
    return files | {"LICENSE": core["LICENSE"], ".gitignore": text(f"/{each}" for each in PRODUCTS)}
