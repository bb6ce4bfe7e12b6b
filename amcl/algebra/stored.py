"""The functions that pickles name. None may ever move, or change what its arguments mean.

A new layout gets a new function. docs/formats.md describes the bytes.
"""

from typing import Any

from ..errors import DecodeError
from .lookup import curve

_TYPES_V1 = ("Fp", "Fr", "Fp2", "Fp4", "Fp12", "G", "G1", "G2", "GT", "Point", "TwistPoint", "Poly")


def curve_v1(name: str) -> Any:
    return curve(name)


def built_curve_v1(specification: Any, options: dict[str, Any]) -> Any:
    from ..toolkit.builds import build, runnable_backends

    if options["backend"] not in runnable_backends():
        options = options | {"backend": "portable"}
    return build(specification, **options)


def load_v1(owner: Any, type_name: str, data: bytes) -> Any:
    if type_name not in _TYPES_V1 or not hasattr(owner, type_name):
        raise DecodeError(f"{owner.name} has no type named {type_name!r}")
    return getattr(owner, type_name)._from_stored(data)


def prepared_v1(point: Any) -> Any:
    return point.curve.prepare(point)
