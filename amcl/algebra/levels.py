"""Which hash suits a group of a given size."""

from typing import NamedTuple


class Level(NamedTuple):
    bits: int
    hash: str


def security_level(r: int) -> Level:
    if r.bit_length() <= 272:
        return Level(128, "sha256")
    return Level(192, "sha384") if r.bit_length() <= 400 else Level(256, "sha512")
