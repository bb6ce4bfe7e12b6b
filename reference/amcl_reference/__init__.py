"""Elliptic curves and pairings as a textbook states them, on Python's own integers.

    >>> import amcl_reference
    >>> E = amcl_reference.curve("toy_bn103")
    >>> P, Q = E.G1.generator, E.G2.generator
    >>> E.pairing(3 * P, 5 * Q) == E.pairing(P, Q) ** 15
    True

It is for reading, and for checking faster code. Nothing here runs in constant time, so give it
no real secret. A good order to read it in: fields, groups, points, forms, curves; then tower,
miller, bilinear, symmetric, pairings, gt; then vectors, polynomials, hashing and schemes.
"""

from .any_field import field
from .catalogue import curve, curve_names, from_params
from .classroom import weierstrass
from .errors import DecodeError, Error, UnknownCurveError

__all__ = [
    "DecodeError",
    "Error",
    "UnknownCurveError",
    "curve",
    "curve_names",
    "field",
    "from_params",
    "weierstrass",
]
