"""The core gives a verdict without its cause, so a subject looks for the cause afterwards."""

from collections.abc import Callable
from typing import Any

from ...errors import Error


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
