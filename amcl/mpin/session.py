"""What the sessions of both sides have in common."""

from threading import Lock
from typing import NoReturn

from ..errors import Error


class Session:
    """Its random values serve one login, so it has one turn and cannot be copied."""

    def __init__(self) -> None:
        self._turn = Lock()

    def _take_turn(self) -> None:
        if not self._turn.acquire(blocking=False):
            raise Error("a session serves once; start another")

    def __reduce__(self) -> NoReturn:
        raise TypeError("a session cannot be pickled or copied: it serves once")

    def __repr__(self) -> str:
        return f"<mpin.{type(self).__name__}>"
