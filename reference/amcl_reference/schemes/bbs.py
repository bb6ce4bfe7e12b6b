"""BBS signatures, of draft-irtf-cfrg-bbs-signatures, with the draft's names for the variables.

The messages and the header are summed into one point B, and the signature is e with B / (sk + e).
A proof blinds both points, and shows in Schnorr's way that its maker knows the hidden messages.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..errors import DecodeError
from ..hashing.expand import expand_message
from .bls import read_point

_EXPANDERS = {"sha256": b"XMD:SHA-256", "shake_256": b"XOF:SHAKE-256"}


def _count(n: int) -> bytes:
    return n.to_bytes(8, "big")


def _serialize(*items: Any) -> bytes:
    """Points and scalars."""
    return b"".join(x.to_bytes(32, "big") if isinstance(x, int) else bytes(x) for x in items)


def _point(group: Any, data: bytes) -> Any:
    if (point := read_point(group, data)).is_identity():
        raise DecodeError("a point is the identity")
    return point


class Suite:
    """E is BLS12-381. A secret key is an int, and all else that is sent is bytes."""

    def __init__(self, E: Any, hash: str = "sha256") -> None:
        self.E, self.hash = E, hash
        self.ciphersuite_id = b"BBS_BLS12381G1_" + _EXPANDERS[hash] + b"_SSWU_RO_"
        self.api_id = self.ciphersuite_id + b"H2G_HM2S_"
        (self.P1,) = self.generators(1, b"BP_MESSAGE_GENERATOR_SEED")

    def generators(self, count: int, seed: bytes = b"MESSAGE_GENERATOR_SEED") -> list[Any]:
        """Points between which nobody knows a relation: Q1, and then an H for each message."""
        seed_dst, dst = self.api_id + b"SIG_GENERATOR_SEED_", self.api_id + b"SIG_GENERATOR_DST_"
        v, points = expand_message(self.api_id + seed, seed_dst, 48, self.hash), []
        for i in range(1, count + 1):
            v = expand_message(v + _count(i), seed_dst, 48, self.hash)
            points.append(self.E.G1.hash_to_curve(v, dst, self.hash))
        return points

    def hash_to_scalar(self, data: bytes, dst: bytes | None = None) -> int:
        uniform = expand_message(data, dst or self.api_id + b"H2S_", 48, self.hash)
        return int(int.from_bytes(uniform, "big") % self.E.r)

    def message_to_scalar(self, message: bytes) -> int:
        return self.hash_to_scalar(message, self.api_id + b"MAP_MSG_TO_SCALAR_AS_HASH_")

    def _scalars(self, data: bytes) -> list[int]:
        scalars = [int.from_bytes(data[at : at + 32], "big") for at in range(0, len(data), 32)]
        if len(data) % 32 or not all(0 < s < self.E.r for s in scalars):
            raise DecodeError("a scalar has 32 bytes, and is from 1 to r - 1")
        return scalars

    def _commit(
        self, pk: bytes, header: bytes, L: int, m: Mapping[int, int]
    ) -> tuple[Any, int, list[Any]]:
        """B, as far as the messages m of the L give it; the domain; and each H."""
        Q1, *H = self.generators(L + 1)
        context = pk + _count(L) + _serialize(Q1, *H) + self.api_id
        domain = self.hash_to_scalar(context + _count(len(header)) + header)
        return sum((m[i] * H[i] for i in m), self.P1 + domain * Q1), domain, H

    def _challenge(self, m: Mapping[int, int], values: Iterable[Any], ph: bytes) -> int:
        shown = _count(len(m)) + b"".join(_count(i) + _serialize(m[i]) for i in sorted(m))
        return self.hash_to_scalar(shown + _serialize(*values) + _count(len(ph)) + ph)

    def keygen(self, key_material: bytes, key_info: bytes = b"", key_dst: bytes = b"") -> int:
        data = key_material + len(key_info).to_bytes(2, "big") + key_info
        return self.hash_to_scalar(data, key_dst or self.ciphersuite_id + b"KEYGEN_DST_")

    def public_key(self, sk: int) -> bytes:
        return bytes(sk * self.E.G2.generator)

    def sign(self, sk: int, messages: Sequence[bytes], header: bytes = b"") -> bytes:
        m = dict(enumerate(map(self.message_to_scalar, messages)))
        B, domain, _ = self._commit(self.public_key(sk), header, len(m), m)
        e = self.hash_to_scalar(_serialize(sk, *m.values(), domain))
        return _serialize(pow(sk + e, -1, self.E.r) * B, e)

    def verify(self, pk: bytes, messages: Sequence[bytes], sig: bytes, header: bytes = b"") -> bool:
        if len(sig) != 80:
            return False
        try:
            W, A, (e,) = _point(self.E.G2, pk), _point(self.E.G1, sig[:48]), self._scalars(sig[48:])
        except DecodeError:
            return False
        m = dict(enumerate(map(self.message_to_scalar, messages)))
        B, _, _ = self._commit(pk, header, len(m), m)
        Q = self.E.G2.generator
        return bool(self.E.pairing_check([(A, W + e * Q), (-B, Q)]))

    def prove(
        self,
        pk: bytes,
        messages: Sequence[bytes],
        sig: bytes,
        disclose: Sequence[int],
        random_scalars: Sequence[int],
        header: bytes = b"",
        presentation_header: bytes = b"",
    ) -> bytes:
        """It takes five random scalars, and one more for each hidden message. It trusts `sig`."""
        A, (e,) = _point(self.E.G1, sig[:48]), self._scalars(sig[48:])
        m = dict(enumerate(map(self.message_to_scalar, messages)))
        B, domain, H = self._commit(pk, header, len(m), m)
        r1, r2, e_tilde, r1_tilde, r3_tilde, *others = random_scalars
        m_tilde = dict(zip((j for j in m if j not in disclose), others, strict=True))

        D, Abar = r2 * B, r1 * r2 * A
        Bbar = r1 * D - e * Abar  # which is sk Abar
        T1 = e_tilde * Abar + r1_tilde * D
        T2 = sum((m_tilde[j] * H[j] for j in m_tilde), r3_tilde * D)
        shown = {i: m[i] for i in disclose}
        c = self._challenge(shown, (Abar, Bbar, D, T1, T2, domain), presentation_header)

        r3 = pow(r2, -1, self.E.r)
        responses = [e_tilde + e * c, r1_tilde - r1 * c, r3_tilde - r3 * c]
        responses += [m_tilde[j] + m[j] * c for j in m_tilde]
        return _serialize(Abar, Bbar, D, *(s % self.E.r for s in responses), c)

    def verify_proof(
        self,
        pk: bytes,
        disclosed: Mapping[int, bytes],
        proof: bytes,
        header: bytes = b"",
        presentation_header: bytes = b"",
    ) -> bool:
        if len(proof) < 3 * 48 + 4 * 32:
            return False
        try:
            W = _point(self.E.G2, pk)
            Abar, Bbar, D = (_point(self.E.G1, proof[at : at + 48]) for at in (0, 48, 96))
            e_hat, r1_hat, r3_hat, *others, c = self._scalars(proof[144:])
        except DecodeError:
            return False
        L = len(disclosed) + len(others)
        if not all(0 <= i < L for i in disclosed):
            return False
        m = {i: self.message_to_scalar(message) for i, message in disclosed.items()}
        m_hat = dict(zip((j for j in range(L) if j not in m), others, strict=True))
        Bv, domain, H = self._commit(pk, header, L, m)

        T1 = c * Bbar + e_hat * Abar + r1_hat * D
        T2 = sum((m_hat[j] * H[j] for j in m_hat), c * Bv + r3_hat * D)
        if c != self._challenge(m, (Abar, Bbar, D, T1, T2, domain), presentation_header):
            return False
        return bool(self.E.pairing_check([(Abar, W), (-Bbar, self.E.G2.generator)]))
