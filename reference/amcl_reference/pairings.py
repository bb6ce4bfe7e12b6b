"""The optimal ate pairing on BN and BLS12 curves (Vercauteren, Optimal Pairings, 2010)."""

from __future__ import annotations

from .bilinear import BilinearCurve
from .formats import Sec1
from .forms.weierstrass import WeierstrassPoint
from .gt import GTElement
from .miller import Step, line, miller, steps
from .params import CurveParams, PairingParams
from .points import AffinePoint, CurvePoint, SubgroupPoint
from .tower import Fp2Element, Fp4Element, Fp12Element
from .values import describe


class PairingCurve(BilinearCurve):
    """A curve whose GT lies in Fp12.

    G2 really lies on the curve over Fp12. It is kept on the twist, a curve over Fp2, where its
    points are a sixth of the size; `untwist` takes them back.
    """

    Fp12: type[Fp12Element]
    """The class of the field of p^12 elements, which contains GT."""
    TwistPoint: type[CurvePoint]
    """The class of all the twist's points, whether or not they are in G2."""
    G2: type[SubgroupPoint]
    """The class of the pairing's second group, the twist's subgroup of order r."""

    def __init__(self, params: CurveParams, pairing: PairingParams) -> None:
        super().__init__(params)
        self.family = pairing.family
        """The family that the curve comes from: "BN" or "BLS12"."""
        self.x = pairing.x
        """The seed from which the family's polynomials give p and r."""
        self._g2_cofactor = pairing.g2_cofactor

        tower = {"modulus": self.p, "i_squared": pairing.i_squared, "xi": pairing.xi}
        self.Fp2 = Fp2Element.specialise(self, "Fp2", subfield=self.Fp, **tower)
        """The class of the field of p^2 elements, in which the coordinates of the twist lie."""
        self.Fp4 = Fp4Element.specialise(self, "Fp4", subfield=self.Fp2, **tower)
        """The class of the field of p^4 elements, the middle of the tower."""
        self.Fp12 = Fp12Element.specialise(self, "Fp12", subfield=self.Fp4, **tower)

        # (x, y) -> (x * u^2, y * u^3) takes y^2 = x^3 + b / u^6 to y^2 = x^3 + b, and w^6 = xi.
        w, xi = self.Fp12(0, 1, 0), self.Fp2(*pairing.xi)
        self._u = w if pairing.twist == "D" else 1 / w
        twist_b = params.b / xi if pairing.twist == "D" else params.b * xi

        self.G1 = self.G
        """The class of the pairing's first group. It is another name for `G`."""
        self.TwistPoint, self.G2 = self._make_groups(
            ("TwistPoint", "G2"), self.Fp2(0), twist_b, pairing.g2_cofactor, pairing.g2_generator
        )
        self.GT = GTElement.specialise(self, "GT", field=self.Fp12)
        """The class of the r-th roots of unity in Fp12, where the values of the pairing lie."""
        self.Fp12Point = WeierstrassPoint.specialise(
            self,
            "Fp12Point",
            field=self.Fp12,
            a=self.Fp12(0),
            b=self.Fp12(params.b),
            group_order=self._count_points_over_fp12(),
            byte_formats={"sec1": Sec1()},
        )
        """The class of the curve's points over Fp12, on which Miller's algorithm runs."""

    # The pairing

    def _steps(self, P: SubgroupPoint, Q: SubgroupPoint) -> list[Step]:
        at, base = self._over_fp12(P, Q)
        if self.family == "BLS12":
            return list(steps(self.x, base, at))
        # On BN curves 6x + 2 + p - p^2 + p^3 = 0 mod r, and on G2 the Frobenius map multiplies
        # by p. Two more lines therefore complete the sum; a third would be vertical.
        listed, Q1 = list(steps(6 * self.x + 2, base, at)), self._frobenius(base)
        for multiple, point in ((self.p, Q1), (-(self.p**2), -self._frobenius(Q1))):
            _, n, T, _, _, f = listed[-1]
            chord = line(T, point, at)
            listed.append(
                Step("frobenius", n + multiple, T + point, chord, self.Fp12(1), f * chord)
            )
        return listed

    def _over_fp12(
        self, P: SubgroupPoint, Q: SubgroupPoint
    ) -> tuple[WeierstrassPoint, WeierstrassPoint]:
        self._require_pair(P, Q)
        if P.is_identity():
            return self.Fp12Point._neutral(), self.untwist(Q)
        return self.Fp12Point(self.Fp12(P.x), self.Fp12(P.y)), self.untwist(Q)

    def _textbook_powers(self) -> dict[str, int]:
        """Fast final exponentiations compute a multiple of the exponent, and differ in which."""
        if self.family == "BLS12":
            cubes = dict.fromkeys(("milagro", "blst", "arkworks", "mcl", "gnark"), 3)
            return {"textbook": 1, **cubes, "py_ecc": -1}
        m = 2 * self.x * (6 * self.x**2 + 3 * self.x + 1)
        return {"textbook": 1, "milagro": 1, "arkworks": m, "mcl": m, "gnark": m, "py_ecc": 1}

    # Two older pairings. Each is a fixed power of the ate pairing, and takes a longer loop.

    def tate(self, P: SubgroupPoint, Q: SubgroupPoint) -> GTElement:
        """Compute the Tate pairing: P's Miller function f_r at Q, raised to a root of unity."""
        A, B = self._over_fp12(P, Q)
        if P.is_identity() or Q.is_identity():
            return self.GT.identity
        return self.final_exp(self.Fp12(miller(self.r, A, B)[0]), "textbook")

    def weil(self, P: SubgroupPoint, Q: SubgroupPoint) -> GTElement:
        """Compute the Weil pairing, from the ratio of each point's Miller function at the other.

        That is already a root of unity, so it needs no final exponentiation.
        """
        A, B = self._over_fp12(P, Q)
        if P.is_identity() or Q.is_identity():
            return self.GT.identity
        return self.GT(self.Fp12(-miller(self.r, A, B)[0] / miller(self.r, B, A)[0]))

    # The twist

    def untwist(self, Q: AffinePoint) -> WeierstrassPoint:
        """The point of the curve over Fp12 that a point of the twist stands for."""
        if not isinstance(Q, (self.G2, self.TwistPoint)):
            raise TypeError(f"untwist takes a point of the twist of {self.name}, not {describe(Q)}")
        if Q.is_identity():
            return self.Fp12Point._neutral()
        return self.Fp12Point(self.Fp12(Q.x) * self._u**2, self.Fp12(Q.y) * self._u**3)

    def _frobenius(self, point: WeierstrassPoint) -> WeierstrassPoint:
        return self.Fp12Point(self.Fp12(point.x).frobenius(), self.Fp12(point.y).frobenius())

    def _psi(self, Q: CurvePoint) -> CurvePoint:
        """The Frobenius map as the twist sees it: untwist, raise to the power p, twist again."""
        if Q.is_identity():
            return Q
        image = self._frobenius(self.untwist(Q))
        x, y = image.x / self._u**2, image.y / self._u**3
        return self.TwistPoint(x.coeffs[:2], y.coeffs[:2])

    def _clear_cofactor(self, point: CurvePoint) -> CurvePoint:
        """The multipliers of RFC 9380, and on BN twists the map of Fuentes-Castaneda et al."""
        x, psi = self.x, self._psi
        if type(point) is self.Point:
            return (1 - x) * point if self.family == "BLS12" else point
        if self.family == "BLS12":
            return 3 * (x**2 - 1) * self._g2_cofactor * point
        return x * point + psi(3 * x * point) + psi(psi(x * point)) + psi(psi(psi(point)))

    def _count_points_over_fp12(self) -> int:
        """Over Fp^k there are p^k + 1 - t_k points, where t_(k+1) = t_1 * t_k - p * t_(k-1)."""
        traces = [2, self.p + 1 - self.cofactor * self.r]
        while len(traces) <= 12:
            traces.append(traces[1] * traces[-1] - self.p * traces[-2])
        return self.p**12 + 1 - traces[12]
