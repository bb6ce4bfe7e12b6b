"""Cases for ristretto255, whose elements are bytes: each way in which RFC 9496 refuses them."""

from collections.abc import Iterator
from random import Random
from typing import Any

from ..target import Target
from .family import RANDOM, Family, drawn, listed
from .fields import uniform
from .groups import member

_TOP_BIT = 1 << 255


def _written(*numbers: Any) -> list[bytes]:
    return [b"".join(int(n).to_bytes(32, "little") for n in numbers)]


def _fault_of(E: Any, s: Any) -> str | None:
    """Which of the decoder's last tests an even s fails. The RFC calls odd numbers negative."""
    y = (1 - s * s) / (1 + s * s)
    x_squared = (1 - y * y) / (E.a - E.b * y * y)
    if not x_squared.is_square():
        return "x has no root"
    return "a negative xy" if int(_even(x_squared.sqrt()) * y) % 2 else None


def _even(a: Any) -> Any:
    return -a if int(a) % 2 else a


def bad_encodings(E: Any) -> Iterator[Family]:
    def valid(rng: Random) -> int:
        return int.from_bytes(bytes(member(rng, E.G)), "little")

    def failing(fault: str) -> Family:
        def make(rng: Random) -> list[bytes]:
            while _fault_of(E, s := _even(uniform(rng, E.Fp))) != fault:
                pass
            return _written(s)

        return drawn(fault, 8, make)

    i = E.Fp(-1).sqrt()
    yield listed("s + p", range(E.p, _TOP_BIT), lambda rng, s: _written(s))
    yield Family("the top bit set", 8, lambda rng, k: _written(_TOP_BIT + (k and valid(rng))))
    yield drawn("a negative s", 8, lambda rng: _written(E.p - valid(rng)))
    yield from map(failing, ("x has no root", "a negative xy"))
    yield listed("y is 0 or infinite", (E.p - 1, 1, i, -i), lambda rng, s: _written(s))


def families(target: Target, seed: int, op: str) -> Iterator[Family]:
    """The one-way map takes each half of its input to a point, and adds the two."""
    if op != "g1.from_uniform_bytes":
        return
    E = target.core

    def beside_any(rng: Random, t: Any) -> list[bytes]:
        return _written(*rng.sample([t, rng.getrandbits(256)], 2))

    def topped(rng: Random, tops: tuple[int, int]) -> list[bytes]:
        return _written(*(top * _TOP_BIT + rng.randrange(E.p) for top in tops))

    i = E.Fp(-1).sqrt()
    # The map divides by (1 + d r)(r + d), where r = i t^2.
    poles = [(r / i).sqrt() for r in (-E.Fp(E.b), -1 / E.Fp(E.b))]
    yield listed("exceptional inputs", [0, *poles, *(-t for t in poles)], beside_any)
    yield listed("halves around p", (1, E.p - 1, E.p, E.p + 1, _TOP_BIT - 1), beside_any)
    yield listed("the top bits set", [(1, 0), (0, 1), (1, 1)], topped)
    yield listed("equal bytes", (0, 255), lambda rng, byte: [bytes([byte]) * 64])
    yield Family("P + P", 4, lambda rng, k: _written(t := uniform(rng, E.Fp), -t if k % 2 else t))
    yield drawn(RANDOM, 20, lambda rng: [rng.randbytes(64)])
