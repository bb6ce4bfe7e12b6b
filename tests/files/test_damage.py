"""Cut or changed DER gives an error or a value, and nothing worse. CI runs this under ASan too."""

from contextlib import suppress
from itertools import product

import pytest
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import padding

import amcl
from amcl import ec, eddsa, keys, rsa, x509, xdh
from amcl._encoding import der
from amcl._native.der import certificate_fields
from certificates import issue
from rsa_samples import PRIMES
from support import flipped

RSA, EC = rsa.PrivateKey.from_numbers(*PRIMES[1024]), ec.PrivateKey.from_int("p256", 2**200 + 7)
ED = eddsa.PrivateKey.from_seed("ed25519", bytes(range(32)))
PSS = padding.PSS(padding.MGF1(hashes.SHA256()), 32)


def use_certificate(data):
    [certificate] = x509.load(data)
    return repr(certificate), certificate.is_signed_by(certificate)


SAMPLES = {
    "rsa pkcs8": (keys.load, RSA.to_der()),
    "rsa spki": (keys.load, RSA.public_key.to_der()),
    "ec pkcs8": (keys.load, EC.to_der()),
    "ec sec1": (keys.load, EC.to_der("sec1")),
    "ec spki": (keys.load, EC.public_key.to_der()),
    "eddsa pkcs8": (keys.load, ED.to_der()),
    "xdh spki": (keys.load, xdh.PrivateKey.from_bytes("x25519", bytes(32)).public_key.to_der()),
    "rsa certificate": (use_certificate, issue(RSA, rsa_padding=PSS)),
    "eddsa certificate": (use_certificate, issue(ED, None)),
}


@pytest.mark.parametrize("name", SAMPLES)
def test_every_truncation_is_a_decode_error(name):
    load, data = SAMPLES[name]
    for length in range(len(data)):
        with pytest.raises(amcl.DecodeError):
            load(data[:length])


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize(
    "changes",
    [[1, 0x80], pytest.param([2, 4, 8, 0x10, 0x20, 0x40, 0x7F, 0xFF], marks=pytest.mark.slow)],
    ids=["some", "more"],
)
def test_every_changed_byte_gives_an_error_or_another_value(name, changes):
    load, data = SAMPLES[name]
    original, same = load(data), 0
    for at in range(len(data)):
        for change in changes:
            with suppress(amcl.DecodeError):
                same += load(flipped(data, at, change)) == original
    # Only the version of PKCS #8, and the parameters of an RSA key, may change and not matter.
    assert same <= (0 if load is use_certificate else 2 * len(changes))


@pytest.mark.slow
@pytest.mark.parametrize("name", SAMPLES)
def test_the_cores_reader_on_every_value_of_every_byte(name):
    _, data = SAMPLES[name]
    for at, change in product(range(len(data)), range(1, 256)):
        changed = flipped(data, at, change)
        assert all(part in changed for part in (certificate_fields(changed) or {}).values())
        with suppress(amcl.DecodeError):
            assert bytes(der.parse(changed)) == changed
