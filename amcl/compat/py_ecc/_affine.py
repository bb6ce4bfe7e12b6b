"""Points (x, y) of any curve y^2 = x^3 + b, over any field. None is the identity."""

from typing import Any

from ._points import Point, coordinates, core_multiple, plain_multiple
from .fields._prime import whole


def is_inf(pt: Point) -> bool:
    return pt is None


def is_on_curve(pt: Point, b: Any) -> bool:
    if pt is None:
        return True
    x, y = pt
    return bool(y * y - x * x * x == b)


def eq(p1: Point, p2: Point) -> bool:
    return p1 == p2  # type: ignore[no-any-return]


def neg(pt: Point) -> Point:
    if pt is None:
        return None
    x, y = pt
    return x, -y


def _tangent(x: Any, y: Any) -> Any:
    return x * x * 3 / (y + y)


def double(pt: Point) -> Point:
    if pt is None:
        return None
    x, y = pt
    slope = _tangent(x, y)
    x3 = slope * slope - x - x
    return x3, slope * (x - x3) - y


def add(p1: Point, p2: Point) -> Point:
    if p1 is None or p2 is None:
        return p1 if p2 is None else p2
    (x1, y1), (x2, y2) = p1, p2
    if x2 == x1:
        return double(p1) if y2 == y1 else None
    slope = (y2 - y1) / (x2 - x1)
    x3 = slope * slope - x1 - x2
    return x3, slope * (x1 - x3) - y1


def multiply(pt: Point, n: int) -> Point:
    if n == 0:
        return None
    if n == 1 or pt is None:
        return pt
    if type(n) is not int:
        n = whole(n)
    if n < 0:
        pt, n = neg(pt), -n
    if len(pt) != 2 or (point := core_multiple(pt, n)) is None:
        return plain_multiple(pt, n, add, double)
    return coordinates(point, type(pt[0]))


def linefunc(P1: Point, P2: Point, T: Point) -> Any:
    """The line through P1 and P2, at T."""
    if P1 is None or P2 is None or T is None:
        raise ValueError("Invalid input - no points-at-infinity allowed")
    (x1, y1), (x2, y2), (x, y) = P1, P2, T
    if x1 != x2:
        slope = (y2 - y1) / (x2 - x1)
    elif y1 == y2:
        slope = _tangent(x1, y1)
    else:
        return x - x1
    return slope * (x - x1) - (y - y1)
