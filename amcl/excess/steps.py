"""One step of a trace."""

from typing import NamedTuple


class Step(NamedTuple):
    """One field operation in a trace.

    The bounds depend only on the order of the operations. The excesses are measured from the data.
    """

    field: str
    """The field that the operation ran in: "Fp" or "Fr"."""
    operation: str
    """The name of the operation, such as "mul", "norm" or "forced_reduction"."""
    word_bound: int
    """The bound on each digit: it is at most the sum of this many normalised digits."""
    field_bound: int
    """The bound on the value: it is below this many times the modulus."""
    word_excess: int
    """How far the largest digit has outgrown the base: the digit, shifted right by its bits."""
    field_excess: int
    """How far the value has outgrown the modulus: the value, shifted right by its bits."""
