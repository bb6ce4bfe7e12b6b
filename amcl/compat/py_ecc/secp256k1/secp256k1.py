"""Points are tuples of ints: affine, with (0, 0) for the identity, or Jacobian, with y = 0."""

import hmac
from collections.abc import Iterable, Sequence

from ....curves import secp256k1 as _E
from ....errors import DecodeError
from ..fields._prime import whole
from ..utils import prime_field_inv as inv

_Affine = tuple[int, int]
_Jacobian = tuple[int, int, int]

P, N, A, B = _E.p, _E.r, int(_E.a), int(_E.b)
G = Gx, Gy = int(_E.G.generator.x), int(_E.G.generator.y)

# Below this, the sums in Python cost no more than the trip to C.
_LEAST_SCALAR_FOR_THE_CORE = 16


def safe_ord(value: int | str | bytes) -> int:
    return value if isinstance(value, int) else ord(value)


def bytes_to_int(x: Iterable[int | str]) -> int:
    if isinstance(x, bytes):
        return int.from_bytes(x, "big")
    n = 0
    for digit in x:
        n = (n << 8) + safe_ord(digit)
    return n


def to_jacobian(p: Sequence[int]) -> _Jacobian:
    return p[0], p[1], 1


def from_jacobian(p: _Jacobian) -> _Affine:
    scale = inv(p[2], P)
    square = scale * scale
    return p[0] * square % P, p[1] * square * scale % P


def jacobian_double(p: _Jacobian) -> _Jacobian:
    """Cohen, Miyaji and Ono (1998), as is the sum."""
    x, y, z = p
    if not y:
        return 0, 0, 0
    yy = y * y % P
    s, m = 4 * x * yy % P, 3 * x * x % P
    t = (m * m - 2 * s) % P
    return t, (m * (s - t) - 8 * yy * yy) % P, 2 * y * z % P


def jacobian_add(p: _Jacobian, q: _Jacobian) -> _Jacobian:
    if not p[1]:
        return q
    if not q[1]:
        return p
    (x1, y1, z1), (x2, y2, z2) = p, q
    z1z1, z2z2 = z1 * z1, z2 * z2
    u, s = x1 * z2z2 % P, y1 * z2z2 * z2 % P
    h, r = (x2 * z1z1 - u) % P, (y2 * z1z1 * z1 - s) % P
    if not h:
        return (0, 0, 1) if r else jacobian_double(p)
    hh = h * h % P
    hhh, v = h * hh % P, u * hh % P
    x3 = (r * r - hhh - 2 * v) % P
    return x3, (r * (v - x3) - s * hhh) % P, z1 * z2 * h % P


def jacobian_multiply(a: _Jacobian, n: int) -> _Jacobian:
    if not a[1] or not (n := n % N):
        return 0, 0, 1
    if n == 1:
        return a
    result = a
    for bit in bin(n)[3:]:
        result = jacobian_double(result)
        if bit == "1":
            result = jacobian_add(result, a)
    return result


def multiply(a: Sequence[int], n: int) -> _Affine:
    if type(n) is not int:
        n = whole(n)
    if a[1] and n % N >= _LEAST_SCALAR_FOR_THE_CORE:
        try:
            point = (_E.G.generator if a == G else _E.G(a[0], a[1])) * n
        except DecodeError:
            pass  # The formulas below take a point that is off the curve.
        else:
            return int(point.x), int(point.y)
    return from_jacobian(jacobian_multiply(to_jacobian(a), n))


def add(a: Sequence[int], b: Sequence[int]) -> _Affine:
    return from_jacobian(jacobian_add(to_jacobian(a), to_jacobian(b)))


def privtopub(privkey: bytes) -> _Affine:
    return multiply(G, bytes_to_int(privkey))


def deterministic_generate_k(msghash: bytes, priv: bytes) -> int:
    """The first candidate of RFC 6979, section 3.2, with both inputs taken as they are."""
    key, value = bytes(32), b"\1" * 32
    for separator in b"\0", b"\1":
        key = hmac.digest(key, value + separator + priv + msghash, "sha256")
        value = hmac.digest(key, value, "sha256")
    return bytes_to_int(hmac.digest(key, value, "sha256"))


def ecdsa_raw_sign(msghash: bytes, priv: bytes) -> tuple[int, int, int]:
    """(v, r, s), with the lower s."""
    k = deterministic_generate_k(msghash, priv)
    r, y = multiply(G, k)
    s = inv(k, N) * (bytes_to_int(msghash) + r * bytes_to_int(priv)) % N
    is_high = 2 * s >= N
    return 27 + (y % 2 ^ is_high), r, N - s if is_high else s


def ecdsa_raw_recover(msghash: bytes, vrs: tuple[int, int, int]) -> _Affine:
    v, r, s = vrs
    if v not in (27, 28):
        raise ValueError(f"value of v was {v}, must be either 27 or 28")
    square = _E.Fp(r**3 + B)
    if not (r % N and s % N and square.is_square()):
        raise ValueError(f"sig is invalid, {r} cannot be the x coord for point on curve")
    even, scale = int(square.sqrt()), inv(r, N)
    R = r % P, even if v == 27 else P - even
    return add(multiply(R, s * scale), multiply(G, -bytes_to_int(msghash) * scale))
