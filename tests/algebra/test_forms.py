"""What is particular to Edwards and Montgomery curves, and what holds on every form."""

import json

import pytest

import amcl
import amcl_reference
from amcl.toolkit.catalogue import ON_DEMAND
from amcl.toolkit.moduli import modulus_type
from support import LIBRARIES, PUBLISHED, output_of

# tests/conformance holds these to other libraries, and tests/reference the last two to their rule.
NOT_IN_THE_TABLE = ["bls12_377", "baby_jubjub", "jubjub", "pallas", "vesta", "grumpkin"]
NOT_IN_THE_TABLE += ["ristretto255", "brainpoolp384r1", "brainpoolp512r1", "ss512", "ss1536"]


@pytest.fixture(params=LIBRARIES)
def library(request):
    return LIBRARIES[request.param]


def test_47_of_52_curves_are_built_in():
    assert (len(amcl.curve_names()), len(PUBLISHED)) == (47, 52)
    for name in ON_DEMAND:
        with pytest.raises(amcl.UnknownCurveError, match=r"toolkit\.build"):
            amcl.curve(name)


def test_every_alias_finds_its_curve(library):
    for name in amcl.curve_names():
        for alias in amcl_reference.curve(name).params.aliases:
            assert library.curve(alias.swapcase()) is library.curve(name)


def test_a_curve_loads_only_when_asked_for():
    program = """
import amcl, amcl_reference
amcl.curve("P-256"), amcl_reference.curve("X25519")
print(*amcl.algebra.lookup._loaded, *(row.name for row in amcl_reference.catalogue._built))
"""
    assert output_of(program) == "p256 curve25519"


def test_the_table_of_curves_is_the_published_one(shared):
    entries = json.loads((shared / "curves.json").read_bytes())["curves"]
    listed = [entry["name"] for entry in entries]
    assert listed == [name for name in PUBLISHED if name not in NOT_IN_THE_TABLE]
    types = {"generic": "general", "pseudo_mersenne": "pseudo-Mersenne"}
    for entry in entries:
        ours, theirs = amcl_reference.curve(entry["name"]), amcl.toolkit.specification.read(entry)
        assert (ours.a, ours.b) == (theirs.a, theirs.b)
        for key in ("form", "p", "r", "cofactor", "generator", "pairing"):
            assert getattr(ours.params, key) == getattr(theirs, key)
        assert ours.params.is_complete == entry.get("complete_addition", True)
        assert modulus_type(ours.p) == types.get(
            entry["modulus_form"]["type"], "Montgomery-friendly"
        )


@pytest.mark.parametrize("name", ["p256", "ed25519", "ms255e", "curve448", "ristretto255"])
def test_scalars_at_the_edges(library, name):
    E = library.curve(name)
    G, huge = E.G.generator, 3**6310
    assert -1 * G == -G
    assert 0 * G == E.r * G == E.G.identity == 5 * E.G.identity == huge * E.G.identity
    assert huge * G == (huge % E.r) * G == E.Fr(huge) * G
    assert len({6 * G, 2 * (3 * G), (E.r + 6) * G}) == 1


@pytest.mark.parametrize(
    ("name", "start", "end", "length"),
    [
        ("ed25519", "58666666", "66", 32),
        ("ed448", "14fa30f2", "00", 57),
        ("curve41417", "22000000", "80", 52),
        ("numsp256t1", "e6898a79", "00", 33),
        ("curve25519", "09000000", "00", 32),
        ("curve448", "05000000", "00", 56),
        ("p256", "046b17d1", "f5", 65),
    ],
)
def test_the_bytes_of_a_generator(library, name, start, end, length):
    G = library.curve(name).G
    data = G.generator.to_bytes()
    assert (data[:4].hex(), data[-1:].hex(), len(data)) == (start, end, length)
    assert G.from_bytes(data) == G.generator


@pytest.mark.parametrize(
    ("name", "data"), [("p256", b"\0"), ("ed448", b"\1" + bytes(56)), ("curve25519", bytes(32))]
)
def test_the_bytes_of_the_identity(library, name, data):
    G = library.curve(name).G
    assert G.identity.to_bytes() == data
    assert G.from_bytes(data) == G.identity


def little(n, length=32):
    return n.to_bytes(length, "little")


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("ed25519", bytes(31), "32 bytes, not 31"),
        ("ed25519", little(2**255 - 18), "out of range"),
        ("ed25519", little(2), "not on the curve"),
        ("ed25519", little(1 + 2**255), "sign flag"),
        ("ed25519", little(2**255 - 20), "not in the subgroup"),
        ("ed448", little(1 + 2**448, 57), "padding|out of range"),
        ("curve25519", bytes(33), "32 bytes, not 33"),
        ("curve25519", little(9 + 2**255), "out of range"),
        ("curve25519", little(2), "not on the curve"),
        ("curve25519", little(1), "not in the subgroup"),
        ("baby_jubjub", little(1 + 2**255), "sign flag"),
        ("baby_jubjub", little(2**254), "out of range"),
        ("baby_jubjub", little(0), "not in the subgroup"),
        ("pallas", little(2**255), "not on the curve"),
        ("pallas", little(2**255 - 1), "out of range"),
        ("ristretto255", bytes(31), "32 bytes, not 31"),
        ("ristretto255", little(2**255 - 19), "out of range"),
        ("ristretto255", little(1), "not the encoding of any element of ristretto255 G"),
        ("ristretto255", little(pow(2, 2**253 - 5, 2**255 - 19)), "not the encoding"),  # s^2 = -1
        ("ss512", b"\4" + bytes(128), "not in the subgroup"),
        ("ss512", b"\2" + bytes(64), "not in the subgroup"),
        ("p256", b"\5" + bytes(32), "prefix"),
        ("p256", b"\4" + bytes(64), "not on the curve"),
    ],
    ids=lambda value: value.hex()[:8] if isinstance(value, bytes) else None,
)
def test_each_bad_encoding_names_its_cause(library, name, data, cause):
    with pytest.raises(library.DecodeError, match=cause):
        library.curve(name).G.from_bytes(data)


def test_the_edwards_identity_has_coordinates(library):
    G = library.curve("ed25519").G
    assert (G.identity.x, G.identity.y) == (0, 1)
    assert G(0, 1) == G.identity


def test_an_incomplete_edwards_curve_offers_only_its_subgroup(library):
    assert not hasattr(library.curve("ms255e"), "Point")


def test_a_missing_attribute_is_explained():
    with pytest.raises(AttributeError, match="complete only within the subgroup"):
        amcl.curve("ms255e").Point.lift_x(1)
    with pytest.raises(AttributeError, match="p256 has no pairing"):
        amcl.curve("p256").pairing(1, 2)


def test_ristretto255_has_no_coordinates_and_no_other_points(library):
    E = library.curve("ristretto255")
    assert E.G(E.G.generator) == E.G.generator
    assert not hasattr(E, "Point")
    for name in "xy":
        with pytest.raises(library.Error, match="no coordinates; use to_bytes"):
            getattr(E.G.generator, name)
    for arguments in [(0, 1), (0,), (library.curve("ed25519").G.generator,)]:
        with pytest.raises(TypeError, match="no coordinates; use from_bytes"):
            E.G(*arguments)
    for length in (0, 32, 63, 65):
        with pytest.raises(library.Error, match=f"64 bytes, not {length}"):
            E.G.from_uniform_bytes(bytes(length))


@pytest.mark.parametrize("check", [True, False])
def test_a_vector_of_ristretto255_is_always_checked_and_names_its_group(library, check):
    G = library.curve("ristretto255").G
    with pytest.raises(library.DecodeError, match=r"any element of ristretto255 G$"):
        G.vector_from_bytes(little(1), check=check)
    with pytest.raises(library.DecodeError, match=r"any element of ristretto255 G$"):
        G.vector_from_coordinates([1], check)


def test_montgomery_points_are_x_only(library):
    E = library.curve("curve25519")
    P = E.G(9)
    assert P == E.G.generator == -P == E.G(9, amcl_reference.curve(E.name).params.generator[1])
    for add in (lambda: P + P, lambda: P - P, lambda: E.G.msm([P, P], [1, 2])):
        with pytest.raises(TypeError, match="x-only"):
            add()
    with pytest.raises(ValueError, match="x-only"):
        int(P.y)
    with pytest.raises(ValueError, match="identity"):
        int(E.G.identity.x)
    with pytest.raises(library.DecodeError, match="not on the curve"):
        E.G(9, 1)


def test_the_montgomery_point_of_order_2_is_not_the_identity(library):
    T = library.curve("curve25519").Point(0)
    assert T != T.identity == 2 * T
    assert T == 3 * T == -(2**70 + 1) * T


def test_x25519_of_rfc_7748(library):
    """Alice's keys, from section 6.1."""
    secret = bytes.fromhex("77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a")
    k = int.from_bytes(secret, "little") & 2**254 - 8 | 2**254
    public = (k * library.curve("X25519").G.generator).to_bytes()
    assert public.hex() == "8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a"
