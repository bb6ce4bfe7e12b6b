"""Miller's algorithm, on points of the curve over Fp12.

Miller's function f_n for a point Q has a zero of order n at Q, a pole at nQ, and its other poles
at the identity. With l the line through mQ and nQ, and v the vertical through their sum,

    f_(m + n) = f_m * f_n * l / v,

so f_n grows alongside nQ, by doubling and adding.
"""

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


def miller(
    n: int, Q: WeierstrassPoint, P: WeierstrassPoint
) -> tuple[FieldElement, WeierstrassPoint]:
    """Return f_n(P) and nQ, for a nonzero n and a point P that is no multiple of Q."""
    numerator = denominator = P.field.from_int(1)
    T = Q
    for bit in f"{abs(n):b}"[1:]:
        numerator = numerator * numerator * line(T, T, P)
        T = T + T
        denominator = denominator * denominator * vertical(T, P)
        if bit == "1":
            numerator *= line(T, Q, P)
            T = T + Q
            denominator *= vertical(T, P)
    f = numerator / denominator
    if n < 0:
        return 1 / (f * vertical(T, P)), -T
    return f, T
