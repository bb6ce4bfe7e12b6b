"""Every byte format of the pairing curves."""

import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

import amcl
import amcl_reference
from support import LIBRARIES, PAIRING_CURVES, ROOT, curve_fixture, fewer

E = curve_fixture([*PAIRING_CURVES, "bls12_377"])


def forms(group):
    """Each (format, compressed) that the group has."""
    missing = [("evm", True), ("mcl", False)]
    every = [(name, compressed) for name in group.formats() for compressed in (False, True)]
    return [form for form in every if form not in missing]


@pytest.mark.parametrize(
    ("format", "name", "g1", "g2", "gt"),
    [
        ("arkworks", "bls12_381", "97f1d3a7..bb", "93e02b60..b8", "b68917ca"),
        ("mcl", "bls12_381", "bbc622db..97", "b8bd21c1..93", "b68917ca"),
        ("milagro", "bls12_381", "0317f1d3..bb", "0313e02b..b8", "0f41e586"),
        ("arkworks", "alt_bn128", "01000000..00", "edf692d9..19", "950e879d"),
        ("mcl", "alt_bn128", "01000000..00", "edf692d9..19", "950e879d"),
        ("mcl", "bn254n", "12000000..a5", "2bfb03c8..05", "854147b4"),
        ("milagro", "bn254n", "03252364..12", "020516aa..2b", "23bc485a"),
    ],
)
def test_generators_are_what_each_library_writes(format, name, g1, g2, gt):
    E = amcl.curve(name)
    P, Q = E.G1.generator, E.G2.generator
    written = [point.to_bytes(format, compressed=True).hex() for point in (P, Q)]
    assert [f"{text[:8]}..{text[-2:]}" for text in written] == [g1, g2]
    assert E.pairing(P, Q, convention=format).to_bytes(format).hex().startswith(gt)


@pytest.mark.parametrize("library", LIBRARIES.values(), ids=LIBRARIES)
def test_points_are_what_gnark_writes(library):
    E = library.curve("alt_bn128")
    known = {
        13 * E.G1.generator: "c5e86f8cc8a7a4f10f56093465679f17f8b8c3fdb41469e408b529e030f52f3f",
        11 * E.G2.generator: "e28b515a17f28b89920873207477f8c7fc05582debaf3184febf1cfdedc5ce88"
        "12bb1156a9f6b360fcb2614e15d8a3ff07f2c699dc69ca830b20d2df91fe9cd3",
        E.G1.generator: "80" + "00" * 30 + "01",
        E.G1.identity: "40" + "00" * 31,
        E.G2.identity: "40" + "00" * 63,
    }
    for point, text in known.items():
        assert point.to_bytes("gnark").hex() == text
        assert type(point).from_bytes(bytes.fromhex(text), "gnark") == point
        assert point.to_bytes("gnark", compressed=False) == point.to_bytes("evm")
    for refused in ("00" * 32, "80" + "00" * 31, "40" + "00" * 30 + "01", "40" + "00" * 63):
        with pytest.raises(library.DecodeError):
            E.G1.from_bytes(bytes.fromhex(refused), "gnark")


@pytest.mark.slow
@pytest.mark.parametrize("library", LIBRARIES.values(), ids=LIBRARIES)
def test_gnark_itself_writes_the_same_bytes(library, tmp_path):
    if not shutil.which("go"):
        pytest.skip("go is not installed")
    for name in ("go.mod", "go.sum"):
        shutil.copy(ROOT / "examples/adapters/gnark" / name, tmp_path)
    shutil.copy(ROOT / "tests/algebra/gnark_bytes.go", tmp_path)
    lines = subprocess.check_output(["go", "run", "."], cwd=tmp_path, text=True).splitlines()
    assert len(lines) == 39
    for curve, name, k, short, long in map(str.split, lines):
        E = library.curve(curve)
        if name == "GT":
            value = E.pairing(int(k) * E.G1.generator, E.G2.generator, "gnark")
        else:
            value = int(k) * getattr(E, name).generator
            assert value.to_bytes("gnark", compressed=False).hex() == long
        assert value.to_bytes("gnark").hex() == short
        for text in (short, long):
            assert type(value).from_bytes(bytes.fromhex(text), "gnark") == value


def test_the_sign_rules_of_arkworks_and_mcl_differ():
    E = amcl.curve("alt_bn128")
    P, Q = 11 * E.G1.generator, 2 * E.G2.generator
    assert [P.to_bytes(name)[-1] for name in ("arkworks", "mcl")] == [0xAA, 0x2A]
    assert [Q.to_bytes(name)[-1] for name in ("arkworks", "mcl")] == [0xA0, 0x20]
    assert (-E.G1.generator).to_bytes("arkworks", compressed=False).hex().endswith("64b0")


@pytest.mark.parametrize(
    ("name", "format", "compressed", "expected"),
    [
        ("bls12_381", "sec1", True, b"\0"),
        ("bls12_381", None, None, b"\xc0" + bytes(47)),
        ("bls12_381", "arkworks", False, b"\x40" + bytes(95)),
        ("bls12_381", "evm", None, bytes(128)),
        ("alt_bn128", None, None, bytes(64)),
        ("alt_bn128", "arkworks", None, bytes(31) + b"\x40"),
        ("alt_bn128", "arkworks", False, bytes(63) + b"\x40"),
        ("bn254n", "mcl", None, bytes(32)),
        ("bn254n", None, True, b"\x04" + bytes(64)),
    ],
)
def test_the_identity_of_g1(name, format, compressed, expected):
    assert amcl.curve(name).G1.identity.to_bytes(format, compressed) == expected


def test_the_identity_of_gt():
    one = amcl.curve("alt_bn128").GT.identity
    assert one.to_bytes() == bytes(31) + b"\1" + bytes(352)
    assert one.to_bytes("milagro") == bytes(383) + b"\1"
    assert one.to_bytes("arkworks") == one.to_bytes("mcl") == b"\1" + bytes(383)


@pytest.mark.parametrize("name", ["G1", "G2"])
def test_points_round_trip(E, name):
    group = getattr(E, name)
    for point in (k * group.generator for k in range(-4, 5)):
        for format, compressed in forms(group):
            assert group.from_bytes(point.to_bytes(format, compressed), format) == point


def test_gt_round_trips(E):
    for format in E.GT.formats():
        assert E.GT.from_bytes(E.GT.generator.to_bytes(format), format) == E.GT.generator


@pytest.mark.parametrize("name", ["Point", "TwistPoint"])
def test_a_decoder_takes_only_what_its_encoder_writes(E, name):
    group = getattr(E, name)
    for point in (group.identity, group(group.subgroup.generator)):
        for format, compressed in forms(group):
            data = point.to_bytes(format, compressed)
            changes = [data[:-1], data + b"\0"]
            for at in (0, len(data) // 2, len(data) - 1):
                changes += [
                    data[:at] + bytes([data[at] ^ 1 << n]) + data[at + 1 :] for n in range(8)
                ]
            for changed in changes:
                try:
                    decoded = group.from_bytes(changed, format)
                except amcl.DecodeError:
                    continue
                assert decoded != point
                assert changed in [
                    decoded.to_bytes(*form) for form in forms(group) if form[0] == format
                ]


@pytest.mark.parametrize("name", ["G1", "Point", "TwistPoint"])
@fewer(2)
@given(st.data())
def test_the_reference_accepts_the_same_bytes(E, name, data):
    ours, theirs = getattr(E, name), getattr(amcl_reference.curve(E.name), name)
    point = data.draw(st.integers(0, 3)) * getattr(ours, "subgroup", ours).generator
    compressed = ours.formats()[0] != "evm" and data.draw(st.booleans())
    changed = bytearray(point.to_bytes(compressed=compressed))
    changed[data.draw(st.sampled_from([0, 1, -1]))] ^= data.draw(st.integers(0, 255))

    def decode(group):
        try:
            return group.from_bytes(changed).to_bytes()
        except (amcl.DecodeError, amcl_reference.DecodeError):
            return None

    assert decode(ours) == decode(theirs)


def test_a_form_that_a_format_lacks_is_refused():
    P = amcl.curve("alt_bn128").G1.generator
    with pytest.raises(amcl.Error, match="evm format has no compressed form"):
        P.to_bytes(compressed=True)
    with pytest.raises(amcl.Error, match="mcl format has no uncompressed form"):
        P.to_bytes("mcl", compressed=False)
    with pytest.raises(amcl.Error, match="no format 'zcash'; choose from: evm, "):
        P.to_bytes("zcash")


def test_a_point_of_the_other_group_gets_a_hint():
    E = amcl.curve("bls12_381")
    with pytest.raises(amcl.DecodeError, match=r"48 bytes, not 96; is this a G2 point\?"):
        E.G1.from_bytes(E.G2.generator.to_bytes())
    with pytest.raises(amcl.DecodeError, match=r"not 48; is this a G1 point\?"):
        E.G2.from_bytes(E.G1.generator.to_bytes())
