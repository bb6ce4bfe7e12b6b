"""Which curve, format and convention a stray value could belong to."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from typing import Any

from .._encoding.shallow_json import load_json
from ..algebra.lookup import curve_names
from ..errors import DecodeError, Error
from .cases.groups import whole_curve
from .conventions import find_power, names_of
from .target import Target
from .towers import STANDARD, orders, restore
from .wire import load

LONGEST_TEXT = 100_000
_SMALL = 16


def _groups(E: Any) -> list[Any]:
    return [*dict.fromkeys((E.G1, E.G2))] if hasattr(E, "GT") else [E.G]


@cache
def _small_multiples(G: Any) -> dict[Any, int]:
    return {
        k * G.generator: k for k in sorted(range(-_SMALL, _SMALL + 1), key=lambda k: (-abs(k), k))
    }


def _about_point(G: Any, P: Any, how: str) -> str:
    try:
        k = _small_multiples(G).get(G(P))
    except DecodeError:
        return f"{G.curve.name} {type(P).__name__}, {how}: on the curve, but outside {G.__name__}"
    names = {None: "a member", 0: "the identity", 1: "the generator"}
    return f"{G.curve.name} {G.__name__}, {how}: {names.get(k, f'{k} times the generator')}"


def _about_gt(g: Any, how: str) -> str:
    E = g.curve
    if g.is_identity():
        what = "the identity"
    elif power := find_power(E.pairing(E.G1.generator, E.G2.generator, "textbook"), g):
        what = f"the pairing of the generators, in the convention {', '.join(names_of(E, power))}"
    else:
        what = "a member; only the pairing of the generators would show the convention"
    return f"{E.name} GT, {how}: {what}"


def _from_bytes(target: Target, data: bytes) -> Iterator[str]:
    E = target.core
    for G in _groups(E):
        for format in G.formats():
            with suppress(DecodeError):
                P = (whole_curve(G) or G).from_bytes(data, format)
                yield _about_point(G, P, f"format {format}")
    in_a_format = False
    for format in E.GT.formats() if hasattr(E, "GT") else ():
        with suppress(DecodeError):
            yield _about_gt(E.GT.from_bytes(data, format), f"format {format}")
            in_a_format = True
    width = E.Fp.byte_length()
    if len(data) in (2 * width, 4 * width, 12 * width) and any(data) and not in_a_format:
        for order in ("big", "little"):
            starts = range(0, len(data), width)
            numbers = [int.from_bytes(data[at : at + width], order) for at in starts]
            yield from _from_numbers(target, numbers, f"bare {order}-endian ")


def _as_coordinates(E: Any, numbers: list[int], how: str) -> Iterator[str]:
    for G in _groups(E):
        degree, whole = G.field.degree, whole_curve(G) or G
        parts = [numbers[at : at + degree] for at in range(0, len(numbers), degree)]
        for step, note in ((1, ""), (-1, ", imaginary parts first"))[:degree]:
            if len(numbers) not in (2 * degree, 3 * degree):
                continue
            x, y, *rest = (G.field.from_coeffs(part[::step]) for part in parts)
            z = rest[0] if rest else G.field(1)
            forms = {"": (1, 1)} if z == 1 else {"projective ": (1, 1), "Jacobian ": (2, 3)}
            if "Montgomery" in how:  # which scales all three, and so leaves a projective point be
                forms.pop("projective ", None)
            for form, (i, j) in forms.items():
                with suppress(DecodeError, ZeroDivisionError):
                    yield _about_point(
                        G, whole(x / z**i, y / z**j), f"{how}{form}coordinates{note}"
                    )


def _from_numbers(target: Target, numbers: list[int], how: str = "") -> Iterator[str]:
    E = target.core
    if not all(0 <= n < E.p for n in numbers):
        return
    # What a debugger shows of a library's memory is often times Montgomery's R.
    R = 1 << -(-E.p.bit_length() // 64) * 64
    for scale, form in ((1, ""), (pow(R, -1, E.p), "Montgomery-form ")):
        scaled = [n * scale % E.p for n in numbers]
        if len(numbers) in (2, 3, 4, 6) and E.form != "ristretto":
            yield from _as_coordinates(E, scaled, how + form)
        fits_gt = hasattr(E, "GT") and len(numbers) == E.GT.field.degree
        for order in orders(target.params) if fits_gt else ():
            with suppress(DecodeError):
                g = load(E, "gt", restore(target.params, order, scaled))
                tower = "" if target.is_symmetric else f" in the tower order {order}"
                yield _about_gt(g, f"{how}{form}coefficients{tower}")
                if order == STANDARD:
                    break


def _key_order(key: str) -> list[Any]:
    """x before y, e_2 before e_10, and the real part before the imaginary."""
    parts = re.split("([0-9]{1,9})", re.sub("^re", "a", key.lower()))
    return [int(part) if place % 2 else part for place, part in enumerate(parts)]


def _leaves(value: Any) -> list[str]:
    """The numbers and strings of any JSON. Flags, such as "infinity": false, are passed over."""
    if isinstance(value, Mapping):
        value = [value[key] for key in sorted(value, key=_key_order)]
    if isinstance(value, list):
        return [leaf for part in value for leaf in _leaves(part)]
    return [] if isinstance(value, bool) else [str(value)]


def _words(text: str) -> list[str]:
    if "{" in text:
        try:
            return _leaves(load_json(text))
        except (ValueError, RecursionError) as error:
            raise Error(f"the value is not JSON: {error}") from None
    # Lists come in the syntax of many languages, and only their numbers matter.
    return re.findall(r"""[^][()\s,:;"']+""", text)


def _number(word: str) -> int:
    try:
        return int(word, 10 if word.isdigit() else 16)
    except ValueError:
        raise Error(f"{word[:40]!r} is no number, in decimal or hex") from None


def _as_bytes(words: list[str], is_a_list: bool) -> bytes:
    """One run of hex, perhaps with spaces in it, or a list of bytes. Or else nothing."""
    with suppress(ValueError):
        if is_a_list and len(words) > 1:
            return bytes(map(_number, words)) if len(words) > 12 else b""
        return bytes.fromhex("".join(word.lower().removeprefix("0x") for word in words))
    return b""


def identify(text: str) -> list[str]:
    """Each thing that this hex, JSON or list of numbers could be, on a built-in curve."""
    if len(text) > LONGEST_TEXT:
        raise Error(f"the value is too long: the limit is {LONGEST_TEXT:,} characters")
    words = _words(text.strip())
    data = _as_bytes(words, is_a_list="," in text)
    if not data and len(words) < 2:
        raise Error("the value is neither whole bytes of hex nor a list of numbers")
    numbers = [_number(word) for word in words] if len(words) > 1 else []
    found = [
        line
        for target in map(Target.of, curve_names())
        for line in (*_from_bytes(target, data), *_from_numbers(target, numbers))
    ]
    # Half of all x's are on a curve, so a point outside the subgroup is the weakest of guesses.
    return sorted(dict.fromkeys(found), key=lambda line: ("outside" in line, "a member" in line))
