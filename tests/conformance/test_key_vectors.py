"""ECDSA, ECDH, EdDSA and XDH against NIST's and the RFCs' vectors."""

import hashlib
from collections import Counter

import pytest

import amcl
from amcl import ec, eddsa, xdh
from rsp import read_cases
from support import vectors


def public_key(curve, case, x="Qx", y="Qy"):
    return ec.PublicKey.from_point(amcl.curve(curve).G(case.number(x, 16), case.number(y, 16)))


def raw(curve, r, s):
    return b"".join(n.to_bytes(amcl.curve(curve).Fr.byte_length(), "big") for n in (r, s))


def hash_name(name):
    return name.lower().replace("-", "")


def verifies(key, msg, signature, hash):
    """The hashes that the core lacks go in as digests."""
    if hash in ("sha1", "sha224"):
        return key.verify(hashlib.new(hash, msg).digest(), signature, format="raw", prehashed=True)
    return key.verify(msg, signature, hash, format="raw")


@pytest.mark.parametrize(
    ("file", "last", "tally"),
    [("SigGen.txt", "S", {True: 180}), ("SigVer.rsp", "Result", {True: 36, False: 144})],
)
def test_ecdsa_signatures(shared, file, last, tally):
    verdicts = Counter()
    for case in read_cases(shared / "vectors/ecdsa" / file, last):
        curve, hash = case.headers["title"].split(",")
        signature = raw(curve, case.number("R", 16), case.number("S", 16))
        verdict = verifies(public_key(curve, case), case.bytes("Msg"), signature, hash_name(hash))
        assert verdict == (last == "S" or case.text("Result").startswith("P"))
        verdicts[verdict] += 1
    assert verdicts == tally


def test_ecdsa_public_key_validation(shared):
    causes = {"F (1": "out of range", "F (2": "not on the curve"}
    cases = list(read_cases(shared / "vectors/ecdsa/PKV.rsp", "Result"))
    assert len(cases) == 36
    for case in cases:
        if case.text("Result").startswith("P"):
            assert public_key(case.headers["title"], case).point.x == case.number("Qx", 16)
        else:
            with pytest.raises(amcl.DecodeError, match=causes[case.text("Result")[:4]]):
                public_key(case.headers["title"], case)


def test_ecdsa_key_pairs(shared):
    cases = read_cases(shared / "vectors/ecdsa/KeyPair.rsp", "Qy")
    for curve, case in zip(["p256"] * 10 + ["p384"] * 10 + ["p521"] * 10, cases, strict=True):
        key = ec.PrivateKey.from_int(curve, case.number("d", 16))
        assert key.public_key == public_key(curve, case)


def test_rfc_6979(shared):
    signed = 0
    for case in vectors(shared, "ecdsa-rfc6979/rfc6979"):
        key, hash = (
            ec.PrivateKey.from_int(case["curve"], int(case["d"], 16)),
            hash_name(case["hash"]),
        )
        msg, signature = (
            case["msg"].encode(),
            raw(key.curve.name, int(case["r"], 16), int(case["s"], 16)),
        )
        assert verifies(key.public_key, msg, signature, hash)
        if hash not in ("sha1", "sha224"):
            assert key.sign(msg, hash, format="raw") == signature
            signed += 1
    assert signed == 18


def test_ecdh_on_nist_curves(shared):
    cases = list(read_cases(shared / "vectors/ecdh/KAS_ECC_CDH_PrimitiveTest.txt", "ZIUT"))
    assert len(cases) == 75
    for case in cases:
        curve = case.headers["title"]
        key = ec.PrivateKey.from_int(curve, case.number("dIUT", 16))
        assert key.public_key == public_key(curve, case, "QIUTx", "QIUTy")
        assert key.exchange(public_key(curve, case, "QCAVSx", "QCAVSy")) == case.bytes("ZIUT")


@pytest.mark.parametrize("curve", [f"brainpoolp{bits}r1" for bits in (256, 384, 512)])
def test_ecdh_on_brainpool(shared, curve):
    cases = read_cases(shared / "vectors/ecdh/rfc7027-brainpool.txt", "y_Z")
    [case] = [case for case in cases if case.text("curve").lower() == curve]
    a, b = (ec.PrivateKey.from_int(curve, case.number(d, 16)) for d in ("dA", "dB"))
    assert b.public_key == public_key(curve, case, "x_qB", "y_qB")
    assert a.exchange(b.public_key) == b.exchange(a.public_key) == case.bytes("x_Z")


def check_eddsa(curve, seed, public, msg, signature, **options):
    key = eddsa.PrivateKey.from_seed(curve, seed)
    assert key.public_key.to_bytes() == public
    assert key.sign(msg, **options) == signature
    assert eddsa.PublicKey.from_bytes(curve, public).verify(msg, signature, **options)


def test_ed25519(shared):
    lines = (shared / "vectors/eddsa/sign.input").read_text().split()
    assert len(lines) == 128
    for line in lines:
        secret, public, msg, signed, _ = map(bytes.fromhex, line.split(":"))
        check_eddsa("ed25519", secret[:32], public, msg, signed[:64])


def test_rfc_8032(shared):
    cases = vectors(shared, "eddsa/rfc8032")
    assert len(cases) == 20
    for case in cases:
        name = case["algorithm"]
        parts = (bytes.fromhex(case[key]) for key in ("secret", "public", "message", "signature"))
        options = {"context": bytes.fromhex(case["context"]), "prehash": name.endswith("ph")}
        check_eddsa(name.removesuffix("ph").removesuffix("ctx"), *parts, **options)


@pytest.mark.parametrize(("name", "function"), [("X25519", xdh.x25519), ("X448", xdh.x448)])
def test_rfc_7748(shared, name, function):
    listed = vectors(shared, "x25519-x448/rfc7748")[name]
    assert len(listed["scalar_mult"]) == 2
    for case in listed["scalar_mult"]:
        assert (
            function(bytes.fromhex(case["scalar"]), bytes.fromhex(case["u"])).hex()
            == case["output"]
        )

    k = u = bytes.fromhex(listed["iterated"]["start"])
    after = {}
    for turn in range(1, 1001):
        k, u = function(k, u), k
        after[str(turn)] = k.hex()
    assert listed["iterated"]["after"] == {turn: after[turn] for turn in ("1", "1000")}

    given = {key: bytes.fromhex(text) for key, text in listed["diffie_hellman"].items()}
    for ours, theirs in (("alice", "bob"), ("bob", "alice")):
        key = xdh.PrivateKey.from_bytes(name, given[f"{ours}_private"])
        assert key.public_key.to_bytes() == given[f"{ours}_public"]
        assert (
            key.exchange(xdh.PublicKey.from_bytes(name, given[f"{theirs}_public"]))
            == given["shared"]
        )
