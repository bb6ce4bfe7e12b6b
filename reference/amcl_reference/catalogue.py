"""Finding a curve by its name."""

from difflib import get_close_matches
from typing import Any

from .curves import Curve
from .errors import UnknownCurveError
from .pairings import PairingCurve
from .params import CURVES, CurveParams, PairingParams
from .symmetric import SymmetricCurve

_AMBIGUOUS_NAMES = ("bn254", "bn256")
_built: dict[CurveParams, Curve] = {}


def curve_names() -> list[str]:
    """The canonical name of every curve."""
    return list(CURVES)


def curve(name: str) -> Any:
    """The curve with this name or alias, ignoring case, "-" and "_".

    The name decides what the curve offers: a `BilinearCurve` has G2 and GT, and others do not.
    """
    return from_params(_find(name))


def from_params(params: CurveParams) -> Any:
    """The curve with these parameters, which are taken on trust."""
    if params not in _built:
        # Should two threads race here, both must leave with the same curve.
        _built.setdefault(params, _build(params))
    return _built[params]


def _build(params: CurveParams) -> Curve:
    if isinstance(params.pairing, PairingParams):
        return PairingCurve(params, params.pairing)
    return SymmetricCurve(params) if params.pairing else Curve(params)


def _fold(name: str) -> str:
    return name.lower().replace("-", "").replace("_", "")


def _find(name: str) -> CurveParams:
    if not isinstance(name, str):
        raise TypeError(f"a curve's name is a str, not {type(name).__name__}")
    known = {_fold(alias): row for row in CURVES.values() for alias in (row.name, *row.aliases)}
    if _fold(name) in known:
        return known[_fold(name)]
    if _fold(name) in _AMBIGUOUS_NAMES:
        raise UnknownCurveError(
            f"{name!r} names several curves; choose alt_bn128 (Ethereum's) or bn254n (Milagro's)"
        )
    close = sorted({known[match].name for match in get_close_matches(_fold(name), known, n=2)})
    hint = f"did you mean {' or '.join(close)}?" if close else f"choose from: {', '.join(CURVES)}"
    raise UnknownCurveError(f"no curve is named {name!r}; {hint}")
