"""Check a Groth16 proof that snarkjs wrote.

FOLDER holds verification_key.json, proof.json and public.json. The exit status is 0 for a valid
proof, 1 for an invalid one, and 2 if a file cannot be read.
"""

import argparse
import json
import re
import reprlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

try:
    import amcl

    amcl.backend()
except (ImportError, ValueError) as error:
    # Python's own status would be 1, which here means an invalid proof.
    print(f"cannot load amcl: {error}", file=sys.stderr)
    sys.exit(2)

Coordinates = list[tuple[int, ...]]


class Unreadable(Exception):
    pass


class Invalid(Exception):
    pass


class Key(NamedTuple):
    curve: amcl.PairingCurve
    alpha: amcl.G1
    beta: amcl.G2
    gamma: amcl.G2
    delta: amcl.G2
    inputs: list[amcl.G1]


def verify(key: Key, proof: dict[str, Coordinates], public: list[int]) -> None:
    """Check e(A, B) = e(alpha, beta) e(L, gamma) e(C, delta), where L binds the public inputs."""
    E = key.curve
    if len(public) != len(key.inputs) - 1:
        raise Invalid(f"the key takes {len(key.inputs) - 1} public inputs, not {len(public)}")
    # Were x + r taken for x, one proof would pass for many statements.
    if not all(0 <= x < E.r for x in public):
        raise Invalid("a public input is out of range: it must be from 0 to r - 1")
    try:
        A, B, C = (point(E, name, proof[name]) for name in ("pi_a", "pi_b", "pi_c"))
    except ValueError as error:
        raise Invalid(error) from None
    L = E.G1.msm(key.inputs, [1, *public])
    if not E.pairing_check([(-A, B), (key.alpha, key.beta), (L, key.gamma), (C, key.delta)]):
        raise Invalid("the pairing equation does not hold")


def point(E: amcl.PairingCurve, name: str, coordinates: Coordinates) -> Any:
    """The constructor checks the range, the curve's equation and the subgroup."""
    x, y, z = coordinates
    group = E.G1 if len(x) == 1 else E.G2
    try:
        return group(x, y) if any(z) else group.identity
    except amcl.DecodeError as error:
        raise ValueError(f"{name}: {error}") from None


def read_integer(value: object) -> int:
    text = str(value).strip()
    if not isinstance(value, (str, int)) or not re.fullmatch("-?[0-9]+|0[xX][0-9a-fA-F]+", text):
        raise ValueError(f"{reprlib.repr(value)} is not an integer")
    # Decimal, unlike int, takes any number of digits.
    return int(text, 16) if "x" in text.lower() else int(Decimal(text))


def read_list(value: object, what: str, length: int | None = None) -> list[Any]:
    if not isinstance(value, list) or length not in (None, len(value)):
        raise ValueError(f"{what} must be a list" + (f" of {length}" if length else ""))
    return value


def read_coordinates(value: object, name: str, degree: int) -> Coordinates:
    x, y, z = (
        tuple(map(read_integer, [c] if degree == 1 else read_list(c, f"a part of {name}", degree)))
        for c in read_list(value, name, 3)
    )
    zero, one = (0,) * degree, (1,) + (0,) * (degree - 1)
    if z != one and (x, y, z) != (zero, one, zero):
        raise ValueError(f"{name} must be [x, y, 1], or [0, 1, 0] for the identity")
    return [x, y, z]


def read_object(document: object) -> dict[str, Any]:
    if not isinstance(document, dict):
        raise ValueError("it must hold a JSON object")
    if document.get("protocol", "groth16") != "groth16":
        raise ValueError(f"the protocol is {reprlib.repr(document['protocol'])}, not groth16")
    return document


def read_key(document: dict[str, Any]) -> Key:
    E = amcl.curve(str(document["curve"]))
    if not isinstance(E, amcl.PairingCurve):
        raise ValueError(f"{E.name} has no pairing")

    def member(name: str, value: object, degree: int) -> Any:
        return point(E, name, read_coordinates(value, name, degree))

    alpha = member("vk_alpha_1", document["vk_alpha_1"], 1)
    beta, gamma, delta = (
        member(name, document[name], 2) for name in ("vk_beta_2", "vk_gamma_2", "vk_delta_2")
    )
    inputs = [member("IC", value, 1) for value in read_list(document["IC"], "IC")]
    if not inputs or len(inputs) != read_integer(document.get("nPublic", len(inputs) - 1)) + 1:
        raise ValueError(f"IC must have nPublic + 1 points, not {len(inputs)}")
    return Key(E, alpha, beta, gamma, delta, inputs)


def read_proof(document: dict[str, Any]) -> dict[str, Coordinates]:
    degrees = {"pi_a": 1, "pi_b": 2, "pi_c": 1}
    return {name: read_coordinates(document[name], name, n) for name, n in degrees.items()}


@contextmanager
def reading(path: Path) -> Iterator[Any]:
    """Give the file's JSON, and blame the file for whatever goes wrong in the block."""
    try:
        yield json.loads(path.read_bytes())
    except KeyError as error:
        raise Unreadable(f"{path}: {error} is missing") from None
    except OSError as error:
        raise Unreadable(f"{path}: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise Unreadable(f"{path}: {error}") from None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", metavar="FOLDER", type=Path)
    folder = parser.parse_args().folder
    try:
        with reading(folder / "verification_key.json") as document:
            key = read_key(read_object(document))
        with reading(folder / "proof.json") as document:
            proof = read_proof(read_object(document))
            curve = amcl.curve(str(document.get("curve", key.curve.name)))
        with reading(folder / "public.json") as document:
            public = [read_integer(x) for x in read_list(document, "the public inputs")]
        if curve is not key.curve:
            raise Invalid(f"the proof is on {curve.name}, but the key is on {key.curve.name}")
        verify(key, proof, public)
    except Unreadable as error:
        print(f"cannot read {error}", file=sys.stderr)
        return 2
    except Invalid as error:
        print(f"invalid: {error}")
        return 1
    print(f"valid on {key.curve.name}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
