"""Whole operations against the reference, in checked builds at every word size."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from amcl import rsa
from amcl._native import rsa as native
from amcl._native.library import OtherBuild
from amcl.rng import Drbg
from amcl.toolkit.rsa_builds import compile_rsa
from amcl_reference.schemes import rsa as plain
from rsa_samples import PRIMES
from support import fewer


def use(monkeypatch, word_bits):
    monkeypatch.setattr(native, "core", OtherBuild(compile_rsa(checked=True, WORD_BITS=word_bits)))


@pytest.mark.parametrize("word_bits", [16, 32, 64])
@pytest.mark.parametrize("bits", [1025, 1281])
@fewer(10)
@given(st.binary(max_size=30))
def test_signing_and_decrypting(monkeypatch, word_bits, bits, msg):
    use(monkeypatch, word_bits)
    key = rsa.PrivateKey.from_numbers(*PRIMES[bits])
    signature = key.sign(msg, "pkcs1v15")
    assert signature == plain.pkcs1v15_sign(key.n, key.d, msg, "sha256")
    assert key.public_key.verify(msg, signature, "pkcs1v15")
    assert key.decrypt(plain.encrypt(key.n, key.e, msg, b"", bytes(32), "sha256")) == msg


@pytest.mark.slow
@pytest.mark.parametrize("word_bits", [16, 32, 64])
def test_one_seed_gives_one_key_and_the_largest_works(monkeypatch, word_bits):
    expected = rsa.PrivateKey.generate(rng=Drbg(b"seed"))
    use(monkeypatch, word_bits)
    assert rsa.PrivateKey.generate(rng=Drbg(b"seed")) == expected
    key = rsa.PrivateKey.from_numbers(*PRIMES[8192])
    assert key.private_op(pow(key.n - 2, key.e, key.n)) == key.n - 2
