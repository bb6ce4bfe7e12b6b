"""The orders in which libraries list the 12 coefficients of an element of Fp12.

Every common tower has the same w, with w^6 = xi, so an element is six pairs (real, imaginary), one
for each power of w.
"""

from amcl_reference.params import CurveParams, PairingParams

STANDARD = "2-3-2"
_OVER_FP = "powers of w over Fp"
_POWERS = {STANDARD: (0, 2, 4, 1, 3, 5), "2-2-3": (0, 3, 1, 4, 2, 5), "2-6": (0, 1, 2, 3, 4, 5)}


def _permutations() -> dict[str, list[int]]:
    """For each order, where its coefficients are in the standard one."""
    found = {}
    for name, powers in _POWERS.items():
        places = [2 * _POWERS[STANDARD].index(j) + part for j in powers for part in (0, 1)]
        found[name] = places
        found[f"{name}, reversed"] = places[::-1]
        found[f"{name}, imaginary parts first"] = [place ^ 1 for place in places]
    return found


_PLACES = _permutations()


def orders(params: CurveParams) -> tuple[str, ...]:
    """A symmetric pairing's GT lies in Fp2, which has only the protocol's order."""
    return (*_PLACES, _OVER_FP) if isinstance(params.pairing, PairingParams) else (STANDARD,)


def _xi_real(params: CurveParams) -> int:
    assert isinstance(params.pairing, PairingParams)
    return params.pairing.xi[0]


def arrange(params: CurveParams, order: str, coeffs: list[int]) -> list[int]:
    """From the standard order to this one."""
    if order == STANDARD:
        return coeffs
    if order != _OVER_FP:
        return [coeffs[place] for place in _PLACES[order]]
    # i = w^6 - k, where xi = k + i.
    pairs, k = arrange(params, "2-6", coeffs), _xi_real(params)
    real, imaginary = pairs[0::2], pairs[1::2]
    return [(a - k * b) % params.p for a, b in zip(real, imaginary, strict=True)] + imaginary


def restore(params: CurveParams, order: str, coeffs: list[int]) -> list[int]:
    """From this order to the standard one."""
    if order == STANDARD:
        return coeffs
    if order != _OVER_FP:
        return [coeffs[_PLACES[order].index(place)] for place in range(12)]
    k, terms = _xi_real(params), zip(coeffs[:6], coeffs[6:], strict=True)
    return restore(params, "2-6", [c for a, b in terms for c in ((a + k * b) % params.p, b)])
