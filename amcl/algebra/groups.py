"""A class for each group of points, so that a type checker can tell G1 from G2.

They add no behaviour. A curve with no pairing has the first of each pair.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from .points import CurvePoint, SubgroupPoint

if TYPE_CHECKING:
    from .prime_fields import CoordinateElement
    from .tower import Fp2Element


class G1Point(SubgroupPoint):
    """A member of the curve's subgroup of prime order r. Constructors and decoders check that."""

    __slots__ = ()
    if TYPE_CHECKING:

        @property
        def x(self) -> CoordinateElement: ...
        @property
        def y(self) -> CoordinateElement: ...


class G2Point(SubgroupPoint):
    """A member of the twist's subgroup of prime order r. Constructors and decoders check that."""

    __slots__ = ()
    if TYPE_CHECKING:

        @property
        def x(self) -> Fp2Element: ...
        @property
        def y(self) -> Fp2Element: ...


class SymmetricPoint(G1Point, G2Point):  # type: ignore[misc]
    """A member of the one group of a symmetric pairing, which is both its G1 and its G2."""

    __slots__ = ()


class WholeCurvePoint(CurvePoint):
    """Any point of the curve. Its scalars are not taken mod r."""

    __slots__ = ()
    subgroup: ClassVar[type[G1Point]]
    if TYPE_CHECKING:

        @property
        def x(self) -> CoordinateElement: ...
        @property
        def y(self) -> CoordinateElement: ...
        def clear_cofactor(self) -> G1Point: ...


class TwistPoint(CurvePoint):
    """Any point of the twist. Its scalars are not taken mod r."""

    __slots__ = ()
    subgroup: ClassVar[type[G2Point]]
    if TYPE_CHECKING:

        @property
        def x(self) -> Fp2Element: ...
        @property
        def y(self) -> Fp2Element: ...
        def clear_cofactor(self) -> G2Point: ...
