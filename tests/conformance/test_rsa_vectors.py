"""RSA against NIST's and pyca's vectors, cryptography and OpenSSL."""

import os
import shutil
import subprocess
from collections import Counter
from functools import cache

import pytest
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import padding
from cryptography.hazmat.primitives.asymmetric import rsa as their_rsa

import amcl
from amcl.rsa import PrivateKey, PublicKey
from amcl_reference.schemes import rsa as plain
from rsa_samples import Fixed
from rsp import read_cases
from support import vectors


def message_signature_and_salt(given, key):
    salt = "" if given.get("SaltVal", "00") == "00" else given["SaltVal"]
    return map(bytes.fromhex, (given["Msg"].zfill(256), given["S"].zfill(key.bits // 4), salt))


@pytest.mark.parametrize(
    ("file", "last", "tally"),
    [
        ("SigGen15_186-3.txt", "S", {True: 150}),
        ("SigGenPSS_186-3.txt", "SaltVal", {True: 150}),
        ("SigVer15_186-3.rsp", "Result", {True: 45, False: 225}),
        ("SigVerPSS_186-3.rsp", "Result", {True: 45, False: 225}),
    ],
)
def test_signatures(shared, file, last, tally):
    verdicts, given = Counter(), {}
    for case in read_cases(shared / "vectors/rsa-signatures" / file, last):
        given |= case.lines
        hash = given["SHAAlg"].lower()
        key = PublicKey.from_numbers(int(given["n"], 16), int(given["e"], 16))
        msg, signature, salt = message_signature_and_salt(given, key)
        options = {"salt_length": len(salt)} if "PSS" in file else {"padding": "pkcs1v15"}
        verdict = key.verify(msg, signature, hash=hash, **options)
        assert verdict == given.get("Result", "P").startswith("P")
        verdicts[verdict] += 1
    assert verdicts == tally


@pytest.mark.filterwarnings("ignore:SHA-1")
@pytest.mark.parametrize(
    ("file", "last"), [("SigGen15_186-3.txt", "S"), ("SigGenPSS_186-3.txt", "SaltVal")]
)
def test_keys_given_as_n_e_and_d_make_nists_signatures(shared, file, last):
    given, count, load = {}, 0, cache(PrivateKey.from_exponents)
    for case in read_cases(shared / "vectors/rsa-signatures" / file, last):
        given |= case.lines
        numbers = [int(given[name], 16) for name in "ned"]
        key = load(*numbers)
        assert (key.p, key.q) == plain.primes(*numbers)
        msg, signature, salt = message_signature_and_salt(given, key)
        options = {"salt_length": len(salt), "rng": Fixed(salt)}
        options = options if "PSS" in file else {"padding": "pkcs1v15"}
        assert key.sign(msg, hash=given["SHAAlg"].lower(), **options) == signature
        count += 1
    assert count == 150


@pytest.mark.parametrize(
    ("file", "hash", "mask"),
    [
        *((f"oaep-{hash}-mgf1{hash}", hash, hash) for hash in ("sha256", "sha384", "sha512")),
        ("oaep-sha256-mgf1sha1", "sha256", "sha1"),
        ("pkcs1-v2.1-oaep-sha1", "sha1", "sha1"),
    ],
)
def test_oaep(shared, file, hash, mask):
    decrypted = encrypted = 0
    for group in vectors(shared, f"rsa-oaep/{file}"):
        key = PrivateKey.from_numbers(*(int(group["key"][name], 16) for name in "pqed"))
        for case in group["cases"]:
            msg, ciphertext = bytes.fromhex(case["message"]), bytes.fromhex(case["ciphertext"])
            assert key.decrypt(ciphertext, hash, mgf_hash=mask) == msg
            decrypted += 1
            if "seed" in case:
                seed = Fixed(bytes.fromhex(case["seed"]))
                assert key.public_key.encrypt(msg, hash, rng=seed) == ciphertext
                encrypted += 1
    assert (decrypted, encrypted) == (60, 60 * (hash == "sha1"))


@pytest.fixture(scope="module", params=["ours", "theirs"])
def twins(request):
    """One fresh key in both libraries, made by one and carried to the other."""
    if request.param == "ours":
        ours = PrivateKey.generate()
        return ours, serialization.load_pem_private_key(ours.to_pem(), None)
    theirs = their_rsa.generate_private_key(3, 2050)
    form = (
        serialization.Encoding.DER,
        serialization.PrivateFormat.PKCS8,
        serialization.NoEncryption(),
    )
    return amcl.keys.load(theirs.private_bytes(*form)), theirs


@pytest.mark.filterwarnings("ignore:SHA-1")
@pytest.mark.parametrize(
    "mask", [hashes.SHA1(), hashes.SHA256(), hashes.SHA384()], ids=lambda h: h.name
)
@pytest.mark.parametrize(
    "hash",
    [hashes.SHA1(), hashes.SHA224(), hashes.SHA256(), hashes.SHA384(), hashes.SHA512()],
    ids=lambda h: h.name,
)
def test_crossing_with_cryptography(twins, hash, mask):
    (ours, theirs), msg, label = twins, os.urandom(40), os.urandom(9)
    options = {"hash": hash.name, "mgf_hash": mask.name}
    pss, oaep = (
        padding.PSS(padding.MGF1(mask), hash.digest_size),
        padding.OAEP(padding.MGF1(mask), hash, label),
    )
    assert ours.sign(msg, "pkcs1v15", hash.name) == theirs.sign(msg, padding.PKCS1v15(), hash)
    assert ours.public_key.verify(
        msg, theirs.sign(msg, padding.PKCS1v15(), hash), "pkcs1v15", hash.name
    )
    theirs.public_key().verify(ours.sign(msg, **options), msg, pss, hash)
    assert ours.public_key.verify(msg, theirs.sign(msg, pss, hash), **options)
    assert theirs.decrypt(ours.public_key.encrypt(msg, label=label, **options), oaep) == msg
    assert ours.decrypt(theirs.public_key().encrypt(msg, oaep), label=label, **options) == msg


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl is not installed")
@pytest.mark.parametrize(
    "make",
    [
        lambda: PrivateKey.generate(2048).to_pem(),
        lambda: PrivateKey.generate(2300).to_pem("pkcs1"),
        *(
            lambda n=name: amcl.ec.PrivateKey.generate(n).to_pem()
            for name in ("p256", "p384", "p521")
        ),
        *(
            lambda n=name: amcl.ec.PrivateKey.generate(n).to_pem("sec1")
            for name in ("secp256k1", "brainpoolp256r1", "brainpoolp256t1")
        ),
        *(
            lambda n=name: amcl.eddsa.PrivateKey.generate(n).to_pem()
            for name in ("ed25519", "ed448")
        ),
        *(lambda n=name: amcl.xdh.PrivateKey.generate(n).to_pem() for name in ("x25519", "x448")),
    ],
)
def test_openssl_accepts_our_keys(make):
    pem = make()
    result = subprocess.run(
        ["openssl", "pkey", "-check", "-pubout"], input=pem, capture_output=True
    )
    assert result.returncode == 0
    assert b"Key is valid" in result.stdout
    assert amcl.keys.load(result.stdout) == amcl.keys.load(pem).public_key
