"""A proving key, in snarkjs's layout."""

from __future__ import annotations

from array import array
from dataclasses import dataclass

from .._batches import thread_count
from .._files import replace_file
from .._progress import Progress
from ..algebra.groups import G1Point, G2Point
from ..algebra.pairing import PairingCurve
from ..algebra.point_vectors import PointVector
from ..errors import Error
from . import zkey
from .r1cs import R1CS, Matrix
from .sections import Path, open_sections
from .stored import Stored
from .verifier import VerifyingKey, require_type


@dataclass(frozen=True, repr=False)
class ProvingKey(Stored):
    """All that a prover needs for one circuit. `setup` makes a key, and `load` reads one.

    Below, u, v and w are a wire's polynomials from the matrices A, B and C, evaluated at the
    setup's secret point.
    """

    verifying_key: VerifyingKey
    """The key that checks this key's proofs."""
    a: Matrix
    """The circuit's matrix A, with a row for each point of the evaluation domain."""
    b: Matrix
    """The circuit's matrix B, with a row for each point of the evaluation domain."""
    c: Matrix | None
    """The circuit's matrix C, or None if the key was loaded without its circuit."""
    beta_1: G1Point
    """The setup's secret beta times the generator of G1."""
    delta_1: G1Point
    """The setup's secret delta times the generator of G1."""
    a_points: PointVector[G1Point]
    """For each wire, u times the generator of G1."""
    b1_points: PointVector[G1Point]
    """For each wire, v times the generator of G1."""
    b2_points: PointVector[G2Point]
    """For each wire, v times the generator of G2."""
    c_points: PointVector[G1Point]
    """For each private wire, `(beta u + alpha v + w) / delta` times the generator of G1."""
    h_points: PointVector[G1Point]
    """The points with which the prover commits to the quotient polynomial, one for each row."""
    ceremony: bytes = zkey.NO_CEREMONY
    """A .zkey file's record of contributions, which is kept but not read."""

    @property
    def curve(self) -> PairingCurve:
        """The pairing curve that the key is on."""
        return self.verifying_key.curve

    @property
    def wires(self) -> int:
        """The number of wires in the circuit, including wire 0."""
        return len(self.a_points)

    @property
    def public(self) -> int:
        """The number of public values, which are `witness[1 : 1 + key.public]`."""
        return self.verifying_key.public

    @classmethod
    def load(
        cls, path: Path, check: bool = False, system: R1CS | None = None, threads: int = 1
    ) -> ProvingKey:
        """Read a key from snarkjs's .zkey file. If its circuit is given as `system`, `prove` can
        say which constraint a witness fails.

        Every point is checked to be on its curve, and those of the verifying key to be in their
        groups. `check=True` tests the groups of all the others, which takes longer than a proof.
        """
        threads = thread_count(threads)
        with open_sections(path, "zkey") as sections:
            shape = zkey.read_shape(sections)
            if system is not None:
                _require_shape(system, shape)
            a, b = zkey.read_circuit(sections, shape)
            c = None if system is None else _missing_matrix(system, a, b)
            return cls(a=a, b=b, c=c, **zkey.read_points(sections, shape, check, threads))

    def save(self, path: Path) -> None:
        """Write the key as a .zkey file. That format has no place for the matrix C."""
        shape = zkey.Shape(self.curve, self.wires, self.public, len(self.h_points))
        with Progress("writing the key", len(shape.vectors())) as progress:
            replace_file(path, zkey.written(shape, vars(self), progress))

    def __repr__(self) -> str:
        sizes = f"{len(self.h_points):,} rows, {self.wires:,} wires, {self.public:,} public"
        return f"<Groth16 proving key on {self.curve.name}: {sizes}>"


def domain_size(system: R1CS) -> int:
    """The least power of 2 with a row for each constraint, for wire 0 and for each public wire."""
    return 1 << (len(system) + system.public).bit_length()


def padded_matrices(system: R1CS) -> tuple[Matrix, Matrix, Matrix]:
    """A, B and C as a key has them.

    Wire 0 and each public wire get a row that says wire * 0 = 0. It binds the proof even to a
    public value that no constraint uses.
    """
    Fr, bound = system.curve.Fr, range(system.public + 1)
    shape = domain_size(system), system.wires
    rows, wires, values = system.a.entries()
    rows += array("I", range(len(system), len(system) + len(bound)))
    wires += array("I", bound)
    a = Fr.sparse_matrix_from_entries(rows, wires, Fr.concat([values, [1] * len(bound)]), shape)
    b, c = (Fr.sparse_matrix_from_entries(*m.entries(), shape) for m in (system.b, system.c))
    return a, b, c


def _require_shape(system: R1CS, shape: zkey.Shape) -> None:
    require_type(system, R1CS, "system")
    if shape != (system.curve, system.wires, system.public, domain_size(system)):
        raise Error(
            f"it is the key of another circuit than {system!r}: it is on {shape.curve.name}, with "
            f"{shape.rows:,} rows, {shape.wires:,} wires, {shape.public:,} public"
        )


def _missing_matrix(system: R1CS, key_a: Matrix, key_b: Matrix) -> Matrix:
    """Matrices that agree on the powers of a random number are all but surely equal."""
    Fr, (a, b, c) = system.curve.Fr, padded_matrices(system)
    probe = Fr.powers(Fr.random(), system.wires)
    if a @ probe != key_a @ probe or b @ probe != key_b @ probe:
        raise Error("it is the key of another circuit: the sizes agree, but not the constraints")
    return c
