"""Targets that depend on the width of the back end's vectors."""

from collections.abc import Mapping

from races import Targets

import amcl


def for_this_backend(peer: str, limits: Mapping[str, tuple[float, float]]) -> Targets:
    """Each row has a target on AVX-512, then one on AVX2. Other back ends have none."""
    column = {"avx512": 0, "avx2": 1}.get(amcl.backend())
    return {} if column is None else {(row, peer): both[column] for row, both in limits.items()}
