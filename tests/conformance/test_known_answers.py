"""Answers from other libraries that a plain clone can check. The file names each one's source."""

import json
from pathlib import Path

import pytest

from support import LIBRARIES

KNOWN = json.loads(Path(__file__).with_name("known_answers.json").read_bytes())
RFC_9496 = KNOWN["rfc9496"]


@pytest.fixture(params=LIBRARIES)
def library(request):
    return LIBRARIES[request.param]


def each_entry(kind):
    ids = [f"{entry['curve']}-{entry['group']}-{entry['format']}" for entry in KNOWN[kind]]
    return pytest.mark.parametrize("entry", KNOWN[kind], ids=ids)


@each_entry("multiples")
def test_multiples_of_the_generator(library, entry):
    group, format = getattr(library.curve(entry["curve"]), entry["group"]), entry["format"]
    for k, text in entry["points"].items():
        assert (int(k) * group.generator).to_bytes(format).hex() == text
        assert group.from_bytes(bytes.fromhex(text), format) == int(k) * group.generator


@each_entry("hashes")
def test_hashes(library, entry):
    group = getattr(library.curve(entry["curve"]), entry["group"])
    for method in {"hash_to_curve", "encode_to_curve"} & {*entry}:
        for msg, text in entry[method].items():
            point = getattr(group, method)(msg.encode(), entry["dst"].encode())
            assert point.to_bytes(entry["format"]).hex() == text


def test_gnarks_pairing_on_bls12_377(library):
    E = library.curve("bls12_377")
    g = E.pairing(E.G1.generator, E.G2.generator, "gnark")
    assert g.to_bytes("gnark").hex() == KNOWN["bls12_377 pairing"]["bytes"]


def test_the_multiples_of_rfc_9496(library):
    G = library.curve("ristretto255").G
    assert len(RFC_9496["multiples"]) == 16
    for k, text in enumerate(RFC_9496["multiples"]):
        assert bytes(k * G.generator).hex() == text
        assert G.from_bytes(bytes.fromhex(text)) == sum([G.generator] * k, G.identity)


def test_the_bad_encodings_of_rfc_9496(library):
    assert len(RFC_9496["bad"]) == 29
    for text in RFC_9496["bad"]:
        with pytest.raises(library.DecodeError):
            library.curve("ristretto255").G.from_bytes(bytes.fromhex(text))


def test_the_one_way_map_of_rfc_9496(library):
    G = library.curve("ristretto255").G
    assert len(RFC_9496["map"]) == 11
    for uniform, text in RFC_9496["map"]:
        assert bytes(G.from_uniform_bytes(bytes.fromhex(uniform))).hex() == text


def test_the_cases_of_erc_2494(library):
    """The sums and their bytes are as the tests of github.com/iden3/go-iden3-crypto 0.0.17 have
    them. The generator of the whole curve is that of circomlibjs 0.1.7.
    """
    E = library.curve("baby_jubjub")
    P = E.G(
        17777552123799933955779906779655732241715742912184938656739573121738514868268,
        2626589144620713026669568689430873010625803728049924121243784502389097019475,
    )
    Q = E.Point(
        16540640123574156134436876038791482806971768689494387082833631921987005038935,
        20819045374670962167435360035096875258406992893633759881276124905556507972311,
    )
    assert E.Point(P) + Q == E.Point(
        7916061937171219682591368294088513039687205273691143098332585753343424131937,
        14035240266687799601661095864649209771790948434046947201833777492504781204499,
    )
    assert (
        E.G(
            6890855772600357754907169075114257697580319025794532037257385534741338397365,
            4338620300185947561074059802482547481416142213883829469920100239455078257889,
        )
        == P + P
    )
    assert [bytes(P).hex(), bytes(P + P).hex()] == [
        "53b81ed5bffe9545b54016234682e7b2f699bd42a5e9eae27ff4051bc698ce85",
        "e114eb17eddf794f063a68fecac515e3620e131976108555735c8b0773929709",
    ]
    assert E.G(0, 1) + E.G(0, 1) == E.G(0, 1)
    with pytest.raises(library.DecodeError, match="not on the curve"):
        E.Point(1, 0)
    of_the_whole_curve = E.Point(
        995203441582195749578291179787384436505546430278305826713579947235728471134,
        5472060717959818805561601436314318772137091100104008585924551046643952123905,
    )
    assert E.G(8 * of_the_whole_curve) == E.G.generator
    assert E.r == 2736030358979909402780800718157159386076813972158567259200215660948447373041


def test_jubjub_refuses_a_sign_on_zero(library):
    """These two are from the test of ZIP 216 in Zcash's crate jubjub 0.10.0."""
    E = library.curve("jubjub")
    for y in (1, E.p - 1):
        assert E.Point.from_bytes(y.to_bytes(32, "little")) == E.Point(0, y)
        with pytest.raises(library.DecodeError, match="sign flag"):
            E.Point.from_bytes((y + 2**255).to_bytes(32, "little"))


def test_zero_maps_to_the_identity_of_bls12_377(library):
    """As gnark-crypto 0.22.0's MapToG1 has it. RFC 9380's formula would leave the curve."""
    E = library.curve("bls12_377")
    assert E.Point.map_to_curve(0).is_identity()
    assert E.G1.hash_to_curve(b"", b"TAG", lambda msg, dst, length: bytes(length)).is_identity()
