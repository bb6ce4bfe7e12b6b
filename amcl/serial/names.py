"""What the writer and the reader agree on: the start, the limits, and the names of our types."""

from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from reprlib import repr as brief
from typing import Any

from .. import bls, ec, eddsa, xdh
from .._keys import Key
from ..algebra.curve import Curve
from ..algebra.values import Value

MAGIC, VERSION = b"amcl", 1
MOST_DEPTH = 64
MOST_KEYS_OF_ONE_HASH = 32  # a dict takes quadratic time over them

KEYS: dict[str, type[Key]] = {
    "bls.SecretKey": bls.SecretKey,
    "ec.PrivateKey": ec.PrivateKey,
    "ec.PublicKey": ec.PublicKey,
    "eddsa.PrivateKey": eddsa.PrivateKey,
    "eddsa.PublicKey": eddsa.PublicKey,
    "xdh.PrivateKey": xdh.PrivateKey,
    "xdh.PublicKey": xdh.PublicKey,
}


@cache
def name_of(E: Curve) -> str:
    """Anyone may give a curve any name, so one of the toolkit's also gets a hash of its numbers."""
    if published := E._spec.published_name:
        return published
    groups = [E.G, getattr(E, "G2", E.G)]
    numbers = [E.p, E.a, E.b, E.r, *(c for G in groups for c in G.generator.x.coeffs)]
    digest = sha256(" ".join([E.form, *map(hex, numbers)]).encode())
    return f"{E.name} #{digest.hexdigest()[:16]}"


@cache
def types_of(owner: Any) -> dict[str, type[Value]]:
    """Those of a curve or of an `amcl.field`, by names such as "G1" and "Fr.Vector"."""
    own = vars(owner).values() if isinstance(owner, Curve) else [owner]
    types = {
        kind.__name__: kind
        for kind in own
        if isinstance(kind, type) and issubclass(kind, Value) and kind.__name__ != "Poly"
    }
    return types | {
        f"{name}.{part}": getattr(kind, part)
        for name, kind in types.items()
        for part in ("Vector", "Poly")
        if hasattr(kind, part)
    }


def place(path: Sequence[object]) -> str:
    """For messages. A key is shown only if it is short and plain."""
    steps = (
        brief(step) if type(step) is str or (type(step) is int and abs(step) < 2**64) else "..."
        for step in path[:8]
    )
    return " at " + "".join(f"[{step}]" for step in steps) if path else ""
