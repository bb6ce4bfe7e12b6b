"""Recoverable ECDSA signatures: r || s || v, and the public key that they give."""

import hashlib
from itertools import product

import pytest

import amcl
import amcl_reference
from amcl import ec
from amcl_reference.schemes import ec as plain
from support import flipped

K1 = amcl.curve("secp256k1")
KEY = ec.PrivateKey.from_int(K1, 123456789)
# From noble-curves.
DIGEST = bytes.fromhex("27d0216a42c0e105ea81589e7b88ccc6e3b706b6b1f1240e03286fa60f512bc0")
SIGNATURE = bytes.fromhex(
    "a90de9b3d4c2d4b203250b704264ddb70b17a2870a6716613917ff8702d55fe7"
    "2172dfb1bd4e62776a931f338118542192657f45791a101cfc42135a6844b497"
    "01"
)
OPTIONS = {"format": "recoverable", "prehashed": True}
# Its order is well below p, so that many an x is r plus the order.
TOY = {
    "name": "toy",
    "form": "weierstrass",
    "p": 101,
    "a": 4,
    "b": 23,
    "r": 83,
    "cofactor": 1,
    "generator": (88, 81),
}


def joined(r, s, v, size=32):
    return r.to_bytes(size, "big") + s.to_bytes(size, "big") + bytes([v])


def test_a_known_signature_recovers_its_key():
    assert KEY.sign(DIGEST, **OPTIONS, low_s=True) == SIGNATURE
    key = ec.PublicKey.recover("secp256k1", DIGEST, SIGNATURE, prehashed=True)
    expected = "0208f4f37e2d8f74e18c1b8fde2374d5f28402fb8ab7fd1cc5b786aa40851a70cb"
    assert key.to_bytes(compressed=True).hex() == expected
    assert key.verify(DIGEST, SIGNATURE, **OPTIONS, low_s=True)
    numbers = int.from_bytes(SIGNATURE[:32], "big"), int.from_bytes(SIGNATURE[32:64], "big"), 1
    assert bytes(plain.recover(amcl_reference.curve("secp256k1"), DIGEST, numbers)) == bytes(key)


@pytest.mark.parametrize(
    "name", [n for n in amcl.curve_names() if amcl.curve(n).form in ("weierstrass", "edwards")]
)
def test_a_curve_recovers_keys_unless_it_has_a_cofactor(name):
    key = ec.PrivateKey.from_int(name, 7)
    if key.curve.cofactor > 1:
        for call in (
            lambda: key.sign(b"m", format="recoverable"),
            lambda: key.public_key.verify(b"m", b"", format="recoverable"),
            lambda: ec.PublicKey.recover(name, b"m", b""),
        ):
            with pytest.raises(amcl.Error, match="no recoverable signatures: with its cofactor"):
                call()
        return
    for hash, low_s in product((None, "sha512", "keccak_256"), (False, True)):
        signature = key.sign(b"m", hash, "recoverable", low_s=low_s)
        assert signature[:-1] == key.sign(b"m", hash, "raw", low_s=low_s)
        assert ec.PublicKey.recover(name, b"m", signature, hash, low_s=low_s) == key.public_key
        assert not key.public_key.verify(b"n", signature, hash, "recoverable")


@pytest.mark.filterwarnings("ignore::amcl.WeakCurveWarning")
def test_every_key_and_every_r_and_v_of_a_toy_curve():
    E, R = amcl.toolkit.build(TOY), amcl_reference.from_params(amcl.toolkit.parameters(TOY))
    seen = set()
    for d in range(1, E.r):
        key, digest = ec.PrivateKey.from_int(E, d), hashlib.sha256(bytes([d])).digest()
        usual, low = (key.sign(digest, **OPTIONS, low_s=low_s) for low_s in (False, True))
        assert usual == joined(*plain.sign_recoverable(R, d, digest, "sha256"), size=1)
        for signature in (usual, low):
            assert ec.PublicKey.recover(E, digest, signature, prehashed=True) == key.public_key
        seen.add(usual[-1])
    assert seen == {0, 1, 2, 3}

    for r, v in product(range(E.r + 1), range(5)):
        signature = joined(r, 5, v, size=1)
        try:
            expected = plain.recover(R, DIGEST, (r, 5, v))
        except amcl_reference.Error:
            with pytest.raises(amcl.DecodeError):
                ec.PublicKey.recover(E, DIGEST, signature, prehashed=True)
        else:
            key = ec.PublicKey.recover(E, DIGEST, signature, prehashed=True)
            assert bytes(key) == bytes(expected)
            assert key.verify(DIGEST, signature[:-1], format="raw", prehashed=True)


def test_only_the_right_v_verifies():
    verdicts = [
        KEY.public_key.verify(DIGEST, SIGNATURE[:-1] + bytes([v]), **OPTIONS) for v in range(256)
    ]
    assert [v for v, verdict in enumerate(verdicts) if verdict] == [1]
    other = ec.PublicKey.recover(K1, DIGEST, flipped(SIGNATURE), prehashed=True)
    assert other != KEY.public_key


GX = int(K1.G.generator.x)


@pytest.mark.parametrize(
    ("signature", "cause"),
    [
        (SIGNATURE[:-1], "65 bytes, not 64"),
        (SIGNATURE + b"\0", "65 bytes, not 66"),
        (b"", "65 bytes, not 0"),
        (joined(GX, 1, 4), "from 0 to 3, not 4"),
        (joined(GX, 1, 28), "subtract the 27"),
        *(
            (joined(r, s, 0), "above 0 and below")
            for r, s in [(0, 1), (GX, 0), (K1.r, 1), (GX, K1.r)]
        ),
        (joined(GX, K1.r // 2 + 1, 0), "low_s forbids"),
        (joined(5, 1, 0), "no point"),  # 5^3 + 7 is no square
        (joined(K1.p - K1.r + 1, 1, 2), "no point"),  # x is p + 1, though 1 is an x
        (joined(GX, int.from_bytes(DIGEST, "big"), 0), "identity"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_signature_names_its_fault_or_is_false(signature, cause):
    with pytest.raises(amcl.DecodeError, match=cause):
        ec.PublicKey.recover(K1, DIGEST, signature, prehashed=True, low_s=True)
    assert KEY.public_key.verify(DIGEST, signature, **OPTIONS, low_s=True) is False
