"""Ethereum's precompiles, in the core and the reference, against their vectors."""

from hashlib import sha256

import pytest

import amcl
import amcl_reference
from amcl_reference.schemes import evm as textbook_evm
from amcl_reference.schemes import kzg as textbook_kzg
from support import vectors

REFUSALS = amcl.DecodeError, amcl_reference.DecodeError
EIP_196_197 = {"bn256Add": 6, "bn256ScalarMul": 7, "bn256Pairing": 8}
EIP_2537 = {
    "add_G1": 0x0B,
    "mul_G1": 0x0C,
    "msm_G1": 0x0C,
    "add_G2": 0x0D,
    "mul_G2": 0x0E,
    "msm_G2": 0x0E,
    "pairing_check": 0x0F,
    "map_fp_to_G1": 0x10,
    "map_fp2_to_G2": 0x11,
}
VALID = {f"eip-196-197/{name}": address for name, address in EIP_196_197.items()} | {
    f"eip-2537/{name.replace('msm_G2', 'multiexp_G2')}_bls": at for name, at in EIP_2537.items()
}
CAUSES = {
    "invalid point: not on curve": "not on the curve",
    "invalid fp.Element encoding": "out of range",
    "invalid field element top bytes": "padding",
    "invalid input length": "bytes, not|is empty",
    "g1 point is not in the correct subgroup": "not in the subgroup",
    "g2 point is not in the correct subgroup": "not in the subgroup",
}
R = amcl.curve("bls12_381").r


@pytest.fixture(params=["core", pytest.param("reference", marks=pytest.mark.slow)])
def evm(request):
    return amcl.evm if request.param == "core" else textbook_evm


def words(*numbers):
    return b"".join(n.to_bytes(32, "big") for n in numbers)


def evaluation(commitment, z, y, proof):
    return b"\1" + sha256(commitment).digest()[1:] + z + y + commitment + proof


@pytest.mark.parametrize("name", VALID)
def test_valid_calls(shared, evm, name):
    for case in vectors(shared, name):
        output = evm.precompile(VALID[name], bytes.fromhex(case["Input"]))
        assert output.hex() == case["Expected"], case["Name"]


@pytest.mark.parametrize("name", EIP_2537)
def test_failing_calls(shared, evm, name):
    for case in vectors(shared, f"eip-2537/fail-{name}_bls"):
        cause = CAUSES[case["ExpectedError"]] if evm is amcl.evm else None
        with pytest.raises(REFUSALS, match=cause):
            evm.precompile(EIP_2537[name], bytes.fromhex(case["Input"]))


def test_every_case_of_eip_2537_is_run(shared):
    good = [vectors(shared, name) for name in VALID if "2537" in name]
    bad = [vectors(shared, f"eip-2537/fail-{name}_bls") for name in EIP_2537]
    assert (sum(map(len, good)), sum(map(len, bad))) == (112, 81)


def test_point_evaluation(shared, evm):
    cases = vectors(shared, "kzg/verify_kzg_proof")
    assert {case["output"] for case in cases} == {True, False, None}
    for case in cases:
        data = evaluation(**{k: bytes.fromhex(v[2:]) for k, v in case["input"].items()})
        if case["output"]:
            assert evm.precompile(0x0A, data) == words(4096, R), case["name"]
        else:
            with pytest.raises(REFUSALS):
                evm.precompile(0x0A, data)


def test_the_constants_are_mainnets(shared):
    from amcl.check.cases.kzg import MAINNET_POWERS

    points = (shared / "vectors/kzg/trusted_setup.txt").read_text().split()[2:]
    assert amcl.evm._S_G2.hex() == textbook_kzg.MAINNET_S_G2.hex() == points[4097]
    assert list(MAINNET_POWERS) == points[4096 + 65 :][: len(MAINNET_POWERS)]


# These need no files.

SIGNED = bytes.fromhex(
    "38d18acb67d25c8bb9942764b62f18e17054f66a817bd4295423adf9ed98873e"
    "000000000000000000000000000000000000000000000000000000000000001b"
    "38d18acb67d25c8bb9942764b62f18e17054f66a817bd4295423adf9ed98873e"
    "789d1dd423d25f0772d2748d60f7e4b81bb14d086eba8e8e8efb6dcff8a4ae02"
)
SIGNER = words(0xCEACCAC640ADF55B2028469BD36BA501F28B699D)
TWICE_G = words(
    0x030644E72E131A029B85045B68181585D97816A916871CA8D3C208C16D87CFD3,
    0x15ED738C0E0A7C92E7845F96B2AE9C0A68A6A449E3538FC7FF3EBF7A5A18A2C4,
)
OF_ORDER_3 = bytes(127) + b"\2"
# f(x) = x commits to s G1, and its quotient at any z is 1.
S_G1 = bytes.fromhex(
    "ad3eb50121139aa34db1d545093ac9374ab7bca2c0f3bf28e27c8dcd8fc7cb42d25926fc0c97b336e9f0fb35e5a04c81"
)
ONE = bytes(amcl.curve("bls12_381").G1.generator)
OPENING = evaluation(S_G1, words(5), words(5), ONE)
KNOWN = {
    "a signer": (1, SIGNED, SIGNER),
    "a signer, and more input": (1, SIGNED + b"more", SIGNER),
    "v with a high byte": (1, SIGNED[:32] + b"\1" + SIGNED[33:], b""),
    "no signature": (1, b"", b""),
    "G + G": (6, words(1, 2, 1, 2), TWICE_G),
    "G + nothing": (6, words(1, 2), words(1, 2)),
    "2 G, and more input": (7, words(1, 2, 2, 9), TWICE_G),
    "no pairs": (8, b"", words(1)),
    "an opening": (0x0A, OPENING, words(4096, R)),
    "a sum outside the subgroup": (0x0B, OF_ORDER_3 + bytes(128), OF_ORDER_3),
}
FAILING = {
    "first point .* not on the curve": (6, words(1, 3)),
    "multiple of 192 bytes, not 191": (8, bytes(191)),
    "version 1": (0x0A, b"\2" + OPENING[1:]),
    "not that of the commitment": (0x0A, b"\1" + bytes(31) + OPENING[32:]),
    "z is invalid": (0x0A, evaluation(S_G1, words(R + 5), words(5), ONE)),
    "does not open": (0x0A, evaluation(S_G1, words(5), words(6), ONE)),
    "too long": (0x0A, OPENING + b"\0"),
    "not in the subgroup": (0x0C, OF_ORDER_3 + words(0)),
    "empty": (0x0F, b""),
    "padding": (0x10, b"\1" + bytes(63)),
}


@pytest.mark.parametrize("name", KNOWN)
def test_known_answers(evm, name):
    address, data, output = KNOWN[name]
    assert evm.precompile(address, data) == output


@pytest.mark.parametrize("cause", FAILING)
def test_known_failures(evm, cause):
    with pytest.raises(REFUSALS, match=cause if evm is amcl.evm else None):
        evm.precompile(*FAILING[cause])


@pytest.mark.parametrize("address", [0, 2, 9, 0x12, -1])
def test_another_address_is_not_a_failed_call(address):
    with pytest.raises(amcl.Error, match="no precompile at") as caught:
        amcl.evm.precompile(address, b"")
    assert not isinstance(caught.value, amcl.DecodeError)
