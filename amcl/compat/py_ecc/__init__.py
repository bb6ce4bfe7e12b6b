"""The public modules of py_ecc 8, on amcl's core. Each is imported when it is first named."""

import sys as _sys
from importlib import import_module as _import_module
from typing import Any as _Any

__version__ = "8.0.0"
__all__ = ["bls", "bls12_381", "bn128", "optimized_bls12_381", "optimized_bn128", "secp256k1"]
_lazy_imports = {name: f"{__name__}.{name}" for name in __all__}

# Nothing here recurses, but programs have come to count on the depth that py_ecc gives them.
_sys.setrecursionlimit(max(100_000, _sys.getrecursionlimit()))


def __getattr__(name: str) -> _Any:
    if name not in (*__all__, "fields", "typing", "utils"):
        raise AttributeError(f"module 'py_ecc' has no attribute '{name}'")
    return _import_module(f"{__name__}.{name}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
