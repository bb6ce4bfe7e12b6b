"""Why bytes are not a point that a signature scheme may use."""

from typing import Any

from ...errors import DecodeError
from .operation import Violation


def read_point(G: Any, data: bytes, what: str, clause: str, may_be_identity: bool = False) -> Any:
    """Of the core's group G, in the one form that it writes by default."""
    length = len(bytes(G.generator))
    try:
        P = G.from_bytes(data)
    except DecodeError as error:
        if len(data) != length:
            side = "long" if len(data) > length else "short"
            raise Violation(f"{what} is too {side}", clause) from None
        raise Violation(f"{what} is invalid: {error}", clause) from None
    if bytes(P) != data:
        form = "compressed" if len(data) < length else "uncompressed"
        raise Violation(f"{what} is {form}, which is not the suite's form", clause)
    if P.is_identity() and not may_be_identity:
        raise Violation(f"{what} is the identity", clause)
    return P
