"""`amcl identify` on values as libraries print them, and on near misses."""

import json
import random
from pathlib import Path

import pytest

import amcl
from amcl.check import identify
from amcl.check.wire import plain
from amcl.cli import main

PRINTED = json.loads(Path(__file__).with_name("printed_values.json").read_bytes())
E, BN, K1, ED = map(amcl.curve, ("bls12_381", "alt_bn128", "secp256k1", "ed25519"))
P, Q = 3**99 * E.G1.generator, 3**99 * E.G2.generator
(x, y), ((x0, x1), (y0, y1)) = plain(P), plain(Q)
ZCASH, ZCASH_G2, SEC1 = bytes(P), bytes(Q), bytes(3**99 * K1.G.generator)
F = E.Fp12.from_coeffs([pow(7, 200 + n, E.p) for n in range(12)])
UNITARY = F.frobenius(6) / F


@pytest.mark.parametrize("sample", PRINTED, ids=lambda each: f"{each['library']} {each['group']}")
def test_what_a_library_printed(sample):
    (line,) = identify(sample["text"])
    assert line.startswith(sample["group"] + ",")
    assert f": {sample['value']}" in line
    assert identify("\ufeff" + sample["text"].replace("\n", "\r\n")) == [line]


@pytest.mark.parametrize(
    "text",
    [
        f"G1 {x} {y}",
        f"Y = {y:#x}\nX = {x:#x}",
        f"{{'y': {y}, 'x': {x}, 'infinity': False}}",
        f"G2(x: Fp2(c0: {x0}, c1: {x1}), y: Fp2(c0={y0}, c1={y1}))",
        f"pub:\n    {ZCASH[:15].hex(':')}:\n    {ZCASH[15:].hex(':')}",
        f"[{' '.join(map(str, ZCASH))}]",
        f"1 {x:x} {y:x}",
    ],
    ids=range(7),
)
def test_labels_are_not_values(text):
    (line,) = identify(text)
    assert line.startswith("bls12_381 G")
    assert line.endswith(": a member")


def test_what_only_looks_like_a_label_is_a_value():
    assert "alt_bn128 G1, coordinates: the generator" in identify("1: 2: 1")


def test_a_small_negative_number_is_read_as_gnark_crypto_means_it():
    assert identify("E([1,-2])") == ["alt_bn128 G1, coordinates: -1 times the generator"]


def test_an_abbreviated_value_is_refused():
    with pytest.raises(amcl.Error, match="its middle left out"):
        identify("G1Point(0x97f1d3a7...db22c6bb)")


def joined(*numbers, width=48, order="big"):
    return b"".join(n.to_bytes(width, order) for n in numbers)


def changed(data, at, bits):
    return data[:at] + bytes([data[at] ^ bits]) + data[at:][1:]


NEAR_MISSES = [
    ([x + E.p, y], "G1, coordinates: a member, except that x is not reduced (it is too large by p"),
    ([x, y - E.p], "y is not reduced (it is too small by p)"),
    ([x0, x1 + 2 * E.p, y0, y1], "2nd coefficient of x is not reduced (it is too large by 2p)"),
    ([y, x], "G1, coordinates: a member, except that x and y are swapped"),
    ([y0, y1, x0, x1], "G2, coordinates: a member, except that x and y are swapped"),
    ([x0, x1, y1, y0], "the two coefficients of y are swapped"),
    ([int.from_bytes(joined(n), "little") for n in (x, y)], "each number are in reverse order"),
    ([x, y + 1], "G1, coordinates: a member, by its x, except that y is not on the curve"),
    (joined(x + E.p, y), "a coordinate is not reduced"),
    (joined(y, x), "format zcash: a member, except that x and y are swapped"),
    (joined(x, y + E.p, width=64), "format evm: a member, except that a coordinate is not"),
    (joined(1 + BN.p, 2, width=32), "alt_bn128 G1, format evm: the generator, except that a coo"),
    (b"\2" + joined(1 + K1.p, width=32), "secp256k1 G, format sec1: a member, except that a coo"),
    (joined(1 + ED.p, width=32, order="little"), "ed25519 G, format rfc8032: the identity, exc"),
    (ZCASH[::-1], "format zcash: a member, except that its bytes are in reverse order"),
    (bytes(ED.G.generator)[::-1], "ed25519 G, format rfc8032: the generator, except that its by"),
    (b"\4" + SEC1[32:0:-1] + SEC1[:32:-1], "the bytes of each number are in reverse order"),
    (changed(ZCASH, 0, 0x80), f"the first byte is {ZCASH[0] ^ 0x80:02x}, not {ZCASH[0]:02x}"),
    (changed(ZCASH, 0, 0x40), "format zcash: a member, except that its flags are wrong"),
    (changed(SEC1, 0, 2), "format sec1: a member, except that its flags are wrong (the first"),
    (changed(BN.G2.generator.to_bytes("arkworks"), -1, 0x40), "flags are wrong (the last byte"),
    (changed(bytes(E.G1.identity), 47, 1), "the identity, except that byte 47 has stray bits"),
    (bytes(K1.G.generator)[1:33], "the generator, except that its first byte, such as 02, is"),
    (ZCASH_G2[48:] + ZCASH_G2[:48], "a member, except that the two coefficients of x are swapped"),
    (joined(x0 | 1 << 383, x1), "a member, except that the two coefficients of x are swapped"),
    ([E.p + 1] + [0] * 11, "the identity, except that coefficient 0 is not reduced"),
    (plain(F), "bls12_381 Fp12, coefficients: outside GT in every tower order"),
    (joined(*plain(F)), "bls12_381 Fp12, bare big-endian coefficients: outside GT"),
    (plain(UNITARY), "2-3-2: of norm 1 over Fp6, but outside GT"),
    (plain(UNITARY.frobenius(2) * UNITARY), "2-3-2: in the cyclotomic subgroup, but outside GT"),
    (plain(E.miller_loop(E.G1.generator, E.G2.generator)), "a Miller value of the generators"),
]


@pytest.mark.parametrize(("value", "line"), NEAR_MISSES, ids=range(len(NEAR_MISSES)))
def test_a_near_miss_is_named(value, line):
    found = identify(value.hex() if isinstance(value, bytes) else str(value))
    near = [each for each in found if each.startswith("near miss: ")]
    assert any(line in each for each in near), found
    assert found[: len(near)] == near


def test_a_near_miss_is_no_success(capsys):
    assert main(["identify", str([y, x])]) == 1
    assert capsys.readouterr().out.count("\n") == 1


def test_a_point_outside_the_subgroup_is_no_guess_when_it_has_both_coordinates():
    assert identify(str(plain(E.Point.lift_x(4)))) == [
        "bls12_381 Point, coordinates: on the curve, but outside G1"
    ]


@pytest.mark.parametrize("length", [32, 33, 48, 49, 64, 65, 96, 128, 192, 384, 576])
def test_random_bytes_are_no_near_miss(length):
    rng = random.Random(length)
    assert not any(
        "near" in line for _ in range(3) for line in identify(rng.randbytes(length).hex())
    )


@pytest.mark.parametrize("name", ["bls12_381", "bls12_377", "curve25519", "ristretto255"])
def test_an_exact_match_comes_first_with_no_near_miss_and_no_alias(name):
    G = amcl.curve(name).G
    first, *others = identify(bytes(G.generator).hex())
    assert first == f"{name} {G.__name__}, format {G.formats()[0]}: the generator"
    assert not any(line.startswith((name, "near")) for line in others)


def test_arkworks_is_named_where_it_is_a_format_of_its_own():
    line = "alt_bn128 G2, format arkworks: the generator"
    assert line in identify(BN.G2.generator.to_bytes("arkworks").hex())
