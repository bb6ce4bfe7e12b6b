"""From DER to keys. Where a file gives a number twice over, the two must agree."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from .. import ec, eddsa, rsa, xdh
from .._encoding import ber, der, pss
from .._encoding import identifiers as oids
from .._encoding.der import EXPLICIT, IMPLICIT, OCTET_STRING, Element, malformed
from ..errors import DecodeError, UnsupportedAlgorithmError
from . import curves, rsa_numbers

AnyPublicKey = rsa.PublicKey | ec.PublicKey | eddsa.PublicKey | xdh.PublicKey
"""The type of a public key of any scheme, for annotations and for `isinstance`."""
AnyPrivateKey = rsa.PrivateKey | ec.PrivateKey | eddsa.PrivateKey | xdh.PrivateKey
"""The type of a private key of any scheme, for annotations and for `isinstance`."""
AnyKey = AnyPublicKey | AnyPrivateKey
"""The type of any key that `load` returns, public or private."""

_ALGORITHM = "the key's algorithm"
_RSA = (oids.RSA, oids.RSA_PSS, oids.X500_RSA)

R = TypeVar("R", rsa.PublicKey, rsa.PrivateKey)


def _marked(key: R, oid: str, parameters: Element | None) -> R:
    """With any restriction that its algorithm gives. X.500's parameter is only the key's size."""
    if oid == oids.RSA_PSS:
        key._restrict_to_pss(pss.read(parameters) if parameters else None)
    elif oid == oids.RSA and parameters and parameters != der.null:
        found = f"{der.type_name(parameters.tag)} of length {len(parameters.content)}"
        raise malformed(_ALGORITHM, f"the parameters of rsaEncryption must be NULL, not {found}")
    return key


def _require_pair(key: AnyPrivateKey, public: AnyPublicKey) -> None:
    if public != key.public_key:
        raise DecodeError("the public key in the file is not that of its private key")


def _sec1(element: Element, parameters: Element | None = None) -> ec.PrivateKey:
    what = "the EC private key"
    if len(items := element.items(what, most=5)) < 2:
        raise malformed(what, "it has no secret")
    if items[0].integer(f"the version of {what}") not in (0, 1):
        raise malformed(what, "its version is not 0 or 1")
    rest = der.numbered(items[2:], (EXPLICIT, EXPLICIT + 1), what)
    inner = {tag: item.fields(what, 1, tag)[0] for tag, item in rest.items()}
    name = curves.curve_name(inner.get(EXPLICIT, parameters))
    if parameters not in (None, der.null) and (outer := curves.curve_name(parameters)) != name:
        raise DecodeError(f"the EC key names two different curves, {outer} and {name}")
    # Some writers drop the leading zeros of a secret, and some add one.
    secret = int.from_bytes(items[1].of(OCTET_STRING, f"the secret of {what}"), "big")
    key = ec.PrivateKey.from_int(name, secret)
    if EXPLICIT + 1 in inner:
        _require_pair(key, curves.public_key(name, inner[EXPLICIT + 1].bits("the EC key's point")))
    return key


def _rfc8410(oid: str, parameters: Element | None) -> tuple[Any, str]:
    """The module and the curve of a key that is a plain string."""
    for module, known in ((eddsa, oids.EDDSA_CURVES), (xdh, oids.XDH_CURVES)):
        if name := oids.name_of(oid, known):
            if parameters is not None:
                found = der.type_name(parameters.tag)
                raise malformed(_ALGORITHM, f"{name} takes no parameters, but it has {found}")
            return module, name
    if lacking := oids.name_of(oid, oids.LACKING):
        oid = f"{lacking} ({oid})"
    raise UnsupportedAlgorithmError(f"{_ALGORITHM}, {oid}, is not RSA, EC, EdDSA or XDH")


def _public_key(oid: str, parameters: Element | None, data: bytes) -> AnyPublicKey:
    if oid in _RSA:
        numbers = ber.parse(data, "the RSA public key")
        return _marked(rsa_numbers.public_key(numbers), oid, parameters)
    if oid == oids.EC:
        return curves.public_key(curves.curve_name(parameters), data)
    module, name = _rfc8410(oid, parameters)
    key: AnyPublicKey = module.PublicKey.from_bytes(name, data)
    return key


def _pkcs8(element: Element) -> AnyPrivateKey:
    what, inner = "the PKCS #8 key", "the private key inside PKCS #8"
    version, algorithm, wrapped, *optional = element.items(what, most=6)
    rest = der.numbered(optional, (EXPLICIT, IMPLICIT + 1), what)
    if version.integer(f"the version of {what}") not in (0, 1):
        raise malformed(what, "its version is not 0 or 1")
    oid, parameters = algorithm.algorithm(_ALGORITHM)
    key: AnyPrivateKey
    if oid in _RSA:
        key = _marked(rsa_numbers.private_key(ber.parse(wrapped.content, inner)), oid, parameters)
    elif oid == oids.EC:
        key = _sec1(ber.parse(wrapped.content, inner), parameters)
    else:
        module, name = _rfc8410(oid, parameters)
        secret = ber.parse(wrapped.content, inner).of(OCTET_STRING, inner)
        key = module.PrivateKey.from_bytes(name, secret)
    if public := rest.get(IMPLICIT + 1):
        _require_pair(key, _public_key(oid, parameters, public.bits("the public key", public.tag)))
    return key


def public_key_info(element: Element) -> AnyPublicKey:
    algorithm, wrapped = element.fields("the public key", 2)
    return _public_key(*algorithm.algorithm(_ALGORITHM), wrapped.bits("the public key"))


READERS: dict[str, Callable[[Element], AnyKey]] = {
    "pkcs8": _pkcs8,
    "spki": public_key_info,
    "sec1": _sec1,
    "pkcs1 private": rsa_numbers.private_key,
    "pkcs1 public": rsa_numbers.public_key,
}
