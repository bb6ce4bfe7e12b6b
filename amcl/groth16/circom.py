"""circom's files: a circuit in .r1cs, and a witness in .wtns."""

from __future__ import annotations

from array import array
from itertools import chain, repeat
from typing import NamedTuple

from .._progress import Progress
from ..algebra.pairing import PairingCurve
from ..algebra.scalar_field import ScalarElement
from ..algebra.vectors import Vector
from ..errors import DecodeError
from .domain import SCALAR_BYTES, curve_of_order
from .sections import Path, Section, Sections, naming, open_sections, split_records

_HEADER, _BODY, _LABELS, _CUSTOM_GATES_USED = 1, 2, 3, 5
_LABEL_BYTES = 8
_TERM_BYTES = 4 + SCALAR_BYTES


class Terms(NamedTuple):
    """The constraint, the wire and the coefficient of each term of a, of b or of c."""

    rows: array[int]
    wires: array[int]
    coefficients: Vector[ScalarElement]


def load_witness(path: Path, wires: int | None = None) -> Vector[ScalarElement]:
    """Read the value of every wire from a .wtns file, as a vector over Fr of the file's curve.

    If `wires` is given, a witness of another length is refused before it is read.
    """
    with open_sections(path, "wtns") as sections:
        header = sections[_HEADER]
        E, count = curve_of_order(header.prime(SCALAR_BYTES)), header.integer()
        body = sections[_BODY].require(count, SCALAR_BYTES, "values")
        if wires not in (None, count):
            raise DecodeError(f"it has {count:,} values, but the circuit has {wires:,} wires")
        return E.Fr.vector_from_bytes(body.read(body.left), "little")


def read_circuit(sections: Sections) -> tuple[PairingCurve, list[Terms], int, int, int]:
    """The curve, the terms, and the numbers of constraints, wires and public values."""
    header = sections[_HEADER]
    E = curve_of_order(header.prime(SCALAR_BYTES))
    wires, outputs, public_inputs, _private_inputs = (header.integer() for _ in range(4))
    _labels, count = header.integer(8), header.integer()
    # Nothing else in the file would show that the number of wires is false.
    sections[_LABELS].require(wires, _LABEL_BYTES, "wires")
    if _CUSTOM_GATES_USED in sections and sections[_CUSTOM_GATES_USED].integer():
        raise DecodeError("it uses custom gates, which Groth16 cannot prove")
    terms = []
    for name, (lengths, records) in zip("abc", _sides(sections[_BODY], count), strict=True):
        (columns,), scalars = split_records(records, 1)
        rows = array("I", chain.from_iterable(map(repeat, range(count), lengths)))
        with naming(f"the coefficients of {name}"):
            terms.append(Terms(rows, columns, E.Fr.vector_from_bytes(scalars, "little")))
    return E, terms, count, wires, outputs + public_inputs


def _sides(body: Section, count: int) -> list[tuple[array[int], bytearray]]:
    """For each of a, b and c: how many terms it has in each constraint, and all its terms.

    Only its length says where one sum ends and the next starts, so this takes them one by one.
    """
    if body.left < 3 * 4 * count:
        raise DecodeError(f"it claims {count:,} constraints, but has {body.left:,} bytes for them")
    data, at = memoryview(body.read(body.left)), 0
    sides = [(array("I"), bytearray()) for _ in "abc"]
    with Progress("reading the circuit", count) as progress:
        for row in progress.over(range(count)):
            for lengths, records in sides:
                length = int.from_bytes(data[at : at + 4], "little")
                start, at = at + 4, at + 4 + length * _TERM_BYTES
                if at > len(data):
                    raise DecodeError(f"constraint {row} runs past the end of its section")
                lengths.append(length)
                records += data[start:at]
    if at < len(data):
        raise DecodeError(f"{len(data) - at:,} bytes follow the last of its {count:,} constraints")
    return sides
