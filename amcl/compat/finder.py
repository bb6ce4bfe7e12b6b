"""Answers an import of py_ecc or Charm with the very module of ours that stands for it."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType


def is_replaced(name: str) -> bool:
    return name.partition(".")[0] in ("py_ecc", "charm")


class Alias(Loader):
    """A second copy of a module would have classes of its own, whose values would not mix."""

    def __init__(self, ours: str) -> None:
        self.ours = ours

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(self.ours)


class Finder:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name.partition(".")[0] == "py_ecc" and find_spec(ours := f"{__package__}.{name}"):
            return ModuleSpec(name, Alias(ours))
        return None
