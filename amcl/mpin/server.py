"""The party that judges logins."""

from __future__ import annotations

import time
from collections.abc import Callable, MutableMapping
from dataclasses import dataclass, field
from heapq import heappop, heappush
from typing import TYPE_CHECKING, NoReturn

from .._arguments import within
from .._locks import ForkSafeLock
from ..errors import DecodeError
from .profile import SECONDS_IN_A_DAY, ProfileLike, read_identity, read_profile, read_shares
from .request import Request
from .session import Session

if TYPE_CHECKING:
    from .._arguments import BytesLike
    from ..algebra.points import SubgroupPoint
    from ..algebra.scalar_field import ScalarElement
    from ..rng import Drbg
    from .profile import Shares


@dataclass(frozen=True)
class Login:
    """The server's verdict on a login. It is true if the client was accepted.

    Send only `reply` to the client.
    """

    identity: bytes
    """The identity that the client claimed."""
    reason: str | None = None
    """Why it was refused: "wrong", "locked", "permit", "stale" or "replay". None if accepted."""
    pin_error: int | None = field(default=None, repr=False)
    """The PIN entered minus the right one, if nothing else was wrong. It can reveal the PIN."""
    reply: bytes | None = field(default=None, repr=False)
    """After an accepted M-Pin Full login, the message for `ClientSession.key`. Otherwise None."""
    key: bytes | None = field(default=None, repr=False)
    """After an accepted M-Pin Full login, the key shared with the client. Otherwise None."""

    @property
    def accepted(self) -> bool:
        """Whether the client proved its identity."""
        return self.reason is None

    def __bool__(self) -> bool:
        return self.accepted


class _Replays:
    """The 1-pass requests that have come, for as long as they are fresh."""

    def __init__(self, window: int) -> None:
        self._window = window
        self._seen: set[tuple[int, bytes]] = set()
        self._by_age: list[tuple[int, bytes]] = []
        self._forgotten_until = -1  # stays stale, even if the clock is set back

    def objection(self, stamp: int, y: bytes, now: float) -> str | None:
        while self._by_age and self._by_age[0][0] < now - self._window:
            self._forgotten_until = self._by_age[0][0]
            self._seen.remove(heappop(self._by_age))
        if abs(stamp - now) > self._window or stamp <= self._forgotten_until:
            return "stale"
        if (stamp, y) in self._seen:
            return "replay"
        self._seen.add((stamp, y))
        heappush(self._by_age, (stamp, y))
        return None


class Server:
    """A party that judges logins. It holds the sum of the authorities' server shares, and nothing
    secret about any client.

    `permits` demands today's permit. After `max_failures` wrong tries in a row an identity is
    locked; they are counted in `failures`, which may be a mapping that outlives the process. A
    1-pass request must be stamped within `window` seconds of `clock`. Threads may share a server.
    """

    def __init__(
        self,
        shares: Shares,
        profile: ProfileLike = "bls12_381",
        *,
        permits: bool = False,
        max_failures: int = 3,
        window: int = 60,
        failures: MutableMapping[bytes, int] | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self._profile = read_profile(profile)
        self._secret = self._profile._join(
            self._profile.curve.G2, read_shares(shares), "a server's secret"
        )
        self._permits, self._clock, self._lock = permits, clock, ForkSafeLock()
        self._max_failures = within(max_failures, 1, 10_000, "max_failures")
        self._replays = _Replays(within(window, 1, SECONDS_IN_A_DAY, "window"))
        self._failures = {} if failures is None else failures

    def start(self, request: BytesLike, rng: Drbg | None = None) -> ServerSession:
        """Begin a 3-pass login from the client's request, and draw the challenge for it."""
        parsed = Request.from_bytes(self._profile, request)
        if parsed.V is not None:
            raise DecodeError("this is a 1-pass request; give it to one_pass")
        return ServerSession(self, parsed, rng)

    def one_pass(self, request: BytesLike, msg: BytesLike = b"", rng: Drbg | None = None) -> Login:
        """Judge a 1-pass request, which must also sign `msg`."""
        parsed = Request.from_bytes(self._profile, request)
        if parsed.V is None:
            raise DecodeError("this is a 3-pass request; give it to start")
        return self._judge(parsed, parsed.challenge(msg), parsed.V, rng)

    def unlock(self, identity: BytesLike) -> None:
        """Forget an identity's failed tries, so that it can log in again."""
        with self._lock.in_this_process():
            self._failures.pop(read_identity(identity), None)

    def _objection(self, request: Request, y: bytes) -> str | None:
        """What refuses a login whatever its PIN, and so costs no try."""
        now = self._clock()
        if request.time is not None and (reason := self._replays.objection(request.time, y, now)):
            return reason
        if request.day != now // SECONDS_IN_A_DAY and (self._permits or request.day is not None):
            return "permit"
        return "locked" if self._failures.get(request.identity, 0) >= self._max_failures else None

    def _judge(
        self, request: Request, y: ScalarElement, V: SubgroupPoint, rng: Drbg | None
    ) -> Login:
        profile, native, identity = self._profile, self._profile._native, request.identity
        A = profile.identity_point(identity)
        B = A if request.day is None else A + profile.day_point(identity, request.day)
        # The check is inside the lock, so that sessions run side by side get no extra tries.
        # A child that is forked meanwhile sees at worst a try that was counted and not forgiven.
        with self._lock.in_this_process():
            if reason := self._objection(request, y._data):
                return Login(identity, reason)
            # Counted first, so that a store that cannot be written allows no free tries.
            self._failures[identity] = self._failures.get(identity, 0) + 1
            is_right, E = native.check(
                self._secret._data, B._data, request.UT._data, y._data, V._data
            )
            if is_right:
                del self._failures[identity]
        if not is_right:
            U = request.UT if request.day is None else request.U
            error = None if U is None else native.pin_error(E, A._data, U._data, y._data)
            return Login(identity, "wrong", error)
        if request.R is None:
            return Login(identity)
        omega = profile.curve.Fr.random(nonzero=True, rng=rng)
        W = B * omega
        key = native.server_key(
            request.transcript(V, W, y), self._secret._data, A._data, omega._data
        )
        return Login(identity, reply=profile.encode(W), key=key)

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Server cannot be pickled or copied: a copy would allow more tries")

    def __repr__(self) -> str:
        return f"<mpin.Server on {self._profile.curve.name}>"


class ServerSession(Session):
    """The server's side of one 3-pass login. Send `challenge`, and give the answer to `finish`."""

    def __init__(self, server: Server, request: Request, rng: Drbg | None) -> None:
        super().__init__()
        self._server, self._request, self._rng = server, request, rng
        self._y = request.profile.curve.Fr.random(nonzero=True, rng=rng)

    @property
    def identity(self) -> bytes:
        """The identity that the client claims, which is not yet proved."""
        return self._request.identity

    @property
    def challenge(self) -> bytes:
        """The random challenge, for `ClientSession.respond`."""
        return self._y.to_bytes()

    def finish(self, response: BytesLike) -> Login:
        """Judge the client's response. A session can be finished only once."""
        self._take_turn()
        profile = self._request.profile
        V = profile._decode(profile.curve.G1, response, "a response")
        return self._server._judge(self._request, self._y, V, self._rng)
