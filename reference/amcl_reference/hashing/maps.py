"""From a field element to a point (RFC 9380, section 6).

Each map makes two or three candidates for x, so related that the curve's cubic is a square at one
of them at least. Trying x, x + 1, ... would work too, but its time would reveal x.
"""

from __future__ import annotations

from typing import Any

from ..errors import Error
from .isogenies import Element, Isogeny, Polynomial
from .suites import suite_of

Coordinates = tuple[Any, Any] | None
"""None is the identity."""

# The Montgomery curves that the RFC goes through, in place of the usual equivalent ones.
MONTGOMERY_J = {"edwards25519": 486662, "edwards448": 156326}


def element(field: Any, value: Element) -> Any:
    return field.from_int(value) if isinstance(value, int) else field.from_coeffs(value)


def _inv0(x: Any) -> Any:
    return 1 / x if x else x


def _root(square: Any, odd: bool) -> Any:
    return -square.sqrt() if odd else square.sqrt()


def _first_on_curve(a: Any, b: Any, candidates: list[Any], u: Any) -> tuple[Any, Any]:
    x = next(x for x in candidates if (x**3 + a * x + b).is_square())
    return x, _root(x**3 + a * x + b, u.is_odd())


def shallue_van_de_woestijne(a: Any, b: Any, z: Any, u: Any) -> tuple[Any, Any]:
    """To any curve y^2 = x^3 + a*x + b."""
    g, h = z**3 + a * z + b, 3 * z * z + 4 * a
    plus, minus = 1 + u * u * g, 1 - u * u * g
    inverse = _inv0(plus * minus)
    step = u * minus * inverse * (-g * h).sqrt()
    third = z - 4 * g / h * (plus * plus * inverse) ** 2
    return _first_on_curve(a, b, [-z / 2 - step, -z / 2 + step, third], u)


def simplified_swu(a: Any, b: Any, z: Any, u: Any) -> tuple[Any, Any]:
    """To y^2 = x^3 + a*x + b, where neither a nor b is 0."""
    t = z * u * u
    x = -b / a * (1 + 1 / (t * t + t)) if t * t + t else b / (z * a)
    return _first_on_curve(a, b, [x, t * x], u)


def elligator2(j: Any, k: Any, z: Any, u: Any) -> tuple[Any, Any]:
    """To k*t^2 = s^3 + j*s^2 + s."""

    def cubic(x: Any) -> Any:
        return x**3 + j / k * x**2 + x / k**2

    first = -j / k * _inv0(1 + z * u * u) or -j / k
    is_first = cubic(first).is_square()
    x = first if is_first else -first - j / k
    return x * k, _root(cubic(x), odd=is_first) * k


def ristretto_map(d: Any, i: Any, t: Any) -> tuple[Any, Any]:
    """RFC 9496, section 4.3.4: Elligator to a point (s, n / v) of a Jacobi quartic, and from there
    an isogeny to -x^2 + y^2 = 1 + d*x^2*y^2."""
    r = i * t * t
    u, v = (r + 1) * (1 - d * d), (-1 - r * d) * (r + d)
    if (u / v).is_square():
        s, c = (u / v).sqrt(), -1
    else:
        s, c = -(r * u / v).sqrt(), r
    n = c * (r - 1) * (d - 1) ** 2 - v
    return 2 * s * v / (n * _root(-d - 1, odd=True)), (1 - s * s) / (1 + s * s)


def _apply(isogeny: Isogeny, x: Any, y: Any) -> Coordinates:
    def at_x(polynomial: Polynomial) -> Any:
        return sum(element(type(x), c) * x**i for i, c in enumerate(polynomial))

    return (
        at_x(isogeny.x_num) / at_x(isogeny.x_den),
        y * at_x(isogeny.y_num) / at_x(isogeny.y_den),
    )


def _to_edwards(a: Any, b: Any, curve_id: str, z: Any, u: Any) -> Coordinates:
    """Section 6.8 and appendix D.1. For edwards448, the isogeny of RFC 7748, section 4.2."""
    if curve_id not in MONTGOMERY_J:
        s, t = elligator2(2 * (a + b) / (a - b), 4 / (a - b), z, u)
        return s / t, (s - 1) / (s + 1)
    j = u.from_int(MONTGOMERY_J[curve_id])
    s, t = elligator2(j, u.from_int(1), z, u)
    if curve_id == "edwards25519":
        return (-j - 2).sqrt() * s / t, (s - 1) / (s + 1)
    x = 4 * t * (s**2 - 1) / (s**4 - 2 * s**2 + 4 * t**2 + 1)
    y = -(s**5 - 2 * s**3 - 4 * s * t**2 + s) / (s**5 - 2 * s**2 * t**2 - 2 * s**3 - 2 * t**2 + s)
    return x, y


def map_to_curve(group: Any, u: Any) -> Coordinates:
    suite, field, a, b = suite_of(group), group.field, group.a, group.b
    if suite.z is None:
        raise Error(f"RFC 9380 has no map to {group.label()}")
    z = element(field, suite.z)
    if suite.map == "SVDW":
        return shallue_van_de_woestijne(a, b, z, u)
    if group.curve.form == "montgomery":
        return elligator2(a, b, z, u)
    try:
        if suite.map == "R255MAP":
            return ristretto_map(b, z, u)
        if group.curve.form == "edwards":
            return _to_edwards(a, b, suite.curve_id, z, u)
        if not suite.isogeny:
            return simplified_swu(a, b, z, u)
        a, b = element(field, suite.isogeny.a), element(field, suite.isogeny.b)
        if not u and not ((x := b / (z * a)) ** 3 + a * x + b).is_square():
            return None  # bls12_377's z breaks the RFC's fourth rule, so 0 has no other image
        return _apply(suite.isogeny, *simplified_swu(a, b, z, u))
    except ZeroDivisionError:  # a pole of the last step, which the RFC sends to the identity
        return None
