"""`amcl demo`: what a pairing does, on the core and on the reference."""

import time
from collections.abc import Callable
from typing import TypeVar

import amcl_reference

from .. import backend, curve
from ..algebra.pairing import PairingCurve

T = TypeVar("T")


def _timed(compute: Callable[[], T], runs: int) -> tuple[T, float]:
    """The result, and the best time in milliseconds."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        result = compute()
        times.append(1000 * (time.perf_counter() - start))
    return result, min(times)


def _report(claim: str, holds: bool) -> bool:
    print(f"  {claim}: {'yes' if holds else 'NO'}\n")
    return holds


def _bilinearity(E: PairingCurve) -> bool:
    P, Q, a, b = E.G1.generator, E.G2.generator, E.Fr.random(), E.Fr.random()
    left, right = E.pairing(a * P, b * Q), E.pairing(P, Q) ** (a * b)
    print(f"Bilinearity, for random a and b\n  a = {a!r}\n  b = {b!r}")
    print(f"  e(aP, bQ)    = {left!r}\n  e(P, Q)^(ab) = {right!r}")
    return _report("Equal", left == right)


def _key_exchange(E: PairingCurve) -> bool:
    secrets = {name: E.Fr.random(nonzero=True) for name in "abc"}
    in_g1 = {name: secret * E.G1.generator for name, secret in secrets.items()}
    in_g2 = {name: secret * E.G2.generator for name, secret in secrets.items()}
    print("Joux's three-party key exchange: each publishes xP and xQ, and keeps x")
    keys = set()
    for own, second, third in ("abc", "bca", "cab"):
        key = E.pairing(in_g1[second], in_g2[third]) ** secrets[own]
        print(f"  {own.upper()} computes e({second}P, {third}Q)^{own} = {key!r}")
        keys.add(key)
    return _report("One shared key", len(keys) == 1)


def _against_reference(E: PairingCurve) -> bool:
    R = amcl_reference.curve(E.name)
    P, Q = E.G1.random(), E.G2.random()
    same_points = R.G1.from_bytes(P.to_bytes()), R.G2.from_bytes(Q.to_bytes())
    print("One pairing, computed twice")
    ours, our_time = _timed(lambda: E.pairing(P, Q), runs=20)
    print(f"  C core           {ours!r} in {our_time:.2f} ms")
    theirs, their_time = _timed(lambda: R.pairing(*same_points), runs=1)
    print(f"  Python reference {theirs!r} in {their_time:.0f} ms")
    return _report("They agree", ours.to_bytes() == theirs.to_bytes())


def run() -> bool:
    E = curve("bls12_381")
    print(f"Pairings on {E.name}, with the {backend()} back end\n")
    results = [part(E) for part in (_bilinearity, _key_exchange, _against_reference)]
    return all(results)
