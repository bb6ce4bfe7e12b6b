"""Ethereum's precompiles on elliptic curves, as whole calls from bytes to bytes.

No gas is counted. The inputs are public, and the time that a call takes may reveal them.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from hashlib import sha256
from itertools import accumulate, pairwise
from operator import index
from typing import TYPE_CHECKING, Any

from ._arguments import as_bytes
from .algebra.lookup import curve
from .ec import PublicKey
from .errors import DecodeError, Error
from .hashes import keccak_256

if TYPE_CHECKING:
    from ._arguments import BytesLike

__all__ = ["precompile"]

_WORD = 32
_VALUES_PER_BLOB = 4096
# The secret s of mainnet's KZG ceremony, times the generator of G2.
_S_G2 = bytes.fromhex(
    "b5bfd7dd8cdeb128843bc287230af38926187075cbfbefa81009a2ce615ac53d2914e5870cb452d2afaaab24f3499f72"
    "185cbfee53492714734429b7b38608e23926c911cceceac9a36851477ba4c60b087041de621000edc98edada20c1def2"
)


def precompile(address: int, data: BytesLike) -> bytes:
    """Return the output of a call to the precompile at address 1, 6 to 8, or 0x0a to 0x11.

    A call that fails raises `DecodeError`. Address 1, ecrecover, never fails: its output is empty
    if no key fits the signature.
    """
    address, data = index(address), as_bytes(data, "data")
    if address not in _CONTRACTS:
        raise Error(f"amcl has no precompile at {address:#x}; it has 1, 6 to 8, and 0x0a to 0x11")
    name, contract = _CONTRACTS[address]
    return contract(curve(name), data)


# The three rules for lengths


def _padded(data: bytes, *lengths: int) -> list[bytes]:
    """The older contracts read zeros past the end of a short input, and ignore a surplus."""
    return _exact(data[: sum(lengths)].ljust(sum(lengths), b"\0"), *lengths)


def _exact(data: bytes, *lengths: int) -> list[bytes]:
    if len(data) != (total := sum(lengths)):
        fault = "long" if len(data) > total else "short"
        raise DecodeError(f"the input is too {fault}: it needs {total} bytes, not {len(data)}")
    return [data[start:end] for start, end in pairwise([0, *accumulate(lengths)])]


def _repeated(data: bytes, *lengths: int) -> list[list[bytes]]:
    if len(data) % (total := sum(lengths)):
        raise DecodeError(f"the input needs a multiple of {total} bytes, not {len(data)}")
    return [_exact(data[at : at + total], *lengths) for at in range(0, len(data), total)]


def _nonempty(data: bytes) -> bytes:
    if not data:
        raise DecodeError("the input is empty")
    return data


# Values


def _number(data: bytes) -> int:
    return int.from_bytes(data, "big")


def _word(number: int) -> bytes:
    return number.to_bytes(_WORD, "big")


def _read(kind: Any, what: str, *arguments: Any) -> Any:
    """Decoding checks the range of each number, the curve's equation and a group's order."""
    try:
        return kind.from_bytes(*arguments)
    except DecodeError as error:
        raise DecodeError(f"{what} is invalid: {error}") from None


def _size(G: Any) -> int:
    return len(G.identity.to_bytes("evm"))


# The contracts


def _ecrecover(E: Any, data: bytes) -> bytes:
    """Unlike a transaction's signature, this one may have a high s."""
    digest, v, signature = _padded(data, _WORD, _WORD, 2 * _WORD)
    if _number(v) not in (27, 28):
        return b""
    try:
        Q = PublicKey.recover(E, digest, signature + bytes([v[-1] - 27]), prehashed=True).point
    except DecodeError:
        return b""
    return bytes(12) + keccak_256(bytes(Q.x) + bytes(Q.y)).digest()[12:]


def _add(G: Any, first: bytes, second: bytes) -> bytes:
    P, Q = _read(G, "the first point", first, "evm"), _read(G, "the second point", second, "evm")
    return bytes((P + Q).to_bytes("evm"))


def _msm(G: Any, terms: list[list[bytes]]) -> bytes:
    """A scalar may be any word. A point is checked even if its scalar is 0."""
    points = [_read(G, f"point {i}", P, "evm") for i, (P, _) in enumerate(terms)]
    return bytes(G.msm(points, [_number(k) for _, k in terms]).to_bytes("evm"))


def _pairing_check(E: Any, data: bytes) -> bytes:
    pairs = [
        (_read(E.G1, f"pair {i}", P, "evm"), _read(E.G2, f"pair {i}", Q, "evm"))
        for i, (P, Q) in enumerate(_repeated(data, _size(E.G1), _size(E.G2)))
    ]
    return _word(E.pairing_check(pairs))


def _map(whole: Any, coefficients: list[bytes]) -> bytes:
    if any(any(c[:16]) for c in coefficients):
        raise DecodeError("the padding above a field element is not zero")
    u = [int(_read(whole.curve.Fp, "the field element", c[16:])) for c in coefficients]
    return bytes(whole.map_to_curve(whole.field.from_coeffs(u)).clear_cofactor().to_bytes("evm"))


@cache
def _s_g2(E: Any) -> Any:
    return E.G2.from_bytes(_S_G2)


def _point_evaluation(E: Any, data: bytes) -> bytes:
    """C hides f(s) and W hides q(s). If f(s) - y = q(s) (s - z), then f(z) = y."""
    versioned_hash, at, value, commitment, proof = _exact(data, _WORD, _WORD, _WORD, 48, 48)
    if versioned_hash[0] != 1:
        raise DecodeError("the versioned hash does not have the version 1")
    if versioned_hash[1:] != sha256(commitment).digest()[1:]:
        raise DecodeError("the versioned hash is not that of the commitment")
    z, y = _read(E.Fr, "z", at), _read(E.Fr, "y", value)
    C, W = _read(E.G1, "the commitment", commitment), _read(E.G1, "the proof", proof)
    if not E.pairing_check([(y * E.G1.generator - C - z * W, E.G2.generator), (W, _s_g2(E))]):
        raise DecodeError("the proof does not open the commitment to y at z")
    return _word(_VALUES_PER_BLOB) + _word(E.r)


# EIP-2537 adds any two points of the curve, so its additions take Point and TwistPoint.
_CONTRACTS: dict[int, tuple[str, Callable[[Any, bytes], bytes]]] = {
    0x01: ("secp256k1", _ecrecover),
    0x06: ("alt_bn128", lambda E, data: _add(E.G1, *_padded(data, 64, 64))),
    0x07: ("alt_bn128", lambda E, data: _msm(E.G1, [_padded(data, 64, _WORD)])),
    0x08: ("alt_bn128", _pairing_check),
    0x0A: ("bls12_381", _point_evaluation),
    0x0B: ("bls12_381", lambda E, data: _add(E.Point, *_exact(data, 128, 128))),
    0x0C: ("bls12_381", lambda E, data: _msm(E.G1, _repeated(_nonempty(data), 128, _WORD))),
    0x0D: ("bls12_381", lambda E, data: _add(E.TwistPoint, *_exact(data, 256, 256))),
    0x0E: ("bls12_381", lambda E, data: _msm(E.G2, _repeated(_nonempty(data), 256, _WORD))),
    0x0F: ("bls12_381", lambda E, data: _pairing_check(E, _nonempty(data))),
    0x10: ("bls12_381", lambda E, data: _map(E.Point, _exact(data, 64))),
    0x11: ("bls12_381", lambda E, data: _map(E.TwistPoint, _exact(data, 64, 64))),
}
