"""From the numbers and bytes of keys to DER, as OpenSSL writes it."""

from __future__ import annotations

from collections.abc import Sequence

from ..errors import Error
from . import der, pss
from . import identifiers as oids
from .der import EXPLICIT, OCTET_STRING, Element, integer, sequence

Forms = dict[str, tuple[str, Element]]
"""The PEM label and the DER of each format, the default first."""


def _pkcs8(algorithm: Element, inner: Element) -> Forms:
    info = sequence(integer(0), algorithm, Element(OCTET_STRING, bytes(inner)))
    return {"pkcs8": ("PRIVATE KEY", info)}


def _spki(algorithm: Element, data: bytes) -> Forms:
    return {"spki": ("PUBLIC KEY", sequence(algorithm, der.bits(data)))}


PLAIN_RSA = sequence(der.oid(oids.RSA), der.null)


def rsa_for_pss(parameters: pss.PssParameters | None) -> Element:
    return sequence(der.oid(oids.RSA_PSS), *([pss.write(parameters)] if parameters else []))


def rsa_public(algorithm: Element, n: int, e: int) -> Forms:
    numbers = sequence(integer(n), integer(e))
    return _spki(algorithm, bytes(numbers)) | {"pkcs1": ("RSA PUBLIC KEY", numbers)}


def rsa_private(algorithm: Element, numbers: Sequence[int]) -> Forms:
    inner = sequence(*map(integer, (0, *numbers)))
    return _pkcs8(algorithm, inner) | {"pkcs1": ("RSA PRIVATE KEY", inner)}


def ec_curve(name: str, is_built_in: bool) -> Element:
    if not is_built_in or name not in oids.EC_CURVES:
        is_eddsa = is_built_in and name in oids.EDDSA_CURVES
        reason = ", since that curve's means EdDSA" if is_eddsa else ""
        raise Error(f"an ec key on {name} has no identifier in key files{reason}; use to_bytes")
    return der.oid(oids.EC_CURVES[name])


def ec_public(curve: Element, point: bytes) -> Forms:
    return _spki(sequence(der.oid(oids.EC), curve), point)


def ec_private(curve: Element, secret: bytes, point: bytes) -> Forms:
    start = integer(1), Element(OCTET_STRING, secret)
    public = sequence(der.bits(point), tag=EXPLICIT + 1)
    sec1 = sequence(*start, sequence(curve, tag=EXPLICIT), public)
    pkcs8 = _pkcs8(sequence(der.oid(oids.EC), curve), sequence(*start, public))
    return pkcs8 | {"sec1": ("EC PRIVATE KEY", sec1)}


def rfc8410(curve_name: str, key: bytes, is_secret: bool) -> Forms:
    """A key of EdDSA, X25519 or X448."""
    algorithm = sequence(der.oid((oids.EDDSA_CURVES | oids.XDH_CURVES)[curve_name]))
    return _pkcs8(algorithm, Element(OCTET_STRING, key)) if is_secret else _spki(algorithm, key)
