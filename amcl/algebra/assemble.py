"""Joins a curve's specification to a build of the core."""

from typing import Any

from .._native import Core
from .curve import Curve, Recipe
from .pairing import PairingCurve


def assemble(spec: dict[str, Any], core: Core, recipe: Recipe) -> Curve:
    kind = PairingCurve if spec["pairing"] else Curve
    return kind(spec, core, recipe)
