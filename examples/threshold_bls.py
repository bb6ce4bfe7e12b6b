"""Threshold BLS: any three of five signers make one ordinary signature, and no two can.

    python examples/threshold_bls.py

The secret is f(0) for a random f of degree 2, and signer i holds f(i). A signature is linear in its
secret, so the weights that would recover f(0) from the shares recover its signature from theirs.
"""

from typing import Any

from amcl import bls

SCHEME = bls.Scheme(mode="basic")
E = SCHEME.curve


def deal(threshold: int, signers: int) -> tuple[Any, dict[int, Any]]:
    """The public key, and each signer's share. The dealer must be trusted to forget f."""
    if not 1 <= threshold <= signers:
        raise ValueError(f"the threshold is from 1 to {signers}, not {threshold}")
    f = E.Poly(E.Fr.random(nonzero=True) for _ in range(threshold))
    return SCHEME.public_key(f(0)), {i: f(i) for i in range(1, signers + 1)}


def combine(partial_signatures: dict[int, Any]) -> Any:
    return E.G2.msm(partial_signatures.values(), E.Fr.lagrange(partial_signatures.keys()))


if __name__ == "__main__":
    public_key, shares = deal(threshold=3, signers=5)
    for group in ([1, 2, 3], [2, 4, 5], [1, 5]):
        signature = combine({i: SCHEME.sign(shares[i], b"a message") for i in group})
        print(f"signers {group}: {SCHEME.verify(public_key, b'a message', signature)}")
