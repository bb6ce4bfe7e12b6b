"""SHA-2 and AES-GCM at two lengths."""

import hashlib
from typing import Any

from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from races import race
from timing import Cases, case

from amcl import aes, hashes

METHOD = "amcl's code is portable C. The peers use the processor's own instructions."
LENGTHS = {"64 KB": 1 << 16, "4 MB": 1 << 22}


def at_each_length(name: str, statement: str, f: Any) -> Cases:
    return {
        f"{name} of {label}": case(statement, f=f, data=b"a" * length, nonce=bytes(12))
        for label, length in LENGTHS.items()
    }


def sha2(module: Any) -> Cases:
    short = at_each_length("SHA-256", "f(data).digest()", module.sha256)
    return short | at_each_length("SHA-512", "f(data).digest()", module.sha512)


def gcm(cipher: Any) -> Cases:
    return at_each_length("AES-128-GCM", "f(nonce, data, b'')", cipher(bytes(16)).encrypt)


TABLE = race(
    "Hashes and AES",
    METHOD,
    lambda: sha2(hashes) | gcm(aes.GCM),
    {"hashlib": lambda: sha2(hashlib), "cryptography": lambda: gcm(AESGCM)},
    least_turns=10,
)
