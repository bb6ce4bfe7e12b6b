"""Signatures, secrets and ciphertexts cross to other libraries and back, on fresh random inputs."""

import os

import pytest
from cryptography.hazmat.primitives import hashes, hmac, padding
from cryptography.hazmat.primitives.asymmetric import ec as their_ec
from cryptography.hazmat.primitives.asymmetric import ed448, ed25519, x448, x25519
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.kdf.x963kdf import X963KDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from amcl import bls, ec, eddsa, xdh

CURVES = {
    "p256": (their_ec.SECP256R1(), hashes.SHA256()),
    "p384": (their_ec.SECP384R1(), hashes.SHA384()),
    "p521": (their_ec.SECP521R1(), hashes.SHA512()),
    "secp256k1": (their_ec.SECP256K1(), hashes.SHA256()),
    "brainpoolp256r1": (their_ec.BrainpoolP256R1(), hashes.SHA256()),
}


def messages():
    return [os.urandom(length) for length in (0, 1, 15, 16, 17, 64, 111, 1000)]


def their_point(key, form=PublicFormat.UncompressedPoint):
    return key.public_key().public_bytes(Encoding.X962, form)


def load_point(curve, data):
    return their_ec.EllipticCurvePublicKey.from_encoded_point(curve, data)


@pytest.mark.parametrize("name", CURVES)
def test_ecdsa_and_ecdh_with_cryptography(name):
    curve, hash = CURVES[name]
    for msg in messages():
        ours, theirs = ec.PrivateKey.generate(name), their_ec.generate_private_key(curve)
        our_public = load_point(curve, ours.public_key.to_bytes())
        their_public = ec.PublicKey.from_bytes(
            name, their_point(theirs, PublicFormat.CompressedPoint)
        )
        our_public.verify(ours.sign(msg), msg, their_ec.ECDSA(hash))
        assert their_public.verify(msg, theirs.sign(msg, their_ec.ECDSA(hash)))
        assert ours.exchange(their_public) == theirs.exchange(their_ec.ECDH(), our_public)
        deterministic = their_ec.ECDSA(hashes.SHA512(), deterministic_signing=True)
        twin = their_ec.derive_private_key(int(ours), curve)
        assert ours.sign(msg, "sha512") == twin.sign(msg, deterministic)


def ecies_parts(hash, v, z):
    """The cipher, and the tag's function, from cryptography's own pieces."""
    half = hash.digest_size // 2
    keys = X963KDF(hash, 2 * half, b"p1").derive(v + z)

    def tag(c):
        mac = hmac.HMAC(keys[half:], hash)
        mac.update(c + b"p2" + (2).to_bytes(8, "big"))
        return mac.finalize()[:16]

    return Cipher(algorithms.AES(keys[:half]), modes.CBC(bytes(16))), tag


def through(stage, data):
    return stage.update(data) + stage.finalize()


@pytest.mark.parametrize("name", CURVES)
def test_ecies_with_cryptography(name):
    curve, hash = CURVES[name]
    for msg in messages()[1:]:
        ours, theirs = ec.PrivateKey.generate(name), their_ec.generate_private_key(curve)
        v, pkcs7 = their_point(theirs), padding.PKCS7(128)
        z = theirs.exchange(their_ec.ECDH(), load_point(curve, ours.public_key.to_bytes()))
        cipher, tag = ecies_parts(hash, v, z)
        c = through(cipher.encryptor(), through(pkcs7.padder(), msg))
        assert ours.decrypt(v + c + tag(c), b"p1", b"p2") == msg

        sent = ec.PublicKey.from_bytes(name, v).encrypt(msg, b"p1", b"p2")
        v, c = sent[: len(v)], sent[len(v) : -16]
        cipher, tag = ecies_parts(hash, v, theirs.exchange(their_ec.ECDH(), load_point(curve, v)))
        assert tag(c) == sent[-16:]
        assert through(pkcs7.unpadder(), through(cipher.decryptor(), c)) == msg


@pytest.mark.parametrize(
    ("name", "private", "public"),
    [
        ("ed25519", ed25519.Ed25519PrivateKey, ed25519.Ed25519PublicKey),
        ("ed448", ed448.Ed448PrivateKey, ed448.Ed448PublicKey),
    ],
)
def test_eddsa_with_cryptography(name, private, public):
    for msg in messages():
        ours, theirs = eddsa.PrivateKey.generate(name), private.generate()
        public.from_public_bytes(bytes(ours.public_key)).verify(ours.sign(msg), msg)
        their_public = eddsa.PublicKey.from_bytes(name, theirs.public_key().public_bytes_raw())
        assert their_public.verify(msg, theirs.sign(msg))


@pytest.mark.parametrize(
    ("name", "private", "public"),
    [
        ("x25519", x25519.X25519PrivateKey, x25519.X25519PublicKey),
        ("x448", x448.X448PrivateKey, x448.X448PublicKey),
    ],
)
def test_xdh_with_cryptography(name, private, public):
    for _ in range(8):
        ours, theirs = xdh.PrivateKey.generate(name), private.generate()
        their_public = xdh.PublicKey.from_bytes(name, theirs.public_key().public_bytes_raw())
        secret = theirs.exchange(public.from_public_bytes(bytes(ours.public_key)))
        assert ours.exchange(their_public) == secret
        any_u = os.urandom(len(secret))
        expected = theirs.exchange(public.from_public_bytes(any_u))
        assert getattr(xdh, name)(theirs.private_bytes_raw(), any_u) == expected


def test_ed25519_and_x25519_with_pynacl():
    signing, sodium = pytest.importorskip("nacl.signing"), pytest.importorskip("nacl.bindings")
    for msg in messages():
        ours, theirs = eddsa.PrivateKey.generate("ed25519"), signing.SigningKey.generate()
        assert signing.VerifyKey(bytes(ours.public_key)).verify(msg, ours.sign(msg)) == msg
        their_public = eddsa.PublicKey.from_bytes("ed25519", bytes(theirs.verify_key))
        assert their_public.verify(msg, theirs.sign(msg).signature)

        state = sodium.crypto_sign_ed25519ph_state()
        sodium.crypto_sign_ed25519ph_update(state, msg)
        signature = sodium.crypto_sign_ed25519ph_final_create(
            state, bytes(ours) + bytes(ours.public_key)
        )
        assert ours.sign(msg, prehash=True) == signature

        key, (public, private) = xdh.PrivateKey.generate("x25519"), sodium.crypto_box_keypair()
        secret = sodium.crypto_scalarmult(private, bytes(key.public_key))
        assert key.exchange(xdh.PublicKey.from_bytes("x25519", public)) == secret


@pytest.mark.parametrize(
    ("mode", "name"),
    [("basic", "BasicSchemeMPL"), ("aug", "AugSchemeMPL"), ("pop", "PopSchemeMPL")],
)
def test_bls_with_blspy(mode, name):
    blspy = pytest.importorskip("blspy")
    ours, theirs, msgs = bls.Scheme(mode=mode), getattr(blspy, name), messages()

    def g1(point):
        return blspy.G1Element.from_bytes(bytes(point))

    def g2(point):
        return blspy.G2Element.from_bytes(bytes(point))

    sks = [ours.keygen() for _ in msgs]
    pks, sigs = [g1(ours.public_key(sk)) for sk in sks], [*map(ours.sign, sks, msgs)]
    assert all(map(theirs.verify, pks, msgs, map(g2, sigs)))
    assert theirs.aggregate_verify(pks, msgs, g2(ours.aggregate(sigs)))
    assert mode != "pop" or theirs.pop_verify(pks[0], g2(ours.pop_prove(sks[0])))

    sks = [theirs.key_gen(os.urandom(32)) for _ in msgs]
    pks, sigs = [bytes(sk.get_g1()) for sk in sks], [*map(theirs.sign, sks, msgs)]
    assert all(map(ours.verify, pks, msgs, map(bytes, sigs)))
    assert ours.batch_verify(pks, msgs, map(bytes, sigs))
    assert ours.aggregate_verify(pks, msgs, bytes(theirs.aggregate(sigs)))
    assert mode != "pop" or ours.pop_verify(pks[0], bytes(theirs.pop_prove(sks[0])))


def test_bls_key_generation_with_py_ecc():
    from py_ecc.bls import G2ProofOfPossession

    for info in messages():
        ikm = os.urandom(32) + info
        assert int(bls.Scheme().keygen(ikm, info)) == G2ProofOfPossession.KeyGen(ikm, info)
