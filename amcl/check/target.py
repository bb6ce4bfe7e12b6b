"""The curve under test, as the core has it and as the reference does."""

import os
import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import amcl_reference
from amcl_reference.params import CURVES, CurveParams, SymmetricPairing

from .. import toolkit
from .._arguments import choose
from ..algebra.curve import Curve
from ..algebra.lookup import curve, curve_names
from ..errors import WeakCurveWarning

BLS_MODES = ("basic", "aug", "pop")

CurveLike = str | Mapping[str, Any] | CurveParams | Curve


@dataclass(frozen=True)
class Target:
    """A curve, and the options that shape its operations. It pickles small, for workers."""

    params: CurveParams
    format: str | None = None
    bls: str = "pop"
    bls_keys: str = "G1"
    kzg_setup: str | None = None
    """The absolute path of a trusted_setup.txt."""

    @classmethod
    def of(
        cls,
        curve: CurveLike,
        format: str | None = None,
        bls: str = "pop",
        bls_keys: str = "G1",
        kzg_setup: str | os.PathLike[str] | None = None,
    ) -> "Target":
        given = curve._recipe.curve if isinstance(curve, Curve) else curve
        choose(dict.fromkeys(BLS_MODES), bls, "BLS has no mode")
        choose(dict.fromkeys(("G1", "G2")), bls_keys, "BLS has no keys in")
        setup = None if kzg_setup is None else os.path.abspath(kzg_setup)
        target = cls(toolkit.parameters(given), format, bls, bls_keys, setup)
        if format is not None:
            choose(dict.fromkeys(target.core.G.formats()), format, f"{target.name} has no format")
        return target

    @property
    def name(self) -> str:
        return self.params.name

    @property
    def core(self) -> Any:
        return _core(self.params)

    @property
    def reference(self) -> Any:
        return amcl_reference.from_params(self.params)

    @property
    def is_symmetric(self) -> bool:
        return isinstance(self.params.pairing, SymmetricPairing)

    def is_published(self, *names: str) -> bool:
        return any(self.params == CURVES.get(name) for name in names)


@cache
def _core(params: CurveParams) -> Any:
    is_published = params == CURVES.get(params.name)
    if is_published and params.name in curve_names():
        return curve(params.name)
    with warnings.catch_warnings():
        # A weak curve is as good to test on as a strong one.
        warnings.simplefilter("ignore", WeakCurveWarning)
        return toolkit.build(params.name if is_published else params)
