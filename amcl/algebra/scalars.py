"""Multiples in a group of order r, which points and GT share."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from operator import index
from typing import TYPE_CHECKING, Any, TypeAlias

from .._batches import each, require_many
from .._native import Group
from .fields import is_integer
from .values import Value, wrong_type
from .vectors import Vector

if TYPE_CHECKING:
    from .curve import Curve
    from .scalar_field import ScalarElement

Scalar: TypeAlias = "ScalarElement | int"

SMALL_BITS = 32
"""An int this short is taken for a public constant, and gets a multiplication of its own length."""


def is_foreign(scalar: object) -> bool:
    """Whether it is of a type that may have its own rule for multiplying our values."""
    return not isinstance(scalar, Value) and not is_integer(scalar)


def to_integer(curve: Curve, scalar: Any) -> int:
    if type(scalar) is curve.Fr:
        return int(scalar)
    if not is_integer(scalar):
        raise wrong_type(curve, f"a scalar is an int or an element of {curve.name} Fr", scalar)
    return index(scalar)


def reduced(curve: Curve, scalar: Any) -> bytes:
    """The scalar mod r, as the core takes it."""
    if type(scalar) is curve.Fr:
        return scalar._data
    return (to_integer(curve, scalar) % curve.r).to_bytes(curve.Fr.byte_length(), "big")


def all_reduced(curve: Curve, scalars: Iterable[Any]) -> list[bytes]:
    if isinstance(scalars, Vector):
        data, size = curve.Fr.vector(scalars).to_bytes(), curve.Fr.byte_length()
        return [data[at : at + size] for at in range(0, len(data), size)]
    require_many(scalars, "scalar")
    scalars, Fr = list(scalars), curve.Fr
    elements = [scalar._data for scalar in scalars if type(scalar) is Fr]
    if len(elements) == len(scalars):
        return elements
    return each(partial(reduced, curve), scalars, "scalar")


def is_small(scalar: Any) -> bool:
    return is_integer(scalar) and index(scalar).bit_length() <= SMALL_BITS


def multiple(curve: Curve, group: Group, member: bytes, scalar: Any) -> bytes:
    if type(scalar) is not curve.Fr and is_small(scalar):
        return group.mul_integer(member, index(scalar))
    return group.mul(member, reduced(curve, scalar))
