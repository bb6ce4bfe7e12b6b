"""Scalars that trip windows, recodings and splits. Each fits the bytes of r, and may exceed r."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache
from random import Random
from typing import Any

from ...toolkit.lattice import Split, find_split
from .family import Family, drawn, listed
from .limbs import WIDTHS, patterned


def limit(E: Any) -> int:
    return 1 << 8 * int(E.Fr.byte_length())


def cube_root(E: Any) -> int | None:
    """What (x, y) -> (beta x, y) multiplies by, on a curve that has that map."""
    has_one = E.form == "weierstrass" and E.a == 0 and E.r % 3 == E.p % 3 == 1
    return int(E.Fr.root_of_unity(3)) if has_one else None


@cache
def _splits(E: Any) -> list[tuple[int, Split]]:
    root = cube_root(E)
    shapes = [] if root is None else [(root, 2), (E.r - 1 - root, 2)]
    if hasattr(E, "Fp12"):
        shapes.append((E.p % E.r, 4))
    return [(eigenvalue, find_split(E.r, eigenvalue, parts)) for eigenvalue, parts in shapes]


def _around_a_split(rng: Random, E: Any) -> int:
    """Its parts are extreme, or it lies where the rounding that finds them turns."""
    eigenvalue, split = rng.choice(_splits(E))
    if rng.randrange(2):
        share = rng.choice([share for share in split.shares if share])
        turns = int(share * E.r)
        turn = rng.choice((0, 1, turns, rng.randrange(turns + 1))) + Fraction(rng.randrange(2), 2)
        return int((int(turn / share) + rng.randrange(-1, 2)) % E.r)
    entry = abs(rng.choice(rng.choice(split.basis)))
    size = 1 << max(entry.bit_length(), 1)
    sizes = (0, 0, 1, entry, entry // 2, entry - 1, size - 1, size // 2, rng.randrange(size))
    parts = [rng.choice(sizes) * rng.choice((1, -1)) for _ in split.basis]
    return int(sum(part * eigenvalue**j for j, part in enumerate(parts)) % E.r)


def _repeated_digit(rng: Random, E: Any) -> int:
    width = rng.randrange(2, 9)
    half = 1 << width - 1
    digit = rng.choice((1, half - 1, half, half + 1, 2 * half - 1))
    length = rng.choice((E.r.bit_length() - 1, limit(E).bit_length() - 1))
    return sum(digit << at for at in range(0, length, width)) % (1 << length)


def _near_a_power(rng: Random, E: Any) -> int:
    bits = limit(E).bit_length() - 1
    exponent = rng.choice((rng.randrange(bits), 32 * rng.randrange(bits // 32 + 1)))
    return ((1 << exponent) + rng.randrange(-1, 2)) % limit(E)


def _fitting(E: Any, numbers: list[int]) -> list[int]:
    return [n for n in dict.fromkeys(numbers) if 0 <= n < limit(E)]


def _around_r(E: Any) -> list[int]:
    """Just above r, the last step of a window adds a point to itself."""
    near = [E.r + d for d in (0, -1, 1, -2, *range(2, 36, 2))]
    return _fitting(E, [*near, E.r // 2, E.r // 2 + 1, 2 * E.r - 1, 2 * E.r, 2 * E.r + 1])


def edge_scalar(rng: Random, E: Any) -> int:
    family = rng.choice(_bare_families(E))
    scalar: int = family.make(rng, rng.randrange(family.share))[0]
    return scalar


@cache
def _bare_families(E: Any) -> list[Family]:
    return list(scalar_families(E, lambda rng, k: [k]))


def scalar_families(E: Any, using: Callable[[Random, int], list[Any]]) -> Iterator[Family]:
    """`using` makes the arguments around each scalar."""
    top = limit(E)

    def draws(name: str, share: int, scalar: Callable[[Random, Any], int]) -> Family:
        return drawn(name, share, lambda rng: using(rng, scalar(rng, E)))

    yield listed("small scalars", _fitting(E, [0, 1, 2, 3, 7, 8, 15, 16, 17]), using)
    yield listed("scalars around r", _around_r(E), using)
    yield listed("largest scalars", [top - 1, top // 2, top - 2, top // 2 - 1], using)
    yield draws("scalars with the top bit set", 10, lambda rng, E: rng.randrange(top // 2, top))
    yield draws("scalars near powers of 2", 30, _near_a_power)
    yield draws("repeated window digits", 30, _repeated_digit)
    yield draws("scalars with limb patterns", 30, lambda r, E: patterned(r, r.choice(WIDTHS), top))
    if _splits(E):
        yield draws("scalars around the GLV splits", 80, _around_a_split)
