"""Key files: every format, as people save them, and what is not one."""

import json
import math
import textwrap

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec as their_ec
from cryptography.hazmat.primitives.serialization import Encoding, PrivateFormat, PublicFormat

import amcl
from amcl import ec, eddsa, keys, rsa, x509, xdh
from amcl._encoding import der, pem
from amcl.keys.writing import encode
from certificates import issue, replaced, theirs
from rsa_samples import PRIMES

RSA, EC = rsa.PrivateKey.from_numbers(*PRIMES[1024]), ec.PrivateKey.from_int("p256", 7)
ED = eddsa.PrivateKey.from_seed("ed25519", bytes(32))
PRIVATE = {
    "rsa": (RSA, "pkcs1"),
    "p256": (EC, "sec1"),
    "p521": (ec.PrivateKey.generate("p521"), "sec1"),
    "brainpoolp384r1": (ec.PrivateKey.from_int("brainpoolp384r1", 2**300), "sec1"),
    "brainpoolp512r1": (ec.PrivateKey.from_int("brainpoolp512r1", 2**500), "sec1"),
    "ed25519": (ED, None),
    "ed448": (eddsa.PrivateKey.generate("ed448"), None),
    "x25519": (xdh.PrivateKey.generate("x25519"), None),
    "x448": (xdh.PrivateKey.generate("x448"), None),
}
CERTIFICATE = issue(EC)
PLAIN = serialization.NoEncryption()


@pytest.mark.parametrize("name", PRIVATE)
@pytest.mark.parametrize(
    ("method", "encoding"), [("to_der", Encoding.DER), ("to_pem", Encoding.PEM)]
)
def test_each_format_has_cryptographys_bytes(name, method, encoding):
    key, traditional = PRIVATE[name]
    private, public = theirs(key), theirs(key).public_key()
    files = [
        (key, None, private.private_bytes(encoding, PrivateFormat.PKCS8, PLAIN)),
        (key.public_key, None, public.public_bytes(encoding, PublicFormat.SubjectPublicKeyInfo)),
    ]
    if traditional:
        files += [
            (
                key,
                traditional,
                private.private_bytes(encoding, PrivateFormat.TraditionalOpenSSL, PLAIN),
            )
        ]
    if name == "rsa":
        files += [(key.public_key, "pkcs1", public.public_bytes(encoding, PublicFormat.PKCS1))]
    for ours, format, data in files:
        assert getattr(ours, method)(format) == data
        assert keys.load(bytearray(data)) == ours


def test_a_keys_own_d_is_kept():
    d = RSA.d + math.lcm(RSA.p - 1, RSA.q - 1)
    assert keys.load(rsa.PrivateKey.from_numbers(RSA.p, RSA.q, d=d).to_pem()).d == d


PARAMETERS = pem.write("EC PARAMETERS", bytes(der.oid("1.2.840.10045.3.1.7"))).decode()
AS_SAVED = {
    "str": lambda text: text,
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "bom in a str": lambda text: "\ufeff" + text,
    "utf-16": lambda text: text.encode("utf-16"),
    "indented": lambda text: textwrap.indent(text, " \t\xa0"),
    "blank lines": lambda text: text.replace("\n", " \n\n"),
    "no last newline": str.rstrip,
    "pasted from a page": lambda text: text.replace(" ", "\xa0"),
    "one line": lambda text: text.replace("\n", " "),
    "as in .env": lambda text: 'KEY="' + text.replace("\n", r"\n") + '"\n',
    "as in JSON": lambda text: json.dumps({"key": text.replace("\n", "\r\n")}),
    "escaped twice": lambda text: json.dumps(json.dumps(text)),
    "from s_client": lambda text: f"CONNECTED\n---\n{text}---\nDONE\n---",
    "a rule below": lambda text: f"{text}-----\n",
    "text around": lambda text: f"0 Bag Attributes: Zürich\n{text}-----\nmore".encode("latin-1"),
    "parameters first": lambda text: PARAMETERS + text,
}


@pytest.mark.parametrize("way", AS_SAVED)
def test_pem_as_people_save_it(way):
    certificate = pem.write("CERTIFICATE", CERTIFICATE).decode()
    data = AS_SAVED[way](f"{certificate}subject=x\n{EC.to_pem('sec1').decode()}{certificate}")
    assert keys.load(data) == EC
    assert [each.to_der() for each in x509.load(data)] == [CERTIFICATE] * 2


def encrypted(encoding, format):
    return theirs(EC).private_bytes(encoding, format, serialization.BestAvailableEncryption(b"pw"))


def changed(key, format, path, change):
    return bytes(replaced(der.parse(key.to_der(format)), path, change))


def nested(depth):
    return der.sequence(nested(depth - 1)) if depth else der.null


OTHER_POINT = der.bits(bytes(ec.PrivateKey.from_int("p256", 8).public_key))
OTHER_RSA = rsa.PublicKey.from_numbers(RSA.n, 3).to_der("pkcs1")
REFUSED = {
    "encrypted PKCS #8": (encrypted(Encoding.PEM, PrivateFormat.PKCS8), "encrypted key; decrypt"),
    "encrypted DER": (encrypted(Encoding.DER, PrivateFormat.PKCS8), "encrypted key; decrypt"),
    "encrypted, old": (encrypted(Encoding.PEM, PrivateFormat.TraditionalOpenSSL), "encrypted key"),
    "OpenSSH": (theirs(ED).private_bytes(Encoding.PEM, PrivateFormat.OpenSSH, PLAIN), "ssh-keygen"),
    "OpenSSH public": (
        theirs(ED).public_key().public_bytes(Encoding.OpenSSH, PublicFormat.OpenSSH),
        "OpenSSH public key",
    ),
    "certificate": (CERTIFICATE, "certificate; load it with amcl.x509.load"),
    "certificate PEM": (pem.write("CERTIFICATE", CERTIFICATE), "amcl.x509.load"),
    "encrypted, then public": (
        encrypted(Encoding.PEM, PrivateFormat.PKCS8) + EC.public_key.to_pem(),
        "encrypted key",
    ),
    "SSH2": ("---- BEGIN SSH2 PUBLIC KEY ----", "ssh-keygen -i"),
    "damaged base64": (EC.to_pem().replace(b"MI", "MéI".encode()), "base64: line 2 has 'é'"),
    "hybrid": (
        changed(EC.public_key, None, [], lambda f: [f[0], der.bits(b"\7" + bytes(64))]),
        "hybrid form, with the wrong parity",
    ),
    "wrong RSA pair": (
        changed(RSA, None, [], lambda f: [*f, der.Element(0x81, b"\0" + OTHER_RSA)]),
        "not that of its private key",
    ),
    "empty": (b"", "empty"),
    "a file's name": ("key.pem", "pass a file's contents"),
    "parameters alone": (PARAMETERS, "no key; it starts with the EC PARAMETERS block at line 1"),
    "two keys": (EC.to_pem() + ED.to_pem(), "two keys.* line 1 .* line 6"),
    "no end": (EC.to_pem()[:-20], "has no END"),
    "no beginning": (EC.to_pem()[20:], "has no BEGIN"),
    "not base64": (EC.to_pem().replace(b"MI", b"M", 1), "not base64: its length"),
    "trailing": (EC.to_der() + ED.to_der(), "48 bytes past the end"),
    "left open": (b"\x30\x80\x02\x01\x00", "cut short"),
    "an open INTEGER": (b"\x30\x80\x02\x80\x00\x00\x00\x00", "length at byte 2 is wrong"),
    "overrun": (b"\x30\x03\x02\x02\x00\x00", "byte 4 overruns"),
    "long tag": (b"\x30\x04\x9f\x21\x01\x00", "tag above 30 at byte 2"),
    "33 deep and open": (b"\x30\x80" * 33 + bytes(66), "limit is 32 levels"),
    "32 deep": (bytes(nested(32)), "no key or certificate"),
    "33 deep": (bytes(nested(33)), "limit is 32 levels"),
    "too long": (b"\x30\x83\x10\x00\x00" + bytes(2**20), "limit is 1 MiB"),
    "too long, PEM": (pem.write("PUBLIC KEY", bytes(2**20 + 1)), "limit is 1 MiB"),
    "too many bits": (bytes(der.sequence(der.integer(2**8192 + 1), der.integer(3))), "8,192 bits"),
    "three primes": (
        changed(RSA, "pkcs1", [], lambda f: [der.integer(1), *f[1:], der.sequence()]),
        "more than two primes",
    ),
    "wrong CRT": (
        changed(RSA, "pkcs1", [], lambda f: [*f[:8], der.integer(5)]),
        "do not agree: its CRT coefficient is wrong",
    ),
    "wrong pair": (
        changed(EC, "sec1", [3], lambda f: [OTHER_POINT]),
        "not that of its private key",
    ),
    "no curve": (changed(EC, "sec1", [], lambda f: f[:2]), "does not name its curve"),
    "explicit curve": (changed(EC, "sec1", [2], lambda f: [der.sequence()]), "curve is malformed"),
    "other curve": (
        their_ec.generate_private_key(their_ec.SECP224R1()).private_bytes(
            Encoding.DER, PrivateFormat.PKCS8, PLAIN
        ),
        r"curve 1\.3\.132\.0\.33",
    ),
    "other algorithm": (
        changed(ED, None, [1], lambda f: [der.oid("2.999.1")]),
        r"2\.999\.1, is not",
    ),
}


@pytest.mark.parametrize("name", REFUSED)
def test_an_error_says_what_the_file_is(name):
    data, cause = REFUSED[name]
    with pytest.raises(amcl.DecodeError, match=cause):
        keys.load(data)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: ec.PrivateKey.generate("ed25519").to_pem(), "means EdDSA"),
        (lambda: ec.PrivateKey.generate("bn254n").public_key.to_der(), "no identifier"),
        (lambda: ec.PrivateKey.generate("pallas").to_pem(), "pallas has no identifier"),
        (lambda: ec.PrivateKey.generate("jubjub").to_pem(), "in key files; use to_bytes"),
        (lambda: ED.to_pem("sec1"), "choose from: pkcs8$"),
        (lambda: RSA.public_key.to_der("pkcs8"), "choose from: spki, pkcs1"),
    ],
)
def test_what_cannot_be_written(call, cause):
    with pytest.raises(amcl.Error, match=cause):
        call()


def test_encode_keeps_its_first_path_and_arguments():
    key = ec.PrivateKey.from_int("p256", 5)
    assert encode(key=key, format="sec1") == ("EC PRIVATE KEY", key.to_der("sec1"))
