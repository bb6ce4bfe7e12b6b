"""What an operation of the protocol is, and what a right answer to it is."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from ...errors import Error
from ..wire import Plain

PROTOCOL = "amcl's adapter protocol"
"""What a report cites where no standard decides."""


class Answer(NamedTuple):
    """Every result that is right. With none, the request must be rejected."""

    results: list[Plain]
    may_reject: bool = False


class Violation(Error):
    """Why a request must be refused, or a verdict be false, and the clause that says so.

    Failures with the same words count as one fault, in any family. So the words must name one
    narrow cause, and may hold numbers but no other part of the input.
    """

    def __init__(self, why: str, clause: str) -> None:
        super().__init__(why)
        self.clause = clause


class Operation(NamedTuple):
    name: str
    takes: tuple[str, ...]
    """The kind of each argument, for loading and shrinking. An "opaque" one is left as it is.
    So are most keys and signatures, since standards leave the simplest ones undecided."""
    gives: str
    """The kind of the result. A "verdict" is true or false, and a refusal counts as false."""
    compute: Callable[..., Any]
    """Of the core's curve, and the arguments. It refuses with an `amcl.Error` that says why."""
    rule: str = ""
    """A sentence that says what the right result is."""
    clause: str = PROTOCOL
    """Where a standard says so."""
    confirm: Callable[..., Any] | None = None
    """The same of the reference's curve, unless `compute` serves both."""
    options: Mapping[str, str] = MappingProxyType({})
    """Further members of each request."""
    is_addition: bool = False
    """It joined a first part, such as "bls", that adapters had been written for. So `--require`
    asks for it only by its whole name."""
