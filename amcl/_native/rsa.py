"""The keys of amcl_rsa.h. A status other than OK raises `Refused`."""

from __future__ import annotations

import os
from functools import partial
from typing import TYPE_CHECKING, Any

from . import library
from .library import BACKENDS, allocate, backend, copy, ffi, lib, spans
from .symmetric import Hash

if TYPE_CHECKING:
    from typing_extensions import Buffer

MAX_BITS = 8192

core: Any = lib
"""The build that new keys use. Tests and benchmarks put an `OtherBuild` here."""

Hashes = tuple[Hash, Hash]
"""For the message or the label, and for the mask."""


_check = partial(library.check, c_type="amcl_rsa_status")


def lanes() -> Any:
    """The back end's secret powers. An `OtherBuild` keeps its own machine."""
    return lib.amcl_find_rsa_lanes(BACKENDS[backend()]) if core is lib else ffi.NULL


def to_bytes(x: int) -> bytes:
    return x.to_bytes((x.bit_length() + 7) // 8, "big")


def generate(bits: int, e: bytes, seed: bytes) -> tuple[bytes, bytes]:
    hash, drbg = Hash("sha512"), ffi.new("amcl_drbg *")
    lib.amcl_drbg_init(drbg, hash.descriptor, seed, len(seed))
    p, q = (allocate((size + 7) // 8) for size in (bits - bits // 2, bits // 2))
    found = ffi.new("int *")
    while found[0] < 2:  # Python hears a signal only between calls
        _check(core.amcl_rsa_generate_step(p, q, found, bits, spans(e), drbg, lanes()))
    return copy(p), copy(q)


class RsaKey:
    """From n and e, or from p, q and e. Inputs have `length` bytes."""

    def __init__(self, *numbers: bytes) -> None:
        kind = "public" if len(numbers) == 2 else "private"
        self._core = core
        self._key = ffi.new("uint64_t[]", getattr(core, f"amcl_rsa_{kind}_size")() // 8 + 1)
        _check(getattr(core, f"amcl_rsa_{kind}_init")(self._key, *map(spans, numbers)))
        if kind == "private" and core is lib:
            lib.amcl_rsa_use_lanes(self._key, lanes())
        n = allocate(sum(map(len, numbers)))
        self.length: int = core.amcl_rsa_modulus(self._key, n)
        self.modulus = copy(n)[: self.length]

    def _run(self, function: Any, before: tuple[object, ...], *after: object) -> bytes:
        out = allocate(self.length)
        _check(function(self._key, *before, out, *after))
        return copy(out)

    def _blinding(self) -> bytes:
        return os.urandom(self.length)

    def public_op(self, data: bytes) -> bytes:
        return self._run(self._core.amcl_rsa_public_op, (), data)

    def power_vartime(self, x: int, exponent: int) -> int:
        """For an x below n."""
        out = allocate(self.length)
        base, power = x.to_bytes(self.length, "big"), to_bytes(exponent)
        self._core.amcl_rsa_power_vartime(self._key, out, base, spans(power))
        return int.from_bytes(copy(out), "big")

    def private_op(self, data: bytes) -> bytes:
        return self._run(self._core.amcl_rsa_private_op, (), data, self._blinding())

    def pkcs1v15_sign(self, hash: Hash, digest: bytes) -> bytes:
        sign = self._core.amcl_rsa_pkcs1v15_sign
        return self._run(sign, (hash.descriptor,), digest, self._blinding())

    def pkcs1v15_verify(self, hash: Hash, digest: bytes, signature: bytes) -> bool:
        verify = self._core.amcl_rsa_pkcs1v15_verify
        return len(signature) == self.length and bool(
            verify(self._key, hash.descriptor, digest, signature)
        )

    def pss_sign(self, hashes: Hashes, digest: bytes, salt: bytes) -> bytes:
        sign = self._core.amcl_rsa_pss_sign
        return self._run(sign, (_pair(hashes),), digest, spans(salt), self._blinding())

    def pss_salt_length(self, hashes: Hashes, digest: bytes, signature: bytes) -> int:
        """Or -1, if the signature is wrong."""
        if len(signature) != self.length:
            return -1
        return int(self._core.amcl_rsa_pss_verify(self._key, _pair(hashes), digest, signature))

    def encrypt(self, hashes: Hashes, message: Buffer, label: Buffer, seed: bytes) -> bytes:
        encrypt, label_digest = self._core.amcl_rsa_oaep_encrypt_prehashed, hashes[0].digest(label)
        return self._run(encrypt, (_pair(hashes),), spans(message), label_digest, seed)

    def decrypt(self, hashes: Hashes, ciphertext: bytes, label: Buffer) -> bytes | None:
        out, length = allocate(self.length), ffi.new("size_t *")
        label_digest = hashes[0].digest(label)
        if len(ciphertext) != self.length or self._core.amcl_rsa_oaep_decrypt_prehashed(
            self._key, _pair(hashes), out, length, ciphertext, label_digest, self._blinding()
        ):
            return None
        return copy(out)[self.length - length[0] :]


def _pair(hashes: Hashes) -> list[object]:
    return [hash.descriptor for hash in hashes]
