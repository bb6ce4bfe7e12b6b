"""Cases for Ethereum's ecrecover. Any digest, v, r and s have a signer, if r is a point's x."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import product
from random import Random
from typing import Any

from ... import evm
from ...errors import DecodeError
from .family import RANDOM, Family, drawn, listed
from .groups import member, scalar

_TOP = 1 << 256


def calls(E: Any) -> Iterator[Family]:
    n, G = E.r, E.G

    def call(rng: Random, **given: int) -> bytes:
        words = {
            "digest": rng.randrange(_TOP),
            "v": rng.choice((27, 28)),
            "r": int(member(rng, G).x),
            "s": rng.randrange(1, n // 2),
        }
        return b"".join(word.to_bytes(32, "big") for word in (words | given).values())

    def is_x(x: int) -> bool:
        with suppress(DecodeError):
            return E.Point.lift_x(x) is not None
        return False

    def next_r(start: int, fits: Callable[[int], bool] = is_x, step: int = 1) -> int:
        return next(filter(fits, range(start, start + 1000 * step, step)))

    def varied(name: str, word: str, values: Sequence[int]) -> Family:
        return listed(name, values, lambda rng, value: [call(rng, **{word: value})])

    def related(rng: Random, sign: int) -> list[bytes]:
        """The key is (s R - e G) / r, and s R is e G or its negative."""
        k, s = scalar(rng, G), scalar(rng, G)
        R = k * G.generator
        return [call(rng, digest=sign * s * k % n, v=27 + int(R.y) % 2, r=int(R.x), s=s)]

    def with_leading_zero(rng: Random, coordinate: int) -> list[bytes]:
        """With s = r and a digest of 0, the key is R itself."""
        R = member(rng, G)
        while bytes((R.x, R.y)[coordinate])[0]:
            R += G.generator
        return [call(rng, digest=0, v=27 + int(R.y) % 2, r=int(R.x), s=int(R.x))]

    def with_short_address(rng: Random) -> list[bytes]:
        while evm.precompile(1, data := call(rng))[12]:
            pass
        return [data]

    def wrapping(rng: Random, v: int) -> list[bytes]:
        """A recovery id of 2 or 3 means that x is r + n, which ecrecover does not allow."""
        return [call(rng, v=v, r=next_r(rng.getrandbits(64), lambda r: is_x(r) and is_x(r + n)))]

    def r_plus_n(rng: Random) -> list[bytes]:
        return [call(rng, r=n + next_r(rng.getrandbits(64), lambda r: is_x(r) and is_x(r + n)))]

    def cut(rng: Random, lost: int) -> list[bytes]:
        return [call(rng, s=rng.randrange(1, n >> 8 * lost) << 8 * lost)[:-lost]]

    def high(rng: Random) -> int:
        return rng.randrange(n // 2 + 1, n)

    def edge_r(rng: Random, item: tuple[int, int]) -> list[bytes]:
        return [call(rng, r=next_r(item[0], step=item[1]))]

    def crossed(rng: Random, item: tuple[int, int, int]) -> list[bytes]:
        return [call(rng, digest=item[0], s=item[1], v=item[2])]

    digests = 0, 1, n - 1, n, n + 1, E.p, _TOP - 1, 1 << 247
    yield listed("high s", (27, 28, 27, 28), lambda rng, v: [call(rng, v=v, s=high(rng))])
    yield varied("edge s", "s", (1, 2, n // 2, n // 2 + 1, n - 1, 1 << 247))
    yield listed("edge r", [(1, 1), (1 << 128, 1), (1 << 247, 1), (n - 1, -1)], edge_r)
    yield varied("edge digests", "digest", digests)
    yield listed("edge digests with high s", [*product(digests, [n - 1], (27, 28))], crossed)
    yield varied("v of 0 or 1", "v", (0, 1))
    yield varied("another v", "v", (2, 26, 31, 32, 35, 36, 37, 38, 27 + 128, 255))
    yield listed("v of 29 or 30", (29, 30), wrapping)
    high_bits = [v | 1 << bit for bit in (8, 16, 32, 64, 128, 248, 255) for v in (27, 28)]
    yield varied("v with high bytes", "v", [*high_bits, 27 << 248, 27 + n])
    yield varied("r of 0", "r", [0])
    yield varied("s of 0", "s", [0])
    yield varied("r at n and above", "r", (n, E.p, E.p + 1, _TOP - 1))
    yield drawn("r + n", 2, r_plus_n)
    yield varied("s at n and above", "s", (n, n + 1, E.p, _TOP - 1))
    yield drawn(
        "r that is no point's x",
        4,
        lambda rng: [call(rng, r=next_r(rng.randrange(n // 2), lambda r: not is_x(r)))],
    )
    yield drawn("the identity as the key", 2, lambda rng: related(rng, 1))
    yield drawn("P + P", 2, lambda rng: related(rng, -1))
    yield listed("a key with a leading zero", (0, 1), with_leading_zero)
    yield drawn("an address with a leading zero", 1, with_short_address)
    yield listed("empty input", [b""], lambda rng, data: [data])
    yield listed("short input", (1, 32, 63, 64, 96), lambda rng, size: [call(rng)[:size]])
    yield listed("an s that is cut short", (1, 2, 16, 31), cut)
    yield listed("long input", (1, 32, 128), lambda rng, size: [call(rng) + rng.randbytes(size)])
    yield drawn("long input with high s", 2, lambda rng: [call(rng, s=high(rng)) + b"\1"])
    yield drawn(RANDOM, 10, lambda rng: [call(rng)])
