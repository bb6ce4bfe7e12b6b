"""Fr, with what it does to many elements at once."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from itertools import count
from operator import index
from typing import TYPE_CHECKING, Any, ClassVar

from .._batches import require_many
from .._native import Refused
from .._native.arrays import Arrays
from ..errors import Error
from .fields import PrimeFieldElement
from .scalars import Scalar, reduced

if TYPE_CHECKING:
    from typing_extensions import Self

_SMALL = 1000


@cache
def _smooth_roots(r: int) -> tuple[int, int]:
    """The part of r - 1 made of small primes, and the least g that is no power by any of them.

    That g is nearly always the least primitive root, which other libraries use.
    """
    rest, primes = r - 1, []
    for prime in range(2, _SMALL):
        primes += [prime] * (rest % prime == 0)
        while rest % prime == 0:
            rest //= prime
    g = next(g for g in count(2) if all(pow(g, (r - 1) // prime, r) != 1 for prime in primes))
    return (r - 1) // rest, g


class ScalarElement(PrimeFieldElement):
    """An integer mod r, the order of the curve's group."""

    __slots__ = ()
    _arrays: ClassVar[Arrays]

    @classmethod
    def _pack(cls, values: Iterable[Any]) -> bytes:
        require_many(values, "scalar")
        curve = cls.curve
        return b"".join([v._data if type(v) is cls else reduced(curve, v) for v in values])

    @classmethod
    def _unpack(cls, data: bytes) -> list[Self]:
        size, wrap = cls._field.size, cls._wrap
        return [wrap(data[at : at + size]) for at in range(0, len(data), size)]

    @classmethod
    def _longest_ntt(cls) -> int:
        return (cls.modulus - 1) & (1 - cls.modulus)

    @classmethod
    def root_of_unity(cls, n: int) -> Self:
        """An element of order n, which divides r - 1 and has no prime factor above 1,000.

        The root for n is the square of that for 2 n. On bls12_381 they are Ethereum's.
        """
        smooth, g = _smooth_roots(cls.modulus)
        if (n := index(n)) < 1 or smooth % n:
            raise Error(
                f"{cls._label()} has no root of unity of that order: it must divide r - 1, with no "
                f"prime factor above 1,000. The largest power of 2 is {cls._longest_ntt()}"
            )
        return cls(g) ** ((cls.modulus - 1) // n)

    @classmethod
    def _root_of_order(cls, n: int, given: Scalar) -> Self:
        """In: n is a power of 2."""
        root = cls._wrap(reduced(cls.curve, given))
        if root ** (n // 2) != cls(-1) if n > 1 else root != cls(1):
            raise Error(f"for {n} values the root must have order {n}, and {root!r} does not")
        return root

    @classmethod
    def _transform(cls, data: bytes, inverse: bool, given_root: Scalar | None = None) -> bytes:
        n = cls._arrays.count(data)
        if n & (n - 1) or not 0 < n <= cls._longest_ntt():
            raise Error(
                f"an NTT in {cls._label()} takes a power of 2 values, up to {cls._longest_ntt()}, "
                f"not {n}"
            )
        root = cls.root_of_unity(n) if given_root is None else cls._root_of_order(n, given_root)
        if not inverse:
            return cls._arrays.ntt(data, root._data)
        scaled = cls._arrays.apply("mul", data, cls(n).inverse()._data)
        return cls._arrays.ntt(scaled, root.inverse()._data)

    @classmethod
    def ntt(
        cls, values: Iterable[Scalar], inverse: bool = False, root: Scalar | None = None
    ) -> list[Self]:
        """Element i is the polynomial with these n coefficients at `root ** i`.

        The root has order n, and is `root_of_unity(n)` unless it is given.
        """
        return cls._unpack(cls._transform(cls._pack(values), inverse, root))

    @classmethod
    def batch_inverse(cls, values: Iterable[Scalar]) -> list[Self]:
        """The inverse of each, for one inversion and three products apiece."""
        data = cls._pack(values)
        try:
            return cls._unpack(cls._arrays.invert(data))
        except Refused:
            at = cls._unpack(data).index(cls(0))
        raise ZeroDivisionError(f"value {at} is 0, which has no inverse in {cls._label()}")

    @classmethod
    def lagrange(cls, xs: Iterable[Scalar], at: Scalar = 0) -> list[ScalarElement]:
        """The l_i with f(at) = the sum of l_i f(xs[i]), for every f of degree below len(xs)."""
        point, nodes = cls.curve.Fr(at), cls.curve.Fr._unpack(cls._pack(xs))
        vanishing, weights = cls.curve.Poly._barycentric(nodes)
        if point in nodes:
            return [cls(int(x == point)) for x in nodes]
        value, inverses = vanishing(point), cls.batch_inverse(point - x for x in nodes)
        return [value * w * inverse for w, inverse in zip(weights, inverses, strict=True)]
