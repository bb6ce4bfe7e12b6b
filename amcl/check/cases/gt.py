"""Bytes for a decoder of GT: right ones, and ones that each shortcut to membership lets in."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random
from typing import Any, Literal

from ..target import Target
from ..wire import plain
from .family import RANDOM, Family, drawn, flipped, listed
from .fields import uniform
from .groups import SMALL_MULTIPLES, scalar


def _byte_order(format: str | None) -> Literal["little", "big"]:
    return "little" if format in ("arkworks", "mcl") else "big"


def _listed(z: Any, format: str | None) -> list[int]:
    """The coefficients of any element of GT's field, in the format's order."""
    coeffs: list[int] = list(z.coeffs) if format == "milagro" else plain(z)
    return coeffs[::-1] if format in ("milagro", "gnark") else coeffs


def _unitary(rng: Random, F: Any) -> Any:
    """Its conjugate is its inverse."""
    z = uniform(rng, F) or F(1)
    return z.frobenius(F.degree // 2) / z


def _cyclotomic(rng: Random, F: Any) -> Any:
    """As the easy part of the final exponentiation leaves it."""
    z = _unitary(rng, F)
    return z.frobenius(2) * z if F.degree == 12 else z


@cache
def _of_small_order(E: Any) -> list[Any]:
    """Roots of unity in Fp, and cyclotomic ones. A test by an endomorphism may let them in."""
    F, rng = E.GT.field, Random(0)
    order = E.p**4 - E.p**2 + 1 if F.degree == 12 else E.p + 1
    found = [F(-1), *(F(int(E.Fp.root_of_unity(q))) for q in (3, 11) if E.p % q == 1)]
    if q := next((q for q in range(3, 20_000) if order // E.r % q == 0), None):
        found.append(_cyclotomic(rng, F) ** (order // q))
    return [z for z in found if z != 1]


def families(target: Target, seed: int, op: str) -> Iterator[Family]:
    if op != "gt.decode":
        return
    E, format = target.core, target.format
    F, width = E.GT.field, E.Fp.byte_length()
    room, places = 1 << 8 * width, range(F.degree)

    def joined(coeffs: list[int]) -> list[bytes]:
        return [b"".join(c.to_bytes(width, _byte_order(format)) for c in coeffs)]

    def written(z: Any) -> list[bytes]:
        return joined(_listed(z, format))

    def member(rng: Random) -> Any:
        return F.from_coeffs((E.GT.generator ** scalar(rng, E.G1)).coeffs)

    def plus_p(rng: Random, which: tuple[bool, int]) -> list[bytes]:
        """Where p nearly fills its bytes, only the identity leaves room."""
        is_identity, at = which
        coeffs = _listed(F(1) if is_identity else member(rng), format)
        if coeffs[at] + E.p >= room:
            coeffs = _listed(F(1), format)
        coeffs[at] += E.p
        return joined(coeffs)

    def with_top_bit(rng: Random, at: int) -> list[bytes]:
        coeffs = _listed(member(rng), format)
        coeffs[at] |= room // 2
        return joined(coeffs)

    def of_small_order(rng: Random, k: int) -> list[bytes]:
        roots = _of_small_order(E)
        return written(roots[k // 2 % len(roots)] * (member(rng) if k % 2 else 1))

    def nearly_1(rng: Random, at: int) -> list[bytes]:
        return written(1 + F.from_coeffs(int(i == at) for i in places))

    def too_long(rng: Random, k: int) -> list[bytes]:
        [data] = written(F(1) if k % 5 == 4 else member(rng))
        return [(data + b"\0", b"\0" + data, data + data, data + bytes(width))[k % 4]]

    def too_short(rng: Random, k: int) -> list[bytes]:
        [data], [one] = written(member(rng)), written(F(1))
        return [(data[:-1], b"", data[1:], data[: len(data) // 2], one[:-1], one[1:])[k % 6]]

    yield listed("1 and small powers", SMALL_MULTIPLES, lambda rng, k: written(E.GT.generator**k))
    yield listed("zero", [0], lambda rng, n: written(F(n)))
    yield listed("a coefficient plus p", [*product((False, True), places)], plus_p)
    if E.p < room // 2:
        yield listed("a coefficient with its top bit set", places, with_top_bit)
    yield drawn("any element of the field", 3, lambda rng: written(uniform(rng, F)))
    if F.degree == 12:
        yield drawn("unitary but not cyclotomic", 3, lambda rng: written(_unitary(rng, F)))
    yield drawn("cyclotomic but outside the subgroup", 4, lambda rng: written(_cyclotomic(rng, F)))
    yield Family("a factor of small order", 8, of_small_order)
    yield listed("1 with a stray coefficient", places, nearly_1)
    yield drawn("one bit flipped", 6, lambda rng: [flipped(rng, *written(member(rng)))])
    yield Family("too long", 5, too_long)
    yield Family("too short", 6, too_short)
    yield drawn(RANDOM, 5, lambda rng: written(member(rng)))
