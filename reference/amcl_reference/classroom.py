"""Curves small enough to count by hand, from any equation."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from .curves import LARGEST_LISTABLE_PRIME, Curve, square_roots
from .errors import Error
from .integers import is_prime, prime_factors
from .params import CurveParams
from .points import CurvePoint


class ClassroomCurve(Curve):
    """A small curve of any order. Its r is the largest prime that divides the order."""

    def _in_subgroup(self, point: CurvePoint) -> bool:
        if self.cofactor % self.r:
            return super()._in_subgroup(point)
        # When r^2 divides the order, there may be several subgroups of order r.
        generator = self.Point(self.G.generator)
        return any(k * generator == point for k in range(self.r))

    def __reduce__(self) -> tuple[Any, ...]:
        return weierstrass, (self.p, self.params.a, self.params.b)


_built: dict[tuple[int, int, int], ClassroomCurve] = {}


def weierstrass(p: int, a: int, b: int) -> ClassroomCurve:
    """Make the curve `y^2 = x^3 + a x + b` mod a small prime p. Its `Point(x, y)` makes a point."""
    if not all(isinstance(n, int) for n in (p, a, b)):
        raise TypeError("p, a and b are ints")
    if p > LARGEST_LISTABLE_PRIME:
        raise Error(f"p is too large to count the points: the limit is {LARGEST_LISTABLE_PRIME}")
    if p <= 3 or not is_prime(p):
        raise Error(f"p must be a prime above 3, not {p}")
    if (4 * a**3 + 27 * b**2) % p == 0:
        raise Error(f"the curve is singular: 4a^3 + 27b^2 = 0 mod {p}")
    if (key := (p, a % p, b % p)) not in _built:
        # Should two threads race here, both must leave with the same curve.
        _built.setdefault(key, _count_and_build(*key))
    return _built[key]


def _count_and_build(p: int, a: int, b: int) -> ClassroomCurve:
    roots = square_roots(p)
    solutions = [(x, y) for x in range(p) for y in roots.get((x**3 + a * x + b) % p, [])]
    order = len(solutions) + 1
    r = max(prime_factors(order))
    params = CurveParams(
        name=f"weierstrass({p}, {a}, {b})",
        aliases=(),
        form="weierstrass",
        p=p,
        a=a,
        b=b,
        r=r,
        cofactor=order // r,
        generator=solutions[0],
        security_bits=0,
        source="counted point by point",
        pairing=None,
    )
    # Finding a generator takes the group law, so a draft of the curve comes first.
    draft = Curve(params)
    point = next(P for P in (draft.Point(*xy) for xy in solutions) if P.order() % r == 0)
    generator = point.order() // r * point
    return ClassroomCurve(replace(params, generator=(generator.x.coeffs[0], generator.y.coeffs[0])))
