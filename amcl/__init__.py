"""Elliptic curves and pairings, on a small constant-time C core.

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
)

__version__ = "0.1.0"
__all__ = [
    "BackendError",
    "DecodeError",
    "DecryptionError",
    "Error",
    "InvalidCurveError",
    "UnknownCurveError",
    "UnsupportedAlgorithmError",
    "WeakCurveWarning",
    "backend",
    "curve",
    "curve_names",
    "curves",
]


def backend() -> str:
    """The back end in use: the first of "avx512", "avx2" and "portable" that the processor runs.

    The environment variable AMCL_BACKEND forces one. It is read once, on first use.
    """
    from ._native import backend

    return backend()


if TYPE_CHECKING:
    from . import aes as aes
    from . import bls as bls
    from . import check as check
    from . import curves as curves
    from . import ec as ec
    from . import eddsa as eddsa
    from . import excess as excess
    from . import export as export
    from . import hashes as hashes
    from . import keys as keys
    from . import mpin as mpin
    from . import rng as rng
    from . import rsa as rsa
    from . import toolkit as toolkit
    from . import x509 as x509
    from . import xdh as xdh
    from .algebra.lookup import curve, curve_names
else:
    # Nothing is imported until it is used, which keeps `import amcl` quick.
    _MODULES = (
        *("algebra", "curves", "hashes", "aes", "rng"),
        *("bls", "ec", "eddsa", "keys", "mpin", "rsa", "x509", "xdh"),
        *("check", "excess", "export", "toolkit"),
    )
    _HOMES = {"curve": "algebra.lookup", "curve_names": "algebra.lookup"}

    def __getattr__(name: str) -> object:
        if name in _HOMES:
            globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
            return globals()[name]
        if name in _MODULES:
            return import_module(f"{__name__}.{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *_HOMES, *_MODULES})
