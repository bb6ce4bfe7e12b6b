"""Miller's algorithm, on points of the curve over Fp12.

Miller's function f_n for a point Q has a zero of order n at Q, a pole at nQ, and its other poles
at the identity. With l the line through mQ and nQ, and v the vertical through their sum,

    f_(m + n) = f_m * f_n * l / v,

so f_n grows alongside nQ, by doubling and adding.
"""

from collections.abc import Iterator
from typing import NamedTuple

from .fields import FieldElement
from .forms.weierstrass import WeierstrassPoint


def line(A: WeierstrassPoint, B: WeierstrassPoint, P: WeierstrassPoint) -> FieldElement:
    """The value at P of the line through A and B."""
    if A.is_identity() or B.is_identity():
        return vertical(A + B, P)
    slope = A.slope(B)
    if slope is None:
        return vertical(A, P)
    return P.y - A.y - slope * (P.x - A.x)


def vertical(A: WeierstrassPoint, P: WeierstrassPoint) -> FieldElement:
    """The value at P of the line through A and -A."""
    return P.field.from_int(1) if A.is_identity() else P.x - A.x


class Step(NamedTuple):
    """One turn of the loop, after which T = nQ and f = f_n(P)."""

    operation: str
    """What this turn did to the point: "start", "double", "add" or "negate"."""
    n: int
    """The multiple of Q that has been reached."""
    T: WeierstrassPoint
    """The point nQ."""
    line: FieldElement
    """The value at P of this turn's chord or tangent."""
    vertical: FieldElement
    """The value at P of the vertical line through T."""
    f: FieldElement
    """The value at P of Miller's function f_n."""


def steps(n: int, Q: WeierstrassPoint, P: WeierstrassPoint) -> Iterator[Step]:
    """Yield each turn of the loop from f_1 to f_n, for a nonzero n and a P that is no multiple of
    Q.
    """
    one = P.field.from_int(1)
    step = start = Step("start", 1, Q, one, one, one)

    def join(operation: str, a: Step, b: Step) -> Step:
        T = a.T + b.T
        above, below = line(a.T, b.T, P), vertical(T, P)
        return Step(operation, a.n + b.n, T, above, below, a.f * b.f * above / below)

    yield step
    for bit in f"{abs(n):b}"[1:]:
        yield (step := join("double", step, step))
        if bit == "1":
            yield (step := join("add", step, start))
    if n < 0:
        below = vertical(step.T, P)
        yield Step("negate", n, -step.T, one, below, 1 / (step.f * below))


def miller(
    n: int, Q: WeierstrassPoint, P: WeierstrassPoint
) -> tuple[FieldElement, WeierstrassPoint]:
    """Return the value at P of Miller's function f_n for Q, and the point nQ."""
    *_, last = steps(n, Q, P)
    return last.f, last.T
