"""The schemes of amcl_schemes.h. Messages are read where they lie, with no copy.

A struct does not keep alive what it points to, so `Pinned` holds on to its fields.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from .algebra import Core, _point_format
from .instructions import quicker
from .library import allocate, copy, ffi, lib, spans, unpack
from .long_calls import interruptibly
from .symmetric import Hash

if TYPE_CHECKING:
    from typing_extensions import Buffer

_BYTES_LIKE_A_PAIRING = 1 << 14
"""A message this long takes ECIES about as long as one more key takes BLS."""


class Pinned:
    def __init__(self, c_type: str, *fields: object) -> None:
        self.fields, self.pointer = fields, ffi.new(f"{c_type} *", fields)

    def _call(self, function: Any, size: int, *arguments: object) -> bytes:
        out = allocate(size)
        function(self.pointer, out, *arguments)
        return copy(out)

    def _ask(self, function: Any, *arguments: object) -> bool:
        return bool(function(self.pointer, *arguments))


class Suite(Pinned):
    def __init__(self, core: Core, in_g2: bool, hash: Hash, security_bits: int) -> None:
        super().__init__("amcl_suite", core.descriptor, in_g2, hash.descriptor, security_bits)
        self.curve, self.hash = core.descriptor, hash
        self.group = self.curve.g2 if in_g2 else self.curve.g1

    def uniform_length(self) -> int:
        return int(lib.amcl_uniform_length(self.pointer))

    def uniform_to_curve(self, uniform: bytes, inputs: int) -> bytes:
        return self._call(lib.amcl_uniform_to_curve, self.group.size, uniform, inputs)

    def hash_to_curve(self, message: Buffer, tag: Buffer, inputs: int) -> bytes:
        # The tag is read once for each block, so it is copied.
        arguments = [span := spans(message)], 1, spans(bytes(tag)), inputs
        return interruptibly(
            span[1], self._call, lib.amcl_hash_to_curve, self.group.size, *arguments
        )

    def hash_all_to_curve(self, messages: Sequence[Buffer], tag: Buffer) -> list[bytes]:
        points, views = allocate(self.group.size * len(messages)), [*map(spans, messages)]
        arguments = lib.amcl_hash_all_to_curve, points, views, len(views), spans(bytes(tag))
        interruptibly(sum(length for _, length in views), self._ask, *arguments)
        return unpack(points, self.group.size)


def ecdh(core: Core, secret: bytes, point: bytes) -> bytes:
    x = allocate(core.descriptor.fp.coefficient_bytes)
    lib.amcl_ecdh(core.descriptor, x, secret, point)
    return copy(x)


def ecdsa_sign(
    core: Core, hash: Hash, secret: bytes, digest: bytes, format: str, low_s: bool
) -> bytes | None:
    curve = core.descriptor
    raw = allocate(2 * len(secret))
    xy = allocate(2 * curve.fp.coefficient_bytes) if format == "recoverable" else ffi.NULL
    if not lib.amcl_ecdsa_sign_recoverable(
        curve, hash.descriptor, raw, xy, secret, digest, len(digest)
    ):
        return None
    is_negated = low_s and not lib.amcl_ecdsa_lower(curve, raw)
    if format == "der":
        out = allocate(len(raw) + 12)
        length = lib.amcl_ecdsa_to_der(curve, out, raw)
        return copy(out)[:length]
    if format == "raw":
        return copy(raw)
    # -s is the signature of the negated nonce, whose point has the other y.
    signature, point = copy(raw), copy(xy)
    x, r = (int.from_bytes(pair[: len(pair) // 2], "big") for pair in (point, signature))
    return signature + bytes([2 * (x != r) + (point[-1] % 2 ^ is_negated)])


def ecdsa_verify(
    core: Core, point: bytes, digest: bytes, signature: bytes, der: bool, low_s: bool
) -> bool:
    curve = core.descriptor
    raw = allocate(size := 2 * curve.fr.coefficient_bytes)
    if der:
        is_readable = lib.amcl_ecdsa_from_der(curve, raw, signature, len(signature))
    elif is_readable := len(signature) == size:
        ffi.memmove(raw, signature, size)
    return bool(
        is_readable
        and lib.amcl_ecdsa_verify(curve, point, digest, len(digest), raw)
        and (not low_s or lib.amcl_ecdsa_lower(curve, raw))
    )


class Ecies(Pinned):
    def __init__(self, core: Core, hash: Hash, tag_length: int, p1: Buffer, p2: Buffer) -> None:
        fields = core.descriptor, hash.descriptor, tag_length, spans(p1), spans(p2)
        super().__init__("amcl_ecies", *fields)

    def encrypt(self, point: bytes, ephemeral: bytes, message: Buffer) -> bytes:
        source, length = spans(message)
        size = lib.amcl_ecies_length(self.pointer, length)
        arguments = size, point, ephemeral, source, length, quicker("aes")
        return interruptibly(length, self._call, lib.amcl_ecies_encrypt_with, *arguments)

    def decrypt(self, secret: bytes, ciphertext: Buffer) -> bytes | None:
        source, length = spans(ciphertext)
        out, out_length = allocate(length), ffi.new("size_t *")
        arguments = out, out_length, secret, source, length, quicker("aes")
        if not interruptibly(length, self._ask, lib.amcl_ecies_decrypt_with, *arguments):
            return None
        return copy(out[0 : out_length[0]])


class Eddsa(Pinned):
    def __init__(self, core: Core, hash: Hash, prehash: bool, context: bytes) -> None:
        super().__init__("amcl_eddsa", core.descriptor, hash.descriptor, prehash, spans(context))
        self._point_size = core.descriptor.g1.size
        self.key_length: int = core.descriptor.fp.bits // 8 + 1

    def expand(self, seed: bytes) -> tuple[object, bytes, bytes]:
        """What `sign` takes; then the public key as a point, and as bytes."""
        key, point = ffi.new("amcl_eddsa_key *"), allocate(self._point_size)
        lib.amcl_eddsa_expand(self.pointer, key, point, seed)
        return key, copy(point), copy(key.public_key)[: self.key_length]

    def sign(self, key: object, message: Buffer) -> bytes | None:
        """None if the message changed meanwhile. Even a read-only view can; only bytes cannot."""
        size = 2 * self.key_length
        if type(message) is bytes:
            n = len(message)
            return interruptibly(n, self._call, lib.amcl_eddsa_sign, size, key, message, n)
        source, length = spans(message)
        arguments = (out := allocate(size)), key, source, length
        is_signed = interruptibly(length, self._ask, lib.amcl_eddsa_sign_shared, *arguments)
        return copy(out) if is_signed else None

    def verify(self, point: bytes, public_key: bytes, message: Buffer, signature: bytes) -> bool:
        source, length = spans(message)
        return len(signature) == 2 * self.key_length and interruptibly(
            length, self._ask, lib.amcl_eddsa_verify, point, public_key, source, length, signature
        )


def xdh(core: Core, scalar: bytes, u: bytes) -> bytes:
    out = allocate(len(u))
    lib.amcl_xdh(core.descriptor, out, scalar, u)
    return copy(out)


def has_small_order(core: Core, u: bytes) -> bool:
    return bool(lib.amcl_xdh_has_small_order(core.descriptor, u))


class Bls(Pinned):
    def __init__(
        self, suite: Suite, tag: bytes, augment: bool, key_format: str, compressed: bool
    ) -> None:
        fields = suite.fields, spans(tag), augment, _point_format(key_format), compressed
        super().__init__("amcl_bls", *fields)
        self._suite = suite

    def keygen(self, ikm: bytes, key_info: bytes, salt: bytes | None) -> bytes:
        curve = self._suite.curve
        secret = allocate(curve.fr.coefficient_bytes)
        if salt is None:
            lib.amcl_bls_keygen(curve, secret, spans(ikm), spans(key_info))
        else:
            lib.amcl_bls_keygen_salted(curve, secret, spans(ikm), spans(key_info), spans(salt))
        return copy(secret)

    def sign(self, secret: bytes, message: Buffer) -> bytes:
        size, span = self._suite.group.size, spans(message)
        return interruptibly(span[1], self._call, lib.amcl_bls_sign, size, secret, span)

    def _judge(
        self,
        function: Any,
        outputs: list[Any],
        keys: list[bytes],
        messages: Sequence[Buffer],
        *rest: bytes,
    ) -> bool:
        assert len(keys) == len(messages)
        views = [*map(spans, messages)]
        scratch = allocate(lib.amcl_bls_scratch_bytes(self.pointer, len(keys)))
        work = sum(length + _BYTES_LIKE_A_PAIRING for _, length in views)
        return interruptibly(
            work, self._ask, function, *outputs, b"".join(keys), views, len(keys), *rest, scratch
        )

    def quotient(
        self, keys: list[bytes], messages: Sequence[Buffer], signature: bytes
    ) -> bytes | None:
        """A member of GT that is 1 for a right signature. None if the keys verify nothing."""
        g = allocate(self._suite.curve.gt.size)
        is_fit = self._judge(lib.amcl_bls_quotient, [g], keys, messages, signature)
        return copy(g) if is_fit else None

    def batch_verify(
        self,
        keys: list[bytes],
        messages: Sequence[Buffer],
        signatures: list[bytes],
        weights: list[bytes],
    ) -> bool:
        assert len(keys) == len(signatures) == len(weights)
        packed = b"".join(signatures), b"".join(weights)
        return self._judge(lib.amcl_bls_batch_verify, [], keys, messages, *packed)
