"""A hash's descriptor carries its OID, which RSA's padding of PKCS #1 v1.5 signs."""

import hashlib

import pytest
from cryptography.hazmat.primitives import hashes as their_hashes
from cryptography.hazmat.primitives.asymmetric import padding
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPublicNumbers

from amcl import hashes, rsa
from amcl._native import library
from amcl._native.library import lib
from rsa_samples import PRIMES

WITH_AN_OID = ["sha1", "sha224", "sha256", "sha384", "sha512", "sha3_256", "sha3_384", "sha3_512"]
KEY = rsa.PrivateKey.from_numbers(*PRIMES[1024])


def core_signature(name, digest):
    hash, output = hashes._any_length(name).descriptor, library.allocate(128)
    status = lib.amcl_rsa_pkcs1v15_sign(KEY._native._key, hash, output, digest, b"\1" * 128)
    return None if status else library.copy(output)


def core_verifies(name, digest, signature):
    hash = hashes._any_length(name).descriptor
    return lib.amcl_rsa_pkcs1v15_verify(KEY._native._key, hash, digest, signature)


@pytest.mark.parametrize("name", WITH_AN_OID)
def test_a_signature_names_its_own_hash(name):
    digest = hashlib.new(name, b"message").digest()
    signature = core_signature(name, digest)
    theirs = RSAPublicNumbers(KEY.e, KEY.n).public_key()
    theirs.verify(signature, b"message", padding.PKCS1v15(), getattr(their_hashes, name.upper())())
    others = [*WITH_AN_OID, "keccak_256"]
    assert [each for each in others if core_verifies(each, digest.ljust(64), signature)] == [name]


@pytest.mark.parametrize("name", ["keccak_256", "shake_128"])
def test_a_hash_with_no_oid_or_no_length_is_refused(name):
    assert core_signature(name, bytes(32)) is None


def test_python_sees_the_oid():
    assert hashes._any_length("sha1").oid.hex() == "2b0e03021a"
    assert hashes._any_length("shake_128").oid.hex() == "60864801650304020b"
    assert hashes._any_length("shake_256").oid.hex() == "60864801650304020c"
    assert hashes._any_length("keccak_256").oid is None
