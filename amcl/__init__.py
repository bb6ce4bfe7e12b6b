"""Elliptic curves and pairings, on a small constant-time C core.

This checks that the pairing is bilinear:

    >>> import amcl
    >>> E = amcl.curve("bls12_381")
    >>> P, Q = E.G1.generator, E.G2.generator
    >>> E.pairing(3 * P, 5 * Q) == E.pairing(P, Q) ** 15
    True
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .errors import (
    BackendError,
    DecodeError,
    DecryptionError,
    Error,
    InvalidCurveError,
    UnknownCurveError,
    UnsupportedAlgorithmError,
    WeakCurveWarning,
    WeakHashWarning,
)

__version__ = "0.1.0"
__all__ = [
    "G1",
    "G2",
    "GT",
    "BackendError",
    "Curve",
    "DecodeError",
    "DecryptionError",
    "Error",
    "FieldElement",
    "Fp",
    "Fr",
    "InvalidCurveError",
    "PairingCurve",
    "PointVector",
    "Poly",
    "SparseMatrix",
    "UnknownCurveError",
    "UnsupportedAlgorithmError",
    "Vector",
    "WeakCurveWarning",
    "WeakHashWarning",
    "backend",
    "count",
    "curve",
    "curve_names",
    "curves",
    "dumps",
    "field",
    "loads",
]


def backend() -> str:
    """The back end in use: the fastest that the processor runs, or else "portable".

    The environment variable AMCL_BACKEND forces one. It is read once, on first use.
    """
    from ._native import backend

    return backend()


if TYPE_CHECKING:
    from . import aes as aes
    from . import bbs as bbs
    from . import bls as bls
    from . import check as check
    from . import compat as compat
    from . import curves as curves
    from . import ec as ec
    from . import eddsa as eddsa
    from . import evm as evm
    from . import excess as excess
    from . import export as export
    from . import groth16 as groth16
    from . import hashes as hashes
    from . import keys as keys
    from . import kzg as kzg
    from . import mpin as mpin
    from . import rng as rng
    from . import rsa as rsa
    from . import toolkit as toolkit
    from . import x509 as x509
    from . import xdh as xdh
    from .algebra.any_field import field
    from .algebra.curve import Curve
    from .algebra.groups import G1Point as G1
    from .algebra.groups import G2Point as G2
    from .algebra.gt import GTElement as GT
    from .algebra.lookup import curve, curve_names
    from .algebra.pairing import PairingCurve
    from .algebra.point_vectors import PointVector
    from .algebra.polynomials import Polynomial as Poly
    from .algebra.prime_fields import CoordinateElement as Fp
    from .algebra.prime_fields import ModularElement as FieldElement
    from .algebra.scalar_field import ScalarElement as Fr
    from .algebra.sparse import SparseMatrix
    from .algebra.vectors import Vector
    from .counting import count
    from .serial import dumps, loads
else:
    # Nothing is imported until it is used, which keeps `import amcl` quick.
    _MODULES = (
        *("algebra", "curves", "hashes", "aes", "rng"),
        *("bbs", "bls", "ec", "eddsa", "groth16", "keys", "kzg", "mpin", "rsa", "x509", "xdh"),
        *("check", "compat", "evm", "excess", "export", "toolkit"),
    )
    _HOMES = {
        "curve": "algebra.lookup.curve",
        "curve_names": "algebra.lookup.curve_names",
        "Curve": "algebra.curve.Curve",
        "PairingCurve": "algebra.pairing.PairingCurve",
        "Fp": "algebra.prime_fields.CoordinateElement",
        "Fr": "algebra.scalar_field.ScalarElement",
        "G1": "algebra.groups.G1Point",
        "G2": "algebra.groups.G2Point",
        "GT": "algebra.gt.GTElement",
        "field": "algebra.any_field.field",
        "FieldElement": "algebra.prime_fields.ModularElement",
        "Vector": "algebra.vectors.Vector",
        "PointVector": "algebra.point_vectors.PointVector",
        "SparseMatrix": "algebra.sparse.SparseMatrix",
        "Poly": "algebra.polynomials.Polynomial",
        "count": "counting.count",
        "dumps": "serial.dumps",
        "loads": "serial.loads",
    }

    def _load(module: str) -> object:
        try:
            return import_module(f"{__name__}.{module}")
        except KeyError:
            # importlib takes a package out of sys.modules for an instant as it finishes with it,
            # which fails another thread that is just starting on one of its modules.
            return import_module(f"{__name__}.{module}")

    def __getattr__(name: str) -> object:
        if name in _HOMES:
            module, own_name = _HOMES[name].rsplit(".", 1)
            globals()[name] = getattr(_load(module), own_name)
            return globals()[name]
        if name in _MODULES:
            return _load(name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *_HOMES, *_MODULES})
