"""Between points and the bytes of keys and signatures."""

from ....curves import bls12_381 as _E
from .._points import Point, to_core
from .._projective import is_inf, multiply
from ..typing import Optimized_Field, Optimized_Point3D  # noqa: F401
from .hash import i2osp, os2ip
from .point_compression import compress_G1, compress_G2, decompress_G1, decompress_G2
from .typing import G1Compressed, G1Uncompressed, G2Compressed, G2Uncompressed  # noqa: F401

curve_order = _E.r


def subgroup_check(P: Point) -> bool:
    point = to_core(P)
    if point is None or point.curve is not _E:
        return is_inf(multiply(P, curve_order))
    return bool(point.in_subgroup())


def G1_to_pubkey(pt: Point) -> bytes:
    return i2osp(compress_G1(pt), 48)


def pubkey_to_G1(pubkey: bytes) -> Point:
    return decompress_G1(os2ip(pubkey))


def G2_to_signature(pt: Point) -> bytes:
    z1, z2 = compress_G2(pt)
    return i2osp(z1, 48) + i2osp(z2, 48)


def signature_to_G2(signature: bytes) -> Point:
    return decompress_G2((os2ip(signature[:48]), os2ip(signature[48:])))
