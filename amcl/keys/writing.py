"""From keys to DER, as OpenSSL writes it."""

from __future__ import annotations

from typing import Any

from .. import ec, rsa
from .._arguments import choose
from .._encoding import der
from .._encoding.der import EXPLICIT, OCTET_STRING, Element, integer, sequence
from ..algebra.lookup import published_name
from ..errors import Error
from . import identifiers as oids

Forms = dict[str, tuple[str, Element]]
"""The PEM label and the DER of each format, the default first."""


def _pkcs8(algorithm: Element, inner: Element) -> Forms:
    return {
        "pkcs8": (
            "PRIVATE KEY",
            sequence(integer(0), algorithm, Element(OCTET_STRING, bytes(inner))),
        )
    }


def _spki(algorithm: Element, data: bytes) -> Forms:
    return {"spki": ("PUBLIC KEY", sequence(algorithm, der.bits(data)))}


def _rsa_forms(key: rsa.PublicKey | rsa.PrivateKey) -> Forms:
    algorithm = sequence(der.oid(oids.RSA), der.null)
    if isinstance(key, rsa.PublicKey):
        numbers = sequence(integer(key.n), integer(key.e))
        return _spki(algorithm, bytes(numbers)) | {"pkcs1": ("RSA PUBLIC KEY", numbers)}
    numbers = sequence(*map(integer, (0, *key._numbers())))
    return _pkcs8(algorithm, numbers) | {"pkcs1": ("RSA PRIVATE KEY", numbers)}


def _ec_forms(key: ec.PublicKey | ec.PrivateKey) -> Forms:
    if (name := published_name(key.curve._spec)) not in oids.EC_CURVES:
        reason = ", since that curve's means EdDSA" if name in oids.EDDSA_CURVES else ""
        raise Error(
            f"an ec key on {key.curve.name} has no identifier in key files{reason}; use to_bytes"
        )
    curve = der.oid(oids.EC_CURVES[name])
    algorithm = sequence(der.oid(oids.EC), curve)
    if isinstance(key, ec.PublicKey):
        return _spki(algorithm, bytes(key))
    start = integer(1), Element(OCTET_STRING, bytes(key))
    public = sequence(der.bits(bytes(key.public_key)), tag=EXPLICIT + 1)
    sec1 = sequence(*start, sequence(curve, tag=EXPLICIT), public)
    return _pkcs8(algorithm, sequence(*start, public)) | {"sec1": ("EC PRIVATE KEY", sec1)}


def _forms(key: Any) -> Forms:
    if isinstance(key, (rsa.PublicKey, rsa.PrivateKey)):
        return _rsa_forms(key)
    if isinstance(key, (ec.PublicKey, ec.PrivateKey)):
        return _ec_forms(key)
    algorithm = sequence(der.oid((oids.EDDSA_CURVES | oids.XDH_CURVES)[key.curve.name]))
    if key._is_secret:
        return _pkcs8(algorithm, Element(OCTET_STRING, bytes(key)))
    return _spki(algorithm, bytes(key))


def encode(key: Any, format: str | None) -> tuple[str, bytes]:
    forms = _forms(key)
    name = next(iter(forms)) if format is None else format
    label, element = choose(forms, name, f"{key!r} has no format")
    return label, bytes(element)
