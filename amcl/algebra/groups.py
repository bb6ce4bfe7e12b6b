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
    """A member of the curve's subgroup of prime order r.

    Points take `+` and `-`, and `*` by an int or an element of Fr. `E.G1(x, y)` makes one from its
    coordinates, and `E.G1(point)` from an `E.Point`. Constructors and decoders check that the point
    is in the subgroup.
    """

    __slots__ = ()
    if TYPE_CHECKING:

        @property
        def x(self) -> CoordinateElement:
            """The affine x coordinate, in Fp.

            The point at infinity has none, and raises `Error`.
            """

        @property
        def y(self) -> CoordinateElement:
            """The affine y coordinate, in Fp.

            The point at infinity has none, and raises `Error`.
            """


class G2Point(SubgroupPoint):
    """A member of the twist's subgroup of prime order r.

    It has the operators and methods of G1. Constructors and decoders check that the point is in the
    subgroup.
    """

    __slots__ = ()
    if TYPE_CHECKING:

        @property
        def x(self) -> Fp2Element:
            """The affine x coordinate, in Fp2.

            The point at infinity has none, and raises `Error`.
            """

        @property
        def y(self) -> Fp2Element:
            """The affine y coordinate, in Fp2.

            The point at infinity has none, and raises `Error`.
            """


class SymmetricPoint(G1Point, G2Point):  # type: ignore[misc]
    """A member of the one group of a symmetric pairing, which is both its G1 and its G2."""

    __slots__ = ()


class WholeCurvePoint(CurvePoint):
    """Any point of the curve, in the subgroup or not. Its scalars are not reduced mod r."""

    __slots__ = ()
    subgroup: ClassVar[type[G1Point]]
    """The class of the curve's subgroup of order r, which is `E.G`."""
    if TYPE_CHECKING:

        @property
        def x(self) -> CoordinateElement:
            """The affine x coordinate, in Fp.

            The point at infinity has none, and raises `Error`.
            """

        @property
        def y(self) -> CoordinateElement:
            """The affine y coordinate, in Fp.

            The point at infinity has none, and raises `Error`.
            """

        def clear_cofactor(self) -> G1Point:
            """Send the point into `E.G`, as RFC 9380 does."""


class TwistPoint(CurvePoint):
    """Any point of the twist, in G2 or not. Its scalars are not reduced mod r."""

    __slots__ = ()
    subgroup: ClassVar[type[G2Point]]
    """The class of the twist's subgroup of order r, which is `E.G2`."""
    if TYPE_CHECKING:

        @property
        def x(self) -> Fp2Element:
            """The affine x coordinate, in Fp2.

            The point at infinity has none, and raises `Error`.
            """

        @property
        def y(self) -> Fp2Element:
            """The affine y coordinate, in Fp2.

            The point at infinity has none, and raises `Error`.
            """

        def clear_cofactor(self) -> G2Point:
            """Send the point into `E.G2`, as RFC 9380 does."""
