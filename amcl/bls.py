"""BLS signatures on any pairing curve, by draft-irtf-cfrg-bls-signature-05."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial, reduce
from typing import TYPE_CHECKING, Any, cast

from ._arguments import as_bytes, bytes_like, choose, random_bytes, require_tag
from ._batches import each, in_parts, thread_count
from ._keys import Key, secret_scalar
from ._native.schemes import Bls
from .algebra.lookup import resolve_pairing
from .algebra.points import SubgroupPoint
from .algebra.scalar_field import ScalarElement
from .algebra.values import Value
from .errors import DecodeError, Error

if TYPE_CHECKING:
    from ._arguments import BytesLike
    from .algebra.curve import Curve
    from .algebra.formats import PointFormat
    from .algebra.pairing import PairingCurve
    from .rng import Drbg

    PointLike = SubgroupPoint | BytesLike

__all__ = ["Scheme", "SecretKey"]

_TAG_ENDINGS = {"basic": "NUL_", "aug": "AUG_", "pop": "POP_"}
# As a suite's name has them. The digests of SHA-1 and SHA-224 are too short for RFC 9380.
_EXPANDERS = {
    **{f"sha{bits}": f"XMD:SHA-{bits}" for bits in (256, 384, 512)},
    **{f"sha3_{bits}": f"XMD:SHA3-{bits}" for bits in (256, 384, 512)},
    "keccak_256": "XMD:KECCAK-256",
    **{f"shake_{bits}": f"XOF:SHAKE{bits}" for bits in (128, 256)},
}
_LEAST_IKM_BYTES = 32
_FEWEST_IN_A_THREAD = 4


class SecretKey(Key):
    """A BLS secret key, which is a scalar from 1 to r - 1. `Scheme.keygen` makes one.

    Its bytes are big-endian, and as many as r takes.
    """

    __slots__ = ()
    _is_secret = True

    @classmethod
    def from_int(cls, curve: Curve | str, value: ScalarElement | int) -> SecretKey:
        """Make the key with this value. A value outside 1 to r - 1 raises `DecodeError`."""
        E = resolve_pairing(curve, "BLS")
        return cls._make(E, secret_scalar(E, value)._data)

    @classmethod
    def from_bytes(cls, curve: Curve | str, data: BytesLike) -> SecretKey:
        """Decode what `to_bytes` wrote."""
        return cls.from_int(curve, resolve_pairing(curve, "BLS").Fr.from_bytes(data))

    def __int__(self) -> int:
        return int.from_bytes(self._bytes, "big")


Secret = SecretKey | ScalarElement | int


def _own_format(group: type[SubgroupPoint]) -> PointFormat:
    return next(iter(group._codec.formats.values()))


def _own_bytes(group: type[SubgroupPoint], data: BytesLike, what: str) -> bytes:
    """Refuse the format's other form, or each key and signature would have two valid strings."""
    data, format = as_bytes(data, what), _own_format(group)
    if len(data) != (length := group._group.encoded_length(*format)):
        form = "compressed" if format.compressed else "uncompressed"
        raise DecodeError(
            f"BLS takes only {form} points of {group._label()}: {length} bytes, not {len(data)}"
        )
    return data


def _read(group: type[SubgroupPoint], point: PointLike, what: str) -> bytes:
    if not isinstance(point, Value):
        return group.from_bytes(_own_bytes(group, point, what))._data
    if type(point) is not group:
        raise group._wrong_type(f"expected a point of {group._label()}, or its bytes", point)
    return point._data


def _read_all(
    group: type[SubgroupPoint], points: Iterable[PointLike], noun: str, threads: int = 1
) -> list[bytes]:
    """`_read` of each. Where all are bytes, they are decoded together."""
    read = partial(_read, group, what="it")

    def taken(point: PointLike) -> PointLike:
        if isinstance(point, Value):
            return group._wrap(read(point))
        return _own_bytes(group, point, "it")

    items = each(taken, points, noun)
    if all(isinstance(item, bytes) for item in items):
        return group._codec.decode_all(cast("list[bytes]", items), None, threads, noun)
    return each(read, items, noun)


def _read_messages(msgs: Iterable[BytesLike]) -> list[bytes]:
    return each(partial(as_bytes, what="it"), msgs, "message")


def _suite_name(group: type[SubgroupPoint], hash: str | None) -> str:
    curve, expander, rest = group.hash_suite().split("_", 2)
    if hash is not None:
        expander = choose(_EXPANDERS, hash, "BLS has no hash")
    return f"{curve}_{expander}_{rest}"


class Scheme:
    """BLS signatures with one choice of curve, mode, and group for the public keys. Signatures lie
    in the other group.

    The mode says what stops a key made from others' keys from forging an aggregate: distinct
    messages ("basic"), the key in each message ("aug"), or a proof of possession ("pop").
    `dst` and `pop_dst` replace the draft's tags for signatures and for proofs, and `hash` replaces
    the hash with which messages are taken to the curve.
    """

    __slots__ = (
        "_curve",
        "_dst",
        "_hash",
        "_keys",
        "_mode",
        "_pop_dst",
        "_prover",
        "_signatures",
        "_signer",
    )

    def __init__(
        self,
        curve: Curve | str = "bls12_381",
        mode: str = "pop",
        keys: str = "G1",
        dst: BytesLike | None = None,
        pop_dst: BytesLike | None = None,
        hash: str | None = None,
    ) -> None:
        self._curve = E = resolve_pairing(curve, "BLS")
        groups = {"G1": (E.G1, E.G2), "G2": (E.G2, E.G1)}
        self._keys, self._signatures = choose(groups, keys, "keys lie in no group")
        self._mode, ending = mode, choose(_TAG_ENDINGS, mode, "BLS has no mode")
        name = _suite_name(self._signatures, hash)
        self._hash = None if name == self._signatures.hash_suite() else hash
        self._dst = f"BLS_SIG_{name}{ending}".encode() if dst is None else as_bytes(dst, "dst")
        self._pop_dst = (
            f"BLS_POP_{name}POP_".encode() if pop_dst is None else as_bytes(pop_dst, "pop_dst")
        )
        require_tag(self._dst)
        require_tag(self._pop_dst, "pop_dst")
        if mode == "pop" and self._dst == self._pop_dst:
            raise Error("dst and pop_dst must differ, or a signature could pass for a proof")
        suite = self._signatures._hasher.suite(self._hash)
        key_format = _own_format(self._keys)
        self._signer = Bls(suite, self._dst, mode == "aug", *key_format)
        self._prover = Bls(suite, self._pop_dst, False, *key_format)

    @property
    def curve(self) -> PairingCurve:
        """The pairing curve that the scheme works on."""
        return self._curve

    @property
    def mode(self) -> str:
        """The defence against rogue keys: "basic", "aug" or "pop"."""
        return self._mode

    @property
    def keys(self) -> str:
        """The name of the group in which public keys lie: "G1" or "G2"."""
        return self._keys.__name__

    @property
    def dst(self) -> bytes:
        """The domain separation tag under which messages are hashed."""
        return self._dst

    @property
    def pop_dst(self) -> bytes:
        """The domain separation tag under which keys are hashed for proofs of possession."""
        return self._pop_dst

    # Keys and signatures

    def keygen(
        self,
        ikm: BytesLike | None = None,
        key_info: BytesLike = b"",
        rng: Drbg | None = None,
        salt: BytesLike | None = None,
    ) -> SecretKey:
        """Derive a secret key from `ikm`, which is at least 32 secret bytes. Without `ikm`, they
        are drawn from `rng` or else from the operating system.

        `salt` is used as it is given. The default is the SHA-256 of "BLS-SIG-KEYGEN-SALT-".
        """
        if ikm is None:
            ikm = random_bytes(max(_LEAST_IKM_BYTES, self._curve.Fr.byte_length()), rng)
        if len(ikm := as_bytes(ikm, "ikm")) < _LEAST_IKM_BYTES:
            raise Error(f"ikm has at least {_LEAST_IKM_BYTES} bytes, not {len(ikm)}")
        salt = None if salt is None else as_bytes(salt, "salt")
        secret = self._signer.keygen(ikm, as_bytes(key_info, "key_info"), salt)
        return SecretKey._make(self._curve, secret)

    def _scalar(self, sk: Secret) -> ScalarElement:
        return secret_scalar(
            self._curve, sk.curve.Fr._wrap(sk._bytes) if isinstance(sk, SecretKey) else sk
        )

    def public_key(self, sk: Secret) -> SubgroupPoint:
        """Return the public key of a secret key, as a point. `bytes` encodes it."""
        return self._keys.generator * self._scalar(sk)

    def sign(self, sk: Secret, msg: BytesLike) -> SubgroupPoint:
        """Sign a message, and return the signature as a point. `bytes` encodes it."""
        return self._sign(self._signer, sk, msg)

    def _sign(self, scheme: Bls, sk: Secret, msg: BytesLike) -> SubgroupPoint:
        return self._signatures._wrap(scheme.sign(self._scalar(sk)._data, bytes_like(msg, "msg")))

    def aggregate(self, sigs: Iterable[PointLike]) -> SubgroupPoint:
        """Add one or more signatures, given as points or as bytes, into one signature."""
        terms = _read_all(self._signatures, sigs, "signature")
        if not terms:
            raise Error("there are no signatures to aggregate")
        return self._signatures._wrap(self._signatures._group.sum(terms))

    # Verifying. A malformed key or signature is False; so are no keys, and lists of unequal length.

    def _verify(
        self,
        scheme: Bls,
        keys: list[bytes],
        msgs: Sequence[BytesLike],
        sig: PointLike,
        threads: int = 1,
    ) -> bool:
        try:
            signature = _read(self._signatures, sig, "proof" if scheme is self._prover else "sig")
        except DecodeError:
            return False
        return len(keys) == len(msgs) and self._quotient_is_1(
            scheme, keys, msgs, signature, threads
        )

    def _quotient_is_1(
        self,
        scheme: Bls,
        keys: list[bytes],
        msgs: Sequence[BytesLike],
        signature: bytes,
        threads: int,
    ) -> bool:
        def quotient(part: slice) -> bytes | None:
            share = signature if part.start == 0 else self._signatures.identity._data
            return scheme.quotient(keys[part], msgs[part], share)

        quotients, GT = (
            in_parts(quotient, len(keys), threads, _FEWEST_IN_A_THREAD),
            self._curve._target,
        )
        factors = [factor for factor in quotients if factor]
        return factors == quotients and GT.is_identity(reduce(GT.add, factors))

    def _keys_or_none(self, pks: Iterable[PointLike], threads: int = 1) -> list[bytes]:
        try:
            return _read_all(self._keys, pks, "key", threads)
        except DecodeError:
            return []

    def _key_or_none(self, pk: PointLike) -> list[bytes]:
        try:
            return [_read(self._keys, pk, "pk")]
        except DecodeError:
            return []

    def verify(self, pk: PointLike, msg: BytesLike, sig: PointLike) -> bool:
        """Return whether this key signed the message. A malformed key or signature gives False."""
        return self._verify(self._signer, self._key_or_none(pk), [bytes_like(msg, "msg")], sig)

    def aggregate_verify(
        self, pks: Iterable[PointLike], msgs: Iterable[BytesLike], sig: PointLike, threads: int = 1
    ) -> bool:
        """Return whether an aggregate signature shows that each key signed its message.

        In the basic mode, the messages must all differ.
        """
        messages, threads = _read_messages(msgs), thread_count(threads)
        if self._mode == "basic" and len(set(messages)) < len(messages):
            return False
        return self._verify(self._signer, self._keys_or_none(pks, threads), messages, sig, threads)

    def batch_verify(
        self,
        pks: Iterable[PointLike],
        msgs: Iterable[BytesLike],
        sigs: Iterable[PointLike],
        rng: Drbg | None = None,
        threads: int = 1,
    ) -> bool:
        """Return whether each of many separate signatures is right for its key and message.

        They are checked together, with random weights that stop errors from cancelling.
        """
        messages, threads = _read_messages(msgs), thread_count(threads)
        keys = self._keys_or_none(pks, threads)
        try:
            signatures = _read_all(self._signatures, sigs, "signature", threads)
        except DecodeError:
            return False
        if not len(keys) == len(messages) == len(signatures):
            return False
        return self._batch_is_right(keys, messages, signatures, rng, threads)

    def _batch_is_right(
        self,
        keys: list[bytes],
        messages: list[bytes],
        signatures: list[bytes],
        rng: Drbg | None,
        threads: int,
    ) -> bool:
        weights = [self._curve.Fr.random(nonzero=True, rng=rng)._data for _ in signatures]

        def verify(part: slice) -> bool:
            return self._signer.batch_verify(
                keys[part], messages[part], signatures[part], weights[part]
            )

        return all(in_parts(verify, len(keys), threads, _FEWEST_IN_A_THREAD))

    # Proofs of possession

    def _require_pop(self, what: str) -> None:
        if self._mode != "pop":
            raise Error(f'{what} is safe only with mode="pop", not "{self._mode}"')

    def pop_prove(self, sk: Secret) -> SubgroupPoint:
        """Make a proof that the owner of a public key has its secret key.

        It needs the mode "pop".
        """
        self._require_pop("pop_prove")
        return self._sign(self._prover, sk, bytes(self.public_key(sk)))

    def pop_verify(self, pk: PointLike, proof: PointLike) -> bool:
        """Return whether a proof of possession is right for this key. It needs the mode "pop"."""
        self._require_pop("pop_verify")
        keys = self._key_or_none(pk)
        return self._verify(self._prover, keys, [bytes(self._keys._wrap(k)) for k in keys], proof)

    def fast_aggregate_verify(
        self, pks: Iterable[PointLike], msg: BytesLike, sig: PointLike
    ) -> bool:
        """Return whether an aggregate signature shows that every key signed the same message.

        Each key's proof of possession must have been verified first.
        """
        self._require_pop("fast_aggregate_verify")
        keys, group = self._keys_or_none(pks), self._keys._group
        total = [] if any(map(group.is_identity, keys)) else [group.sum(keys)]
        return self._verify(self._signer, total, [bytes_like(msg, "msg")], sig)

    def _arguments(self) -> tuple[Any, ...]:
        arguments = self._curve, self._mode, self.keys, self._dst, self._pop_dst
        return arguments if self._hash is None else (*arguments, self._hash)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Scheme):
            return NotImplemented
        return self._arguments() == other._arguments()

    def __hash__(self) -> int:
        return hash(self._arguments())

    def __reduce__(self) -> tuple[Any, ...]:
        return Scheme, self._arguments()

    def __repr__(self) -> str:
        hash = "" if self._hash is None else f", with {self._hash}"
        return f"<bls.Scheme on {self._curve.name}, {self._mode}, keys in {self.keys}{hash}>"
