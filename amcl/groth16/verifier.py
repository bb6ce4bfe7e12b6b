"""Proofs, verifying keys, and the equation between them."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, cast

from ..algebra.curve import Curve
from ..algebra.groups import G1Point, G2Point
from ..algebra.lookup import resolve, resolve_pairing
from ..algebra.pairing import PairingCurve
from ..algebra.point_vectors import PointVector
from ..algebra.prime_fields import CoordinateElement
from ..algebra.scalar_field import ScalarElement
from ..errors import DecodeError
from . import snarkjs_json as snarkjs
from .sections import Path
from .stored import Stored

_CONVENTION = "arkworks"  # the pairing that snarkjs computes


class InvalidProofError(DecodeError):
    """A proof is well formed, but does not prove its statement under this key."""


@dataclass(frozen=True)
class Proof(Stored):
    """A Groth16 proof, which is three points whatever the size of the circuit."""

    a: G1Point
    """The point A, in G1."""
    b: G2Point
    """The point B, in G2."""
    c: G1Point
    """The point C, in G1."""

    @property
    def curve(self) -> PairingCurve:
        """The pairing curve that the proof is on."""
        return cast(PairingCurve, self.a.curve)

    @classmethod
    def from_json(cls, text: str | bytes, curve: Curve | str | None = None) -> Proof:
        """Read the text of snarkjs's proof.json. `curve` is the key's curve, and is used if the
        text names none.

        A proof on another curve, or with a point outside its group, is an InvalidProofError.
        """
        document = snarkjs.read_document(text)
        degrees = {"pi_a": 1, "pi_b": 2, "pi_c": 1}
        points = {n: snarkjs.read_coordinates(document[n], n, d) for n, d in degrees.items()}
        if curve is None:
            E = snarkjs.read_curve(document["curve"])
        else:
            E = snarkjs.with_twist(resolve_pairing(curve, "Groth16"))
            if "curve" in document:
                _require_same_curve(resolve(str(document["curve"])), E)
        try:
            return cls(*(snarkjs.to_point(E, *point) for point in points.items()))
        except DecodeError as error:
            raise InvalidProofError(str(error)) from None

    def to_json(self) -> str:
        """Return the text of snarkjs's proof.json."""
        a, b, c = map(snarkjs.written_point, (self.a, self.b, self.c))
        kind = snarkjs.written_kind(self.curve)
        return snarkjs.to_text({"pi_a": a, "pi_b": b, "pi_c": c, **kind})

    @classmethod
    def load(cls, path: Path, curve: Curve | str | None = None) -> Proof:
        """Read a proof.json file, as `from_json` reads its text."""
        with snarkjs.reading(path) as data:
            try:
                return cls.from_json(data, curve)
            except InvalidProofError as error:
                verdict = error
        raise verdict  # without the file's name, since the file itself is sound

    def save(self, path: Path) -> None:
        """Write the proof as snarkjs's proof.json."""
        snarkjs.save_text(path, self.to_json())

    def calldata(self, public_values: Iterable[ScalarElement | int]) -> str:
        """Return the arguments of a Solidity verifier, as `snarkjs zkey export soliditycalldata`
        prints them.
        """
        E = self.curve
        values = _in_range(E, snarkjs.integers(public_values))
        a, c = (_words(E.G1.vector([P]).coordinates()) for P in (self.a, self.c))
        x0, x1, y0, y1 = _words(E.G2.vector([self.b]).coordinates())
        b = f"[{json.dumps([x1, x0])},{json.dumps([y1, y0])}]"
        public = json.dumps(_words(values), separators=(",", ":"))
        return ",".join([json.dumps(a), b, json.dumps(c), public])


@dataclass(frozen=True, repr=False)
class VerifyingKey(Stored):
    """All that a verifier needs for one circuit. A proving key's `verifying_key` is one."""

    alpha: G1Point
    """The setup's secret alpha times the generator of G1."""
    beta: G2Point
    """The setup's secret beta times the generator of G2."""
    gamma: G2Point
    """The setup's secret gamma times the generator of G2."""
    delta: G2Point
    """The setup's secret delta times the generator of G2."""
    inputs: PointVector[G1Point]
    """The points that the public values multiply: one for wire 0, and one for each public wire."""

    @property
    def curve(self) -> PairingCurve:
        """The pairing curve that the key is on."""
        return cast(PairingCurve, self.alpha.curve)

    @property
    def public(self) -> int:
        """The number of public values."""
        return len(self.inputs) - 1

    @classmethod
    def from_json(cls, text: str | bytes) -> VerifyingKey:
        """Read the text of snarkjs's verification_key.json, and check each point's group."""
        document = snarkjs.read_document(text)
        E = snarkjs.read_curve(document["curve"])

        def point(name: str, value: object, degree: int) -> Any:
            return snarkjs.to_point(E, name, snarkjs.read_coordinates(value, name, degree))

        alpha = point("vk_alpha_1", document["vk_alpha_1"], 1)
        beta, gamma, delta = (
            point(name, document[name], 2) for name in ("vk_beta_2", "vk_gamma_2", "vk_delta_2")
        )
        inputs = [point("IC", value, 1) for value in snarkjs.read_list(document["IC"], "IC")]
        public = snarkjs.read_integer(document.get("nPublic", len(inputs) - 1))
        if not inputs or len(inputs) != public + 1:
            raise DecodeError(f"IC must have nPublic + 1 points, not {len(inputs)}")
        return cls(alpha, beta, gamma, delta, E.G1.vector(inputs))

    def to_json(self) -> str:
        """Return the text of snarkjs's verification_key.json."""
        E = self.curve
        paired = E.pairing(self.alpha, self.beta, _CONVENTION).to_bytes("cfrg")
        numbers = (str(int(c)) for c in E.Fp.vector_from_bytes(paired))
        tower = [[[next(numbers), next(numbers)] for _ in range(3)] for _ in range(2)]
        document = {
            **snarkjs.written_kind(E),
            "nPublic": self.public,
            "vk_alpha_1": snarkjs.written_point(self.alpha),
            "vk_beta_2": snarkjs.written_point(self.beta),
            "vk_gamma_2": snarkjs.written_point(self.gamma),
            "vk_delta_2": snarkjs.written_point(self.delta),
            "vk_alphabeta_12": tower,
            "IC": [*map(snarkjs.written_point, self.inputs)],
        }
        return snarkjs.to_text(document)

    @classmethod
    def load(cls, path: Path) -> VerifyingKey:
        """Read a verification_key.json file, as `from_json` reads its text."""
        with snarkjs.reading(path) as data:
            return cls.from_json(data)

    def save(self, path: Path) -> None:
        """Write the key as snarkjs's verification_key.json."""
        snarkjs.save_text(path, self.to_json())

    def __repr__(self) -> str:
        return f"<Groth16 verifying key on {self.curve.name}: {self.public:,} public>"


def verify(key: VerifyingKey, public_values: Iterable[ScalarElement | int], proof: Proof) -> bool:
    """Return whether the proof holds for these values of the public wires, each from 0 to r - 1."""
    try:
        require_valid(key, public_values, proof)
    except InvalidProofError:
        return False
    return True


def require_valid(
    key: VerifyingKey, public_values: Iterable[ScalarElement | int], proof: Proof
) -> None:
    """Check a proof as `verify` does, but raise an `InvalidProofError` that says why it fails."""
    require_type(key, VerifyingKey, "key")
    require_type(proof, Proof, "proof")
    E, values = key.curve, snarkjs.integers(public_values)
    _require_same_curve(proof.curve, E)
    if len(values) != key.public:
        raise InvalidProofError(f"the key takes {key.public} public inputs, not {len(values)}")
    statement = E.G1.msm(key.inputs, [1, *_in_range(E, values)])
    pairs = (key.alpha, key.beta), (statement, key.gamma), (proof.c, key.delta)
    if not E.pairing_check([(-proof.a, proof.b), *pairs]):
        raise InvalidProofError("the pairing equation does not hold")


def require_type(value: object, kind: type, name: str) -> None:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be of type {kind.__name__}, not {type(value).__name__}")


def _require_same_curve(of_proof: Curve, of_key: Curve) -> None:
    if of_proof is not of_key:
        raise InvalidProofError(f"the proof is on {of_proof.name}, but the key is on {of_key.name}")


def _in_range(E: Curve, values: list[int]) -> list[int]:
    """Were x + r taken for x, one proof would pass for many statements."""
    if not all(0 <= x < E.r for x in values):
        raise InvalidProofError("a public input is out of range: it must be from 0 to r - 1")
    return values


def _words(numbers: Iterable[CoordinateElement | int]) -> list[str]:
    return [f"0x{int(number):064x}" for number in numbers]
