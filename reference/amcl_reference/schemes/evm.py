"""Ethereum's precompiles on elliptic curves, with no gas. A call that fails raises DecodeError."""

from hashlib import sha256
from typing import Any

from ..catalogue import curve
from ..errors import DecodeError, Error
from ..hashing.keccak import keccak_256
from . import ec, kzg


def _number(data: bytes) -> int:
    return int.from_bytes(data, "big")


def _word(n: int) -> bytes:
    return n.to_bytes(32, "big")


def _padded(data: bytes, length: int) -> bytes:
    return (data + bytes(length))[:length]


def _exactly(data: bytes, length: int) -> bytes:
    if len(data) != length:
        raise DecodeError(f"the input's length is not {length}")
    return data


def _records(data: bytes, length: int, at_least: int) -> list[bytes]:
    if len(data) % length or len(data) < at_least * length:
        raise DecodeError(f"the input's length is not that of {at_least} or more whole records")
    return [data[at : at + length] for at in range(0, len(data), length)]


def _point(G: Any, data: bytes) -> Any:
    return G.from_bytes(data, "evm")


def ecrecover(data: bytes) -> bytes:
    data = _padded(data, 128)
    v, r, s = _number(data[32:64]), _number(data[64:96]), _number(data[96:])
    if v not in (27, 28):
        return b""
    try:
        Q = ec.recover(curve("secp256k1"), data[:32], (r, s, v - 27))
    except DecodeError:
        return b""
    return bytes(12) + keccak_256(bytes(Q.x) + bytes(Q.y)).digest()[12:]


def add(G: Any, data: bytes) -> bytes:
    half = len(data) // 2
    return bytes((_point(G, data[:half]) + _point(G, data[half:])).to_bytes("evm"))


def msm(G: Any, terms: list[bytes]) -> bytes:
    points = [_point(G, term[:-32]) for term in terms]
    return bytes(G.msm(points, [_number(term[-32:]) for term in terms]).to_bytes("evm"))


def pairing_check(E: Any, pairs: list[bytes]) -> bytes:
    """A point of G1 is a third of a pair."""
    points = [(_point(E.G1, p[: len(p) // 3]), _point(E.G2, p[len(p) // 3 :])) for p in pairs]
    return _word(E.pairing_check(points))


def map_to_group(whole: Any, data: bytes) -> bytes:
    u = whole.field.from_canonical([_number(c) for c in _records(data, 64, 1)])
    return bytes(whole.map_to_curve(u).clear_cofactor().to_bytes("evm"))


def point_evaluation(E: Any, data: bytes) -> bytes:
    z, y, commitment, proof = data[32:64], data[64:96], data[96:144], data[144:]
    if data[:32] != b"\1" + sha256(commitment).digest()[1:]:
        raise DecodeError("the versioned hash is not the commitment's")
    if not kzg.verify_proof(E, commitment, z, y, proof):
        raise DecodeError("the proof is wrong")
    return _word(kzg.BLOB) + _word(E.r)


def precompile(address: int, data: bytes) -> bytes:
    bn: Any = curve("alt_bn128")
    bls: Any = curve("bls12_381")
    calls = {
        0x01: lambda: ecrecover(data),
        0x06: lambda: add(bn.G1, _padded(data, 128)),
        0x07: lambda: msm(bn.G1, [_padded(data, 96)]),
        0x08: lambda: pairing_check(bn, _records(data, 192, at_least=0)),
        0x0A: lambda: point_evaluation(bls, _exactly(data, 192)),
        0x0B: lambda: add(bls.Point, _exactly(data, 256)),
        0x0C: lambda: msm(bls.G1, _records(data, 160, at_least=1)),
        0x0D: lambda: add(bls.TwistPoint, _exactly(data, 512)),
        0x0E: lambda: msm(bls.G2, _records(data, 288, at_least=1)),
        0x0F: lambda: pairing_check(bls, _records(data, 384, at_least=1)),
        0x10: lambda: map_to_group(bls.Point, _exactly(data, 64)),
        0x11: lambda: map_to_group(bls.TwistPoint, _exactly(data, 128)),
    }
    if address not in calls:
        raise Error(f"no precompile on a curve has the address {address:#x}")
    return calls[address]()
