"""Each public-key scheme against the reference's."""

import pytest
from cryptography.hazmat.primitives import padding
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from hypothesis import strategies as st

import amcl_reference
from amcl import bls, ec, eddsa, mpin, xdh
from amcl._native.schemes import xdh as native_xdh
from amcl_reference.schemes import bls as plain_bls
from amcl_reference.schemes import ec as plain_ec
from amcl_reference.schemes import eddsa as plain_eddsa
from amcl_reference.schemes import mpin as plain_mpin
from amcl_reference.schemes import xdh as plain_xdh
from cases import Inputs, cases, listed
from edges import numbers, ordinary, strings
from support import Injected, flipped, residues

MESSAGES = strings()
HASHES = listed("sha256", "sha384", "sha512")


def on(*names, slow=()):
    curves = [*names, *(pytest.param(name, marks=pytest.mark.slow) for name in slow)]
    return pytest.mark.parametrize("E", curves, indirect=True)


def secrets(E):
    return numbers(E.r).filter(bool).only("ordinary", "1", "-1")


def second_halves(E):
    """Each makes an s to verify from the right one."""
    named = {"s": lambda s: s, "r - s": lambda s: E.r - s, "s + 1": lambda s: s + 1}
    named["0"] = lambda s: 0
    others = residues(E.r).map(lambda other: lambda s: other)
    return Inputs(named, st.sampled_from([*named.values()]) | others)


EC_CURVES = on("p256", "ed25519", "c1665", slow=["p521", "brainpoolp256r1", "mf254e", "bls12_381"])


@EC_CURVES
@cases(d=secrets, msg=MESSAGES, hash=HASHES, change=second_halves, fewer=4, reaching={True, False})
def test_ecdsa(E, d, msg, hash, change):
    R = amcl_reference.curve(E.name)
    key, (r, s) = ec.PrivateKey.from_int(E, d), plain_ec.sign(R, d, msg, hash)
    assert key.sign(msg, hash, format="raw") == bytes(E.Fr(r)) + bytes(E.Fr(s))
    s = change(s)
    verdict = key.public_key.verify(msg, bytes(E.Fr(r)) + bytes(E.Fr(s)), hash, format="raw")
    assert verdict == plain_ec.verify(d * R.G.generator, msg, (r, s), hash)
    return verdict


def cbc(key):
    return Cipher(algorithms.AES(key), modes.CBC(bytes(16)))


def encipher(key, msg):
    padder = padding.PKCS7(128).padder()
    return cbc(key).encryptor().update(padder.update(msg) + padder.finalize())


def decipher(key, c):
    padded = cbc(key).decryptor().update(c)
    return padded[: -padded[-1]]


@EC_CURVES
@cases(
    d=secrets,
    u=secrets,
    msg=Inputs(MESSAGES.named | {"one block": bytes(16)}, MESSAGES.drawn),
    p1=MESSAGES,
    p2=MESSAGES,
    hash=HASHES,
    fewer=6,
)
def test_ecdh_and_ecies(E, d, u, msg, p1, p2, hash):
    R = amcl_reference.curve(E.name)
    key, public = ec.PrivateKey.from_int(E, d), d * R.G.generator
    assert ec.PrivateKey.from_int(E, u).exchange(key.public_key) == plain_ec.exchange(u, public)
    v, c, t = plain_ec.encrypt(public, msg, u, encipher, hash, p1, p2)
    assert key.public_key.encrypt(msg, p1, p2, len(t), hash, Injected(u)) == v + c + t
    assert key.decrypt(v + c + t[:12], p1, p2, 12, hash) == msg
    assert plain_ec.decrypt(R, d, (v, c, t), decipher, hash, p1, p2) == msg


def seeds(E):
    length = E.p.bit_length() // 8 + 1
    return strings(length, length).only("ordinary", "shortest")


# The index of a byte of the signature, and the bit to flip there.
DAMAGE = Inputs(
    {"none": (0, 0), "in R": (0, 1), "in S": (60, 1)},
    st.tuples(st.integers(0, 63), st.integers(0, 1)),
)


@on("ed25519", slow=["ed448"])
@cases(
    seed=seeds,
    msg=MESSAGES.only("ordinary", "shortest"),
    context=strings(max_size=255),
    prehash=listed(False, True),
    damage=DAMAGE,
    fewer=4,
    reaching={True, False},
)
def test_eddsa(E, seed, msg, context, prehash, damage):
    R = amcl_reference.curve(E.name)
    key, A = eddsa.PrivateKey.from_seed(E, seed), plain_eddsa.public_key(R, seed)
    signature = key.sign(msg, context, prehash)
    assert bytes(key.public_key) == bytes(A)
    assert signature == plain_eddsa.sign(R, seed, msg, context, prehash)
    signature = flipped(signature, *damage)
    verdict = key.public_key.verify(msg, signature, context, prehash)
    assert verdict == plain_eddsa.verify(A, msg, signature, context, prehash)
    return verdict


def coordinates(E):
    """A u may be p or more, and of small order, and on the twist."""
    top = 256 ** E.Fp.byte_length()
    named = {"ordinary": ordinary(E.p), "0": 0, "1": 1, "2": 2, "p - 1": E.p - 1, "p": E.p}
    named |= {"p + 1": E.p + 1, "all ones": top - 1}
    drawn = st.builds(lambda x, n: (x + n * E.p) % top, residues(E.p), st.integers(0, 2))
    return Inputs(named, drawn).map(lambda u: u.to_bytes(E.Fp.byte_length(), "little"))


@on("curve25519", "curve448")
@cases(u=coordinates, scalar=lambda E: strings(E.Fp.byte_length(), E.Fp.byte_length()), fewer=2)
def test_xdh(E, u, scalar):
    R = amcl_reference.curve(E.name)
    assert native_xdh(E._core, scalar, u) == plain_xdh.multiply(R, scalar, u)
    scalar = flipped(scalar, 9)
    base = bytes(E.G.generator)
    assert bytes(xdh.PrivateKey.from_bytes(E, scalar).public_key) == plain_xdh.multiply(
        R, scalar, base
    )


@on("bn254n", slow=["bls12_381", "alt_bn128", "bls383"])
@pytest.mark.parametrize("keys", ["G1", "G2"])
@cases(
    mode=listed("pop", "aug", "basic"),
    ikm=strings(32, 99).only("ordinary"),
    texts=Inputs({"equal": (b"", b""), "unequal": (b"a", b"")}, st.tuples(*[MESSAGES.drawn] * 2)),
    fewer=10,
    reaching={True, False},
)
def test_bls(E, keys, mode, ikm, texts):
    info, msg = texts
    ours, theirs = (
        bls.Scheme(E, mode, keys),
        plain_bls.Scheme(amcl_reference.curve(E.name), mode, keys),
    )
    sk = theirs.keygen(ikm, info)
    pk, sig = theirs.public_key(sk), theirs.sign(sk, msg)
    assert int(ours.keygen(ikm, info)) == sk
    assert (bytes(ours.public_key(sk)), bytes(ours.sign(sk, msg))) == (bytes(pk), bytes(sig))
    assert ours.verify(bytes(pk), info, bytes(sig)) == theirs.verify(pk, info, sig) == (info == msg)
    return info == msg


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


def logins(E):
    """Four secrets, the identity, the message, the day, the PIN, and by how much it is missed."""
    usual = tuple(ordinary(E.r, i) for i in range(4))
    named = {
        "ordinary secrets, and the rest largest": (usual, b"\xff" * 50, b"m", 2**20, 9979, 20),
        "smallest": ((1,) * 4, b"\0", b"", 0, 20, 1),
    }
    ranges = (st.integers(*ends) for ends in [(0, 2**20), (20, 9979), (1, 20)])
    four = st.tuples(*[secrets(E).drawn] * 4)
    return Inputs(named, st.tuples(four, strings(1, 50).drawn, MESSAGES.drawn, *ranges))


@on("bn254n", slow=["bls12_381"])
@cases(inputs=logins, fewer=10)
def test_mpin(E, inputs):
    R, ((s, x, rho, omega), identity, msg, day, pin, slip) = amcl_reference.curve(E.name), inputs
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
