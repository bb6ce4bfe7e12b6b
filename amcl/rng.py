"""Reproducible randomness. Without `rng=`, everything draws from the operating system."""

from __future__ import annotations

from typing import TYPE_CHECKING, NoReturn

from ._arguments import as_bytes, within
from ._native.drbg import DrbgState
from .errors import Error
from .hashes import MAX_OUTPUT, _fixed_length

if TYPE_CHECKING:
    from ._arguments import BytesLike

__all__ = ["Drbg"]


def _entropy(data: BytesLike, what: str) -> bytes:
    if not (entropy := as_bytes(data, what)):
        raise Error("the seed is empty; for secrets, give 32 unpredictable bytes")
    return entropy


class Drbg:
    """A generator that always gives the same bytes for one seed: HMAC_DRBG of SP 800-90A.

    A forked child would repeat its parent's bytes, so reseed it there.
    """

    def __init__(
        self,
        seed: BytesLike,
        nonce: BytesLike = b"",
        personalization: BytesLike = b"",
        hash: str = "sha256",
    ) -> None:
        rest = as_bytes(nonce, "nonce") + as_bytes(personalization, "personalization")
        self._state = DrbgState(_fixed_length(hash), _entropy(seed, "seed") + rest)

    def generate(self, n: int, additional: BytesLike = b"") -> bytes:
        """Return the next n bytes. Any `additional` input is mixed into the state first."""
        return self._state.generate(
            within(n, 0, MAX_OUTPUT, "n"), as_bytes(additional, "additional")
        )

    def reseed(self, entropy: BytesLike, additional: BytesLike = b"") -> None:
        """Mix fresh entropy into the state, which changes all later output."""
        self._state.reseed(_entropy(entropy, "entropy") + as_bytes(additional, "additional"))

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Drbg cannot be pickled or copied: the two would give the same bytes")

    def __repr__(self) -> str:
        return "<Drbg>"
