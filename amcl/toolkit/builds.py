"""Curves that are compiled on demand."""

from __future__ import annotations

import warnings
from collections.abc import Mapping
from dataclasses import asdict
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict, overload

import amcl_reference
from amcl_reference.params import CURVES, CurveParams

from ..algebra.specification import BuildOptions, Recipe, stored
from ..errors import BackendError, Error, InvalidCurveError, UnknownCurveError, WeakCurveWarning
from . import families, specification, symmetric_search, validation
from .backends import PLAIN_BACKENDS, VECTOR_BACKENDS
from .catalogue import ON_VECTORS, WITH_TABLES, description
from .compiler import compile_library
from .emit import curve_files
from .layout import WORD_SIZES

if TYPE_CHECKING:
    from typing_extensions import NotRequired

    from ..algebra._catalogue import OnDemandPairingName, PairingName, SymmetricName
    from ..algebra.curve import Curve
    from ..algebra.pairing import PairingCurve, SymmetricCurve

    class Seed(TypedDict):
        family: str
        x: int | str
        name: NotRequired[str]

    class Symmetric(TypedDict):
        family: str
        r: int | str
        bits: NotRequired[int]
        cofactor: NotRequired[int | str]
        name: NotRequired[str]


Specification = str | Mapping[str, Any] | CurveParams

_STEM = "built"
_built: dict[tuple[CurveParams, int, bool, str], Curve] = {}


def parameters(curve: Specification) -> CurveParams:
    """Check a curve's specification, which is what `build` takes, and return its parameters.

    Nothing is compiled. `amcl_reference.from_params` makes a curve from the result.
    """
    if isinstance(curve, str):
        try:
            params: CurveParams = amcl_reference.curve(curve).params
        except amcl_reference.UnknownCurveError as error:
            raise UnknownCurveError(error) from None
        return params
    if isinstance(curve, CurveParams):
        if curve == CURVES.get(curve.name):
            return curve
        curve = asdict(curve)
    if not isinstance(curve, Mapping):
        raise TypeError(f"a curve is a name or a mapping, not {type(curve).__name__}")
    if "family" not in curve:
        return _validated(specification.read(curve))
    family = specification.read_choice(curve, "family", specification.FAMILIES)
    if family != "SS":
        return _derived(specification.read_name(curve), family, *_only(curve, "x"))
    if "cofactor" in curve:
        return _symmetric(specification.read_name(curve), *_only(curve, "r", "cofactor"))
    if "bits" not in curve:
        raise InvalidCurveError("a symmetric curve lacks 'bits', or else 'cofactor'")
    r, bits = _only(curve, "r", "bits")
    validation.validate_search(r, bits)
    cofactor = symmetric_search.find_cofactor(r, bits, validation.is_prime)
    return _symmetric(specification.read_name(curve), r, cofactor)


def _only(curve: Mapping[str, Any], *keys: str) -> tuple[int, ...]:
    """The numbers from which a family derives the rest."""
    if extra := [key for key in curve if key not in ("name", "family", *keys)]:
        given = ", ".join(("name", "family", *keys[:-1]))
        raise InvalidCurveError(
            f"{extra[0]!r} is derived or unknown; in a family, give only {given} and {keys[-1]}"
        )
    return tuple(specification.read_integer(curve, key) for key in keys)


@cache
def _validated(params: CurveParams) -> CurveParams:
    """A published curve under its own name is that curve, with its formats and its table."""
    validation.validate(params)
    published = CURVES.get(params.name)
    return published if published and _mathematics(published) == _mathematics(params) else params


def _mathematics(params: CurveParams) -> tuple[object, ...]:
    p = params.p
    return params.form, p, params.a % p, params.b % p, params.r, params.generator, params.pairing


@cache
def _derived(name: str, family: families.Family, x: int) -> CurveParams:
    validation.validate_seed(family, x)
    return _validated(families.from_seed(name, family, x))


@cache
def _symmetric(name: str, r: int, cofactor: int) -> CurveParams:
    validation.validate_symmetric(r, cofactor)
    return _validated(symmetric_search.from_cofactor(name, r, cofactor))


@overload
def build(
    curve: PairingName | OnDemandPairingName | Seed,
    word_bits: int = 64,
    checked: bool = False,
    backend: str = "portable",
) -> PairingCurve: ...
@overload
def build(
    curve: SymmetricName | Symmetric,
    word_bits: int = 64,
    checked: bool = False,
    backend: str = "portable",
) -> SymmetricCurve: ...
@overload
def build(
    curve: Specification, word_bits: int = 64, checked: bool = False, backend: str = "portable"
) -> Curve: ...
def build(
    curve: Specification,
    word_bits: int = 64,
    checked: bool = False,
    backend: str = "portable",
) -> Curve:
    """Validate a curve, compile it for 16, 32 or 64-bit words, and load it. Builds are cached.

    `curve` is a name, a mapping of parameters, or a mapping of a family and what it needs; see
    docs/adding-a-curve.md. A checked build proves the bounds of every operation as it runs, and
    stops the process if one could overflow; those of bn254n come compiled. Values of two builds do
    not mix: pass bytes.
    """
    if not isinstance(word_bits, int) or word_bits not in WORD_SIZES:
        raise Error(f"word_bits is 16, 32 or 64, not {word_bits!r}")
    params = parameters(curve)
    if weaknesses := "; ".join(validation.weaknesses(params)):
        warnings.warn(f"{params.name} is weak: {weaknesses}", WeakCurveWarning, stacklevel=2)
    key = (params, word_bits, bool(checked), backend)
    if key not in _built:
        # Should two threads race here, both must leave with the same curve.
        _built.setdefault(key, _load(*key))
    return _built[key]


@stored
def built_curve_v1(specification: Specification, options: dict[str, Any]) -> Curve:
    if options["backend"] not in runnable_backends():
        options = options | {"backend": "portable"}
    return build(specification, **options)


def _shipped_checked_build(name: str, word_bits: int) -> Path | None:
    found = find_spec(f"{__package__}._{name}_checked_{word_bits}")
    return Path(found.origin) if found and found.origin else None


def _compile(params: CurveParams, word_bits: int, checked: bool, backend: str, table: bool) -> Path:
    vectors = [] if backend == "portable" else [backend]
    files = curve_files(params, _STEM, vectors=vectors, table=table)
    flags = ["-O2", f"-DAMCL_WORD_BITS={word_bits}", "-DAMCL_PRECOMPUTE=1"]
    if VECTOR_BACKENDS.get(backend) in PLAIN_BACKENDS:
        flags.append("-DAMCL_ROLLED")  # unrolled, it takes minutes to compile
    return compile_library(files, flags, checked=checked)


def runnable_backends() -> list[str]:
    from .._native import available_backends

    return [*available_backends(), *(plain.name for plain in PLAIN_BACKENDS)]


def _load(params: CurveParams, word_bits: int, checked: bool, backend: str) -> Curve:
    from .._native import load_core
    from ..algebra.assemble import assemble

    published_name = params.name if CURVES.get(params.name) == params else None
    vector = backend != "portable"
    if backend not in (runnable := runnable_backends()):
        choices = ", ".join(runnable)
        raise BackendError(f"the back end {backend!r} cannot run here; choose from: {choices}")
    if vector and (word_bits != 64 or published_name not in ON_VECTORS):
        raise BackendError(f"{params.name} has no {backend} back end at {word_bits}-bit words")

    shipped = checked and published_name and _shipped_checked_build(published_name, word_bits)
    if shipped and not vector:
        core = load_core(shipped, f"amcl_{published_name}")
    else:
        library = _compile(params, word_bits, checked, backend, published_name in WITH_TABLES)
        symbol = f"amcl_{_STEM}_{backend}" if vector else f"amcl_{_STEM}"
        core = load_core(library, symbol, backend)
    options = BuildOptions(word_bits, checked, backend)
    recipe = Recipe(built_curve_v1, published_name or asdict(params), options)
    return assemble(description(params), core, recipe)
