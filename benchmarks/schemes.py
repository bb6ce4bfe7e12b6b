"""The schemes beside their peers."""

from cryptography.hazmat.primitives.asymmetric import ec as their_ec
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey
from cryptography.hazmat.primitives.hashes import SHA256
from peers import MSG
from races import race, seeded
from timing import Cases, call

from amcl import ec, eddsa, xdh

METHOD = """The message has 32 bytes, and both sides have their keys loaded already. coincurve is
libsecp256k1."""
TARGETS = {
    ("X25519", "cryptography"): 1.3,
    ("Ed25519 sign", "PyNaCl"): 1.0,
    ("Ed25519 verify", "PyNaCl"): 1.0,
    ("p256 sign", "cryptography"): 1.5,
    ("p256 verify", "cryptography"): 1.4,
    ("p256 ECDH", "cryptography"): 3.0,
    ("secp256k1 sign", "coincurve"): 1.5,
    ("secp256k1 verify", "coincurve"): 1.5,
    ("p384 ECDH", "cryptography"): 1.25,
    ("brainpoolp256r1 sign", "cryptography"): 0.7,
    ("brainpoolp256r1 verify", "cryptography"): 0.7,
}
CURVES = {
    "p256": their_ec.SECP256R1(),
    "p384": their_ec.SECP384R1(),
    "brainpoolp256r1": their_ec.BrainpoolP256R1(),
}


def ours() -> Cases:
    x = xdh.PrivateKey.generate("x25519", seeded())
    ed = eddsa.PrivateKey.from_seed("ed25519", MSG)
    cases = {
        "X25519": call(x.exchange, x.public_key),
        "Ed25519 sign": call(ed.sign, MSG),
        "Ed25519 verify": call(ed.public_key.verify, MSG, ed.sign(MSG)),
    }
    for name in (*CURVES, "secp256k1"):
        key = ec.PrivateKey.generate(name, seeded())
        signature = key.sign(MSG, "sha256")
        cases[f"{name} sign"] = call(key.sign, MSG, "sha256")
        cases[f"{name} verify"] = call(key.public_key.verify, MSG, signature, "sha256")
        cases[f"{name} ECDH"] = call(key.exchange, key.public_key)
    return {row: cases[row] for row, _ in TARGETS}


def cryptography() -> Cases:
    x, ecdsa = X25519PrivateKey.generate(), their_ec.ECDSA(SHA256())
    cases = {"X25519": call(x.exchange, x.public_key())}
    for name, curve in CURVES.items():
        key = their_ec.generate_private_key(curve)
        cases[f"{name} sign"] = call(key.sign, MSG, ecdsa)
        cases[f"{name} verify"] = call(key.public_key().verify, key.sign(MSG, ecdsa), MSG, ecdsa)
        cases[f"{name} ECDH"] = call(key.exchange, their_ec.ECDH(), key.public_key())
    return cases


def pynacl() -> Cases:
    from nacl.signing import SigningKey

    key = SigningKey(MSG)
    return {
        "Ed25519 sign": call(key.sign, MSG),
        "Ed25519 verify": call(key.verify_key.verify, MSG, key.sign(MSG).signature),
    }


def coincurve() -> Cases:
    from coincurve import PrivateKey

    key = PrivateKey(MSG)
    return {
        "secp256k1 sign": call(key.sign, MSG),
        "secp256k1 verify": call(key.public_key.verify, key.sign(MSG), MSG),
    }


PEERS = {"cryptography": cryptography, "PyNaCl": pynacl, "coincurve": coincurve}
TABLE = race("Schemes", METHOD, ours, PEERS, TARGETS)
