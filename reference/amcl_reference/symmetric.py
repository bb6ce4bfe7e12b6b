"""The symmetric pairing on y^2 = x^3 + x, for p = 3 mod 4 (Barreto, Kim, Lynn and Scott, 2002).

This curve is supersingular: it has p + 1 points. So r divides p + 1, and the r-th roots of unity
lie in Fp2. Tate's pairing of two multiples of one point is always 1, so the second point is first
moved out of their group, by Verheul's distortion map.
"""

from __future__ import annotations

from .bilinear import BilinearCurve
from .formats import Sec1
from .forms.weierstrass import WeierstrassPoint
from .gt import GTElement
from .miller import Step, steps
from .params import CurveParams
from .points import AffinePoint, SubgroupPoint
from .tower import Fp2Element
from .values import describe


class SymmetricCurve(BilinearCurve):
    """A curve whose G2 is its G1, and on which e(P, P) is not 1."""

    family = "SS"
    """The family that the curve comes from, which is "SS" for supersingular."""

    def __init__(self, params: CurveParams) -> None:
        super().__init__(params)
        self.G1 = self.G
        """The class of the pairing's first group, which is `G`."""
        self.G2 = self.G
        """The class of the pairing's second group, which is also `G`."""
        self.Fp2 = Fp2Element.specialise(self, "Fp2", subfield=self.Fp, modulus=self.p)
        """The class of the field of p^2 elements, which contains GT."""
        self.GT = GTElement.specialise(self, "GT", field=self.Fp2)
        """The class of the r-th roots of unity in Fp2, where the values of the pairing lie."""
        self.Fp2Point = WeierstrassPoint.specialise(
            self,
            "Fp2Point",
            field=self.Fp2,
            a=self.Fp2(1),
            b=self.Fp2(0),
            group_order=(self.p + 1) ** 2,
            byte_formats={"sec1": Sec1()},
        )
        """The class of the curve's points over Fp2, where `distort` sends them."""

    def distort(self, P: AffinePoint) -> WeierstrassPoint:
        """Apply the distortion map, from (x, y) to (-x, iy).

        The image is on the curve over Fp2, because both sides of the equation change sign.
        """
        if not isinstance(P, (self.G, self.Point)):
            raise TypeError(f"distort takes a point of {self.name}, not {describe(P)}")
        if P.is_identity():
            return self.Fp2Point._neutral()
        return self.Fp2Point(self.Fp2(-P.x), self.Fp2(0, P.y))

    def _steps(self, P: SubgroupPoint, Q: SubgroupPoint) -> list[Step]:
        """P's function f_r, at the distorted Q."""
        return list(steps(self.r, self.Fp2Point(self.Fp2(P.x), self.Fp2(P.y)), self.distort(Q)))

    def _textbook_powers(self) -> dict[str, int]:
        return {"milagro": 1, "textbook": 1}
