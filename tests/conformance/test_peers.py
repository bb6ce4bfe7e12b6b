"""The core and the reference against other libraries, live."""

import random

import pytest

import amcl
from support import LIBRARIES

rng = random.Random(2015)
A, B = rng.getrandbits(250), rng.getrandbits(250)


@pytest.fixture(params=LIBRARIES)
def library(request):
    return LIBRARIES[request.param]


def our_pairing(library, name, convention):
    """The pairing of A P and B Q, moved to the core, which has every byte format."""
    E = library.curve(name)
    g = E.pairing(A * E.G1.generator, B * E.G2.generator, convention)
    return amcl.curve(name).GT.from_bytes(g.to_bytes())


@pytest.mark.parametrize(
    ("name", "module", "k"),
    [("bls12_381", "optimized_bls12_381", 1), ("alt_bn128", "optimized_bn128", 9)],
)
def test_py_ecc(library, name, module, k):
    peer = pytest.importorskip(f"py_ecc.{module}")
    E = library.curve(name)
    P, Q = peer.multiply(peer.G1, A), peer.multiply(peer.G2, B)
    ours = A * E.G1.generator, B * E.G2.generator
    assert [int(ours[0].x), int(ours[0].y)] == [int(c) for c in peer.normalize(P)]
    assert [ours[1].x.coeffs, ours[1].y.coeffs] == [c.coeffs for c in peer.normalize(Q)]
    # py_ecc writes Fp12 as polynomials in the same w, where w^6 = k + i.
    w = E.Fp12(0, 1, 0)
    assert w**6 == E.Fp12(E.Fp2(k, 1))
    theirs = sum(int(c) * w**j for j, c in enumerate(peer.pairing(Q, P).coeffs))
    assert E.Fp12(E.pairing(*ours, convention="py_ecc")) == theirs


def test_arkworks_pairing(library):
    peer = pytest.importorskip("py_arkworks_bls12381")
    theirs = peer.GT.pairing(peer.G1Point() * peer.Scalar(A), peer.G2Point() * peer.Scalar(B))
    assert our_pairing(library, "bls12_381", "arkworks").to_bytes("arkworks").hex() == str(theirs)


def test_mcl_pairing(library):
    peer = pytest.importorskip("pymcl")
    theirs = peer.pairing(peer.g1 * peer.Fr(str(A)), peer.g2 * peer.Fr(str(B)))
    assert our_pairing(library, "bls12_381", "mcl").to_bytes("mcl") == theirs.serialize()


def test_blst_pairing(library):
    peer = pytest.importorskip("blspy")
    E = amcl.curve("bls12_381")
    P = peer.G1Element.from_bytes((A * E.G1.generator).to_bytes())
    Q = peer.G2Element.from_bytes((B * E.G2.generator).to_bytes())
    # blspy gives blst's memory: little-endian coefficients in Montgomery form, in 2-3-2 order.
    raw = bytes(P.pair(Q))
    words = (int.from_bytes(raw[at : at + 48], "little") for at in range(0, 576, 48))
    theirs = b"".join((E.Fp(word) / 2**384).to_bytes() for word in words)
    assert our_pairing(library, "bls12_381", "blst").to_bytes() == theirs


@pytest.mark.parametrize("name", ["G1", "G2"])
def test_arkworks_points_and_msm(name):
    peer = pytest.importorskip("py_arkworks_bls12381")
    group, their_group = getattr(amcl.curve("bls12_381"), name), getattr(peer, f"{name}Point")
    logs, ks = ([0] + [rng.getrandbits(250) for _ in range(300)] for _ in range(2))
    ours = [log * group.generator for log in logs]
    theirs = [their_group() * peer.Scalar(log) for log in logs]
    ours.append(group.msm(ours, ks))
    theirs.append(their_group.multiexp_unchecked(theirs, [peer.Scalar(k) for k in ks]))
    assert [P.to_bytes("arkworks") for P in ours] == [
        bytes(P.to_compressed_bytes()) for P in theirs
    ]


@pytest.mark.parametrize("name", ["G1", "G2"])
def test_mcl_points(name):
    peer = pytest.importorskip("pymcl")
    group = getattr(amcl.curve("bls12_381"), name)
    for k in [0] + [rng.getrandbits(250) for _ in range(50)]:
        theirs = (getattr(peer, name.lower()) * peer.Fr(str(k))).serialize()
        assert (k * group.generator).to_bytes("mcl") == theirs
        assert group.from_bytes(theirs, "mcl") == k * group.generator


ECDSA_NAMES = {
    "p256": "NIST256p",
    "p384": "NIST384p",
    "p521": "NIST521p",
    "secp256k1": "SECP256k1",
    "brainpoolp256r1": "BRAINPOOLP256r1",
    "brainpoolp256t1": "BRAINPOOLP256t1",
    "brainpoolp384r1": "BRAINPOOLP384r1",
    "brainpoolp512r1": "BRAINPOOLP512r1",
    "ed25519": "Ed25519",
    "ed448": "Ed448",
}


@pytest.mark.parametrize("name", ECDSA_NAMES)
def test_ecdsa_points_and_bytes(library, name):
    peer = getattr(pytest.importorskip("ecdsa"), ECDSA_NAMES[name])
    E = library.curve(name)
    assert (E.p, E.r, E.cofactor) == (peer.curve.p(), peer.order, peer.curve.cofactor())
    forms = (
        {"uncompressed": False, "compressed": True} if E.form == "weierstrass" else {"raw": True}
    )
    for k in (1, A * B % E.r, E.r - 1):
        ours, theirs = k * E.G.generator + E.G.generator * 3, peer.generator * (k + 3)
        assert (ours.x, ours.y) == (theirs.x(), theirs.y())
        for encoding, compressed in forms.items():
            data = bytes(theirs.to_bytes(encoding))
            assert ours.to_bytes(compressed=compressed) == data
            assert E.G.from_bytes(data) == ours


@pytest.mark.parametrize("bits", [384, 512])
def test_cryptography_on_the_larger_brainpool_curves(library, bits):
    ec = pytest.importorskip("cryptography.hazmat.primitives.asymmetric.ec")
    E, curve = library.curve(f"brainpoolp{bits}r1"), getattr(ec, f"BrainpoolP{bits}R1")()
    a, P = A**3 % E.r, B * E.G.generator
    key = ec.derive_private_key(a, curve)
    public, ours = key.public_key().public_numbers(), a * E.G.generator
    assert (ours.x, ours.y) == (public.x, public.y)
    for compressed in (True, False):
        read = ec.EllipticCurvePublicKey.from_encoded_point(curve, P.to_bytes("sec1", compressed))
        assert key.exchange(ec.ECDH(), read) == (a * P).x.to_bytes()
