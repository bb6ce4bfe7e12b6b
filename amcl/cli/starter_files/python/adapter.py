"""An adapter for `amcl check`. `amcl vectors` shows each operation's arguments and results.

amcl check --curve bls12_381 -- python3 adapter.py
"""

import json
import sys
from collections.abc import Callable
from typing import Any

CURVE = "bls12_381"
P = int(
    "1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf"
    "6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab",
    16,
)


class Rejected(Exception):
    """The library refuses this input. Any other exception is reported as a crash."""


def fp_inv(a: int) -> int:
    if a == 0:
        raise Rejected("0 has no inverse")
    return pow(a, -1, P)


# CALL YOUR LIBRARY HERE, in place of this arithmetic, and add the operations that it has.
# Arguments and results are ints, bytes, bools, None and lists: a point is [x, y] or None.
# Raise NotImplementedError to decline a single case.
OPERATIONS: dict[str, Callable[..., Any]] = {
    "fp.add": lambda a, b: (a + b) % P,
    "fp.mul": lambda a, b: a * b % P,
    "fp.inv": fp_inv,
    "fp2.add": lambda a, b: [(a[0] + b[0]) % P, (a[1] + b[1]) % P],
}


def decode(value: Any) -> Any:
    if isinstance(value, list):
        return [decode(part) for part in value]
    if isinstance(value, str):
        return int(value, 16) if value.startswith("0x") else bytes.fromhex(value)
    return value


def encode(value: Any) -> Any:
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, (list, tuple)):
        return [encode(part) for part in value]
    return value.hex() if isinstance(value, (bytes, bytearray)) else hex(value)


def answer(request: dict[str, Any]) -> dict[str, Any]:
    if request["curve"] != CURVE or request["op"] not in OPERATIONS:
        return {"unsupported": True}
    try:
        return {"result": encode(OPERATIONS[request["op"]](*decode(request["args"])))}
    except NotImplementedError:
        return {"unsupported": True}
    except Rejected as reason:
        return {"rejected": str(reason)}


if __name__ == "__main__":
    # Only replies may go to stdout, so whatever else is printed goes to stderr.
    replies, sys.stdout = sys.stdout, sys.stderr
    for request in map(json.loads, sys.stdin):
        print(json.dumps({"id": request["id"], **answer(request)}), file=replies, flush=True)
