"""BLS signatures, of draft-irtf-cfrg-bls-signature-05: the signature is sk times a hashed point."""

import hashlib
import hmac
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ..errors import DecodeError

_KEYGEN_SALT = hashlib.sha256(b"BLS-SIG-KEYGEN-SALT-").digest()


def read_point(group: Any, point: Any) -> Any:
    """A key or a signature, as a point or in the one string of bytes that the suite gives it."""
    if not isinstance(point, bytes):
        if type(point) is not group:
            raise TypeError(f"expected a point of {group.label()}, or its bytes")
        return point
    if bytes(decoded := group.from_bytes(point)) != point:
        raise DecodeError("these bytes are a point's, but in a form other than the suite's")
    return decoded


def _expander_name(hash: str) -> str:
    """As in XMD:SHA-256, XMD:SHA3-256, XMD:KECCAK-256 and XOF:SHAKE256."""
    family, bits = hash[:-3].rstrip("_").upper(), hash[-3:]
    return f"XOF:{family}{bits}" if family == "SHAKE" else f"XMD:{family}-{bits}"


class Scheme:
    """The mode says what stops a key made from others' keys from forging an aggregate: distinct
    messages ("basic"), the key in each message ("aug"), or a proof of possession ("pop").

    `dst` replaces the tag of signatures, and `hash` the suite's hash, whose name the tags hold.
    """

    def __init__(
        self,
        E: Any,
        mode: str = "pop",
        keys: str = "G1",
        dst: bytes | None = None,
        hash: str | None = None,
    ) -> None:
        self.E, self.mode, self.hash = E, mode, hash
        self.keys, self.signatures = (E.G1, E.G2) if keys == "G1" else (E.G2, E.G1)
        suite = self.signatures.hash_suite()
        if hash:
            suite = suite.replace(suite.split("_")[1], _expander_name(hash))
        ending = {"basic": "NUL", "aug": "AUG", "pop": "POP"}[mode]
        self.dst, self.pop_dst = (
            dst or f"BLS_SIG_{suite}{ending}_".encode(),
            f"BLS_POP_{suite}POP_".encode(),
        )

    def keygen(self, ikm: bytes, key_info: bytes = b"", salt: bytes = _KEYGEN_SALT) -> int:
        """HKDF, until the key is not 0."""
        length = -(-3 * self.E.r.bit_length() // 16)
        sk = 0
        while not sk:
            key, blocks = hmac.digest(salt, ikm + b"\0", "sha256"), [b""]
            while 32 * (len(blocks) - 1) < length:
                data = blocks[-1] + key_info + length.to_bytes(2, "big") + bytes([len(blocks)])
                blocks.append(hmac.digest(key, data, "sha256"))
            sk = int.from_bytes(b"".join(blocks)[:length], "big") % self.E.r
            salt = hashlib.sha256(salt).digest()
        return sk

    def public_key(self, sk: int) -> Any:
        return sk * self.keys.generator

    def _hash(self, pk: Any, msg: bytes) -> Any:
        prefix = bytes(pk) if self.mode == "aug" else b""
        return self.signatures.hash_to_curve(prefix + msg, self.dst, self.hash)

    def _hash_key(self, pk: Any) -> Any:
        return self.signatures.hash_to_curve(bytes(pk), self.pop_dst, self.hash)

    def _holds(
        self, pks: Sequence[Any], hashes: Callable[[list[Any]], Iterable[Any]], sig: Any
    ) -> bool:
        """Whether e(generator, sig) is the product of each e(pk, hash)."""
        try:
            keys, sig = [read_point(self.keys, pk) for pk in pks], read_point(self.signatures, sig)
        except DecodeError:
            return False
        if not keys or any(key.is_identity() for key in keys):
            return False
        pairs = [*zip(keys, hashes(keys), strict=True), (-self.keys.generator, sig)]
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
        return self._holds(pks, lambda keys: map(self._hash, keys, msgs), sig)

    def pop_prove(self, sk: int) -> Any:
        return sk * self._hash_key(self.public_key(sk))

    def pop_verify(self, pk: Any, proof: Any) -> bool:
        return self._holds([pk], lambda keys: map(self._hash_key, keys), proof)
