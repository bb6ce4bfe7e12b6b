"""The core gives a verdict without its cause, so a subject looks for the cause afterwards."""

from collections.abc import Callable
from typing import Any

from ...errors import Error
from .operation import Violation


def require_length(data: bytes, length: int, what: str, clause: str, limit: str = "") -> None:
    """Too long and too short are two causes. `limit` names the length, in place of its number."""
    if len(data) != length:
        how = "longer" if len(data) > length else "shorter"
        raise Violation(f"the {what} is {how} than {limit or f'{length} bytes'}", clause)


def explained(compute: Callable[..., Any], diagnose: Callable[..., object]) -> Callable[..., Any]:
    """Where `compute` refuses or says False, `diagnose` may raise a `Violation` that says why."""

    def with_a_cause(*args: Any) -> Any:
        try:
            result = compute(*args)
        except Error:
            diagnose(*args)
            raise
        if result is False:
            diagnose(*args)
        return result

    return with_a_cause
