"""The number-theoretic transform in Fr. Each request has its root, so no convention is needed."""

from collections.abc import Iterator
from typing import Any

from ...algebra.ntt import longest_ntt
from ..target import Target
from .operation import Operation

SHORTEST_USEFUL = 8
"""A field with no transform of this length was not chosen for its roots."""


def _forward(E: Any, root: int, values: list[int]) -> Any:
    return E.Fr.ntt(values, root=root)


def _inverse(E: Any, root: int, values: list[int]) -> Any:
    return E.Fr.ntt(values, inverse=True, root=root)


def operations(target: Target) -> Iterator[Operation]:
    if longest_ntt(target.params.r) < SHORTEST_USEFUL:
        return
    # The length and the root must match, so neither can shrink. The root comes first, since an
    # adapter may read the first argument of any "fr" operation as an element.
    takes = "opaque", "opaque"
    rule = "Element i is the sum of values[j] root^(i j), with both lists in their natural order."
    yield Operation("fr.ntt", takes, "fr*", _forward, rule, is_addition=True)
    rule = "Element i is the sum of values[j] root^(-i j), divided by the number of values."
    yield Operation("fr.intt", takes, "fr*", _inverse, rule, is_addition=True)
