"""Bytes for a decoder: right ones, and ones that are wrong in a single way."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import product
from random import Random
from typing import Any, Literal

from ...errors import DecodeError, Error
from ..target import Target
from ..wire import GROUPS
from . import ristretto
from .family import RANDOM, Family, drawn, flipped, listed
from .fields import uniform
from .groups import SMALL_MULTIPLES, member, whole_curve, with_patterned_x

_EDWARDS = ("RFC8032", "CIRCOMLIB", "ARKWORKS_EDWARDS")
_FLAG_BITS = {"ZCASH": 3, "ARKWORKS": 2, "GNARK": 2, "MCL": 1} | dict.fromkeys(_EDWARDS, 1)
_LITTLE_ENDIAN = ("ARKWORKS", "MCL", "RFC7748", *_EDWARDS)
_PREFIXED = ("SEC1", "MILAGRO")
# 06 and 07 are left out, since ANS X9.62 allows them.
_PREFIXES = (0, 1, 2, 3, 4, 5, 8, 0x84, 0xFF)


@cache
def _small_primes(G: Any) -> list[int]:
    """Those that divide the cofactor."""
    found, rest = [], whole_curve(G)._order // G.curve.r
    for q in range(2, 20_000):
        if rest % q == 0:
            found.append(q)
            while rest % q == 0:
                rest //= q
    return found


def has_outsiders(G: Any) -> bool:
    return bool(whole_curve(G) and whole_curve(G)._order > G.curve.r)


def any_point(rng: Random, G: Any) -> Any:
    """Of the whole curve."""
    while True:
        with suppress(DecodeError):
            return whole_curve(G).lift_x(uniform(rng, G.field))


def of_small_order(rng: Random, G: Any) -> Any:
    """Never the identity. If the cofactor has no small factor, its order is just prime to r."""
    while True:
        P, multiple = any_point(rng, G), G.curve.r
        if primes := _small_primes(G):
            q, multiple = rng.choice(primes), whole_curve(G)._order
            while multiple % q == 0:
                multiple //= q
        if not (multiple * P).is_identity():
            return multiple * P


def roots_of_cubic(a: Any, x: Any) -> list[Any]:
    """All those of x^3 + a x + b, from one of them."""
    discriminant = -3 * x * x - 4 * a
    if not discriminant.is_square():
        return [x]
    return [x, *((sign * discriminant.sqrt() - x) / 2 for sign in (1, -1))]


@cache
def of_order_two(G: Any) -> list[Any]:
    """Every such point around G. On a Montgomery curve, (0, 0) has the identity's bytes."""
    E, whole = G.curve, whole_curve(G)
    if not whole or whole._order % 2 or E.form == "montgomery":
        return []
    if E.form == "edwards":
        return [whole(0, E.p - 1)]
    rng, P = Random(0), whole.identity
    while P.is_identity():
        P = whole._order // (whole._order & -whole._order) * any_point(rng, G)
    while P.y:
        P += P
    return [whole(x, 0) for x in roots_of_cubic(E.a, P.x)]


@cache
def _with_a_tiny_y(E: Any) -> Any:
    """Its x is a root of a cubic. A gcd keeps those roots for which x + 1 is a square."""
    X = E.Fp.Poly([0, 1])
    for y in range(1, min(E.p, 100)):
        cubic, power = E.Fp.Poly([E.b - y * y, E.a, 0, 1]), X + 1
        for bit in f"{E.p // 2:b}"[1:]:
            power = power * power * (X + 1 if bit == "1" else 1) % cubic
        gcd, rest = cubic, power - 1
        while rest:
            gcd, rest = rest, gcd % rest
        if gcd.degree == 1:
            return E.G(-gcd.coeffs[0] / gcd.coeffs[1], y)
    return E.G.generator


class Spoiler:
    """Writes a group's points in one format, and spoils them."""

    def __init__(self, G: Any, format: str | None) -> None:
        self.G, self.format, self.p = G, format, G.curve.p
        layout = G._codec.formats[format or G.formats()[0]]
        self.order: Literal["little", "big"] = (
            "little" if layout.layout in _LITTLE_ENDIAN else "big"
        )
        self.prefix, self.flag_bits = (
            int(layout.layout in _PREFIXED),
            _FLAG_BITS.get(layout.layout, 0),
        )
        self.forms = [layout.compressed]
        with suppress(Error):
            G.generator.to_bytes(format, not layout.compressed)
            self.forms.append(not layout.compressed)
        self._slot_counts = {
            len(G.generator.to_bytes(format, form)): G.field.degree * (1 if form else 2)
            for form in self.forms
        }

    def write(self, P: Any, k: int = 0) -> bytes:
        """In the usual form, or for every third k, in the other."""
        data: bytes = P.to_bytes(self.format, self.forms[-1 if k % 3 == 2 else 0])
        return data

    def valid(self, rng: Random, k: int = 0) -> bytes:
        return self.write(member(rng, self.G), k)

    def _slots(self, data: bytes) -> list[slice]:
        """Where the coefficients are. The last may be followed by a byte of flags."""
        if not (count := self._slot_counts.get(len(data))):
            return []
        width = (len(data) - self.prefix) // count
        return [slice(self.prefix + n * width, self.prefix + (n + 1) * width) for n in range(count)]

    def _changed(self, data: bytes, slot: slice, change: Any) -> bytes | None:
        """One coefficient is changed, and the flags are not. None if it does not fit."""
        width = slot.stop - slot.start
        room = 1 << max(8 * width - self.flag_bits, self.p.bit_length())
        flags, old = divmod(int.from_bytes(data[slot], self.order), room)
        if not 0 <= (new := change(old, room)) < room:
            return None
        written: bytes = (flags * room + new).to_bytes(width, self.order)
        return data[: slot.start] + written + data[slot.stop :]

    def with_slot(self, rng: Random, data: bytes, change: Any) -> bytes | None:
        slots = self._slots(data)
        return self._changed(data, rng.choice(slots), change) if slots else None

    def plus_p(self, rng: Random, k: int) -> bytes:
        """Where p nearly fills its bytes, only a tiny coordinate leaves room for x + p."""
        for attempt in range(200):
            with suppress(DecodeError):
                if attempt % 2 == 0 or not whole_curve(self.G):
                    P = member(rng, self.G)
                elif self.G.curve.form == "edwards":
                    P = self.G.identity
                else:
                    P = self.G(whole_curve(self.G).lift_x(rng.randrange(min(self.p, 30))))
                if data := self.with_slot(rng, self.write(P, k), lambda c, room: c + self.p):
                    return data
        return self.too_large(rng, k)

    def y_plus_p(self, rng: Random, k: int) -> bytes:
        data: bytes = _with_a_tiny_y(self.G.curve).to_bytes(self.format, False)
        changed = self._changed(data, self._slots(data)[1], lambda y, room: y + self.p)
        return changed or self.too_large(rng, k)

    def with_zeros(self, rng: Random, prefix: int) -> list[bytes]:
        """Many libraries hold the identity as (0, 0)."""
        size = len(self.G.generator.to_bytes(self.format, prefix in (2, 3)))
        return [bytes([prefix]).ljust(size, b"\0")]

    def too_large(self, rng: Random, k: int) -> bytes:
        def change(c: int, room: int) -> int:
            with_a_stray_bit = max(c | room // 2, self.p)
            return (self.p, room - 1, with_a_stray_bit)[k // 3 % 3]

        data = self.valid(rng, k)
        return self.with_slot(rng, data, change) or data

    def off_the_curve(self, rng: Random, k: int) -> bytes:
        data = self.valid(rng, k)
        for _ in range(100):
            data = self.with_slot(rng, data, lambda c, room: (c + 1) % self.p) or data
            try:
                (whole_curve(self.G) or self.G).from_bytes(data, self.format)
            except DecodeError:
                break
        return data

    def on_a_like_curve(self, rng: Random, k: int) -> bytes:
        """(u^2 x, u^3 y) has order r on another curve, and the formulas for a sum never use b."""
        data: bytes = member(rng, self.G).to_bytes(self.format, False)
        u, slots = 2 + k, self._slots(data)
        for place, slot in enumerate(slots):
            factor = u ** (2 + 2 * place // len(slots))
            data = self._changed(data, slot, lambda c, room, f=factor: c * f % self.p) or data
        return data

    def of_even_order(self, rng: Random, which: tuple[Any, bool, bool]) -> list[bytes]:
        """Many formulas fail where y is 0, and a subgroup check may then meet the identity."""
        T, is_moved, form = which
        P = T + type(T)(member(rng, self.G)) if is_moved else T
        return [P.to_bytes(self.format, form)]

    def outside_the_subgroup(self, rng: Random, k: int) -> bytes:
        G = self.G
        for _ in range(100):
            P = any_point(rng, G) if k % 2 else of_small_order(rng, G)
            if k % 4 == 2 and G.curve.form != "montgomery":
                P += whole_curve(G)(member(rng, G))
            # Two points outside their subgroups have the identity's bytes.
            if not P.in_subgroup() and any(self.write(P)):
                break
        return self.write(P, k)

    def too_long(self, rng: Random, k: int) -> bytes:
        data = self.write(self.G.identity if k % 5 == 4 else member(rng, self.G))
        return (data + b"\0", b"\0" + data, data + data, data + rng.randbytes(3))[k % 4]

    def too_short(self, rng: Random, k: int) -> bytes:
        data = self.valid(rng)
        return (data[:-1], b"", data[1:], data[:1], self.write(self.G.identity)[:-1])[k % 5]

    def with_a_short_x(self, rng: Random) -> Any:
        """A member with a coefficient of x whose top byte is zero, if one is soon found."""
        P, short = member(rng, self.G), 1 << 8 * ((self.p.bit_length() - 1) // 8)
        for _ in range(2000):
            if not P.is_identity() and min(P.x.coeffs) < short:
                break
            P = 2 * P if self.G.curve.form == "montgomery" else P + self.G.generator
        return P

    def with_a_zero_cut(self, rng: Random, k: int) -> bytes:
        data = self.write(self.with_a_short_x(rng), k)
        at = data.find(0) if self.order == "big" else data.rfind(0)
        return data[:at] + data[at + 1 :] if at >= 0 else data[:-1]

    def other_form_resized(self, rng: Random, k: int) -> bytes:
        data = self.write(self.G.identity if k % 6 > 3 else member(rng, self.G), 2)
        return (data + b"\0", data[:-1], b"\0" + data, data[1:])[k % 6 % 4]

    def with_flags(self, data: bytes, flags: int) -> bytes:
        if self.prefix:
            return bytes([_PREFIXES[flags]]) + data[1:]
        data = data if self.order == "big" else data[::-1]
        data = bytes([data[0] & 0x1F | flags % 8 << 5]) + data[1:]
        return data if self.order == "big" else data[::-1]

    def stray_bit(self, rng: Random, k: int) -> bytes:
        data = self.write(self.G.identity, k)
        return flipped(rng, data) if k else data[:-1] + bytes([data[-1] ^ 1])

    def spare_bits(self) -> list[tuple[bool, slice, int]]:
        """For each form and coefficient, the bits just above p and those that may be flags."""
        return [
            (form, slot, bit)
            for form in self.forms
            for slot in self._slots(self.G.generator.to_bytes(self.format, form))
            for spare in [range(self.p.bit_length(), 8 * (slot.stop - slot.start))]
            for bit in sorted({*spare[:1], *spare[-3:]})
        ]

    def with_a_spare_bit(self, rng: Random, which: tuple[bool, slice, int]) -> list[bytes]:
        form, slot, bit = which
        data = bytearray(member(rng, self.G).to_bytes(self.format, form))
        number = int.from_bytes(data[slot], self.order) ^ 1 << bit
        data[slot] = number.to_bytes(slot.stop - slot.start, self.order)
        return [bytes(data)]

    def bad_ones(self) -> Iterator[Family]:
        def family(name: str, share: int, make: Any) -> Family:
            return Family(name, share, lambda rng, k: [make(rng, k)])

        def flagged(rng: Random, flags: int, P: Any, k: int = 0) -> list[bytes]:
            return [self.with_flags(self.write(P, k), flags)]

        G, flags = self.G, range(len(_PREFIXES) if self.prefix else 8)
        yield family("the identity with stray bits", 12, self.stray_bit)
        if G.curve.form == "ristretto":
            yield from ristretto.bad_encodings(G.curve)
        else:
            yield family("x + p", 12, self.plus_p)
            yield family("off the curve", 12, self.off_the_curve)
        if False in self.forms and G.curve.form == "weierstrass":
            yield family("of order r on another curve", 3, self.on_a_like_curve)
            # Elsewhere p leaves room for any y + p, and the family "x + p" has them.
            if G is G.curve.G and G.curve.cofactor == 1 and self.p.bit_length() % 8 == 0:
                yield listed("y + p", [0], lambda rng, k: [self.y_plus_p(rng, k)])
            if self.prefix:
                yield listed("coordinates of zero", (4, 2, 3, 0), self.with_zeros)
        if has_outsiders(G):
            yield family("outside the subgroup", 24, self.outside_the_subgroup)
        if even := list(product(of_order_two(G), (False, True), self.forms)):
            yield listed("points of order 2", even, self.of_even_order)
        yield family("too long", 10, self.too_long)
        yield family("too short", 5, self.too_short)
        yield family("p and above", 9, self.too_large)
        if G.curve.form != "ristretto":
            yield listed("wrong flags", flags, lambda rng, n: flagged(rng, n, member(rng, G)))
            yield listed("the identity's flags", flags, lambda rng, n: flagged(rng, n, G.identity))
            yield family("a leading zero cut", 3, self.with_a_zero_cut)
        if len(self.forms) > 1:
            yield family("the other form at a wrong length", 6, self.other_form_resized)
            yield listed(
                "the other form with wrong flags",
                flags,
                lambda rng, n: flagged(rng, n, member(rng, G), 2),
            )
        yield family(
            "one bit flipped", 20, lambda r, k: self._unhybrid(flipped(r, self.valid(r, k)))
        )

    def _unhybrid(self, data: bytes) -> bytes:
        return b"\5" + data[1:] if self.prefix and data[0] in (6, 7) else data


def families(target: Target, seed: int, op: str) -> Iterator[Family]:
    kind, _, name = op.partition(".")
    if kind in GROUPS and name == "decode":
        G = getattr(target.core, GROUPS[kind])
        spoiler = Spoiler(G, target.format)
        yield listed(
            "the identity and small multiples",
            SMALL_MULTIPLES,
            lambda rng, k: [spoiler.write(k * G.generator)],
        )
        yield from spoiler.bad_ones()
        if spare := spoiler.spare_bits():
            yield listed("a spare bit in each coefficient", spare, spoiler.with_a_spare_bit)
        if len(spoiler.forms) > 1:
            yield drawn("the format's other form", 8, lambda rng: [spoiler.valid(rng, 2)])
        if G.curve.form != "ristretto":
            yield Family(
                "an x with a leading zero",
                3,
                lambda rng, k: [spoiler.write(spoiler.with_a_short_x(rng), k)],
            )
        if G is G.curve.G and G.curve.cofactor <= 8:
            yield Family(
                "coordinates with limb patterns",
                30,
                lambda rng, k: [spoiler.write(with_patterned_x(rng, G), k)],
            )
        yield drawn(RANDOM, 20, lambda rng: [spoiler.valid(rng)])
