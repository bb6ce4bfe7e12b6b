"""ECDSA on secp256k1, as Ethereum uses it."""

from .secp256k1 import G, N, P, ecdsa_raw_recover, ecdsa_raw_sign, privtopub  # noqa: F401
