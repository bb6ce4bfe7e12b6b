"""What Ed25519, Ed448, X25519 and X448 must refuse."""

import pytest

import amcl
from amcl import eddsa, xdh
from support import flipped

EDWARDS = pytest.mark.parametrize("name", ["ed25519", "ed448"])


def test_a_known_signature():
    """RFC 8032, section 7.1, test 1."""
    seed = bytes.fromhex("9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60")
    assert (
        eddsa.PrivateKey.from_seed("ed25519", seed).sign(b"").hex().startswith("e5564300c360ac72")
    )


@EDWARDS
def test_the_variants_do_not_verify_each_other(name):
    key = eddsa.PrivateKey.generate(name)
    variants = [(context, prehash) for context in (b"", b"a", b"b") for prehash in (False, True)]
    for signed in variants:
        signature = key.sign(b"m", *signed)
        assert [v for v in variants if key.public_key.verify(b"m", signature, *v)] == [signed]
    with pytest.raises(amcl.Error, match="255 bytes, not 256"):
        key.sign(b"m", bytes(256))


@EDWARDS
def test_a_malformed_signature_is_false(name):
    key = eddsa.PrivateKey.generate(name)
    good = key.sign(b"m")
    half = len(good) // 2
    s_plus_r = (int.from_bytes(good[half:], "little") + key.curve.r).to_bytes(half, "little")
    changes = [flipped(good, i, bit) for i in (0, half - 1, half, -1) for bit in (1, 0x80)]
    for bad in [b"", good[:-1], good + b"\0", good[:half] + s_plus_r, bytes(len(good)), *changes]:
        assert key.public_key.verify(b"m", bad) is False


@EDWARDS
def test_a_public_key_has_prime_order(name):
    E = amcl.curve(name)
    order_2 = E.Point(0, E.p - 1)
    for data, cause in [
        (bytes(E.G.identity), "identity"),
        (bytes(order_2), "not in the subgroup"),
        (bytes(order_2 + E.Point(E.G.generator)), "not in the subgroup"),
        ((E.p + 1).to_bytes(len(bytes(order_2)), "little"), "out of range"),
        (bytes(31), f"{len(bytes(order_2))} bytes, not 31"),
    ]:
        with pytest.raises(amcl.DecodeError, match=cause):
            eddsa.PublicKey.from_bytes(name, data)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: eddsa.PrivateKey.from_seed("ed25519", bytes(64)), "32 bytes, not 64"),
        (lambda: eddsa.PrivateKey.from_seed("ed448", bytes(56)), "57 bytes, not 56"),
        (lambda: eddsa.PrivateKey.generate("p256"), "ed25519 and ed448, not on p256"),
        (lambda: eddsa.PrivateKey.generate("jubjub"), "ed25519 and ed448, not on jubjub"),
        (lambda: eddsa.PrivateKey.from_seed("baby_jubjub", bytes(32)), "not on baby_jubjub"),
        (lambda: eddsa.PublicKey.from_bytes("ristretto255", bytes(32)), "not on ristretto255"),
        (lambda: xdh.PrivateKey.generate("ristretto255"), "curve448, not on ristretto255"),
        (lambda: xdh.x25519(bytes(31), bytes(32)), "X25519 scalar has 32 bytes, not 31"),
        (lambda: xdh.x448(bytes(56), bytes(57)), "56 bytes, not 57"),
        (lambda: xdh.PrivateKey.generate("ed25519"), "curve25519 and curve448"),
    ],
)
def test_an_error_names_what_is_right(call, cause):
    with pytest.raises(amcl.Error, match=cause):
        call()


ORDER_8 = 0x57119FD0DD4E22D8868E1C58C45C44045BEF839C55B1D0B1248C50A3BC959C5F


@pytest.mark.parametrize("name", ["x25519", "x448"])
def test_small_orders_give_zeros_and_are_no_keys(name):
    E = amcl.curve(name)
    length = E.Fp.byte_length()
    for x in [0, 1, E.p - 1, E.p, E.p + 1, *([ORDER_8, 2**255] if name == "x25519" else [])]:
        u = x.to_bytes(length, "little")
        assert getattr(xdh, name)(b"k" * length, u) == bytes(length)
        with pytest.raises(amcl.DecodeError, match="small order"):
            xdh.PublicKey.from_bytes(name, u)


def test_the_one_private_key_whose_secrets_would_be_zeros():
    with pytest.raises(amcl.Error, match="multiple of the group's order"):
        xdh.PrivateKey.from_bytes("x448", (4 * amcl.curve("x448").r).to_bytes(56, "little"))
