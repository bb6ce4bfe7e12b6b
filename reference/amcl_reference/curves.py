"""A curve: the fields and groups that one row of the table gives."""

from __future__ import annotations

from typing import Any

from .errors import Error
from .fields import FieldElement, PrimeFieldElement
from .formats import Evm, Milagro, PointFormat, Sec1, Zcash
from .params import CurveParams
from .points import Coordinate, CurvePoint, SubgroupPoint

LARGEST_LISTABLE_PRIME = 1 << 20

_OWN_FORMATS = {"bls12_381": Zcash(), "alt_bn128": Evm()}


class Curve:
    """What curves of every form share: a field Fp of coordinates and a field Fr of scalars."""

    def __init__(self, params: CurveParams) -> None:
        self.params = params
        self.name, self.form = params.name, params.form
        self.p, self.r, self.cofactor = params.p, params.r, params.cofactor
        self.Fp = PrimeFieldElement.specialise(self, "Fp", modulus=self.p)
        self.Fr = PrimeFieldElement.specialise(self, "Fr", modulus=self.r)

    def _in_subgroup(self, point: CurvePoint) -> bool:
        return (self.r * point).is_identity()

    def _clear_cofactor(self, point: CurvePoint) -> CurvePoint:
        return self.cofactor * point

    def __setattr__(self, name: str, value: object) -> None:
        if hasattr(self, name):
            raise AttributeError(f"a curve's {name} cannot be changed")
        super().__setattr__(name, value)

    def __reduce__(self) -> tuple[Any, ...]:
        from .catalogue import curve  # which imports this module

        return curve, (self.name,)

    def __repr__(self) -> str:
        return f"<reference curve {self.name}>"


class WeierstrassCurve(Curve):
    """y^2 = x^3 + a*x + b mod p. `Point` is the whole curve, and `G` its subgroup of order r."""

    def __init__(self, params: CurveParams) -> None:
        super().__init__(params)
        self.Point, self.G = self._make_groups(
            ("Point", "G1" if params.pairing else "G"),
            self.Fp(params.a),
            self.Fp(params.b),
            params.cofactor,
            params.generator,
        )

    def _make_groups(
        self,
        names: tuple[str, str],
        a: FieldElement,
        b: FieldElement,
        cofactor: int,
        generator: tuple[Coordinate, Coordinate],
    ) -> tuple[type[CurvePoint], type[SubgroupPoint]]:
        """The type of all points over the field of a and b, and the type of those of order r."""
        shared = {"field": type(a), "a": a, "b": b, "byte_format": self._default_format()}
        whole = CurvePoint.specialise(self, names[0], group_order=cofactor * self.r, **shared)
        subgroup = SubgroupPoint.specialise(self, names[1], group_order=self.r, **shared)
        whole.subgroup, subgroup.ambient = subgroup, whole
        subgroup.generator = subgroup._unchecked(whole(*generator)._xy)
        return whole, subgroup

    def _default_format(self) -> PointFormat:
        return _OWN_FORMATS.get(self.name, Milagro() if self.params.pairing else Sec1())

    def points(self) -> list[CurvePoint]:
        """Every point of a small curve: the identity, then the rest by x and y."""
        if self.p > LARGEST_LISTABLE_PRIME:
            raise Error(f"{self.name} has too many points to list")
        solutions = affine_solutions(self.p, self.params.a, self.params.b)
        return [self.Point.identity, *(self.Point(x, y) for x, y in solutions)]


def affine_solutions(p: int, a: int, b: int) -> list[tuple[int, int]]:
    """All (x, y) with y^2 = x^3 + a*x + b mod p, from a table of squares."""
    roots: dict[int, list[int]] = {}
    for y in range(p):
        roots.setdefault(y * y % p, []).append(y)
    return [(x, y) for x in range(p) for y in roots.get((x**3 + a * x + b) % p, [])]
