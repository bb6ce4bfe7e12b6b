"""The schemes of amcl_schemes.h. Messages are read where they lie, with no copy.

A struct does not keep alive what it points to, so `Pinned` holds on to its fields.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from .algebra import Core, _point_format
from .library import allocate, copy, ffi, lib, spans, unpack
from .symmetric import Hash

if TYPE_CHECKING:
    from typing_extensions import Buffer


class Pinned:
    def __init__(self, c_type: str, *fields: object) -> None:
        self.fields, self.pointer = fields, ffi.new(f"{c_type} *", fields)

    def _call(self, function: Any, size: int, *arguments: object) -> bytes:
        out = allocate(size)
        function(self.pointer, out, *arguments)
        return copy(out)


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
        arguments = [spans(message)], 1, spans(tag), inputs
        return self._call(lib.amcl_hash_to_curve, self.group.size, *arguments)

    def hash_all_to_curve(self, messages: Sequence[Buffer], tag: Buffer) -> list[bytes]:
        points, views = allocate(self.group.size * len(messages)), [*map(spans, messages)]
        lib.amcl_hash_all_to_curve(self.pointer, points, views, len(views), spans(tag))
        return unpack(points, self.group.size)


def ecdh(core: Core, secret: bytes, point: bytes) -> bytes:
    x = allocate(core.descriptor.fp.coefficient_bytes)
    lib.amcl_ecdh(core.descriptor, x, secret, point)
    return copy(x)


class Ecdsa:
    def __init__(self, core: Core) -> None:
        self._curve = core.descriptor
        self._size: int = 2 * self._curve.fr.coefficient_bytes

    def sign(
        self, hash: Hash, secret: bytes, digest: bytes, der: bool, low_s: bool
    ) -> bytes | None:
        raw = allocate(self._size)
        if not lib.amcl_ecdsa_sign(self._curve, hash.descriptor, raw, secret, digest, len(digest)):
            return None
        if low_s:
            lib.amcl_ecdsa_lower(self._curve, raw)
        if not der:
            return copy(raw)
        out = allocate(self._size + 12)
        length = lib.amcl_ecdsa_to_der(self._curve, out, raw)
        return copy(out)[:length]

    def verify(self, point: bytes, digest: bytes, signature: bytes, der: bool, low_s: bool) -> bool:
        raw = allocate(self._size)
        if der:
            is_readable = lib.amcl_ecdsa_from_der(self._curve, raw, signature, len(signature))
        elif is_readable := len(signature) == self._size:
            ffi.memmove(raw, signature, self._size)
        return bool(
            is_readable
            and lib.amcl_ecdsa_verify(self._curve, point, digest, len(digest), raw)
            and (not low_s or lib.amcl_ecdsa_lower(self._curve, raw))
        )


class Ecies(Pinned):
    def __init__(self, core: Core, hash: Hash, tag_length: int, p1: Buffer, p2: Buffer) -> None:
        fields = core.descriptor, hash.descriptor, tag_length, spans(p1), spans(p2)
        super().__init__("amcl_ecies", *fields)

    def encrypt(self, point: bytes, ephemeral: bytes, message: Buffer) -> bytes:
        source, length = spans(message)
        size = lib.amcl_ecies_length(self.pointer, length)
        return self._call(lib.amcl_ecies_encrypt, size, point, ephemeral, source, length)

    def decrypt(self, secret: bytes, ciphertext: Buffer) -> bytes | None:
        source, length = spans(ciphertext)
        out, out_length = allocate(length), ffi.new("size_t *")
        if not lib.amcl_ecies_decrypt(self.pointer, out, out_length, secret, source, length):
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

    def sign(self, key: object, message: Buffer) -> bytes:
        return self._call(lib.amcl_eddsa_sign, 2 * self.key_length, key, *spans(message))

    def verify(self, point: bytes, public_key: bytes, message: Buffer, signature: bytes) -> bool:
        source, length = spans(message)
        return len(signature) == 2 * self.key_length and bool(
            lib.amcl_eddsa_verify(self.pointer, point, public_key, source, length, signature)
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

    def keygen(self, ikm: Buffer, key_info: Buffer) -> bytes:
        secret = allocate(self._suite.curve.fr.coefficient_bytes)
        lib.amcl_bls_keygen(self._suite.curve, secret, spans(ikm), spans(key_info))
        return copy(secret)

    def sign(self, secret: bytes, message: Buffer) -> bytes:
        return self._call(lib.amcl_bls_sign, self._suite.group.size, secret, spans(message))

    def _signed(self, keys: list[bytes], messages: Sequence[Buffer]) -> tuple[object, ...]:
        assert len(keys) == len(messages)
        return b"".join(keys), [*map(spans, messages)], len(keys)

    def _scratch(self, count: int) -> object:
        return allocate(lib.amcl_bls_scratch_bytes(self.pointer, count))

    def quotient(
        self, keys: list[bytes], messages: Sequence[Buffer], signature: bytes
    ) -> bytes | None:
        """A member of GT that is 1 for a right signature. None if the keys verify nothing."""
        g, signed = allocate(self._suite.curve.gt.size), self._signed(keys, messages)
        is_fit = lib.amcl_bls_quotient(
            self.pointer, g, *signed, signature, self._scratch(len(keys))
        )
        return copy(g) if is_fit else None

    def batch_verify(
        self,
        keys: list[bytes],
        messages: Sequence[Buffer],
        signatures: list[bytes],
        weights: list[bytes],
    ) -> bool:
        assert len(keys) == len(signatures) == len(weights)
        signed = *self._signed(keys, messages), b"".join(signatures), b"".join(weights)
        return bool(lib.amcl_bls_batch_verify(self.pointer, *signed, self._scratch(len(keys))))
