"""The algebra of M-Pin, with no sessions and no limits.

An identity hashes to A in G1, and with the day to D; B = A + D. The authorities' secrets add up to
s. The client has sA, split into a PIN and a token, and the permit sD. The server has sQ.

The pairing must be asymmetric. Otherwise another client, with A' and sA', could test each PIN of a
stolen token T by whether e(T + pin*A, A') = e(A, sA').
"""

from typing import Any

from ..errors import Error
from ..hashing.expand import digest, security_level


def _hash(E: Any, data: bytes) -> bytes:
    return digest(security_level(E.r)[1], data)


def _point_bytes(P: Any) -> bytes:
    return b"\4" + bytes(P.x) + bytes(P.y)


def _tag(E: Any, purpose: str) -> bytes:
    if E.G2 is E.G1:
        raise Error(f"M-Pin is unsafe on {E.name}: its pairing is symmetric")
    return f"AMCL-V1-{E.G1.hash_suite(random_oracle=False)}{purpose}".encode()


def identity_point(E: Any, identity: bytes) -> Any:
    return E.G1.encode_to_curve(identity, _tag(E, "MPIN"))


def day_point(E: Any, identity: bytes, day: int) -> Any:
    return E.G1.encode_to_curve(day.to_bytes(4, "big") + _hash(E, identity), _tag(E, "MPIN_PERMIT"))


def token(sA: Any, A: Any, pin: int) -> Any:
    return sA - pin * A


def response(T: Any, A: Any, sD: Any, pin: int, x: int, y: int) -> Any:
    """V, from a client that sent U = xA and UT = xB, and was sent y."""
    return -(x + y) * (T + pin * A + sD)


def one_pass_challenge(E: Any, commitment: bytes, msg: bytes) -> int:
    """A y that the client cannot know before it has fixed the time, its identity and UT."""
    return int(E.Fr.hash(commitment + msg, _tag(E, "MPIN_ONE_PASS"), security_level(E.r)[1]))


def discrepancy(sQ: Any, B: Any, UT: Any, y: int, V: Any) -> Any:
    """1 if the PIN was right, since then V = -(x + y)sB."""
    E = V.curve
    return E.multi_pairing([(V, E.G2.generator), (UT + y * B, sQ)])


def pin_error(discrepancy: Any, A: Any, U: Any, y: int) -> int | None:
    """The PIN entered less the right one: a logarithm small enough to find by counting."""
    E = A.curve
    F = E.pairing(U + y * A, E.G2.generator)
    power = E.GT.identity
    for size in range(10_000):
        if discrepancy in (power, power.inverse()):
            return -size if discrepancy == power else size
        power *= F
    return None


def transcript(identity: bytes, UT: Any, V: Any, y: int, R: Any, W: Any) -> int:
    """The h of M-Pin Full, where the client also sent R = rho*A, and the server W = omega*B."""
    E = V.curve
    parts = [_point_bytes(UT), _point_bytes(V), bytes(E.Fr(y)), _point_bytes(R), _point_bytes(W)]
    return int.from_bytes(_hash(E, _hash(E, identity) + b"".join(parts)), "big")


def _key(g: Any, P: Any) -> bytes:
    E = P.curve
    trace = b"".join(bytes(E.Fp(3 * m)) for m in g.coeffs[:4])
    key = _hash(E, trace + bytes(P.x) + bytes(P.y))
    return key[: len(key) // 2]


def client_key(T: Any, A: Any, pin: int, x: int, rho: int, h: int, W: Any) -> bytes:
    E, Q = A.curve, A.curve.G2.generator
    return _key((E.pairing(T, Q) * E.pairing(A, Q) ** pin) ** (rho + h), x * W)


def server_key(sQ: Any, A: Any, UT: Any, omega: int, h: int, R: Any) -> bytes:
    return _key(A.curve.pairing(R + h * A, sQ), omega * UT)
