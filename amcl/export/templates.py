"""The files that an export copies, or fills in."""

from collections.abc import Mapping
from pathlib import Path
from string import Template

WRITTEN_BY = "Written by `amcl export`."
_FILES = Path(__file__).with_name("files")


def read(file: str) -> str:
    return (_FILES / file).read_text(encoding="utf-8")


def filled(file: str, values: Mapping[str, object]) -> str:
    return Template(read(file)).substitute(values)


def copied(folder: str) -> dict[str, str]:
    paths = (path for path in (_FILES / folder).rglob("*") if path.is_file())
    names = (path.relative_to(_FILES / folder).as_posix() for path in paths)
    return {name: read(f"{folder}/{name}") for name in names}
