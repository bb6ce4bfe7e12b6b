"""The parts of snarkjs's JSON files: numbers, points and lists of public values."""

from __future__ import annotations

import json
import os
import re
import reprlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from operator import index
from typing import Any, TypeAlias

from .._batches import each
from .._encoding.shallow_json import load_json
from .._files import replace_file
from ..algebra.lookup import curve as find_curve
from ..algebra.pairing import PairingCurve
from ..algebra.prime_fields import ModularElement
from ..algebra.scalar_field import ScalarElement
from ..errors import DecodeError
from .domain import CIRCOM_NAMES
from .sections import Path, naming

Coordinates: TypeAlias = list[tuple[int, ...]]

_MOST_BYTES = 1 << 27
_MOST_DIGITS = 600
_INTEGER = re.compile("(-?)([0-9]+)|0[xX]([0-9a-fA-F]+)")


class Document(dict[str, Any]):
    def __missing__(self, name: str) -> Any:
        raise DecodeError(f"{name!r} is missing")


@contextmanager
def reading(path: Path) -> Iterator[bytes]:
    with open(os.fspath(path), "rb") as file, naming(path):
        size = os.fstat(file.fileno()).st_size  # a pipe's is 0
        if size > _MOST_BYTES or len(data := file.read(size or _MOST_BYTES + 1)) > _MOST_BYTES:
            raise DecodeError(f"it is too large: a JSON file may have {_MOST_BYTES >> 20} MiB")
        yield data


def _parse(text: str | bytes) -> Any:
    try:
        return load_json(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except (json.JSONDecodeError, UnicodeDecodeError) as error:
        raise DecodeError(f"it is not JSON: {error}") from None
    except ValueError as error:
        raise DecodeError(str(error)) from None


def read_document(text: str | bytes) -> Document:
    if not isinstance(document := _parse(text), dict):
        raise DecodeError("it must hold a JSON object")
    if document.get("protocol", "groth16") != "groth16":
        raise DecodeError(f"the protocol is {reprlib.repr(document['protocol'])}, not groth16")
    return Document(document)


def read_curve(name: object) -> PairingCurve:
    if not isinstance(E := find_curve(str(name)), PairingCurve):
        raise DecodeError(f"{E.name} has no pairing")
    return with_twist(E)


def with_twist(E: PairingCurve) -> PairingCurve:
    if E.family == "SS":
        raise DecodeError(f"these files hold points over Fp2, and the symmetric {E.name} has none")
    return E


def read_integer(value: object) -> int:
    if not isinstance(value, (str, int)) or not (found := _INTEGER.fullmatch(str(value).strip())):
        raise DecodeError(f"{reprlib.repr(value)} is not an integer")
    sign, decimal, hexadecimal = found.groups()
    if hexadecimal:
        return int(hexadecimal, 16)
    # A longer number is slow to convert, and its first digits are already out of every range.
    return int(f"{sign}0{decimal.lstrip('0')[:_MOST_DIGITS]}")


def read_list(value: object, what: str, length: int | None = None) -> list[Any]:
    if not isinstance(value, list) or length not in (None, len(value)):
        raise DecodeError(f"{what} must be a list" + (f" of {length}" if length else ""))
    return value


def read_coordinates(value: object, name: str, degree: int) -> Coordinates:
    x, y, z = (
        tuple(map(read_integer, [c] if degree == 1 else read_list(c, f"a part of {name}", degree)))
        for c in read_list(value, name, 3)
    )
    zero, one = (0,) * degree, (1,) + (0,) * (degree - 1)
    if z != one and (x, y, z) != (zero, one, zero):
        raise DecodeError(f"{name} must be [x, y, 1], or [0, 1, 0] for the identity")
    return [x, y, z]


def to_point(E: PairingCurve, name: str, coordinates: Coordinates) -> Any:
    """The constructor checks the range, the curve's equation and the subgroup."""
    x, y, z = coordinates
    group = E.G1 if len(x) == 1 else E.G2
    with naming(name):
        return group(x, y) if any(z) else group.identity


def written_point(point: Any) -> list[Any]:
    F = point.field
    xyz = (F(0), F(1), F(0)) if point.is_identity() else (point.x, point.y, F(1))
    return [str(c.coeffs[0]) if F.degree == 1 else [*map(str, c.coeffs)] for c in xyz]


def written_kind(E: PairingCurve) -> dict[str, str]:
    return {"protocol": "groth16", "curve": CIRCOM_NAMES.get(E.name, E.name)}


def to_text(document: object) -> str:
    return json.dumps(document, indent=1)


def save_text(path: Path, text: str) -> None:
    replace_file(path, [f"{text}\n".encode()])


def integers(public_values: Iterable[ScalarElement | int]) -> list[int]:
    """Ints are not reduced."""
    return each(
        lambda x: int(x) if isinstance(x, ModularElement) else index(x),
        public_values,
        "public value",
    )


def load_public_values(path: Path) -> list[int]:
    """Read snarkjs's public.json. The values are not reduced, so `verify` refuses r or more."""
    with reading(path) as data:
        return [*map(read_integer, read_list(_parse(data), "the public inputs"))]


def save_public_values(path: Path, public_values: Iterable[ScalarElement | int]) -> None:
    """Write the public values as snarkjs's public.json."""
    save_text(path, to_text([*map(str, integers(public_values))]))
