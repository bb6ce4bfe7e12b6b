"""Certificates: each algorithm, odd names, and what loads but cannot be checked."""

import pickle
from datetime import datetime, timezone

import pytest
from cryptography import x509 as their_x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import padding
from cryptography.x509.oid import NameOID

import amcl
from amcl import ec, eddsa, rsa, x509
from amcl._encoding import der, pem
from certificates import assert_same_fields, issue, replaced
from rsa_samples import PRIMES
from support import flipped

RSA, EC = rsa.PrivateKey.from_numbers(*PRIMES[2048]), ec.PrivateKey.generate("p384")
ED25519, ED448 = map(eddsa.PrivateKey.generate, ("ed25519", "ed448"))
SAMPLE = issue(EC)


def pss(mask, salt_length):
    return {"rsa_padding": padding.PSS(padding.MGF1(mask), salt_length)}


@pytest.mark.parametrize(
    ("key", "hash", "options", "name"),
    [
        *((RSA, f"SHA{n}", {}, f"rsa-sha{n}") for n in (256, 384, 512)),
        *((EC, f"SHA{n}", {}, f"ecdsa-sha{n}") for n in (256, 384, 512)),
        (RSA, "SHA256", pss(hashes.SHA256(), 32), "rsa-pss"),
        (RSA, "SHA512", pss(hashes.SHA384(), 20), "rsa-pss"),
        (ED25519, None, {}, "ed25519"),
        (ED448, None, {}, "ed448"),
    ],
)
def test_each_algorithm(key, hash, options, name):
    data = issue(key, hash, **options)
    [certificate] = x509.load(data)
    assert_same_fields(certificate)
    assert certificate.signature_algorithm == name
    assert certificate.is_signed_by(certificate)
    signers = [k for k in (RSA, EC, ED25519, ED448) if certificate.is_signed_by(k.public_key)]
    assert signers == [key]
    for at in (-2, data.index(b"example")):
        assert not x509.Certificate(flipped(data, at)).is_signed_by(certificate)


def test_the_fields():
    [certificate] = x509.load(SAMPLE)
    assert certificate.not_before == datetime(1950, 1, 2, tzinfo=timezone.utc)
    assert certificate.dns_names == ["example.com", "*.example.com"]
    assert certificate.basic_constraints == x509.BasicConstraints(ca=True, path_length=3)
    assert {certificate: 1}[pickle.loads(pickle.dumps(certificate))] == 1
    with pytest.raises(AttributeError):
        certificate.subject = "CN=other"
    with pytest.raises(TypeError, match="not PrivateKey"):
        certificate.is_signed_by(EC)


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"hash": "SHA224"}, "rsa-sha224"), (pss(hashes.SHA224(), 0), "rsa-pss with")],
)
def test_an_algorithm_that_we_lack_loads(options, cause):
    [certificate] = x509.load(issue(RSA, **options))
    assert certificate.public_key == RSA.public_key
    with pytest.raises(amcl.UnsupportedAlgorithmError, match=cause):
        certificate.is_signed_by(certificate)


def edited(path, change):
    return x509.Certificate(bytes(replaced(der.parse(SAMPLE), path, change)))


def test_a_key_that_we_lack_loads():
    certificate = edited([0, 6, 0], lambda f: [der.oid("1.2.840.10040.4.1")])
    with pytest.raises(amcl.UnsupportedAlgorithmError, match=r"1\.2\.840\.10040\.4\.1"):
        _ = certificate.public_key


def test_defaults_may_be_spelled_out_or_left_out():
    false = der.Element(der.BOOLEAN, b"\0")
    assert edited([0, 7, 0, 0], lambda f: [f[0], false, f[1]]).dns_names[0] == "example.com"
    assert edited([0, 0], lambda f: [der.integer(0)]).version == 1
    oldest = edited([0], lambda f: f[1:7])
    assert (oldest.version, oldest.dns_names, oldest.basic_constraints) == (1, [], None)


def test_a_key_for_pss_signs_nothing_else():
    plain, probabilistic = (issue(RSA, **options) for options in ({}, pss(hashes.SHA256(), 32)))
    marked = replaced(der.parse(plain), [0, 6, 0], lambda f: [der.oid("1.2.840.113549.1.1.10")])
    issuer = x509.Certificate(bytes(marked))
    assert x509.Certificate(probabilistic).is_signed_by(issuer)
    assert not x509.Certificate(plain).is_signed_by(issuer)


def test_the_unsigned_copy_of_the_algorithm_must_match():
    assert not edited([1], lambda f: [*f, der.null]).is_signed_by(EC.public_key)


@pytest.mark.parametrize("text", ["a,CN=b", " #x ", "#x", 'q"+;<>\\', "Zürich 東京", "\\ "])
def test_a_name_is_escaped_as_cryptography_does(text):
    attribute = their_x509.NameAttribute
    both = [attribute(NameOID.COMMON_NAME, text), attribute(NameOID.EMAIL_ADDRESS, "a@example.com")]
    parts = [[attribute(NameOID.COUNTRY_NAME, "IE")], both]
    name = their_x509.Name(map(their_x509.RelativeDistinguishedName, parts))
    assert_same_fields(x509.Certificate(issue(EC, name=name)))


def test_text_in_a_certificate_stays_text():
    certificate = x509.Certificate(issue(EC, name="a\n\x1b[0m\0b", dns=["bank.com\0.example.com"]))
    assert certificate.subject == r"CN=a\0A\1B[0m\00b"
    assert certificate.dns_names == [r"bank.com\x00.example.com"]
    quoting = issue(EC, dns=[pem.write("CERTIFICATE", SAMPLE).decode()])
    assert [each.to_der() for each in x509.load(quoting)] == [quoting]


@pytest.mark.parametrize(
    ("tag", "content", "expected"),
    [
        (30, "é".encode("utf-16-be"), "é"),
        (20, b"\xe9", "é"),
        (12, b"\xff", "#0c01ff"),
        (2, b"\5", "#020105"),
    ],
)
def test_other_kinds_of_string(tag, content, expected):
    certificate = edited([0, 5, 0, 0], lambda f: [f[0], der.Element(tag, content)])
    assert certificate.subject == f"CN={expected}"


@pytest.mark.parametrize(
    ("path", "change", "cause"),
    [
        ([0, 7, 0], lambda f: f + f, r"2\.5\.29\.17 occurs twice"),
        ([0, 4], lambda f: [der.Element(23, b"250230000000Z"), f[1]], "date of the validity"),
        ([0, 4], lambda f: [der.Element(23, b"2502010000Z"), f[1]], "date of the validity"),
        ([0, 0], lambda f: [der.integer(3)], "version"),
        ([0], lambda f: [*f, der.null], "certificate is malformed"),
    ],
)
def test_a_malformed_certificate_names_its_fault(path, change, cause):
    with pytest.raises(amcl.DecodeError, match=cause):
        edited(path, change)


def test_what_is_not_a_certificate():
    good = pem.write("CERTIFICATE", SAMPLE)
    for data, cause in [
        (EC.to_pem(), "a key; load it with amcl.keys.load"),
        (good + good[:24], "BEGIN at line .* cut short"),
        (good + pem.write("CMS", b""), "PKCS #7"),
        (
            bytes(replaced(der.parse(SAMPLE), [0], lambda f: [*f[2:4], *f[4].items("")])),
            "revocation list",
        ),
        (EC.to_der(), "a key; load it with amcl.keys.load"),
        (good + pem.write("TRUSTED CERTIFICATE", SAMPLE), "trust settings"),
        (good + pem.write("CERTIFICATE", SAMPLE[:-1]), rf"line {good.count(10) + 1}: .* cut short"),
    ]:
        with pytest.raises(amcl.DecodeError, match=cause):
            x509.load(data)


def test_a_large_bundle():
    assert len(x509.load(pem.write("CERTIFICATE", SAMPLE) * 2000)) == 2000
