"""Answers an import of py_ecc or Charm with the very module of ours that stands for it."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType

_PAIRING = "charm.core.math.pairing"
_COMPILED = {
    _PAIRING: "charm.core",
    "charm.core.benchmark": "charm.benchmark",
    "charm.core.math.integer": "charm.integers",
    "charm.core.math.elliptic_curve": "charm.plain_curves",
    "charm.core.crypto.cryptobase": "charm.ciphers",
}
_COMPILED_AND_LACKING = [f"charm.core.crypto.{cipher}" for cipher in ("AES", "DES", "DES3")]
_WITHOUT_SOURCE = _COMPILED | {"charm.toolbox.pairinggroup": "charm"}


def is_replaced(name: str) -> bool:
    return name.partition(".")[0] in ("py_ecc", "charm")


class Alias(Loader):
    """A second copy of a module would have classes of its own, whose values would not mix."""

    def __init__(self, ours: str) -> None:
        self.ours = f"{__package__}.{ours}"

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        """It is loaded here, since other threads may take whatever this gives."""
        module = import_module(self.ours)
        self.own_spec = module.__spec__
        return module

    def exec_module(self, module: ModuleType) -> None:
        module.__spec__ = self.own_spec  # which the import has replaced with the alias's


class PairingAlias(Alias):
    """Charm's own PairingGroup takes only the names in its table, so ours join them there."""

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        from .charm.curves import NAMES

        table = import_module("charm.toolbox.pairingcurves").params
        # A Charm that was built on RELIC or MIRACL has numbers there, which name no one curve.
        table.update({name: name for name in NAMES if not isinstance(table.get(name), str)})
        return super().create_module(spec)


class Finder:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not is_replaced(name):
            return None
        if name.startswith("py_ecc"):
            return ModuleSpec(name, Alias(name)) if find_spec(f"{__package__}.{name}") else None
        if name == "charm":
            return _file_of(name, path) or _without_source(name)
        return _beside_source(name, path) if path else _without_source(name)


def _file_of(name: str, path: Sequence[str] | None) -> ModuleSpec | None:
    """What Python would import without us, unless that is a bare folder, such as one of C files."""
    others = (finder for finder in sys.meta_path if finder is not Finder)
    specs = (finder.find_spec(name, path) for finder in others if hasattr(finder, "find_spec"))
    return next((spec for spec in specs if spec and spec.origin), None)


def _beside_source(name: str, path: Sequence[str]) -> ModuleSpec | None:
    """An installed Charm keeps its other compiled modules, and so the schemes that need them."""
    if name == _PAIRING:
        return ModuleSpec(name, PairingAlias(_COMPILED[name]))
    if name in _COMPILED and not _file_of(name, path):
        return ModuleSpec(name, Alias(_COMPILED[name]))
    if name in _COMPILED_AND_LACKING and not _file_of(name, path):
        raise ModuleNotFoundError(
            f"{name} needs a compiled Charm: amcl replaces only what the pairing schemes use"
        )
    return None


def _without_source(name: str) -> ModuleSpec:
    if name in _WITHOUT_SOURCE:
        return ModuleSpec(name, Alias(_WITHOUT_SOURCE[name]))
    if any(each.startswith(f"{name}.") for each in _WITHOUT_SOURCE):
        return ModuleSpec(name, None, is_package=True)
    # With `name=`, `from charm.toolbox import x` would put its own message in place of this one.
    raise ModuleNotFoundError(
        f"{name} needs Charm's source, which amcl does not include. Run `pip download --no-deps "
        "--no-binary charm-crypto-framework charm-crypto-framework==0.62`, unpack the archive, "
        "put its folder on PYTHONPATH, and install pyparsing. Nothing needs compiling."
    )
