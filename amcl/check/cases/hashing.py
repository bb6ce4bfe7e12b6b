"""Cases for expanding a message, and for hashing and mapping to a curve, by RFC 9380."""

from collections.abc import Iterable, Iterator
from itertools import product
from random import Random
from typing import Any

from amcl_reference.hashing.maps import element
from amcl_reference.hashing.suites import suite_of

from ..operations import LONGEST_TAG
from ..subjects.hashing import LONGEST_OUTPUTS
from ..target import Target
from ..wire import GROUPS
from .encodings import roots_of_cubic
from .family import MESSAGE_LENGTHS, RANDOM, Family, drawn, listed, message
from .fields import sparse, special_values, uniform

_TAG = b"AMCL-CHECK-V1"
# On bls12_381, SSWU sends these into the kernel of G1's isogeny, whose formula then divides by 0.
_TO_THE_KERNEL = (
    0x0598C1367BBD9D3B73DFEFB263A117BCDBCB4C7A282897D4A20589AD2EA80DA73B23A465E2C291E7EF0FDE593438F513,
    0x0998E1E079710A43D477D37AB7F0C430D601A85B9E8E6DBC808410DFD7DC5A5976E3BC7792CB83163665DF3D00F0377C,
    0x0A2605E5991FCF3E63728A7A1468D79BACAA5F23F3816AADCD38EFDD330C6D4F5BBF450F92156E0E23E16E3252BCD042,
)
_TAG_LENGTHS = (1, 16, 127, 128, LONGEST_TAG, LONGEST_TAG + 1, 1000)


def _roots(squares: Iterable[Any]) -> list[Any]:
    roots = [square.sqrt() for square in squares if square.is_square()]
    return [*roots, *(-root for root in roots)]


def _exceptional(group: Any) -> list[Any]:
    """The inputs at which the suite's map would divide by 0. `group` is the reference's."""
    suite: Any = suite_of(group)
    z = element(group.field, suite.z)
    squares = (
        [1 / group._y_squared(z), -1 / group._y_squared(z)] if suite.map == "SVDW" else [-1 / z]
    )
    return [group.field(0), *_roots(squares)]


def _to_order_two(group: Any) -> list[Any]:
    """With an isogeny of degree 2, the inputs that SSWU sends to a y of 0, as its kernel has."""
    suite: Any = suite_of(group)
    if not (isogeny := suite.isogeny) or len(isogeny.x_den) != 2:
        return []
    numbers = isogeny.a, isogeny.b, suite.z, isogeny.x_den[0]
    a, b, z, constant = (element(group.field, n) for n in numbers)
    # SSWU's first x is -(b / a)(1 + 1 / (t^2 + t)), where t = z u^2.
    discriminants = (1 - 4 * b / (a * x + b) for x in roots_of_cubic(a, -constant))
    return _roots((root - 1) / (2 * z) for root in _roots(discriminants))


def _messages_and_tags(*rest: int) -> Iterator[Family]:
    """`rest` ends the arguments of each case."""

    def sized(rng: Random, lengths: tuple[int, int]) -> list[Any]:
        return [*map(rng.randbytes, lengths), *rest]

    yield listed("message lengths", MESSAGE_LENGTHS, lambda rng, n: [rng.randbytes(n), _TAG, *rest])
    yield listed("tag lengths", _TAG_LENGTHS, lambda r, n: [message(r), r.randbytes(n), *rest])
    yield listed("zero bytes", (1, 32), lambda rng, n: [bytes(n), _TAG + bytes(n) + _TAG, *rest])
    # A fault in long tags alone is met first in "tag lengths", and so takes its name.
    crossed = [(n, tag) for tag in (1, 128, LONGEST_TAG, LONGEST_TAG + 1) for n in (0, 1000)]
    yield listed("edge messages with edge tags", crossed, sized)


def _expansions(hash: str) -> Iterator[Family]:
    longest = LONGEST_OUTPUTS[hash]

    def of_length(rng: Random, length: int) -> list[Any]:
        return [message(rng), _TAG, length]

    def with_tag(rng: Random, lengths: tuple[int, int]) -> list[Any]:
        return [message(rng), rng.randbytes(lengths[0]), lengths[1]]

    yield from _messages_and_tags(96)
    # Around a digest, SHAKE's rates, a length of two bytes, and a counter's top bit.
    ends = (1, 32, 64, 128, 136, 168, 256, 512, 127 * 32, 127 * 64)
    yield listed("output lengths", [n + d for n in ends for d in (-1, 0, 1)], of_length)
    yield listed("the longest outputs", (longest, longest - 1, longest - 32), of_length)
    beyond = {longest + 1, longest + 32, longest + 64, 65536, 65536 + 32}
    yield listed("outputs that are too long", sorted(beyond), of_length)
    crossed = [*product((LONGEST_TAG, LONGEST_TAG + 1), (1, 32, 256, 257 * 16))]
    yield listed("edge tags with edge outputs", crossed, with_tag)
    yield drawn(RANDOM, 10, lambda rng: of_length(rng, rng.randrange(1, 256)))


def families(target: Target, seed: int, op: str) -> Iterator[Family]:
    kind, _, name = op.partition(".")
    if kind == "expand_message":
        yield from _expansions(name)
    if kind in GROUPS and name in ("hash", "encode_to_curve"):
        yield from _messages_and_tags()
        yield drawn(RANDOM, 20, lambda rng: [message(rng), _TAG])
    if kind in GROUPS and name == "map":
        F = getattr(target.core, GROUPS[kind]).field
        group = getattr(target.reference, GROUPS[kind]).ambient
        yield listed("exceptional inputs", _exceptional(group), lambda rng, u: [u])
        if inputs := _to_order_two(group):
            yield listed("points of order 2", inputs, lambda rng, u: [u])
        if kind == "g1" and target.is_published("bls12_381"):
            yield listed("inputs that map to the identity", _TO_THE_KERNEL, lambda rng, u: [F(u)])
        yield listed("special values", special_values(F)[1:], lambda rng, u: [u])
        if F.degree > 1:
            yield drawn("sparse elements", 20, lambda rng: [sparse(rng, F)])
        yield drawn(RANDOM, 20, lambda rng: [uniform(rng, F)])
