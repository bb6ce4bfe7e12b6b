"""Reading the file of a `--spec` option."""

from pathlib import Path
from typing import Any

from .._encoding.shallow_json import load_json
from ..errors import Error

_LONGEST = 1 << 20


def read_specification(path: Path) -> dict[str, Any]:
    with path.open("rb") as file:
        data = file.read(_LONGEST + 1)
    if len(data) > _LONGEST:
        raise Error(f"{path} is over {_LONGEST:,} bytes")
    try:
        specification = load_json(data)
    except ValueError as error:
        raise Error(f"{path} is not JSON: {error}") from None
    if not isinstance(specification, dict):
        raise Error(f"{path} must hold one JSON object, of a curve's parameters")
    return specification
