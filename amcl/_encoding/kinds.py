"""What a file holds, and what to do about it if that is not what was asked for."""

from __future__ import annotations

import re

from .._native.rsa import MAX_BITS
from .._native.rsa_factors import seems_prime
from ..errors import DecodeError
from . import der
from .der import BIT_STRING, INTEGER, OCTET_STRING, SEQUENCE
from .pem import Block

KEY_FORMATS = ("pkcs8", "spki", "sec1", "pkcs1 private", "pkcs1 public")

KEYS_WE_CANNOT_READ = ("encrypted", "openssh", "dsa")

_LONGEST_SIGNATURE_BITS = 528

# IN stands for the options that give OpenSSL the file.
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
    "request": "a certificate request; take its key with `openssl req IN -pubkey`",
    "pkcs12": "a PKCS #12 archive; unpack it with `openssl pkcs12 -in FILE -noenc`"
    ", or if its cipher is an old one, with `openssl pkcs12 -in FILE -noenc -legacy`",
    "pkcs7": "a PKCS #7 bundle; unpack it with `openssl pkcs7 IN -print_certs`",
    "cms": "a PKCS #7 bundle, labelled CMS; unpack it with `openssl cms -cmsout -in FILE"
    " -inform PEM -outform DER | openssl pkcs7 -inform DER -print_certs`",
    "crl": "a revocation list, which amcl does not read",
    "dsa": "a DSA key, which amcl does not support",
    "group": "a set of DH or DSA parameters, which holds no key",
    "curve": "a set of EC parameters, which holds no key",
    "signature": "an ECDSA or DSA signature, which holds no key",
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
    **dict.fromkeys(("PKCS7", "PKCS #7 SIGNED DATA"), "pkcs7"),
    "CMS": "cms",
    "X509 CRL": "crl",
    "TRUSTED CERTIFICATE": "certificate",
}
_BY_TEXT = {
    "openssh public": rb"(ssh-(rsa|ed25519|dss)|ecdsa-sha2-nistp\d+) AAAA",
    "ssh2": rb"BEGIN SSH2 PUBLIC KEY",
    "putty": rb"PuTTY-User-Key-File",
}
# By the tags of the first fields. The first match counts.
_BY_SHAPE: dict[tuple[int, ...], str] = {
    (INTEGER, INTEGER): "numbers",
    (INTEGER, SEQUENCE, OCTET_STRING): "pkcs8",
    (INTEGER, SEQUENCE, SEQUENCE, OCTET_STRING): "curve",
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


def _is_group(p: int, g: int) -> bool:
    """DH's p and g have the shape of RSA's n and e, so only p's being prime tells them apart."""
    if g == 65537 or p < 5 or p % 2 == 0:
        return False
    return seems_prime(p) if p.bit_length() <= MAX_BITS else g == 2


def _of_numbers(items: list[der.Element]) -> str:
    first, second = (item.unsigned("a number") for item in items[:2])
    if first < 128 and len(items) > 2:  # a version
        if items[2].tag != INTEGER:
            return "other"
        return "dsa" if len(items) == 6 else "pkcs1 private"
    if len(items) == 2 and second >> 64 and not (first | second) >> _LONGEST_SIGNATURE_BITS:
        return "signature"
    if _is_group(first, second):
        return "group"
    return "pkcs1 public" if len(items) == 2 else "other"


def of_element(element: der.Element) -> str:
    tags = _first_tags(element)
    kind = next((kind for shape, kind in _BY_SHAPE.items() if tags[: len(shape)] == shape), "other")
    if kind == "numbers":
        return _of_numbers(element.items("a sequence", most=9))
    if kind != "certificate":
        return kind
    # Two more things are signed in the same way.
    signed = _first_tags(element.items("a sequence", most=1)[0])
    if {der.UTC_TIME, der.GENERALIZED_TIME} & set(signed):
        return "crl"
    return "request" if signed == (INTEGER, SEQUENCE, SEQUENCE, der.EXPLICIT) else kind


def refusal(kind: str, is_pem: bool = True) -> DecodeError:
    options = " -in FILE " if is_pem else " -in FILE -inform DER "
    advice = _ADVICE["key" if kind in KEY_FORMATS else kind].replace(" IN ", options)
    return DecodeError(f"this is {advice}")


def nothing_wanted(blocks: list[Block], wanted: str) -> DecodeError:
    """For PEM with no block of the right kind."""
    if kind := next(filter(None, map(of_block, blocks)), None):
        return refusal(kind)
    return DecodeError(f"this PEM has no {wanted}; it starts with {blocks[0]}")


def require_der(data: bytes) -> None:
    """Of input that has no PEM block."""
    if data[:1] == bytes([SEQUENCE]):
        return
    if data[:1] == bytes([der.OID]) and data[1:2] == bytes([(len(data) - 2) % 256]):
        raise refusal("curve")
    for kind, pattern in _BY_TEXT.items():
        if re.search(pattern, data):
            raise refusal(kind)
    raise DecodeError(
        "this is neither PEM, which has a -----BEGIN line, nor DER; pass a file's contents"
        if data
        else "the input is empty"
    )
