"""Fr, whose elements multiply points."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar

from .._native import backend
from .ntt import checked_root
from .polynomials import Polynomial
from .prime_fields import ModularElement

if TYPE_CHECKING:
    from typing_extensions import Self

_LONGEST_ON_BYTES = 1 << 20  # it is one call into C, of under a second


class ScalarElement(ModularElement):
    """An integer mod r, the order of the curve's group. `E.Fr(n)` reduces the int n.

    Elements take the operators `+`, `-`, `*`, `/` and `**`, mix with ints, and convert with `int`.
    They also multiply points, and are the exponents of GT.
    """

    __slots__ = ()
    Poly: ClassVar[type[Polynomial[ScalarElement]]]
    """The class of the polynomials over this field, which is also `E.Poly`."""

    @classmethod
    def _ntt_of_list(
        cls, values: Iterable[Self | int], inverse: bool, root: Self | int | None
    ) -> list[Self]:
        """Without lanes, the transform that is compiled for this modulus is the quicker on a list,
        since it takes the elements' bytes as they are."""
        data = cls.Vector._bytes_of(values)
        if backend() != "portable" or (n := len(data) // cls._field.size) > _LONGEST_ON_BYTES:
            return super()._ntt_of_list(cls.vector_from_bytes(data), inverse, root)
        w = checked_root(cls, n, root)
        w, scale = (w.inverse(), cls(n).inverse()._data) if inverse else (w, None)
        return cls.Vector._elements_of(cls.curve._core.ntt(data, w._data, scale))
