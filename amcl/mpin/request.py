"""The client's first message. Every later one is a bare point or scalar."""

from __future__ import annotations

from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from .._arguments import as_bytes, byte_count, bytes_like
from .._native.mpin import Transcript
from ..algebra.points import SubgroupPoint
from ..algebra.scalar_field import ScalarElement
from ..errors import DecodeError
from .profile import LONGEST_IDENTITY, Profile

if TYPE_CHECKING:
    from .._arguments import BytesLike

_VERSION = 1
_HAS_DAY, _HAS_U, _HAS_R, _IS_ONE_PASS = 1, 2, 4, 8


class Request(NamedTuple):
    """`day` is that of the permit. `time` and V are there in 1-pass, and R in M-Pin Full."""

    profile: Profile
    identity: bytes
    day: int | None
    UT: SubgroupPoint
    U: SubgroupPoint | None
    R: SubgroupPoint | None
    time: int | None = None
    V: SubgroupPoint | None = None

    def to_bytes(self) -> bytes:
        optional = {_HAS_DAY: self.day, _HAS_U: self.U, _HAS_R: self.R, _IS_ONE_PASS: self.time}
        flags = sum(flag for flag, value in optional.items() if value is not None)
        parts = [bytes([_VERSION, flags]), len(self.identity).to_bytes(2, "big"), self.identity]
        parts += [
            n.to_bytes(size, "big") for n, size in ((self.day, 4), (self.time, 8)) if n is not None
        ]
        parts += [
            self.profile.encode(P) for P in (self.UT, self.U, self.R, self.V) if P is not None
        ]
        return b"".join(parts)

    @classmethod
    def from_bytes(cls, profile: Profile, data: BytesLike) -> Request:
        G1, data = profile.curve.G1, bytes_like(data, "request")
        point_length = profile._point_length(G1)
        if byte_count(data) > (most := 16 + LONGEST_IDENTITY + 4 * point_length):
            raise DecodeError(f"a request has at most {most} bytes, not {byte_count(data)}")
        stream = BytesIO(as_bytes(data, "request"))

        def take(length: int) -> bytes:
            if len(part := stream.read(length)) < length:
                raise DecodeError(f"the request is cut short, or is not for {profile.curve.name}")
            return part

        def number(length: int) -> int:
            return int.from_bytes(take(length), "big")

        def point(name: str) -> SubgroupPoint:
            return profile._decode(G1, take(point_length), name)

        version, flags, identity_length = number(1), number(1), number(2)
        if version != _VERSION or flags >= 2 * _IS_ONE_PASS:
            raise DecodeError("this is not an M-Pin request of version 1")
        if not 1 <= identity_length <= LONGEST_IDENTITY:
            raise DecodeError(
                f"an identity has 1 to {LONGEST_IDENTITY:,} bytes, not {identity_length}"
            )
        identity = take(identity_length)
        day = number(4) if flags & _HAS_DAY else None
        time = number(8) if flags & _IS_ONE_PASS else None
        UT = point("UT")
        U = point("U") if flags & _HAS_U else None
        R = point("R") if flags & _HAS_R else None
        V = point("V") if flags & _IS_ONE_PASS else None
        if stream.read():
            raise DecodeError("the request has bytes past its end")
        return cls(profile, identity, day, UT, U, R, time, V)

    def challenge(self, msg: BytesLike) -> ScalarElement:
        """The y of 1-pass, from everything but V."""
        if self.profile.variant == "milagro2020":
            stamp = ((self.time or 0) % 2**32).to_bytes(4, "big")
            commitment = stamp + self.profile.encode(self.UT)
        else:
            commitment = self._replace(V=None).to_bytes()
        y = self.profile._native.challenge(commitment, bytes_like(msg, "msg"))
        return self.profile.curve.Fr._wrap(y)

    def transcript(self, V: SubgroupPoint, W: SubgroupPoint, y: ScalarElement) -> Transcript:
        assert self.R is not None
        return Transcript(self.identity, self.UT._data, V._data, self.R._data, W._data, y._data)
