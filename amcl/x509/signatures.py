"""What a certificate's signature algorithm asks for."""

from __future__ import annotations

from typing import NamedTuple

from .. import ec, eddsa, rsa
from .._encoding import der, pss
from .._encoding.der import Element
from .._encoding.identifiers import EDDSA_CURVES, RSA_PSS
from ..errors import UnsupportedAlgorithmError
from ..hashes import _FIXED_LENGTH

_RSA, _ECDSA, _NIST = "1.2.840.113549.1.1.", "1.2.840.10045.4.", "2.16.840.1.101.3.4.3."

_NAMES = {
    _RSA + "2": "rsa-md2",
    _RSA + "4": "rsa-md5",
    _RSA + "5": "rsa-sha1",
    _RSA + "11": "rsa-sha256",
    _RSA + "12": "rsa-sha384",
    _RSA + "13": "rsa-sha512",
    _RSA + "14": "rsa-sha224",
    "1.3.14.3.2.29": "rsa-sha1",
    _NIST + "14": "rsa-sha3_256",
    _NIST + "15": "rsa-sha3_384",
    _NIST + "16": "rsa-sha3_512",
    RSA_PSS: "rsa-pss",
    _ECDSA + "1": "ecdsa-sha1",
    _ECDSA + "3.1": "ecdsa-sha224",
    _ECDSA + "3.2": "ecdsa-sha256",
    _ECDSA + "3.3": "ecdsa-sha384",
    _ECDSA + "3.4": "ecdsa-sha512",
    _NIST + "10": "ecdsa-sha3_256",
    _NIST + "11": "ecdsa-sha3_384",
    _NIST + "12": "ecdsa-sha3_512",
    **{oid: name for name, oid in EDDSA_CURVES.items()},
}


class Algorithm(NamedTuple):
    name: str
    """Or the OID, if it has none here."""
    parameters: Element | None


def read_algorithm(element: Element) -> Algorithm:
    oid, parameters = element.algorithm("the signature's algorithm")
    return Algorithm(_NAMES.get(oid, oid), parameters)


def _may_use(key: rsa.PublicKey, used: pss.PssParameters) -> bool:
    fixed = key.pss_parameters
    return fixed is None or (used[:2] == fixed[:2] and used.salt_length >= fixed.salt_length)


def _verify_pss(parameters: Element | None, key: object, data: bytes, signature: bytes) -> bool:
    if parameters is None:
        raise der.malformed("the signature's algorithm", "rsa-pss lacks its parameters")
    used = pss.read(parameters)
    pss.require_known_hashes(used, "the signature")
    return (
        isinstance(key, rsa.PublicKey)
        and _may_use(key, used)
        and key.verify(data, signature, "pss", used.hash, used.salt_length, used.mgf_hash)
    )


def verify(algorithm: Algorithm, key: object, data: bytes, signature: bytes) -> bool:
    """A key of another kind made no such signature, and nor did one that its file forbids to."""
    family, _, hash = algorithm.name.partition("-")
    if hash == "pss":
        return _verify_pss(algorithm.parameters, key, data, signature)
    if family not in EDDSA_CURVES and hash not in _FIXED_LENGTH:
        raise UnsupportedAlgorithmError(
            f"cannot check a signature by {algorithm.name}; amcl has EdDSA, and RSA and ECDSA with "
            "SHA-1, SHA-224 to SHA-512, or SHA3-256 to SHA3-512"
        )
    if algorithm.parameters not in (None, der.null):
        return False
    if family in EDDSA_CURVES:
        return (
            algorithm.parameters is None
            and isinstance(key, eddsa.PublicKey)
            and key.curve.name == family
            and key.verify(data, signature)
        )
    if family == "rsa":
        return (
            isinstance(key, rsa.PublicKey)
            and not key.is_pss_only
            and key.verify(data, signature, "pkcs1v15", hash)
        )
    return isinstance(key, ec.PublicKey) and key.verify(data, signature, hash)
