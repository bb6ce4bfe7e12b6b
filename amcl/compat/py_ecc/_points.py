"""Between tuples of py_ecc's field elements and the core's points, and their multiples."""

from collections.abc import Callable, Sequence
from typing import Any

from ...errors import DecodeError
from ._towers import TOWERS
from .fields._extension import Extension
from .fields._prime import Prime

Point = Any
"""(x, y), with None for the identity; or (x, y, z), with z = 0 for it."""

# Below this, the sums in Python cost no more than the trip to C.
_LEAST_SCALAR_FOR_THE_CORE = 16
# Above this, testing for the subgroup pays, since its members multiply faster.
_LONGEST_SHORT_SCALAR = 32


def to_core(pt: Point) -> Any:
    """A `Point` or `TwistPoint`. None where the field is not the core's or pt is off the curve."""
    first = pt[0]
    if not isinstance(first, Prime | Extension) or any(type(c) is not type(first) for c in pt):
        return None
    modulus = () if isinstance(first, Prime) else (*map(int, first.modulus_coeffs),)
    if len(modulus) > 2 or not (tower := TOWERS.get((first.field_modulus, modulus))):
        return None
    if modulus:
        group, coordinates = tower.curve.TwistPoint, [tower.to_core(c._ints()) for c in pt]
    else:
        group, coordinates = tower.curve.Point, [tower.curve.Fp(c.n) for c in pt]
    x, y, *z = coordinates
    if z and not z[0]:
        return group.identity
    if z and z[0] != 1:
        scale = z[0].inverse()
        x, y = x * scale, y * scale
    try:
        return group(x, y)
    except DecodeError:
        return None


def to_member(point: Any) -> Any:
    """What `to_core` gave, as a member of G1 or G2. None where it is not one."""
    try:
        return None if point is None else point.subgroup(point)
    except DecodeError:
        return None


def coordinates(point: Any, field: Any) -> Point:
    """The affine form of a point of the core, in this field of py_ecc's."""
    if point.is_identity():
        return None
    # One encoding takes one inversion, where `x` and `y` would take one each.
    data = point.to_bytes("gnark", compressed=False)
    width = len(data) // (2 * point.field.degree)
    n = [int.from_bytes(data[at : at + width], "big") for at in range(0, len(data), width)]
    return (field(n[0]), field(n[1])) if len(n) == 2 else (field(n[1::-1]), field(n[:1:-1]))


def core_multiple(pt: Point, n: int) -> Any:
    """n * pt as a point of the core. None where the core refuses it, or would be slower."""
    if n < _LEAST_SCALAR_FOR_THE_CORE or (point := to_core(pt)) is None:
        return None
    if n >> _LONGEST_SHORT_SCALAR and (member := to_member(point)) is not None:
        return member * n
    return point * n


def plain_multiple(
    pt: Point, n: int, add: Callable[[Point, Point], Point], double: Callable[[Point], Point]
) -> Point:
    """n * pt for n > 0, over any field. The order of the sums gives py_ecc's coordinates."""
    terms: list[Sequence[Any]] = []
    while n > 1:
        if n & 1:
            terms.append(pt)
        pt, n = double(pt), n >> 1
    while terms:
        pt = add(pt, terms.pop())
    return pt
