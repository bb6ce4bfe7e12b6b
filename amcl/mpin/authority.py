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
    """A party that holds one share of the master secret, and issues shares to clients and servers.

    With several authorities, no party ever knows the whole secret.
    """

    profile: Profile
    """The curve and the variant that this authority issues shares for."""
    _secret: ScalarElement = field(repr=False)

    def __init__(self, secret: ScalarElement | int, profile: ProfileLike = "bls12_381") -> None:
        profile = read_profile(profile)
        vars(self).update(profile=profile, _secret=secret_scalar(profile.curve, secret))

    @classmethod
    def generate(cls, profile: ProfileLike = "bls12_381", rng: Drbg | None = None) -> Authority:
        """Make an authority with a new secret, from `rng` or else from the operating system."""
        return cls(read_profile(profile).curve.Fr.random(nonzero=True, rng=rng), profile)

    def __int__(self) -> int:
        return int(self._secret)

    def __reduce__(self) -> tuple[Any, ...]:
        return Authority, (int(self), self.profile)

    def client_share(self, identity: BytesLike) -> bytes:
        """Issue this authority's share of a client's secret, for `Client.register`."""
        return self.profile.encode(self.profile.identity_point(identity) * self._secret)

    def permit_share(self, identity: BytesLike, day: int | None = None) -> bytes:
        """Issue this authority's share of a client's permit for one day, by default today in UTC.

        The share is four bytes of the day, followed by a point.
        """
        day = read_day(day)
        point = self.profile.day_point(identity, day) * self._secret
        return day.to_bytes(4, "big") + self.profile.encode(point)

    def server_share(self) -> bytes:
        """Issue this authority's share of the server's secret.

        Keep it secret: with the sum of these shares, a thief of a token can search for its PIN.
        """
        return self.profile.encode(self.profile.curve.G2.generator * self._secret)
