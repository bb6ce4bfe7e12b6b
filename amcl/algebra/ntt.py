"""Roots of unity, and the transform from a polynomial's coefficients to its values at them."""

from __future__ import annotations

from functools import cache, lru_cache
from itertools import count
from operator import index
from typing import TYPE_CHECKING, Any, TypeVar, cast

from .._batches import in_threads, thread_count
from ..errors import Error
from .sequences import checked_length

if TYPE_CHECKING:
    from .._native import Array
    from .prime_fields import ModularElement
    from .vectors import Vector

M = TypeVar("M", bound="ModularElement")

_SMALL = 1000
_FEWEST_IN_A_THREAD = 1 << 13


@cache
def _smooth_roots(p: int) -> tuple[int, int]:
    """The part of p - 1 made of small primes, and the least g that is no power by any of them.

    That g is nearly always the least primitive root, which other libraries use.
    """
    rest, primes = p - 1, []
    for prime in range(2, _SMALL):
        primes += [prime] * (rest % prime == 0)
        while rest % prime == 0:
            rest //= prime
    g = next(g for g in count(2) if all(pow(g, (p - 1) // prime, p) != 1 for prime in primes))
    return (p - 1) // rest, g


def longest_ntt(p: int) -> int:
    return (p - 1) & (1 - p)


@lru_cache(maxsize=256)
def root_of_unity(field: type[M], n: int) -> M:
    smooth, g = _smooth_roots(field.modulus)
    if n < 1 or smooth % n:
        raise Error(
            f"{field._label()} has no root of unity of that order: it must divide the modulus less "
            f"1, with no prime factor above 1,000. The largest power of 2 is "
            f"{longest_ntt(field.modulus)}"
        )
    return field(g) ** ((field.modulus - 1) // n)


def checked_root(field: type[M], n: int, given: M | int | None) -> M:
    """The root for a transform of n values."""
    if n & (n - 1) or not 0 < n <= longest_ntt(field.modulus):
        raise Error(
            f"an NTT in {field._label()} takes a power of 2 values, up to "
            f"{longest_ntt(field.modulus)}, not {n}"
        )
    if given is None:
        return cast("M", root_of_unity(field, n))
    root = field(given)
    if root ** (n // 2) != field(-1) if n > 1 else root != field(1):
        raise Error(f"for {n} values the root must have order {n}, and {root!r} does not")
    return root


@lru_cache(maxsize=256)
def _constants(field: Any, root: Any, n: int, inverse: bool) -> tuple[Array, Array | None]:
    """The root and the scale, as the kernel takes them."""
    lone = field.Vector._lone
    return (lone(root.inverse()), lone(field(n).inverse())) if inverse else (lone(root), None)


def _transform(v: Vector[M], root: Array, scale: Array | None, threads: int) -> Vector[M]:
    """A long transform is split by its first butterflies, for threads and for Ctrl-C."""
    bulk, half = v._bulk(), len(v) // 2
    if len(v) <= bulk.longest_ntt and (threads == 1 or half < _FEWEST_IN_A_THREAD):
        return v._of(bulk.ntt(v._array, root, scale))
    square = bulk.apply("MUL", root, root)

    def of_half(start: int) -> Vector[M]:
        values = _transform(v[start::2], square, scale, max(1, threads // 2))
        return values * v._of(bulk.powers(root, half)) if start else values

    even, odd = in_threads(of_half, (0, 1)) if threads > 1 else map(of_half, (0, 1))
    return v._concat([even + odd, even - odd], bulk.size)


def transform(
    v: Vector[M],
    inverse: bool = False,
    root: M | int | None = None,
    coset: M | int | None = None,
    size: int | None = None,
    threads: int = 1,
) -> Vector[M]:
    field, n = v._item_type, len(v) if size is None else index(size)
    if n < len(v):
        raise Error(f"size is {n:,}, but there are {len(v):,} values")
    constants = _constants(field, checked_root(field, n, root), n, bool(inverse))
    if coset is not None and not field(coset):
        raise Error("coset must not be 0")
    if coset is not None and not inverse:
        v *= field.powers(coset, len(v))
    if n > len(v):
        v = v._of(v._array.padded(0, checked_length(n, "size") - len(v)))
    v = _transform(v, *constants, thread_count(threads))
    return v * field.powers(field(coset).inverse(), n) if coset is not None and inverse else v
