"""One step of a trace."""

from typing import NamedTuple


class Step(NamedTuple):
    """One operation. The bounds follow from the order of operations, and the excesses from data."""

    field: str
    """Either "Fp" or "Fr"."""
    operation: str
    word_bound: int
    """The most normalised digits that one digit may hold."""
    field_bound: int
    """The value is below this many moduli."""
    word_excess: int
    """The largest digit, shifted right by the base."""
    field_excess: int
    """The value, shifted right by the length of the modulus."""
