"""Ethereum's KZG commitments: the blobs of EIP-4844 and the cells of EIP-7594.

`Setup.load("trusted_setup.txt")` gives the object whose methods commit, prove and verify.
Blobs are public, and the time that a call takes may reveal its arguments.
"""

from .layout import BYTES_PER_BLOB, BYTES_PER_CELL, CELLS_PER_EXT_BLOB
from .setup import Setup
from .setup import setup_v1 as setup_v1

__all__ = ["BYTES_PER_BLOB", "BYTES_PER_CELL", "CELLS_PER_EXT_BLOB", "Setup"]
