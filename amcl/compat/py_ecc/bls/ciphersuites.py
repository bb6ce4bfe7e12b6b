"""The three schemes of draft-irtf-cfrg-bls-signature-04. They work on the core's points."""

# ruff: noqa: F401

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import reduce
from hashlib import sha256
from typing import Any

from ....curves import bls12_381 as _E
from .._curves import optimized_bls12_381 as _curve
from .._points import to_core, to_member
from .._projective import add, is_inf, multiply, neg
from .g2_primitives import (
    G1_to_pubkey,
    G2_to_signature,
    pubkey_to_G1,
    signature_to_G2,
    subgroup_check,
)
from .hash import HashFunction, hkdf_expand, hkdf_extract, i2osp, os2ip
from .hash_to_curve import _hashed, hash_to_G2

try:
    from eth_utils import ValidationError
except ImportError:

    class ValidationError(Exception):  # type: ignore[no-redef]
        """Stands for that of eth_utils, which is not installed."""


FQ12, G1, Z1, Z2, curve_order = _curve.FQ12, _curve.G1, _curve.Z1, _curve.Z2, _E.r
pairing, final_exponentiate = _curve.pairing, _curve.final_exponentiate
_MINUS_G1 = -_E.G1.generator


def _require(condition: bool, message: str) -> None:
    if not condition:
        raise ValidationError(message)


def _key(PK: bytes) -> Any:
    """The member of G1 behind a valid key, or else None."""
    try:
        point = to_member(to_core(pubkey_to_G1(PK)))
    except ValueError:
        return None
    return None if point is None or point.is_identity() else point


class BaseG2Ciphersuite(ABC):
    DST = b""
    xmd_hash_function: HashFunction = sha256

    @staticmethod
    def _is_valid_privkey(privkey: object) -> bool:
        return isinstance(privkey, int) and 0 < privkey < curve_order

    @staticmethod
    def _is_valid_pubkey(pubkey: bytes) -> bool:
        return isinstance(pubkey, bytes) and len(pubkey) == 48

    @staticmethod
    def _is_valid_message(message: object) -> bool:
        return isinstance(message, bytes)

    @staticmethod
    def _is_valid_signature(signature: object) -> bool:
        return isinstance(signature, bytes) and len(signature) == 96

    @classmethod
    def SkToPk(cls, privkey: int) -> bytes:
        _require(cls._is_valid_privkey(privkey), "Invalid private key")
        if privkey == 1:  # Its encoding alone costs less than the trip to C.
            return G1_to_pubkey(G1)
        return bytes(_E.G1.generator * privkey)

    @classmethod
    def KeyGen(cls, IKM: bytes, key_info: bytes = b"") -> int:
        salt, key = b"BLS-SIG-KEYGEN-SALT-", 0
        while not key:
            salt = cls.xmd_hash_function(salt).digest()
            secret = hkdf_extract(salt, IKM + b"\0")
            key = os2ip(bytes(hkdf_expand(secret, key_info + i2osp(48, 2), 48))) % curve_order
        return key

    @staticmethod
    def KeyValidate(PK: bytes) -> bool:
        return _key(PK) is not None

    @classmethod
    def _CoreSign(cls, SK: int, message: bytes, DST: bytes) -> bytes:
        _require(cls._is_valid_privkey(SK), "Invalid secret key")
        _require(cls._is_valid_message(message), "Invalid message")
        return bytes(_hashed(_E.G2, message, DST, cls.xmd_hash_function) * SK)

    @classmethod
    def _CoreVerify(cls, PK: bytes, message: bytes, signature: bytes, DST: bytes) -> bool:
        return cls._CoreAggregateVerify([PK], [message], signature, DST)

    @classmethod
    def Aggregate(cls, signatures: Sequence[bytes]) -> bytes:
        _require(len(signatures) > 0, "Insufficient number of signatures. (n < 1)")
        _require(all(map(cls._is_valid_signature, signatures)), "Invalid signature")
        return G2_to_signature(reduce(add, map(signature_to_G2, signatures)))

    @classmethod
    def _CoreAggregateVerify(
        cls, PKs: Sequence[bytes], messages: Sequence[bytes], signature: bytes, DST: bytes
    ) -> bool:
        if not (
            0 < len(PKs) == len(messages)
            and all(map(cls._is_valid_pubkey, PKs))
            and all(map(cls._is_valid_message, messages))
            and cls._is_valid_signature(signature)
            # `_key` does what KeyValidate does, but a subclass may ask for more.
            and (cls.KeyValidate is BaseG2Ciphersuite.KeyValidate or all(map(cls.KeyValidate, PKs)))
        ):
            return False
        keys = [*map(_key, PKs)]
        if any(key is None for key in keys):
            return False
        try:
            last = _MINUS_G1, _E.G2.from_bytes(signature)
            hashes = [_hashed(_E.G2, message, DST, cls.xmd_hash_function) for message in messages]
        except ValueError:
            return False
        return _E.pairing_check([*zip(keys, hashes, strict=True), last])

    @classmethod
    def Sign(cls, SK: int, message: bytes) -> bytes:
        return cls._CoreSign(SK, message, cls.DST)

    @classmethod
    def Verify(cls, PK: bytes, message: bytes, signature: bytes) -> bool:
        return cls._CoreVerify(PK, message, signature, cls.DST)

    @classmethod
    @abstractmethod
    def AggregateVerify(
        cls, PKs: Sequence[bytes], messages: Sequence[bytes], signature: bytes
    ) -> bool: ...


class G2Basic(BaseG2Ciphersuite):
    DST = b"BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_NUL_"

    @classmethod
    def AggregateVerify(
        cls, PKs: Sequence[bytes], messages: Sequence[bytes], signature: bytes
    ) -> bool:
        are_distinct = len(set(messages)) == len(messages)
        return are_distinct and cls._CoreAggregateVerify(PKs, messages, signature, cls.DST)


class G2MessageAugmentation(BaseG2Ciphersuite):
    DST = b"BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_AUG_"

    @classmethod
    def Sign(cls, SK: int, message: bytes) -> bytes:
        return cls._CoreSign(SK, cls.SkToPk(SK) + message, cls.DST)

    @classmethod
    def Verify(cls, PK: bytes, message: bytes, signature: bytes) -> bool:
        return cls._CoreVerify(PK, PK + message, signature, cls.DST)

    @classmethod
    def AggregateVerify(
        cls, PKs: Sequence[bytes], messages: Sequence[bytes], signature: bytes
    ) -> bool:
        if len(PKs) != len(messages):
            return False
        augmented = [PK + message for PK, message in zip(PKs, messages, strict=True)]
        return cls._CoreAggregateVerify(PKs, augmented, signature, cls.DST)


class G2ProofOfPossession(BaseG2Ciphersuite):
    DST = b"BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_"
    POP_TAG = b"BLS_POP_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_"

    @classmethod
    def _is_valid_pubkey(cls, pubkey: bytes) -> bool:
        return super()._is_valid_pubkey(pubkey) and cls.KeyValidate(pubkey)

    @classmethod
    def AggregateVerify(
        cls, PKs: Sequence[bytes], messages: Sequence[bytes], signature: bytes
    ) -> bool:
        return cls._CoreAggregateVerify(PKs, messages, signature, cls.DST)

    @classmethod
    def PopProve(cls, SK: int) -> bytes:
        return cls._CoreSign(SK, cls.SkToPk(SK), cls.POP_TAG)

    @classmethod
    def PopVerify(cls, PK: bytes, proof: bytes) -> bool:
        return cls._CoreVerify(PK, PK, proof, cls.POP_TAG)

    @staticmethod
    def _AggregatePKs(PKs: Sequence[bytes]) -> bytes:
        _require(len(PKs) > 0, "Insufficient number of PKs. (n < 1)")
        return G1_to_pubkey(reduce(add, map(pubkey_to_G1, PKs)))

    @classmethod
    def FastAggregateVerify(cls, PKs: Sequence[bytes], message: bytes, signature: bytes) -> bool:
        if len(PKs) == 0 or not all(map(cls._is_valid_pubkey, PKs)):
            return False
        return cls.Verify(cls._AggregatePKs(PKs), message, signature)
