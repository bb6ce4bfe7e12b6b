"""What every party to M-Pin must agree on, and how its values are written."""

from __future__ import annotations

import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from .._arguments import as_bytes, byte_count, bytes_like, choose, exactly, require_tag, within
from .._native.mpin import Mpin
from ..algebra.curve import Curve
from ..algebra.gt import GTElement
from ..algebra.lookup import resolve_pairing
from ..algebra.pairing import PairingCurve
from ..algebra.points import SubgroupPoint
from ..algebra.values import wrong_type
from ..errors import DecodeError, Error

if TYPE_CHECKING:
    from .._arguments import BytesLike

LONGEST_IDENTITY = 1024
SECONDS_IN_A_DAY = 86400

_IS_2020 = {"amcl": False, "milagro2020": True}


@dataclass(frozen=True, init=False)
class Profile:
    """The choices that all parties must share: a BN or BLS12 curve, a variant, and a tag.

    "milagro2020" has the map, hash and byte order of MIRACL Core of May 2020, on bn254n.
    It is for interoperation only: its map leaks the identity, which its 1-pass hash leaves out.
    """

    curve: PairingCurve
    """The pairing curve that the protocol runs on."""
    variant: str
    """The version of the protocol: "amcl" or "milagro2020"."""
    dst: bytes
    """The domain separation tag under which identities are hashed."""
    _native: Mpin = field(repr=False, compare=False)

    def __init__(
        self, curve: Curve | str = "bls12_381", variant: str = "amcl", dst: BytesLike | None = None
    ) -> None:
        E, is_2020 = (
            resolve_pairing(curve, "M-Pin"),
            choose(_IS_2020, variant, "M-Pin has no variant"),
        )
        if E.family == "SS":
            raise Error(
                f"M-Pin is unsafe on {E.name}: its pairing is symmetric, so any client could find "
                "the PIN of a stolen token without the server; use a curve such as bls12_381"
            )
        if is_2020 and E._spec.published_name != "bn254n":
            raise Error(f"milagro2020 is defined on bn254n, not on {E.name}")
        prefix = f"AMCL-V1-{E.G1.hash_suite(random_oracle=False)}MPIN".encode()
        dst = prefix if dst is None else as_bytes(dst, "dst")
        require_tag(dst)
        if is_2020 and dst != prefix:
            raise Error("milagro2020 hashes identities with no tag, so it takes no dst")
        tags = [dst, prefix + b"_PERMIT", prefix + b"_ONE_PASS"]
        native = Mpin(E.G1._hasher.suite(), tags, is_2020)
        vars(self).update(curve=E, variant=variant, dst=dst, _native=native)

    def __reduce__(self) -> tuple[Any, ...]:
        return Profile, (self.curve, self.variant, self.dst)

    def identity_point(self, identity: BytesLike) -> SubgroupPoint:
        """Hash an identity to its point of G1, which the protocol calls A."""
        return self.curve.G1._wrap(self._native.identity_point(read_identity(identity)))

    def day_point(self, identity: BytesLike, day: int | None = None) -> SubgroupPoint:
        """Hash an identity and a day to the point of G1 behind a permit, which the protocol calls
        D.

        Days are counted from 1970 in UTC, and the default is today.
        """
        return self.curve.G1._wrap(self._native.day_point(read_identity(identity), read_day(day)))

    def encode(self, value: SubgroupPoint | GTElement) -> bytes:
        """Encode a member of G1, G2 or GT as this variant's messages write it."""
        E = self.curve
        if type(value) not in (E.G1, E.G2, E.GT):
            raise wrong_type(E, f"expected a member of {E.name} G1, G2 or GT", value)
        if not _IS_2020[self.variant]:
            return value.to_bytes("milagro")
        return value._to_stored() if isinstance(value, GTElement) else b"\4" + value._to_stored()

    def _point_length(self, group: type[SubgroupPoint]) -> int:
        return 1 + 2 * group.field.byte_length()

    def _decode(self, group: type[SubgroupPoint], data: BytesLike, what: str) -> SubgroupPoint:
        """The identity is refused: it would let a login pass with no secret."""
        data = exactly(self._point_length(group), data, f"{what} on {self.curve.name}")
        if _IS_2020[self.variant] and data[0] == 4 and any(data[1:]):
            return group._from_stored(data[1:])
        if (point := group.from_bytes(data, "milagro")).is_identity():
            raise DecodeError(f"{what} cannot be the identity")
        return point

    def _join(self, group: type[SubgroupPoint], shares: list[bytes], what: str) -> SubgroupPoint:
        points = [self._decode(group, share, f"a share of {what}") for share in shares]
        if len(set(points)) < len(points):
            raise Error(f"a share of {what} was given twice")
        if (total := sum(points, group.identity)).is_identity():
            raise Error(f"the shares of {what} are missing, or add up to nothing")
        return total


ProfileLike = Profile | Curve | str
if TYPE_CHECKING:
    Shares = Iterable[BytesLike] | BytesLike
    """One from each authority."""


def read_shares(shares: Any, what: str = "a share") -> list[bytes]:
    """One share, or any number. Each is copied as it comes, since an iterator may refill it."""
    try:
        return [as_bytes(shares, what)]
    except TypeError:
        if isinstance(shares, str) or not isinstance(shares, Iterable):
            shares = [shares]
    return [as_bytes(share, what) for share in shares]


def read_profile(profile: ProfileLike) -> Profile:
    return profile if isinstance(profile, Profile) else Profile(profile)


def read_identity(identity: BytesLike) -> bytes:
    identity = bytes_like(identity, "identity")
    within(byte_count(identity), 1, LONGEST_IDENTITY, "the length of an identity")
    return as_bytes(identity, "identity")


def read_day(day: int | None) -> int:
    return int(time.time() // SECONDS_IN_A_DAY) if day is None else within(day, 0, 2**32 - 1, "day")
