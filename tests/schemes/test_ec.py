"""ECDSA, ECDH and ECIES: every curve, and what must be refused."""

import hashlib

import pytest
from cryptography.hazmat.primitives.asymmetric.utils import (
    decode_dss_signature,
    encode_dss_signature,
)
from hypothesis import given
from hypothesis import strategies as st

import amcl
from amcl import aes, ec, hashes
from support import TINY, Injected, flipped

P256 = amcl.curve("p256")
# RFC 6979, appendix A.2.5.
KEY = ec.PrivateKey.from_int(
    P256, 0xC9AFA9D845BA75166B5C215767B1D6934E50C3DB36E89B127B8A622B120F6721
)
R = 0xEFD48B2AACB6A8FD1140DD9CD45E81D69D2C877B56AAF991C34D0EA84EAF3716
S = 0xF7CB1C942D657C41D436C7A1B6E29F65F3E900DBB9AFF4064DC4AB2F843ACDA8
PUBLIC = KEY.public_key


@pytest.mark.parametrize(
    "name", [n for n in amcl.curve_names() if amcl.curve(n).form in ("weierstrass", "edwards")]
)
def test_every_curve_signs_exchanges_and_encrypts(name):
    a, b = ec.PrivateKey.generate(name), ec.PrivateKey.generate(name)
    public = ec.PublicKey.from_bytes(name, a.public_key.to_bytes())
    for format in ("der", "raw"):
        assert public.verify(b"m", a.sign(b"m", format=format), format=format)
        assert not public.verify(b"m", b.sign(b"m", format=format), format=format)
    if a.curve.form == "edwards":
        with pytest.raises(amcl.Error, match="no low_s"):
            a.sign(b"m", low_s=True)
    else:
        assert all(public.verify(m, a.sign(m, low_s=True), low_s=True) for m in (b"1", b"2", b"3"))
    assert a.exchange(b.public_key) == b.exchange(public) == bytes((int(b) * public.point).x)
    assert a.decrypt(public.encrypt(b"a message")) == b"a message"


def test_a_known_signature_and_its_low_form():
    assert decode_dss_signature(KEY.sign(b"sample")) == (R, S)
    assert decode_dss_signature(KEY.sign(b"sample", low_s=True)) == (R, P256.r - S)
    assert PUBLIC.verify(b"sample", encode_dss_signature(R, P256.r - S), low_s=True)
    assert not PUBLIC.verify(b"sample", encode_dss_signature(R, S), low_s=True)


@pytest.mark.parametrize(
    ("name", "hash"), [("p256", "sha256"), ("p384", "sha384"), ("p521", "sha512")]
)
def test_the_default_hash_and_digests(name, hash):
    key, digest = ec.PrivateKey.generate(name), hashlib.new(hash, b"m").digest()
    assert key.sign(b"m") == key.sign(b"m", hash) == key.sign(digest, prehashed=True)
    with pytest.raises(amcl.Error, match=f"{len(digest)} bytes, not 20"):
        key.sign(bytes(20), hash, prehashed=True)
    with pytest.raises(amcl.Error, match="64 bytes, not 100"):
        key.sign(bytes(100), prehashed=True)


def sequence(content):
    return bytes([0x30, len(content)]) + content


def test_only_strict_der_verifies():
    good = encode_dss_signature(R, S)
    r, s = good[2:37], good[37:]
    low = encode_dss_signature(R, P256.r - S)[37:]
    assert PUBLIC.verify(b"sample", sequence(r + s))
    for bad in [
        *(good[:n] for n in range(len(good))),
        good + b"\0",
        sequence(r + s + b"\0\0"),
        sequence(r),
        b"\x30\x81" + good[1:],
        b"\x30\x80" + r + s + b"\0\0",
        b"\x30\x84\xff\xff\xff\xff" + r + s,
        b"\x31" + good[1:],
        sequence(b"\x02\x81" + r[1:] + s),
        sequence(b"\x02\x20" + r[3:] + s),  # negative
        sequence(r + b"\x02\x21\x00" + low[2:]),  # padded
        sequence(r + b"\x02\x00"),
        *(encode_dss_signature(*pair) for pair in [(0, 0), (R, 0), (R, S + P256.r), (P256.r, S)]),
        KEY.sign(b"sample", format="raw"),
    ]:
        assert PUBLIC.verify(b"sample", bad) is False


@given(st.binary(max_size=80), st.sampled_from(["der", "raw"]))
def test_junk_is_false(junk, format):
    assert PUBLIC.verify(b"m", junk, format=format) is False


def test_a_sum_that_is_the_identity_is_false():
    """With e = -r d, the verifier's point is the identity."""
    digest = bytes(-P256.Fr(R) * int(KEY))
    assert not PUBLIC.verify(digest, encode_dss_signature(R, S), prehashed=True)


@pytest.mark.parametrize("d", [0, -1, P256.r, P256.Fr(0)])
def test_a_secret_is_not_reduced(d):
    with pytest.raises(amcl.DecodeError, match="from 1 to r - 1"):
        ec.PrivateKey.from_int(P256, d)


@pytest.mark.parametrize(
    ("curve", "data", "cause"),
    [
        ("p256", b"\0", "identity"),
        ("p256", flipped(bytes(PUBLIC)), "not on the curve"),
        ("p256", bytes(PUBLIC)[:-1], "33 or 65 bytes"),
        ("ed25519", bytes([1]) + bytes(31), "identity"),
        ("ed25519", bytes(32), "not in the subgroup"),
        ("curve25519", bytes(32), "amcl.xdh"),
    ],
)
def test_a_public_key_is_validated(curve, data, cause):
    with pytest.raises(amcl.Error, match=cause):
        ec.PublicKey.from_bytes(curve, data)


@pytest.mark.parametrize(
    ("name", "x", "y"), [("bls12_377", -1, 0), ("ss512", 0, 0), ("jubjub", 0, -1)]
)
def test_a_point_of_order_2_is_no_key_and_opens_no_ciphertext(name, x, y):
    E = amcl.curve(name)
    point, key = E.Point(E.Fp(x), E.Fp(y)), ec.PrivateKey.from_int(name, 7)
    for bad in (point, point + E.Point(E.G.generator)):
        with pytest.raises(amcl.DecodeError, match="not in the subgroup"):
            ec.PublicKey.from_bytes(name, bytes(bad))
    # With an odd secret, the shared point would be the point itself.
    v = b"\4" + bytes(point.x) + bytes(point.y)
    tag = hashes.hmac(hashes.kdf2(v + bytes(point.x), 32)[16:], bytes(8))[:16]
    refusal(key.decrypt, v + tag)


@pytest.mark.parametrize(
    "call",
    [
        ec.PrivateKey.generate,
        lambda E: ec.PrivateKey.from_int(E, 7),
        lambda E: ec.PrivateKey.from_bytes(E, bytes(E.Fr(7))),
        lambda E: ec.PublicKey.from_point(E.G.generator),
        lambda E: ec.PublicKey.from_bytes(E, bytes(E.G.generator)),
        lambda E: ec.PublicKey.recover(E, b"m", bytes(65)),
    ],
)
def test_ristretto255_is_refused_for_want_of_coordinates(call):
    with pytest.raises(amcl.Error, match="need coordinates, and ristretto255 has none"):
        call(amcl.curve("ristretto255"))


def test_keys_of_two_curves_do_not_mix():
    with pytest.raises(TypeError, match="p256 and secp256k1"):
        KEY.exchange(ec.PrivateKey.generate("secp256k1").public_key)
    with pytest.raises(TypeError, match="PublicKey, not bytes"):
        KEY.exchange(bytes(PUBLIC))


@pytest.mark.parametrize(("length", "padded"), [(0, 0), (1, 16), (15, 16), (16, 32), (1000, 1008)])
def test_the_length_of_a_ciphertext(length, padded):
    ciphertext = PUBLIC.encrypt(bytes(length))
    assert len(ciphertext) == 65 + padded + 16
    assert KEY.decrypt(ciphertext) == bytes(length)


def refusal(decrypt, *arguments, **options):
    with pytest.raises(amcl.DecryptionError) as caught:
        decrypt(*arguments, **options)
    return str(caught.value)


def test_every_change_gives_the_one_error():
    good = PUBLIC.encrypt(b"a message of two blocks")
    changed = [flipped(good, i) for i in range(len(good))] + [good[:n] for n in range(len(good))]
    changed += [good + bytes(16), b"\4" + bytes(64) + good[65:]]
    messages = {refusal(KEY.decrypt, ciphertext) for ciphertext in changed}
    messages |= {refusal(KEY.decrypt, good, **{name: b"x"}) for name in ("p1", "p2")}
    messages |= {refusal(ec.PrivateKey.generate(P256).decrypt, good)}
    assert messages == {str(amcl.DecryptionError())}


def test_wrong_padding_under_a_right_tag_gives_the_one_error():
    sender = ec.PrivateKey.from_int(P256, 7)
    v = bytes(sender.public_key)
    keys = hashes.kdf2(v + sender.exchange(PUBLIC), 32)

    def sealed(block):
        c = aes.CBC(keys[:16]).encrypt(bytes(16), block)
        return v + c + hashes.hmac(keys[16:], c + bytes(8))[:16]

    assert sealed(b"m" + b"\x0f" * 15) == PUBLIC.encrypt(b"m", rng=Injected(7))
    assert refusal(KEY.decrypt, sealed(bytes(16))) == str(amcl.DecryptionError())


@pytest.mark.parametrize("tag_length", [0, 11, 33])
def test_a_wrong_tag_length_names_the_right_ones(tag_length):
    for method in (PUBLIC.encrypt, KEY.decrypt):
        with pytest.raises(amcl.Error, match="from 12 to 32"):
            method(bytes(100), tag_length=tag_length)


@pytest.mark.filterwarnings("ignore::amcl.WeakCurveWarning")
@pytest.mark.parametrize("name", ["any a", "twisted"])
def test_every_key_of_a_tiny_curve(name):
    """Here nonces are often out of range, and r or s often 0."""
    from amcl_reference import from_params
    from amcl_reference.schemes import ec as plain

    E, reference = amcl.toolkit.build(TINY[name]), from_params(amcl.toolkit.parameters(TINY[name]))
    for d in range(1, E.r):
        key = ec.PrivateKey.from_int(E, d)
        for msg in (b"a", b"b", b"c"):
            assert decode_dss_signature(key.sign(msg)) == plain.sign(reference, d, msg, "sha256")
            assert key.public_key.verify(msg, key.sign(msg))


@pytest.mark.filterwarnings("ignore:SHA-1")
@pytest.mark.parametrize("hash", ["sha1", "sha224", "sha3_256", "sha3_384", "sha3_512"])
@pytest.mark.parametrize(("name", "theirs"), [("p256", "NIST256p"), ("p521", "NIST521p")])
def test_each_hash_gives_the_signature_of_python_ecdsa(name, theirs, hash):
    ecdsa, function = pytest.importorskip("ecdsa"), getattr(hashlib, hash)
    key = ec.PrivateKey.from_int(name, int(KEY))
    twin = ecdsa.SigningKey.from_secret_exponent(int(KEY), getattr(ecdsa, theirs))
    expected = twin.sign_deterministic(b"sample", function)
    assert key.sign(b"sample", hash, "raw") == expected
    assert key.sign(function(b"sample").digest(), hash, "raw", prehashed=True) == expected
    assert key.public_key.verify(b"sample", expected, hash, "raw")


@pytest.mark.filterwarnings("error")
def test_signing_with_sha1_warns_its_caller_and_verifying_does_not():
    with pytest.warns(UserWarning, match="SHA-1") as caught:
        signature = KEY.sign(b"sample", "sha1")
    assert [warning.filename for warning in caught] == [__file__]
    assert PUBLIC.verify(b"sample", signature, "sha1")
    assert PUBLIC.verify(b"sample", KEY.sign(b"sample", "sha224"), "sha224")


def test_ecies_takes_a_hash_whose_half_is_an_aes_key():
    for hash in ("sha3_256", "sha3_384", "sha3_512", "keccak_256"):
        assert KEY.decrypt(PUBLIC.encrypt(b"m", hash=hash), hash=hash) == b"m"
    for hash in ("sha1", "sha224"):
        for method in (PUBLIC.encrypt, KEY.decrypt):
            with pytest.raises(amcl.Error, match=f"{hash} is too short"):
                method(bytes(97), hash=hash)


def test_the_reference_refuses_another_prefix_on_v_as_the_core_does():
    import amcl_reference
    from amcl_reference.schemes import ec as plain

    sender = ec.PrivateKey.from_int(P256, 7)
    v = b"\6" + bytes(sender.public_key)[1:]
    tag = hashes.hmac(hashes.kdf2(v + sender.exchange(PUBLIC), 32)[16:], bytes(8))[:16]
    refusal(KEY.decrypt, v + tag)
    with pytest.raises(amcl_reference.Error, match="04"):
        plain.decrypt(
            amcl_reference.curve("p256"), int(KEY), (v, b"", tag), None, "sha256", b"", b""
        )
