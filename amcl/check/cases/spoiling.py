"""Wrong bytes for a given point, which a careless verifier would take for that point."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from ...errors import Error
from .encodings import Spoiler, has_outsiders, of_small_order
from .groups import whole_curve

Spoil = Callable[[Random, Any, int], bytes | None]
"""Of a point, and the number of a variant. It gives None if this point will not do."""

TRIES = 60
"""So many points find one that will do, if any will."""


def in_the_other_form(P: Any) -> bytes | None:
    """Uncompressed where the suite compresses, or the reverse. None if the format has one form."""
    try:
        forms: list[bytes] = [P.to_bytes(compressed=compressed) for compressed in (True, False)]
    except Error:
        return None
    return next(form for form in forms if form != bytes(P))


def _tainted(rng: Random, P: Any, k: int) -> bytes:
    """P plus a point of small order, which a pairing may not notice."""
    return bytes(whole_curve(type(P))(P) + of_small_order(rng, type(P)))


def _plus_p(rng: Random, P: Any, k: int) -> bytes | None:
    return Spoiler(type(P), None).with_slot(rng, bytes(P), lambda c, room: c + P.curve.p)


def _with_a_wrong_flag(rng: Random, P: Any, k: int) -> bytes:
    """The identity's flag goes without the sign's, so that every seed has one reason to refuse."""
    first = bytes(P)[0]
    return bytes([first & ~0x20 ^ 0x40 if k % 2 else first ^ 0x80]) + bytes(P)[1:]


def spoilings(G: Any) -> Iterator[tuple[str, Spoil]]:
    """Each has the end of a family's name, which starts with "a key" or the like."""
    if has_outsiders(G):
        yield "outside the subgroup", _tainted
    yield "that is too long", lambda rng, P, k: bytes(P) + (b"\0", bytes(P))[k % 2]
    yield "that is too short", lambda rng, P, k: (bytes(P)[:-1], b"")[k % 2]
    if G.curve.p.bit_length() % 8:  # or else p leaves no room
        yield "with x + p", _plus_p
    yield "with a wrong flag", _with_a_wrong_flag
    if in_the_other_form(G.generator):
        yield "in the other form", lambda rng, P, k: in_the_other_form(P)
