"""The schemes beside their peers, on a 32-byte message, with keys already loaded on both sides."""

import sys
from collections.abc import Callable, Iterator
from functools import partial

from cryptography.hazmat.primitives.asymmetric import ec as their_ec
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey
from cryptography.hazmat.primitives.hashes import SHA256
from timing import case, duration, interleaved_minima, verdict

from amcl import ec, eddsa, xdh

Call = Callable[[], object]
Rows = Iterator[tuple[str, Call, Call]]

MSG = bytes(range(32))
# The peer, and the most that amcl may take as a multiple of its time.
TARGETS = {
    "X25519": ("cryptography", 1.7),
    "Ed25519 sign": ("PyNaCl", 1.5),
    "Ed25519 verify": ("PyNaCl", 1.5),
    "p256 sign": ("cryptography", 3.0),
    "p256 verify": ("cryptography", 3.0),
    "p256 ECDH": ("cryptography", 3.0),
    "p384 ECDH": ("cryptography", 1.25),
    "brainpoolp256r1 sign": ("cryptography", 0.7),
    "brainpoolp256r1 verify": ("cryptography", 0.7),
}


def x25519_rows() -> Rows:
    ours, theirs = xdh.PrivateKey.generate("x25519"), X25519PrivateKey.generate()
    yield (
        "X25519",
        partial(ours.exchange, ours.public_key),
        partial(theirs.exchange, theirs.public_key()),
    )


def ed25519_rows() -> Rows:
    from nacl.signing import SigningKey

    ours = eddsa.PrivateKey.generate("ed25519")
    theirs, signed = SigningKey(bytes(ours)), (MSG, ours.sign(MSG))
    yield "Ed25519 sign", partial(ours.sign, MSG), partial(theirs.sign, MSG)
    yield (
        "Ed25519 verify",
        partial(ours.public_key.verify, *signed),
        partial(theirs.verify_key.verify, *signed),
    )


def ec_rows(name: str, curve: their_ec.EllipticCurve) -> Rows:
    ours = ec.PrivateKey.generate(name)
    theirs, ecdsa = their_ec.derive_private_key(int(ours), curve), their_ec.ECDSA(SHA256())
    public, signature = theirs.public_key(), ours.sign(MSG, "sha256")
    yield f"{name} sign", partial(ours.sign, MSG, "sha256"), partial(theirs.sign, MSG, ecdsa)
    yield (
        f"{name} verify",
        partial(ours.public_key.verify, MSG, signature, "sha256"),
        partial(public.verify, signature, MSG, ecdsa),
    )
    yield (
        f"{name} ECDH",
        partial(ours.exchange, ours.public_key),
        partial(theirs.exchange, their_ec.ECDH(), public),
    )


def report(rounds: int) -> bool:
    curves = {
        "p256": their_ec.SECP256R1(),
        "p384": their_ec.SECP384R1(),
        "brainpoolp256r1": their_ec.BrainpoolP256R1(),
    }
    sources = x25519_rows(), ed25519_rows(), *map(ec_rows, curves, curves.values())
    calls: dict[str, list[Call]] = {}
    all_met = True
    for source in sources:
        try:
            calls |= {row: pair for row, *pair in source if row in TARGETS}
        except ModuleNotFoundError as error:
            print(f"{error.name} is not installed, so its targets are unchecked")
            all_met = False
    cases = {(row, side): case("f()", f=calls[row][side]) for row in calls for side in (0, 1)}
    times = interleaved_minima(cases, rounds, slow_rounds=3)
    for row in calls:
        (peer, target), ratio = TARGETS[row], times[row, 0] / times[row, 1]
        note = f"target {target}: {verdict(ratio <= target)}"
        print(f"{row:<24}{duration(times[row, 0]):>9}   {ratio:<6.3g} of {peer:<14}{note}")
        all_met &= ratio <= target
    return all_met


if __name__ == "__main__":
    sys.exit(not report(rounds=200))
