"""RSA beside cryptography's."""

from collections.abc import Iterator
from functools import cache

from cryptography.hazmat.primitives.asymmetric import padding
from cryptography.hazmat.primitives.asymmetric import rsa as their_rsa
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import load_der_private_key
from peers import MSG
from races import DEFAULT_BACKEND, EVERY_BACKEND, PORTABLE, against, race, seeded
from tables import Cell
from timing import Cases, call, one_core

import amcl
from amcl import rsa

SIZES, PEER, ROUNDS_A_KEY = (2048, 3072, 4096), "cryptography", 20
METHOD = f"""
Signatures are PKCS #1 v1.5, and e is 65537. A search for primes has no best time, so generation is
a mean, of one key for every {ROUNDS_A_KEY} rounds. It is rough.
"""
TARGETS = {("RSA-2048 sign", PEER): 3.5, ("RSA-2048 verify", PEER): 3.5}
# The peer uses the widest vectors that the processor has, so this asks the same of amcl.
if [amcl.backend()] == DEFAULT_BACKEND != PORTABLE:
    TARGETS |= {(f"RSA-{bits} sign", PEER): 1.5 for bits in (2048, 3072)}


def generate(bits: int) -> rsa.PrivateKey:
    return rsa.PrivateKey.generate(bits, rng=seeded())


key_of = cache(generate)


def operations() -> Cases:
    cases = {}
    for bits in SIZES:
        key = key_of(bits)
        signature = key.sign(MSG, "pkcs1v15")
        cases[f"RSA-{bits} sign"] = call(key.sign, MSG, "pkcs1v15")
        cases[f"RSA-{bits} verify"] = call(key.public_key.verify, MSG, signature, "pkcs1v15")
    return cases


def theirs() -> Cases:
    cases, options = {}, (padding.PKCS1v15(), SHA256())
    for bits in SIZES:
        key = load_der_private_key(key_of(bits).to_der(), None)
        assert isinstance(key, their_rsa.RSAPrivateKey)
        signature = key.sign(MSG, *options)
        cases[f"RSA-{bits} sign"] = call(key.sign, MSG, *options)
        cases[f"RSA-{bits} verify"] = call(key.public_key().verify, signature, MSG, *options)
    return cases


OPERATIONS = race("RSA", METHOD, operations, {PEER: theirs}, TARGETS, EVERY_BACKEND)


def measure(rounds: int) -> Iterator[Cell]:
    yield from OPERATIONS.measure(rounds)
    keys = max(1, rounds // ROUNDS_A_KEY)
    for bits in SIZES:
        sides = (
            call(rsa.PrivateKey.generate, bits),
            call(their_rsa.generate_private_key, 65537, bits),
        )
        with one_core():
            turns = [[side(1) for side in sides] for _ in range(keys)]
        own, peers = (sum(times) / keys for times in zip(*turns, strict=True))
        yield from against(f"RSA-{bits} generate", PEER, own, peers, None)


def ours() -> Cases:
    """One seed gives one search, so two checkouts can be compared on it."""
    return operations() | {f"RSA-{bits} generate": call(generate, bits) for bits in SIZES}


TABLE = OPERATIONS._replace(measure=measure, ours=ours)
