"""Counting the pairings and group operations that a scheme takes, as a paper's table does."""

# While a count is open, the methods below are replaced by ones that report to it, so the package
# pays nothing at other times. Work that must not be counted calls below these methods.

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import wraps
from threading import local
from typing import Any

from . import _batches
from ._batches import in_threads
from ._locks import ForkSafeLock
from ._native import TargetGroup
from .algebra import points
from .algebra.gt import GTElement
from .algebra.hashing import Hasher
from .algebra.pairing import PairingCurve
from .algebra.point_vectors import PointVector
from .algebra.points import BasePoint, CurvePoint, SubgroupPoint
from .bls import Scheme

__all__ = ["OPERATIONS", "Counts", "count"]

OPERATIONS = (
    *("pairing", "final exp"),
    *(f"{group} {verb}" for group in ("G", "G1", "G2") for verb in ("mul", "msm", "add", "hash")),
    *("GT pow", "GT mul"),
)
"""The name of every operation that is counted, such as "pairing", "G1 mul" or "GT pow"."""


class Counts(Mapping[str, int]):
    """A mapping from the name of an operation to how often it ran.

    It lists only the operations that ran, and gives 0 for the others.
    """

    def __init__(self) -> None:
        self._tally: Counter[str] = Counter()

    def __getitem__(self, operation: str) -> int:
        if operation not in OPERATIONS:
            raise KeyError(f"{operation!r} is not counted; choose from: {', '.join(OPERATIONS)}")
        return self._tally[operation]

    def __iter__(self) -> Iterator[str]:
        return (operation for operation in OPERATIONS if self._tally[operation])

    def __contains__(self, operation: object) -> bool:
        return operation in [*self]

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __repr__(self) -> str:
        return f"Counts({dict(self)})"

    def __str__(self) -> str:
        return "\n".join(f"{name:<10}{n:>8,}" for name, n in self.items()) or "no operations"


# What each call is worth. These take the call's result, and then its arguments.

Work = Mapping[str, int]


def _in(kind: Any, **verbs: int) -> Counter[str]:
    """Any point of a curve or a twist counts as a member of its subgroup."""
    group = getattr(kind, "subgroup", kind).__name__
    return Counter({f"{group} {verb}": n for verb, n in verbs.items()})


def _one(verb: str) -> Callable[..., Work]:
    return lambda result, value, *_: _in(type(value), **{verb: 1})


def _one_in_each_place(verb: str) -> Callable[..., Work]:
    return lambda result, vector, *_: _in(vector._item_type, **{verb: len(result)})


def _hashes(result: list[bytes], hasher: Hasher, msgs: Any, dst: Any, expand: Any, *_: Any) -> Work:
    """With a function to expand them, the messages were counted one by one."""
    return _in(hasher._group, hash=0 if callable(expand) else len(result))


def _signature(result: Any, bls: Scheme, *_: Any) -> Work:
    return _in(bls._signatures, hash=1, mul=1) + _in(bls._keys, mul=int(bls.mode == "aug"))


def _verification(bls: Scheme, keys: list[bytes]) -> Counter[str]:
    pairings = Counter({"pairing": len(keys) + 1, "final exp": 1} if keys else {})
    return pairings + _in(bls._signatures, hash=len(keys))


def _batch(result: bool, bls: Scheme, keys: list[bytes], *_: Any) -> Work:
    weighting = _in(bls.curve.G1, mul=len(keys)) + _in(bls._signatures, mul=len(keys), msm=1)
    return _verification(bls, keys) + weighting if keys else {}


# Where it can be, the method is a private one, to which a program holds no earlier reference.
_WORTH: dict[tuple[Any, str], Callable[..., Work]] = {
    (PairingCurve, "_product"): lambda result, E, pairs, *_: {"pairing": len(pairs)},
    (TargetGroup, "miller_loop"): lambda *_: {"pairing": 1},
    # Each final exponentiation asks once for its convention's power.
    (PairingCurve, "_correction"): lambda *_: {"final exp": 1},
    (GTElement, "__pow__"): _one("pow"),
    (GTElement, "__mul__"): _one("mul"),
    (GTElement, "__truediv__"): _one("mul"),
    (BasePoint, "__add__"): _one("add"),
    (BasePoint, "__sub__"): _one("add"),
    (SubgroupPoint, "_times"): _one("mul"),
    (CurvePoint, "_times"): _one("mul"),
    (SubgroupPoint, "batch_mul"): lambda result, P, *_: _in(type(P), mul=len(result)),
    (points, "sum_of_multiples"): lambda result, Ps, *_: _in(type(result), mul=len(Ps), msm=1),
    (PointVector, "times"): _one_in_each_place("mul"),
    (PointVector, "_add"): _one_in_each_place("add"),
    (PointVector, "sum"): lambda result, Ps: _in(type(result), add=max(len(Ps) - 1, 0)),
    (Hasher, "hash"): lambda result, hasher, *_: _in(hasher._group, hash=1),
    (Hasher, "hash_all"): _hashes,
    (Scheme, "_sign"): _signature,
    (Scheme, "_quotient_is_1"): lambda result, bls, _, keys, *rest: _verification(bls, keys),
    (Scheme, "_batch_is_right"): _batch,
}


class _ThisThread(local):
    counts: tuple[Counts, ...] = ()


_here, _lock = _ThisThread(), ForkSafeLock()
_open: set[int] = set()
"""The id of each count that is open, in any thread."""


@contextmanager
def _reporting_to(counts: tuple[Counts, ...]) -> Iterator[None]:
    before, _here.counts = _here.counts, counts
    try:
        yield
    finally:
        _here.counts = before


def _reporting(method: Callable[..., Any], worth: Callable[..., Work]) -> Callable[..., Any]:
    @wraps(method)
    def counted(*arguments: Any, **options: Any) -> Any:
        result = method(*arguments, **options)
        for counts in _here.counts if result is not NotImplemented else ():
            with _lock.in_this_process():
                counts._tally.update(worth(result, *arguments))
        return result

    return counted


def _in_threads(function: Callable[[Any], Any], arguments: Iterable[Any]) -> list[Any]:
    """The threads that amcl starts for a call report where their caller does."""
    counts = _here.counts
    return in_threads(lambda argument: _reporting_to(counts)(function)(argument), arguments)


_REPORTING = {place: _reporting(vars(place[0])[place[1]], worth) for place, worth in _WORTH.items()}
_REPORTING[_batches, "in_threads"] = _in_threads
_ORIGINALS = {(owner, name): vars(owner)[name] for owner, name in _REPORTING}


def _use(methods: Mapping[tuple[Any, str], object]) -> None:
    for (owner, name), method in methods.items():
        # The types of values refuse a plain assignment.
        (type.__setattr__ if isinstance(owner, type) else setattr)(owner, name, method)


@contextmanager
def count() -> Iterator[Counts]:
    """Count this thread's pairings and group operations, within `with amcl.count() as c:`.

    Then `c["pairing"]` or `c["G1 mul"]` is a number, and `print(c)` gives the table.
    """
    counts = Counts()
    try:
        with _lock.in_this_process():
            _open.add(id(counts))
            _use(_REPORTING)
        _here.counts += (counts,)
        yield counts
    finally:
        # The counts of coroutines may end in any order.
        _here.counts = tuple(each for each in _here.counts if each is not counts)
        with _lock.in_this_process():
            _open.discard(id(counts))
            if not _open:
                _use(_ORIGINALS)
