"""Files that break a rule, but that OpenSSL reads: each loads, or its error names the fault."""

from datetime import datetime, timezone

import pytest

import amcl
from amcl import ec, eddsa, keys, rsa, x509
from amcl._encoding import der, pem
from amcl._encoding.der import Element, integer, null, oid, sequence
from certificates import issue, replaced
from openssl_tool import needs_openssl, openssl, self_signed
from rsa_samples import PRIMES
from support import flipped

RSA, EC = rsa.PrivateKey.from_numbers(*PRIMES[1024]), ec.PrivateKey.from_int("p256", 7)
ED = eddsa.PrivateKey.from_seed("ed25519", bytes(32))
POINT, ZERO = bytes(EC.public_key), integer(0)
PKCS1, SAMPLE = RSA.to_der("pkcs1"), issue(RSA)


def changed(data, path, change):
    return bytes(replaced(der.parse(data), path, change))


def respelled(data, prefix):
    """With each INTEGER but a version as its magnitude, after the prefix."""

    def number(field):
        return field if field == ZERO else Element(2, prefix + field.content.lstrip(b"\0"))

    return changed(data, [], lambda fields: map(number, fields))


def left_open(data):
    return data[:1] + b"\x80" + der.parse(data).content + b"\0\0"


def long_length(data):
    content = der.parse(data).content
    return data[:1] + b"\x84" + len(content).to_bytes(4, "big") + content


def in_pkcs8(inner):
    return changed(RSA.to_der(), [], lambda f: [*f[:2], inner])


def in_spki(key, content):
    return changed(key.public_key.to_der(), [], lambda f: [f[0], Element(3, content)])


UNSIGNED_SPKI = in_spki(RSA, b"\0" + respelled(RSA.public_key.to_der("pkcs1"), b""))
PIECES = sequence(Element(4, PKCS1[:9]), Element(4, PKCS1[9:]), tag=0x24)
ODD_KEYS = {
    "no 00 in PKCS #1": (RSA, respelled(PKCS1, b"")),
    "no 00 in PKCS #8": (RSA, in_pkcs8(Element(4, respelled(PKCS1, b"")))),
    "no 00 in SPKI": (RSA.public_key, UNSIGNED_SPKI),
    "more 00s": (RSA, respelled(PKCS1, b"\0\0")),
    "only n, e and d": (RSA, changed(PKCS1, [], lambda f: f[:4] + [ZERO] * 5)),
    "no CRT numbers": (RSA, changed(PKCS1, [], lambda f: f[:6] + [ZERO] * 3)),
    "no d": (RSA, changed(PKCS1, [], lambda f: [*f[:3], ZERO, *f[4:]])),
    "no NULL": (RSA, changed(RSA.to_der(), [1], lambda f: f[:1])),
    "X.500's OID": (
        RSA.public_key,
        changed(RSA.public_key.to_der(), [0], lambda f: [oid("2.5.8.1.1"), integer(1024)]),
    ),
    "an open length": (RSA, left_open(RSA.to_der())),
    "a long length": (ED, long_length(ED.to_der())),
    "a long length inside": (RSA, in_pkcs8(Element(4, long_length(PKCS1)))),
    "a string in pieces": (RSA, in_pkcs8(PIECES)),
    "zeros after": (EC, EC.to_der() + bytes(9)),
    "a line end after": (EC, EC.to_der() + b"\r\n"),
    "zeros inside": (RSA, in_pkcs8(Element(4, PKCS1 + bytes(3)))),
    "version 0 of SEC 1": (EC, changed(EC.to_der("sec1"), [], lambda f: [ZERO, *f[1:]])),
    "a hybrid point": (EC.public_key, in_spki(EC, b"\0\6" + POINT[1:])),
    "unused zeros": (EC.public_key, in_spki(EC, b"\2" + POINT)),
}


@pytest.mark.parametrize("name", ODD_KEYS)
def test_an_odd_key_loads(name):
    key, data = ODD_KEYS[name]
    assert keys.load(data).to_der() == key.to_der()
    assert keys.load(pem.write("PRIVATE KEY", data)) == key


@needs_openssl
@pytest.mark.parametrize("name", ODD_KEYS)
def test_openssl_reads_the_odd_key_as_we_do(name):
    key, data = ODD_KEYS[name]
    is_public = not hasattr(key, "public_key")
    public = openssl("pkey -inform DER -pubout" + " -pubin" * is_public, data)
    assert keys.load(public) == (key if is_public else key.public_key)


def test_a_bare_public_key_without_00_loads():
    assert keys.load(respelled(RSA.public_key.to_der("pkcs1"), b"")) == RSA.public_key


def test_a_file_may_hold_both_halves_of_a_key():
    private, public = EC.to_pem(), EC.public_key.to_pem()
    for data in (private + public, public + private, private + EC.to_pem("sec1")):
        assert keys.load(data) == EC
    with pytest.raises(amcl.DecodeError, match="two keys"):
        keys.load(private + ED.public_key.to_pem())


@pytest.mark.parametrize(
    ("key", "parameters", "cause"),
    [
        (RSA, ZERO, "rsaEncryption must be NULL, not INTEGER"),
        (RSA, sequence(), "rsaEncryption must be NULL, not SEQUENCE"),
        (RSA, Element(der.NULL, b"\0"), "rsaEncryption must be NULL, not NULL of length 1"),
        (ED, null, "ed25519 takes no parameters, but it has NULL"),
        (EC, ZERO, "name of the curve is malformed: its type is INTEGER"),
    ],
)
def test_parameters_of_the_wrong_type_do_not_load(key, parameters, cause):
    certificate = issue(key, None if key is ED else "SHA256")
    for load, data, path in (
        (keys.load, key.to_der(), [1]),
        (keys.load, key.public_key.to_der(), [0]),
        (lambda data: x509.Certificate(data).public_key, certificate, [0, 6, 0]),
    ):
        with pytest.raises(amcl.DecodeError, match=cause):
            load(changed(data, path, lambda f: [f[0], parameters]))


@pytest.mark.parametrize("parameters", [ZERO, null, sequence(ZERO)])
def test_parameters_of_pss_of_the_wrong_type_do_not_load(parameters):
    algorithm = [oid("1.2.840.113549.1.1.10"), parameters]
    with pytest.raises(amcl.DecodeError, match="PSS parameters is malformed"):
        keys.load(changed(RSA.to_der(), [1], lambda f: algorithm))


@pytest.mark.parametrize(
    ("at", "cause"),
    [
        (1, "modulus is not the product"),
        (3, "d is not an inverse"),
        (6, "first CRT exponent is wrong"),
        (7, "second CRT exponent is wrong"),
    ],
)
def test_a_wrong_number_of_an_rsa_key_is_named(at, cause):
    def spoil(fields):
        return [*fields[:at], integer(fields[at].integer("") - 2), *fields[at + 1 :]]

    with pytest.raises(amcl.DecodeError, match=cause):
        keys.load(changed(PKCS1, [], spoil))


@needs_openssl
@pytest.mark.parametrize(
    ("curve", "form"),
    [
        *((name, "uncompressed") for name in ("p256", "p384", "p521", "secp256k1")),
        ("brainpoolp256r1", "compressed"),
        ("brainpoolp256t1", "hybrid"),
        ("brainpoolp384r1", "uncompressed"),
        ("brainpoolp512r1", "compressed"),
    ],
)
def test_a_curve_may_be_spelled_out(curve, form, tmp_path):
    key = ec.PrivateKey.from_int(curve, 2**200)
    sec1 = openssl(f"ec -param_enc explicit -conv_form {form}", key.to_pem())
    assert len(sec1) > len(key.to_pem()) + 150
    assert keys.load(sec1) == keys.load(openssl("pkey", sec1)) == key
    assert keys.load(openssl("pkey -pubout", sec1)) == key.public_key
    [certificate] = x509.load(self_signed(tmp_path, sec1))
    assert certificate.public_key == key.public_key
    assert certificate.is_signed_by(certificate)


def spelled_out(E, **changes):
    """A public key whose point is the generator."""
    base = E.G.generator.to_bytes("sec1")
    given = {"p": E.p, "a": int(E.a), "b": int(E.b), "base": base, "r": E.r, "h": E.cofactor}
    p, a, b, generator, r, h = (given | changes).values()
    equation = sequence(
        *(Element(4, (c % E.p).to_bytes(E.Fp.byte_length(), "big")) for c in (a, b))
    )
    field = sequence(oid("1.2.840.10045.1.1"), integer(p))
    fields = [integer(1), field, equation, Element(4, generator), integer(r)]
    curve = sequence(*fields, *([] if h is None else [integer(h)]))
    return bytes(sequence(sequence(oid("1.2.840.10045.2.1"), curve), der.bits(base)))


@pytest.mark.parametrize(
    "name", [name for name in amcl.curve_names() if amcl.curve(name).form == "weierstrass"]
)
def test_any_weierstrass_curve_that_we_have_may_be_spelled_out(name):
    E = amcl.curve(name)
    for data in (spelled_out(E), spelled_out(E, h=None)):
        assert keys.load(data).point == E.G.generator


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"base": POINT}, "differs from p256 in: generator$"),
        ({"a": 3}, "differs from p256 in: a$"),
        ({"b": 7, "r": 11}, "differs from p256 in: b, order$"),
        ({"h": 2}, "differs from p256 in: cofactor$"),
        ({"p": 2**224 - 2**96 + 1}, "prime, of 224 bits"),
    ],
)
def test_a_spelled_out_curve_that_is_not_ours_is_told_apart(changes, cause):
    with pytest.raises(amcl.UnsupportedAlgorithmError, match=cause):
        keys.load(spelled_out(EC.curve, **changes))


def signed(part):
    """A certificate with this signed part, however that is encoded."""
    algorithm, signature = der.parse(SAMPLE).items("")[1], der.bits(RSA.sign(part, "pkcs1v15"))
    return bytes(Element(der.SEQUENCE, part + bytes(algorithm) + bytes(signature)))


PART = bytes(der.parse(SAMPLE).items("")[0])


def with_part(path, change):
    return signed(changed(PART, path, change))


def starting(tag, text):
    return with_part([4], lambda f: [Element(tag, text), f[1]])


def with_extension(at, value):
    return with_part([7, 0, at], lambda f: [f[0], Element(4, value)])


def utc(*numbers):
    return datetime(*numbers, tzinfo=timezone.utc)


def with_key(info):
    return with_part([], lambda f: [*f[:6], der.parse(info), f[7]])


NAMES = ["example.com", "*.example.com"]
OTHER_NAMES = sequence(oid("2.5.29.17"), Element(4, b"\x30\0"))
# The file, a field, and that field's value or the words of its error.
ODD_CERTIFICATES = {
    "no 00": (with_key(UNSIGNED_SPKI), "public_key", RSA.public_key),
    "explicit curve": (
        with_key(spelled_out(EC.curve)),
        "public_key",
        ec.PrivateKey.from_int("p256", 1).public_key,
    ),
    "an open length": (left_open(SAMPLE), "dns_names", NAMES),
    "an open signed part": (signed(left_open(PART)), "dns_names", NAMES),
    "a long signed length": (signed(long_length(PART)), "dns_names", NAMES),
    "zeros after": (SAMPLE + bytes(5), "dns_names", NAMES),
    "no seconds": (starting(23, b"2502010304Z"), "not_before", utc(2025, 2, 1, 3, 4)),
    "east": (starting(23, b"250201000000+0130"), "not_before", utc(2025, 1, 31, 22, 30)),
    "west": (starting(23, b"250201000000-0030"), "not_before", utc(2025, 2, 1, 0, 30)),
    "a fraction": (
        starting(24, b"20250201000000.05Z"),
        "not_before",
        utc(2025, 2, 1, 0, 0, 0, 50000),
    ),
    "version 4": (with_part([0], lambda f: [integer(3)]), "version", 4),
    "an empty RDN": (with_part([5], lambda f: [Element(0x31, b""), *f]), "serial_number", 2**150),
    "extensions twice": (with_part([7, 0], lambda f: f + f), "dns_names", NAMES),
    "a long OID": (
        with_part([7, 0, 1], lambda f: [oid("1.2" + ".300" * 99), f[2]]),
        "is_ca",
        False,
    ),
    "30 February": (starting(23, b"250230000000Z"), "not_before", "first date .* day"),
    "before year 1": (starting(24, b"00010101000000+0100"), "not_before", "first date .* range"),
    "no zone": (starting(24, b"20250201000000"), "not_before", "first date .* its zone"),
    "two sets of names": (
        with_part([7, 0], lambda f: [*f, OTHER_NAMES]),
        "dns_names",
        "alternative names extension occurs twice",
    ),
    "text for names": (with_extension(0, b"a.com"), "dns_names", "names extension is cut short"),
    "no constraints": (with_extension(1, b""), "is_ca", "constraints extension is cut short"),
    "a negative path": (with_extension(1, b"\x30\3\2\1\xff"), "is_ca", "path length is negative"),
}


@pytest.mark.parametrize("name", ODD_CERTIFICATES)
def test_an_odd_certificate_spoils_at_most_its_own_field(name):
    data, field, expected = ODD_CERTIFICATES[name]
    first, odd, last = x509.load(
        b"".join(pem.write("CERTIFICATE", d) for d in (SAMPLE, data, SAMPLE))
    )
    assert first == last == x509.Certificate(SAMPLE)
    assert x509.load(data) == x509.load(odd.to_pem()) == [odd]
    assert (odd.subject, odd.not_after) == (first.subject, first.not_after)
    assert odd.is_signed_by(first)
    if isinstance(expected, str):
        with pytest.raises(amcl.DecodeError, match=expected):
            getattr(odd, field)
    else:
        assert getattr(odd, field) == expected


@needs_openssl
@pytest.mark.parametrize("name", ODD_CERTIFICATES)
def test_openssl_gives_back_the_odd_certificate_as_we_do(name):
    data, *_ = ODD_CERTIFICATES[name]
    assert openssl("x509 -inform DER", data) == x509.Certificate(data).to_pem()


def test_a_signature_with_unused_bits_loads_and_is_wrong():
    candidates = (with_part([], lambda f, i=i: [f[0], integer(i), *f[2:]]) for i in range(99))
    data = next(each for each in candidates if each[-1] % 2 == 0)
    assert x509.Certificate(data).is_signed_by(RSA.public_key)
    assert not x509.Certificate(flipped(data, -129)).is_signed_by(RSA.public_key)


@needs_openssl
@pytest.mark.parametrize(
    ("key", "options", "name"),
    [
        (RSA, "-sha1", "rsa-sha1"),
        (EC, "-sha1", "ecdsa-sha1"),
        (RSA, "-sha1 -sigopt rsa_padding_mode:pss -sigopt rsa_pss_saltlen:20", "rsa-pss"),
        (RSA, "-sha256 -sigopt rsa_padding_mode:pss -sigopt rsa_mgf1_md:sha1", "rsa-pss"),
    ],
)
def test_a_certificate_that_uses_sha1_verifies(key, options, name, tmp_path):
    [certificate] = x509.load(self_signed(tmp_path, key.to_pem(), options))
    assert certificate.signature_algorithm == name
    assert certificate.is_signed_by(certificate)
    assert not x509.Certificate(flipped(certificate.to_der())).is_signed_by(certificate)


@needs_openssl
def test_certificates_with_trust_settings_load_and_a_rejection_warns():
    plain = pem.write("CERTIFICATE", SAMPLE)
    trusted, rejected = (
        openssl(f"x509 -add{how} serverAuth", plain) for how in ("trust", "reject")
    )
    assert x509.load(plain + trusted + openssl("x509 -trustout", plain)) == x509.load(plain) * 3
    with pytest.warns(UserWarning, match="line 1 rejects some uses") as caught:
        assert x509.load(rejected) == x509.load(plain)
    assert caught[0].filename == __file__
