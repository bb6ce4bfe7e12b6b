"""Joins a curve's specification to a build of the core."""

from .._native import Core
from .curve import Curve
from .pairing import PairingCurve
from .specification import CurveSpec, Recipe


def assemble(spec: CurveSpec, core: Core, recipe: Recipe) -> Curve:
    kind = PairingCurve if spec.pairing else Curve
    return kind(spec, core, recipe)
