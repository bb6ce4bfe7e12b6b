"""RSA, of RFC 8017, on Python's ints. There is no CRT and no blinding: each step is one power."""

from math import gcd, isqrt, lcm

from ..errors import Error
from ..hashing.expand import digest

_DIGEST_INFO = {
    "sha1": "3021300906052b0e03021a05000414",
    "sha224": "302d300d06096086480165030402040500041c",
    "sha256": "3031300d060960864801650304020105000420",
    "sha384": "3041300d060960864801650304020205000430",
    "sha512": "3051300d060960864801650304020305000440",
    "sha3_256": "3031300d060960864801650304020805000420",
    "sha3_384": "3041300d060960864801650304020905000430",
    "sha3_512": "3051300d060960864801650304020a05000440",
}


def private_exponent(p: int, q: int, e: int) -> int:
    """Any x^(k lcm(p - 1, q - 1) + 1) is x mod p and mod q, so x^(e d) is x mod p q."""
    return pow(e, -1, lcm(p - 1, q - 1))


def primes(n: int, e: int, d: int) -> tuple[int, int]:
    """Whoever knows d can factor n. This way needs a usual key: a short e, and primes of like size.

    Let phi = (p - 1)(q - 1), which is lcm(p - 1, q - 1) gcd(p - 1, q - 1). The lcm divides e d - 1,
    and the gcd divides both that and n - 1. So `multiple` below is k phi, for some small k. As phi
    is only just below n, dividing by n and rounding up gives k. Then p + q is n + 1 - phi, and the
    primes are the roots of x^2 - (p + q) x + n.
    """
    multiple = (e * d - 1) * gcd(e * d - 1, n - 1)
    k = multiple // n + 1
    total = n + 1 - multiple // k
    difference = isqrt(abs(total**2 - 4 * n))
    p, q = (total + difference) // 2, (total - difference) // 2
    if q < 2 or p * q != n or (e * d - 1) % lcm(p - 1, q - 1):
        raise Error("n, e and d are not those of a usual key")
    return p, q


def _length(n: int) -> int:
    return (n.bit_length() + 7) // 8


def _power(n: int, exponent: int, data: bytes) -> bytes:
    return pow(int.from_bytes(data, "big"), exponent, n).to_bytes(_length(n), "big")


def _is_input(n: int, data: bytes) -> bool:
    return len(data) == _length(n) and int.from_bytes(data, "big") < n


def masked(data: bytes, seed: bytes, hash: str) -> bytes:
    """Xored with MGF1."""
    mask, counter = b"", 0
    while len(mask) < len(data):
        mask, counter = mask + digest(hash, seed + counter.to_bytes(4, "big")), counter + 1
    return bytes(a ^ b for a, b in zip(data, mask, strict=False))


def pkcs1v15_encode(n: int, msg: bytes, hash: str) -> bytes:
    if hash not in _DIGEST_INFO:
        raise Error(f"PKCS #1 v1.5 has no hash {hash!r}; choose from: {', '.join(_DIGEST_INFO)}")
    info = bytes.fromhex(_DIGEST_INFO[hash]) + digest(hash, msg)
    return b"\0\1" + b"\xff" * (_length(n) - len(info) - 3) + b"\0" + info


def pkcs1v15_sign(n: int, d: int, msg: bytes, hash: str) -> bytes:
    return _power(n, d, pkcs1v15_encode(n, msg, hash))


def pkcs1v15_verify(n: int, e: int, msg: bytes, signature: bytes, hash: str) -> bool:
    return _is_input(n, signature) and _power(n, e, signature) == pkcs1v15_encode(n, msg, hash)


def pss_encode(n: int, msg: bytes, salt: bytes, hash: str, mgf_hash: str | None = None) -> bytes:
    """One bit shorter than n, so that it is below n."""
    bits = n.bit_length() - 1
    h = digest(hash, bytes(8) + digest(hash, msg) + salt)
    db = (b"\1" + salt).rjust((bits + 7) // 8 - len(h) - 1, b"\0")
    encoded = int.from_bytes(masked(db, h, mgf_hash or hash) + h + b"\xbc", "big") % (1 << bits)
    return encoded.to_bytes(_length(n), "big")


def pss_sign(
    n: int, d: int, msg: bytes, salt: bytes, hash: str, mgf_hash: str | None = None
) -> bytes:
    return _power(n, d, pss_encode(n, msg, salt, hash, mgf_hash))


def pss_verify(
    n: int,
    e: int,
    msg: bytes,
    signature: bytes,
    salt_length: int,
    hash: str,
    mgf_hash: str | None = None,
) -> bool:
    """Recover the salt, and encode again."""
    if not _is_input(n, signature):
        return False
    found, size = _power(n, e, signature), len(digest(hash, b""))
    encoded = found[-((n.bit_length() + 6) // 8) :]
    db = masked(encoded[: -size - 1], encoded[-size - 1 : -1], mgf_hash or hash)
    return salt_length < len(db) and found == pss_encode(
        n, msg, db[len(db) - salt_length :], hash, mgf_hash
    )


def oaep_encode(
    n: int, msg: bytes, label: bytes, seed: bytes, hash: str, mgf_hash: str | None = None
) -> bytes:
    db = digest(hash, label) + (b"\1" + msg).rjust(_length(n) - 2 * len(seed) - 1, b"\0")
    masked_db = masked(db, seed, mgf_hash or hash)
    return b"\0" + masked(seed, masked_db, mgf_hash or hash) + masked_db


def encrypt(
    n: int, e: int, msg: bytes, label: bytes, seed: bytes, hash: str, mgf_hash: str | None = None
) -> bytes:
    return _power(n, e, oaep_encode(n, msg, label, seed, hash, mgf_hash))


def decrypt(
    n: int, d: int, ciphertext: bytes, label: bytes, hash: str, mgf_hash: str | None = None
) -> bytes:
    """Recover the seed and the message, and encode again."""
    found, size = _power(n, d, ciphertext), len(digest(hash, b""))
    seed = masked(found[1 : 1 + size], found[1 + size :], mgf_hash or hash)
    msg = masked(found[1 + size :], seed, mgf_hash or hash)[size:].lstrip(b"\0")[1:]
    if not _is_input(n, ciphertext) or found != oaep_encode(n, msg, label, seed, hash, mgf_hash):
        raise Error("the ciphertext is wrong")
    return msg
