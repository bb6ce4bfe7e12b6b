"""BLS signatures, of draft-irtf-cfrg-bls-signature-05: the signature is sk times a hashed point."""

import hashlib
import hmac
from collections.abc import Sequence
from typing import Any


class Scheme:
    """The mode says what stops a key made from others' keys from forging an aggregate: distinct
    messages ("basic"), the key in each message ("aug"), or a proof of possession ("pop").
    """

    def __init__(self, E: Any, mode: str = "pop", keys: str = "G1") -> None:
        self.E, self.mode = E, mode
        self.keys, self.signatures = (E.G1, E.G2) if keys == "G1" else (E.G2, E.G1)
        suite = self.signatures.hash_suite()
        ending = {"basic": "NUL", "aug": "AUG", "pop": "POP"}[mode]
        self.dst, self.pop_dst = (
            f"BLS_SIG_{suite}{ending}_".encode(),
            f"BLS_POP_{suite}POP_".encode(),
        )

    def keygen(self, ikm: bytes, key_info: bytes = b"") -> int:
        """HKDF, until the key is not 0."""
        length = -(-3 * self.E.r.bit_length() // 16)
        salt, sk = b"BLS-SIG-KEYGEN-SALT-", 0
        while not sk:
            salt = hashlib.sha256(salt).digest()
            key, blocks = hmac.digest(salt, ikm + b"\0", "sha256"), [b""]
            while 32 * (len(blocks) - 1) < length:
                data = blocks[-1] + key_info + length.to_bytes(2, "big") + bytes([len(blocks)])
                blocks.append(hmac.digest(key, data, "sha256"))
            sk = int.from_bytes(b"".join(blocks)[:length], "big") % self.E.r
        return sk

    def public_key(self, sk: int) -> Any:
        return sk * self.keys.generator

    def _hash(self, pk: Any, msg: bytes) -> Any:
        prefix = bytes(pk) if self.mode == "aug" else b""
        return self.signatures.hash_to_curve(prefix + msg, self.dst)

    def _holds(self, pks: Sequence[Any], hashes: Sequence[Any], sig: Any) -> bool:
        """Whether e(generator, sig) is the product of each e(pk, hash)."""
        if not pks or any(pk.is_identity() for pk in pks):
            return False
        pairs = [*zip(pks, hashes, strict=True), (-self.keys.generator, sig)]
        step = 1 if self.keys is self.E.G1 else -1
        return bool(self.E.pairing_check(pair[::step] for pair in pairs))

    def sign(self, sk: int, msg: bytes) -> Any:
        return sk * self._hash(self.public_key(sk), msg)

    def verify(self, pk: Any, msg: bytes, sig: Any) -> bool:
        return self.aggregate_verify([pk], [msg], sig)

    def aggregate_verify(self, pks: Sequence[Any], msgs: Sequence[bytes], sig: Any) -> bool:
        """`sig` is the sum of the signatures."""
        if self.mode == "basic" and len(set(msgs)) < len(msgs):
            return False
        return self._holds(pks, [*map(self._hash, pks, msgs)], sig)

    def pop_prove(self, sk: int) -> Any:
        return sk * self.signatures.hash_to_curve(bytes(self.public_key(sk)), self.pop_dst)

    def pop_verify(self, pk: Any, proof: Any) -> bool:
        return self._holds([pk], [self.signatures.hash_to_curve(bytes(pk), self.pop_dst)], proof)
