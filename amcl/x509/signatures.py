"""What a certificate's signature algorithm asks for."""

from __future__ import annotations

from typing import Any, NamedTuple

from .. import ec, eddsa, rsa
from .._encoding import der
from .._encoding.der import EXPLICIT, Element
from .._encoding.identifiers import EDDSA_CURVES, RSA_PSS
from ..errors import UnsupportedAlgorithmError

_RSA, _ECDSA, _SHA2 = "1.2.840.113549.1.1.", "1.2.840.10045.4.", "2.16.840.1.101.3.4.2."
_HASHES = {_SHA2 + "1": "sha256", _SHA2 + "2": "sha384", _SHA2 + "3": "sha512"}
_MGF1 = _RSA + "8"

_NAMES = {
    _RSA + "2": "rsa-md2",
    _RSA + "4": "rsa-md5",
    _RSA + "5": "rsa-sha1",
    _RSA + "11": "rsa-sha256",
    _RSA + "12": "rsa-sha384",
    _RSA + "13": "rsa-sha512",
    _RSA + "14": "rsa-sha224",
    RSA_PSS: "rsa-pss",
    _ECDSA + "1": "ecdsa-sha1",
    _ECDSA + "3.1": "ecdsa-sha224",
    _ECDSA + "3.2": "ecdsa-sha256",
    _ECDSA + "3.3": "ecdsa-sha384",
    _ECDSA + "3.4": "ecdsa-sha512",
    **{oid: name for name, oid in EDDSA_CURVES.items()},
}


class Algorithm(NamedTuple):
    name: str
    """Or the OID, if it has none here."""
    parameters: Element | None


def read_algorithm(element: Element) -> Algorithm:
    oid, parameters = element.algorithm("the signature's algorithm")
    return Algorithm(_NAMES.get(oid, oid), parameters)


def _unsupported(name: str) -> UnsupportedAlgorithmError:
    return UnsupportedAlgorithmError(
        f"cannot check a signature by {name}; amcl has RSA and ECDSA with SHA-256, SHA-384 or "
        "SHA-512, and EdDSA"
    )


def _pss_hash(algorithm: Element | None) -> str:
    oid = algorithm.algorithm("a hash of PSS")[0] if algorithm else "sha1"
    if oid not in _HASHES:
        raise _unsupported(f"rsa-pss with {oid}")
    return _HASHES[oid]


def _pss_options(parameters: Element | None) -> dict[str, Any]:
    """RFC 4055, section 3.1. Both hashes are SHA-1 unless they are given."""
    what, tags = "the signature's algorithm", tuple(range(EXPLICIT, EXPLICIT + 4))
    given = der.numbered(parameters.items(what) if parameters else [], tags, what)
    hash, mask, salt, trailer = (
        given[t].fields(what, 1, t)[0] if t in given else None for t in tags
    )
    function, mask_hash = mask.algorithm(what) if mask else (_MGF1, None)
    if function != _MGF1:
        raise _unsupported(f"rsa-pss with the mask {function}")
    salt_length = salt.integer(what) if salt else 20
    if trailer not in (None, der.integer(1)) or not 0 <= salt_length <= rsa.MAX_BITS // 8:
        raise der.malformed(what)
    return {"hash": _pss_hash(hash), "mgf_hash": _pss_hash(mask_hash), "salt_length": salt_length}


def verify(algorithm: Algorithm, key: object, data: bytes, signature: bytes) -> bool:
    """A key of another kind made no such signature."""
    family, _, hash = algorithm.name.partition("-")
    if hash == "pss":
        options = _pss_options(algorithm.parameters)
        return isinstance(key, rsa.PublicKey) and key.verify(data, signature, "pss", **options)
    if family not in EDDSA_CURVES and hash not in _HASHES.values():
        raise _unsupported(algorithm.name)
    if algorithm.parameters is not None:
        return False
    if family in EDDSA_CURVES:
        return (
            isinstance(key, eddsa.PublicKey)
            and key.curve.name == family
            and key.verify(data, signature)
        )
    if family == "rsa":
        return isinstance(key, rsa.PublicKey) and key.verify(data, signature, "pkcs1v15", hash)
    return isinstance(key, ec.PublicKey) and key.verify(data, signature, hash)
