"""What is particular to a symmetric pairing."""

import pickle

import pytest

import amcl
from support import LIBRARIES, TINY_WITH_PAIRINGS, curve_fixture


@pytest.fixture(params=LIBRARIES)
def library(request):
    return LIBRARIES[request.param]


E = curve_fixture(["ss512", "ss1536"])


def test_either_point_may_come_first(E):
    P, Q = (E.G1.hash_to_curve(name, b"TAG") for name in (b"Alice", b"Bob"))
    assert E.G2 is E.G1 is E.G
    assert E.pairing(P, Q) == E.pairing(Q, P) != E.pairing(P, P) != 1
    assert E.pairing(P + Q, P - Q) == E.pairing(P, P) / E.pairing(Q, Q)


def test_gt_converts_to_and_from_fp2(library):
    E = library.curve("ss512")
    g = E.GT.generator
    assert E.GT.field is E.Fp2
    assert E.Fp2(g).coeffs == g.coeffs
    assert E.GT(E.Fp2(g)) == g
    # The last two have norm 1, as each member has.
    for outsider in (E.Fp2(0), E.Fp2(2), E.Fp2(-1), E.Fp2(0, 1) * E.Fp2(g)):
        with pytest.raises(library.DecodeError, match="not in ss512 GT"):
            E.GT(outsider)


def test_the_origin_is_a_point_of_order_2_and_not_the_identity(library):
    E = library.curve("ss512")
    T, zero = E.Point(0, 0), E.Point.identity
    assert (T.x, T.y) == (0, 0)
    assert -T == T != zero == T + T
    assert pickle.loads(pickle.dumps([T, zero])) == [T, zero]
    assert T.formats() == ["sec1", "arkworks"]
    for format in T.formats():
        for compressed in (True, False):
            written = [point.to_bytes(format, compressed) for point in (T, zero)]
            assert E.Point.batch_from_bytes(written, format) == [T, zero]
    with pytest.raises(library.DecodeError, match="sign flag"):
        E.Point.from_bytes(b"\3" + bytes(64))
    with pytest.raises(library.DecodeError, match="not in the subgroup"):
        E.G1(0, 0)


def test_a_pairing_takes_members_of_its_own_curve(library):
    E = library.curve("ss512")
    P = E.G1.generator
    with pytest.raises(TypeError, match="two points of ss512 G1, not ss512 G1 and ss1536 G1"):
        E.pairing(P, library.curve("ss1536").G1.generator)
    with pytest.raises(TypeError, match="not ss512 Point"):
        E.pairing(E.Point(P), P)
    with pytest.raises(library.Error, match=r"choose from: milagro, textbook$"):
        E.pairing(P, P, "arkworks")


def test_a_prepared_point_comes_second():
    E = amcl.curve("ss512")
    with pytest.raises(TypeError, match="a prepared point comes second"):
        E.pairing(E.prepare(E.G1.generator), E.G1.generator)


@pytest.mark.filterwarnings("ignore::amcl.WeakCurveWarning")
def test_a_decoder_does_not_offer_g2_as_another_group():
    G = amcl.toolkit.build(TINY_WITH_PAIRINGS["symmetric"], word_bits=32, checked=True).G1
    with pytest.raises(amcl.DecodeError, match=r"has 2 bytes, not 4$"):
        G.from_bytes(b"\x80" + bytes(3), "zcash")


@pytest.mark.parametrize("name", ["Fp4", "Fp12", "TwistPoint", "x"])
def test_what_only_other_pairings_have_is_explained(name):
    with pytest.raises(AttributeError, match=f"ss512 has no {name}: its pairing is symmetric"):
        getattr(amcl.curve("ss512"), name)
