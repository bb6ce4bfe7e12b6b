"""An error says what a file is, and the command that it advises works on that very file."""

import re
import shutil
import subprocess

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.serialization import Encoding, PrivateFormat, PublicFormat

import amcl
from amcl import ec, eddsa, keys, rsa, x509
from amcl._encoding import der, pem
from certificates import issue, theirs
from openssl_tool import needs_openssl, openssl
from rsa_samples import M1279, PRIMES

KEY = ec.PrivateKey.from_int("p256", 3**150)
CERTIFICATE = x509.Certificate(issue(KEY))
needs_ssh = pytest.mark.skipif(not shutil.which("ssh-keygen"), reason="ssh-keygen is not installed")


def complaint(load, data):
    with pytest.raises(amcl.DecodeError) as caught:
        load(data)
    return str(caught.value)


def after_advice(load, data, folder, which=0):
    """What the command writes. Only the password is added, since no terminal can ask for it."""
    command = re.findall("`(.*?)`", complaint(load, data))[which]
    if command.startswith(("openssl pkey", "openssl pkcs12")):
        command += " -passin pass:secret"
    for name in ("FILE", "COPY"):
        (folder / name).write_bytes(data)
        (folder / name).chmod(0o600)
    options = {"cwd": folder, "stdin": subprocess.DEVNULL, "capture_output": True}
    result = subprocess.run(command, shell=True, **options)
    assert result.returncode == 0, result.stderr
    written = re.search("NEW|COPY", command)
    return (folder / written[0]).read_bytes() if written else result.stdout


PKCS12 = "pkcs12 -export -inkey key -in certificate -passout pass:secret"
CMS = "cms -sign -inkey key -signer certificate -in certificate"
MADE = [
    ("pkcs8 -topk8 -in key -passout pass:secret", keys.load, KEY),
    ("pkcs8 -topk8 -in key -passout pass:secret -outform DER", keys.load, KEY),
    ("ec -in key -aes128 -passout pass:secret", keys.load, KEY),
    ("req -new -key key -subj /CN=a", keys.load, KEY.public_key),
    ("req -new -key key -subj /CN=a -outform DER", keys.load, KEY.public_key),
    (PKCS12, keys.load, KEY),
    (PKCS12, x509.load, [CERTIFICATE]),
    ("crl2pkcs7 -nocrl -certfile certificate", x509.load, [CERTIFICATE]),
    ("crl2pkcs7 -nocrl -certfile certificate -outform DER", x509.load, [CERTIFICATE]),
    (f"{CMS} -outform PEM", x509.load, [CERTIFICATE]),
    (f"{CMS} -outform DER -stream", x509.load, [CERTIFICATE]),
]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "key").write_bytes(KEY.to_pem())
    (tmp_path / "certificate").write_bytes(CERTIFICATE.to_pem())
    return tmp_path


@needs_openssl
@pytest.mark.parametrize(("making", "load", "expected"), MADE, ids=[row[0] for row in MADE])
def test_advice_on_openssls_files_works(making, load, expected, folder):
    assert load(after_advice(load, openssl(making, cwd=folder), folder)) == expected


@needs_openssl
def test_advice_on_an_archive_with_an_old_cipher_works(folder):
    if subprocess.run(["openssl", "list", "-provider", "legacy"], capture_output=True).returncode:
        pytest.skip("this openssl has no legacy provider")
    archive = openssl(f"{PKCS12} -legacy", cwd=folder)
    assert x509.load(after_advice(x509.load, archive, folder, which=1)) == [CERTIFICATE]


def ssh_files(key):
    private = theirs(key).private_bytes(
        Encoding.PEM, PrivateFormat.OpenSSH, serialization.NoEncryption()
    )
    return private, theirs(key).public_key().public_bytes(Encoding.OpenSSH, PublicFormat.OpenSSH)


@needs_ssh
@pytest.mark.parametrize("key", [KEY, rsa.PrivateKey.from_numbers(*PRIMES[2048])], ids=repr)
def test_advice_on_ssh_keys_works(key, folder):
    private, public = ssh_files(key)
    assert keys.load(after_advice(keys.load, private, folder)) == key
    assert keys.load(after_advice(keys.load, public, folder)) == key.public_key
    ssh2 = subprocess.check_output(["ssh-keygen", "-e", "-f", folder / "FILE"])
    assert after_advice(keys.load, ssh2, folder).split() == public.split()


def test_advice_on_ssh_keys_of_ed25519_works():
    key = eddsa.PrivateKey.from_seed("ed25519", bytes(32))
    private, public = ssh_files(key)
    reader = getattr(serialization, complaint(keys.load, private).split()[-1])
    assert reader(private, None).private_bytes_raw() == bytes(key)
    reader = getattr(serialization, complaint(keys.load, public).split()[-1])
    assert reader(public).public_bytes_raw() == bytes(key.public_key)


def numbers(*values):
    return bytes(der.sequence(*map(der.integer, values)))


NO_KEYS = {
    "DH": (numbers(M1279, 2), "DH or DSA parameters"),
    "DH whose g could be an e": (numbers(M1279, 5), "DH or DSA parameters"),
    "DH with a long g": (numbers(M1279, 3**700), "DH or DSA parameters"),
    "DH with a secret's length": (numbers(M1279, 2, 224), "DH or DSA parameters"),
    "DH past RSA's limit": (numbers(2**9689 - 1, 2), "DH or DSA parameters"),
    "DSA": (numbers(M1279, 1279, 3**700), "DH or DSA parameters"),
    "a curve's name": (bytes(der.oid("1.2.840.10045.3.1.7")), "EC parameters"),
    "a signature": (KEY.sign(b""), "ECDSA or DSA signature"),
}


@pytest.mark.parametrize("load", [keys.load, x509.load])
@pytest.mark.parametrize("name", NO_KEYS)
def test_der_that_holds_no_key_is_not_taken_for_rsa(name, load):
    data, cause = NO_KEYS[name]
    assert cause in complaint(load, data)


@pytest.mark.parametrize("e", [3, 5, 2**255 + 95])
def test_a_key_with_an_unusual_e_is_not_taken_for_parameters(e):
    p, q = PRIMES[1024]
    assert keys.load(numbers(p * q, e)) == rsa.PublicKey.from_numbers(p * q, e)


@needs_openssl
@pytest.mark.parametrize(
    ("making", "cause"),
    [
        ("genpkey -genparam -algorithm DH -pkeyopt group:ffdhe2048", "DH or DSA parameters"),
        ("genpkey -genparam -algorithm DHX -pkeyopt dh_rfc5114:2", "DH or DSA parameters"),
        ("dsaparam 1024", "DH or DSA parameters"),
        ("ecparam -name prime256v1 -param_enc explicit", "EC parameters"),
        ("genpkey -algorithm DH -pkeyopt group:ffdhe2048", "algorithm, DH (1.2.840.113549.1.3.1)"),
    ],
)
def test_openssls_parameters_are_named(making, cause):
    [block] = pem.read(openssl(making))[1]
    assert cause in complaint(keys.load, block.to_der())
