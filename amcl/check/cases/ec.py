"""Cases for ECDSA, EdDSA and ECDH."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random
from typing import Any

from ... import eddsa
from ...ec import _hash
from ...errors import DecodeError
from ..target import Target
from .bls import edge_keys
from .encodings import Spoiler, of_small_order
from .family import MESSAGE_LENGTHS, RANDOM, Family, drawn, flipped, listed, message
from .groups import member, scalar, with_patterned_x
from .limbs import WIDTHS, patterned
from .scalars import edge_scalar, limit

_DIGEST_LENGTHS = (32, 48, 64)


class _Ecdsa:
    """A signature can be made for any R, s and digest, by solving for the key."""

    def __init__(self, E: Any) -> None:
        self.E, self.size = E, _hash(E, None).digest_bytes
        self.shift = max(0, 8 * self.size - E.r.bit_length())

    def edge_digests(self) -> list[bytes]:
        top = 1 << 8 * self.size
        numbers = (0, top - 1, 1, *((self.E.r + d << self.shift) % top for d in (0, 1)), top >> 9)
        return [n.to_bytes(self.size, "big") for n in numbers]

    def case(
        self,
        rng: Random,
        R: Any = None,
        s: int | None = None,
        digest: bytes | None = None,
        spoil: Callable[[int, int], tuple[int, int]] = lambda r, s: (r, s),
        x_plus: int = 0,
    ) -> list[Any]:
        E = self.E
        R, s = R or member(rng, E.G), s or scalar(rng, E.G)
        digest = digest or rng.randbytes(self.size)
        r = (int(R.x) + x_plus) % E.r
        e = int.from_bytes(digest, "big") >> max(0, 8 * len(digest) - E.r.bit_length())
        key = (s * R - e * E.G.generator) * (1 / E.Fr(r or 1))
        return self._written(E.G.generator if key.is_identity() else key, digest, *spoil(r, s))

    def _written(self, key: Any, digest: bytes, r: int, s: int) -> list[Any]:
        size = self.E.Fr.byte_length()
        return [key, digest, b"".join((n % limit(self.E)).to_bytes(size, "big") for n in (r, s))]

    def meeting(self, rng: Random, sign: int) -> list[Any]:
        """The two points that a verifier adds are equal, or opposite."""
        E, digest, k = self.E, rng.randbytes(self.size), scalar(rng, self.E.G)
        e = E.Fr(int.from_bytes(digest, "big") >> self.shift) or E.Fr(1)
        r = E.Fr(int((k * E.G.generator).x)) or E.Fr(1)
        return self._written(sign * e / r * E.G.generator, digest, int(r), int(2 * e / k))

    def above(self, rng: Random, start: int) -> Any:
        """A member whose x is a little above `start`, where there is one."""
        for _ in range(100):
            with suppress(DecodeError):
                return self.E.G(self.E.Point.lift_x(start + rng.randrange(1, 100)))
        return None

    def verifications(self) -> Iterator[Family]:
        E, n, case = self.E, self.E.r, self.case

        def spoilt(rng: Random, change: Callable[[bytes], bytes], place: int = 2) -> list[Any]:
            args = case(rng)
            args[place] = change(args[place])
            return args

        yield drawn("valid signatures", 10, case)
        yield drawn(
            "s + r", 6, lambda g: case(g, s=g.randrange(1, 9), spoil=lambda r, s: (r, s + n))
        )
        yield drawn(
            "the first half plus r",
            6,
            lambda g: case(g, self.above(g, 0), spoil=lambda r, s: (r + n, s)),
        )
        ends = [(0, 0), (0, 1), (1, 0), (n, n), (n, 1), (1, n)]
        yield listed(
            "halves that are 0 or r", ends, lambda g, pair: case(g, spoil=lambda r, s: pair)
        )
        yield drawn("P + P", 4, lambda rng: self.meeting(rng, 1))
        yield drawn("P - P", 4, lambda rng: self.meeting(rng, -1))
        yield drawn("an x above r", 6, lambda rng: case(rng, self.above(rng, n)))
        yield drawn("x + p as the first half", 4, lambda g: case(g, self.above(g, 0), x_plus=E.p))
        yield listed(
            "digest lengths", 2 * _DIGEST_LENGTHS, lambda g, n: case(g, digest=g.randbytes(n))
        )
        yield drawn("a short first half", 4, lambda rng: case(rng, self.above(rng, 0)))
        yield drawn("edge values of s", 40, lambda rng: case(rng, s=edge_scalar(rng, E) % n))
        yield listed("edge digests", self.edge_digests(), lambda rng, d: case(rng, digest=d))
        yield drawn(
            "another digest", 4, lambda rng: spoilt(rng, lambda d: bytes([d[0] ^ 128]) + d[1:], 1)
        )
        yield drawn("one bit flipped", 20, lambda rng: spoilt(rng, lambda sig: flipped(rng, sig)))
        yield drawn("too long", 1, lambda rng: spoilt(rng, lambda sig: sig + b"\0"))
        yield drawn(RANDOM, 30, case)

    def signatures(self) -> Iterator[Family]:
        G = self.E.G
        yield listed("edge keys", edge_keys(self.E), lambda rng, d: [d, rng.randbytes(self.size)])
        yield listed("edge digests", self.edge_digests(), lambda rng, d: [scalar(rng, G), d])
        yield listed("digest lengths", _DIGEST_LENGTHS, lambda g, n: [scalar(g, G), g.randbytes(n)])
        # One signature in 128 has a half that starts with a zero byte.
        yield drawn(RANDOM, 300, lambda rng: [scalar(rng, G), rng.randbytes(self.size)])


def _weierstrass_exchanges(E: Any) -> Iterator[Family]:
    G, spoiler = E.G, Spoiler(E.G, "sec1")

    def secret(rng: Random) -> bytes:
        return bytes(E.Fr(scalar(rng, G)))

    def landing(rng: Random) -> list[bytes]:
        d = E.Fr(scalar(rng, G))
        return [bytes(d), spoiler.write(with_patterned_x(rng, G) * (1 / d))]

    def with_secret(family: Family) -> Family:
        return family._replace(make=lambda rng, k: [secret(rng), *family.make(rng, k)])

    yield from map(with_secret, spoiler.bad_ones())
    yield drawn(
        "edge scalars", 60, lambda r: [bytes(E.Fr(edge_scalar(r, E)) or E.Fr(1)), spoiler.valid(r)]
    )
    yield drawn("results with limb patterns", 100, landing)
    yield drawn(
        "coordinates with limb patterns",
        60,
        lambda r: [secret(r), spoiler.write(with_patterned_x(r, G))],
    )
    yield drawn("a compressed key", 6, lambda rng: [secret(rng), spoiler.valid(rng, 2)])
    yield drawn(RANDOM, 30, lambda rng: [secret(rng), spoiler.valid(rng)])


def _montgomery_exchanges(E: Any) -> Iterator[Family]:
    size = E.Fp.byte_length()
    top = 1 << 8 * size

    def at(rng: Random, u: int) -> list[bytes]:
        return [rng.randbytes(size), (u % top).to_bytes(size, "little")]

    near_p = [0, 1, 2, E.p - 1, E.p, E.p + 1, E.p + int(E.G.generator.x), top // 2 - 1, top - 1]
    yield listed("u around 0 and p", near_p, at)
    yield drawn("points of small order", 8, lambda rng: at(rng, int(of_small_order(rng, E.G).x)))
    yield drawn("the top bit set", 8, lambda rng: at(rng, rng.randrange(top // 2, top)))
    yield drawn("limb patterns", 200, lambda rng: at(rng, patterned(rng, rng.choice(WIDTHS), top)))
    yield listed(
        "clamped bits",
        (0, 255, 7, 128, 64),
        lambda r, b: [bytes([b]) * size, bytes(member(r, E.G))],
    )
    yield drawn(RANDOM, 50, lambda rng: at(rng, rng.randrange(E.p)))


def _eddsa(E: Any, name: str) -> Iterator[Family]:
    """Keys and nonces of small or mixed order are left out: RFC 8032 allows either verdict."""
    size = len(bytes(E.G.generator))

    def case(rng: Random, length: int | None = None, seed: bytes | None = None) -> list[bytes]:
        seed, msg = (
            seed or rng.randbytes(size),
            message(rng) if length is None else rng.randbytes(length),
        )
        if name != "verify":
            return [seed, msg] if name == "sign" else [seed]
        key = eddsa.PrivateKey.from_seed(E, seed)
        return [bytes(key.public_key), msg, key.sign(msg)]

    def changed(label: str, share: int, place: int, change: Callable[..., bytes]) -> Family:
        def make(rng: Random, k: int) -> list[bytes]:
            args = case(rng)
            args[place] = change(rng, k, args[place])
            return args

        return Family(label, share, make)

    def s_plus(sig: bytes, extra: int) -> bytes:
        s = int.from_bytes(sig[size:], "little") + extra
        return sig[:size] + s.to_bytes(size, "little")

    yield listed("edge seeds", (0, 255), lambda rng, byte: case(rng, seed=bytes([byte]) * size))
    if name != "public_key":
        yield listed("message lengths", MESSAGE_LENGTHS, case)
    if name == "verify":
        yield changed(
            "s + r", 16, 2, lambda rng, k, sig: s_plus(sig, E.r << k // 2 % 2 * (k // 4 % 4))
        )
        yield changed("the top bit of s", 2, 2, lambda r, k, sig: s_plus(sig, 1 << 8 * size - 1))
        yield changed("another message", 4, 1, lambda rng, k, msg: msg + b"\0")
        yield changed("one bit flipped", 30, 2, lambda rng, k, sig: flipped(rng, sig))
        yield changed("a key with one bit flipped", 10, 0, lambda rng, k, key: flipped(rng, key))
        yield changed("a wrong length", 3, 2, lambda r, k, sig: (sig + b"\0", sig[:-1], b"")[k % 3])
    yield drawn(RANDOM, 50, case)


def families(target: Target, seed: int, op: str) -> Iterator[Family]:
    E, (kind, _, name) = target.core, op.partition(".")
    if kind == "ecdsa":
        yield from _Ecdsa(E).signatures() if name == "sign" else _Ecdsa(E).verifications()
    elif kind == "ecdh":
        yield from (_montgomery_exchanges if E.form == "montgomery" else _weierstrass_exchanges)(E)
    elif kind == "eddsa":
        yield from _eddsa(E, name)
