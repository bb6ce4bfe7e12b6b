"""The reference's fields and group laws, for a curve whose order is not yet known or trusted."""

from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any

from amcl_reference.curves import LAWS
from amcl_reference.fields import PrimeFieldElement
from amcl_reference.tower import Fp2Element

_OWNER = SimpleNamespace(name="draft")


def prime_field(p: int) -> Any:
    return PrimeFieldElement.specialise(_OWNER, "Fp", modulus=p)


def quadratic_field(p: int, i_squared: int) -> Any:
    Fp = prime_field(p)
    return Fp2Element.specialise(_OWNER, "Fp2", subfield=Fp, modulus=p, i_squared=i_squared)


def curve(form: str, a: Any, b: Any) -> Any:
    """The type of the curve's points. Multiply them by `_times`, which assumes no order."""
    return LAWS[form].specialise(_OWNER, "Point", field=type(a), a=a, b=b)


def twist(b: int, xi: Any, kind: str) -> Any:
    return curve("weierstrass", 0 * xi, b * xi if kind == "M" else b / xi)


def points(group: Any) -> Iterator[Any]:
    """A point for each x from 0 up, with the smaller of its two y's."""
    p, degree = group.field.modulus, group.field.degree
    for n in range(p**degree):
        x = group.field.from_coeffs([n % p, n // p][:degree])
        y_squared = group._y_squared(x)
        if y_squared is not None and y_squared.is_square():
            y = y_squared.sqrt()
            yield group(x, min(y, -y, key=lambda root: root.coeffs[::-1]))
