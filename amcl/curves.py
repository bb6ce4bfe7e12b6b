"""The built-in curves by their canonical names: `from amcl.curves import bls12_381`.

Each name that `amcl.curve_names()` lists is here, and is the curve that `amcl.curve` gives.
"""

from .algebra.lookup import curve, curve_names

__all__ = curve_names()


def __getattr__(name: str) -> object:
    if name in __all__:
        return curve(name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
