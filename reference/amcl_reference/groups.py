"""What follows from any group law on points, whatever the form of the curve."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable
from typing import ClassVar, TypeVar

from .errors import Error
from .fields import PrimeFieldElement
from .integers import prime_factors
from .values import Value, describe, is_integer, many

G = TypeVar("G", bound="GroupElement")
Scalar = PrimeFieldElement | int


class GroupElement(Value):
    """A member of an additive group of `group_order` elements."""

    __slots__ = ()
    group_order: ClassVar[int]
    """The number of points in the group."""

    @classmethod
    @abstractmethod
    def _neutral(cls: type[G]) -> G: ...

    @abstractmethod
    def _plus(self: G, other: G) -> G: ...

    @abstractmethod
    def __neg__(self: G) -> G: ...

    def is_identity(self) -> bool:
        """Return whether this is the neutral point of the group."""
        return self == self._neutral()

    def __add__(self: G, other: G) -> G:
        return self._plus(other) if type(other) is type(self) else NotImplemented

    def __radd__(self: G, other: int) -> G:
        """Take the 0 from which `sum` starts, and no other number."""
        return self if type(other) is int and other == 0 else NotImplemented

    def __sub__(self: G, other: G) -> G:
        return self._plus(-other) if type(other) is type(self) else NotImplemented

    def _times(self: G, n: int) -> G:
        """Double and add, from the top bit down. The time taken reveals n."""
        multiple = self._neutral()
        for bit in f"{n:b}":
            multiple = multiple._plus(multiple)
            if bit == "1":
                multiple = multiple._plus(self)
        return multiple

    def __mul__(self: G, scalar: Scalar) -> G:
        if not isinstance(scalar, self.curve.Fr) and not is_integer(scalar):
            return NotImplemented
        # By Lagrange's theorem, the order of the group sends every member to the identity.
        multiple = self._times(abs(int(scalar)) % self.group_order)
        return -multiple if int(scalar) < 0 else multiple

    def __rmul__(self: G, scalar: Scalar) -> G:
        return self.__mul__(scalar)

    def batch_mul(self: G, scalars: Iterable[Scalar], threads: int = 1) -> list[G]:
        """Multiply this point by each of the scalars."""
        return [self * scalar for scalar in many(scalars)]

    @classmethod
    def msm(
        cls: type[G],
        points: Iterable[G],
        scalars: Iterable[Scalar],
        secret: bool = False,
        threads: int = 1,
        executor: object = None,
    ) -> G:
        """The sum of each point times its scalar. The other arguments change nothing here."""
        points, scalars = many(points), many(scalars)
        if len(points) != len(scalars):
            raise Error(f"msm got {len(points)} points but {len(scalars)} scalars")
        total = cls._neutral()
        for point, scalar in zip(points, scalars, strict=True):
            if type(point) is not cls:
                raise TypeError(f"msm takes points of {cls.label()}, not {describe(point)}")
            total += point * scalar
        return total

    def order(self) -> int:
        """The least n > 0 for which n times this point is the identity."""
        r = self.curve.r
        n = r if (r * self).is_identity() else self.group_order
        for prime in prime_factors(n // r) | {r}:
            while n % prime == 0 and (n // prime * self).is_identity():
                n //= prime
        return n
