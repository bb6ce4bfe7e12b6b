"""Finding a curve by its name."""

from difflib import get_close_matches
from typing import Any

from .curves import Curve, WeierstrassCurve
from .errors import UnknownCurveError
from .pairings import PairingCurve
from .params import CURVES, CurveParams

_AMBIGUOUS_NAMES = ("bn254", "bn256")
_FORMS = {"weierstrass": WeierstrassCurve}
_built: dict[str, Curve] = {}


def curve_names() -> list[str]:
    """The canonical name of every curve."""
    return list(CURVES)


def curve(name: str) -> Any:
    """The curve with this name or alias, ignoring case, "-" and "_".

    The name decides what the curve offers: a `PairingCurve` has G2 and GT, and others do not.
    """
    params = _find(name)
    if params.name not in _built:
        # Should two threads race here, both must leave with the same curve.
        _built.setdefault(params.name, _build(params))
    return _built[params.name]


def _build(params: CurveParams) -> Curve:
    return PairingCurve(params, params.pairing) if params.pairing else _FORMS[params.form](params)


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
    close = get_close_matches(_fold(name), known, n=1)
    hint = f"did you mean {known[close[0]].name}?" if close else f"choose from: {', '.join(CURVES)}"
    raise UnknownCurveError(f"no curve is named {name!r}; {hint}")
