"""Ethereum's BLS vectors, and drand's beacons."""

import json

import pytest

import amcl
from amcl.bls import Scheme, SecretKey
from support import ROOT, python, vectors

BLS = Scheme()
E = BLS.curve


def unhex(value):
    if isinstance(value, dict):
        return {key: unhex(part) for key, part in value.items()}
    if isinstance(value, list):
        return [unhex(part) for part in value]
    return bytes.fromhex(value.removeprefix("0x")) if isinstance(value, str) else value


def decodes(group, data):
    try:
        return group.from_bytes(data).to_bytes() == data
    except amcl.DecodeError:
        return False


HANDLERS = {
    "sign": (10, lambda i: bytes(BLS.sign(SecretKey.from_bytes(E, i["privkey"]), i["message"]))),
    "verify": (29, lambda i: BLS.verify(i["pubkey"], i["message"], i["signature"])),
    "aggregate": (6, lambda i: bytes(BLS.aggregate(i))),
    "aggregate_verify": (
        5,
        lambda i: BLS.aggregate_verify(i["pubkeys"], i["messages"], i["signature"]),
    ),
    "fast_aggregate_verify": (
        12,
        lambda i: BLS.fast_aggregate_verify(i["pubkeys"], i["message"], i["signature"]),
    ),
    "batch_verify": (3, lambda i: BLS.batch_verify(i["pubkeys"], i["messages"], i["signatures"])),
    "deserialization_G1": (13, lambda i: decodes(E.G1, i["pubkey"])),
    "deserialization_G2": (15, lambda i: decodes(E.G2, i["signature"])),
}


@pytest.mark.parametrize("name", HANDLERS)
def test_ethereum(shared, name):
    cases, (count, run) = vectors(shared, f"bls-signatures/{name}"), HANDLERS[name]
    assert len(cases) == count
    for case in cases:
        if case["output"] is None:
            with pytest.raises(amcl.Error):
                run(unhex(case["input"]))
        else:
            assert run(unhex(case["input"])) == unhex(case["output"]), case["name"]


def test_ethereums_hash_to_g2(shared):
    cases = vectors(shared, "bls-signatures/hash_to_G2")
    assert len(cases) == 4
    for case in cases:
        dst = b"QUUX-V01-CS02-with-BLS12381G2_XMD:SHA-256_SSWU_RO_"
        x, y = ([int(c, 16) for c in case["output"][name].split(",")] for name in "xy")
        assert E.G2.hash_to_curve(case["input"]["msg"].encode(), dst) == E.G2(x, y)


def drand(path):
    return python(ROOT / "examples/drand_verify.py", path)


def test_drand(shared):
    result = drand(shared / "vectors/drand/beacons.json")
    assert result.returncode == 0
    assert result.stdout.endswith("13 of 13 beacons are valid\n")
    assert "'mainnet evmnet', round 6390578: valid" in result.stdout


def test_drand_refuses_a_wrong_round_and_wrong_randomness(shared, tmp_path):
    chains = vectors(shared, "drand/beacons")
    chains[0]["beacons"][0]["round"] += 1
    chains[1]["beacons"][0]["randomness"] = "00" * 32
    (tmp_path / "beacons.json").write_text(json.dumps(chains), encoding="utf-8-sig")
    result = drand(tmp_path / "beacons.json")
    assert result.returncode == 1
    assert result.stdout.endswith("11 of 13 beacons are valid\n")


@pytest.mark.parametrize(
    ("text", "cause"), [("", "cannot read"), ("[]", "no beacon"), ("[{}]", "'network'")]
)
def test_drand_explains_a_bad_file(tmp_path, text, cause):
    (tmp_path / "beacons.json").write_text(text)
    result = drand(tmp_path / "beacons.json")
    assert result.returncode == 2
    assert cause in result.stderr
