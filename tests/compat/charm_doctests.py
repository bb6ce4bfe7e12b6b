"""Runs the doctests of Charm's files that use a PairingGroup, and prints each file's counts.

Run it under `python -m amcl.compat`, with the root of Charm's source on the path.
"""

import contextlib
import doctest
import importlib
import json
import re
import sys
from pathlib import Path

import charm

root, counts = Path(charm.__file__).parent, {}
with contextlib.redirect_stdout(sys.stderr):
    for path in sorted([*root.glob("schemes/**/*.py"), *root.glob("adapters/*.py")]):
        if re.search(rb">>>.*PairingGroup\(", path.read_bytes()):
            name = ".".join(path.relative_to(root).with_suffix("").parts)
            counts[name] = doctest.testmod(importlib.import_module(f"charm.{name}"))
print(json.dumps(counts))
