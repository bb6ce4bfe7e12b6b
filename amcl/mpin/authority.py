"""The party that issues shares."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from .._keys import secret_scalar
from ..algebra.scalar_field import ScalarElement
from .profile import Profile, ProfileLike, read_day, read_profile

if TYPE_CHECKING:
    from .._arguments import BytesLike
    from ..rng import Drbg


@dataclass(frozen=True, init=False)
class Authority:
    """Holds one share of the master secret. With several, no party ever knows the whole."""

    profile: Profile
    _secret: ScalarElement = field(repr=False)

    def __init__(self, secret: ScalarElement | int, profile: ProfileLike = "bls12_381") -> None:
        profile = read_profile(profile)
        vars(self).update(profile=profile, _secret=secret_scalar(profile.curve, secret))

    @classmethod
    def generate(cls, profile: ProfileLike = "bls12_381", rng: Drbg | None = None) -> Authority:
        return cls(read_profile(profile).curve.Fr.random(nonzero=True, rng=rng), profile)

    def __int__(self) -> int:
        return int(self._secret)

    def __reduce__(self) -> tuple[Any, ...]:
        return Authority, (int(self), self.profile)

    def client_share(self, identity: BytesLike) -> bytes:
        return self.profile.encode(self.profile.identity_point(identity) * self._secret)

    def permit_share(self, identity: BytesLike, day: int | None = None) -> bytes:
        """Four bytes of the day, then a point. The day is today in UTC, unless it is given."""
        day = read_day(day)
        point = self.profile.day_point(identity, day) * self._secret
        return day.to_bytes(4, "big") + self.profile.encode(point)

    def server_share(self) -> bytes:
        """It is secret: with a stolen token, the sum of these allows a search for the PIN."""
        return self.profile.encode(self.profile.curve.G2.generator * self._secret)
