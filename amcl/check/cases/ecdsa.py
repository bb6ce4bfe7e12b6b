"""Cases for ECDSA. A signature can be made for any R, s and digest, by solving for the key."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import product
from random import Random
from typing import Any, NamedTuple

from ...ec import PrivateKey, _hash
from ...errors import DecodeError
from . import der
from .bls import edge_keys
from .family import RANDOM, Family, drawn, flipped, listed
from .groups import member, scalar, with_patterned_x
from .scalars import edge_scalar, limit

_DIGEST_LENGTHS = (32, 48, 64)
_LONG_MEETING = "P + P and P - P with a long digest"


class _Signed(NamedTuple):
    key: Any
    digest: bytes
    r: int
    s: int
    v: int


def _number(E: Any, digest: bytes) -> int:
    return int.from_bytes(digest, "big") >> max(0, 8 * len(digest) - int(E.r).bit_length())


def _edge_digests(E: Any, size: int) -> list[bytes]:
    top, shift = 1 << 8 * size, max(0, 8 * size - E.r.bit_length())
    numbers = (0, top - 1, 1, *((E.r + d << shift) % top for d in (0, 1, -1)), top >> 9)
    return [n.to_bytes(size, "big") for n in numbers]


def _digest_families(E: Any, using: Callable[[Random, bytes], list[Any]]) -> Iterator[Family]:
    """`using` makes the arguments around each digest."""
    usual = _hash(E, None).digest_bytes
    long = [size for size in _DIGEST_LENGTHS if 8 * size > E.r.bit_length()]

    def starting(rng: Random, size: int, start: bytes) -> list[Any]:
        return using(rng, start + rng.randbytes(size - len(start)))

    # A library that measures a digest as a number cuts it at the wrong bit. Such digests are kept
    # out of the other two families of lengths, so that this mistake has one name.
    def is_long_and_low(digest: bytes) -> bool:
        return len(digest) in long and digest[0] == 0

    others = [d for size in _DIGEST_LENGTHS if size != usual for d in _edge_digests(E, size)]
    yield listed("edge digests", _edge_digests(E, usual), using)
    yield listed(
        "digest lengths",
        [*product(_DIGEST_LENGTHS, (b"\xa5", b"\x5a", b"\1"))],
        lambda rng, shape: starting(rng, *shape),
    )
    yield listed(
        "edge digests of other lengths", [d for d in others if not is_long_and_low(d)], using
    )
    if long:
        starts = [bytes(count) + b"\x80" for count in (1, 2, 8, 16)]
        shapes = [*product(reversed(long), starts)]
        shapes += [(size, bytes(size // 2)) for size in long]
        shapes += [(len(d), d) for d in others if is_long_and_low(d)]
        yield listed("long digests with leading zeros", shapes, lambda g, each: starting(g, *each))


def _signatures(E: Any) -> Iterator[Family]:
    size, short = _hash(E, None).digest_bytes, limit(E) >> 8

    def with_a_short(rng: Random, which: tuple[str, int]) -> list[Any]:
        """One signature in 256 has such a part."""
        key, (part, length) = PrivateKey.from_int(E, d := scalar(rng, E.G)), which
        for _ in range(5000):
            digest = b"\x80" + rng.randbytes(length - 1)
            sig = key.sign(digest, format="raw", prehashed=True)
            r, s = divmod(int.from_bytes(sig, "big"), limit(E))
            if part == "nonce":
                if int(E.Fr(_number(E, digest) + r * d) / s) < short:
                    break
            elif (r if part == "r" else s) < short:
                break
        return [d, digest]

    keys, digests = edge_keys(E), _edge_digests(E, size)
    yield listed("edge keys", keys, lambda rng, d: [d, rng.randbytes(size)])
    yield from _digest_families(E, lambda rng, digest: [scalar(rng, E.G), digest])
    yield listed("edge keys with edge digests", [*product(keys, digests)], lambda _, both: both)
    yield listed("a half with a leading zero", [("r", size), ("s", size)], with_a_short)
    yield listed("a nonce with a leading zero", [("nonce", size)], with_a_short)
    yield drawn(RANDOM, 300, lambda rng: [scalar(rng, E.G), rng.randbytes(size)])


class _Signatures:
    """What the operations that take a signature share. Each writes it in its own way."""

    def __init__(self, E: Any) -> None:
        self.E, self.size = E, _hash(E, None).digest_bytes

    def written(self, signed: _Signed) -> list[Any]:
        raise NotImplementedError

    def raw(self, signed: _Signed) -> bytes:
        size, top = self.E.Fr.byte_length(), limit(self.E)
        return b"".join((n % top).to_bytes(size, "big") for n in (signed.r, signed.s))

    def signed(
        self,
        rng: Random,
        R: Any = None,
        s: int | None = None,
        digest: bytes | None = None,
        x_plus: int = 0,
    ) -> _Signed:
        E = self.E
        R, s = R or member(rng, E.G), s or scalar(rng, E.G)
        digest = digest or rng.randbytes(self.size)
        quotient, r = divmod(int(R.x) + x_plus, E.r)
        key = (s * R - _number(E, digest) * E.G.generator) * (1 / E.Fr(r or 1))
        key = E.G.generator if key.is_identity() else key
        return _Signed(key, digest, r, s, 2 * quotient + int(R.y) % 2)

    def case(self, rng: Random, *args: Any, **options: Any) -> list[Any]:
        return self.written(self.signed(rng, *args, **options))

    def above(self, rng: Random, start: int) -> Any:
        """A member whose x is a little above `start`, where there is one."""
        for _ in range(100):
            with suppress(DecodeError):
                P = self.E.G(self.E.Point.lift_x(start + rng.randrange(1, 100)))
                return rng.choice((P, -P))
        return None

    def _under(self, rng: Random, d: int) -> list[Any]:
        """A verifier that first adds the key to G meets G + G, or G - G."""
        digest, k = rng.randbytes(self.size), scalar(rng, self.E.G)
        R = k * self.E.G.generator
        s = int(self.E.Fr(_number(self.E, digest) + int(R.x) * d) / k)
        return self.case(rng, R, s, digest)

    def shared(self) -> Iterator[Family]:
        E, n, case, signed, written = self.E, self.E.r, self.case, self.signed, self.written

        def with_halves(rng: Random, which: tuple[tuple[int | None, ...], bool]) -> list[Any]:
            """With a digest of zeros too, the sum is the identity, whose x may be read as 0."""
            (r, s), is_zero = which
            right = signed(rng, digest=bytes(self.size) if is_zero else None)
            return written(
                right._replace(r=right.r if r is None else r, s=right.s if s is None else s)
            )

        def s_plus_r(rng: Random) -> list[Any]:
            right = signed(rng, s=rng.randrange(1, 9))
            return written(right._replace(s=right.s + n))

        def first_plus_r(rng: Random) -> list[Any]:
            right = signed(rng, self.above(rng, 0))
            return written(right._replace(r=right.r + n))

        def at_two_edges(rng: Random, which: tuple[int, int, bytes]) -> list[Any]:
            start, s, digest = which
            return case(rng, self.above(rng, start), s, digest)

        ends = [(0, 0), (0, 1), (1, 0), (n, n), (n, 1), (1, n), (0, n), (n, 0)]
        ends += [(None, 0), (None, n), (0, None), (n, None)]
        digests = bytes(self.size), b"\xff" * self.size, b"\xff" * 64
        crossed = [*product((0, n), (1, n // 2, n // 2 + 1, n - 1), digests)]
        yield drawn("valid signatures", 10, case)
        yield drawn("s + r", 6, s_plus_r)
        yield drawn("the first half plus r", 6, first_plus_r)
        yield listed("halves that are 0 or r", [*product(ends, (False, True))], with_halves)
        yield drawn("an x above r", 6, lambda rng: case(rng, self.above(rng, n)))
        yield drawn("x + p as the first half", 4, lambda g: case(g, self.above(g, 0), x_plus=E.p))
        yield drawn("a short first half", 4, lambda rng: case(rng, self.above(rng, 0)))
        yield drawn("edge values of s", 40, lambda rng: case(rng, s=edge_scalar(rng, E) % n))
        yield from _digest_families(E, lambda rng, digest: case(rng, digest=digest))
        yield listed("edge halves with edge digests", crossed, at_two_edges)
        yield listed("edge keys", edge_keys(E), self._under)
        yield drawn(RANDOM, 30, case)


class _Verifications(_Signatures):
    def written(self, signed: _Signed) -> list[Any]:
        return [signed.key, signed.digest, self.raw(signed)]

    def _meeting(self, rng: Random, sign: int, is_long: bool = False) -> list[Any]:
        """The two points that a verifier adds are equal, or opposite."""
        E, nonce = self.E, scalar(rng, self.E.G)
        digest = b"\x80" + rng.randbytes(63) if is_long else rng.randbytes(self.size)
        e = E.Fr(_number(E, digest)) or E.Fr(1)
        r = E.Fr(int((nonce * E.G.generator).x)) or E.Fr(1)
        key = sign * e / r * E.G.generator
        return self.written(_Signed(key, digest, int(r), int(2 * e / nonce), 0))

    def _with_edge_multiplier(self, rng: Random, k: int) -> list[Any]:
        """A verifier multiplies G by e / s, and the key by r / s."""
        E, R, digest = self.E, member(rng, self.E.G), rng.randbytes(self.size)
        multiplier = E.Fr(edge_scalar(rng, E)) or E.Fr(1)
        s = E.Fr(int(R.x) if k % 2 else _number(E, digest)) / multiplier
        return self.case(rng, R, int(s), digest)

    def _with_last_bit_changed(self, rng: Random, size: int) -> list[Any]:
        """The last bit of the digest that counts."""
        right = self.signed(rng, digest=b"\x80" + rng.randbytes(size - 1))
        bit = 1 << max(0, 8 * size - self.E.r.bit_length())
        digest = (int.from_bytes(right.digest, "big") ^ bit).to_bytes(size, "big")
        return self.written(right._replace(digest=digest))

    def families(self) -> Iterator[Family]:
        def spoilt(name: str, share: int, place: int, change: Callable[..., bytes]) -> Family:
            def make(rng: Random) -> list[Any]:
                args = self.case(rng)
                args[place] = change(rng, args[place])
                return args

            return drawn(name, share, make)

        yield from self.shared()
        yield drawn("P + P", 4, lambda rng: self._meeting(rng, 1))
        yield drawn("P - P", 4, lambda rng: self._meeting(rng, -1))
        yield listed(_LONG_MEETING, (1, -1), lambda rng, sign: self._meeting(rng, sign, True))
        yield Family("edge multipliers", 30, self._with_edge_multiplier)
        yield spoilt("another digest", 4, 1, lambda rng, d: bytes([d[0] ^ 128]) + d[1:])
        yield listed("a digest with another end", _DIGEST_LENGTHS, self._with_last_bit_changed)
        yield spoilt("one bit flipped", 20, 2, flipped)
        yield spoilt("too long", 1, 2, lambda rng, sig: sig + b"\0")
        yield spoilt("too short", 1, 2, lambda rng, sig: sig[:-1])


class _DerVerifications(_Verifications):
    def written(self, signed: _Signed) -> list[Any]:
        return [signed.key, signed.digest, der.signature(signed.r, signed.s)]

    def _shaped(self, rng: Random, shape: str) -> _Signed:
        """DER writes a short half, a full one, and one with its top bit set each in its own way."""
        if shape == "short":
            return self.signed(rng, self.above(rng, 0), rng.randrange(1, min(128, self.E.r)))
        for _ in range(100):
            R, s = member(rng, self.E.G), scalar(rng, self.E.G)
            if {n.bit_length() % 8 == 0 for n in (int(R.x) % self.E.r, s)} == {shape == "high"}:
                return self.signed(rng, R, s)
        # Where r has few bits in its first byte, only a shorter number has a top bit to set.
        return self.signed(rng, self.above(rng, 128), rng.randrange(128, 256) % self.E.r)

    def families(self) -> Iterator[Family]:
        def make(rng: Random, which: tuple[str, der.Writer]) -> list[Any]:
            shape, write = which
            signed = self._shaped(rng, shape)
            return [signed.key, signed.digest, write(signed.r, signed.s)]

        shapes = ("full", "high", "short")
        yield from super().families()
        yield listed("halves of each width", [*product(2 * shapes, [der.signature])], make)
        yield listed("a missing zero byte", [*product(2 * ["high"], der.UNPADDED)], make)
        for name, writers in der.spoilers(self.E.r, limit(self.E)).items():
            yield listed(name, [*product(shapes, writers)], make)


class _Recoveries(_Signatures):
    def written(self, signed: _Signed) -> list[Any]:
        return [signed.digest, self.raw(signed), signed.v]

    def _meeting(self, rng: Random, sign: int, is_long: bool = False) -> list[Any]:
        """The key is (s R - e G) / r, and here s R is e G or its opposite."""
        E, nonce = self.E, scalar(rng, self.E.G)
        digest = b"\x80" + rng.randbytes(63) if is_long else rng.randbytes(self.size)
        return self.case(
            rng, nonce * E.G.generator, int(sign * E.Fr(_number(E, digest)) / nonce), digest
        )

    def _with_no_point(self, rng: Random, v: int) -> list[Any]:
        E = self.E
        # With a v of 2 or 3, only a small first half leaves x below p.
        top = min(E.r, max(2, E.p - E.r)) if v > 1 else E.r
        for _ in range(100):
            r = rng.randrange(1, top)
            try:
                E.Point.lift_x(r + v // 2 * E.r)
            except DecodeError:
                break
        return self.written(self.signed(rng)._replace(r=r, v=v))

    def _with_two_points(self, rng: Random, v: int) -> list[Any]:
        """Both r and r plus the order are the x of a point, so only v tells the keys apart."""
        for _ in range(100):
            signed = self.signed(rng, self.above(rng, self.E.r))
            with suppress(DecodeError):
                self.E.Point.lift_x(signed.r)
                break
        return self.written(signed._replace(v=v))

    def families(self) -> Iterator[Family]:
        def with_v(rng: Random, v: int) -> list[Any]:
            return self.written(self.signed(rng)._replace(v=v))

        def overflowing(rng: Random) -> list[Any]:
            """The sum of r and the order is the x of a point once its carry is dropped."""
            signed = self.signed(rng, self.above(rng, 0), x_plus=limit(self.E))
            return self.written(signed._replace(v=2 + signed.v % 2))

        yield from self.shared()
        yield listed("every v", 2 * [*range(4)], self._with_two_points)
        yield listed("a v above 3", range(4, 8), with_v)
        yield listed("an x above p", 3 * (2, 3), with_v)
        yield drawn("an x that overflows", 4, overflowing)
        yield listed("no such point", 2 * [*range(4)], self._with_no_point)
        yield drawn("the identity as the key", 4, lambda rng: self._meeting(rng, 1))
        yield drawn("P + P", 4, lambda rng: self._meeting(rng, -1))
        yield listed(_LONG_MEETING, (1, -1), lambda rng, sign: self._meeting(rng, sign, True))
        yield drawn(
            "coordinates with limb patterns",
            20,
            lambda rng: self.case(rng, with_patterned_x(rng, self.E.G)),
        )


def families(E: Any, name: str) -> Iterator[Family]:
    if name in ("sign", "sign_der"):
        return _signatures(E)
    if name == "recover":
        return _Recoveries(E).families()
    return (_Verifications if name == "verify" else _DerVerifications)(E).families()
