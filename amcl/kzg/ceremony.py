"""Reading trusted_setup.txt, and checking that all of its points come from one secret s."""

from __future__ import annotations

import codecs
from bisect import bisect_left
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from ..curves import bls12_381 as E
from ..errors import DecodeError, Error
from .layout import BYTES_PER_POINT, VALUES_PER_BLOB, VALUES_PER_CELL, G1Points, G2Points

G1_COUNT, G2_COUNT = VALUES_PER_BLOB, VALUES_PER_CELL + 1
POINT_COUNT = 2 * G1_COUNT + G2_COUNT
MOST_BYTES = 4 << 20
"""Five times the size of Ethereum's file."""


class Points(NamedTuple):
    """A setup's points, in the file's order."""

    g1_lagrange: G1Points
    g2_monomial: G2Points
    g1_monomial: G1Points


def _words(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text.splitlines(), 1):
        if line:
            yield from ((number, word) for word in line.split())


def parse(data: bytes, threads: int) -> tuple[Points, list[int]]:
    """The points, and the line of each. The message of an error starts with its line."""
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if is_wide else "utf-8-sig", "replace")
    if len(data) > MOST_BYTES:
        line = len(text.splitlines())
        raise DecodeError(f"line {line}: the file passes the limit of {MOST_BYTES:,} bytes")
    words = list(islice(_words(text), 2 + POINT_COUNT + 1))
    for (line, word), count, group in zip(words, (G1_COUNT, G2_COUNT), ("G1", "G2"), strict=False):
        if word != str(count):
            raise DecodeError(
                f"line {line}: expected {count}, the number of {group} points, not {word[:20]!r}"
            )
    last, words = words[-1][0] if words else 1, words[2:]
    if len(words) > POINT_COUNT:
        raise DecodeError(f"line {last}: the file goes on after its {POINT_COUNT:,} points")
    if len(words) < POINT_COUNT:
        is_old = len(words) == G1_COUNT + G2_COUNT
        raise DecodeError(
            f"line {last}: the file ends after {len(words):,} of its {POINT_COUNT:,} points"
            + "; is it from before EIP-7594, which added the powers in G1?" * is_old
        )
    points = Points(
        _decode(E.G1, BYTES_PER_POINT, words[:G1_COUNT], threads),
        _decode(E.G2, 2 * BYTES_PER_POINT, words[G1_COUNT:-G1_COUNT], threads),
        _decode(E.G1, BYTES_PER_POINT, words[-G1_COUNT:], threads),
    )
    return points, [line for line, _ in words]


def _decode(group: Any, length: int, words: list[tuple[int, str]], threads: int) -> Any:
    items = []
    for line, word in words:
        if len(word) != 2 * length:
            raise DecodeError(f"line {line}: expected {2 * length} hex digits, not {len(word):,}")
        try:
            items.append(bytes.fromhex(word))
        except ValueError:
            raise DecodeError(f"line {line}: the point is not written in hex") from None
    try:
        return group.vector_from_bytes(b"".join(items), threads=threads)
    except DecodeError as error:
        raise DecodeError(f"line {words[error.index or 0][0]}: {error}") from None


def require_consistent(points: Points, threads: int) -> None:
    """One random sum tests a whole list. If it fails, shorter sums find the first wrong point.

    The `index` of the error counts through all three lists.
    """
    L, Q, P = points
    if (counts := (len(L), len(Q), len(P))) != (G1_COUNT, G2_COUNT, G1_COUNT):
        raise Error(f"a setup has {(G1_COUNT, G2_COUNT, G1_COUNT)} points, not {counts}")
    weights = E.Fr.powers(rho := E.Fr.random(), G1_COUNT)

    def refuse(name: str, at: int, cause: str) -> Error:
        error = DecodeError(f"the setup is inconsistent: {name}[{at}] {cause}")
        error.index = sum(counts[: Points._fields.index(name)]) + at
        return error

    def require(name: str, holds_for_first: Callable[[int], bool], cause: str) -> None:
        if not holds_for_first(n := len(getattr(points, name))):
            at = bisect_left(range(1, n), True, key=lambda count: not holds_for_first(count))
            raise refuse(name, at, cause)

    def total(some: Any) -> Any:
        return type(some[0]).msm(some, weights[: len(some)], threads=threads)

    def is_s_times(product: Any, point: Any) -> bool:
        return E.pairing_check([(-product, Q[0]), (point, Q[1])])

    def are_powers_in_g1(n: int) -> bool:
        """The sum less its first term is rho s times the sum less its last."""
        whole = total(P[:n])
        return is_s_times(whole - P[0], rho * (whole - weights[n - 1] * P[n - 1]))

    def are_powers_in_g2(n: int) -> bool:
        return E.pairing_check([(-total(P[:n]), Q[0]), (P[0], total(Q[:n]))])

    def are_lagrange(n: int) -> bool:
        coeffs = E.Fr.ntt(weights[:n], inverse=True, size=G1_COUNT)
        return bool(total(L[:n]) == E.G1.msm(P, coeffs, threads=threads))

    if P[0] != E.G1.generator:
        raise refuse("g1_monomial", 0, "is not the generator")
    if Q[0] != E.G2.generator:
        raise refuse("g2_monomial", 0, "is not the generator")
    # Two pairs get a say, so that one wrong point of G1 does not put the blame on G2.
    if not is_s_times(P[1], P[0]) and not is_s_times(P[-1], P[-2]):
        raise refuse("g2_monomial", 1, "does not hold the secret that g1_monomial does")
    require("g1_monomial", are_powers_in_g1, "is not the next power of the secret")
    require("g2_monomial", are_powers_in_g2, "is not the next power of the secret")
    require("g1_lagrange", are_lagrange, "does not agree with g1_monomial")
