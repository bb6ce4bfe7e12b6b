"""snarkjs's .zkey file of a Groth16 proving key.

Its numbers are little-endian and in Montgomery form: a coordinate is multiplied by R, which is 256
to the power of its length, and a coefficient by R squared. The identity is all zeros.
"""

from __future__ import annotations

import struct
from array import array
from collections.abc import Iterator, Mapping
from itertools import compress
from operator import not_
from typing import Any, NamedTuple

from .._batches import at_index, in_parts
from .._progress import Progress
from ..algebra.pairing import PairingCurve
from ..algebra.point_vectors import PointVector
from ..algebra.prime_fields import CoordinateElement
from ..algebra.vectors import Vector
from ..errors import DecodeError
from .domain import SCALAR_BYTES, curve_of_order, odd_root
from .r1cs import Matrix
from .sections import (
    Section,
    Sections,
    file_start,
    join_records,
    naming,
    section_start,
    split_records,
)
from .verifier import VerifyingKey

_PROTOCOL, _HEADER, _INPUTS, _TERMS, _CEREMONY = 1, 2, 3, 4, 10
_GROTH16 = 1
_OTHER_PROTOCOLS = {2: "PLONK", 10: "FFLONK"}
_TERM_BYTES = 3 * 4 + SCALAR_BYTES
_POINTS_AT_ONCE = 1 << 13
NO_CEREMONY = bytes(64 + 4)
"""An empty hash of the circuit, and a count of no contributions."""


class Shape(NamedTuple):
    curve: PairingCurve
    wires: int
    public: int
    rows: int

    def vectors(self) -> dict[str, tuple[int, Any, int]]:
        """The section, the group and the length of each long vector of a proving key."""
        G1, G2 = self.curve.G1, self.curve.G2
        return {
            "a_points": (5, G1, self.wires),
            "b1_points": (6, G1, self.wires),
            "b2_points": (7, G2, self.wires),
            "c_points": (8, G1, self.wires - self.public - 1),
            "h_points": (9, G1, self.rows),
        }


def _radix(field: Any) -> Any:
    return field(256) ** field.byte_length()


def _point_bytes(group: Any) -> int:
    return int(2 * group.field.byte_length())


# Reading


def read_shape(sections: Sections) -> Shape:
    """The header, once the lengths of the sections bear it out."""
    if (protocol := sections[_PROTOCOL].integer()) != _GROTH16:
        name = _OTHER_PROTOCOLS.get(protocol, f"protocol {protocol:,}")
        raise DecodeError(f"it is a key for {name}, not Groth16")
    header = sections[_HEADER]
    p = header.prime()
    E = curve_of_order(header.prime(SCALAR_BYTES))
    if p != E.p:
        raise DecodeError(f"its order is that of {E.name}, but its field is not")
    shape = Shape(E, header.integer(), header.integer(), header.integer())
    if shape.public >= shape.wires:
        raise DecodeError(f"it claims {shape.public:,} public values, and {shape.wires:,} wires")
    odd_root(E, shape.rows)
    header.require(3, _point_bytes(E.G1) + _point_bytes(E.G2), "points of each group")
    for number, group, count in ((_INPUTS, E.G1, shape.public + 1), *shape.vectors().values()):
        sections[number].require(count, _point_bytes(group), "points")
    sections[_TERMS].require(sections[_TERMS].integer(), _TERM_BYTES, "coefficients")
    return shape


def read_circuit(sections: Sections, shape: Shape) -> tuple[Matrix, Matrix]:
    """The matrices A and B. The file has no C."""
    Fr, terms = shape.curve.Fr, sections[_TERMS]
    (in_b, rows, wires), scalars = split_records(terms.read(terms.left), 3)
    with naming(f"section {_TERMS}"):
        if max(in_b, default=0) > 1:
            raise DecodeError(f"it names matrix {max(in_b):,}, but there are only 0 and 1")
        values = Fr.vector_from_bytes(scalars, "little") / _radix(Fr) ** 2

        def matrix(is_chosen: array[int]) -> Matrix:
            every = rows, wires, range(len(rows))
            down, across, places = (array("I", compress(each, is_chosen)) for each in every)
            size = shape.rows, shape.wires
            return Fr.sparse_matrix_from_entries(down, across, values.take(places), size)

        return matrix(array("B", map(not_, in_b))), matrix(in_b)


def read_points(sections: Sections, shape: Shape, check: bool, threads: int) -> dict[str, Any]:
    """The other fields of a proving key. `check` is for the long vectors: the rest always are."""
    G1, G2, vectors = shape.curve.G1, shape.curve.G2, shape.vectors()
    numbers = _HEADER, _INPUTS, *(number for number, _, _ in vectors.values())
    with Progress("reading the key", sum(sections[n].left for n in numbers)) as progress:

        def read(number: int, group: Any, count: int, check: bool = True) -> Any:
            with naming(f"section {number}"):
                return _read_vector(sections[number], group, count, check, threads, progress)

        alpha, beta_1, beta, gamma, delta_1, delta = (
            read(_HEADER, group, 1)[0] for group in (G1, G1, G2, G2, G1, G2)
        )
        inputs = read(_INPUTS, G1, shape.public + 1)
        ceremony = sections.get(_CEREMONY)
        return {
            "verifying_key": VerifyingKey(alpha, beta, gamma, delta, inputs),
            "beta_1": beta_1,
            "delta_1": delta_1,
            **{name: read(*place, check) for name, place in vectors.items()},
            "ceremony": ceremony.read(ceremony.left) if ceremony else NO_CEREMONY,
        }


def _read_vector(
    section: Section, group: Any, count: int, check: bool, threads: int, progress: Progress
) -> Any:
    Fp, size = group.curve.Fp, _point_bytes(group)
    scale, parts = _radix(Fp).inverse(), []

    def decode(part: slice) -> Any:
        try:
            numbers = Fp.vector_from_bytes(data[size * part.start : size * part.stop], "little")
        except DecodeError as error:
            place = (error.index or 0) // (2 * group.field.degree)
            cause = "a coordinate is out of range: not below p"
        else:
            try:
                return group.vector_from_coordinates(numbers * scale, check)
            except DecodeError as error:
                place = error.index or 0
                cause = str(error).removeprefix(f"point {place}: ")
        raise at_index(DecodeError(cause), start + part.start + place, "point")

    for start in range(0, count, _POINTS_AT_ONCE):
        length = min(_POINTS_AT_ONCE, count - start)
        data = section.read(size * length)
        parts += in_parts(decode, length, threads, least=256)
        progress.advance(len(data))
    return group.concat(parts)


# Writing


def written(shape: Shape, key: Mapping[str, Any], progress: Progress) -> Iterator[bytes]:
    """The file of a proving key with these fields. Each long vector is one step."""
    E, vk = shape.curve, key["verifying_key"]
    header = [struct.pack("<I", F.byte_length()) + _modulus(F) for F in (E.Fp, E.Fr)]
    header.append(struct.pack("<III", shape.wires, shape.public, shape.rows))
    for point in (vk.alpha, key["beta_1"], vk.beta, vk.gamma, key["delta_1"], vk.delta):
        header.append(_written_points(type(point).vector([point])))
    yield file_start("zkey", _CEREMONY)
    yield from _section(_PROTOCOL, struct.pack("<I", _GROTH16))
    yield from _section(_HEADER, *header)
    yield from _section(_INPUTS, _written_points(vk.inputs))
    yield from _section(_TERMS, *_written_terms(E, key["a"], key["b"]))
    for name, (number, group, count) in progress.over(shape.vectors().items()):
        yield section_start(number, count * _point_bytes(group))
        for at in range(0, count, _POINTS_AT_ONCE):
            yield _written_points(key[name][at : at + _POINTS_AT_ONCE])
    yield from _section(_CEREMONY, key["ceremony"])


def _section(number: int, *parts: bytes) -> list[bytes]:
    return [section_start(number, sum(map(len, parts))), *parts]


def _modulus(field: Any) -> bytes:
    return bytes(field.modulus.to_bytes(field.byte_length(), "little"))


def _written_points(points: PointVector[Any]) -> bytes:
    scaled: Vector[CoordinateElement] = points.coordinates() * _radix(points.curve.Fp)
    return scaled.to_bytes("little")


def _written_terms(E: PairingCurve, a: Matrix, b: Matrix) -> tuple[bytes, bytes]:
    """In snarkjs's order, which is a row at a time, with A before B."""
    (a_rows, a_wires, a_values), (b_rows, b_wires, b_values) = a.entries(), b.entries()
    in_b = array("I", [0]) * len(a_rows) + array("I", [1]) * len(b_rows)
    rows, wires = a_rows + b_rows, a_wires + b_wires
    order = array("I", sorted(range(len(rows)), key=rows.__getitem__))
    values = E.Fr.concat([a_values, b_values]).take(order) * _radix(E.Fr) ** 2
    indices = (map(column.__getitem__, order) for column in (in_b, rows, wires))
    return struct.pack("<I", len(order)), join_records(indices, values.to_bytes("little"))
