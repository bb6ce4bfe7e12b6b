"""A key that its file restricts to PSS does nothing else, wherever it goes."""

import base64
import copy
import pickle

import pytest

import amcl
from amcl import keys, rsa, x509
from amcl._encoding import der, pem
from certificates import replaced
from openssl_tool import needs_openssl, openssl, self_signed
from rsa_samples import PRIMES
from support import ROOT

PLAIN = rsa.PrivateKey.from_numbers(*PRIMES[1024])
PSS = der.oid("1.2.840.113549.1.1.10")
# SHA-384, a mask of SHA-256, and 24 bytes of salt.
PARAMETERS = bytes.fromhex(
    "3034a00f300d06096086480165030402020500"
    "a11c301a06092a864886f70d010108300d06096086480165030402010500a203020118"
)
ALLOWED = {"hash": "sha384", "mgf_hash": "sha256"}


def file_of(key, parameters):
    algorithm = [PSS, der.parse(parameters)] if parameters else [PSS]
    at = int(isinstance(key, rsa.PrivateKey))
    return bytes(replaced(der.parse(key.to_der()), [at], lambda f: algorithm))


JOURNEYS = {
    "loaded": lambda key: key,
    "der": lambda key: keys.load(key.to_der()),
    "pem": lambda key: keys.load(key.to_pem()),
    "pickle": lambda key: pickle.loads(pickle.dumps(key)),
    "oldest pickle": lambda key: pickle.loads(pickle.dumps(key, 0)),
    "copy": copy.deepcopy,
}


@pytest.fixture(params=JOURNEYS)
def travelled(request):
    """Gives a private key, its public key and a public key, each after a journey."""
    journey = JOURNEYS[request.param]

    def load(parameters):
        key = keys.load(file_of(PLAIN, parameters))
        return journey(key), journey(key).public_key, journey(key.public_key)

    return load


@pytest.mark.parametrize("parameters", [None, PARAMETERS, b"\x30\0"], ids=["none", "some", "empty"])
def test_no_other_padding_is_allowed(travelled, parameters):
    key, *public_keys = travelled(parameters)
    calls = [lambda: key.sign(b"m", "pkcs1v15"), lambda: key.decrypt(bytes(128))]
    calls += [lambda p=p: p.verify(b"m", b"", "pkcs1v15") for p in public_keys]
    calls += [lambda p=p: p.encrypt(b"m") for p in public_keys]
    calls += [lambda k=k: k.to_pem("pkcs1") for k in (key, *public_keys)]
    for call in calls:
        with pytest.raises(amcl.Error, match="only for PSS"):
            call()
    assert key.to_der() == file_of(PLAIN, parameters)
    assert {p.to_der() for p in public_keys} == {file_of(PLAIN.public_key, parameters)}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"hash": "sha256"}, "hash='sha384', not 'sha256'"),
        ({"mgf_hash": "sha384"}, "mgf_hash='sha256', not 'sha384'"),
        ({"salt_length": 23}, "salt_length of 24 or more"),
    ],
)
def test_no_other_hash_mask_or_shorter_salt_is_allowed(travelled, options, cause):
    key, *public_keys = travelled(PARAMETERS)
    options = ALLOWED | {"salt_length": 24} | options
    with pytest.raises(amcl.Error, match=cause):
        key.sign(b"m", **options)
    signature = PLAIN.sign(b"m", **options)
    for public in public_keys:
        with pytest.raises(amcl.Error, match=cause):
            public.verify(b"m", signature, **options)
        assert not public.verify(b"m", signature)
        assert not public.verify(b"m", signature, salt_length="auto")


def test_the_parameters_are_the_defaults():
    key = keys.load(file_of(PLAIN, PARAMETERS))
    assert (key.is_pss_only, key.pss_parameters) == (True, ("sha384", "sha256", 24))
    assert PLAIN.public_key.verify(b"m", key.sign(b"m"), salt_length=24, **ALLOWED)
    for length in (24, 25, "max"):
        assert key.public_key.verify(b"m", key.sign(b"m", salt_length=length, **ALLOWED))
    assert not key.public_key.verify(b"m", key.sign(b"m"), salt_length=25)
    assert (PLAIN.is_pss_only, PLAIN.pss_parameters) == (False, None)


def test_without_parameters_any_hash_will_do():
    key = keys.load(file_of(PLAIN, None))
    assert repr(key) == "<rsa.PrivateKey of 1024 bits, only for PSS>"
    assert PLAIN.public_key.verify(b"m", key.sign(b"m"))
    assert key.public_key.verify(b"m", key.sign(b"m", "pss", "sha512", 0), "pss", "sha512", 0)


def test_a_hash_that_we_lack_is_kept_and_named(travelled):
    parameters = PARAMETERS.replace(b"\4\2\2", b"\4\2\6")
    key, *_ = travelled(parameters)
    assert key.to_der() == file_of(PLAIN, parameters)
    with pytest.raises(amcl.UnsupportedAlgorithmError, match=r"4\.2\.6 as its hash"):
        key.sign(b"m")


@pytest.mark.parametrize(("key", "kind"), [(PLAIN, "PRIVATE"), (PLAIN.public_key, "PUBLIC")])
def test_a_pem_label_restricts_a_key_too(key, kind):
    assert keys.load(pem.write(f"RSA-PSS {kind} KEY", key.to_der("pkcs1"))).is_pss_only


def test_version_1_of_a_stored_restriction():
    stored = pickle.loads(base64.b64decode((ROOT / "tests/stored/rsa_pss_v1.b64").read_bytes()))
    expected = [file_of(k, each) for each in (None, PARAMETERS) for k in (PLAIN, PLAIN.public_key)]
    assert [key.to_der() for key in stored] == expected


@needs_openssl
@pytest.mark.parametrize("options", ["", "md:sha256", "md:sha384 mgf1_md:sha224 saltlen:0"])
def test_crossing_with_openssl(options, tmp_path):
    options = " ".join(f"-pkeyopt rsa_pss_keygen_{each}" for each in options.split())
    file = openssl(f"genpkey -algorithm RSA-PSS -pkeyopt rsa_keygen_bits:1024 {options}")
    key = keys.load(file)
    assert (key.to_pem(), key.public_key.to_pem()) == (file, openssl("pkey -pubout", file))
    hash = key.pss_parameters.hash if options else "sha256"
    [certificate] = x509.load(self_signed(tmp_path, file, f"-{hash}"))
    assert certificate.is_signed_by(certificate)
    assert certificate.public_key.to_der() == key.public_key.to_der()
    (tmp_path / "signature").write_bytes(key.sign(b"m"))
    openssl(f"dgst -{hash} -prverify signer.pem -signature signature", b"m", tmp_path)
    theirs = openssl(f"dgst -{hash} -sign signer.pem", b"m", tmp_path)
    assert key.public_key.verify(b"m", theirs, salt_length=None if options else "auto")


@needs_openssl
@pytest.mark.parametrize(
    ("hash", "mask", "salt", "is_allowed"),
    [
        ("sha384", "sha256", 24, True),
        ("sha384", "sha256", 30, True),
        ("sha384", "sha256", 23, False),
        ("sha384", "sha384", 24, False),
        ("sha256", "sha256", 24, False),
    ],
)
def test_a_certificate_is_not_signed_by_a_key_that_may_not(hash, mask, salt, is_allowed, tmp_path):
    options = f"-{hash} -sigopt rsa_padding_mode:pss -sigopt rsa_mgf1_md:{mask}"
    options += f" -sigopt rsa_pss_saltlen:{salt}"
    [certificate] = x509.load(self_signed(tmp_path, PLAIN.to_pem(), options))
    assert certificate.is_signed_by(PLAIN.public_key)
    assert certificate.is_signed_by(keys.load(file_of(PLAIN.public_key, PARAMETERS))) == is_allowed
