"""Points (x, y, z) of any curve y^2 z = x^3 + b z^3, over any field. z = 0 is the identity.

The sums are those of Cohen, Miyaji and Ono (1998), whose raw coordinates are py_ecc's too.
"""

from typing import Any

from ._points import Point, coordinates, core_multiple, plain_multiple
from .fields._prime import whole


def identity(field: Any) -> Point:
    return field.one(), field.one(), field.zero()


def from_core(point: Any, field: Any) -> Point:
    affine = coordinates(point, field)
    return identity(field) if affine is None else (*affine, field.one())


def is_inf(pt: Point) -> bool:
    z = pt[-1]
    return z == z.zero()  # type: ignore[no-any-return]


def is_on_curve(pt: Point, b: Any) -> bool:
    if is_inf(pt):
        return True
    x, y, z = pt
    return bool(y * y * z - x * x * x == b * (z * z * z))


def eq(p1: Point, p2: Point) -> bool:
    (x1, y1, z1), (x2, y2, z2) = p1, p2
    return bool(x1 * z2 == x2 * z1 and y1 * z2 == y2 * z1)


def neg(pt: Point) -> Point:
    x, y, z = pt
    return x, -y, z


def normalize(pt: Point) -> Point:
    x, y, z = pt
    return x / z, y / z


def normalize1(p: Point) -> Point:
    x, y = normalize(p)
    return x, y, x.one()


def double(pt: Point) -> Point:
    x, y, z = pt
    w, s = x * x * 3, y * z * 2
    r = y * s
    b, rr = x * r * 2, r * r
    h = w * w - b - b
    return h * s, w * (b - h) - rr - rr, s * s * s


def add(p1: Point, p2: Point) -> Point:
    zero = p1[0].zero()
    if p1[2] == zero or p2[2] == zero:
        return p1 if p2[2] == zero else p2
    (x1, y1, z1), (x2, y2, z2) = p1, p2
    x1z2, y1z2 = x1 * z2, y1 * z2
    u, v = y2 * z1 - y1z2, x2 * z1 - x1z2
    if v == zero:
        return double(p1) if u == zero else identity(x1)
    z1z2, vv = z1 * z2, v * v
    vvv, r = v * vv, vv * x1z2
    a = u * u * z1z2 - vvv - r - r
    return v * a, u * (r - a) - vvv * y1z2, vvv * z1z2


def multiply(pt: Point, n: int) -> Point:
    if n == 0:
        return identity(pt[0])
    if n == 1:
        return pt
    if type(n) is not int:
        n = whole(n)
    if n < 0:
        pt, n = neg(pt), -n
    if len(pt) != 3 or (point := core_multiple(pt, n)) is None:
        return plain_multiple(pt, n, add, double)
    return from_core(point, type(pt[0]))


def linefunc(P1: Point, P2: Point, T: Point) -> tuple[Any, Any]:
    """The line through P1 and P2, at T, as a numerator and a denominator."""
    (x1, y1, z1), (x2, y2, z2), (x, y, z) = P1, P2, T
    rise, run, zero = y2 * z1 - y1 * z2, x2 * z1 - x1 * z2, x1.zero()
    if run == zero:
        if rise != zero:
            return x * z1 - x1 * z, z1 * z
        rise, run = x1 * x1 * 3, y1 * z1 * 2
    return rise * (x * z1 - x1 * z) - run * (y * z1 - y1 * z), run * z * z1
