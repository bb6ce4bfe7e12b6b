"""Finding a built-in curve by its name. Nothing is loaded until a curve is asked for."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, overload

from ..errors import Error, UnknownCurveError
from ._catalogue import CURVES, ON_DEMAND
from .specification import Recipe, stored

if TYPE_CHECKING:
    from ._catalogue import PairingName, SymmetricName
    from .curve import Curve, RistrettoCurve
    from .pairing import PairingCurve, SymmetricCurve

_AMBIGUOUS_NAMES = ("bn254", "bn256")
_loaded: dict[str, Curve] = {}


def curve_names() -> list[str]:
    """List the canonical names of the built-in curves."""
    return list(CURVES)


@overload
def curve(name: PairingName) -> PairingCurve: ...
@overload
def curve(name: SymmetricName) -> SymmetricCurve: ...
@overload
def curve(name: Literal["ristretto255"]) -> RistrettoCurve: ...
@overload
def curve(name: str) -> Curve: ...
def curve(name: str) -> Curve:
    """Return the built-in curve with this name or alias, ignoring case, "-" and "_".

    A name that fits no curve, or several, raises `UnknownCurveError`.
    """
    name = canonical_name(name)
    if name not in _loaded:
        from .._native import backend, find_core
        from .assemble import assemble

        core = find_core(name, backend())
        # Should two threads race here, both must leave with the same curve.
        _loaded.setdefault(name, assemble(CURVES[name], core, Recipe(curve_v1, name)))
    return _loaded[name]


@stored
def curve_v1(name: str) -> Curve:
    return curve(name)


def resolve(given: Curve | str) -> Curve:
    """A curve, or the curve of this name."""
    from .curve import Curve

    return given if isinstance(given, Curve) else curve(given)


def resolve_pairing(given: Curve | str, scheme: str) -> PairingCurve:
    from .pairing import PairingCurve

    E = resolve(given)
    if not isinstance(E, PairingCurve):
        raise Error(f"{scheme} needs a pairing curve, such as bls12_381, and {E.name} is not one")
    return E


def fold(name: str) -> str:
    return name.lower().replace("-", "").replace("_", "")


def canonical_name(name: str) -> str:
    if not isinstance(name, str):
        raise TypeError(f"a curve's name is a str, not {type(name).__name__}")
    if name in CURVES:
        return name
    known = {fold(alias): key for key, row in CURVES.items() for alias in (key, *row.aliases)}
    if fold(name) in known:
        return known[fold(name)]
    if fold(name) in _AMBIGUOUS_NAMES:
        raise UnknownCurveError(
            f"{name!r} names several curves; choose alt_bn128 (Ethereum's) or bn254n (Milagro's)"
        )
    for key, aliases in ON_DEMAND.items():
        if fold(name) in map(fold, (key, *aliases)):
            raise UnknownCurveError(
                f"{key} is not built in; use amcl.toolkit.build({key!r}) or amcl_reference.curve"
            )
    from difflib import get_close_matches

    close = sorted({known[match] for match in get_close_matches(fold(name), known, n=2)})
    hint = f"did you mean {' or '.join(close)}?" if close else f"choose from: {', '.join(CURVES)}"
    raise UnknownCurveError(f"no curve is named {name!r}; {hint}")
