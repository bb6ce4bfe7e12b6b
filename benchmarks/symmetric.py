"""SHA-2 and AES-GCM at two lengths. The peers use the processor's own instructions for both."""

import hashlib

from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from timing import case, interleaved_minima

from amcl import aes, hashes

LENGTHS = {"64 KB": 1 << 16, "4 MB": 1 << 22}


def report() -> None:
    key = bytes(16)
    rows = {
        "SHA-256": ("f(data).digest()", hashes.sha256, hashlib.sha256, "hashlib"),
        "SHA-512": ("f(data).digest()", hashes.sha512, hashlib.sha512, "hashlib"),
        "AES-128-GCM": (
            "f(nonce, data, b'')",
            aes.GCM(key).encrypt,
            AESGCM(key).encrypt,
            "cryptography",
        ),
    }
    for row, (statement, ours, theirs, peer) in rows.items():
        cases = {
            (label, is_ours): case(statement, f=f, data=b"a" * length, nonce=bytes(12))
            for label, length in LENGTHS.items()
            for is_ours, f in ((True, ours), (False, theirs))
        }
        times = interleaved_minima(cases, rounds=20, slow_rounds=10)
        for label, length in LENGTHS.items():
            speed, ratio = (
                length / times[label, True] / 1e6,
                times[label, True] / times[label, False],
            )
            print(f"{f'{row} of {label}':<32}{speed:4.0f} MB/s   {ratio:.3g} of {peer}")
