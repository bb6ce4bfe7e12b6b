"""Conventions are named, and are not failures; and `amcl identify`."""

import json

import pytest
from correct import Correct

import amcl
from amcl import check
from amcl.check.wire import load, plain
from amcl.cli import main

E, B377, SS = map(amcl.curve, ("bls12_381", "bls12_377", "ss512"))
TOWER_OPS = "fp12,pairing,final_exp,gt"


class Powered:
    def __init__(self, power, curve=E):
        self.power, self.curve = power, curve

    def pairing(self, P, Q):
        E = self.curve
        return plain(E.pairing(load(E, "g1", P), load(E, "g2", Q), "textbook") ** self.power)


class InItsOwnOrder:
    """It reads and writes Fp12 as its `coeffs`, which follow the 2-2-3 tower."""

    def fp12_mul(self, a, b):
        return (E.Fp12.from_coeffs(a) * E.Fp12.from_coeffs(b)).coeffs

    def final_exp(self, f):
        return E.final_exp(E.Fp12.from_coeffs(f)).coeffs

    def gt_pow(self, g, k):
        return (E.GT(E.Fp12.from_coeffs(g)) ** k).coeffs

    def pairing(self, P, Q):
        return E.pairing(load(E, "g1", P), load(E, "g2", Q)).coeffs


@pytest.mark.parametrize(
    ("curve", "convention"),
    [
        (name, each)
        for name in ("bls12_381", "alt_bn128", "bls12_377")
        for each in amcl.curve(name).conventions()
    ],
)
def test_each_librarys_power_is_named(curve, convention):
    report = check.run(Correct(curve, convention=convention), curve, ops=TOWER_OPS, cases=8)
    assert report.ok, report
    assert convention in report.conventions


@pytest.mark.parametrize(
    ("power", "name"),
    [(-3, "textbook^-3"), (1000, "textbook^1000"), (3**150, "an unnamed power")],
)
def test_any_fixed_power_is_a_convention(power, name):
    report = check.run(Powered(power), ops="pairing")
    assert (report.ok, report.conventions) == (True, [name])


@pytest.mark.parametrize(
    ("power", "names"),
    [(1, ["milagro", "textbook"]), (-1, ["textbook^-1"]), (3**90, ["an unnamed power"])],
)
def test_a_symmetric_pairing_may_have_a_power_too(power, names):
    report = check.run(Powered(power, SS), SS, ops="pairing")
    assert (report.ok, report.conventions) == (True, names)


def test_a_pairing_that_is_always_1_is_none():
    report = check.run(Powered(0), ops="pairing", cases=1)
    assert (report.ok, report.conventions) == (False, [])


def test_a_fault_is_still_found_under_an_unnamed_power():
    class Adapter(Powered):
        def pairing(self, P, Q):
            return super().pairing(P or plain(E.G1.generator), Q)

    report = check.run(Adapter(3**150), ops="pairing")
    assert [failure.family for failure in report.failures] == ["the identity"]


def test_a_tower_order_is_named():
    report = check.run(InItsOwnOrder(), ops=TOWER_OPS, cases=10)
    assert report.ok, report
    assert report.conventions == [
        "milagro",
        "blst",
        "arkworks",
        "mcl",
        "gnark",
        "tower order 2-2-3",
    ]


def test_py_eccs_own_basis_is_named():
    from py_ecc import optimized_bls12_381 as ecc

    class Adapter:
        def fp12_mul(self, a, b):
            return [*map(int, (ecc.FQ12(a) * ecc.FQ12(b)).coeffs)]

    report = check.run(Adapter(), ops="fp12.mul", cases=30)
    assert (report.ok, report.conventions) == (True, ["tower order powers of w over Fp"])


def test_a_map_may_leave_the_cofactor():
    class Adapter:
        def g1_map(self, u):
            return plain(E.Point.map_to_curve(u))

    report = check.run(Adapter(), ops="g1.map")
    assert report.ok
    assert report.operations["g1.map"]["convention"] == ["cofactor not cleared"]


def test_another_convention_fails_when_one_is_expected():
    assert check.run(Powered(3), ops="pairing", expect_convention="blst").ok
    report = check.run(Powered(-1), ops="pairing", cases=1, expect_convention="blst")
    assert (report.status, report.conventions) == (1, ["py_ecc"])
    assert report.failures[0].expected[0].startswith("0x1250ebd8")


def test_an_expected_convention_needs_a_pairing():
    report = check.run(
        InItsOwnOrder(), E, ops="fp12,pairing_check", cases=2, expect_convention="mcl"
    )
    assert report.ok
    report = check.run(object(), E, ops="pairing", cases=2, expect_convention="mcl")
    assert (report.status, report.missing) == (1, ["pairing"])


def test_a_stray_crash_is_reported_and_hides_no_convention():
    class Adapter(Powered):
        calls = 0

        def pairing(self, P, Q):
            self.calls += 1
            if self.calls in (1, 4):
                raise SystemExit
            return super().pairing(P, Q)

    report = check.run(Adapter(-1), ops="pairing", cases=5)
    assert ({failure.kind for failure in report.failures}, report.conventions) == (
        {"crash"},
        ["py_ecc"],
    )


ALT = amcl.curve("alt_bn128")
P, Q = E.G1.generator, ALT.G2.generator
PY_ECC = E.pairing(P, E.G2.generator, "py_ecc")


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (bytes(P).hex(), "bls12_381 G1, format zcash: the generator"),
        (f' "0x{(-3 * P).to_bytes("mcl").hex().upper()}"\r\n', "G1, format mcl: -3 times the"),
        ("80" + "00" * 46 + "04", "bls12_381 Point, format zcash: on the curve, but outside G1"),
        (json.dumps({"pubkey": "0x" + bytes(P).hex()}), "G1, format zcash: the generator"),
        (str(list(bytes(P))), "G1, format zcash: the generator"),
        (bytes(P).hex(":"), "G1, format zcash: the generator"),
        ("('0x1', '0x2')", "alt_bn128 G1, coordinates: the generator"),
        ("0x1 0x2", "alt_bn128 G1, coordinates: the generator"),
        ('{"x": 1, "y": 2, "infinity": false}', "alt_bn128 G1, coordinates: the generator"),
        (json.dumps({f"e_{i}": c for i, c in enumerate(plain(PY_ECC))}), "convention py_ecc"),
        (
            json.dumps([{"im": c.coeffs[1], "re": c.coeffs[0]} for c in (Q.x, Q.y)]),
            "G2, coordinates: the",
        ),
        ("[1, 2]", "alt_bn128 G1, coordinates: the generator"),
        ('["1", "2", "1"]', "alt_bn128 G1, coordinates: the generator"),
        ('{"y": "0x10", "x": "0x4", "z": 2}', "alt_bn128 G1, Jacobian coordinates: the generator"),
        (
            json.dumps([Q.x.coeffs[::-1], Q.y.coeffs[::-1]]),
            "G2, coordinates, imaginary parts first",
        ),
        (json.dumps([int(c * 2**384) for c in (P.x, P.y)]), "Montgomery-form coordinates: the gen"),
        (
            PY_ECC.to_bytes("mcl").hex(),
            "format mcl: the pairing of the generators, in the convention py_ecc",
        ),
        (
            json.dumps(E.GT.generator.coeffs),
            "tower order 2-2-3: the pairing of the generators, in the convention milagro",
        ),
        (bytes(E.GT.generator**3**99).hex(), "bls12_381 GT, format cfrg: a member"),
        (bytes(B377.G2.generator).hex(), "bls12_377 G2, format zcash: the generator"),
        (B377.GT.generator.to_bytes("gnark").hex(), "bls12_377 GT, format gnark: the pairing of"),
        (json.dumps(SS.GT.generator.coeffs), "ss512 GT, coefficients: the pairing of the gen"),
        (bytes(SS.GT.generator**3**90).hex(), "ss512 GT, format cfrg: a member"),
        ("04" + "00" * 128, "ss512 Point, format sec1: on the curve, but outside G1"),
        (
            "6a493210f7499cd17fecb510ae0cea23a110e8d5b901f8acadd3095c73a3b919",
            "ristretto255 G, format rfc9496: 2 times the generator",
        ),
        (
            "8b7d2d877a253c4b7733e1b91f05e0fcedf96bd11c2e572549b2a0f703727925",
            "baby_jubjub G, format circomlib: the generator",
        ),
    ],
    ids=range(26),
)
def test_a_value_is_identified(text, line, capsys):
    assert main(["identify", text]) == 0
    assert line in capsys.readouterr().out


@pytest.mark.parametrize(
    ("text", "status", "cause"),
    [
        ("[1, 1, 1, 1, 1]", 1, "no point or member"),
        ("xyz", 2, "neither whole bytes"),
        ('{"x": 1, ', 2, "not JSON"),
        ("[1.5, 2]", 2, "'1.5' is no number"),
        ('{"x":' * 9000, 2, "not JSON"),
        (f"[{'9' * 5000}, 1]", 2, "is no number"),
        ("00" * 60_000, 2, "too long"),
    ],
    ids=range(7),
)
def test_what_cannot_be_identified(text, status, cause, capsys):
    assert main(["identify", text]) == status
    assert cause in "".join(capsys.readouterr())
