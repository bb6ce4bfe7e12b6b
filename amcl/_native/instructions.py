"""Choosing among the processor's own instructions for AES and SHA-256."""

from __future__ import annotations

import os
from functools import cache
from itertools import count, takewhile
from typing import Any

from .library import ffi, lib


def available_instructions() -> dict[str, Any]:
    """Each amcl_instructions that this build has and this processor runs, the quickest first."""
    table = lib.amcl_built_in_instructions()
    rows = takewhile(lambda row: row.name, (table[i] for i in count()))
    return {ffi.string(row.name).decode(): row for row in rows if row.runs_here()}


@cache
def chosen_instructions() -> dict[str, Any]:
    """The quickest for each job. They do not depend on the curves' back end, which on AArch64 is
    portable by default, so only asking for "portable" by name turns them off."""
    if os.environ.get("AMCL_BACKEND") == "portable":
        return {}
    available = available_instructions()
    for_aes = [name for name, row in available.items() if row.aes]
    for_sha = [name for name, row in available.items() if row.sha256]
    return {name: available[name] for name in for_aes[:1] + for_sha[:1]}


@cache
def quicker(name: str) -> Any:
    """The chosen descriptor for "aes" or for a hash, or NULL if there is only the portable one."""
    offered = (getattr(row, name, ffi.NULL) for row in chosen_instructions().values())
    return next(filter(None, offered), ffi.NULL)
