"""What every pairing has: a Miller loop, and then a power that sends its value to GT."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable

from .curves import Curve
from .errors import Error
from .gt import GTElement
from .miller import Step
from .points import SubgroupPoint
from .tower import ExtensionElement
from .values import describe

Pairs = Iterable[tuple[SubgroupPoint, SubgroupPoint]]


class BilinearCurve(Curve, ABC):
    """A curve with a bilinear map from G1 and G2 to GT, the r-th roots of unity in `GT.field`."""

    family: str
    """The family that the curve comes from: "BN", "BLS12", or "SS" for a symmetric curve."""
    G1: type[SubgroupPoint]
    """The class of the pairing's first group. It is another name for `G`."""
    G2: type[SubgroupPoint]
    """The class of the pairing's second group. On a symmetric curve it is G1."""
    GT: type[GTElement]
    """The class of the group of order r in which the values of the pairing lie."""

    @abstractmethod
    def _steps(self, P: SubgroupPoint, Q: SubgroupPoint) -> list[Step]:
        """For two points, neither of which is the identity."""

    @abstractmethod
    def _textbook_powers(self) -> dict[str, int]:
        """Each library's pairing, as a power of the textbook's."""

    def pairing(self, P: SubgroupPoint, Q: SubgroupPoint, convention: str = "milagro") -> GTElement:
        """Compute e(P, Q), raised to the fixed power that the named library's pairing has."""
        return self.multi_pairing([(P, Q)], convention)

    def multi_pairing(self, pairs: Pairs, convention: str = "milagro") -> GTElement:
        """The product of the pairings."""
        product = self.GT.field.from_int(1)
        for P, Q in pairs:
            product *= self.miller_loop(P, Q)
        return self.final_exp(product, convention)

    def pairing_check(self, pairs: Pairs) -> bool:
        """Whether the product of the pairings is 1."""
        return self.multi_pairing(pairs).is_identity()

    def prepare(self, Q: SubgroupPoint) -> SubgroupPoint:
        """Return Q as it is.

        The core does part of a pairing here, but the reference saves nothing.
        """
        self._require_pair(self.G1.identity, Q)
        return Q

    def miller_loop(self, P: SubgroupPoint, Q: SubgroupPoint) -> ExtensionElement:
        """A value that `final_exp` turns into the pairing. It has no meaning before that."""
        listed, field = self.miller_steps(P, Q), self.GT.field
        return field.from_coeffs(listed[-1].f.coeffs) if listed else field.from_int(1)

    def miller_steps(self, P: SubgroupPoint, Q: SubgroupPoint) -> list[Step]:
        """List the turns of Miller's loop, as `miller.Step`s. If P or Q is the identity, there are
        none.
        """
        self._require_pair(P, Q)
        return [] if P.is_identity() or Q.is_identity() else self._steps(P, Q)

    def final_exp(self, f: ExtensionElement, convention: str = "milagro") -> GTElement:
        """Send f to an r-th root of unity. Factors from a subfield, like verticals, go to 1."""
        field, powers = self.GT.field, self._textbook_powers()
        if type(f) is not field:
            raise TypeError(f"final_exp takes an element of {field.label()}, not {describe(f)}")
        if convention not in powers:
            choices = ", ".join(powers)
            raise Error(f"{self.name} has no convention {convention!r}; choose from: {choices}")
        if not f:
            raise ZeroDivisionError("0 has no final exponentiation: no power of it is in GT")
        return self.GT._unchecked(f ** ((self.p**field.degree - 1) // self.r)) ** powers[convention]

    def _require_pair(self, P: SubgroupPoint, Q: SubgroupPoint) -> None:
        if type(P) is not self.G1 or type(Q) is not self.G2:
            rule = f"the pairing is asymmetric: on {self.name}, G1 comes first and G2 second"
            if self.G1 is self.G2:
                rule = f"the pairing takes two points of {self.G1.label()}"
            raise TypeError(f"{rule}, not {describe(P)} and {describe(Q)}")
