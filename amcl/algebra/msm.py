"""Multi-scalar multiplication, and how threads share it."""

from __future__ import annotations

from collections.abc import Iterable
from threading import Event
from typing import TYPE_CHECKING

from .._batches import at_index, in_parts, thread_count
from ..errors import Error
from .scalars import Scalar, all_reduced

if TYPE_CHECKING:
    from .points import SubgroupPoint

_FEWEST_IN_A_THREAD = 64
# A few threads share the scalars' windows, though each then reads every point. More share the
# points, though each then has every window's buckets to sum.
_MOST_SHARING_WINDOWS = 4


def _members(group: type[SubgroupPoint], points: Iterable[SubgroupPoint]) -> list[bytes]:
    points = list(points)
    members = [point._data for point in points if type(point) is group]
    if len(members) < len(points):
        index = [type(point) is group for point in points].index(False)
        error = group._wrong_type(f"msm takes points of {group._label()}", points[index])
        raise at_index(error, index, "point")
    return members


def sum_of_multiples(
    group: type[SubgroupPoint],
    points: Iterable[SubgroupPoint],
    scalars: Iterable[Scalar],
    secret: bool,
    threads: int,
) -> bytes:
    members, multipliers = _members(group, points), all_reduced(group.curve, scalars)
    if len(members) != len(multipliers):
        raise Error(f"msm got {len(members)} points but {len(multipliers)} scalars")
    threads = max(1, min(thread_count(threads), len(members) // _FEWEST_IN_A_THREAD))
    native, abandoned = group._group, Event()

    def of_part(part: slice) -> bytes:
        if secret:
            return native.secret_msm(members[part], multipliers[part], abandoned)
        return native.msm_vartime(members[part], multipliers[part], 1, abandoned)

    try:
        if not secret and threads <= _MOST_SHARING_WINDOWS:
            return native.msm_vartime(members, multipliers, threads, abandoned)
        return native.sum(in_parts(of_part, len(members), threads, _FEWEST_IN_A_THREAD))
    finally:
        abandoned.set()  # after Ctrl-C, this stops the other threads
