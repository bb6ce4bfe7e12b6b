"""Ways to spoil the points and scalars that KZG takes. Each changes the bytes of a valid one."""

from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any

from .encodings import Spoiler, of_small_order

Change = Callable[[Random, Any], Any]

WRONG_LENGTHS: dict[str, list[Change]] = {
    "that is too short": [lambda rng, data: data[:-1], lambda rng, data: b""],
    "that is too long": [lambda rng, data: data + b"\0"],
}


class _NoRoom(Exception):
    """A change does not fit this value."""


def spoilt(rng: Random, valid: Callable[[Random], list[Any]], at: int, change: Change) -> list[Any]:
    """Valid arguments with one changed. They are drawn again until the change fits."""
    while True:
        args = valid(rng)
        with suppress(_NoRoom):
            return [*args[:at], change(rng, args[at]), *args[at + 1 :]]


def word(n: int) -> bytes:
    return n.to_bytes(32, "big")


def edge_zs(E: Any) -> list[int]:
    """At one of a blob's 4,096 roots of unity, the usual formulas divide by 0."""
    root = pow(7, (E.r - 1) // 8192, E.r)
    return [0, 2, 1, E.r - 1, *(pow(root, k, E.r) for k in (1, 2, 2 * 1234, 8190))]


def bad_scalars(E: Any, with_lengths: bool) -> dict[str, list[Change]]:
    """The first and the last give a valid value to a reader that reduces, or masks."""
    changes: list[Change] = [
        lambda rng, data: word(int.from_bytes(data, "big") + E.r),
        lambda rng, data: word(E.r),
        lambda rng, data: b"\xff" * 32,
        lambda rng, data: bytes([data[0] | 0x80]) + data[1:],
    ]
    return {"at r and above": changes} | (WRONG_LENGTHS if with_lengths else {})


def bad_points(E: Any, with_lengths: bool) -> dict[str, list[Change]]:
    spoiler = Spoiler(E.G1, None)

    def tainted(rng: Random, data: bytes) -> bytes:
        """The pairing does not notice a point of small order, so the equation still holds."""
        return bytes(E.Point.from_bytes(data) + of_small_order(rng, E.G1))

    def plus_p(rng: Random, data: bytes) -> bytes:
        """The sum fits below the flags for about one point in four."""
        if (same := spoiler.with_slot(rng, data, lambda x, room: x + E.p)) is None:
            raise _NoRoom
        return same

    def flags(change: Callable[[int], int]) -> Change:
        return lambda rng, data: bytes([change(data[0])]) + data[1:]

    def uncompressed(rng: Random, data: bytes) -> bytes:
        return bytes(E.G1.from_bytes(data).to_bytes(compressed=False))

    faults: dict[str, list[Change]] = {
        "outside the subgroup": [tainted, lambda rng, data: bytes(E.Point(0, 2))],
        "off the curve": [lambda rng, data: spoiler.off_the_curve(rng, 0)],
        "with x + p": [plus_p],
        "with wrong flags": [flags(lambda byte: byte & 0x7F), flags(lambda byte: byte | 0x60)],
        "that is nearly the identity": [
            lambda rng, data: b"\xc0" + bytes(46) + b"\1",
            lambda rng, data: b"\xc1" + bytes(47),
            lambda rng, data: bytes(48),
        ],
    }
    return faults | (
        WRONG_LENGTHS | {"that is uncompressed": [uncompressed]} if with_lengths else {}
    )
