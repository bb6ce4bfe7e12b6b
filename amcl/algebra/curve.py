"""A curve: the fields and groups that one specification and one build of the core give."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from .._native import Core
from .fields import FieldElement, RootedElement
from .formats import PointCodec, point_formats
from .groups import G1Point, WholeCurvePoint
from .hashing import Hasher
from .points import CurvePoint, SubgroupPoint
from .prime_fields import CoordinateElement
from .ristretto import RistrettoElement
from .scalar_field import ScalarElement
from .specification import CurveSpec, HashSuite, Recipe
from .x_only import XOnlyCurvePoint, XOnlySubgroupPoint

F = TypeVar("F", bound=FieldElement)
Whole = TypeVar("Whole", bound=CurvePoint)
Member = TypeVar("Member", bound=SubgroupPoint)


class Curve:
    """An elliptic curve mod the prime p, with its fields and its group. `amcl.curve` gives one.

    Fp holds coordinates and Fr scalars. `Point` is the whole curve, `G` its subgroup of order r.
    """

    G: type[G1Point]
    """The class of the points in the subgroup of prime order r, in which schemes work."""
    _MEMBER: ClassVar[type[G1Point]] = G1Point

    def __init__(self, spec: CurveSpec, core: Core, recipe: Recipe) -> None:
        self._spec, self._core, self._recipe = spec, core, recipe
        self.name: str = spec.name
        """The curve's canonical name, such as "p256"."""
        self.form: str = spec.form
        """The form of the curve's equation: "weierstrass", "edwards", "montgomery" or "ristretto".
        """
        self.p: int = spec.p
        """The prime modulus of the coordinates."""
        self.a: int = spec.a % self.p
        """The coefficient a of the curve's equation, mod p.

        The equation is `y^2 = x^3 + a x + b` on a Weierstrass curve, `a x^2 + y^2 = 1 + b x^2 y^2`
        on an Edwards curve, and `b y^2 = x^3 + a x^2 + x` on a Montgomery curve.
        """
        self.b: int = spec.b % self.p
        """The coefficient b of the curve's equation, mod p."""
        self.r: int = spec.r
        """The prime order of the group `G`, which is also the modulus of the scalars."""
        self.cofactor: int = spec.cofactor
        """The number of points on the whole curve, divided by r."""
        self.Fp = self._make_field(CoordinateElement, "Fp", self.p)
        """The class of the integers mod p, in which the coordinates of points lie."""
        self.Fr = self._make_field(ScalarElement, "Fr", self.r)
        """The class of the integers mod r, which are the scalars that multiply points."""
        self.Poly = self.Fr.Poly
        """The class of the polynomials whose coefficients are in `Fr`."""
        kinds: tuple[type[WholeCurvePoint], type[G1Point]] = WholeCurvePoint, self._MEMBER
        if self.form == "montgomery":
            kinds = XOnlyCurvePoint, XOnlySubgroupPoint
        whole, self.G = self._make_groups(
            *kinds,
            ("Point", "G1" if spec.pairing else "G"),
            self.Fp,
            self.cofactor,
            spec.suite,
        )
        if spec.is_complete and self.form != "ristretto":
            self.Point = whole
            """The class of all the curve's points, whether or not they are in `G`.

            It is missing on ristretto255. It is also missing on an Edwards curve whose formula for
            a sum fails outside the subgroup, as on mf254e, mf256e, ms255e and ms256e.
            """

    def _make_field(self, kind: type[F], name: str, modulus: int) -> type[F]:
        return kind._specialise(self, name, modulus=modulus, _field=self._core.field(name.lower()))

    def _make_groups(
        self,
        point: type[Whole],
        member: type[Member],
        names: tuple[str, str],
        field: type[RootedElement],
        cofactor: int,
        suite: HashSuite,
    ) -> tuple[type[Whole], type[Member]]:
        """The type of all points over the field, and the type of those of order r."""
        native_subgroup = self._core.subgroup(f"g{field.degree}", field._field)
        native_whole = native_subgroup.whole_curve
        subgroup = member._specialise(self, names[1], field=field, _group=native_subgroup)
        whole = point._specialise(
            self,
            names[0],
            field=field,
            subgroup=subgroup,
            _group=native_whole,
            _order=cofactor * self.r,
        )
        for group in (whole, subgroup):
            group._codec = PointCodec(group, point_formats(self._spec, field.degree))
        subgroup._whole_curve = whole
        subgroup._hasher = Hasher(subgroup, suite)
        whole.identity = whole._wrap(native_whole.identity())
        subgroup.identity = subgroup._wrap(native_subgroup.identity())
        subgroup.generator = subgroup._wrap(native_whole.generator())
        return whole, subgroup

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> object:
            if name == "Point" and vars(self).get("form") == "ristretto":
                reason = ": its group, G, hides the points of its curve"
            elif name == "Point":
                reason = ": its addition is complete only within the subgroup, G"
            elif name in ("G1", "G2", "GT", "pairing", "multi_pairing", "pairing_check"):
                reason = ": it is not a pairing curve, and its group is G"
            elif name in ("Fp4", "Fp12", "TwistPoint", "x") and "GT" in vars(self):
                reason = ": its pairing is symmetric, and GT lies in Fp2"
            else:
                reason = ""
            raise AttributeError(f"{vars(self).get('name')} has no {name}{reason}")

    def __setattr__(self, name: str, value: object) -> None:
        if hasattr(self, name):
            raise AttributeError(f"a curve's {name} cannot be changed")
        super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"a curve's {name} cannot be deleted")

    def __reduce__(self) -> tuple[Any, ...]:
        return self._recipe.reduced()

    def __repr__(self) -> str:
        return f"<curve {self.name}>"


class RistrettoCurve(Curve):
    """The curve ristretto255. Its group hides the points behind it, so it has no `Point`."""

    G: type[RistrettoElement]
    """The class of the elements of the group, whose order is the prime r."""
    _MEMBER = RistrettoElement
