"""Ethereum's precompiles, written on the algebra, against their vectors."""

import json

import pytest

import amcl
from support import LIBRARIES

SCALAR = 32


@pytest.fixture(params=["core", pytest.param("reference", marks=pytest.mark.slow)])
def library(request):
    return LIBRARIES[request.param]


def cases(shared, name):
    listed = json.loads((shared / "vectors" / f"{name}.json").read_bytes())
    assert listed
    return [(case, bytes.fromhex(case["Input"])) for case in listed]


def read(group, data):
    """The reference lacks EIP-2537's padded format, so it gets those points by way of the core."""
    E = amcl.curve(group.curve.name)
    if group.curve is E or E.name == "alt_bn128":
        return group.from_bytes(data, "evm")
    whole = E.Point if group.field.degree == 1 else E.TwistPoint
    return group.from_bytes(whole.from_bytes(data, "evm").to_bytes(compressed=False))


def size(group):
    return group.field.degree * (128 if group.curve.name == "bls12_381" else 64)


def records(data, first, second):
    if len(data) % (first + second):
        raise amcl.DecodeError("the input has a broken length")
    starts = range(0, len(data), first + second)
    return [(data[at : at + first], data[at + first : at + first + second]) for at in starts]


def add(group, data):
    [(P, Q)] = records(data, size(group), size(group))
    return read(group, P) + read(group, Q)


def msm(group, data):
    terms = records(data, size(group), SCALAR)
    points = [read(group, point) for point, _ in terms]
    return group.msm(points, [int.from_bytes(k, "big") for _, k in terms])


def mul(group, data):
    [(point, k)] = records(data, size(group), SCALAR)
    return read(group, point) * int.from_bytes(k, "big")


def pairing_check(E, data):
    pairs = [(read(E.G1, P), read(E.G2, Q)) for P, Q in records(data, size(E.G1), size(E.G2))]
    return E.pairing_check(pairs)


@pytest.mark.parametrize(("name", "run", "length"), [("Add", add, 128), ("ScalarMul", mul, 96)])
def test_eip_196(shared, library, name, run, length):
    G1 = library.curve("alt_bn128").G1
    for case, data in cases(shared, f"eip-196-197/bn256{name}"):
        result = run(G1, data.ljust(length, b"\0")[:length])
        assert result.to_bytes().hex() == case["Expected"], case["Name"]


@pytest.mark.parametrize(
    ("curve", "name"),
    [("alt_bn128", "eip-196-197/bn256Pairing"), ("bls12_381", "eip-2537/pairing_check_bls")],
)
def test_pairing_checks(shared, library, curve, name):
    for case, data in cases(shared, name):
        assert pairing_check(library.curve(curve), data) == int(case["Expected"], 16), case["Name"]


# Addition has no subgroup check.
EIP_2537 = {
    "add_G1": (add, "Point"),
    "add_G2": (add, "TwistPoint"),
    "mul_G1": (mul, "G1"),
    "mul_G2": (mul, "G2"),
    "msm_G1": (msm, "G1"),
    "msm_G2": (msm, "G2"),
}


@pytest.mark.parametrize("name", EIP_2537)
def test_eip_2537(shared, library, name):
    run, group_name = EIP_2537[name]
    group = getattr(library.curve("bls12_381"), group_name)
    for case, data in cases(shared, f"eip-2537/{name.replace('msm_G2', 'multiexp_G2')}_bls"):
        result, expected = run(group, data), bytes.fromhex(case["Expected"])
        assert result == read(group, expected), case["Name"]
        assert library is not amcl or result.to_bytes("evm") == expected


CAUSES = {
    "invalid point: not on curve": "not on the curve",
    "invalid fp.Element encoding": "out of range",
    "invalid field element top bytes": "padding",
    "invalid input length": "length|bytes, not",
    "g1 point is not in the correct subgroup": "not in the subgroup",
    "g2 point is not in the correct subgroup": "not in the subgroup",
}


@pytest.mark.parametrize("name", [*EIP_2537, "pairing_check"])
def test_eip_2537_failures(shared, library, name):
    E = library.curve("bls12_381")
    run, group_name = EIP_2537.get(name, (pairing_check, None))
    target = getattr(E, group_name) if group_name else E
    for case, data in cases(shared, f"eip-2537/fail-{name}_bls"):
        # That a call may not be empty is the precompile's own rule.
        if data:
            errors = (amcl.DecodeError, library.DecodeError)
            with pytest.raises(errors, match=CAUSES[case["ExpectedError"]]):
                run(target, data)


def map_to_group(whole, data):
    if len(data) != 64 * whole.field.degree:
        raise amcl.DecodeError("the input has a broken length")
    u = tuple(int.from_bytes(data[at : at + 64], "big") for at in range(0, len(data), 64))
    return whole.map_to_curve(u).clear_cofactor()


@pytest.mark.parametrize(("name", "whole"), [("fp_to_G1", "Point"), ("fp2_to_G2", "TwistPoint")])
def test_eip_2537_maps(shared, library, name, whole):
    whole = getattr(library.curve("bls12_381"), whole)
    good, bad = (cases(shared, f"eip-2537/{kind}map_{name}_bls") for kind in ("", "fail-"))
    assert (len(good), len(bad)) == (5, 5)
    for case, data in good:
        assert map_to_group(whole, data) == read(whole.subgroup, bytes.fromhex(case["Expected"]))
    for case, data in bad:
        cause = "length" if "length" in case["ExpectedError"] else "out of range"
        with pytest.raises((amcl.DecodeError, library.DecodeError), match=cause):
            map_to_group(whole, data)


def test_every_case_of_eip_2537_is_run(shared):
    maps = ["map_fp_to_G1", "map_fp2_to_G2"]
    names = [*EIP_2537, "pairing_check", *maps]
    good = [
        cases(shared, f"eip-2537/{name.replace('msm_G2', 'multiexp_G2')}_bls") for name in names
    ]
    bad = [cases(shared, f"eip-2537/fail-{name}_bls") for name in names]
    assert (sum(map(len, good)), sum(map(len, bad))) == (112, 81)
