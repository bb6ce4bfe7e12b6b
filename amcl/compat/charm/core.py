"""The functions of Charm's compiled module `charm.core.math.pairing`."""

import binascii
from base64 import b64decode, b64encode
from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import Any

from ... import DecodeError, Error
from ...rng import Drbg
from .elements import G1, G2, GT, ZR, describe, pairing, pc_element
from .integers import integer

__all__ = [
    *("pairing", "pc_element", "ZR", "G1", "G2", "GT", "init", "random", "order", "ismember"),
    *("pair", "H", "hashPair", "serialize", "deserialize"),
    *("InitBenchmark", "StartBenchmark", "EndBenchmark"),
    *("GetBenchmark", "GetGeneralBenchmarks", "GetGranularBenchmarks"),
    *("CpuTime", "RealTime", "Add", "Sub", "Mul", "Div", "Exp", "Pair", "Granular"),
]

CpuTime, RealTime, Granular = "CpuTime", "RealTime", "Granular"
Add, Sub, Mul, Div, Exp, Pair = "Add", "Sub", "Mul", "Div", "Exp", "Pair"

_DST = b"AMCL-CHARM-V01"


def _element(value: object, function: str) -> pc_element:
    if not isinstance(value, pc_element):
        raise TypeError(f"{function} takes an element of ZR, G1, G2 or GT, not {describe(value)}")
    return value


def init(group: pairing, kind: int, value: pc_element | integer | int = 0) -> pc_element:
    """Make an element of ZR with this value, or the identity of G1, G2 or GT."""
    native = group.native(kind)
    element = pc_element(group, kind, native.zero if kind == ZR else native.identity)
    element.set(int(value) if isinstance(value, integer) else value)
    return element


def draws(group: pairing, kind: int, count: int, seed: int | None) -> tuple[pc_element, ...]:
    """Unlike Charm's, a seed fixes only these, and not every later secret of the program."""
    if seed is not None and not isinstance(seed, int):
        raise TypeError(f"a seed is an int, not {describe(seed)}")
    rng = None if seed is None or seed < 0 else Drbg(b"%d %d" % (seed, kind), personalization=_DST)
    native = group.native(kind)
    return tuple(pc_element(group, kind, native.random(rng=rng)) for _ in range(count))


def random(group: pairing, kind: int, seed: int | None = None) -> pc_element:
    """Draw a random element of ZR, G1, G2 or GT. The same seed always gives the same element."""
    return draws(group, kind, 1, seed)[0]


def order(group: pairing) -> int:
    """Return the prime order of the groups."""
    return group.curve.r


def ismember(group: pairing, element: pc_element) -> bool:
    """Return whether the element is on this group's curve. It always lies in its subgroup."""
    return _element(element, "ismember").group.curve is group.curve


# Pairings


def _in_order(group: pairing, left: object, right: object) -> tuple[Any, Any]:
    if not (isinstance(left, pc_element) and isinstance(right, pc_element)):
        raise TypeError(f"pair takes two elements, not {describe(left)} and {describe(right)}")
    E, P, Q = group.curve, left.value, right.value
    if type(P) is E.G1 and type(Q) is E.G2:
        return P, Q
    if type(Q) is E.G1 and type(P) is E.G2:
        return Q, P
    raise Error(f"pair takes {E.name} G1 and G2, not {describe(left)} and {describe(right)}")


def pair(
    left: pc_element | Sequence[pc_element],
    right: pc_element | Sequence[pc_element],
    group: pairing | None = None,
) -> pc_element:
    """Compute the pairing of two elements, given in either order.

    Two lists give the product of their pairings, which Charm's benchmark does not count.
    """
    if isinstance(left, pc_element):
        group = left.group
        return group.result("Pair", GT, group.curve.pairing(*_in_order(group, left, right)))
    if not (isinstance(left, Sequence) and isinstance(right, Sequence)):
        raise TypeError(f"pair takes two elements, not {describe(left)} and {describe(right)}")
    if len(left) != len(right) or not left:
        raise Error(f"the lists need one length above 0, not {len(left)} and {len(right)}")
    group = group or _element(left[0], "pair").group
    pairs = [_in_order(group, P, Q) for P, Q in zip(left, right, strict=True)]
    return pc_element(group, GT, group.curve.multi_pairing(pairs))


# Bytes


def _format(native: Any) -> str:
    """The curve's usual format for points, but Ethereum's cannot compress them."""
    name: str = next(name for name in native.formats() if name != "evm")
    return name


def _bytes_of(element: pc_element, compression: bool = True) -> bytes:
    value = element.value
    options = (_format(value), bool(compression)) if element.type in (G1, G2) else ()
    data: bytes = value.to_bytes(*options)
    return data


def serialize(element: pc_element, compression: bool = True) -> bytes:
    """Encode an element as the number of its type, a colon, and its value in base64."""
    data = _bytes_of(_element(element, "serialize"), compression)
    return b"%d:%s" % (element.type, b64encode(data))


def deserialize(group: pairing, data: bytes, compression: bool = True) -> pc_element:
    """Decode what `serialize` wrote, compressed or not, and check that it lies in its group."""
    if not isinstance(data, bytes):
        raise TypeError(f"deserialize takes bytes, not {describe(data)}")
    if data[:2] not in (b"0:", b"1:", b"2:", b"3:"):
        raise DecodeError(f"an element starts with 0:, 1:, 2: or 3:, not with {data[:2]!r}")
    try:
        encoding = b64decode(data[2:].rstrip(), validate=True)
    except binascii.Error as error:
        raise DecodeError(f"an element's value is not in base64: {error}") from None
    native = group.native(kind := int(data[:1]))
    options = (_format(native),) if kind in (G1, G2) else ()
    return pc_element(group, kind, native.from_bytes(encoding, *options))


# Hashing


def _framed(item: object) -> bytes:
    """Each item carries its sort and its length, so that no two lists give the same bytes."""
    if isinstance(item, pc_element):
        # On a symmetric curve, an element of G2 hashes as its equal in G1 does.
        sort, data = type(item.value).__name__.encode(), _bytes_of(item)
    elif isinstance(item, str | bytes | bytearray):
        sort, data = b"bytes", item.encode() if isinstance(item, str) else bytes(item)
    elif isinstance(item, int | integer):
        sort, data = b"int", b"%x" % int(item)
    elif isinstance(item, list | tuple):
        sort, data = b"list", b"".join(map(_framed, item))
    elif isinstance(item, dict):
        sort, data = b"dict", b"".join(sorted(map(_framed, item.items())))
    else:
        rule = "hash takes text, bytes, ints, elements, and lists, tuples or dicts of them"
        raise TypeError(f"{rule}, not {describe(item)}")
    return b"%s %d %s" % (sort, len(data), data)


def H(group: pairing, message: object, kind: int = ZR) -> pc_element:
    """Hash to ZR, G1 or G2 by RFC 9380. A single item hashes as a list of that one item does."""
    native = group.native(kind)
    if kind == GT:
        raise Error("nothing hashes to GT; hash to G1, and pair the result")
    data = _framed(message if isinstance(message, list | tuple) else [message])
    return pc_element(
        group, kind, (native.hash if kind == ZR else native.hash_to_curve)(data, _DST)
    )


def hashPair(element: pc_element, label: int = 0) -> bytes:
    """Hash an element with SHA-256, and return the 64 hexadecimal digits as bytes."""
    return sha256(_DST + _framed([label, _element(element, "hashPair")])).hexdigest().encode()


# Benchmarks


def InitBenchmark(group: pairing) -> bool:
    return group.benchmark.init()


def StartBenchmark(group: pairing, options: Iterable[str]) -> bool:
    return group.benchmark.start(options)


def EndBenchmark(group: pairing) -> bool:
    return group.benchmark.end()


def GetBenchmark(group: pairing, option: str) -> float:
    return group.benchmark.one(option)


def GetGeneralBenchmarks(group: pairing) -> Any:
    return group.benchmark.general()


def GetGranularBenchmarks(group: pairing) -> Any:
    return group.benchmark.granular()
