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
SHA = (224, 256, 384, 512, "3_256", "3_384", "3_512")


def pss(mask, salt_length):
    return {"rsa_padding": padding.PSS(padding.MGF1(mask), salt_length)}


@pytest.mark.parametrize(
    ("key", "hash", "options", "name"),
    [
        *((RSA, f"SHA{n}", {}, f"rsa-sha{n}") for n in SHA),
        *((EC, f"SHA{n}", {}, f"ecdsa-sha{n}") for n in SHA),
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
    ("hash", "mask", "cause"),
    [
        ("MD5", None, "by rsa-md5;"),
        ("SHA512_256", "SHA256", r"4\.2\.6 as its hash"),
        ("SHA256", "SHA512_256", r"4\.2\.6 as its mask's hash"),
    ],
)
def test_an_algorithm_that_we_lack_loads(hash, mask, cause):
    names = {"SHA256": "2.16.840.1.101.3.4.2.1", "SHA512_256": "2.16.840.1.101.3.4.2.6"}
    algorithm = [der.oid("1.2.840.113549.1.1.4")]
    if mask:
        hash, mask = (der.sequence(der.oid(names[name])) for name in (hash, mask))
        mask = der.sequence(der.oid("1.2.840.113549.1.1.8"), mask)
        fields = der.sequence(hash, tag=der.EXPLICIT), der.sequence(mask, tag=der.EXPLICIT + 1)
        algorithm = [der.oid("1.2.840.113549.1.1.10"), der.sequence(*fields)]
    [certificate] = x509.load(bytes(replaced(der.parse(issue(RSA)), [1], lambda f: algorithm)))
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
    assert not x509.Certificate(plain).is_signed_by(issuer.public_key)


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
        ([0, 4], lambda f: [der.Element(19, b"250201000000Z"), f[1]], "validity .* not a UTCTime"),
        ([0, 4], lambda f: f[:1], "validity .* too few fields"),
        ([0, 0], lambda f: [der.null], "version .* is NULL, not INTEGER"),
        ([0], lambda f: [f[0], der.Element(2, b"\0\1"), *f[2:]], "serial number .* needless"),
        ([], lambda f: [*f[:2], der.Element(3, b"")], "signature .* empty"),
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
        (good + pem.write("CERTIFICATE", SAMPLE[:-1]), rf"line {good.count(10) + 1}: .* cut short"),
    ]:
        with pytest.raises(amcl.DecodeError, match=cause):
            x509.load(data)


@pytest.mark.parametrize(
    ("between", "line_end", "encoding"),
    [
        ("", "\n", "ascii"),
        ("# next\n  ", "\r\n", "utf-16"),
        ("", r"\n", "ascii"),
        ("", " ", "ascii"),
    ],
)
def test_a_bundle_that_is_cut_anywhere_in_a_block_is_an_error(between, line_end, encoding):
    block = pem.write("CERTIFICATE", issue(ED25519, None)).decode().strip().replace("\n", line_end)
    start = block + line_end + between.replace("\n", line_end)
    for length in range(1, len(block)):
        for text in (block[:length], start + block[:length]):
            with pytest.raises(amcl.DecodeError):
                x509.load(text.encode(encoding))
    for length in range(len(block), len(start) + 1):
        assert len(x509.load(start[:length].encode(encoding))) == 1
    assert len(x509.load((start + block).encode(encoding))) == 2


@pytest.mark.parametrize("cut", ["-----B", "-----BE", "-----BEG", "-----BEGI", "-----BEGIN C"])
@pytest.mark.parametrize("after", ["", "\n"])
def test_a_cut_begin_is_seen_in_the_middle_of_a_bundle(cut, after):
    good = pem.write("CERTIFICATE", SAMPLE).decode()
    with pytest.raises(amcl.DecodeError, match=f"line {good.count(chr(10)) + 1} .*cut short"):
        x509.load(good + cut + after + good)


def test_a_large_bundle():
    assert len(x509.load(pem.write("CERTIFICATE", SAMPLE) * 2000)) == 2000
