"""One certificate, by RFC 5280, section 4."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from .._arguments import as_bytes
from .._encoding import ber, der, kinds, pem
from .._encoding.der import EXPLICIT, IMPLICIT, Element, malformed
from .._native.der import certificate_fields
from ..errors import DecodeError
from ..keys import AnyPublicKey
from ..keys.reading import public_key_info
from . import signatures
from .names import read_name

if TYPE_CHECKING:
    from .._arguments import BytesLike

_ALTERNATIVE_NAMES, _BASIC_CONSTRAINTS = "2.5.29.17", "2.5.29.19"
_DNS_NAME = IMPLICIT + 2
# RFC 5280 asks for seconds and Z, and no fraction. Older certificates take X.680's liberties.
_TIME = re.compile(
    rb"(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(?:(\d\d)(?:\.(\d+))?)?(?:Z|([+-][01]\d)([0-5]\d))"
)


class BasicConstraints(NamedTuple):
    """The extension that says whether a certificate may sign other certificates."""

    ca: bool
    """Whether the subject is a certificate authority."""
    path_length: int | None
    """The most intermediate authorities that may follow it in a chain, or None for no limit."""


def _time(element: Element, what: str) -> datetime:
    text = element.content
    if element.tag == der.UTC_TIME:
        text = (b"19" if text >= b"5" else b"20") + text
    if not (match := _TIME.fullmatch(text)):
        raise malformed(what, f"{element.content[:40]!r} is not a time with its zone")
    *numbers, fraction, hours, minutes = match.groups(b"0")
    year, month, day, hour, minute, second = map(int, numbers)
    microsecond = int(fraction[:6].ljust(6, b"0"))
    offset = timedelta(hours=int(hours), minutes=int(hours[:1] + minutes))
    try:
        return datetime(year, month, day, hour, minute, second, microsecond, timezone.utc) - offset
    except (ValueError, OverflowError) as error:
        raise malformed(what, str(error)) from None


def _validity(element: Element) -> list[Element]:
    times = element.fields("the validity", 2)
    if {time.tag for time in times} - {der.UTC_TIME, der.GENERALIZED_TIME}:
        raise malformed("the validity", "a date is not a UTCTime or a GeneralizedTime")
    return times


def _extensions(element: Element | None) -> list[tuple[str, bytes]]:
    """Each OID and value. Whether one is critical is for path validation to say."""
    what, found = "the list of extensions", []
    for extension in element.fields(what, 1, element.tag)[0].items(what) if element else []:
        items = extension.items("an extension")
        if [item.tag for item in items[1:]] not in (
            [der.OCTET_STRING],
            [der.BOOLEAN, der.OCTET_STRING],
        ):
            raise malformed("an extension", "it is not an OID, an optional BOOLEAN and a value")
        found.append((items[0].oid("an extension"), items[-1].content))
    return found


def _version(element: Element | None) -> int:
    what = "the version"
    return 1 + (element.fields(what, 1, EXPLICIT)[0].integer(what) if element else 0)


@dataclass(frozen=True, init=False, repr=False)
class Certificate:
    """An X.509 certificate, read from its DER. Two certificates are equal if their DER is.

    The key, the dates and the extensions are read when they are asked for. A fault in one of them
    raises `DecodeError` only then, so it spoils neither the other fields nor a bundle.
    """

    _der: bytes
    version: int = field(compare=False)
    """The version of X.509 that the certificate follows: 1, 2 or 3."""
    serial_number: int = field(compare=False)
    """The number by which the issuer tells its certificates apart."""
    subject: str = field(compare=False)
    """The name of the key's owner, as a string of RFC 4514."""
    issuer: str = field(compare=False)
    """The name of the certificate's signer, as a string of RFC 4514."""
    _validity: list[Element] = field(compare=False)
    _extensions: list[tuple[str, bytes]] = field(compare=False)
    _algorithm: signatures.Algorithm = field(compare=False)
    _signed: bytes = field(compare=False)
    _parts: dict[str, Element] = field(compare=False)

    def __init__(self, data: BytesLike) -> None:
        if (data := as_bytes(data, "data"))[:1] != bytes([der.SEQUENCE]):
            raise DecodeError("this is not DER; for PEM, use amcl.x509.load")
        what = "the certificate"
        whole = ber.parse(data, what)
        if (found := certificate_fields(strict := bytes(whole))) is None:
            if (kind := kinds.of_element(whole)) != "certificate":
                raise kinds.refusal(kind, is_pem=False)
            raise malformed(what, "a field is missing, unknown or out of order")
        parts = {name: der.parse(part) for name, part in found.items() if part}
        if not parts["signature"].content:
            raise malformed("the signature", "it is empty")
        signed = found["signed_part"] if strict == data else ber.first_field(data, what)
        vars(self).update(
            # Anyone can respell what is not signed, which must not make another certificate.
            _der=bytes(Element(der.SEQUENCE, signed + found["algorithm"] + found["signature"])),
            version=_version(parts.get("version")),
            serial_number=parts["serial_number"].integer("the serial number"),
            subject=read_name(parts["subject"], "the subject"),
            issuer=read_name(parts["issuer"], "the issuer"),
            _validity=_validity(parts["validity"]),
            _extensions=_extensions(parts.get("extensions")),
            _algorithm=signatures.read_algorithm(parts["algorithm"]),
            _signed=signed,
            _parts=parts,
        )

    @cached_property
    def not_before(self) -> datetime:
        """The time at which the certificate becomes valid, in UTC."""
        return _time(self._validity[0], "the first date of the validity")

    @cached_property
    def not_after(self) -> datetime:
        """The last time at which the certificate is valid, in UTC."""
        return _time(self._validity[1], "the last date of the validity")

    def _extension(self, wanted: str, what: str) -> list[Element] | None:
        values = {value for oid, value in self._extensions if oid == wanted}
        if len(values) > 1:
            raise DecodeError(f"{what} occurs twice, with different values")
        return ber.parse(values.pop(), what).items(what) if values else None

    @property
    def dns_names(self) -> list[str]:
        """The DNS names among the subject's alternative names. Its common name is not included."""
        names = self._extension(_ALTERNATIVE_NAMES, "the alternative names extension") or []
        # Bytes that no host name holds are shown as escapes, so a name cannot pass for another.
        return [
            name.content.decode("latin-1").encode("unicode_escape").decode()
            for name in names
            if name.tag == _DNS_NAME
        ]

    @cached_property
    def basic_constraints(self) -> BasicConstraints | None:
        """The basic constraints extension, or None if the certificate has none."""
        what = "the basic constraints extension"
        if (items := self._extension(_BASIC_CONSTRAINTS, what)) is None:
            return None
        given = der.numbered(items, (der.BOOLEAN, der.INTEGER), what)
        length = given[der.INTEGER].integer(what) if der.INTEGER in given else None
        if not 0 <= (length or 0) < 2**64:
            raise malformed(what, "its path length is negative, or 2^64 or more")
        return BasicConstraints(der.BOOLEAN in given and given[der.BOOLEAN].boolean(what), length)

    @property
    def is_ca(self) -> bool:
        """Whether the basic constraints say that the subject is a certificate authority."""
        return self.basic_constraints is not None and self.basic_constraints.ca

    @property
    def signature_algorithm(self) -> str:
        """The name of the signature's algorithm, or its OID if amcl has no name for it.

        Examples are "rsa-sha256", "rsa-pss", "ecdsa-sha384" and "ed25519".
        """
        return self._algorithm.name

    @cached_property
    def public_key(self) -> AnyPublicKey:
        """The subject's key, as a PublicKey of `rsa`, `ec`, `eddsa` or `xdh`."""
        return public_key_info(self._parts["public_key"])

    def is_signed_by(self, issuer: Certificate | AnyPublicKey) -> bool:
        """Return whether the issuer's key made this certificate's signature. Nothing else is
        checked.
        """
        if isinstance(issuer, Certificate):
            issuer = issuer.public_key
        if not isinstance(issuer, AnyPublicKey):
            raise TypeError(
                f"an issuer is a Certificate or a public key, not {type(issuer).__name__}"
            )
        unused_bits, signature = (content := self._parts["signature"].content)[0], content[1:]
        is_valid = signatures.verify(self._algorithm, issuer, self._signed, signature)
        # The outer copy of the algorithm is not signed, so it must be the inner one.
        is_inner = self._parts["algorithm"] == self._parts["inner_algorithm"]
        return is_valid and is_inner and not unused_bits

    def to_der(self) -> bytes:
        """Encode the certificate as DER."""
        return self._der

    def to_pem(self) -> bytes:
        """Encode the certificate as PEM, the text form of its DER."""
        return pem.write("CERTIFICATE", self._der)

    def __reduce__(self) -> tuple[Any, ...]:
        return Certificate, (self._der,)

    def __repr__(self) -> str:
        return f"<Certificate of {self.subject[:80]!r}>"
