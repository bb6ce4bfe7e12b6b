"""What bytes or numbers are, exactly as they stand."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, Literal, NamedTuple

from ...errors import DecodeError, Error
from ..cases.groups import whole_curve
from ..conventions import find_power, names_of
from ..target import Target
from ..towers import STANDARD, orders, restore
from ..wire import load
from .printed import Value

BYTE_ORDERS: tuple[Literal["big", "little"], ...] = ("big", "little")
CHANCE_BITS = 30
"""What a random value does less than once in 2 to this power is taken for no accident."""
_SMALL = 16


class Match(NamedTuple):
    group: str
    how: str
    what: str
    is_sure: bool = True
    """Random bytes are often some compressed point, and such a match is only a guess."""

    @property
    def is_outside(self) -> bool:
        return "outside" in self.what

    def __str__(self) -> str:
        return f"{self.group}, {self.how}: {self.what}"


def groups(E: Any) -> list[Any]:
    return [*dict.fromkeys((E.G1, E.G2))] if hasattr(E, "GT") else [E.G]


@cache
def _small_multiples(G: Any) -> dict[Any, int]:
    return {
        k * G.generator: k for k in sorted(range(-_SMALL, _SMALL + 1), key=lambda k: (-abs(k), k))
    }


@cache
def samples(G: Any, format: str) -> dict[int, list[bytes]]:
    """For the length of each form that the format has, some points in that form."""
    found = {}
    for compressed in (True, False):
        with suppress(Error):
            encodings = [
                P.to_bytes(format, compressed) for P, k in _small_multiples(G).items() if k
            ]
            found[len(encodings[0])] = encodings
    return found


def is_alias(G: Any, format: str, length: int) -> bool:
    """Whether, at this length, it is only another name for the default format."""
    default, own = G.formats()[0], samples(G, format).get(length)
    return format != default and own is not None and own == samples(G, default).get(length)


def about_point(G: Any, P: Any, how: str, is_compressed: bool = False) -> Match:
    E = G.curve
    try:
        k = _small_multiples(G).get(G(P))
    except DecodeError:
        what = f"on the curve, but outside {G.__name__}"
        return Match(f"{E.name} {type(P).__name__}", how, what, not is_compressed)
    names = {None: "a member", 0: "the identity", 1: "the generator"}
    members_are_rare = G.field.degree > 1 or E.cofactor.bit_length() > CHANCE_BITS
    is_sure = not is_compressed or k is not None or members_are_rare
    return Match(f"{E.name} {G.__name__}", how, names.get(k, f"{k} times the generator"), is_sure)


def about_gt(g: Any, how: str) -> Match:
    E = g.curve
    if g.is_identity():
        what = "the identity"
    elif power := find_power(E.pairing(E.G1.generator, E.G2.generator, "textbook"), g):
        what = f"the pairing of the generators, in the convention {', '.join(names_of(E, power))}"
    else:
        what = "a member; only the pairing of the generators would show the convention"
    return Match(f"{E.name} GT", how, what)


def decoded(G: Any, format: str, data: bytes) -> Match | None:
    try:
        P = (whole_curve(G) or G).from_bytes(data, format)
    except DecodeError:
        return None
    return about_point(G, P, f"format {format}", len(data) < 2 * G.field.byte_length())


def bare_numbers(E: Any, data: bytes) -> Iterator[tuple[list[int], str]]:
    width = E.Fp.byte_length()
    if len(data) in (2 * width, 4 * width, 12 * width) and any(data):
        for order in BYTE_ORDERS:
            starts = range(0, len(data), width)
            numbers = [int.from_bytes(data[at : at + width], order) for at in starts]
            yield numbers, f"bare {order}-endian "


def _from_bytes(target: Target, data: bytes) -> Iterator[Match]:
    E = target.core
    for G in groups(E):
        in_default = decoded(G, G.formats()[0], data)
        for format in G.formats():
            match = decoded(G, format, data)
            if match and not (in_default and is_alias(G, format, len(data))):
                yield match
    in_a_format = False
    for format in E.GT.formats() if hasattr(E, "GT") else ():
        with suppress(DecodeError):
            yield about_gt(E.GT.from_bytes(data, format), f"format {format}")
            in_a_format = True
    for numbers, how in () if in_a_format else bare_numbers(E, data):
        yield from from_numbers(target, numbers, how)


def _is_redundant(E: Any, x: Any, y: Any, z: Any, t: Any) -> bool:
    """Extended Edwards coordinates end in xy/z, and modified Jacobian ones in az^4."""
    return bool(t * z == x * y if E.form == "edwards" else t == z**4 * E.a)


def _as_coordinates(G: Any, numbers: list[int], how: str) -> Iterator[Match]:
    degree, whole = G.field.degree, whole_curve(G) or G
    if len(numbers) not in (2 * degree, 3 * degree, 4):
        return
    parts = [numbers[at : at + degree] for at in range(0, len(numbers), degree)]
    for step, note in ((1, ""), (-1, ", imaginary parts first"))[:degree]:
        x, y, *rest = (G.field.from_coeffs(part[::step]) for part in parts)
        if len(rest) == 2 and not _is_redundant(G.curve, x, y, *rest):
            continue
        z = rest[0] if rest else G.field(1)
        forms = {"": (1, 1)} if z == 1 else {"projective ": (1, 1), "Jacobian ": (2, 3)}
        if "Montgomery" in how:  # which scales all three, and so leaves a projective point be
            forms.pop("projective ", None)
        for form, (i, j) in forms.items():
            with suppress(DecodeError, ZeroDivisionError):
                yield about_point(G, whole(x / z**i, y / z**j), f"{how}{form}coordinates{note}")


def _as_x_and_z(G: Any, x: int, z: int) -> Iterator[Match]:
    """Half of all ratios are on a Montgomery curve, so only a small multiple counts."""
    for P, k in _small_multiples(G).items():
        if k and z and P.x * z == x:
            yield about_point(G, P, "coordinates x and z")


def from_numbers(target: Target, numbers: Sequence[int], how: str = "") -> Iterator[Match]:
    E = target.core
    if not all(0 <= n < E.p for n in numbers):
        return
    if E.form == "montgomery" and len(numbers) == 2 and not how:
        yield from _as_x_and_z(E.G, *numbers)
    # What a debugger shows of a library's memory is often times Montgomery's R.
    R = 1 << 64 * _limbs(E)
    for scale, form in ((1, ""), (pow(R, -1, E.p), "Montgomery-form ")):
        scaled = [n * scale % E.p for n in numbers]
        for G in groups(E) if E.form != "ristretto" else ():
            yield from _as_coordinates(G, scaled, how + form)
        fits_gt = hasattr(E, "GT") and len(numbers) == E.GT.field.degree
        for order in orders(target.params) if fits_gt else ():
            with suppress(DecodeError):
                g = load(E, "gt", restore(target.params, order, scaled))
                tower = "" if target.is_symmetric else f" in the tower order {order}"
                yield about_gt(g, f"{how}{form}coefficients{tower}")
                if order == STANDARD:
                    break


def _limbs(E: Any) -> int:
    return int(-(-E.p.bit_length() // 64))


def printed_numbers(E: Any, printed: Sequence[int]) -> Iterator[tuple[list[int], str]]:
    """The coefficients that libraries' habits may hide in these numbers."""
    if len(printed) > 12 * _limbs(E):
        return
    numbers = [n + E.p if -(1 << 16) < n < 0 else n for n in printed]  # as gnark-crypto has it
    count, limbs = len(numbers), _limbs(E)
    yield numbers, ""
    if count in (3, 5) and numbers[0] == 1:
        yield numbers[1:], "mcl's 1, then "
    if count == 5 and numbers[-1] == 1:  # Sage writes 1 + 0u as 1
        yield [*numbers, 0], ""
    if count % limbs == 0 and 2 <= count // limbs <= 12 and all(0 <= n < 1 << 64 for n in numbers):
        rows = (numbers[at : at + limbs] for at in range(0, count, limbs))
        yield [sum(n << 64 * i for i, n in enumerate(row)) for row in rows], "64-bit limbs of "


def matches(target: Target, value: Value) -> Iterator[Match]:
    if isinstance(value, bytes):
        yield from _from_bytes(target, value)
    else:
        for numbers, how in printed_numbers(target.core, value):
            yield from from_numbers(target, numbers, how)
