"""Cases for hashing and mapping to a curve, by RFC 9380."""

from collections.abc import Iterable, Iterator
from typing import Any

from amcl_reference.hashing.maps import element
from amcl_reference.hashing.suites import suite_of

from ..operations import LONGEST_TAG
from ..target import Target
from ..wire import GROUPS
from .encodings import roots_of_cubic
from .family import MESSAGE_LENGTHS, RANDOM, Family, drawn, listed, message
from .fields import sparse, special_values, uniform

_TAG = b"AMCL-CHECK-V1"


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


def families(target: Target, seed: int, op: str) -> Iterator[Family]:
    kind, _, name = op.partition(".")
    if kind in GROUPS and name == "hash":
        yield listed("message lengths", MESSAGE_LENGTHS, lambda rng, n: [rng.randbytes(n), _TAG])
        lengths = (1, 16, 127, 128, LONGEST_TAG, LONGEST_TAG + 1, 1000)
        yield listed("tag lengths", lengths, lambda rng, n: [message(rng), rng.randbytes(n)])
        yield listed("zero bytes", (1, 32), lambda rng, n: [bytes(n), _TAG + bytes(n) + _TAG])
        yield drawn(RANDOM, 20, lambda rng: [message(rng), _TAG])
    if kind in GROUPS and name == "map":
        F = getattr(target.core, GROUPS[kind]).field
        group = getattr(target.reference, GROUPS[kind]).ambient
        yield listed("exceptional inputs", _exceptional(group), lambda rng, u: [u])
        if inputs := _to_order_two(group):
            yield listed("points of order 2", inputs, lambda rng, u: [u])
        yield listed("special values", special_values(F)[1:], lambda rng, u: [u])
        if F.degree > 1:
            yield drawn("sparse elements", 20, lambda rng: [sparse(rng, F)])
        yield drawn(RANDOM, 20, lambda rng: [uniform(rng, F)])
