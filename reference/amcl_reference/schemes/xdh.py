"""X25519 and X448, of RFC 7748. There is no ladder here, only chords and tangents."""

from typing import Any

from ..forms.weierstrass import WeierstrassPoint


def multiply(E: Any, scalar: bytes, u: bytes) -> bytes:
    """Every u is an x of B*y^2 = x^3 + a*x^2 + x for some B: of the curve, or of its twist."""
    top_bit = 1 << (E.p.bit_length() - 1)
    k = int.from_bytes(scalar, "little") % top_bit + top_bit
    x = E.Fp(int.from_bytes(u, "little") % (2 * top_bit))
    a = E.Fp(E.a)
    B = x**3 + a * x**2 + x  # so that y is 1
    if not B:  # a point of order 2
        return bytes(len(u))
    # The same curve in Weierstrass form, as in RFC 9380, appendix D.2.
    coefficients = {"a": (3 - a * a) / (3 * B * B), "b": (2 * a**3 - 9 * a) / (27 * B**3)}
    group = WeierstrassPoint.specialise(E, "Model", field=E.Fp, **coefficients)
    multiple = group((x + a / 3) / B, 1 / B)._times(k - k % E.cofactor)
    return bytes(len(u)) if multiple.is_identity() else bytes(multiple.x * B - a / 3)[::-1]
