"""The rules that hold for every scheme."""

import hashlib
import mmap
import pickle
import tracemalloc

import pytest

import amcl
from amcl import bls, ec, eddsa, mpin, xdh
from amcl._native.library import allocate, copy, lib
from amcl.rng import Drbg

SECRET_MAKERS = {
    "ec": lambda rng: ec.PrivateKey.generate("p256", rng),
    "ec on edwards": lambda rng: ec.PrivateKey.generate("ed448", rng),
    "eddsa": lambda rng: eddsa.PrivateKey.generate("ed25519", rng),
    "xdh": lambda rng: xdh.PrivateKey.generate("x448", rng),
    "bls": lambda rng: bls.Scheme().keygen(rng=rng),
}


@pytest.fixture(params=SECRET_MAKERS)
def make(request):
    return SECRET_MAKERS[request.param]


def test_randomness_is_the_systems_unless_it_is_given(make):
    assert make(Drbg(b"seed")) == make(Drbg(b"seed")) != make(None) != make(None)


def test_a_key_is_an_immutable_value_that_hides_its_secret(make):
    secret = make(None)
    assert bytes(secret).hex()[:6] not in repr(secret)
    for key in (secret, getattr(secret, "public_key", secret)):
        assert {key: 1}[pickle.loads(pickle.dumps(key))] == 1
        assert type(key).from_bytes(key.curve.name, bytearray(key.to_bytes())) == key
        for name in ("curve", "public_key", "other"):
            with pytest.raises(AttributeError):
                setattr(key, name, None)
        with pytest.raises(TypeError, match="from_bytes"):
            type(key)()


def test_an_authority_hides_its_secret():
    authority = mpin.Authority(123456789)
    assert "123456789" not in repr(authority)
    assert authority == mpin.Authority(123456789) != mpin.Authority(5)


def test_the_cores_own_random_scalar_is_the_one_that_python_draws():
    E, drbg = amcl.curve("p521"), Drbg(b"seed")
    scalar = allocate(E.Fr.byte_length())
    lib.amcl_random_scalar(E._core.descriptor, scalar, drbg._state._state)
    assert copy(scalar) == bytes(E.Fr.random(nonzero=True, rng=Drbg(b"seed")))


def signers():
    for key in (ec.PrivateKey.generate("p256"), eddsa.PrivateKey.generate("ed25519")):
        yield key.sign, key.public_key.verify
    scheme = bls.Scheme(mode="aug")
    yield (
        lambda msg: scheme.sign(5, msg),
        lambda *signed: scheme.verify(scheme.public_key(5), *signed),
    )


def test_a_message_is_any_buffer_and_never_a_str():
    for sign, verify in signers():
        signature = bytes(sign(memoryview(b"abcd").cast("H")))
        assert verify(bytearray(b"abcd"), memoryview(signature))
        for call, arguments in [(sign, ["abcd"]), (verify, ["abcd", b""]), (verify, [b"", "00"])]:
            with pytest.raises(TypeError):
                call(*arguments)


@pytest.mark.parametrize("size", [10**6, pytest.param(10**8, marks=pytest.mark.slow)])
def test_a_long_message_is_signed_whole_with_no_copy(size):
    with mmap.mmap(-1, size) as msg:
        for sign, verify in signers():
            tracemalloc.start()
            signature = sign(msg)
            assert verify(msg, signature)
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            assert peak < 100_000
            msg[-1] ^= 1
            assert not verify(msg, signature)


def test_an_expander_replaces_the_suites():
    G, calls = amcl.curve("p256").G, []

    def expander(msg, dst, length):
        calls.append((msg, dst, length))
        return hashlib.shake_256(msg + length.to_bytes(2, "big") + dst + b"\3").digest(length)

    assert G.hash_to_curve(b"m", b"TAG", expander) == G.hash_to_curve(b"m", b"TAG", "shake_256")
    assert calls == [(b"m", b"TAG", 96)]
    with pytest.raises(amcl.Error, match="48 bytes, not 47"):
        G.encode_to_curve(b"m", b"TAG", lambda *_: bytes(47))
    with pytest.raises(amcl.Error, match="must not be empty"):
        G.hash_to_curve(b"m", b"")


def test_an_argument_is_read_once():
    class Shifty:
        def __init__(self):
            self.values = iter([16, 10**7])

        def __index__(self):
            return next(self.values)

    public = ec.PrivateKey.generate("p256").public_key
    assert len(public.encrypt(b"", tag_length=Shifty())) == 65 + 16


def test_a_generator_that_gives_too_little_is_refused(make):
    class Stingy:
        def generate(self, length):
            return b"\7"

    with pytest.raises(amcl.Error, match="bytes, not 1"):
        make(Stingy())


def test_an_error_does_not_echo_bytes_given_as_an_option():
    with pytest.raises(TypeError, match=r"as a str, not bytes$"):
        ec.PrivateKey.generate("p256").sign(b"m", b"a secret")
