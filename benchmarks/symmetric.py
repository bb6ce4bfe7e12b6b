"""SHA-2 and AES-GCM at three lengths."""

import hashlib
from typing import Any

from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from races import DEFAULT_BACKEND, PORTABLE, race
from timing import Cases, case

from amcl import aes, hashes
from amcl._native.instructions import quicker

METHOD = (
    "The peers use the processor's own instructions. So does amcl for AES and SHA-256, except on "
    "the portable back end."
)
LENGTHS = {"64 KB": 1 << 16, "1 MB": 1 << 20, "4 MB": 1 << 22}
TARGETS = {
    "aes": (("AES-128-GCM of 1 MB", "cryptography"), 1.5),
    "sha256": (("SHA-256 of 1 MB", "hashlib"), 1.1),
}
"""Each holds where the processor has instructions for it."""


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
    dict(target for name, target in TARGETS.items() if quicker(name)),
    list(dict.fromkeys(DEFAULT_BACKEND + PORTABLE)),
    least_turns=10,
)
