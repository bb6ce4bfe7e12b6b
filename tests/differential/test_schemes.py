"""Each public-key scheme against the reference's."""

import pytest
from cryptography.hazmat.primitives import padding
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from hypothesis import given
from hypothesis import strategies as st

import amcl_reference
from amcl import bls, ec, eddsa, mpin, xdh
from amcl._native.schemes import xdh as native_xdh
from amcl_reference.schemes import bls as plain_bls
from amcl_reference.schemes import ec as plain_ec
from amcl_reference.schemes import eddsa as plain_eddsa
from amcl_reference.schemes import mpin as plain_mpin
from amcl_reference.schemes import xdh as plain_xdh
from support import Injected, fewer, flipped, residues

MESSAGES = st.binary(max_size=200)
HASHES = st.sampled_from(["sha256", "sha384", "sha512"])


def on(*names, slow=()):
    curves = [*names, *(pytest.param(name, marks=pytest.mark.slow) for name in slow)]
    return pytest.mark.parametrize("E", curves, indirect=True)


def secrets(E):
    return residues(E.r).filter(bool)


def strings(length):
    return st.binary(min_size=length, max_size=length)


EC_CURVES = on("p256", "ed25519", "c1665", slow=["p521", "brainpoolp256r1", "mf254e", "bls12_381"])


@EC_CURVES
@fewer(4)
@given(st.data(), MESSAGES, HASHES)
def test_ecdsa(E, data, msg, hash):
    R, d = amcl_reference.curve(E.name), data.draw(secrets(E))
    key, (r, s) = ec.PrivateKey.from_int(E, d), plain_ec.sign(R, d, msg, hash)
    assert key.sign(msg, hash, format="raw") == bytes(E.Fr(r)) + bytes(E.Fr(s))
    s = data.draw(st.sampled_from([s, E.r - s]) | residues(E.r))
    verdict = key.public_key.verify(msg, bytes(E.Fr(r)) + bytes(E.Fr(s)), hash, format="raw")
    assert verdict == plain_ec.verify(d * R.G.generator, msg, (r, s), hash)


def cbc(key):
    return Cipher(algorithms.AES(key), modes.CBC(bytes(16)))


def encipher(key, msg):
    padder = padding.PKCS7(128).padder()
    return cbc(key).encryptor().update(padder.update(msg) + padder.finalize())


def decipher(key, c):
    padded = cbc(key).decryptor().update(c)
    return padded[: -padded[-1]]


@EC_CURVES
@fewer(6)
@given(st.data(), MESSAGES, MESSAGES, MESSAGES, HASHES)
def test_ecdh_and_ecies(E, data, msg, p1, p2, hash):
    R, d, u = amcl_reference.curve(E.name), data.draw(secrets(E)), data.draw(secrets(E))
    key, public = ec.PrivateKey.from_int(E, d), d * R.G.generator
    assert ec.PrivateKey.from_int(E, u).exchange(key.public_key) == plain_ec.exchange(u, public)
    v, c, t = plain_ec.encrypt(public, msg, u, encipher, hash, p1, p2)
    assert key.public_key.encrypt(msg, p1, p2, len(t), hash, Injected(u)) == v + c + t
    assert key.decrypt(v + c + t[:12], p1, p2, 12, hash) == msg
    assert plain_ec.decrypt(R, d, (v, c, t), decipher, hash, p1, p2) == msg


@on("ed25519", slow=["ed448"])
@fewer(4)
@given(st.data(), MESSAGES, st.binary(max_size=255), st.booleans())
def test_eddsa(E, data, msg, context, prehash):
    R, seed = amcl_reference.curve(E.name), data.draw(strings(E.p.bit_length() // 8 + 1))
    key, A = eddsa.PrivateKey.from_seed(E, seed), plain_eddsa.public_key(R, seed)
    signature = key.sign(msg, context, prehash)
    assert bytes(key.public_key) == bytes(A)
    assert signature == plain_eddsa.sign(R, seed, msg, context, prehash)
    signature = flipped(signature, data.draw(st.integers(0, 63)), data.draw(st.integers(0, 1)))
    verdict = key.public_key.verify(msg, signature, context, prehash)
    assert verdict == plain_eddsa.verify(A, msg, signature, context, prehash)


@on("curve25519", "curve448")
@fewer(2)
@given(st.data())
def test_xdh(E, data):
    R, length = amcl_reference.curve(E.name), E.Fp.byte_length()
    edges = st.builds(lambda x, n: (x + n * E.p) % 256**length, residues(E.p), st.integers(0, 2))
    u, scalar = data.draw(edges).to_bytes(length, "little"), data.draw(strings(length))
    assert native_xdh(E._core, scalar, u) == plain_xdh.multiply(R, scalar, u)
    scalar = flipped(scalar, 9)
    base = bytes(E.G.generator)
    assert bytes(xdh.PrivateKey.from_bytes(E, scalar).public_key) == plain_xdh.multiply(
        R, scalar, base
    )


@on("bn254n", slow=["bls12_381", "alt_bn128", "bls383"])
@pytest.mark.parametrize("keys", ["G1", "G2"])
@fewer(10)
@given(st.sampled_from(["pop", "aug", "basic"]), st.binary(min_size=32), MESSAGES, MESSAGES)
def test_bls(E, keys, mode, ikm, info, msg):
    ours, theirs = (
        bls.Scheme(E, mode, keys),
        plain_bls.Scheme(amcl_reference.curve(E.name), mode, keys),
    )
    sk = theirs.keygen(ikm, info)
    pk, sig = theirs.public_key(sk), theirs.sign(sk, msg)
    assert int(ours.keygen(ikm, info)) == sk
    assert (bytes(ours.public_key(sk)), bytes(ours.sign(sk, msg))) == (bytes(pk), bytes(sig))
    assert ours.verify(bytes(pk), info, bytes(sig)) == theirs.verify(pk, info, sig) == (info == msg)


@on(slow=["bls12_381"])
@pytest.mark.parametrize("keys", ["G1", "G2"])
def test_bls_proofs_and_aggregates(E, keys):
    ours, theirs = (
        bls.Scheme(E, "pop", keys),
        plain_bls.Scheme(amcl_reference.curve(E.name), "pop", keys),
    )
    pks, msgs = [theirs.public_key(sk) for sk in (5, 7)], [b"a", b"b"]
    assert theirs.pop_verify(pks[0], theirs.signatures.from_bytes(bytes(ours.pop_prove(5))))
    assert ours.pop_verify(bytes(pks[0]), bytes(theirs.pop_prove(5)))
    total = ours.aggregate(map(ours.sign, (5, 7), msgs))
    assert theirs.aggregate_verify(pks, msgs, theirs.signatures.from_bytes(bytes(total)))


@on("bn254n", slow=["bls12_381"])
@fewer(10)
@given(
    st.data(),
    st.binary(min_size=1, max_size=50),
    MESSAGES,
    st.integers(20, 9979),
    st.integers(1, 20),
)
def test_mpin(E, data, identity, msg, pin, slip):
    R, (s, x, rho, omega) = amcl_reference.curve(E.name), (data.draw(secrets(E)) for _ in range(4))
    day = data.draw(st.integers(0, 2**20))
    A, D = plain_mpin.identity_point(R, identity), plain_mpin.day_point(R, identity, day)
    T, sQ, B = plain_mpin.token(s * A, A, pin), s * R.G2.generator, A + D
    authority, now = mpin.Authority(s, E), day * 86400
    client = mpin.Client.register(identity, pin, authority.client_share(identity), E)
    server = mpin.Server(authority.server_share(), E, clock=lambda: now)

    def encoded(*points):
        return b"".join(b"\4" + bytes(P.x) + bytes(P.y) for P in points)

    def attempt(entered):
        permit, rng = authority.permit_share(identity, day), Injected(x, rho)
        session = client.one_pass(
            entered, permit, msg=msg, time=now + pin - entered, full=True, rng=rng
        )
        y = plain_mpin.one_pass_challenge(R, session.request[: -len(encoded(A))], msg)
        V = plain_mpin.response(T, A, s * D, entered, x, y)
        assert session.request.endswith(encoded(x * B, x * A, rho * A, V))
        return session, y, V, server.one_pass(session.request, msg, Injected(omega))

    assert client.token == encoded(T)
    _, y, V, login = attempt(pin - slip)
    discrepancy = plain_mpin.discrepancy(sQ, B, x * B, y, V)
    assert login.pin_error == plain_mpin.pin_error(discrepancy, A, x * A, y) == -slip
    session, y, V, login = attempt(pin)
    h = plain_mpin.transcript(identity, x * B, V, y, rho * A, omega * B)
    assert login.key == plain_mpin.server_key(sQ, A, x * B, omega, h, rho * A)
    assert session.key(login.reply) == plain_mpin.client_key(T, A, pin, x, rho, h, omega * B)
