"""The steps of amcl_mpin.h, on stored points and scalars."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from .library import allocate, copy, lib, spans
from .long_calls import interruptibly
from .schemes import Pinned, Suite

if TYPE_CHECKING:
    from typing_extensions import Buffer

LARGEST_PIN: int = lib.AMCL_MPIN_LARGEST_PIN


class Transcript(NamedTuple):
    identity: bytes
    ut: bytes
    v: bytes
    r: bytes
    w: bytes
    y: bytes

    def pinned(self) -> Pinned:
        pointers = (spans(value)[0] for value in self[1:])
        return Pinned("amcl_mpin_transcript", spans(self.identity), *pointers)


class Mpin(Pinned):
    def __init__(self, suite: Suite, tags: list[bytes], as_in_2020: bool) -> None:
        super().__init__("amcl_mpin", suite.fields, *map(spans, tags), as_in_2020)
        self._curve, self._point_size = suite.curve, suite.group.size
        self._key_size = suite.hash.digest_bytes // 2

    def identity_point(self, identity: bytes) -> bytes:
        return self._call(lib.amcl_mpin_identity_point, self._point_size, spans(identity))

    def day_point(self, identity: bytes, day: int) -> bytes:
        return self._call(lib.amcl_mpin_day_point, self._point_size, spans(identity), day)

    def add_pin(self, point: bytes, a: bytes, pin: int) -> bytes:
        return self._call(lib.amcl_mpin_add_pin, self._point_size, point, a, pin)

    def respond(self, secret: bytes, x: bytes, y: bytes) -> bytes:
        return self._call(lib.amcl_mpin_respond, self._point_size, secret, x, y)

    def challenge(self, commitment: bytes, message: Buffer) -> bytes:
        size, span = self._curve.fr.coefficient_bytes, spans(message)
        arguments = size, spans(commitment), span
        return interruptibly(span[1], self._call, lib.amcl_mpin_challenge, *arguments)

    def check(self, sq: bytes, b: bytes, ut: bytes, y: bytes, v: bytes) -> tuple[bool, bytes]:
        """Whether the login is right, and E."""
        e = allocate(self._curve.gt.size)
        return bool(lib.amcl_mpin_check(self.pointer, e, sq, b, ut, y, v)), copy(e)

    def pin_error(self, e: bytes, a: bytes, u: bytes, y: bytes) -> int | None:
        error: int = lib.amcl_mpin_pin_error_vartime(self.pointer, e, a, u, y)
        return None if error == lib.AMCL_MPIN_NO_PIN_ERROR else error

    def client_key(self, transcript: Transcript, secret: bytes, x: bytes, rho: bytes) -> bytes:
        seen = transcript.pinned()
        return self._call(lib.amcl_mpin_client_key, self._key_size, seen.pointer, secret, x, rho)

    def server_key(self, transcript: Transcript, sq: bytes, a: bytes, omega: bytes) -> bytes:
        seen = transcript.pinned()
        return self._call(lib.amcl_mpin_server_key, self._key_size, seen.pointer, sq, a, omega)
