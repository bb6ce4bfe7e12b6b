"""Charm's one class for members of ZR, G1, G2 and GT, and the group that they belong to."""

from __future__ import annotations

from pathlib import Path
from typing import Any, cast

from ... import Error
from .benchmark import Benchmark
from .curves import find_curve

ZR = 0
"""The type of the scalars, which are the integers mod the order of the groups."""
G1 = 1
"""The type of the members of the pairing's first group."""
G2 = 2
"""The type of the members of the pairing's second group."""
GT = 3
"""The type of the values of the pairing."""
TYPE_NAMES = ("ZR", "G1", "G2", "GT")


class pairing:
    """A curve, and the benchmark that counts the work on its elements."""

    def __init__(self, string: str = "", *, file: str | None = None) -> None:
        self.curve = find_curve(string if file is None else Path(file).read_text("utf-8"))
        """The amcl curve that does the arithmetic."""
        self.benchmark = Benchmark()
        """The counters behind `InitBenchmark` and the other benchmark functions."""

    def native(self, kind: int) -> Any:
        """Return amcl's class for ZR, G1, G2 or GT."""
        if kind not in (ZR, G1, G2, GT):
            raise Error(f"an element's type is ZR, G1, G2 or GT, not {kind!r}")
        return (self.curve.Fr, self.curve.G1, self.curve.G2, self.curve.GT)[kind]

    def result(self, operation: str, kind: int, value: Any) -> pc_element:
        """Wrap the value of an operation as an element, and count it if a benchmark is running."""
        if self.benchmark.is_running:
            self.benchmark.count(operation, kind)
        return pc_element(self, kind, value)

    def __reduce__(self) -> tuple[Any, ...]:
        return pairing_v1, (self.curve.name,)

    def __deepcopy__(self, memo: object) -> pairing:
        """So that the work on a copied element is still counted."""
        return self

    def __repr__(self) -> str:
        return f"<pairing on {self.curve.name}>"


class pc_element:
    """A member of ZR, G1, G2 or GT, with Charm's operators.

    G1 and G2 may be written either way: `g * h` is `g + h`, and `g ** x` is `g * x`.
    """

    __slots__ = ("group", "preproc", "type", "value")
    initialized = 1
    """Charm's flag for an element that has a value. Here it is always 1."""
    group: pairing
    """The `pairing` that the element belongs to."""
    type: int
    """Which of ZR, G1, G2 and GT the element lies in."""
    value: Any
    """amcl's own scalar, point or member of GT."""
    preproc: int
    """1 once `initPP` has been called on a member of a group, and otherwise 0."""

    def __init__(self, group: pairing, kind: int, value: Any) -> None:
        self.group, self.type, self.value, self.preproc = group, kind, value, 0

    def _like(self, other: object) -> Any:
        """The value of an element of the same group, or else None. In ZR, an int is one."""
        if isinstance(other, pc_element):
            return other.value if type(other.value) is type(self.value) else None
        return self.group.curve.Fr(other) if self.type == ZR and isinstance(other, int) else None

    def _scalar(self, other: object) -> Any:
        if isinstance(other, pc_element):
            return other.value if type(other.value) is self.group.curve.Fr else None
        return other if isinstance(other, int) else None

    def _refuse(self, symbol: str, other: object) -> pc_element:
        """Leave a foreign type the chance to answer."""
        if isinstance(other, pc_element):
            raise TypeError(f"{describe(self)} {symbol} {describe(other)} is not defined")
        return cast("pc_element", NotImplemented)

    def _power(self, scalar: Any) -> Any:
        if self.type == ZR:
            return self.value ** int(scalar)
        return self.value**scalar if self.type == GT else self.value * scalar

    def __add__(self, other: pc_element | int) -> pc_element:
        if self.type == GT or (value := self._like(other)) is None:
            return self._refuse("+", other)
        return self.group.result("Add", self.type, self.value + value)

    __radd__ = __add__

    def __sub__(self, other: pc_element | int) -> pc_element:
        if self.type == GT or (value := self._like(other)) is None:
            return self._refuse("-", other)
        return self.group.result("Sub", self.type, self.value - value)

    def __rsub__(self, other: int) -> pc_element:
        if (value := self._like(other)) is None:
            return NotImplemented
        return self.group.result("Sub", ZR, value - self.value)

    def __mul__(self, other: pc_element | int) -> pc_element:
        if (value := self._like(other)) is not None:
            product = self.value + value if self.type in (G1, G2) else self.value * value
            return self.group.result("Mul", self.type, product)
        if (scalar := self._scalar(other)) is not None:
            return self.group.result("Mul", self.type, self._power(scalar))
        if isinstance(other, pc_element) and other._scalar(self) is not None:
            return other * self
        return self._refuse("*", other)

    __rmul__ = __mul__

    def __truediv__(self, other: pc_element | int) -> pc_element:
        if (value := self._like(other)) is not None:
            quotient = self.value - value if self.type in (G1, G2) else self.value / value
            return self.group.result("Div", self.type, quotient)
        if isinstance(other, int) and other == 1:  # an empty product
            return self.group.result("Div", self.type, self.value)
        return self._refuse("/", other)

    def __rtruediv__(self, other: int) -> pc_element:
        if (value := self._like(other)) is not None:
            return self.group.result("Div", ZR, value / self.value)
        if isinstance(other, int) and other == 1:
            return self.group.result("Div", self.type, (~self).value)
        return NotImplemented

    def __pow__(self, exponent: pc_element | int) -> pc_element:
        if (scalar := self._scalar(exponent)) is None:
            return self._refuse("**", exponent)
        return self.group.result("Exp", self.type, self._power(scalar))

    def __rpow__(self, base: int) -> pc_element:
        if (value := self._like(base)) is None:
            return NotImplemented
        return self.group.result("Exp", ZR, value ** int(self.value))

    def __neg__(self) -> pc_element:
        return ~self if self.type == GT else pc_element(self.group, self.type, -self.value)

    def __invert__(self) -> pc_element:
        inverse = -self.value if self.type in (G1, G2) else self.value.inverse()
        return pc_element(self.group, self.type, inverse)

    def __int__(self) -> int:
        if self.type != ZR:
            raise TypeError(f"only an element of ZR converts to an int, not {describe(self)}")
        return int(self.value)

    def __eq__(self, other: object) -> bool:
        """As in Charm, no element equals an int."""
        return self.value == other.value if isinstance(other, pc_element) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.value)

    def set(self, value: pc_element | int) -> int:
        """Change the element in place.

        As in PBC, any int stands for the identity of G1, G2 or GT.
        """
        if self.type != ZR and isinstance(value, int):
            self.value = self.value.identity
        elif (new := self._like(value)) is not None:
            self.value = new
        else:
            raise TypeError(f"an element of {describe(self)} cannot be set to {describe(value)}")
        return 1

    def initPP(self) -> bool:
        """Accept Charm's request to precompute powers.

        It only sets `preproc`, and builds no table.
        """
        if self.preproc:
            raise Error("initPP has been called on this element already")
        self.preproc = int(self.type != ZR)
        return bool(self.preproc)

    def __reduce__(self) -> tuple[Any, ...]:
        return element_v1, (self.group, self.type, self.value)

    def __repr__(self) -> str:
        if self.type == ZR:
            return str(self.value)
        if self.type == GT:
            return str(list(self.value.coeffs))
        if self.value.is_identity():
            return "O"
        x, y = self.value.x, self.value.y
        return f"[{x}, {y}]" if x.degree == 1 else str([list(x.coeffs), list(y.coeffs)])


def describe(value: object) -> str:
    if isinstance(value, pc_element):
        return f"{value.group.curve.name} {TYPE_NAMES[value.type]}"
    return type(value).__name__


# Pickles name these two, so their names and arguments stay as they are.


def pairing_v1(name: str) -> pairing:
    return pairing(name)


def element_v1(group: pairing, kind: int, value: Any) -> pc_element:
    return pc_element(group, kind, value)
