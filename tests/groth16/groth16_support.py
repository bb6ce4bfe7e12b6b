"""A small circuit, the stored files of another, and ways to damage them."""

import struct

import pytest

import amcl
from amcl import groth16
from support import ROOT

CURVES = ("alt_bn128", "bls12_381", "bls12_377")
STORED = ROOT / "tests/stored/groth16_v1"
each_curve = pytest.mark.parametrize("name", CURVES)

# Wires: 1, y, x, x^2, x^3. The statement is x^3 + x + 5 = y.
CUBIC = [
    ({2: 1}, {2: 1}, {3: 1}),
    ({3: 1}, {2: 1}, {4: 1}),
    ({4: 1, 2: 1, 0: 5}, {0: 1}, {1: 1}),
]
WITNESS = [1, 35, 3, 9, 27]


def cubic(name="alt_bn128"):
    return groth16.R1CS(name, CUBIC, wires=5, public=1)


def squarings(name, count, public=1):
    """The system and its witness."""
    constraints = (({i: 1}, {i: 1}, {i + 1: 1}) for i in range(1, count + 1))
    witness, r = [1, 3], amcl.curve(name).r
    for _ in range(count):
        witness.append(witness[-1] ** 2 % r)
    return groth16.R1CS(name, constraints, count + 2, public), witness


def u32(*numbers):
    return struct.pack(f"<{len(numbers)}I", *numbers)


def sections_of(path):
    data, at, sections = path.read_bytes(), 12, {}
    while at < len(data):
        number, length = struct.unpack_from("<IQ", data, at)
        sections[number] = data[at + 12 : at + 12 + length]
        at += 12 + length
    return sections


def rewrite(path, sections):
    parts = (struct.pack("<IQ", number, len(data)) + data for number, data in sections.items())
    path.write_bytes(path.read_bytes()[:8] + u32(len(sections)) + b"".join(parts))


def patch(path, number, at, new):
    sections = sections_of(path)
    sections[number] = sections[number][:at] + new + sections[number][at + len(new) :]
    rewrite(path, sections)


def outside_its_group(whole_curve):
    for x in range(1, 100):
        try:
            return whole_curve.lift_x(x)
        except amcl.DecodeError:
            continue
    raise AssertionError("no small x is on the curve")


def as_in_a_key(point):
    Fp = point.curve.Fp
    numbers = Fp.vector([*point.x.coeffs, *point.y.coeffs]) * 256 ** Fp.byte_length()
    return numbers.to_bytes("little")
