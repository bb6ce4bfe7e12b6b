"""What a file holds, and what to do about it if that is not what was asked for."""

from __future__ import annotations

import re

from ..errors import DecodeError
from . import der
from .der import BIT_STRING, INTEGER, OCTET_STRING, SEQUENCE
from .pem import Block

KEY_FORMATS = ("pkcs8", "spki", "sec1", "pkcs1 private", "pkcs1 public")

KEYS_WE_CANNOT_READ = ("encrypted", "openssh", "dsa")

_IF_DER = ", and `-inform DER` if it is not PEM"
_ADVICE = {
    "key": "a key; load it with amcl.keys.load",
    "certificate": "a certificate; load it with amcl.x509.load, and take its public_key",
    "encrypted": "an encrypted key; decrypt it with `openssl pkey -in FILE -out NEW`",
    "openssh": "an OpenSSH private key; convert a copy with `ssh-keygen -p -N '' -m PKCS8 -f COPY`"
    ", or if it is Ed25519, read it with cryptography's load_ssh_private_key",
    "openssh public": "an OpenSSH public key; convert it with `ssh-keygen -e -m PKCS8 -f FILE`"
    ", or if it is Ed25519, read it with cryptography's load_ssh_public_key",
    "ssh2": "an SSH2 public key; first make it an OpenSSH one with `ssh-keygen -i -f FILE`",
    "putty": "a PuTTY key; first make it an OpenSSH one with puttygen",
    "request": f"a certificate request; take its key with `openssl req -in FILE -pubkey`{_IF_DER}",
    "pkcs12": "a PKCS #12 archive; unpack it with `openssl pkcs12 -in FILE -noenc`",
    "pkcs7": f"a PKCS #7 bundle; unpack it with `openssl pkcs7 -in FILE -print_certs`{_IF_DER}",
    "trusted": "a certificate with trust settings; pass each such block through `openssl x509`",
    "crl": "a revocation list, which amcl does not read",
    "dsa": "a DSA key, which amcl does not support",
    "other": "DER, but of no key or certificate",
}
_BY_LABEL = {
    **dict.fromkeys(("PRIVATE KEY", "RSA PRIVATE KEY", "EC PRIVATE KEY"), "key"),
    **dict.fromkeys(("PUBLIC KEY", "RSA PUBLIC KEY"), "key"),
    **dict.fromkeys(("RSA-PSS PRIVATE KEY", "RSA-PSS PUBLIC KEY"), "key"),
    **dict.fromkeys(("CERTIFICATE", "X509 CERTIFICATE", "X.509 CERTIFICATE"), "certificate"),
    **dict.fromkeys(("CERTIFICATE REQUEST", "NEW CERTIFICATE REQUEST"), "request"),
    "ENCRYPTED PRIVATE KEY": "encrypted",
    "OPENSSH PRIVATE KEY": "openssh",
    "DSA PRIVATE KEY": "dsa",
    "PKCS7": "pkcs7",
    "CMS": "pkcs7",
    "X509 CRL": "crl",
    "TRUSTED CERTIFICATE": "trusted",
}
_BY_TEXT = {
    "openssh public": rb"(ssh-(rsa|ed25519|dss)|ecdsa-sha2-nistp\d+) AAAA",
    "ssh2": rb"BEGIN SSH2 PUBLIC KEY",
    "putty": rb"PuTTY-User-Key-File",
}
# By the tags of the first fields. The first match counts.
_BY_SHAPE: dict[tuple[int, ...], str] = {
    (INTEGER,) * 9: "pkcs1 private",
    (INTEGER,) * 6: "dsa",
    (INTEGER, INTEGER): "pkcs1 public",
    (INTEGER, SEQUENCE, OCTET_STRING): "pkcs8",
    (INTEGER, SEQUENCE, SEQUENCE, OCTET_STRING): "other",  # EC parameters
    (INTEGER, SEQUENCE): "pkcs12",
    (INTEGER, OCTET_STRING): "sec1",
    (SEQUENCE, BIT_STRING): "spki",
    (SEQUENCE, OCTET_STRING): "encrypted",
    (SEQUENCE, SEQUENCE, BIT_STRING): "certificate",
    (der.OID, der.EXPLICIT): "pkcs7",
}


def of_block(block: Block) -> str | None:
    kind = _BY_LABEL.get(block.label)
    return "encrypted" if kind == "key" and "4,ENCRYPTED" in block.body else kind


def _first_tags(element: der.Element) -> tuple[int, ...]:
    items = element.items("a sequence", most=9) if element.tag == SEQUENCE else []
    return tuple(item.tag for item in items)


def of_element(element: der.Element) -> str:
    tags = _first_tags(element)
    kind = next((kind for shape, kind in _BY_SHAPE.items() if tags[: len(shape)] == shape), "other")
    if kind != "certificate":
        return kind
    # Two more things are signed in the same way.
    signed = _first_tags(element.items("a sequence", most=1)[0])
    if {der.UTC_TIME, der.GENERALIZED_TIME} & set(signed):
        return "crl"
    return "request" if signed == (INTEGER, SEQUENCE, SEQUENCE, der.EXPLICIT) else kind


def refusal(kind: str) -> DecodeError:
    return DecodeError(f"this is {_ADVICE['key' if kind in KEY_FORMATS else kind]}")


def nothing_wanted(blocks: list[Block], wanted: str) -> DecodeError:
    """For PEM with no block of the right kind."""
    if kind := next(filter(None, map(of_block, blocks)), None):
        return refusal(kind)
    return DecodeError(f"this PEM has no {wanted}; it starts with {blocks[0]}")


def bare_der(data: bytes) -> der.Element:
    """The element, of input that has no PEM block."""
    if data[:1] == bytes([SEQUENCE]):
        return der.parse(data)
    for kind, pattern in _BY_TEXT.items():
        if re.search(pattern, data):
            raise refusal(kind)
    raise DecodeError(
        "this is neither PEM, which has a -----BEGIN line, nor DER; pass a file's contents"
        if data
        else "the input is empty"
    )
