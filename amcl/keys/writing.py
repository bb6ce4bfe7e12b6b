"""An earlier path of `encode`, kept for programs that import it."""

from .._keys import HasKeyFile


def encode(key: HasKeyFile, format: str | None) -> tuple[str, bytes]:
    return key._encode(format)
