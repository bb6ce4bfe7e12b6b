"""Joins a curve's specification to a build of the core."""

from .._native import Core
from .curve import Curve, RistrettoCurve
from .pairing import PairingCurve, SymmetricCurve
from .specification import CurveSpec, Recipe


def assemble(spec: CurveSpec, core: Core, recipe: Recipe) -> Curve:
    if not spec.pairing:
        return (RistrettoCurve if spec.form == "ristretto" else Curve)(spec, core, recipe)
    return (SymmetricCurve if spec.pairing.family == "SS" else PairingCurve)(spec, core, recipe)
