"""BLS signatures on BLS12-381, with keys in G1."""

from .ciphersuites import G2Basic, G2MessageAugmentation, G2ProofOfPossession  # noqa: F401
