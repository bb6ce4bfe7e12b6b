"""One certificate, by RFC 5280, section 4."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from datetime import datetime, timezone
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from .._arguments import as_bytes
from .._encoding import der, kinds, pem
from .._encoding.der import EXPLICIT, IMPLICIT, Element, malformed
from .._encoding.identifiers import RSA_PSS
from .._native.der import certificate_fields
from ..errors import DecodeError
from ..keys.reading import AnyPublicKey, public_key_info
from . import signatures
from .names import read_name

if TYPE_CHECKING:
    from .._arguments import BytesLike

_ALTERNATIVE_NAMES, _BASIC_CONSTRAINTS = "2.5.29.17", "2.5.29.19"
_DNS_NAME = IMPLICIT + 2


class BasicConstraints(NamedTuple):
    ca: bool
    path_length: int | None


def _time(element: Element) -> datetime:
    text = element.content
    if element.tag == der.UTC_TIME:
        text = (b"19" if text >= b"5" else b"20") + text
    match = re.fullmatch(rb"(\d{4})" + rb"(\d\d)" * 5 + b"Z", text)
    if not match or element.tag not in (der.UTC_TIME, der.GENERALIZED_TIME):
        raise malformed("a date of the validity")
    year, month, day, hour, minute, second = map(int, match.groups())
    try:
        return datetime(year, month, day, hour, minute, second, tzinfo=timezone.utc)
    except ValueError as error:
        raise DecodeError(f"a date of the validity is wrong: {error}") from None


def _extensions(element: Element | None) -> dict[str, bytes]:
    """Each value, by its OID. Whether one is critical is for path validation to say."""
    what, values = "an extension", {}
    for extension in element.fields(what, 1, element.tag)[0].items(what) if element else []:
        items = extension.items(what)
        if [item.tag for item in items[1:]] not in (
            [der.OCTET_STRING],
            [der.BOOLEAN, der.OCTET_STRING],
        ):
            raise malformed(what)
        if (oid := items[0].oid(what)) in values:
            raise DecodeError(f"the extension {oid} occurs twice")
        values[oid] = items[-1].content
    return values


def _dns_names(value: bytes | None) -> tuple[str, ...]:
    names = [] if value is None else der.parse(value).items("the list of alternative names")
    # Bytes that no host name holds are shown as escapes, so that a name cannot pass for another.
    return tuple(
        name.content.decode("latin-1").encode("unicode_escape").decode()
        for name in names
        if name.tag == _DNS_NAME
    )


def _basic_constraints(value: bytes | None) -> BasicConstraints | None:
    if value is None:
        return None
    what = "the basic constraints extension"
    given = der.numbered(der.parse(value).items(what), (der.BOOLEAN, der.INTEGER), what)
    length = given[der.INTEGER].integer(what) if der.INTEGER in given else None
    if not 0 <= (length or 0) < 2**64:
        raise malformed(what)
    return BasicConstraints(der.BOOLEAN in given and given[der.BOOLEAN].boolean(what), length)


@dataclass(frozen=True, init=False, repr=False)
class Certificate:
    """Names are strings of RFC 4514, and times are in UTC. Two are equal if their DER is."""

    _der: bytes
    version: int = field(compare=False)
    serial_number: int = field(compare=False)
    subject: str = field(compare=False)
    issuer: str = field(compare=False)
    not_before: datetime = field(compare=False)
    not_after: datetime = field(compare=False)
    basic_constraints: BasicConstraints | None = field(compare=False)
    _dns_names: tuple[str, ...] = field(compare=False)
    _algorithm: signatures.Algorithm = field(compare=False)
    _signature: bytes = field(compare=False)
    _parts: dict[str, Element] = field(compare=False)

    def __init__(self, data: BytesLike) -> None:
        if (data := as_bytes(data))[:1] != bytes([der.SEQUENCE]):
            raise DecodeError("this is not DER; for PEM, use amcl.x509.load")
        whole = der.parse(data)
        if (found := certificate_fields(data)) is None:
            kind = kinds.of_element(whole)
            raise malformed("the certificate") if kind == "certificate" else kinds.refusal(kind)
        parts = {name: der.parse(part) for name, part in found.items() if part}
        version = parts.get("version", der.sequence(der.integer(0), tag=EXPLICIT))
        if (number := version.fields("the version", 1, EXPLICIT)[0].integer("the version")) not in (
            0,
            1,
            2,
        ):
            raise DecodeError("the certificate's version is not 1, 2 or 3")
        not_before, not_after = map(_time, parts["validity"].fields("the validity", 2))
        extensions = _extensions(parts.get("extensions"))
        vars(self).update(
            _der=data,
            version=number + 1,
            serial_number=parts["serial_number"].integer("the serial number"),
            subject=read_name(parts["subject"], "the subject"),
            issuer=read_name(parts["issuer"], "the issuer"),
            not_before=not_before,
            not_after=not_after,
            basic_constraints=_basic_constraints(extensions.get(_BASIC_CONSTRAINTS)),
            _dns_names=_dns_names(extensions.get(_ALTERNATIVE_NAMES)),
            _algorithm=signatures.read_algorithm(parts["algorithm"]),
            _signature=parts["signature"].bits("the signature"),
            _parts=parts,
        )

    @property
    def dns_names(self) -> list[str]:
        """Those of the alternative names. The subject's common name is not among them."""
        return list(self._dns_names)

    @property
    def is_ca(self) -> bool:
        return self.basic_constraints is not None and self.basic_constraints.ca

    @property
    def signature_algorithm(self) -> str:
        """Such as "rsa-sha256", "rsa-pss", "ecdsa-sha384" or "ed25519"; or else an OID."""
        return self._algorithm.name

    @cached_property
    def public_key(self) -> AnyPublicKey:
        """It is read only now, so that a certificate with a key that we lack still loads."""
        return public_key_info(self._parts["public_key"])

    def _is_for_pss_only(self) -> bool:
        algorithm, _ = self._parts["public_key"].fields("the public key", 2)
        return algorithm.algorithm("the key's algorithm")[0] == RSA_PSS

    def is_signed_by(self, issuer: Certificate | AnyPublicKey) -> bool:
        """Whether this certificate or public key made the signature. Nothing else is checked."""
        if isinstance(issuer, Certificate):
            is_allowed = self.signature_algorithm == "rsa-pss" or not issuer._is_for_pss_only()
            return self.is_signed_by(issuer.public_key) and is_allowed
        if not isinstance(issuer, AnyPublicKey):
            raise TypeError(
                f"an issuer is a Certificate or a public key, not {type(issuer).__name__}"
            )
        signed = bytes(self._parts["signed_part"])
        is_valid = signatures.verify(self._algorithm, issuer, signed, self._signature)
        # The outer copy of the algorithm is not signed, so it must be the inner one.
        return is_valid and self._parts["algorithm"] == self._parts["inner_algorithm"]

    def to_der(self) -> bytes:
        return self._der

    def to_pem(self) -> bytes:
        return pem.write("CERTIFICATE", self._der)

    def __reduce__(self) -> tuple[Any, ...]:
        return Certificate, (self._der,)

    def __repr__(self) -> str:
        return f"<Certificate of {self.subject[:80]!r}>"
