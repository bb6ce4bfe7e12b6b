"""The state of a seeded generator."""

from __future__ import annotations

from itertools import chain
from typing import TYPE_CHECKING, Any

from .._locks import ForkSafeLock
from .library import allocate, copy, ffi, lib
from .pieces import joined, written

if TYPE_CHECKING:
    from .symmetric import Hash

_LONGEST_REQUEST = 1 << 16
PIECE = 8 * _LONGEST_REQUEST
"""The most that one call into C takes or gives. Cutting between requests changes no output."""


class DrbgState:
    """It has a lock so that two threads never get the same bytes.

    C works on a draft, so neither Ctrl-C nor a fork leaves half of a change.
    """

    def __init__(self, hash: Hash, seed: bytes) -> None:
        self._hash, self._lock = hash, ForkSafeLock()
        self._state, self._draft = ffi.new("amcl_drbg *"), ffi.new("amcl_drbg *")
        if len(seed) <= PIECE:
            lib.amcl_drbg_init(self._state, hash.descriptor, seed, len(seed))
        else:
            self._state.hash, self._state.value = hash.descriptor, b"\1" * hash.digest_bytes
            self.reseed(seed)

    def reseed(self, seed: bytes) -> None:
        with self._lock.in_this_process():
            self._draft[0] = self._state[0]
            if len(seed) <= PIECE:
                lib.amcl_drbg_reseed(self._draft, seed, len(seed))
            else:
                self._update_in_pieces(seed)
            self._state[0] = self._draft[0]

    def generate(self, length: int, additional: bytes) -> bytes:
        with self._lock.in_this_process():
            self._draft[0] = self._state[0]
            if len(additional) <= PIECE:
                out = allocate(length if length <= PIECE else PIECE)
                lib.amcl_drbg_generate(self._draft, out, len(out), additional, len(additional))
                result = copy(out)
            else:
                result = self._request_in_pieces(min(length, _LONGEST_REQUEST), additional)
            if len(result) < length:
                result = joined(chain([result], written(length - len(result), PIECE, self._write)))
            self._state[0] = self._draft[0]
        return result

    def _write(self, out: Any, _start: int, count: int) -> None:
        lib.amcl_drbg_generate(self._draft, out, count, b"", 0)

    def _hmac_of_value(self, *rest: bytes) -> bytes:
        size, draft = self._hash.digest_bytes, self._draft
        return self._hash.hmac_of_parts(copy(draft.key)[:size], copy(draft.value)[:size], *rest)

    def _next_value(self) -> bytes:
        self._draft.value = value = self._hmac_of_value()
        return value

    def _update_in_pieces(self, data: bytes) -> None:
        """As amcl_drbg_reseed."""
        for separator in (b"\0", b"\1"):
            self._draft.key = self._hmac_of_value(separator, data)
            self._next_value()

    def _request_in_pieces(self, length: int, additional: bytes) -> bytes:
        """As one request of amcl_drbg_generate."""
        self._update_in_pieces(additional)
        values = [self._next_value() for _ in range(0, length, self._hash.digest_bytes)]
        self._update_in_pieces(additional)
        return b"".join(values)[:length]
