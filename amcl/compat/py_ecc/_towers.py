"""Between py_ecc's extension fields, which are powers of one root, and the core's towers."""

from collections.abc import Sequence
from typing import Any

from ...curves import alt_bn128, bls12_381

# The power of w at which each Fp2 coefficient of the core's Fp12 stands.
_POWERS = 0, 3, 1, 4, 2, 5


class Tower:
    """The fields of a curve on which w^6 = k + i."""

    def __init__(self, curve: Any, k: int) -> None:
        self.curve, self.k = curve, k
        self.fq12_modulus = (k * k + 1, 0, 0, 0, 0, 0, -2 * k, 0, 0, 0, 0, 0)

    def to_core(self, coeffs: Sequence[int]) -> Any:
        if len(coeffs) == 2:
            return self.curve.Fp2.from_coeffs(coeffs)
        pairs = [(coeffs[j] + self.k * coeffs[j + 6], coeffs[j + 6]) for j in _POWERS]
        return self.curve.Fp12.from_coeffs([c for pair in pairs for c in pair])

    def from_core(self, element: Any) -> list[int]:
        coeffs, p = list(element.coeffs), self.curve.p
        if len(coeffs) == 12:
            for j, a, b in zip(_POWERS, coeffs[0::2], coeffs[1::2], strict=True):
                coeffs[j], coeffs[j + 6] = (a - self.k * b) % p, b
        return coeffs


BN128, BLS12_381 = Tower(alt_bn128, 9), Tower(bls12_381, 1)

TOWERS: dict[tuple[int, tuple[int, ...]], Tower] = {
    (tower.curve.p, modulus): tower
    for tower in (BN128, BLS12_381)
    for modulus in ((), (1, 0), tower.fq12_modulus)
}
"""By the prime and the modulus polynomial, of which a prime field has none."""
