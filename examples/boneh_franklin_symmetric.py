"""FullIdent, from section 4.2 of Boneh and Franklin's paper of 2001, in that paper's letters.

    python examples/boneh_franklin_symmetric.py

It needs a symmetric pairing, and ss512 gives about 80 bits of security. boneh_franklin.py has the
idea on a curve of today.
"""

import secrets
from typing import Any

from amcl import DecryptionError, hashes
from amcl.curves import ss512 as E

e, P = E.pairing, E.G1.generator
N = 32  # the bytes of a message
Ciphertext = tuple[Any, bytes, bytes]


def H1(ID: bytes) -> Any:
    return E.G1.hash_to_curve(ID, b"AMCL-EXAMPLE-FULLIDENT-H1")


def H2(g: Any) -> bytes:
    return hashes.hkdf(bytes(g), N, info=b"AMCL-EXAMPLE-FULLIDENT-H2")


def H3(sigma: bytes, M: bytes) -> Any:
    return E.Fr.hash(sigma + M, b"AMCL-EXAMPLE-FULLIDENT-H3")


def H4(sigma: bytes) -> bytes:
    return hashes.hkdf(sigma, N, info=b"AMCL-EXAMPLE-FULLIDENT-H4")


def xor(a: bytes, b: bytes) -> bytes:
    return bytes(x ^ y for x, y in zip(a, b, strict=True))


def setup() -> tuple[Any, Any]:
    s = E.Fr.random(nonzero=True)
    return s, s * P


def extract(s: Any, ID: bytes) -> Any:
    return s * H1(ID)


def encrypt(P_pub: Any, ID: bytes, M: bytes) -> Ciphertext:
    sigma = secrets.token_bytes(N)
    r, g_ID = H3(sigma, M), e(H1(ID), P_pub)
    return r * P, xor(sigma, H2(g_ID**r)), xor(M, H4(sigma))


def decrypt(d_ID: Any, C: Ciphertext) -> bytes:
    U, V, W = C
    sigma = xor(V, H2(e(d_ID, U)))
    M = xor(W, H4(sigma))
    if H3(sigma, M) * P != U:
        raise DecryptionError("the ciphertext was changed, or is for another identity")
    return M


if __name__ == "__main__":
    s, P_pub = setup()
    C = encrypt(P_pub, b"a@example.com", b"attack at dawn".ljust(N))
    for ID in (b"a@example.com", b"b@example.com"):
        try:
            print(f"{ID.decode()} reads: {decrypt(extract(s, ID), C).decode().strip()}")
        except DecryptionError:
            print(f"{ID.decode()} cannot read it")
