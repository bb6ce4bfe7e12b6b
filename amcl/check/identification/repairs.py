"""Common mistakes in writing a value, and how each is undone."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from .matches import CHANCE_BITS

_WRONG_ORDER = "the bytes of each number are in reverse order"
_SWAPPED_AXES = "x and y are swapped"
_SWAPPED_PARTS = "the two coefficients of {} are swapped"


class Repair(NamedTuple):
    data: bytes
    mistake: str
    is_telling: bool = False
    """Random bytes would hardly look like this mistake, whatever point they then give."""


def _swaps(items: list[Any], degree: int) -> Iterator[tuple[list[Any], str]]:
    """Of the coefficients of a point."""
    x, y, rest = items[:degree], items[degree : 2 * degree], items[2 * degree :]
    if degree == 2:
        yield x[::-1] + y + rest, _SWAPPED_PARTS.format("x")
    if degree == 2 and y:
        yield x + y[::-1] + rest, _SWAPPED_PARTS.format("y")
        yield x[::-1] + y[::-1] + rest, _SWAPPED_PARTS.format("x and of y")
    if y:
        yield y + x + rest, _SWAPPED_AXES


def _excess(name: str, n: int, p: int) -> str:
    times = abs(n // p)
    multiple = {1: "p"}.get(times, f"{times}p" if times < 100 else "a multiple of p")
    return f"{name} is not reduced (it is {'too small' if n < 0 else 'too large'} by {multiple})"


def _names(E: Any, count: int) -> list[str]:
    if count == 12:
        return [f"coefficient {place}" for place in range(12)]
    if count == 6 or (count == 4 and hasattr(E, "TwistPoint")):
        return [f"the {place} coefficient of {axis}" for axis in "xyz" for place in ("1st", "2nd")]
    return [*"xyzt"]


def repairs_of_numbers(
    E: Any, numbers: list[int], is_printed: bool
) -> Iterator[tuple[list[int], str]]:
    p, width, count = E.p, E.Fp.byte_length(), len(numbers)
    if count not in (2, 3, 4, 6, 12):
        return
    named = zip(_names(E, count), numbers, strict=False)
    if excesses := [_excess(name, n, p) for name, n in named if not 0 <= n < p]:
        yield [n % p for n in numbers], " and ".join(excesses)
    for degree in (1, 2) if count != 12 else ():
        if count % degree == 0 and count // degree in (2, 3, 4):
            yield from _swaps(numbers, degree)
    if is_printed and all(0 <= n < 1 << 8 * width for n in numbers):
        yield [int.from_bytes(n.to_bytes(width, "big"), "little") for n in numbers], _WRONG_ORDER


def _is_big_endian(G: Any, format: str, sample: bytes) -> bool:
    if G.curve.form != "weierstrass":
        return False
    x = G.from_bytes(sample, format).x.coeffs[0]
    return x.to_bytes(G.curve.Fp.byte_length(), "big")[1:] in sample


def _with_other_flags(data: bytes, mask: int, where: str) -> Iterator[Repair]:
    """The nearest first. No format uses other bits than the top three and the bottom three."""
    choices = {data[0] & ~mask | flags & mask for flags in (*range(8), *range(0, 256, 32))}
    for byte in sorted(choices - {data[0]}, key=lambda b: ((b ^ data[0]).bit_count(), b)):
        mistake = f"its flags are wrong (the {where} byte is {data[0]:02x}, not {byte:02x})"
        yield Repair(bytes([byte]) + data[1:], mistake)


def _repairs_from_the_top(G: Any, data: bytes, where: str) -> Iterator[Repair]:
    """Of bytes that start with their flags, and then have big-endian numbers."""
    p, degree, width = G.curve.p, G.field.degree, G.curve.Fp.byte_length()
    count = degree * (1 if len(data) < 2 * degree * width else 2)
    extra = int(len(data) == count * width + 1)  # a byte that holds only flags
    width = len(data[extra:]) // count  # EIP-2537 pads each number
    head = data[:extra]
    parts = [data[at : at + width] for at in range(extra, len(data), width)]
    spare = 0 if extra else min(3, 8 * width - p.bit_length())

    for flag_bits in range(spare, -1, -1):
        flags, first = divmod(int.from_bytes(parts[0], "big"), 1 << 8 * width - flag_bits)
        numbers = [first, *(int.from_bytes(part, "big") for part in parts[1:])]

        def joined(numbers: list[int], top: int = flags << 8 * width - flag_bits) -> bytes:
            flagged = numbers[0] | top, *numbers[1:]
            return head + b"".join(n.to_bytes(width, "big") for n in flagged)

        if (largest := max(numbers)) >= p:
            mistake = _excess("a coordinate", largest, p)
            is_telling = p <= largest < p + (p >> CHANCE_BITS)
            yield Repair(joined([n % p for n in numbers]), mistake, is_telling)
        step = 1 if where == "first" else -1  # to name x and y as they were written
        for swapped, mistake in _swaps(numbers[::step], degree):
            yield Repair(joined(swapped[::step]), mistake)
    yield Repair(data[::-1], "its bytes are in reverse order")
    yield Repair(head + b"".join(part[::-1] for part in parts), _WRONG_ORDER)
    if mask := 0xFF if extra else 0xFF00 >> spare & 0xFF:
        yield from _with_other_flags(data, mask, where)


def _identity_with_stray_bits(G: Any, format: str, data: bytes) -> Iterator[Repair]:
    """Its flags, and all but one of its other bytes."""
    for compressed in (True, False):
        try:
            identity = G.identity.to_bytes(format, compressed)
        except ValueError:
            continue
        if len(identity) == len(data) and max(identity) >= 0x40:
            strays = [at for at, byte in enumerate(identity) if data[at] != byte]
            if len(strays) == 1 and data[strays[0]] & identity[strays[0]] == identity[strays[0]]:
                yield Repair(identity, f"byte {strays[0]} has stray bits")


def repairs_of_bytes(G: Any, format: str, sample: bytes, data: bytes) -> Iterator[Repair]:
    """Each would give bytes of the sample's form."""
    lacks_a_byte = len(data) + 1 == len(sample) and len(data) % G.curve.Fp.byte_length() == 0
    if lacks_a_byte and format in ("sec1", "milagro"):
        for byte in (2, 4):
            yield Repair(bytes([byte]) + data, f"its first byte, such as {byte:02x}, is missing")
    if len(data) != len(sample):
        return
    yield from _identity_with_stray_bits(G, format, data)
    step, where = (1, "first") if _is_big_endian(G, format, sample) else (-1, "last")
    for repair in _repairs_from_the_top(G, data[::step], where):
        yield repair._replace(data=repair.data[::step])
