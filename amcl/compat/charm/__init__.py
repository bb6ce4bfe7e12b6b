"""Charm's pairing groups: what `charm.toolbox.pairinggroup` offers, on amcl's curves."""

from .core import H, deserialize, hashPair, init, ismember, order, pair, random, serialize
from .curves import CurveSubstitutionWarning
from .elements import G1, G2, GT, ZR, pairing, pc_element
from .group import PairingGroup, extract_key

__all__ = [
    "G1",
    "G2",
    "GT",
    "ZR",
    "CurveSubstitutionWarning",
    "H",
    "PairingGroup",
    "deserialize",
    "extract_key",
    "hashPair",
    "init",
    "ismember",
    "order",
    "pair",
    "pairing",
    "pc_element",
    "random",
    "serialize",
]
