"""Boneh and Franklin's identity-based encryption: a name is a public key.

    python examples/boneh_franklin.py

An authority with the secret s publishes sQ, and gives the owner of a name s H(name). A sender with
a random k finds e(H(name), sQ)^k, and the owner finds the same as e(s H(name), kQ).
That keys AES-GCM. The authority can read everything.
"""

from typing import Any

import amcl
from amcl.curves import bls12_381 as E

DST = b"AMCL-EXAMPLE-IBE-V1"
NONCE = bytes(12)  # each key encrypts one message
POINT_BYTES = len(bytes(E.G2.generator))


def private_key(s: Any, name: bytes) -> Any:
    return s * E.G1.hash_to_curve(name, DST)


def _cipher(shared: Any, header: bytes) -> amcl.aes.GCM:
    return amcl.aes.GCM(amcl.hashes.hkdf(bytes(shared), 32, salt=header, info=DST))


def encrypt(sQ: Any, name: bytes, message: bytes) -> bytes:
    k = E.Fr.random(nonzero=True)
    header, shared = bytes(k * E.G2.generator), E.pairing(k * E.G1.hash_to_curve(name, DST), sQ)
    return header + _cipher(shared, header).encrypt(NONCE, message)


def decrypt(key: Any, ciphertext: bytes) -> bytes:
    header, body = ciphertext[:POINT_BYTES], ciphertext[POINT_BYTES:]
    return _cipher(E.pairing(key, E.G2.from_bytes(header)), header).decrypt(NONCE, body)


if __name__ == "__main__":
    s = E.Fr.random(nonzero=True)
    ciphertext = encrypt(s * E.G2.generator, b"a@example.com", b"attack at dawn")
    for name in (b"a@example.com", b"b@example.com"):
        try:
            print(f"{name.decode()} reads: {decrypt(private_key(s, name), ciphertext).decode()}")
        except amcl.DecryptionError:
            print(f"{name.decode()} cannot read it")
