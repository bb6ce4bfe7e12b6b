"""Cases for ECDH and EdDSA. Those for ECDSA are in `ecdsa`."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import product
from random import Random
from typing import Any

from amcl_reference.schemes import eddsa as textbook_eddsa

from ... import eddsa
from ...errors import DecodeError
from ..target import Target
from . import ecdsa
from .bls import edge_keys
from .encodings import Spoiler, of_small_order
from .family import MESSAGE_LENGTHS, RANDOM, Family, drawn, flipped, listed, message
from .groups import member, scalar, with_patterned_x
from .limbs import WIDTHS, patterned
from .scalars import edge_scalar


def _with_x_from(G: Any, start: int, step: int = 1) -> Any:
    """The first member whose x is `start`, or some steps on. Failing that, the generator."""
    for x in range(start, start + 300 * step, step):
        with suppress(DecodeError):
            if not (P := G(G.curve.Point.lift_x(x))).is_identity():
                return P
    return G.generator


def _edge_results(E: Any) -> list[tuple[int, int]]:
    """For `_with_x_from`: next to 0 and to p, with zeros in the top bytes, and in the low ones."""
    return [(0, 1), (E.p - 1, -1), (E.p >> 9, 1), (E.p >> 17, 1), (E.p >> 17 << 16, 1 << 16)]


def _weierstrass_exchanges(E: Any) -> Iterator[Family]:
    G, spoiler = E.G, Spoiler(E.G, "sec1")

    def secret(rng: Random) -> bytes:
        return bytes(E.Fr(scalar(rng, G)))

    def landing(rng: Random) -> list[bytes]:
        d = E.Fr(scalar(rng, G))
        return [bytes(d), spoiler.write(with_patterned_x(rng, G) * (1 / d))]

    def landing_at(rng: Random, which: tuple[tuple[int, int], int]) -> list[bytes]:
        d, (place, form) = E.Fr(scalar(rng, G)), which
        return [bytes(d), spoiler.write(_with_x_from(G, *place) * (1 / d), form)]

    def at_two_edges(rng: Random, which: tuple[int, tuple[int, int] | None, int]) -> list[bytes]:
        d, place, form = which
        key = _with_x_from(G, *place) if place else G.generator
        return [bytes(E.Fr(d)), spoiler.write(rng.choice((key, -key)), form)]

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
    yield listed("results with zero bytes", [*product(_edge_results(E), (0, 2))], landing_at)
    crossed = product(edge_keys(E), (None, *_edge_results(E)[:2]), (0, 2))
    yield listed("edge scalars with edge keys", [*crossed], at_two_edges)
    yield drawn("a compressed key", 6, lambda rng: [secret(rng), spoiler.valid(rng, 2)])
    yield drawn(RANDOM, 30, lambda rng: [secret(rng), spoiler.valid(rng)])


def _montgomery_exchanges(E: Any) -> Iterator[Family]:
    size = E.Fp.byte_length()
    top = 1 << 8 * size

    def at(rng: Random, u: int) -> list[bytes]:
        return [rng.randbytes(size), (u % top).to_bytes(size, "little")]

    def unreduced(rng: Random, k: int) -> list[bytes]:
        """X25519 ignores the top bit, and X448 has none to spare."""
        u = int(of_small_order(rng, E.G).x)
        u += E.p * (k % 2 == 0 and u + E.p < 1 << E.p.bit_length())
        return at(rng, u + (1 << E.p.bit_length()) * (k % 4 > 0))

    def landing_at(rng: Random, place: tuple[int, int]) -> list[bytes]:
        top_bit = 1 << E.p.bit_length() - 1
        clamped = top_bit + rng.randrange(0, top_bit, E.cofactor)
        key = _with_x_from(E.G, *place) * (1 / E.Fr(clamped))
        return [n.to_bytes(size, "little") for n in (clamped, int(key.x))]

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
    yield listed("u around 0 and p with the top bit set", near_p, lambda r, u: at(r, u | top // 2))
    yield Family("unreduced points of small order", 12, unreduced)
    yield listed(
        "clamped bits with u around 0 and p",
        [*product((0, 255), near_p)],
        lambda rng, both: [bytes([both[0]]) * size, at(rng, both[1])[1]],
    )
    yield listed("results with zero bytes", _edge_results(E), landing_at)
    yield drawn(RANDOM, 50, lambda rng: at(rng, rng.randrange(E.p)))


def _filling_lengths(E: Any) -> list[int]:
    """A message is hashed after the nonce's key, and again after R and the public key."""
    prefixes, ends = ((32, 64), (112, 128)) if E.name == "ed25519" else ((67, 124), (136, 272))
    return [end - prefix + d for prefix in prefixes for end in ends for d in (-1, 0, 1)]


def _eddsa(E: Any, name: str) -> Iterator[Family]:
    """Keys and nonces of small or mixed order are left out: RFC 8032 allows either verdict."""
    size = len(bytes(E.G.generator))
    is_strict, name = name == "verify_strict", name.removesuffix("_strict")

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

    def with_a_zero(rng: Random, which: tuple[str, int]) -> list[bytes]:
        """The key, R or s has a zero byte at its low end or its high one, which a number loses."""
        part, end = which
        at = end * ((E.r.bit_length() - 1) // 8) + size * (part == "s")
        key = eddsa.PrivateKey.from_seed(E, rng.randbytes(size))
        while part == "key" and bytes(key.public_key)[at]:
            key = eddsa.PrivateKey.from_seed(E, rng.randbytes(size))
        while (sig := key.sign(msg := message(rng)))[at] and part != "key":
            pass
        if name == "verify":
            return [bytes(key.public_key), msg, sig]
        return [bytes(key), msg] if name == "sign" else [bytes(key)]

    def with_a_zero_cut(rng: Random) -> list[bytes]:
        key, msg, sig = with_a_zero(rng, ("s", 1))
        return [key, msg, sig[:-1]]

    def with_odd_r(rng: Random, which: tuple[int, int], nonce: int = 0) -> list[bytes]:
        """A lax verifier may hash R as it came, or as it should have been."""
        written, hashed = (n.to_bytes(size, "little") for n in which)
        seed, msg = rng.randbytes(size), message(rng)
        key = bytes(eddsa.PrivateKey.from_seed(E, seed).public_key)
        k = textbook_eddsa._to_scalar(E, hashed + key + msg, b"", False)
        s = (nonce + k * textbook_eddsa._expand(E, seed)[0]) % E.r
        return [key, msg, written + s.to_bytes(size, "little")]

    def with_a_spare_bit(rng: Random, which: tuple[int, bool]) -> list[bytes]:
        (bit, is_hashed), nonce = which, scalar(rng, E.G)
        R = int.from_bytes(bytes(nonce * E.G.generator), "little")
        return with_odd_r(rng, (R | 1 << bit, R | is_hashed << bit), nonce)

    def with_s_plus_r(rng: Random, length: int) -> list[bytes]:
        key, msg, sig = case(rng, length)
        return [key, msg, s_plus(sig, E.r)]

    yield listed("edge seeds", (0, 255), lambda rng, byte: case(rng, seed=bytes([byte]) * size))
    parts = ("key",) if name == "public_key" else ("key", "R", "s")
    yield listed("zero bytes at either end", [*product(parts, (0, 1))], with_a_zero)
    if name != "public_key":
        yield listed("message lengths", MESSAGE_LENGTHS, case)
        yield listed("lengths that fill a block after the prefix", _filling_lengths(E), case)
        yield listed(
            "edge seeds with an empty message", (0, 255), lambda r, b: case(r, 0, bytes([b]) * size)
        )
    if name == "verify":
        yield changed(
            "s + r", 16, 2, lambda rng, k, sig: s_plus(sig, E.r << k // 2 % 2 * (k // 4 % 4))
        )
        yield changed("the top bit of s", 2, 2, lambda r, k, sig: s_plus(sig, 1 << 8 * size - 1))
        yield changed("another message", 4, 1, lambda rng, k, msg: msg + b"\0")
        yield changed("one bit flipped", 30, 2, lambda rng, k, sig: flipped(rng, sig))
        yield changed("a key with one bit flipped", 10, 0, lambda rng, k, key: flipped(rng, key))
        yield changed("a wrong length", 3, 2, lambda r, k, sig: (sig + b"\0", sig[:-1], b"")[k % 3])
        yield drawn("a last zero cut", 2, with_a_zero_cut)
        yield listed("s + r with an empty message", [0], with_s_plus_r)
        if spare := range(E.p.bit_length(), 8 * size - 1):
            yield listed(
                "a spare bit in R", [*product(spare[::6], (True, False))], with_a_spare_bit
            )
    if is_strict:
        sign_bit = 1 << 8 * size - 1
        identities = E.p + 1, sign_bit + 1, sign_bit + E.p + 1
        pairs = [(written, hashed) for written in identities for hashed in (written, 1)]
        yield listed("an R that is not canonical", pairs, with_odd_r)
    yield drawn(RANDOM, 50, case)


def families(target: Target, seed: int, op: str) -> Iterator[Family]:
    E, (kind, _, name) = target.core, op.partition(".")
    if kind == "ecdsa":
        yield from ecdsa.families(E, name)
    elif kind == "ecdh":
        yield from (_montgomery_exchanges if E.form == "montgomery" else _weierstrass_exchanges)(E)
    elif kind == "eddsa":
        yield from _eddsa(E, name)
