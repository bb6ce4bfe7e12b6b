"""The party that logs in."""

from __future__ import annotations

import os
import time as clock
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from .._arguments import exactly, within
from .._files import PRIVATE, create_file
from .._native.mpin import LARGEST_PIN
from ..algebra.points import SubgroupPoint
from ..errors import Error
from . import token as token_file
from .profile import Profile, ProfileLike, read_identity, read_profile, read_shares
from .request import Request
from .session import Session

if TYPE_CHECKING:
    from .._arguments import BytesLike
    from ..algebra.curve import Curve
    from ..algebra.scalar_field import ScalarElement
    from ..rng import Drbg
    from .profile import Shares


def _read_pin(pin: int) -> int:
    return within(pin, 0, LARGEST_PIN, "a PIN")


def _read_permit(profile: Profile, permit: Shares) -> tuple[int, SubgroupPoint]:
    shares = read_shares(permit, "permit")
    point = profile._join(profile.curve.G1, [share[4:] for share in shares], "a permit")
    if len(days := {int.from_bytes(share[:4], "big") for share in shares}) > 1:
        raise Error("the shares of a permit are for different days")
    return days.pop(), point


@dataclass(frozen=True, init=False)
class Client:
    """A client's identity and token. It cannot tell whether a PIN is right; only a server can."""

    profile: Profile
    """The curve and the variant that the token was made for."""
    identity: bytes
    """The name under which the client logs in."""
    _token: SubgroupPoint = field(repr=False)

    def __init__(
        self, identity: BytesLike, token: BytesLike, profile: ProfileLike = "bls12_381"
    ) -> None:
        profile = read_profile(profile)
        point = profile._decode(profile.curve.G1, token, "a token")
        vars(self).update(profile=profile, identity=read_identity(identity), _token=point)

    @classmethod
    def register(
        cls, identity: BytesLike, pin: int, shares: Shares, profile: ProfileLike = "bls12_381"
    ) -> Client:
        """Make a client from the authorities' shares and the PIN that it chooses.

        Throw the shares away afterward. Together with the token, they reveal the PIN.
        """
        profile = read_profile(profile)
        secret = profile._join(profile.curve.G1, read_shares(shares), "a client's secret")
        return cls(identity, profile.encode(secret), profile).change_pin(0, pin)

    def _plus_pin(self, A: SubgroupPoint, pin: int) -> SubgroupPoint:
        return A._wrap(self.profile._native.add_pin(self._token._data, A._data, pin))

    def change_pin(self, old: int, new: int) -> Client:
        """Return a client whose token works with the new PIN.

        If `old` is wrong, the new token will not work. So keep this one until the new one has
        logged in.
        """
        A = self.profile.identity_point(self.identity)
        token = self._plus_pin(A, _read_pin(old) - _read_pin(new))
        return Client(self.identity, self.profile.encode(token), self.profile)

    @property
    def token(self) -> bytes:
        """The bytes of the token's point, without the identity, as Milagro stores it."""
        return self.profile.encode(self._token)

    # Logging in

    def start(
        self,
        pin: int,
        permit: Shares | None = None,
        *,
        full: bool = False,
        pin_error: bool = True,
        rng: Drbg | None = None,
    ) -> ClientSession:
        """Begin a 3-pass login. With `full=True`, the login also agrees a key.

        With a permit, `pin_error=False` leaves out the point from which the server finds how far
        off a wrong PIN was.
        """
        return ClientSession(self, pin, permit, full, pin_error, rng)

    def one_pass(
        self,
        pin: int,
        permit: Shares | None = None,
        *,
        msg: BytesLike = b"",
        time: int | None = None,
        full: bool = False,
        pin_error: bool = True,
        rng: Drbg | None = None,
    ) -> ClientSession:
        """Make a session whose `request` is a whole login, stamped with `time` or else with now.

        The request also signs `msg`, but does not contain it.
        """
        seconds = within(int(clock.time()) if time is None else time, 0, 2**48, "time")
        session = ClientSession(self, pin, permit, full, pin_error, rng)
        session._answer_itself(seconds, msg)
        return session

    # Storage

    def to_bytes(self) -> bytes:
        """Encode the profile, the identity and the token, as `save` writes them."""
        return token_file.write(self.profile, self.identity, self._token)

    @classmethod
    def from_bytes(cls, data: BytesLike, curve: Curve | None = None) -> Client:
        """Decode what `to_bytes` wrote.

        If its curve was built by the toolkit, pass it as `curve`.
        """
        return cls(*token_file.read(data, curve))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a new file, whole or not at all, that only its owner can read.

        An old token is never overwritten.
        """
        create_file(path, [self.to_bytes()], PRIVATE)

    @classmethod
    def load(cls, path: str | os.PathLike[str], curve: Curve | None = None) -> Client:
        """Read the file that `save` wrote. If its curve was built by the toolkit, pass it as
        `curve`.
        """
        with open(path, "rb") as file:
            return cls.from_bytes(file.read(token_file.LONGEST_FILE + 1), curve)

    def __reduce__(self) -> tuple[Any, ...]:
        return Client.from_bytes, (self.to_bytes(), self.profile.curve)


class ClientSession(Session):
    """The client's side of one login.

    Send `request`, and in 3-pass, then the result of `respond`.
    """

    def __init__(
        self,
        client: Client,
        pin: int,
        permit: Shares | None,
        full: bool,
        pin_error: bool,
        rng: Drbg | None,
    ) -> None:
        super().__init__()
        self._profile = profile = client.profile
        E, A = profile.curve, profile.identity_point(client.identity)
        self._secret = self._with_permit = client._plus_pin(A, _read_pin(pin))
        self._x = E.Fr.random(nonzero=True, rng=rng)
        self._rho = E.Fr.random(nonzero=True, rng=rng) if full else None
        self._y: ScalarElement | None = None
        R = None if self._rho is None else A * self._rho
        if permit is None:
            self._request = Request(profile, client.identity, None, A * self._x, None, R)
        else:
            day, point = _read_permit(profile, permit)
            self._with_permit += point
            UT = (A + profile.day_point(client.identity, day)) * self._x
            U = A * self._x if pin_error else None
            self._request = Request(profile, client.identity, day, UT, U, R)

    @property
    def request(self) -> bytes:
        """The first message of the login, for `Server.start` or `Server.one_pass`."""
        return self._request.to_bytes()

    def _answer(self, y: ScalarElement) -> SubgroupPoint:
        """Two answers under one x would reveal the secret."""
        self._take_turn()
        data = self._profile._native.respond(self._with_permit._data, self._x._data, y._data)
        self._y, self._V = y, self._secret._wrap(data)
        return self._V

    def _answer_itself(self, time: int, msg: BytesLike) -> None:
        request = self._request._replace(time=time)
        self._request = request._replace(V=self._answer(request.challenge(msg)))

    def respond(self, challenge: BytesLike) -> bytes:
        """Answer the server's challenge. The result is for `ServerSession.finish`."""
        Fr = self._profile.curve.Fr
        y = Fr.from_bytes(exactly(Fr.byte_length(), challenge, "a challenge"))
        return self._profile.encode(self._answer(y))

    def key(self, reply: BytesLike) -> bytes:
        """Derive the key of M-Pin Full from the `reply` of a server that accepted the login."""
        request, profile = self._request, self._profile
        if self._rho is None:
            raise Error("this session agrees no key; start it with full=True")
        if self._y is None:
            raise Error("the key comes after respond")
        W = profile._decode(profile.curve.G1, reply, "a reply")
        seen = request.transcript(self._V, W, self._y)
        return profile._native.client_key(seen, self._secret._data, self._x._data, self._rho._data)
