"""The rules that hold for every scheme."""

import hashlib
import mmap
import pickle
import tracemalloc
from functools import partial
from itertools import product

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


def test_a_value_of_another_curve_or_group_is_refused():
    E, other, scheme = amcl.curve("bn254n"), amcl.curve("alt_bn128"), bls.Scheme("bn254n")
    pk, sig = scheme.public_key(5), scheme.sign(5, b"m")
    secrets = other.Fr(5), E.Fp(5), bls.SecretKey.from_int(other, 5), ec.PrivateKey.from_int(E, 5)
    takers_of_secrets = [
        partial(ec.PrivateKey.from_int, E),
        partial(bls.SecretKey.from_int, E),
        partial(mpin.Authority, profile=E),
        partial(scheme.sign, msg=b"m"),
        scheme.public_key,
        scheme.pop_prove,
    ]
    takers_of_points = [
        lambda P: scheme.verify(P, b"m", sig),
        lambda P: scheme.verify(pk, b"m", P),
        lambda P: scheme.pop_verify(P, sig),
        lambda P: scheme.aggregate([sig, P]),
        lambda P: scheme.aggregate_verify([P], [b"m"], sig),
        lambda P: scheme.fast_aggregate_verify([pk, P], b"m", sig),
        lambda P: scheme.batch_verify([pk], [b"m"], [P]),
        lambda P: mpin.Client(b"me", P, E),
        lambda P: mpin.Server(P, E),
    ]
    points = other.G1.generator, other.G2.generator, E.GT.identity, E.Point(pk)
    for call, value in [
        *product(takers_of_secrets, secrets),
        *product(takers_of_points, points),
        *product([ec.PublicKey.from_point], (sig, *points[1:])),
    ]:
        with pytest.raises(TypeError):
            call(value)


def test_text_in_place_of_bytes_names_its_argument():
    key, ed, scheme = SECRET_MAKERS["ec"](None), SECRET_MAKERS["eddsa"](None), bls.Scheme()
    authority = mpin.Authority(5)
    client = mpin.Client.register(b"me", 0, authority.client_share(b"me"))
    for name, call in [
        ("msg", key.sign),
        ("msg", key.public_key.encrypt),
        ("msg", ed.sign),
        ("msg", partial(scheme.sign, 5)),
        ("msg", lambda text: client.one_pass(0, msg=text)),
        ("signature", partial(key.public_key.verify, b"")),
        ("signature", partial(ed.public_key.verify, b"")),
        ("sig", partial(scheme.verify, b"", b"")),
        ("proof", partial(scheme.pop_verify, b"")),
        ("message 0: it", lambda text: scheme.aggregate_verify([], [text], b"")),
        ("message 0: it", lambda text: scheme.batch_verify([], [text], [])),
        ("signature 0: it", lambda text: scheme.aggregate([text])),
        ("permit", partial(client.start, 0)),
        ("pk", lambda text: scheme.verify(text, b"", b"")),
        ("ciphertext", key.decrypt),
        ("p1", partial(key.decrypt, b"")),
        ("context", partial(ed.sign, b"")),
        ("ikm", scheme.keygen),
        ("salt", lambda text: scheme.keygen(salt=text)),
        ("dst", lambda text: bls.Scheme(dst=text)),
        ("identity", authority.client_share),
        ("a share", mpin.Server),
        ("request", mpin.Server(authority.server_share()).start),
    ]:
        with pytest.raises(TypeError, match=f"^{name} must be bytes-like, not str"):
            call("text")


@pytest.mark.parametrize("name", ["dst", "pop_dst"])
def test_an_empty_tag_is_named(name):
    with pytest.raises(amcl.Error, match=f"^{name}, the domain separation tag, must not be empty"):
        bls.Scheme(**{name: b""})
