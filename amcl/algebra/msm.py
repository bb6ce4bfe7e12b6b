"""Multi-scalar multiplication, and how threads and other machines share it."""

from __future__ import annotations

from collections.abc import Iterable
from threading import Event
from typing import TYPE_CHECKING, Any

from .._batches import in_parts, thread_count
from .._native import Array
from .._progress import Progress
from ..errors import Error
from .scalars import Scalar, all_reduced
from .vectors import Vector

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

    from .point_vectors import PointVector

_FEWEST_IN_A_THREAD = 64
# A few threads share the scalars' windows, though each then reads every point. More share the
# points, though each then has every window's buckets to sum.
_MOST_SHARING_WINDOWS = 4
_TASKS = 64
_FEWEST_IN_A_TASK, _MOST_IN_A_TASK = 1 << 12, 1 << 18
_MOST_TASKS_WAITING = 64


def _packed(points: PointVector[Any], scalars: Iterable[Scalar]) -> Array:
    Fr = points.curve.Fr
    if isinstance(scalars, Vector):
        data = Fr.vector(scalars).to_bytes()
    else:
        data = b"".join(all_reduced(points.curve, scalars))
    return Array.of(Fr.byte_length(), data)


def sum_of_multiples(
    points: PointVector[Any],
    scalars: Iterable[Scalar],
    secret: bool,
    threads: int,
    executor: Executor | None,
) -> Any:
    multipliers, threads = _packed(points, scalars), thread_count(threads)
    if len(points) != multipliers.count:
        raise Error(f"msm got {len(points)} points but {multipliers.count} scalars")
    if executor is None:
        return points._item_type._wrap(_in_threads(points, multipliers, secret, threads))
    return _on_executor(points, multipliers, secret, threads, executor)


def _in_threads(points: PointVector[Any], multipliers: Array, secret: bool, threads: int) -> bytes:
    threads = max(1, min(threads, len(points) // _FEWEST_IN_A_THREAD))
    native, abandoned = points._native(), Event()

    def of_part(part: slice) -> bytes:
        arrays = points._array, multipliers, range(len(points))[part]
        if secret:
            return native.secret_msm(*arrays, abandoned)
        return native.msm_vartime(*arrays, 1, abandoned)

    try:
        if not secret and threads <= _MOST_SHARING_WINDOWS:
            places = range(len(points))
            return native.msm_vartime(points._array, multipliers, places, threads, abandoned)
        return native.sum(in_parts(of_part, len(points), threads, _FEWEST_IN_A_THREAD))
    finally:
        abandoned.set()  # after Ctrl-C, this stops the other threads


def _task(group: Any, coordinates: bytes, scalars: bytes, secret: bool, threads: int) -> Any:
    """The points were members when they left, and testing that again would outlast the sum."""
    points = group.Vector._from_stored(coordinates, check=False)
    multipliers = Array.of(group.curve.Fr.byte_length(), scalars)
    return group._wrap(_in_threads(points, multipliers, secret, threads))


def _on_executor(
    points: PointVector[Any], multipliers: Array, secret: bool, threads: int, executor: Executor
) -> Any:
    """Only so many tasks wait at once, which bounds the memory that their bytes take."""
    if not hasattr(executor, "submit"):
        raise TypeError(f"executor is a concurrent.futures executor, not {type(executor).__name__}")
    group, count = points._item_type, len(points)
    length = min(max(-(-count // _TASKS), _FEWEST_IN_A_TASK), _MOST_IN_A_TASK)
    # The tasks and their sum stay below the public calls, or `amcl.count` would see them twice.
    total = group.identity._data
    waiting: list[Future[Any]] = []
    try:
        with Progress("summing", -(-count // length)) as progress:
            for at in range(0, count, length):
                part = range(count)[at : at + length]
                data = points[at : at + length]._to_stored(), multipliers.every(part).to_bytes()
                waiting.append(executor.submit(_task, group, *data, secret, threads))
                while len(waiting) > (_MOST_TASKS_WAITING if part.stop < count else 0):
                    total = group._group.add(total, waiting[0].result()._data)
                    del waiting[0]
                    progress.advance()
    finally:
        for future in waiting:
            future.cancel()
    return group._wrap(total)
