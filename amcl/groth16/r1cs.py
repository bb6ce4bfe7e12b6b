"""Rank-1 constraint systems: a witness w satisfies one if (A w) * (B w) = C w, row by row."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import repeat
from typing import TypeAlias

from .._arguments import within
from .._batches import at_index, require_many
from ..algebra.curve import Curve
from ..algebra.pairing import PairingCurve
from ..algebra.scalar_field import ScalarElement
from ..algebra.sparse import SparseMatrix
from ..algebra.vectors import Vector
from ..errors import Error
from .circom import Terms, read_circuit
from .domain import SCALAR_BYTES, supported_curve
from .sections import Path, open_sections
from .stored import Stored

Scalars: TypeAlias = Vector[ScalarElement]
Matrix: TypeAlias = SparseMatrix[ScalarElement]
Values: TypeAlias = Iterable[ScalarElement | int]
Sum: TypeAlias = Mapping[int, ScalarElement | int]

_MOST_WIRES = 1 << 31
_PACKED_AT_ONCE = 1 << 14


@dataclass(frozen=True, init=False, repr=False)
class R1CS(Stored):
    """A circuit, as a rank-1 constraint system.

    Each constraint is a triple (a, b, c) of dicts from wire to coefficient, and says that the sums
    they describe satisfy `a * b = c`. Wire 0 is always 1, and the next `public` wires are public.

    The constraints are read once, and kept only as the sparse matrices `a`, `b` and `c`.
    """

    curve: PairingCurve
    """The pairing curve in whose field Fr the wires take their values."""
    wires: int
    """The number of wires, including wire 0."""
    public: int
    """The number of public wires, which come straight after wire 0."""
    a: Matrix
    """The matrix of the left factors, with a row for each constraint and a column for each wire."""
    b: Matrix
    """The matrix of the right factors, in the same shape."""
    c: Matrix
    """The matrix of the products, in the same shape."""

    def __init__(
        self,
        curve: Curve | str,
        constraints: Iterable[Iterable[Sum]],
        wires: int,
        public: int,
    ) -> None:
        E, counts = supported_curve(curve), _checked_counts(wires, public)
        self._assemble(E, *_collect(E, constraints), *counts)

    def _assemble(
        self, E: PairingCurve, sides: list[Terms], count: int, wires: int, public: int
    ) -> None:
        wires, public = _checked_counts(wires, public)
        for terms in sides:
            if (wire := max(terms.wires, default=0)) >= wires:
                error = Error(f"it names wire {wire:,}, but the last is {wires - 1:,}")
                raise at_index(error, terms.rows[terms.wires.index(wire)], "constraint")
        matrices = (E.Fr.sparse_matrix_from_entries(*terms, (count, wires)) for terms in sides)
        self._fill(E, wires, public, *matrices)

    @classmethod
    def load(cls, path: Path) -> R1CS:
        """Read circom's .r1cs file.

        The public wires are its outputs, and then its public inputs.
        """
        system = object.__new__(cls)
        with open_sections(path, "r1cs") as sections:
            system._assemble(*read_circuit(sections))
        return system

    def check(self, witness: Values) -> None:
        """Raise an Error whose `index` is the first constraint that the witness fails, if any."""
        w = checked_witness(self.curve, self.wires, witness)
        require_satisfied((self.a @ w) * (self.b @ w), self.c @ w)

    def __len__(self) -> int:
        """The number of constraints."""
        return len(self.a)

    def __repr__(self) -> str:
        sizes = f"{len(self):,} constraints, {self.wires:,} wires, {self.public:,} public"
        return f"<R1CS on {self.curve.name}: {sizes}>"


def checked_witness(E: PairingCurve, wires: int, witness: Values) -> Scalars:
    if isinstance(witness, Vector) and len(witness) and witness[0].modulus != E.r:
        raise Error(f"the circuit is on {E.name}, but the witness is in another field")
    w = E.Fr.vector(witness)
    if len(w) != wires:
        raise Error(f"the circuit has {wires:,} wires, but the witness has {len(w):,} values")
    if w[0] != E.Fr.one:
        raise Error("the witness must start with 1, the value of wire 0")
    return w


def require_satisfied(products: Scalars, c: Scalars) -> None:
    if products != c:
        gaps = (products - c).to_bytes()
        first = (len(gaps) - len(gaps.lstrip(b"\0"))) // SCALAR_BYTES
        error = Error(f"the witness fails constraint {first}, counting from 0")
        error.index = first
        raise error


def _checked_counts(wires: int, public: int) -> tuple[int, int]:
    wires = within(wires, 1, _MOST_WIRES, "the number of wires")
    return wires, within(public, 0, wires - 1, "the number of public wires")


class _Side:
    """The terms of a, b or c so far. Coefficients are packed as they come, to save memory."""

    def __init__(self, E: PairingCurve) -> None:
        self._Fr, self._rows, self._wires = E.Fr, array("I"), array("I")
        self._packed: list[Scalars] = []
        self._loose: list[ScalarElement | int] = []

    def add(self, row: int, terms: Sum) -> None:
        if type(terms) is not dict and not isinstance(terms, Mapping):
            kind = type(terms).__name__
            raise TypeError(f"each of a, b and c is a dict from wire to coefficient, not {kind}")
        try:
            self._wires.extend(terms)
        except OverflowError:
            wire = min(terms) if min(terms) < 0 else max(terms)
            raise Error(f"it names wire {wire:,}, which is out of range") from None
        self._rows.extend(repeat(row, len(terms)))
        self._loose += terms.values()

    def pack(self) -> None:
        try:
            self._packed.append(self._Fr.vector(self._loose))
        except (TypeError, Error) as error:
            place = getattr(error, "index", 0)
            error.args = (str(error).removeprefix(f"value {place}: "),)
            raise at_index(error, self._rows[place - len(self._loose)], "constraint") from None
        self._loose = []

    def terms(self) -> Terms:
        self.pack()
        return Terms(self._rows, self._wires, self._Fr.concat(self._packed))


def _collect(E: PairingCurve, constraints: Iterable[Iterable[Sum]]) -> tuple[list[Terms], int]:
    require_many(constraints, "constraint")
    sides, count = [_Side(E) for _ in "abc"], 0
    for constraint in constraints:
        try:
            if len(sums := tuple(constraint)) != len(sides):
                raise Error(f"it must have the three parts a, b and c, not {len(sums)}")
            for side, terms in zip(sides, sums, strict=True):
                side.add(count, terms)
        except (TypeError, Error) as error:
            raise at_index(error, count, "constraint") from None
        count += 1
        if count % _PACKED_AT_ONCE == 0:
            for side in sides:
                side.pack()
    return [side.terms() for side in sides], count
