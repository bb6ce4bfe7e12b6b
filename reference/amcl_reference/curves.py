"""A curve: the fields and groups that one row of the table gives."""

from __future__ import annotations

from typing import Any

from .errors import Error
from .fields import FieldElement
from .forms.edwards import EdwardsPoint
from .forms.montgomery import MontgomeryPoint
from .forms.ristretto import RistrettoPoint
from .forms.weierstrass import WeierstrassPoint
from .library_formats import formats_of
from .params import CURVES, CurveParams
from .points import AffinePoint, Coordinate, CurvePoint, SubgroupPoint
from .polynomials import ModularElement, ScalarElement

LARGEST_LISTABLE_PRIME = 1 << 20

LAWS: dict[str, type[AffinePoint]] = {
    "weierstrass": WeierstrassPoint,
    "edwards": EdwardsPoint,
    "montgomery": MontgomeryPoint,
    "ristretto": RistrettoPoint,
}


class Curve:
    """A curve mod p. `Point` is the whole curve, and `G` its subgroup of order r.

    Fp holds coordinates, and Fr scalars. An Edwards curve that is not complete has no `Point`,
    and neither has ristretto255.
    """

    G: type[SubgroupPoint]
    """The class of the points in the subgroup of prime order r."""

    def __init__(self, params: CurveParams) -> None:
        self.params = params
        """The numbers that define the curve."""
        self.name = params.name
        """The curve's canonical name."""
        self.form = params.form
        """The form of its equation: "weierstrass", "edwards", "montgomery" or "ristretto"."""
        self.p = params.p
        """The prime modulus of the coordinates."""
        self.r = params.r
        """The prime order of the group `G`, which is also the modulus of the scalars."""
        self.cofactor = params.cofactor
        """The number of points on the whole curve, divided by r."""
        self.a = params.a % self.p
        """The coefficient a of the curve's equation, mod p."""
        self.b = params.b % self.p
        """The coefficient b of the curve's equation, mod p."""
        self.Fp = ModularElement.specialise(self, "Fp", modulus=self.p)
        """The class of the integers mod p, in which the coordinates of points lie."""
        self.Fr = ScalarElement.specialise(self, "Fr", modulus=self.r)
        """The class of the integers mod r, which are the scalars that multiply points."""
        self.Poly = self.Fr.Poly
        """The class of the polynomials whose coefficients are in `Fr`."""
        whole, self.G = self._make_groups(
            ("Point", "G1" if params.pairing else "G"),
            self.Fp(self.a),
            self.Fp(self.b),
            params.cofactor,
            params.generator,
        )
        if params.is_complete and self.form != "ristretto":
            self.Point = whole
            """The class of all the curve's points, whether or not they are in `G`."""

    def _make_groups(
        self,
        names: tuple[str, str],
        a: FieldElement,
        b: FieldElement,
        cofactor: int,
        generator: tuple[Coordinate, Coordinate],
    ) -> tuple[type[CurvePoint], type[SubgroupPoint]]:
        """The type of all points over the field of a and b, and the type of those of order r."""
        shared = {
            "field": type(a),
            "a": a,
            "b": b,
            "byte_formats": formats_of(self.params, a.degree),
        }
        law = LAWS[self.form]
        whole = CurvePoint.specialise(self, names[0], law, group_order=cofactor * self.r, **shared)
        subgroup = SubgroupPoint.specialise(self, names[1], law, group_order=self.r, **shared)
        whole.subgroup, subgroup.ambient = subgroup, whole
        subgroup.generator = subgroup._unchecked(whole._from_xy(*generator)._xy)
        return whole, subgroup

    def points(self) -> list[CurvePoint]:
        """Every point of a small curve: the identity, then the rest by x and y."""
        if self.p > LARGEST_LISTABLE_PRIME:
            raise Error(f"{self.name} has too many points to list")
        whole, roots = self.G.ambient, square_roots(self.p)
        found = [whole.identity]
        for x in range(self.p):
            y_squared = whole._y_squared(self.Fp(x))
            if y_squared is not None:
                found += [whole(x, y) for y in roots.get(y_squared.coeffs[0], [])]
        return list(dict.fromkeys(found))

    def _in_subgroup(self, point: CurvePoint) -> bool:
        try:
            return point._times(self.r).is_identity()
        except ZeroDivisionError:  # an incomplete law, which never fails within the subgroup
            return False

    def _clear_cofactor(self, point: CurvePoint) -> CurvePoint:
        return self.cofactor * point

    def __setattr__(self, name: str, value: object) -> None:
        if hasattr(self, name):
            raise AttributeError(f"a curve's {name} cannot be changed")
        super().__setattr__(name, value)

    def __reduce__(self) -> tuple[Any, ...]:
        from .catalogue import curve, from_params  # which imports this module

        if self.params == CURVES.get(self.name):
            return curve, (self.name,)
        return from_params, (self.params,)

    def __repr__(self) -> str:
        return f"<reference curve {self.name}>"


def square_roots(p: int) -> dict[int, list[int]]:
    """Each square mod p, and its roots."""
    roots: dict[int, list[int]] = {}
    for y in range(p):
        roots.setdefault(y * y % p, []).append(y)
    return roots
