"""From DER to keys. Where a file gives a number twice over, the two must agree."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from .. import ec, eddsa, rsa, xdh
from .._encoding import der
from .._encoding import identifiers as oids
from .._encoding.der import EXPLICIT, IMPLICIT, OCTET_STRING, Element, malformed
from ..errors import DecodeError, UnsupportedAlgorithmError

AnyPublicKey = rsa.PublicKey | ec.PublicKey | eddsa.PublicKey | xdh.PublicKey
AnyPrivateKey = rsa.PrivateKey | ec.PrivateKey | eddsa.PrivateKey | xdh.PrivateKey
AnyKey = AnyPublicKey | AnyPrivateKey

_IF_PUBLIC = ", and `-pubin` for a public key"


def _pkcs1_public(element: Element) -> rsa.PublicKey:
    what = "the RSA public key"
    return rsa.PublicKey.from_numbers(*(item.integer(what) for item in element.fields(what, 2)))


def _pkcs1_private(element: Element) -> rsa.PrivateKey:
    what = "the RSA private key"
    if element.items(what, most=1) == [der.integer(1)]:
        raise UnsupportedAlgorithmError("this RSA key has more than two primes")
    version, n, e, d, p, q, *crt = (item.integer(what) for item in element.fields(what, 9))
    if version != 0:
        raise malformed(what)
    rsa._odd(n, "the modulus")
    key = rsa.PrivateKey.from_numbers(p, q, e, d)
    if [n, e, d, p, q, *crt] != key._numbers():
        raise DecodeError("the numbers of the RSA private key do not agree with each other")
    return key


def _curve_name(parameters: Element | None) -> str:
    if parameters is None:
        raise DecodeError("the EC key does not name its curve")
    if parameters.tag == der.SEQUENCE:
        raise UnsupportedAlgorithmError(
            "the EC key spells out its curve; name it with "
            f"`openssl ec -in FILE -param_enc named_curve`{_IF_PUBLIC}"
        )
    oid = parameters.oid("the name of the curve")
    if name := oids.name_of(oid, oids.EC_CURVES):
        return name
    known = ", ".join(oids.EC_CURVES)
    raise UnsupportedAlgorithmError(f"the EC key is on the curve {oid}, which is none of: {known}")


def _ec_public(name: str, data: bytes) -> ec.PublicKey:
    if data[:1] in (b"\6", b"\7"):
        raise UnsupportedAlgorithmError(
            "the EC key's point is in hybrid form; rewrite it with "
            f"`openssl ec -in FILE -conv_form uncompressed`{_IF_PUBLIC}"
        )
    return ec.PublicKey.from_bytes(name, data)


def _require_pair(key: AnyPrivateKey, public: AnyPublicKey) -> None:
    if public != key.public_key:
        raise DecodeError("the public key in the file is not that of its private key")


def _sec1(element: Element, parameters: Element | None = None) -> ec.PrivateKey:
    what = "the EC private key"
    items = element.items(what, most=5)
    if len(items) < 2 or items[0] != der.integer(1):
        raise malformed(what)
    rest = der.numbered(items[2:], (EXPLICIT, EXPLICIT + 1), what)
    inner = {tag: item.fields(what, 1, tag)[0] for tag, item in rest.items()}
    if parameters and inner.get(EXPLICIT, parameters) != parameters:
        raise DecodeError("the EC key names two different curves")
    # Some writers drop the leading zeros of a secret, and some add one.
    secret = int.from_bytes(items[1].of(OCTET_STRING, what), "big")
    key = ec.PrivateKey.from_int(_curve_name(inner.get(EXPLICIT, parameters)), secret)
    if EXPLICIT + 1 in inner:
        _require_pair(key, _ec_public(key.curve.name, inner[EXPLICIT + 1].bits(what)))
    return key


def _rfc8410(oid: str, parameters: Element | None) -> tuple[Any, str]:
    """The module and the curve of a key that is a plain string."""
    for module, curves in ((eddsa, oids.EDDSA_CURVES), (xdh, oids.XDH_CURVES)):
        if name := oids.name_of(oid, curves):
            if parameters is not None:
                raise malformed("the key's algorithm")
            return module, name
    raise UnsupportedAlgorithmError(f"the key's algorithm, {oid}, is not RSA, EC, EdDSA or XDH")


def _public_key(oid: str, parameters: Element | None, data: bytes) -> AnyPublicKey:
    if oid in (oids.RSA, oids.RSA_PSS):
        return _pkcs1_public(der.parse(data))
    if oid == oids.EC:
        return _ec_public(_curve_name(parameters), data)
    module, name = _rfc8410(oid, parameters)
    key: AnyPublicKey = module.PublicKey.from_bytes(name, data)
    return key


def _pkcs8(element: Element) -> AnyPrivateKey:
    what = "the PKCS #8 key"
    version, algorithm, wrapped, *optional = element.items(what, most=6)
    rest = der.numbered(optional, (EXPLICIT, IMPLICIT + 1), what)
    if version.integer(what) not in (0, 1):
        raise malformed(what)
    oid, parameters = algorithm.algorithm("the key's algorithm")
    key: AnyPrivateKey
    if oid in (oids.RSA, oids.RSA_PSS):
        key = _pkcs1_private(der.parse(wrapped.content))
    elif oid == oids.EC:
        key = _sec1(der.parse(wrapped.content), parameters)
    else:
        module, name = _rfc8410(oid, parameters)
        key = module.PrivateKey.from_bytes(name, der.parse(wrapped.content).of(OCTET_STRING, what))
    if public := rest.get(IMPLICIT + 1):
        _require_pair(key, _public_key(oid, parameters, public.bits(what, public.tag)))
    return key


def public_key_info(element: Element) -> AnyPublicKey:
    algorithm, wrapped = element.fields("the public key", 2)
    return _public_key(*algorithm.algorithm("the key's algorithm"), wrapped.bits("the public key"))


READERS: dict[str, Callable[[Element], AnyKey]] = {
    "pkcs8": _pkcs8,
    "spki": public_key_info,
    "sec1": _sec1,
    "pkcs1 private": _pkcs1_private,
    "pkcs1 public": _pkcs1_public,
}
