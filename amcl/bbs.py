"""BBS signatures, by draft-irtf-cfrg-bbs-signatures, on BLS12-381.

One signature covers a list of messages. Its holder can prove that some of them were signed, and
reveal neither the others nor the signature. Keys, signatures and proofs are bytes.
"""

# The variables have the draft's names. The messages m and the header are summed into one point,
#     B = P1 + domain Q1 + m[0] H[0] + m[1] H[1] + ...
# and the signature is a scalar e with the point A = B / (sk + e).

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from operator import index
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsIndex, TypeVar

from ._arguments import as_bytes, choose, exactly, random_bytes, within
from ._batches import each, require_many
from .curves import bls12_381 as E
from .errors import DecodeError, Error
from .hashes import expand_message

if TYPE_CHECKING:
    from ._arguments import BytesLike
    from .algebra.groups import G1Point, G2Point
    from .algebra.point_vectors import PointVector
    from .algebra.scalar_field import ScalarElement as Scalar
    from .rng import Drbg

    Point = TypeVar("Point", G1Point, G2Point)

T = TypeVar("T")
R = TypeVar("R")

__all__ = ["MAX_MESSAGES", "Suite"]

MAX_MESSAGES = 4096
"""The most messages under one signature. It bounds the work that a stranger's proof can cause."""

_CIPHERSUITE_IDS = {
    "sha256": b"BBS_BLS12381G1_XMD:SHA-256_SSWU_RO_",
    "shake_256": b"BBS_BLS12381G1_XOF:SHAKE-256_SSWU_RO_",
}
_SCALAR_BYTES, _G1_BYTES, _G2_BYTES, _UNIFORM_BYTES = 32, 48, 96, 48
_SHORTEST_PROOF = 3 * _G1_BYTES + 4 * _SCALAR_BYTES
_LEAST_KEY_MATERIAL = 32


class _Generators(NamedTuple):
    points: PointVector[G1Point]  # P1, Q1, H[0], H[1], ...
    seed: bytes  # from which the next H is made


# For each suite, as many as a call has needed. An entry is replaced whole, so threads need no lock:
# those that race only repeat some work.
_known_generators: dict[str, _Generators] = {}


@dataclass(frozen=True)
class Suite:
    """One of the draft's two ciphersuites, by the name of its hash: "sha256" or "shake_256"."""

    hash: str = "sha256"
    """The name of the suite's hash: "sha256" or "shake_256"."""

    def __post_init__(self) -> None:
        choose(_CIPHERSUITE_IDS, self.hash, "BBS has no suite")

    def __reduce__(self) -> tuple[Any, ...]:
        return Suite, (self.hash,)

    @property
    def ciphersuite_id(self) -> bytes:
        """The suite's name in the draft, with which all its tags start."""
        return _CIPHERSUITE_IDS[self.hash]

    def keygen(
        self,
        key_material: BytesLike | None = None,
        key_info: BytesLike = b"",
        key_dst: BytesLike | None = None,
    ) -> bytes:
        """Derive a secret key from 32 or more secret bytes, which by default come from the
        operating system.

        Each `key_info` or `key_dst` gives another key from the same material.
        """
        if key_material is None:
            key_material = random_bytes(_LEAST_KEY_MATERIAL, None)
        if key_dst is None:
            key_dst = self.ciphersuite_id + b"KEYGEN_DST_"
        material, info = as_bytes(key_material, "key_material"), as_bytes(key_info, "key_info")
        if len(material) < _LEAST_KEY_MATERIAL:
            raise Error(f"key_material needs {_LEAST_KEY_MATERIAL} bytes, not {len(material)}")
        within(len(info), 0, 65535, "the length of key_info")
        dst = as_bytes(key_dst, "key_dst")
        within(len(dst), 1, 255, "the length of key_dst")
        data = material + len(info).to_bytes(2, "big") + info
        return bytes(E.Fr.hash(data, dst, self.hash, _UNIFORM_BYTES))

    def public_key(self, sk: BytesLike) -> bytes:
        """Return the public key, whose 96 bytes let anyone check signatures and proofs."""
        return bytes(_scalar(sk, "the secret key") * E.G2.generator)

    def sign(self, sk: BytesLike, messages: Iterable[BytesLike], header: BytesLike = b"") -> bytes:
        """Sign the messages in their order, and a header that no proof can hide. The signature has
        80 bytes.
        """
        key, header = _scalar(sk, "the secret key"), as_bytes(header, "header")
        m = _not_too_many(self._message_scalars(messages))
        B, domain = self._commit(bytes(key * E.G2.generator), m, header)
        e = self._hash_to_scalar(_serialize(key, *m, domain))
        return _serialize((key + e).inverse() * B, e)

    def verify(
        self, pk: BytesLike, messages: Iterable[BytesLike], sig: BytesLike, header: BytesLike = b""
    ) -> bool:
        """Return whether `sig` signs exactly these messages and this header. Malformed bytes give
        False.
        """
        pk, sig = as_bytes(pk, "the public key"), as_bytes(sig, "the signature")
        m, header = self._message_scalars(messages), as_bytes(header, "header")
        try:
            W, (A, e) = _point(E.G2, pk, "the public key"), _read_signature(sig)
        except DecodeError:
            return False
        return len(m) <= MAX_MESSAGES and _is_multiple(self._commit(pk, m, header)[0] - e * A, A, W)

    def prove(
        self,
        pk: BytesLike,
        messages: Iterable[BytesLike],
        sig: BytesLike,
        disclose: Iterable[SupportsIndex] = (),
        header: BytesLike = b"",
        presentation_header: BytesLike = b"",
        rng: Drbg | None = None,
    ) -> bytes:
        """Prove that the messages at the indices `disclose` were signed, and hide the others.

        It holds only for this `presentation_header`, such as a verifier's nonce. A signature that
        does not verify is an error.
        """
        pk, header = as_bytes(pk, "the public key"), as_bytes(header, "header")
        ph = as_bytes(presentation_header, "presentation_header")
        W, (A, e) = _point(E.G2, pk, "the public key"), _read_signature(sig)
        m = _not_too_many(self._message_scalars(messages))
        shown = _chosen(m, disclose)
        hidden = [j for j in range(len(m)) if j not in shown]
        B, domain = self._commit(pk, m, header)
        if not _is_multiple(B - e * A, A, W):
            raise Error("the signature is not valid for this public key, messages and header")

        r1, r2, e_tilde, r1_tilde, r3_tilde, *m_tilde = (
            _random_scalar(rng) for _ in range(5 + len(hidden))
        )
        D, Abar = r2 * B, r1 * r2 * A
        Bbar = r1 * D - e * Abar  # which is sk Abar

        # Schnorr's proof that we know how Bbar is made, and how B = D / r2 is.
        H = self._generators(len(m))[2:]
        T1 = e_tilde * Abar + r1_tilde * D
        T2 = r3_tilde * D + E.G1.msm(H.take(hidden), m_tilde, secret=True)
        c = self._challenge(shown, _serialize(Abar, Bbar, D, T1, T2, domain), ph)
        e_hat, r1_hat, r3_hat = e_tilde + e * c, r1_tilde - r1 * c, r3_tilde - c / r2
        m_hat = [blind + m[j] * c for j, blind in zip(hidden, m_tilde, strict=True)]
        return _serialize(Abar, Bbar, D, e_hat, r1_hat, r3_hat, *m_hat, c)

    def verify_proof(
        self,
        pk: BytesLike,
        disclosed: Mapping[int, BytesLike],
        proof: BytesLike,
        header: BytesLike = b"",
        presentation_header: BytesLike = b"",
    ) -> bool:
        """Return whether the proof shows that these messages were signed, each at its index.

        Malformed bytes and indices out of range give False. The time may reveal the arguments.
        """
        pk, proof = as_bytes(pk, "the public key"), as_bytes(proof, "the proof")
        ph = as_bytes(presentation_header, "presentation_header")
        items, header = self._disclosed_scalars(disclosed), as_bytes(header, "header")
        count = len(items) + (len(proof) - _SHORTEST_PROOF) // _SCALAR_BYTES
        shown = {i: scalar for i, scalar in items if 0 <= i < count}
        if count > MAX_MESSAGES or len(shown) < len(items):
            return False
        try:
            W = _point(E.G2, pk, "the public key")
            (Abar, Bbar, D), (e_hat, r1_hat, r3_hat, *m_hat, c) = _read_proof(proof)
        except DecodeError:
            return False

        generators, responses = self._generators(count), iter(m_hat)
        domain = self._domain(pk, generators, header)
        of_messages = [shown[i] * c if i in shown else next(responses) for i in range(count)]
        T1 = E.G1.msm([Bbar, Abar, D], [c, e_hat, r1_hat])
        T2 = r3_hat * D + E.G1.msm(generators, [c, domain * c, *of_messages])
        commitments = _serialize(Abar, Bbar, D, T1, T2, domain)
        return c == self._challenge(shown, commitments, ph) and _is_multiple(Bbar, Abar, W)

    def _tag(self, ending: bytes) -> bytes:
        return self.ciphersuite_id + b"H2G_HM2S_" + ending

    def _hash_to_scalar(self, data: bytes, purpose: bytes = b"H2S_") -> Scalar:
        return E.Fr.hash(data, self._tag(purpose), self.hash, _UNIFORM_BYTES)

    def _message_scalar(self, message: BytesLike, what: str = "it") -> Scalar:
        return self._hash_to_scalar(as_bytes(message, what), b"MAP_MSG_TO_SCALAR_AS_HASH_")

    def _message_scalars(self, messages: Iterable[BytesLike]) -> list[Scalar]:
        if isinstance(messages, (set, frozenset)):
            raise TypeError("messages are signed in their order, and a set has none; use a list")
        return _each(self._message_scalar, messages, "message")

    def _disclosed_scalars(self, disclosed: Mapping[int, BytesLike]) -> list[tuple[int, Scalar]]:
        if not isinstance(disclosed, Mapping):
            raise TypeError(f"disclosed is a dict by index, not {type(disclosed).__name__}")
        return _each(
            lambda item: (_index(item[0]), self._message_scalar(item[1], "its message")),
            disclosed.items(),
            "disclosed item",
        )

    def _generators(self, count: int) -> PointVector[G1Point]:
        """P1, Q1 and an H for each of `count` messages. Nobody knows a relation between them."""
        points, seed = _known_generators.get(self.hash) or self._first_generators()
        if len(points) < 2 + count:
            more, seed = self._chain(seed, range(len(points), 2 + count))
            points = E.G1.concat([points, more])
            _known_generators[self.hash] = _Generators(points, seed)
        return points[: 2 + count]

    def _first_generators(self) -> _Generators:
        P1, _ = self._chain(self._expand(self._tag(b"BP_MESSAGE_GENERATOR_SEED")), [1])
        Q1, seed = self._chain(self._expand(self._tag(b"MESSAGE_GENERATOR_SEED")), [1])
        return _known_generators.setdefault(self.hash, _Generators(E.G1.vector(P1 + Q1), seed))

    def _chain(self, seed: bytes, numbers: Iterable[int]) -> tuple[list[G1Point], bytes]:
        """The generators with these numbers, and the last seed. Each seed gives the next."""
        points = []
        for number in numbers:
            seed = self._expand(seed + _integer(number))
            points.append(E.G1.hash_to_curve(seed, self._tag(b"SIG_GENERATOR_DST_"), self.hash))
        return points, seed

    def _expand(self, seed: bytes) -> bytes:
        return expand_message(seed, self._tag(b"SIG_GENERATOR_SEED_"), _UNIFORM_BYTES, self.hash)

    def _domain(self, pk: bytes, generators: PointVector[G1Point], header: bytes) -> Scalar:
        """The scalar that binds a signature to its key, its number of messages and its header."""
        setting = _integer(len(generators) - 2) + generators[1:].to_bytes() + self._tag(b"")
        return self._hash_to_scalar(pk + setting + _integer(len(header)) + header)

    def _commit(self, pk: bytes, m: list[Scalar], header: bytes) -> tuple[G1Point, Scalar]:
        """B and the domain. It takes constant time, since a proof may later hide the messages."""
        generators = self._generators(len(m))
        domain = self._domain(pk, generators, header)
        return generators[0] + E.G1.msm(generators[1:], [domain, *m], secret=True), domain

    def _challenge(self, shown: Mapping[int, Scalar], commitments: bytes, ph: bytes) -> Scalar:
        pairs = b"".join(_integer(i) + bytes(shown[i]) for i in sorted(shown))
        data = _integer(len(shown)) + pairs + commitments + _integer(len(ph)) + ph
        return self._hash_to_scalar(data)


def _is_multiple(product: G1Point, point: G1Point, W: G2Point) -> bool:
    """Whether `product` is sk times `point`, where W is the public key of sk."""
    return E.pairing_check([(point, W), (-product, E.G2.generator)])


def _random_scalar(rng: Drbg | None) -> Scalar:
    """48 bytes mod r, as in the draft."""
    if not (scalar := E.Fr.random(rng=rng)):
        raise Error("rng is broken: it gave a scalar of 0, which would hide nothing")
    return scalar


# Arguments


def _each(function: Callable[[T], R], items: Iterable[T], noun: str) -> list[R]:
    """It stops one item past the limit, which is enough to show that there are too many."""
    require_many(items, noun)
    try:
        first = islice(items, MAX_MESSAGES + 1)
    except TypeError:
        raise TypeError(f"expected an iterable of {noun}s, not {type(items).__name__}") from None
    return each(function, first, noun)


def _not_too_many(m: list[Scalar]) -> list[Scalar]:
    if len(m) > MAX_MESSAGES:
        raise Error(f"a signature covers at most {MAX_MESSAGES:,} messages")
    return m


def _index(i: SupportsIndex) -> int:
    # A mask of bools would otherwise disclose messages 0 and 1.
    if isinstance(i, bool) or not hasattr(i, "__index__"):
        raise TypeError(f"its index must be an int, not {type(i).__name__}")
    return index(i)


def _chosen(m: list[Scalar], disclose: Iterable[SupportsIndex]) -> dict[int, Scalar]:
    shown: dict[int, Scalar] = {}

    def show(item: SupportsIndex) -> None:
        if not 0 <= (i := _index(item)) < len(m):
            raise Error(f"its index is out of range: the {len(m):,} messages count from 0")
        if i in shown:
            raise Error(f"message {i} is named twice")
        shown[i] = m[i]

    _each(show, disclose, "disclosed item")
    return shown


# Bytes


def _integer(n: int) -> bytes:
    return n.to_bytes(8, "big")


def _serialize(*values: G1Point | Scalar) -> bytes:
    return b"".join(map(bytes, values))


def _scalar(data: BytesLike, what: str) -> Scalar:
    data = exactly(_SCALAR_BYTES, data, what)
    try:
        if scalar := E.Fr.from_bytes(data):
            return scalar
    except DecodeError:
        pass
    raise DecodeError(f"{what} must be from 1 to r - 1")


def _point(group: type[Point], data: bytes, what: str) -> Point:
    """Only the compressed form is taken, so that each point has one string of bytes."""
    data = exactly(_G1_BYTES if group is E.G1 else _G2_BYTES, data, what)
    try:
        point = group.from_bytes(data)
    except DecodeError as error:
        raise DecodeError(f"{what}: {error}") from None
    if point.is_identity():
        raise DecodeError(f"{what} must not be the identity")
    return point


def _read_signature(sig: BytesLike) -> tuple[G1Point, Scalar]:
    data = exactly(_G1_BYTES + _SCALAR_BYTES, sig, "the signature")
    A = _point(E.G1, data[:_G1_BYTES], "the signature's point")
    return A, _scalar(data[_G1_BYTES:], "the signature's scalar")


def _read_proof(proof: bytes) -> tuple[list[G1Point], list[Scalar]]:
    if len(proof) < _SHORTEST_PROOF:
        raise DecodeError(f"a proof has at least {_SHORTEST_PROOF} bytes, not {len(proof)}")
    points, scalars = proof[: 3 * _G1_BYTES], proof[3 * _G1_BYTES :]
    return (
        [_point(E.G1, part, "a proof's point") for part in _split(points, _G1_BYTES)],
        [_scalar(part, "a proof's scalar") for part in _split(scalars, _SCALAR_BYTES)],
    )


def _split(data: bytes, size: int) -> list[bytes]:
    return [data[at : at + size] for at in range(0, len(data), size)]
