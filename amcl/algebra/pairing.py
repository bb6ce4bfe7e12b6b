"""A curve with a pairing: the optimal ate pairing, or a symmetric one."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, cast

from .._arguments import choose
from .._batches import each
from .._native import Core, Pair, Refused
from . import groups
from .curve import Curve
from .formats import gt_formats
from .groups import G1Point, G2Point, SymmetricPoint, TwistPoint
from .gt import GTElement
from .prepared import PreparedPoint
from .specification import CurveSpec, PairingSpec, Recipe
from .tower import ExtensionElement, Fp2Element, Fp4Element, Fp12Element
from .values import wrong_type

SecondPoint = G2Point | PreparedPoint
Pairs = Iterable[tuple[G1Point, SecondPoint]]


def textbook_powers(family: str, x: int = 0) -> dict[str, int]:
    """Each library's pairing as a power of the textbook's. The core computes "milagro"."""
    if family == "SS":
        return {"milagro": 1, "textbook": 1}
    if family == "BLS12":
        cubes = dict.fromkeys(("blst", "arkworks", "mcl"), 3)
        return {"milagro": 3, "textbook": 1, **cubes, "py_ecc": -1, "gnark": 3}
    m = 2 * x * (6 * x * x + 3 * x + 1)
    return {"milagro": 1, "textbook": 1, "arkworks": m, "mcl": m, "py_ecc": 1, "gnark": m}


class PairingCurve(Curve):
    """A curve with a bilinear map from G1 and G2 to GT.

    On a BN or BLS12 curve, G2 lies on the twist, a curve over Fp2 whose points are `TwistPoint`,
    and GT lies in Fp12. On a symmetric curve, whose family is "SS", G2 is G1 and GT lies in Fp2.
    Libraries' pairings differ by a fixed power, and `convention=` names whose to compute.
    """

    G2: type[G2Point]
    """The class of the pairing's second group, the twist's subgroup of order r."""
    x: int
    """The seed from which the family's polynomials give p and r. A symmetric curve has none."""
    Fp4: type[Fp4Element]
    """The class of the field of p^4 elements. A symmetric curve has none."""
    Fp12: type[Fp12Element]
    """The class of the field of p^12 elements, which contains GT. A symmetric curve has none."""
    TwistPoint: type[groups.TwistPoint]
    """The class of all the twist's points, in G2 or not. A symmetric curve has none."""

    def __init__(self, spec: CurveSpec, core: Core, recipe: Recipe) -> None:
        super().__init__(spec, core, recipe)
        assert spec.pairing is not None
        self.family: str = spec.pairing.family
        """The family that the curve comes from: "BN", "BLS12", or "SS" for a symmetric curve."""
        self.Fp2 = self._make_field(Fp2Element, "Fp2", self.p)
        """The class of the field of p^2 elements, in which the coordinates of the twist lie."""
        self.G1 = self.G
        """The class of the pairing's first group. It is another name for `G`."""
        field: type[ExtensionElement] = self.Fp2
        if isinstance(spec.pairing, PairingSpec):
            self._add_tower_and_twist(spec.pairing)
            field, powers = self.Fp12, textbook_powers(self.family, self.x)
        else:
            self.G2, powers = cast("type[G2Point]", self.G1), textbook_powers(self.family)
        self._target = core.target_group()
        self.GT = GTElement._specialise(
            self, "GT", field=field, _group=self._target, _formats=gt_formats(spec)
        )
        """The class of the group of order r in which the values of the pairing lie."""
        self.GT.identity = self.GT._wrap(self._target.identity())
        corrections = {name: self.Fr(n) / powers["milagro"] for name, n in powers.items()}
        self._corrections = {
            name: None if power == 1 else power.to_bytes() for name, power in corrections.items()
        }

    def _add_tower_and_twist(self, pairing: PairingSpec) -> None:
        self.x = pairing.x
        self.Fp4 = self._make_field(Fp4Element, "Fp4", self.p)
        self.Fp12 = self._make_field(Fp12Element, "Fp12", self.p)
        self.TwistPoint, self.G2 = self._make_groups(
            TwistPoint,
            G2Point,
            ("TwistPoint", "G2"),
            self.Fp2,
            pairing.g2_cofactor,
            pairing.g2_suite,
        )

    def conventions(self) -> list[str]:
        """List the names that `convention=` accepts. The first is the default."""
        return list(self._corrections)

    def pairing(self, P: G1Point, Q: SecondPoint, convention: str = "milagro") -> GTElement:
        """Compute the pairing e(P, Q) of a point P of G1 and a point Q of G2.

        It is bilinear: `pairing(a * P, b * Q) == pairing(P, Q) ** (a * b)`. Q may be a prepared
        point.
        """
        return self._product([self._checked((P, Q))], convention)

    def multi_pairing(self, pairs: Pairs, convention: str = "milagro") -> GTElement:
        """Compute the product of e(P, Q) over the pairs.

        This is quicker than multiplying the pairings, because they share their squarings and their
        final exponentiation.
        """
        return self._product(each(self._checked, pairs, "pair"), convention)

    def pairing_check(self, pairs: Pairs) -> bool:
        """Return whether the product of e(P, Q) over the pairs is 1."""
        return self.multi_pairing(pairs).is_identity()

    def prepare(self, Q: SecondPoint) -> PreparedPoint:
        """Do in advance the part of a pairing that depends only on Q.

        Pass the result in place of Q to speed up each pairing with that point.
        """
        point = Q.point if isinstance(Q, PreparedPoint) else Q
        if type(point) is not self.G2:
            raise wrong_type(self, f"prepare takes a point of {self.G2._label()}", point)
        return PreparedPoint(point, self._target.prepare(point._data))

    def miller_loop(self, P: G1Point, Q: SecondPoint) -> Fp12Element:
        """Compute the first half of a pairing. Its value has no meaning until `final_exp` is
        applied.
        """
        p, q, _ = self._checked((P, Q))
        return cast("Fp12Element", self.GT.field._wrap(self._target.miller_loop(p, q)))

    def final_exp(self, f: Fp12Element, convention: str = "milagro") -> GTElement:
        """Finish a pairing: raise a value of `miller_loop`, or a product of them, into GT."""
        if type(f) is not self.GT.field:
            raise wrong_type(self, f"final_exp takes an element of {self.GT.field._label()}", f)
        try:
            return self.GT._wrap(self._target.final_exp(f._data, self._correction(convention)))
        except Refused:
            raise ZeroDivisionError("0 has no final exponentiation: no power is in GT") from None

    def _correction(self, convention: str) -> bytes | None:
        return choose(self._corrections, convention, f"{self.name} has no convention")

    def _checked(self, pair: Iterable[Any]) -> Pair:
        if len(points := tuple(pair)) != 2:
            raise TypeError(f"a pair has two points, not {len(points)}")
        P, Q = points
        Q, lines = (Q.point, Q._lines) if isinstance(Q, PreparedPoint) else (Q, None)
        if type(P) is not self.G1 or type(Q) is not self.G2:
            rule = f"the pairing is asymmetric: on {self.name}, G1 comes first and G2 second"
            if self.family == "SS":
                rule = f"the pairing takes two points of {self.G1._label()}"
                if isinstance(P, PreparedPoint):
                    rule = "a prepared point comes second, after a point of G1"
            if {type(P), type(Q)} & {self.Point, self.G2._whole_curve}:
                rule = "convert with G1(point) and G2(point): a pairing takes their members"
            raise wrong_type(self, rule, P, Q)
        return P._data, Q._data, lines

    def _product(self, pairs: list[Pair], convention: str) -> GTElement:
        return self.GT._wrap(self._target.pairing_product(pairs, self._correction(convention)))


class SymmetricCurve(PairingCurve):
    """A curve whose pairing takes two points of the same group, and whose GT lies in Fp2."""

    G: type[SymmetricPoint]
    """The class of the points in the subgroup of prime order r."""
    G1: type[SymmetricPoint]
    """The class of the pairing's first group, which is `G`."""
    G2: type[SymmetricPoint]
    """The class of the pairing's second group, which is also `G`."""
    _MEMBER = SymmetricPoint

    if TYPE_CHECKING:

        def miller_loop(self, P: G1Point, Q: SecondPoint) -> Fp2Element:  # type: ignore[override]
            """Compute the first half of a pairing, as an element of Fp2."""

        def final_exp(self, f: Fp2Element, convention: str = ...) -> GTElement:  # type: ignore[override]
            """Finish a pairing: raise a value of `miller_loop` into GT."""
