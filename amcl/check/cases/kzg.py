"""Cases for KZG openings on mainnet's setup, alone and as the point evaluation precompile."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from hashlib import sha256
from itertools import product
from random import Random
from typing import Any

from ..subjects.kzg import versioned_hash
from ..target import Target
from . import blobs
from .family import RANDOM, Family, drawn, flipped, listed
from .kzg_faults import bad_points, bad_scalars, edge_zs, spoilt, word

MAINNET_POWERS = (
    "97f1d3a73197d7942695638c4fa9ac0fc3688c4f9774b905a14e3a3f171bac586c55e83ff97a1aeffb3af00adb22c6bb",
    "ad3eb50121139aa34db1d545093ac9374ab7bca2c0f3bf28e27c8dcd8fc7cb42d25926fc0c97b336e9f0fb35e5a04c81",
    "8029c8ce0d2dce761a7f29c2df2290850c85bdfaec2955626d7acc8864aeb01fe16c9e156863dc63b6c22553910e27c1",
    "b1386c995d3101d10639e49b9e5d39b9a280dcf0f135c2e6c6928bb3ab8309a9da7178f33925768c324f11c3762cfdd5",
)
"""s^i times the generator of G1, which is enough to commit to a cubic."""

_COMMITMENT, _Z, _Y, _PROOF = range(4)


@cache
def _powers(E: Any) -> list[Any]:
    return [E.G1.from_bytes(bytes.fromhex(point)) for point in MAINNET_POWERS]


def _opening(E: Any, rng: Random, f: Any = None, z: int | None = None) -> list[bytes]:
    """The commitment, z, y and the proof. What is not given is drawn."""

    def commit(g: Any) -> bytes:
        return bytes(E.G1.msm(_powers(E)[: len(g.coeffs)], g.coeffs))

    f = E.Poly([rng.randrange(E.r) for _ in MAINNET_POWERS] if f is None else f)
    z = rng.randrange(E.r) if z is None else z
    return [commit(f), word(z), bytes(f(z)), commit(f // E.Poly([-z, 1]))]


def _openings(E: Any, with_lengths: bool) -> Iterator[Family]:
    def changed(name: str, at: int, changes: Sequence[Any], *polynomials: Any) -> Family:
        def make(rng: Random, item: tuple[Any, Any]) -> list[bytes]:
            return spoilt(rng, lambda rng: _opening(E, rng, item[1]), at, item[0])

        return listed(name, [*product(changes, polynomials or [None])], make)

    def through(rng: Random, item: tuple[int, int]) -> list[bytes]:
        z, y = item
        return _opening(E, rng, (E.Poly([-z, 1]) * E.Poly([rng.randrange(E.r), 1]) + y).coeffs, z)

    def negated(rng: Random, data: bytes) -> bytes:
        return bytes(-E.G1.from_bytes(data))

    def identity(rng: Random, data: bytes) -> bytes:
        return bytes(E.G1.identity)

    def plus_1(rng: Random, data: bytes) -> bytes:
        return bytes(E.Fr.from_bytes(data) + 1)

    def doubling(rng: Random, sign: int) -> list[bytes]:
        """A false claim in which C - y G is a doubling, or the identity."""
        c = rng.randrange(1, E.r)
        commitment = _opening(E, rng, [c])[_COMMITMENT]
        return [commitment, word(5), word(sign * c % E.r), _opening(E, rng)[_PROOF]]

    constants: list[list[int]] = [[], [1], [E.r - 1]]
    yield listed("constant polynomials", constants, lambda rng, f: _opening(E, rng, f))
    yield listed("edge z", edge_zs(E), lambda rng, z: _opening(E, rng, z=z))
    yield listed("edge y", [*product((0, 5, E.r - 1), (0, 1, E.r - 1))], through)
    yield listed(
        "a constant at an edge z",
        [*product(constants, (0, 1))],
        lambda rng, item: _opening(E, rng, *item),
    )
    yield listed("P + P and P - P", (1, -1), doubling)
    yield changed("a wrong y", _Y, [plus_1])
    yield changed("a wrong y for a constant", _Y, [plus_1], *constants)
    yield changed("a wrong z", _Z, [plus_1])
    yield changed("a wrong proof", _PROOF, [negated])
    yield changed("a wrong commitment", _COMMITMENT, [negated])
    yield changed("the identity as a wrong proof", _PROOF, [identity])
    yield changed("the identity as a wrong commitment", _COMMITMENT, [identity])
    # With the zero polynomial both points are the identity, which invites a short cut.
    for at, name in enumerate(("a commitment", "z", "y", "a proof")):
        faults = bad_scalars if at in (_Z, _Y) else bad_points
        for fault, changes in faults(E, with_lengths).items():
            yield changed(f"{name} {fault}", at, changes)
            yield changed(f"{name} {fault}, for the zero polynomial", at, changes, [])
    yield drawn(RANDOM, 4, lambda rng: _opening(E, rng))


def point_evaluations(E: Any) -> Iterator[Family]:
    def call(commitment: bytes, z: bytes, y: bytes, proof: bytes) -> bytes:
        return versioned_hash(commitment) + z + y + commitment + proof

    def written(family: Family) -> Family:
        return family._replace(make=lambda rng, k: [call(*family.make(rng, k))])

    def changed(name: str, *changes: Callable[[Random, bytes], bytes]) -> Family:
        items: list[Any] = [*product(changes, (None, []))]
        return listed(name, items, lambda rng, it: [it[0](rng, call(*_opening(E, rng, it[1])))])

    def version(n: int) -> Callable[[Random, bytes], bytes]:
        return lambda rng, data: bytes([n]) + data[1:]

    def hash_byte(at: int) -> Callable[[Random, bytes], bytes]:
        return lambda rng, data: data[:at] + flipped(rng, data[at : at + 1]) + data[at + 1 :]

    yield from map(written, _openings(E, with_lengths=False))
    yield changed(
        "a wrong version",
        *map(version, (0, 2, 0x81)),
        lambda rng, data: sha256(data[96:144]).digest() + data[32:],
    )
    yield changed("a wrong versioned hash", *map(hash_byte, (1, 16, 31)))
    yield listed("empty input", [b""], lambda rng, data: [data])
    # The identity ends in zeros, so padding would restore it.
    yield changed("short input", lambda rng, data: data[:-1], lambda rng, data: data[:145])
    yield changed("long input", lambda rng, data: data + b"\0", lambda rng, data: data + data)


def families(target: Target, seed: int, op: str) -> Iterator[Family]:
    kind, _, name = op.partition(".")
    if op == "kzg.verify_proof":
        yield from _openings(target.core, with_lengths=True)
    elif kind == "kzg" and target.kzg_setup:
        yield from blobs.BlobCases(target.core, target.kzg_setup).families(name)
