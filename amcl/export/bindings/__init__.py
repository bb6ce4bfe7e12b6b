"""Packages for other languages, each a binding over the C of an export."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ...errors import Error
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
_FILLED = ("README.md", "Cargo.toml", "pom.xml", "package.json", "Directory.Build.props")
# The keywords of the three languages in which a part's name stands in lower case, and the names of
# the packages' own files and of the classes that they use.
_RESERVED = """
abstract amcl arguments arrays as async await become box break bytebuffer c call case catch chan
checks class console const continue convert core crate debugger default defer delete do dyn else
enum error eval example expect export extends extern fallthrough false files final finally fmt fn
for func function gen go goto hex hexformat if impl implements import in index init instanceof
interface internal invalidexception key let lib list log loop macro main map match mod move mut new
null object objects override package path priv private program protected pub public range ref return
secret select self signature static std string struct subtle super support switch system test
testdata testing this throw trait true try type typeof unhex unsafe unsized use value var vendor
virtual void where while with yield zeroize
"""


def _require_free_names(parts: Sequence[Part]) -> None:
    """Go and Java drop the _ from a name, and some file systems ignore its case."""
    names = Counter(part.name.replace("_", "") for part in parts)
    inner = {name.lower() for part in parts for name in (*part.api.types, *part.api.choices)}
    for name, count in names.items():
        if (
            count > 1
            or name in inner
            or name in _RESERVED.split()
            or name.endswith(("test", "tests"))
        ):
            raise Error(f"in a binding, the name {name} would clash with another; rename the curve")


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
    values = {**values, "example": text(language.example())}
    values["introduction"] = filled("introduction.md", values).rstrip()
    files = copied(name)
    files |= {file: filled(f"{name}/{file}", values) for file in _FILLED if file in files}
    files |= {file: text(lines) for file, lines in language.files()}
    files |= {f"{language.core_folder}/{file}": content for file, content in core.items()}
    return files | {"LICENSE": core["LICENSE"]}
