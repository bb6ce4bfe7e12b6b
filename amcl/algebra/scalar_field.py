"""Fr, whose elements multiply points."""

from typing import ClassVar

from .polynomials import Polynomial
from .prime_fields import ModularElement


class ScalarElement(ModularElement):
    """An integer mod r, the order of the curve's group."""

    __slots__ = ()
    Poly: ClassVar[type[Polynomial["ScalarElement"]]]
