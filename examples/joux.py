"""Joux's key exchange: three parties agree a key, and each sends one message.

    python examples/joux.py

With secrets a, b and c, each finds e(P, Q)^(abc) from its own secret and the others' points. The
pairing is asymmetric, so a message has a point in each group. As with Diffie-Hellman, nothing here
says who sent a message.
"""

from typing import Any

from amcl import hashes
from amcl.curves import bls12_381 as E

P, Q = E.G1.generator, E.G2.generator
Message = tuple[Any, Any]


def message(secret: Any) -> Message:
    return secret * P, secret * Q


def shared_key(secret: Any, first: Message, second: Message) -> bytes:
    for xP, xQ in (first, second):
        if xP.is_identity() or not E.pairing_check([(xP, Q), (-P, xQ)]):
            raise ValueError("a message must hold one secret, other than 0, in both groups")
    shared = E.pairing(first[0], second[1]) ** secret
    return hashes.hkdf(bytes(shared), 32, info=b"AMCL-EXAMPLE-JOUX-V1")


if __name__ == "__main__":
    a, b, c = (E.Fr.random(nonzero=True) for _ in range(3))
    A, B, C = map(message, (a, b, c))
    keys = {shared_key(a, B, C), shared_key(b, A, C), shared_key(c, A, B)}
    print(f"three parties, {len(keys)} key")
